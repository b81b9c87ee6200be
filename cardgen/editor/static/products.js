// What a deck gives: its games, then each activity that the server lists, offered by a picture of its first page.

import { h, redraw } from "./dom.js";
import { lessonOptions, printOptions } from "./printer.js";
import { setup, t } from "./server.js";
import { icon } from "./widgets.js";

const GAME_IN_VIEW = ["pupils", "large_print", "card_size", "ink", "economy"];
const LESSON_FOLDED = ["ask", "fresh", "seed", "lang", "paper"];

/** Each has the options that are `inView`, those that are `folded`, and the actions that give a page and a file. */
export function productsOf(draft) {
  return [...draft.review.games.map(game), ...setup.lessons.map(lesson)];
}

/** The first is the deck's own. Any other has its name `sent` with each request. */
function game(name, rank) {
  const options = printOptions(name);
  const { title } = setup.playable[name];
  return {
    id: rank ? name : "",
    isGame: true,
    sent: rank ? { game: name } : {},
    title,
    heading: t("print-heading", { game: title }),
    summary: t("print-contents"),
    inView: GAME_IN_VIEW.map((name) => options.find((option) => option.name === name)),
    folded: options.filter(({ name }) => !GAME_IN_VIEW.includes(name)),
    preview: "preview",
    file: () => "kit",
  };
}

function lesson(activity) {
  const { id, title, summary } = activity;
  const options = lessonOptions(activity);
  const isFolded = ({ name, sent }) => LESSON_FOLDED.includes(sent) || (sent === "ink" && name !== sent);
  return {
    id,
    title,
    heading: title,
    // Laying out a whole chapter takes too long to be done for a picture.
    isBundle: id === "chapter",
    summary,
    inView: options.filter((option) => !isFolded(option)),
    folded: options.filter(isFolded),
    preview: `lessons/${id}/preview`,
    file: (index) => `lessons/${id}/files/${index}`,
  };
}

export function chooser(draft, products) {
  let covers = new Map();
  let drawn = null;

  /** One at a time, and only while `wanted()`, so that what the teacher asks for never waits behind them all. */
  async function load(wanted) {
    if (drawn !== draft.deck) [drawn, covers] = [draft.deck, new Map()];
    const filling = covers;
    for (const product of products) {
      if (product.isBundle || filling.has(product) || filling !== covers || !(await wanted())) continue;
      filling.set(product, {});
      try {
        filling.set(product, await draft.ask(product.preview, { ...product.sent, options: {}, page: 0 }));
      } catch (error) {
        if (error.status === 422) filling.set(product, { refusal: error.problems[0] ?? error });
        else filling.delete(product);
      }
      redraw();
    }
  }

  function choice(product, current) {
    const { image, refusal } = covers.get(product) ?? {};
    const why = refusal && [refusal.where, refusal.message].filter(Boolean).join(" ");
    return h(
      "a.product",
      { href: `#${[draft.id, "print", product.id].filter(Boolean).join("/")}`, "aria-current": product === current },
      refusal
        ? h("span.refused", { title: why }, h("b", {}, t("cannot-make")), h("span", {}, why))
        : h("span.cover", {}, image && h("img", { src: image, alt: "" }), product.isBundle && icon("open")),
      h("strong", {}, product.title),
    );
  }

  const view = (current) =>
    h(
      "section.products",
      { "aria-label": t("what-to-make") },
      products.map((product) => choice(product, current)),
    );
  return { load, view };
}
