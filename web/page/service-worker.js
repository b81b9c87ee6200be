// Keeps the whole site for use with no network. The build puts in FILES and VERSION.

// Other sites, and other copies of this one, may share the origin.
const PREFIX = `cardgen ${registration.scope} `;
const CACHE = PREFIX + VERSION;

async function keepAll() {
  // Each file is checked against its hash, so that a half-updated site is never kept.
  const requests = Object.entries(FILES).map(([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
  await skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === `${registration.scope}index.html` ? "./" : address, { cacheName: CACHE });
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOlder()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
