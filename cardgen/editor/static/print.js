// The Print tab: the two usual choices, the others behind "more", and the sheets as they will come out.

import { h, redraw } from "./dom.js";
import { optionControl, optionInWords } from "./options.js";
import { printOptions, recallValues, rememberValues, requestOptions } from "./printer.js";
import { download, request, t } from "./server.js";
import { Task } from "./task.js";
import { failure, icon, iconButton, submit, switcher } from "./widgets.js";

export function printTab(draft) {
  const preview = new Task();
  const fetching = new Task();
  const options = printOptions(draft.game);
  const pupils = options.find((option) => option.name === "pupils");
  const ink = options.find((option) => option.name === "ink");
  const others = options.filter((option) => option !== pupils && option !== ink);
  const othersSet = () => others.map((option) => optionInWords(option, values)).filter(Boolean);
  let values = {};
  let unfolded = false;

  function enter() {
    values = recallValues(draft, options);
    changed();
  }

  function changed() {
    rememberValues(draft, values);
    showPage(0);
  }

  function chooseInk(value) {
    values.ink = value;
    changed();
  }

  /** Whichever option a refusal is about must be in sight. One that lists the deck's problems is about none. */
  async function withOptions(work) {
    try {
      return await work(requestOptions(values, options));
    } catch (error) {
      if (error.status !== 0 && !error.problems?.length && othersSet().length) unfolded = true;
      // The refusal must not cover the field that is being typed in.
      requestAnimationFrame(() => document.activeElement.closest(".field")?.scrollIntoView({ block: "nearest" }));
      throw error;
    }
  }

  function showPage(page) {
    [fetching.error, fetching.result] = [null, null];
    preview.run(() => withOptions((options) => draft.ask("preview", { options, page })));
  }

  const fetchPdf = (what) => () =>
    withOptions(async (options) => download(await request("POST", await draft.path(what), { options })));

  function toggle(event) {
    event.preventDefault();
    unfolded = !unfolded;
    redraw();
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
      { onsubmit: fetching.onSubmit(fetchPdf("kit")) },
      h("h1", {}, t("print-heading")),
      h("p.hint", {}, t("print-contents")),
      optionControl(pupils, values, changed),
      switcher(ink.label, ink.choices, values.ink ?? ink.default, chooseInk),
      h(
        "details",
        { open: unfolded && "" },
        h("summary", { onclick: toggle }, t("more"), !unfolded && h("span.hint", {}, othersSet().join(" · "))),
        h(
          "div.options",
          {},
          others.map((option) => optionControl(option, values, changed)),
        ),
        h("button", { type: "button", onclick: () => fetching.run(fetchPdf("calibration")) }, t("calibration")),
      ),
      h(
        "div.stack.outcome",
        {},
        submit(fetching, icon("download"), t("download")),
        failure(fetching.error ?? preview.error),
        h(
          "div",
          { role: "status" },
          fetching.result && h("p.sound", {}, icon("right"), t("downloaded", { name: fetching.result })),
        ),
      ),
      h(
        "div.stack.notes",
        { role: "status", "aria-busy": preview.busy },
        preview.result?.notes.map((note) => h("p.hint", {}, note)),
      ),
    ),
    h(
      "section.preview",
      { "aria-label": t("preview"), "aria-busy": preview.busy },
      preview.result ? sheets(preview.result) : h("p.hint", {}, t(preview.busy ? "working" : "no-preview")),
    ),
  ];
  return { view, enter };
}
