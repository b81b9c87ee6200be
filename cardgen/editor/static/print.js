// The Print tab: the two usual choices, the others behind "more", and the sheets as they will come out.

import { h } from "./dom.js";
import { optionControl } from "./options.js";
import { request, setup, t } from "./server.js";
import { Task } from "./task.js";
import { failure, icon, iconButton, submit, switcher } from "./widgets.js";

// Kept from one deck to the next: the class and the printer stay the same.
const values = { ink: "colour" };

export function printTab(draft) {
  Object.assign(values, { ...setup.printer, ...values });
  const preview = new Task();
  const download = new Task();
  const pupils = setup.print.find((option) => option.name === "pupils");
  const ink = setup.print.find((option) => option.name === "ink");
  const others = setup.print.filter((option) => option !== pupils && option !== ink);

  function showPage(page = 0) {
    [download.error, download.result] = [null, null];
    preview.run(() => draft.ask("preview", { options: values, page }));
  }

  function chooseInk(value) {
    values.ink = value;
    showPage();
  }

  async function fetchPdf(what) {
    const response = await request("POST", await draft.path(what), { options: values });
    const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition"))[1];
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    return name;
  }

  function sheets({ image, page, pages }) {
    const label = t("page-of", { page: page + 1, pages });
    return [
      h("img.page", { src: image, alt: `${t("preview")}, ${label}` }),
      h(
        "div.row",
        {},
        iconButton("previous", t("previous-page"), () => showPage(page - 1), page > 0),
        label,
        iconButton("next", t("next-page"), () => showPage(page + 1), page + 1 < pages),
      ),
    ];
  }

  const view = () => [
    h(
      "form.sheet.stack.settings",
      { onsubmit: download.onSubmit(() => fetchPdf("kit")) },
      h("h1", {}, t("print-heading")),
      h("p.hint", {}, t("print-contents")),
      optionControl(pupils, values, showPage),
      switcher(ink.label, ink.choices, values.ink, chooseInk),
      submit(download, icon("download"), t("download")),
      failure(download.error?.message !== preview.error?.message && download.error),
      h(
        "div.stack",
        { role: "status" },
        download.result && h("p.sound", {}, icon("right"), t("downloaded", { name: download.result })),
        preview.result?.notes.map((note) => h("p.hint", {}, note)),
      ),
      h(
        "details",
        {},
        h("summary", {}, t("more")),
        h(
          "div.options",
          {},
          others.map((option) => optionControl(option, values, showPage)),
        ),
        h("button", { type: "button", onclick: () => download.run(() => fetchPdf("calibration")) }, t("calibration")),
      ),
    ),
    h(
      "section.preview",
      { "aria-label": t("preview"), "aria-busy": preview.busy },
      preview.result ? sheets(preview.result) : failure(preview.error) || h("p.hint", {}, t("working")),
    ),
  ];
  return { view, enter: showPage };
}
