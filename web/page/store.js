// Drafts and saved decks, in IndexedDB, shared by every tab. A request works on a copy of them all. Its writes are
// kept only if no other tab has written since that copy was taken; otherwise it is answered again, from a new copy.

const [DATABASE, RECORDS, REVISION] = ["cardgen", "records", "revision"];
const PATIENCE_MS = 20_000;

export class Store {
  /** By key: {text, time, unsaved, version}. */
  records = new Map();
  /** Why the browser is not keeping work: "refused", "full", or null if it is. */
  fault = null;
  #database = null;
  #revision = null;
  // The keys that have changed in this tab alone, each with the version that the browser still has.
  #unkept = new Map();

  /** Whether closing the tab would lose work that no file holds. */
  get atRisk() {
    return [...this.#unkept.keys()].some((key) => this.records.get(key)?.unsaved);
  }

  async open() {
    try {
      const opening = indexedDB.open(DATABASE, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(RECORDS);
      const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
      this.#database = await Promise.race([outcome(opening), late]);
    } catch (error) {
      this.#blame(error);
    }
  }

  /** Take in what other tabs have written. */
  async refresh() {
    if (!this.#database) return;
    try {
      const table = this.#database.transaction(RECORDS).objectStore(RECORDS);
      const revision = await outcome(table.get(REVISION));
      if (revision === this.#revision) return;
      const [keys, values] = await Promise.all([outcome(table.getAllKeys()), outcome(table.getAll())]);
      const stored = new Map(keys.map((key, index) => [key, values[index]]));
      stored.delete(REVISION);
      // What this tab could not keep must never replace what another has kept since.
      if ([...this.#unkept].some(([key, version]) => stored.get(key)?.version !== version)) this.#database = null;
      else [this.records, this.#revision] = [changed(stored, this.#unkeptRecords()), revision];
    } catch (error) {
      this.#database = null;
      this.#blame(error);
    }
  }

  /** `writes` has a record, or null, by key. False if another tab got in first, and then nothing has changed. */
  async commit(writes) {
    const version = crypto.randomUUID();
    const fresh = Object.entries(writes).map(([key, record]) => [key, record && { ...record, version }]);
    if (!fresh.length) return true;
    let kept = false;
    try {
      kept = Boolean(this.#database) && (await this.#write([...this.#unkeptRecords(), ...fresh], version));
      if (this.#database && !kept) return false;
    } catch (error) {
      this.#blame(error);
    }
    if (kept) [this.fault, this.#revision, this.#unkept] = [null, version, new Map()];
    else for (const [key] of fresh) if (!this.#unkept.has(key)) this.#unkept.set(key, this.records.get(key)?.version);
    this.records = changed(this.records, fresh);
    return true;
  }

  async #write(entries, revision) {
    const transaction = this.#database.transaction(RECORDS, "readwrite");
    const table = transaction.objectStore(RECORDS);
    if ((await outcome(table.get(REVISION))) !== this.#revision) return false;
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const [key, record] of new Map([...entries, [REVISION, revision]])) {
          if (record) table.put(record, key);
          else table.delete(key);
        }
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }

  #unkeptRecords() {
    return [...this.#unkept.keys()].map((key) => [key, this.records.get(key)]);
  }

  #blame(error) {
    this.fault = error?.name === "QuotaExceededError" ? "full" : "refused";
  }
}

function changed(records, entries) {
  return new Map([...new Map([...records, ...entries])].filter(([, record]) => record));
}

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
