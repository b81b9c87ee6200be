// Changes that the server has yet to receive. They wait in the browser's storage or, failing that, in this tab.
// Each is a version of a draft: {id, game, deck, stamps, saves}, as versions.py describes it.

import { ask } from "./server.js";
import { forget, keysStartingWith, recall, remember } from "./storage.js";

const PREFIX = "unsent-";
const onlyHere = new Map();

addEventListener("beforeunload", (event) => atRisk() && event.preventDefault());

/** Every opening of a draft has its own key, so that two tabs never write over each other's changes. */
export const newKey = () => PREFIX + crypto.randomUUID();

/** Whether closing this tab would lose changes. */
export const atRisk = () => onlyHere.size > 0;

export function keep(key, version) {
  const dated = { ...version, changed: Date.now() / 1000 };
  if (remember(key, dated)) onlyHere.delete(key);
  else onlyHere.set(key, dated);
}

export function drop(key) {
  forget(key);
  onlyHere.delete(key);
}

export function send({ id, game, deck, stamps, saves }) {
  return ask("PUT", `drafts/${id}`, { game, deck, stamps, saves });
}

/** Send what any tab has left waiting. Gives each, newest first, with the server's `answer` if it was taken. */
export async function deliver() {
  const keys = new Set([...keysStartingWith(PREFIX), ...onlyHere.keys()]);
  const versions = [...keys].map(read).filter(Boolean);
  for (const version of versions.sort((a, b) => a.changed - b.changed)) {
    version.answer = await send(version).catch(() => null);
    // Its tab may still be open, and have written more.
    if (version.answer && read(version.key)?.stamps.at(-1) === version.stamps.at(-1)) drop(version.key);
  }
  return versions.reverse();
}

function read(key) {
  const kept = onlyHere.get(key) ?? recall(key);
  if (!(kept?.deck?.settings && Array.isArray(kept.deck.cards) && Array.isArray(kept.stamps))) return null;
  if (kept.id) return { key, ...kept };
  // The first format is {deck, stamps} under the draft's id, and its deck may be newer than its last stamp.
  const { deck, stamps } = kept;
  const id = key.slice(PREFIX.length);
  return { key, id, game: deck.settings.game, deck, stamps: [...stamps, `${stamps.at(-1)}+`], saves: 0, changed: 0 };
}
