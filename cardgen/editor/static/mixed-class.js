// A mixed class: other decks, ready or the teacher's own, for some of the tables.

import { h } from "./dom.js";
import { ask, t } from "./server.js";
import { Task } from "./task.js";
import { failure, field, icon, iconButton, select } from "./widgets.js";

const COUNTS = Array.from({ length: 20 }, (_, index) => ({ value: String(index + 1), label: index + 1 }));

/** `values().tables` lists {deck, count} as the server takes them. */
export function mixedClass(draft, values, changed) {
  const decks = new Task();

  function setTables(tables) {
    values().tables = tables;
    changed();
  }

  async function list() {
    const [{ shipped }, { own }] = await Promise.all(["shipped", "own"].map((only) => ask("GET", `library?only=${only}`)));
    const address = (deck) => (deck.draft ? `drafts/${deck.draft}` : `files/${deck.file}`);
    return [
      ...shipped.map(({ name, title, game, level }) => ({ value: `shipped/${name}`, title, game, more: level })),
      ...own.map((deck) => ({ value: address(deck), title: deck.title, more: deck.summary })),
    ].map((deck) => ({ ...deck, label: `${deck.title} · ${deck.more}` }));
  }

  /** It starts on another deck of the same game. */
  async function add() {
    await decks.run(list);
    const { tables } = values();
    const titles = [draft.deck.settings.title, draft.deck.settings["english-title"]];
    const unused = ({ value, title }) => !titles.includes(title) && !tables.some(({ deck }) => deck === value);
    const first = decks.result?.find((deck) => unused(deck) && deck.game === draft.game) ?? decks.result?.find(unused);
    if (first) setTables([...tables, { deck: first.value, count: 1 }]);
  }

  function line(entry, index, tables) {
    const set = (change) => setTables(tables.with(index, { ...entry, ...change }));
    const setDeck = (deck) => set({ deck });
    const setCount = (count) => set({ count: Number(count) });
    return h(
      "div.other-deck",
      {},
      field(t("other-deck"), select(decks.result ?? [], entry.deck, setDeck)),
      field(t("other-tables"), select(COUNTS, String(entry.count), setCount)),
      iconButton("close", t("remove-other-deck"), () => setTables(tables.toSpliced(index, 1))),
    );
  }

  const view = () => [
    h(
      "div.stack.mixed",
      {},
      values().tables.map(line),
      values().tables.length > 0 && h("p.hint", {}, t("mixed-help")),
      failure(decks.error),
    ),
    h(
      "button.plain.aside",
      { type: "button", "aria-busy": decks.busy, onclick: () => decks.busy || add() },
      icon("add"),
      t("add-other-deck"),
    ),
  ];
  return { view, enter: () => values().tables.length && decks.run(list) };
}
