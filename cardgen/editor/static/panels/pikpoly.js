// Pik-poly: put marks on a figure, and read what they prove.

import { h, redraw } from "../dom.js";
import { t } from "../server.js";
import { cardProblems, failure, field, icon, iconButton, picture, switcher } from "../widgets.js";
import { deckSettings, identity, lettersOf, restate } from "./pikpoly-fields.js";

const SYMBOLS = {
  "equal-lengths": "M2 7h20M2 17h20M10 4v6M14 4v6M10 14v6M14 14v6",
  parallel: "M2 7h20M2 17h20M10 4l4 3-4 3M10 14l4 3-4 3",
  perpendicular: "M3 20h18M12 20V4",
  bisected: "M1 12h22M12 5v14M5 15l2-6M17 15l2-6",
  "right-angle": "M5 3v17h17M5 12h8v8",
  "equal-angles": "M21 20H3L17 4M11 20a8 8 0 0 0-2.7-6M15 20a12 12 0 0 0-4-9",
  measure: "M2 8h20v8H2zM7 8v4M12 8v3M17 8v4",
};

export function panel(draft, offer) {
  return { editor: marker(draft, offer), findings: () => findings(draft, offer) };
}

function marker(draft, { shapes }) {
  let toolId = "equal-lengths";
  let picked = null;
  let typed = "";
  let refused = null;
  const naming = identity(draft);

  // Given points would pin the figure, which has to be free to follow the marks.
  const setMarks = (shape, marks, fields = { points: lettersOf(draft, shape).unpinned }) => restate(draft, { marks, ...fields });
  const marks = () => draft.card.fields.marks ?? [];
  const first = () => (picked?.card === draft.card ? picked.subject : null);
  const refuse = (error) => (refused = { card: draft.card, error });

  /** Adds marks unless the card states their `facts` already. False if the teacher thinks better of it. */
  async function addMarks(shape, texts, facts, fields) {
    const { inner } = lettersOf(draft, shape);
    const reviewed = draft.reviewed.cards.find(({ key }) => key === draft.card.key)?.fields.marks ?? [];
    // The last review may predate a mark that was just added or removed.
    const holds = reviewed.every((mark) => marks().includes(mark));
    const stated = [...((holds && draft.verdict(draft.card).stated) || []), ...marks().map((mark) => shape.facts[inner(mark)])];
    const isNew = facts.length ? !facts.every((fact) => stated.includes(fact)) : !texts.every((text) => marks().includes(text));
    if (isNew) return setMarks(shape, [...marks(), ...texts], fields);
    refuse({ severity: "note", message: t("already-marked") });
    return true;
  }

  /** A tool lists the mark that each subject, or each pair of subjects, makes. */
  function pick(shape, tool, subject) {
    const mark = tool.marks[first() ? `${first()} ${subject}` : subject];
    picked = mark || first() === subject ? null : { card: draft.card, subject };
    refused = null;
    const { outer } = lettersOf(draft, shape);
    if (mark && tool.id === "measure") type(outer(mark));
    else if (mark) addMarks(shape, [outer(mark)], [shape.facts[mark]]);
    redraw();
  }

  function type(text) {
    typed = text;
    redraw();
    document.querySelector(".typing input")?.focus();
  }

  async function addTyped(shape) {
    const [text, { key, fields: card }] = [typed.trim(), draft.card];
    if (!text) return;
    refused = null;
    type("");
    // With the server away the mark is taken as typed, and judged when it is back.
    const { facts = [], marks: texts = [text], fields, error } = await draft
      .ask("searches/mark", { question: { text, fields: card } })
      .catch((error) => (error.status === 0 ? {} : { error }));
    const stillHere = draft.card?.key === key;
    if (stillHere && error) refuse(error);
    if (!stillHere || error || !(await addMarks(shape, texts, facts, fields))) typed ||= text.replace(/=$/, "= ");
    redraw();
  }

  function chooseTool(id) {
    [toolId, picked] = [id, null];
    redraw();
  }

  function sketch({ sketch: source, size, targets }, shape, tool, usable) {
    const target = ([subject, ends]) => {
      const props = {
        class: subject === first() && "picked",
        onclick: () => pick(shape, tool, subject),
        "data-subject": lettersOf(draft, shape).outer(subject),
      };
      return h(ends.length > 1 ? "path.segment" : "path.vertex", { ...props, d: `M${ends.join("L")}Z` });
    };
    const shown = Object.entries(targets).filter(([subject]) => usable.includes(subject));
    return h(
      "div.sketch",
      {},
      picture(source, t("figure")),
      h("svg", { viewBox: `0 0 ${size.join(" ")}`, "aria-hidden": true }, shown.map(target)),
    );
  }

  return function view() {
    const verdict = draft.verdict(draft.card);
    const { nature = "" } = draft.card.fields;
    // A nature chosen here shows at once. Any other spelling waits for the server's reading of it.
    const shape =
      shapes.find((each) => each.natures.includes(nature)) ??
      shapes.find((each) => each.sides === verdict.sides) ??
      shapes.at(-1);
    const tool = shape.tools.find((each) => each.id === toolId) ?? shape.tools[0];
    const { outer, known, vertices } = lettersOf(draft, shape);
    const usable = tool.subjects.filter(
      (subject) => known && (!first() || subject === first() || `${first()} ${subject}` in tool.marks),
    );
    const tools = shape.tools.map(({ id }) => ({
      value: id,
      label: t(`tool-${id}`),
      picture: h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: SYMBOLS[id] })),
    }));
    const subject = (name) =>
      h(
        "button",
        {
          "aria-pressed": name === first(),
          "aria-disabled": !usable.includes(name),
          onclick: () => usable.includes(name) && pick(shape, tool, name),
        },
        outer(name),
      );
    const chip = (text, index) =>
      h(
        "li",
        {},
        text,
        iconButton("close", t("remove-mark", { mark: text }), () => setMarks(shape, marks().toSpliced(index, 1))),
      );
    return [
      naming(shapes, shape),
      switcher(t("add-mark"), tools, tool.id, chooseTool, { bare: true }),
      h(
        "div.marking",
        {},
        verdict.sketch ? sketch(verdict, shape, tool, usable) : h("p.sketch.empty", {}, t("no-figure")),
        h(
          "div.stack",
          {},
          h(
            "p",
            { id: "next-pick", "aria-live": "polite" },
            h("strong", {}, t(`tool-${tool.id}`)),
            h("span.hint", {}, first() ? t("pick-second", { first: outer(first()) }) : t(`pick-${tool.id}`)),
          ),
          h("div.subjects", { role: "group", "aria-labelledby": "next-pick" }, tool.subjects.map(subject)),
        ),
      ),
      h(
        "form.typing",
        { onsubmit: (event) => (event.preventDefault(), addTyped(shape)) },
        field(
          t("type-mark"),
          h("input", {
            type: "text",
            value: typed,
            placeholder: t(`example-${shape.sides}`, { side: outer("AB"), figure: vertices, apex: vertices[0] }),
            oninput: (event) => (typed = event.target.value),
          }),
        ),
        h("button", { "aria-label": t("add-typed"), title: t("add-typed") }, icon("add")),
      ),
      refused?.card === draft.card && failure(refused.error),
      h("ul.marks", { "aria-label": t("marks") }, marks().map(chip)),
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
    cardProblems(draft, (fields) => restate(draft, fields)),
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
