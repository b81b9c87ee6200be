// The cards that a sheet asks about, ticked in the order of its questions. With none ticked, cardgen chooses.

import { h, redraw } from "./dom.js";
import { t } from "./server.js";
import { picture, select } from "./widgets.js";

// The tasks that start from an answer, by what their card must ask.
const TASKS = { nature: ["add-marks", "complete-marks", "instruments"], area: ["same-area", "same-perimeter"] };

/** `values[option.name]` lists the cards as the command line names them. `choices` are those of the option `ask`. */
export function cardChoice(draft, values, changed) {
  let isOpen = false;
  const idOf = (card) => String(card.fields.id ?? "");
  const asksOf = (card) => draft.verdict(card).asks ?? [];
  const itemOf = ({ id, ask }) => (ask ? `${id}:${ask}` : id);
  const ticked = ({ name }) => (values[name] ?? []).map(read).filter(Boolean);

  function read(item) {
    const card = draft.deck.cards.find((each) => item === idOf(each) || item.replace(/:[^:]*$/, "") === idOf(each));
    return card && { id: idOf(card), ask: item.slice(idOf(card).length + 1) };
  }

  function keep({ name }, chosen) {
    values[name] = chosen.length ? chosen.map(itemOf) : undefined;
  }

  /** Those of the `choices` that these questions allow. */
  function offered(choices, asks) {
    const possible = asks.flatMap((ask) => [asks.length > 1 && ask, ...(TASKS[ask] ?? [])]);
    return choices.filter(({ value }) => possible.includes(value));
  }

  function tile(option, choices, card) {
    const [chosen, id] = [ticked(option), idOf(card)];
    const rank = chosen.findIndex((each) => each.id === id);
    // From the list as it is then, since two clicks may come before the next drawing.
    const edit = (change) => (keep(option, change(ticked(option))), changed());
    const onchange = ({ target }) =>
      edit((all) => (target.checked ? [...all, { id }] : all.filter((each) => each.id !== id)));
    const [first, ...more] = asksOf(card);
    const usual = more.length ? t("ask-everything") : choices.find(({ value }) => value === first)?.label;
    const others = rank < 0 ? [] : offered(choices, asksOf(card));
    const menu = select([{ value: "", label: usual }, ...others], chosen[rank]?.ask ?? "", (ask) =>
      edit((all) => all.map((each) => (each.id === id ? { id, ask } : each))),
    );
    return h(
      "li",
      { key: card.key },
      h(
        "label.pick",
        {},
        h("input.unseen", { type: "checkbox", checked: rank >= 0, onchange, "aria-label": t("card-named", { id }) }),
        picture(draft.verdict(card).picture),
        h("span.rank", { "aria-hidden": true }, rank >= 0 && String(rank + 1)),
      ),
      others.length > 0 && h("label", {}, h("span.unseen", {}, t("question-on", { id })), menu),
    );
  }

  function toggle(event) {
    event.preventDefault();
    isOpen = !isOpen;
    redraw();
  }

  function view(option, choices) {
    const ids = ticked(option).map(({ id }) => id);
    const clear = () => (keep(option, []), changed());
    const cards = isOpen ? draft.deck.cards.filter((card) => asksOf(card).length) : [];
    const told = ids.length ? t("cards-ticked", { ids: ids.join(", ") }) : t(isOpen ? "tick-cards" : "cards-chosen");
    return h(
      "details.card-choice",
      { open: isOpen && "" },
      h("summary", { onclick: toggle }, t("choose-cards"), h("span.hint", {}, told)),
      h(
        "ul",
        {},
        cards.map((card) => tile(option, choices, card)),
      ),
      ids.length > 0 && h("button.plain.aside", { type: "button", onclick: clear }, t("untick-cards")),
    );
  }

  return {
    view,
    /** A card may have been renamed or deleted since it was ticked. */
    prune: (option) => keep(option, ticked(option)),
    offered: (choices) => offered(choices, [...new Set(draft.deck.cards.flatMap(asksOf))]),
  };
}
