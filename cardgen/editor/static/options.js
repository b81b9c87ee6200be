// A form control for any option that the server describes, so that no list of options is kept here.

import { h, redraw } from "./dom.js";
import { t } from "./server.js";
import { field, select } from "./widgets.js";

const BLANK = " ";

/** The control writes to `values[option.name]`, then calls `changed`. An empty value leaves the default. */
export function optionControl(option, values, changed = redraw) {
  const set = (value) => {
    values[option.name] = value;
    changed();
  };
  const value = values[option.name] ?? "";
  if (option.kind === "bool") {
    const box = h("input", {
      type: "checkbox",
      checked: Boolean(value),
      onchange: (event) => set(event.target.checked),
    });
    return h("label.check", {}, box, option.label);
  }
  if (option.choices.length) {
    const choices = option.default ? option.choices : [{ value: "", label: t("automatic") }, ...option.choices];
    return field(option.label, select(choices, value || (option.default ?? ""), set));
  }
  if (option.usual.length) return listOrText(option, value, set);
  // Not type="number": the browser would drop a decimal comma, or refuse a value without showing which.
  const inputmode = option.kind === "int" ? "numeric" : null;
  const oninput = (event) => set(event.target.value);
  return field(option.label, h("input", { type: "text", inputmode, value, placeholder: option.placeholder, oninput }));
}

/** The usual values in a list, and a box for any other. A space holds the box open while it is empty. */
function listOrText({ label, usual, placeholder }, value, set) {
  const listed = [{ value: "", label: t("automatic") }, ...usual];
  const typed = !listed.some((choice) => choice.value === value);
  const oninput = (event) => set(event.target.value || BLANK);
  return [
    field(label, select([...listed, { value: BLANK, label: t("other-value") }], typed ? BLANK : value, set)),
    typed &&
      field(t("typed-value"), h("input", { type: "text", value: value === BLANK ? "" : value, placeholder, oninput })),
  ];
}

/** An option that is not at its default, with its value. Otherwise nothing. */
export function optionInWords({ name, label, kind, choices, default: usual }, values) {
  const value = values[name];
  if (!value || value === String(usual)) return "";
  const chosen = choices.find((choice) => choice.value === value);
  return kind === "bool" ? label : t("option-set", { label, value: chosen?.label ?? value });
}
