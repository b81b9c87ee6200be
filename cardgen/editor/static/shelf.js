// The ready decks, by year then chapter. One click downloads a chapter for the class, and a quieter one opens its deck.

import { h } from "./dom.js";
import { optionControl } from "./options.js";
import { KeptValues, lessonOptions, requestOptions } from "./printer.js";
import { download, request, setup, t } from "./server.js";
import { Task } from "./task.js";
import { colouredAs, failure, icon, picture } from "./widgets.js";

/** `opener(deck)` gives the handler that opens it. */
export function shelf(opener) {
  const offered = lessonOptions(setup.lessons.find(({ id }) => id === "chapter"));
  const options = ["pupils", "ink", "paper"].map((wanted) => offered.find(({ name }) => name === wanted));
  const kept = new KeptValues(null, options);
  const tasks = new Map();
  let latest = null;
  kept.recall();

  function fetchChapter({ name }) {
    if (tasks.get(name)?.busy) return;
    tasks.set(name, (latest = new Task()));
    kept.catchUp();
    const body = { options: requestOptions(kept.values, options) };
    latest.run(async () => download(await request("POST", `shipped/${name}/chapter`, body)));
  }

  function ready(deck) {
    const { busy = false, result } = tasks.get(deck.name) ?? {};
    const [sign, label] = result ? ["right", "got-chapter"] : ["download", busy ? "getting-chapter" : "get-chapter"];
    return h(
      "li.ready",
      { style: colouredAs(deck) },
      h(
        "button.chapter",
        { "aria-busy": busy, onclick: () => fetchChapter(deck) },
        picture(deck.picture),
        h("strong", {}, deck.chapter),
        deck.title !== deck.chapter && h("span.hint", {}, deck.title),
        h("span.get", {}, icon(sign), t(label)),
      ),
      h(
        "button.plain.open",
        { onclick: opener(deck) },
        h("span", { "aria-hidden": true }, t("open-ready")),
        h("span.unseen", {}, t("open-ready-named", { title: deck.title })),
      ),
    );
  }

  const year = (decks) => (level) =>
    h(
      "section.year",
      {},
      h("h2", {}, level),
      h("ul", {}, decks.filter((deck) => deck.level === level).map(ready)),
    );
  const control = (option) => optionControl(option, kept.values, () => kept.remember());
  const toOwn = () => document.querySelector(".home aside").scrollIntoView();

  return (decks) =>
    h(
      "div.shelf",
      {},
      h(
        "div.intro",
        {},
        h("div", {}, h("h1", {}, t("ready-games")), h("p.hint", {}, t("chapter-holds"))),
        h("div.row", {}, options.slice(0, 2).map(control)),
        h("button.to-own", { onclick: toOwn }, icon("write"), t("your-decks")),
      ),
      failure(latest?.error),
      [...new Set(decks.map((deck) => deck.level))].map(year(decks)),
      h("p.unseen", { role: "status" }, latest?.result && t("chapter-downloaded", { name: latest.result })),
    );
}
