// Requests to cardgen, and what it tells the page once: its sentences, its games and their options.

export const setup = { lang: localStorage.getItem("lang"), words: {}, games: {}, print: [] };

/** The server's own explanation of a failure. `status` is 0 when it could not be reached. */
class Refusal extends Error {
  constructor(status, { message, hint, problems = [] }) {
    super(message);
    Object.assign(this, { status, hint, problems });
  }
}

export async function request(method, path, body) {
  const headers = { "X-Cardgen": "editor" };
  if (setup.lang) headers["Accept-Language"] = setup.lang;
  if (body && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const response = await fetch(`/api/${path}`, { method, headers, body }).catch(() => {
    throw new Refusal(0, { message: t("unreachable"), hint: t("unreachable-hint") });
  });
  if (response.ok) return response;
  throw new Refusal(response.status, await response.json().catch(() => ({ message: response.statusText })));
}

export async function ask(method, path, body) {
  return (await request(method, path, body)).json();
}

export async function loadSetup() {
  Object.assign(setup, await ask("GET", "setup"));
  document.documentElement.lang = setup.lang;
}

/** A sentence of page.toml, or of a panel's catalogue, with its values put in. */
export function t(key, values = {}) {
  return (setup.words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
