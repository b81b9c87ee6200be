// The one modal dialog. The browser traps the focus in it, and closes it on Escape.

import { h, redraw } from "./dom.js";
import { t } from "./server.js";

let shown = null;

/** `content` is a view. Resolves, once the dialog is closed, to the value of the button that closed it, or to "". */
export function openDialog(title, content) {
  shown = { title, content };
  redraw();
  const element = document.querySelector("dialog");
  element.returnValue = "";
  element.showModal();
  return new Promise((resolve) =>
    element.addEventListener("close", () => resolve(element.returnValue), { once: true }),
  );
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
}

export function dialogButtons(...buttons) {
  return h("div.buttons", {}, h("button", { type: "button", onclick: closeDialog }, t("cancel")), buttons);
}

/** Ask a question. Resolves to the value of the choice made, or to "" if there is none. */
export function choose(title, text, choices) {
  const buttons = choices.map(({ value, label, style }) => h("button", { value, class: style }, label));
  return openDialog(title, () => h("form.stack", { method: "dialog" }, h("p", {}, text), dialogButtons(buttons)));
}

export function dialog() {
  return h(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    shown && [h("h2", { id: "dialog-title" }, shown.title), shown.content()],
  );
}
