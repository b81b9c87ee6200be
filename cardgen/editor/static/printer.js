// The print options as typed. Those of the printer and the class follow the teacher from deck to deck;
// those of one job stay with its deck, until another is opened.

import { setup, t } from "./server.js";
import { recall, remember } from "./storage.js";

const OFFSETS = ["offset-x", "offset-y"];
const LASTING = ["pupils", "ink", "paper", "sides", "flip", ...OFFSETS];

// Stands in for the browser's storage when that is full or blocked.
let unstored = null;

/** The options that a game takes, with the offset as two fields. */
export function printOptions(game) {
  const { unprinted = [] } = setup.games[game].panel;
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

/** What `cardgen edit` was told wins when it is new; after that, what is typed here does. */
export function recallValues(draft, options) {
  const kept = unstored ?? recall("print") ?? {};
  const told = Object.entries(setup.printer).filter(([name, value]) => value && value !== kept.told?.[name]);
  const { offset, ...printer } = Object.fromEntries(told);
  const values = { ...kept.values, ...printer, ...(offset && splitOffset(offset)) };
  const applies = ({ name, choices }) =>
    (LASTING.includes(name) || kept.draft === draft.id) &&
    (!choices.length || choices.some(({ value }) => value === values[name]));
  const tables = (kept.draft === draft.id && values.tables) || [];
  return { ...Object.fromEntries(options.filter(applies).map(({ name }) => [name, values[name]])), tables };
}

export function rememberValues(draft, values) {
  const kept = { draft: draft.id, told: setup.printer, values };
  unstored = remember("print", kept) ? null : kept;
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
