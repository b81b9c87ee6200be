// The page's only way to the browser's storage, which may be full or blocked. Nothing here throws.

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** The value kept under `key`, or null. */
export const recall = (key) => attempt(() => JSON.parse(localStorage.getItem(key)), null);

/** The text kept under `key`, for what was not stored as JSON. */
export const recallText = (key) => attempt(() => localStorage.getItem(key), null);

/** Keeps `value` under `key`. False if the browser would not. */
export const remember = (key, value) =>
  attempt(() => {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  }, false);

export const forget = (key) => attempt(() => localStorage.removeItem(key));

export const keysStartingWith = (prefix) =>
  attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), []);
