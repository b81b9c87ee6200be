// A deck of questions: sketch a figure or type an exercise, and read its answer and its working.

import { h, redraw } from "../dom.js";
import { t } from "../server.js";
import { TypedField } from "../typed.js";
import { cardProblems, field, icon, picture, problem, select, switcher, understood } from "../widgets.js";
import { givens, sketcher } from "./sketcher.js";
import { lettered } from "./sketcher/lettered.js";
import { outlined } from "./sketcher/outline.js";

const [POINTS, OUTLINE] = ["points", "outline"];
const FIGURE = ["marks", "sketch", "shape", "measures", "figure", "outline", "holes"];

export function panel(draft, offer) {
  const pad = sketcher(draft, "join");
  const chosen = new Map();
  const listName = ({ fields }) => (fields.shape || fields.measures ? "measures" : "marks");
  const listOf = (card) => [card.fields[listName(card)] ?? []].flat();
  const typed = new TypedField(draft, async (card, text) => {
    if (text.trim().endsWith("=")) throw new Error(t("value-missing", { text: text.trim() }));
    const added = text.split(/\s;\s|;\s/).map((each) => each.trim()).filter(Boolean);
    draft.setFields({ [listName(card)]: [...new Set([...listOf(card), ...added])] }, null, card.key);
    return true;
  });
  const points = lettered(draft, pad, typed, offer);
  const outline = outlined(draft, pad, (fields, gesture = {}) => {
    const { unit = "cm", drawing = "dimensions" } = draft.deck.settings;
    const hasGrids = draft.deck.cards.some((card) => card.fields.figure);
    if (!hasGrids) draft.setSettings({ drawing }, gesture);
    draft.setFields({ unit: draft.deck.settings.unit ? null : unit, ask: t("ask-area"), ...draft.card.fields, ...fields, answer: null }, gesture);
  });

  function box(name, label, props = {}) {
    const oninput = (event) => draft.setFields({ [name]: event.target.value }, name);
    const value = draft.card.fields[name] ?? "";
    return field(label, h(props.rows ? "textarea" : "input", { type: props.rows ? null : "text", value, oninput, ...props }));
  }

  /** A point that no given names any more goes too. */
  function remove(index) {
    const { sketch, ask = "" } = draft.card.fields;
    const [gone, kept] = [listOf(draft.card)[index], listOf(draft.card).toSpliced(index, 1)];
    const names = (text) => (text.match(/\b[A-Z]+\b/g) ?? []).join("");
    const stays = ([name]) => !names(gone).includes(name[0]) || names(`${kept} ${ask}`).includes(name[0]);
    const placed = typeof sketch === "object" ? Object.entries(sketch).filter(stays) : null;
    typed.refuse(null);
    draft.setFields({ [listName(draft.card)]: kept, ...(placed && { sketch: placed.length && Object.fromEntries(placed) }) });
  }

  function editor() {
    const { key, fields } = draft.card;
    const verdict = draft.verdict(draft.card);
    const way = fields.outline ? OUTLINE : FIGURE.some((name) => fields[name]) ? POINTS : (chosen.get(key) ?? POINTS);
    const choose = (value) => (chosen.set(key, value), redraw());
    const ways = [POINTS, OUTLINE].map((value) => ({ value, label: t(`by-${value}-way`) }));
    const list = () => givens(draft, typed, { placeholder: t(`example-${listName(draft.card)}`), texts: listOf(draft.card), remove });
    let figure = [verdict.board ? points() : null, list()];
    if (way === OUTLINE) figure = outline();
    else if (fields.figure) figure = box("figure", t("grid-rows"), { rows: 5, class: "rows", spellcheck: "false" });
    else if (listName(draft.card) === "measures") figure = [box("shape", t("named-shape")), list()];
    return [
      box("ask", t("question"), { rows: 2, placeholder: t("example-question") }),
      figure,
      // It goes once the card has a figure, and nothing above it may move then.
      !FIGURE.some((name) => fields[name]) && !fields.ask && switcher(t("which-way"), ways, way, choose),
      understood(verdict),
      // On a narrow screen the findings lie out of sight, under this panel.
      h("p.verdict-echo", { class: verdict.severity !== "error" && "sound", "aria-hidden": true }, verdict.proved),
    ];
  }

  function findings() {
    const verdict = draft.verdict(draft.card);
    const isUnasked = !verdict.is_asked;
    const isSound = verdict.answered && verdict.severity !== "error";
    const shown = (source, caption) =>
      source && h("figure", {}, picture(source, caption), h("figcaption.hint", {}, caption));
    const start = { severity: "note", message: t("nothing-asked"), hint: t("how-to-ask") };
    return [
      h("h2.verdict", { class: isSound && "sound", "aria-live": "polite" }, isSound && icon("right"), verdict.proved),
      isUnasked && problem(start),
      cardProblems(draft, { unless: ({ code }) => isUnasked && code !== "bad-mark" && code !== "impossible-marks" }),
      (!isUnasked || verdict.answered) &&
        h(
          "div.exhibits.faces",
          {},
          verdict.is_twofold ? shown(verdict.correction, t("both-figures")) : shown(verdict.picture, t("the-card")),
        ),
      verdict.proof?.length > 0 &&
        h(
          "ol.proof.working",
          { "aria-label": t("why") },
          verdict.proof.map((step) => h("li", {}, step)),
        ),
      h("div.options", {}, box("answer", t("own-answer")), setting("drawing", t("deck-drawing")), setting("pi", t("deck-pi"))),
    ];
  }

  function setting(name, label) {
    const value = draft.deck.settings[name] ?? "";
    const usual = offer.choices[name];
    const choices = usual.some((each) => each.value === value) ? usual : [...usual, { value, label: value }];
    return field(label, select(choices, value, (other) => draft.setSettings({ [name]: other })));
  }

  return { editor, findings };
}
