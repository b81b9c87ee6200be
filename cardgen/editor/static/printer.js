// The print options as typed. Those of the printer and the class follow the teacher from deck to deck;
// those of one job stay with its deck, until another is opened.

import { setup, t } from "./server.js";
import { recall, remember } from "./storage.js";

const OFFSETS = ["offset-x", "offset-y"];
const LASTING = ["pupils", "ink", "paper", "sides", "flip", ...OFFSETS];

// Stands in for the browser's storage when that is full or blocked.
let unstored = null;
let isObeyed = false;

/** The options that a game takes, with the offset as two fields. */
export function printOptions(game) {
  const { unprinted } = setup.playable[game];
  const offset = (option) => (name) => ({ ...option, name, label: t(name), placeholder: t("offset-empty") });
  return setup.print
    .filter(({ name }) => !unprinted.includes(name))
    .map((option) => ({ ...option, choices: option.choices.filter(({ value }) => !unprinted.includes(value)) }))
    .flatMap((option) => (option.name === "offset" ? OFFSETS.map(offset(option)) : option));
}

/**
 * A lesson's options. `name` is what a value is kept under, and `sent` what the server calls it. Those of the printer
 * and the class are shared with the game, unless nothing goes on paper: slides are not grey because the copier is.
 */
export function lessonOptions({ id, options }) {
  const printed = options.some(({ name }) => name === "paper");
  const shared = (name) => name === "lang" || (printed && LASTING.includes(name));
  return options.map(({ name, ...option }) => ({ ...option, name: shared(name) ? name : `${id}.${name}`, sent: name }));
}

/**
 * What is typed for one deck, or for none on the home page. Other tabs keep the printer's options too, so a tab writes
 * only those that it changes.
 */
export class KeptValues {
  values = { tables: [] };
  #draft;
  #options;
  #seen = {};

  constructor(draft, options) {
    [this.#draft, this.#options] = [draft, options];
  }

  /** Takes up what the browser has kept. The options of this job stay as they are, unless it has kept those too. */
  recall() {
    obeyCommandLine();
    const kept = stored();
    if (this.#draft && kept.draft === this.#draft.id) {
      Object.assign(this.values, this.#usable(kept.values), { tables: kept.values.tables ?? [] });
    }
    this.catchUp();
  }

  /** Takes up the printer's options, and says whether any has changed. */
  catchUp() {
    const [before, usable] = [this.#seen, this.#usable(stored().values)];
    this.#seen = Object.fromEntries(LASTING.map((name) => [name, usable[name]]));
    Object.assign(this.values, this.#seen);
    return LASTING.some((name) => before[name] !== this.#seen[name]);
  }

  remember() {
    const kept = stored();
    const newest = (name) => (this.values[name] === this.#seen[name] ? kept.values : this.values)[name];
    const lasting = Object.fromEntries(LASTING.map((name) => [name, newest(name)]));
    const job = this.#draft ? { draft: this.#draft.id, values: this.values } : kept;
    store({ ...kept, ...job, values: { ...job.values, ...lasting } });
    this.catchUp();
  }

  #usable(values) {
    const applies = ({ name, choices }) => !choices.length || choices.some(({ value }) => value === values[name]);
    return Object.fromEntries(this.#options.filter(applies).map(({ name }) => [name, values[name]]));
  }
}

const stored = () => ({ values: {}, ...(unstored ?? recall("print")) });

function store(kept) {
  unstored = remember("print", kept) ? null : kept;
}

/** What `cardgen edit` was told wins when it is new; after that, what is typed here does. */
function obeyCommandLine() {
  if (isObeyed) return;
  isObeyed = true;
  const kept = stored();
  const told = Object.entries(setup.printer).filter(([name, value]) => value && value !== kept.told?.[name]);
  const { offset, ...printer } = Object.fromEntries(told);
  store({ ...kept, told: setup.printer, values: { ...kept.values, ...printer, ...(offset && splitOffset(offset)) } });
}

/** The options as the server takes them. It sees one offset, so only the page can name the field that is wrong. */
export function requestOptions(values, options) {
  const fields = options.filter(({ name }) => OFFSETS.includes(name));
  const offset = fields.map((field) => millimetres(field, values[field.name] ?? "")).join(";");
  const others = options.filter((option) => !fields.includes(option));
  return {
    ...Object.fromEntries(others.map(({ name, sent = name }) => [sent, values[name]])),
    ...(fields.some(({ name }) => values[name]) && { offset }),
  };
}

function millimetres({ label, bounds: [, most] }, text) {
  const plain = text.replace(/\s|mm\s*$/gi, "").replace(/[−–]/, "-").replace(",", ".") || "0";
  if (/^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) && Math.abs(plain) <= most) return plain;
  throw Object.assign(new Error(t("offset-refused", { label, text, most })), { hint: t("offset-refused-hint") });
}

function splitOffset(text) {
  const parts = text.split(text.includes(";") ? ";" : ",");
  return Object.fromEntries(OFFSETS.map((name, axis) => [name, parts[axis]?.trim()]));
}
