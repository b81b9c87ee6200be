// The Make tab: a game or an activity, its few usual choices, the others behind "more", and its pages.

import { cardChoice } from "./card-choice.js";
import { h, redraw } from "./dom.js";
import { mixedClass } from "./mixed-class.js";
import { optionControl, optionInWords } from "./options.js";
import { ownWordsButton } from "./own-words.js";
import { pageViewer } from "./pages.js";
import { KeptValues, requestOptions } from "./printer.js";
import { chooser, productsOf } from "./products.js";
import { download, request, t } from "./server.js";
import { Task } from "./task.js";
import { failure, icon, submit, switcher } from "./widgets.js";

export function printTab(draft) {
  const preview = new Task();
  const fetching = new Task();
  const products = productsOf(draft);
  const [game] = products;
  const choices = chooser(draft, products);
  const mixed = mixedClass(draft, () => values, changed);
  const pages = pageViewer(preview, showPage);
  const optionsOf = ({ inView, folded }) => [...inView, ...folded];
  const foldedSet = () => product.folded.map((option) => optionInWords(option, values)).filter(Boolean);
  const kept = new KeptValues(draft, products.flatMap(optionsOf));
  const { values } = kept;
  const cards = cardChoice(draft, values, changed);
  const sentAs = (name) => optionsOf(product).find(({ sent }) => sent === name);
  let product = game;
  let unfolded = false;
  let previewed = null;

  function enter(choice) {
    const chosen = products.find(({ id }) => id === choice) ?? game;
    if (chosen !== product) [product, unfolded, preview.result, preview.error] = [chosen, false, null, null];
    kept.recall();
    if (sentAs("cards")) cards.prune(sentAs("cards"));
    mixed.enter();
    changed();
    choices.load(() => previewed.then(() => location.hash.startsWith(`#${draft.id}/print`)));
  }

  function changed() {
    kept.remember();
    showPage(0);
  }

  function chooseInk(value) {
    values.ink = value;
    changed();
  }

  /** Whichever option a refusal is about must be in sight. One that lists the deck's problems is about none. */
  async function withOptions(work) {
    try {
      const options = requestOptions(values, optionsOf(product));
      return await work(product === game ? { options, tables: values.tables } : { ...product.sent, options });
    } catch (error) {
      if (error.status !== 0 && !error.problems?.length && foldedSet().length) unfolded = true;
      // The refusal must not cover the field that is being typed in.
      requestAnimationFrame(() => document.activeElement.closest(".field")?.scrollIntoView({ block: "nearest" }));
      throw error;
    }
  }

  function showPage(page) {
    [fetching.error, fetching.result] = [null, null];
    const running = preview.run(() => withOptions((body) => draft.ask(product.preview, { ...body, page })));
    previewed = Promise.all([previewed, running]).then(() => null);
  }

  const fetchFile = async (what, body) => download(await request("POST", await draft.path(what), body));
  const fetchPdf = (what) => () => withOptions((body) => fetchFile(what, body));
  const fetchSolutions = () =>
    withOptions(({ options }) => fetchFile("kit", { ...product.sent, options: { ...options, only: "solutions" } }));
  const pdfButton = (what, ...label) =>
    h("button", { type: "button", onclick: () => fetching.run(fetchPdf(what)) }, label);

  function toggle(event) {
    event.preventDefault();
    unfolded = !unfolded;
    redraw();
  }

  /** Only a class has a table to single out, and ticked cards are their own count. */
  function isRelevant({ name, sent }) {
    if (sent === "questions") return !values[sentAs("cards")?.name];
    return name !== "large_print" || values.pupils || values.sets || values.large_print;
  }

  const forThisDeck = (option) => (option.sent === "ask" ? { ...option, choices: cards.offered(option.choices) } : option);

  function usualControl(option) {
    if (option.sent === "cards") return cards.view(option, sentAs("ask").choices);
    if (option.name === "ink") return switcher(option.label, option.choices, values.ink ?? option.default, chooseInk);
    const control = optionControl(option, values, changed);
    const explained = !product.isGame && option.kind === "int" && option.help !== `${option.label}.`;
    return explained ? [control, h("p.hint.help", {}, option.help)] : control;
  }

  const more = () =>
    h(
      "details",
      { open: unfolded && "" },
      h("summary", { onclick: toggle }, t("more"), !unfolded && h("span.hint", {}, foldedSet().join(" · "))),
      h(
        "div.options",
        {},
        product.folded
          .map(forThisDeck)
          .filter(({ sent, choices }) => sent !== "ask" || choices.length)
          .map((option) => optionControl(option, values, changed)),
      ),
      h("div.stack", {}, product.isGame && pdfButton("calibration", t("calibration")), ownWordsButton(draft, reworded)),
    );

  function reworded() {
    if (location.hash.startsWith(`#${draft.id}/print`)) enter(product.id);
  }

  function outcome() {
    const label = product.isGame ? t("download") : t("download-file", { title: preview.result?.files[0] ?? product.title });
    const hasOnlySolutions = product === game && draft.review.right && !draft.review.ok && !preview.result;
    const further = preview.result?.files.slice(1) ?? [];
    return h(
      "div.stack.outcome",
      {},
      submit(fetching, icon("download"), label),
      further.map((title, index) => pdfButton(product.file(index + 1), icon("download"), title)),
      hasOnlySolutions &&
        h("button", { type: "button", onclick: () => fetching.run(fetchSolutions) }, icon("download"), t("solutions")),
      failure(fetching.error ?? preview.error),
      h(
        "div",
        { role: "status" },
        fetching.result && h("p.sound", {}, icon("right"), t("downloaded", { name: fetching.result })),
      ),
    );
  }

  const view = () => [
    choices.view(product),
    h(
      "form.sheet.stack.settings",
      { key: product.id, onsubmit: fetching.onSubmit(fetchPdf(product.file(0))) },
      h("div", {}, h("h1", {}, product.heading), h("p.hint", {}, product.summary)),
      h(
        "div.options",
        {},
        product.inView.filter(isRelevant).map((option) => h("div.option", {}, usualControl(option))),
      ),
      product === game && mixed.view(),
      more(),
      outcome(),
      h(
        "div.stack.notes",
        { role: "status", "aria-busy": preview.busy },
        preview.result?.summary && h("p.tally", {}, preview.result.summary),
        preview.result?.notes.map((note) => h("p.hint", {}, note)),
      ),
    ),
    pages(),
  ];
  return { view, enter, catchUp: () => kept.catchUp() && showPage(0) };
}
