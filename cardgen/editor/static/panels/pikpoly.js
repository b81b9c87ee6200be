// Pik-poly: put marks on a figure, and read what they prove.

import { h } from "../dom.js";
import { t } from "../server.js";
import { TypedField } from "../typed.js";
import { cardProblems, field, icon, picture, understood } from "../widgets.js";
import { deckSettings, identity, lettersOf, read, restate } from "./pikpoly-fields.js";
import { givens, sketcher, startTyping } from "./sketcher.js";

export function panel(draft, offer) {
  return { editor: marker(draft, offer), findings: () => findings(draft, offer) };
}

function marker(draft, { shapes }) {
  const pad = sketcher(draft, "equal-lengths");
  const naming = identity(draft);
  const typed = new TypedField(draft, async (card, text) => {
    if (!text.trim()) return true;
    const { facts = [], marks = [text.trim()], fields } = await read(draft, "mark", card, text.trim());
    const current = draft.cardWith(card.key);
    return !current || addMarks(current, marks, facts, fields);
  });

  const marksOf = (card) => card.fields.marks ?? [];

  /** A nature or letters chosen here show at once. Any other spelling waits for the server's reading of it. */
  const shapeOf = (card) =>
    shapes.find((each) => each.natures.includes(card.fields.nature)) ??
    shapes.find((each) => !card.fields.nature && each.sides === card.fields.points?.length) ??
    shapes.find((each) => each.sides === draft.verdict(card).sides) ??
    shapes.at(-1);

  // Given points would pin the figure, which has to be free to follow the marks.
  const setMarks = (card, marks, fields = { points: lettersOf(draft, shapeOf(card), card).unpinned }) =>
    restate(draft, { marks, ...fields }, card.key);

  /** Adds marks unless the card states their `facts` already. False if the teacher thinks better of it. */
  async function addMarks(card, texts, facts, fields) {
    const [shape, marks] = [shapeOf(card), marksOf(card)];
    const { inner } = lettersOf(draft, shape, card);
    const reviewed = draft.reviewed.cards.find(({ key }) => key === card.key)?.fields.marks ?? [];
    // The last review may predate a mark that was just added or removed.
    const holds = reviewed.every((mark) => marks.includes(mark));
    const stated = [...((holds && draft.verdict(card).stated) || []), ...marks.map((mark) => shape.facts[inner(mark)])];
    const isNew = facts.length ? !facts.every((fact) => stated.includes(fact)) : !texts.every((text) => marks.includes(text));
    if (isNew) return setMarks(card, [...marks, ...texts], fields);
    typed.refuse({ severity: "note", message: t("already-marked") }, card.key);
    return true;
  }

  function removeMark(index) {
    typed.refuse(null);
    setMarks(draft.card, marksOf(draft.card).toSpliced(index, 1));
  }

  /** The server lists the mark that each subject, or each pair of subjects, makes. */
  function toolOf({ id, subjects, marks }, shape) {
    const { outer, inner, known } = lettersOf(draft, shape);
    const markOf = (names) => marks[inner(names.join(" "))];
    function use(names) {
      typed.refuse(null);
      if (id === "measure") startTyping(typed, outer(markOf(names)));
      else addMarks(draft.card, [outer(markOf(names))], [shape.facts[markOf(names)]]);
    }
    const accepts = (names) => Boolean(markOf(names));
    return { id, hint: t(`pick-${id}`), subjects: subjects.map(outer), disabled: !known, accepts, use };
  }

  return function view() {
    const verdict = draft.verdict(draft.card);
    const shape = shapeOf(draft.card);
    const { outer, vertices } = lettersOf(draft, shape);
    const targets = Object.fromEntries(Object.entries(verdict.targets ?? {}).map(([name, at]) => [outer(name), at]));
    const board = verdict.sketch && { source: verdict.sketch, size: verdict.size, targets };
    const tools = shape.tools.map((tool) => toolOf(tool, shape));
    const placeholder = t(`example-${shape.sides}`, { side: outer("AB"), figure: vertices, apex: vertices[0] });
    return [
      naming(shapes, shape),
      pad.view(tools, board, t("no-figure")),
      givens(draft, typed, { placeholder, texts: marksOf(draft.card), remove: removeMark }),
      understood(verdict),
      // On a narrow screen the findings lie out of sight, under this panel.
      h("p.verdict-echo", { class: verdict.severity !== "error" && "sound", "aria-hidden": true }, verdict.proved),
    ];
  };
}

function findings(draft, { units }) {
  const verdict = draft.verdict(draft.card);
  const shown = (source, caption) =>
    source && h("figure", {}, picture(source, caption), h("figcaption.hint", {}, caption));
  const reword = (event) => draft.setFields({ property: event.target.value }, "property");
  const sound = verdict.severity !== "error";
  return [
    h("h2.verdict", { class: sound && "sound", "aria-live": "polite" }, sound && icon("right"), verdict.proved),
    cardProblems(draft, { apply: (fields) => restate(draft, fields) }),
    h(
      "div.exhibits",
      {},
      shown(verdict.picture, t("the-card")),
      verdict.refuted && shown(verdict.correction, t("counter-example")),
    ),
    !verdict.refuted &&
      verdict.proof?.length > 0 &&
      h(
        "ol.proof",
        { "aria-label": t("why") },
        verdict.proof.map((step) => h("li", {}, step)),
      ),
    field(
      t("property"),
      h("input", {
        type: "text",
        value: draft.card.fields.property ?? "",
        placeholder: verdict.property,
        oninput: reword,
      }),
    ),
    deckSettings(draft, units),
  ];
}
