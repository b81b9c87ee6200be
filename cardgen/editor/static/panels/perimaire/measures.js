// Typing a figure's measures or its outline, beside the card that they give.

import { h } from "../../dom.js";
import { setup, t } from "../../server.js";
import { cardProblems, field, picture, understood } from "../../widgets.js";
import { sketcher } from "../sketcher.js";
import { outlined } from "../sketcher/outline.js";
import { blankProblems, values } from "./figure.js";
import { OUTLINE } from "./shapes.js";

const REPEATED = ["side", "base", "diagonal"];
const ARCS = ["half-circle", "half-circle in", "quarter-circle", "quarter-circle in"];

export function measuring(draft, { shapes }, { hold, isCarried }) {
  // The form as it was typed here, by the measures that it gave. The server reads those that come from a file.
  const forms = new WeakMap();
  const retype = (fields, gesture) => draft.setFields({ ...fields, area: null, perimeter: null }, gesture);

  const board = outlined(draft, sketcher(draft, "corners"), (fields, gesture) => (hold(OUTLINE), retype(fields, gesture)));

  function named(shape) {
    const { measures } = draft.card.fields;
    const empty = shapes.find(({ value }) => value === shape)?.slots ?? [];
    const read = () => draft.verdict(draft.card).slots?.map((slot) => ({ ...slot, text: localised(slot.text) })) ?? [];
    // Just after a change of shape, the server's form is still that of the last one.
    const isRead = draft.verdict(draft.card).shape === shape;
    const form = measures && forms.get(measures);
    const isTyped = form && (form.shape === shape || !isRead);
    const slots = isTyped ? form.slots : measures ? read() : empty;
    const formShape = isTyped ? form.shape : measures ? draft.verdict(draft.card).shape : shape;

    /** Once the new shape's boxes are typed in, the last one's measures that it refuses stay in sight, off the card. */
    function type(position, text) {
      const isForeign = ({ name }) => !empty.some((slot) => slot.name === name);
      const isClearing = isCarried() && draft.verdict(draft.card).severity === "error" && !isForeign(slots[position]);
      const sorted = slots.map((slot) => (isClearing && isForeign(slot) ? { ...slot, aside: true } : slot));
      const filled = sorted.with(position, { ...slots[position], text, aside: false });
      const given = filled.filter((slot) => slot.text.trim() && !slot.aside);
      const typed = given.map(({ word, text }) => (word ? `${word} = ${text.trim()}` : text));
      forms.set(typed, { shape: formShape, slots: filled });
      retype({ measures: typed }, `measure ${position}`);
    }

    function input({ name, word, text, aside }, position) {
      const isRepeat = slots.findIndex((slot) => slot.name === name) < position;
      const label = name && !isRepeat ? word : t(REPEATED.includes(name) ? `another-${name}` : "another-measure");
      const oninput = (event) => type(position, event.target.value);
      return field(aside ? t("set-aside", { label }) : label, h("input", { type: "text", value: text, autocomplete: "off", oninput }));
    }

    const blank = shape && !measures && blankProblems(draft, t("no-measure-yet"), t("how-to-measure"));
    return view(slots.map(input), blank);
  }

  function outline() {
    const { fields } = draft.card;
    const ring = (items) => items.map(spelt).join(" ");
    function area(name, rows, spell) {
      const given = fields[name] ?? "";
      const oninput = (event) => (hold(OUTLINE), retype({ [name]: event.target.value }, name));
      const value = typeof given === "string" ? given : spell(given);
      return field(t(name), h("textarea", { rows, value, spellcheck: "false", oninput }));
    }
    const inputs = [area("outline", 3, ring), area("holes", 1, (rings) => rings.map(ring).join("\n"))];
    return [board(), view(inputs, !fields.outline && blankProblems(draft, t("no-figure-yet")), t("how-to-outline"))];
  }

  function declared(name) {
    const oninput = (event) => draft.setFields({ [name]: event.target.value }, name);
    return field(t(`own-${name}`), h("input", { type: "text", value: draft.card.fields[name] ?? "", oninput }));
  }

  function view(inputs, blank, help) {
    const verdict = blank ? {} : draft.verdict(draft.card);
    return [
      h(
        "div.measuring",
        {},
        h("div.face", {}, verdict.picture && picture(verdict.picture)),
        h("div.stack", {}, h("div.options", {}, inputs), understood(verdict)),
        values(verdict),
      ),
      blank || cardProblems(draft),
      help && h("p.hint", {}, help),
      h(
        "details",
        {},
        h("summary", {}, t("own-values")),
        h("div.options", {}, declared("area"), declared("perimeter")),
      ),
    ];
  }

  return { named, outline };
}

/** A corner, or the name of an arc. */
function spelt(item) {
  if (typeof item !== "string" && item.length === 2) return `(${item.map(localised).join(" ; ")})`;
  return ARCS.includes(String(item)) ? t(String(item).replace(" ", "-")) : String(item);
}

function localised(number) {
  return setup.lang === "fr" ? number.replace(/(\d)\.(\d)/g, "$1,$2") : number;
}
