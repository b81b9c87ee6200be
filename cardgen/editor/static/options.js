// A form control for any option that the server describes, so that no list of options is kept here.

import { h, redraw } from "./dom.js";
import { t } from "./server.js";
import { field, select } from "./widgets.js";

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
  const [min, max] = option.bounds ?? [];
  const kind = option.kind === "int" ? { type: "number", min, max } : { type: "text" };
  const oninput = (event) => set(event.target.value);
  return field(option.label, h("input", { ...kind, value, placeholder: option.placeholder, oninput }));
}
