// The page's end of the worker. A worker holds nothing that is not also in the store, so it may be stopped at any time.

import { openPack, PACKS } from "./packs.js";

// On file://, a module worker starts only from a data: address, which is too small for more than this.
const BOOTSTRAP = `
  const packs = {};
  const awaited = (name) => (packs[name] ??= ((slot) => Object.assign(new Promise((give) => (slot.give = give)), slot))({}));
  const fail = (error) => postMessage({ failure: { name: error?.name, message: String(error?.message ?? error) } });
  let answer;
  onmessage = ({ data }) => {
    if (data.pack) return awaited(data.pack).give(data.bytes);
    try {
      const reply = answer(data.request, data.body);
      postMessage({ reply }, [reply.content.buffer]);
    } catch (error) {
      fail(error);
    }
  };
  awaited("worker.js")
    .then((code) => import(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))))
    .then(async ({ start }) => (answer = await start(awaited, (news) => postMessage(news))))
    .then(() => postMessage({ reply: null }), fail);
`;

export class Python {
  #worker = new Worker(`data:text/javascript,${encodeURIComponent(BOOTSTRAP)}`, { type: "module" });
  #told = new Map();
  #waiting = null;

  /** `report` is given {started}, from 0 to 1, and later {step} during long work. */
  constructor(report) {
    this.ready = this.#reply();
    this.#worker.onerror = (event) => this.stop(new Error(event.message ?? "the worker was refused"));
    this.#worker.onmessage = ({ data }) => {
      if ("reply" in data) this.#waiting.resolve(data.reply);
      else if (data.failure) this.stop(Object.assign(new Error(), data.failure));
      else report(data);
    };
    this.#supply((share) => report({ started: 0.4 * share })).catch((error) => this.stop(error));
  }

  /** Gives {status, headers, content, writes}. Python sees `records`, and its writes change nothing by themselves. */
  answer(request, body, records) {
    const keys = new Set([...this.#told.keys(), ...records.keys()]);
    const changed = [...keys].filter((key) => this.#told.get(key)?.version !== records.get(key)?.version);
    const changes = Object.fromEntries(changed.map((key) => [key, records.get(key) ?? null]));
    this.#told = new Map(records);
    this.#worker.postMessage({ request: { ...request, changes }, body });
    return this.#reply();
  }

  stop(reason) {
    this.#worker.terminate();
    this.#waiting.reject(reason);
  }

  #reply() {
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }

  #supply(onShare) {
    const supply = async (pack) => {
      const bytes = await openPack(pack, onShare);
      this.#worker.postMessage({ pack, bytes }, [bytes]);
    };
    // One at a time, in the order in which the worker needs them.
    return PACKS.reduce((before, pack) => before.then(() => supply(pack)), Promise.resolve());
  }
}
