// Pik-poly: what a card is besides its marks (shape, letters, nature), and the deck's own settings.

import { choose } from "../dialog.js";
import { h, redraw } from "../dom.js";
import { t } from "../server.js";
import { failure, field, select, switcher } from "../widgets.js";

/** Sets a card's fields. Nothing can check a teacher's own `property`, so a change of marks or nature asks about it. */
export async function restate(draft, fields) {
  const text = draft.card.fields.property;
  if (text && ("marks" in fields || "nature" in fields)) {
    const choice = await choose(t("property-title"), t("property-question", { text }), [
      { value: "keep", label: t("property-keep") },
      { value: "drop", label: t("property-drop"), style: "primary" },
    ]);
    redraw();
    if (!choice) return false;
    if (choice === "drop") fields = { ...fields, property: null };
  }
  draft.setFields(fields);
  return true;
}

/** The server's tools and facts are in ABCD and O: `outer` puts a text in the card's letters, and `inner` back. */
export function lettersOf(draft, { sides }) {
  const verdict = draft.verdict(draft.card);
  const { points } = draft.card.fields;
  const usual = `${"ABCD".slice(0, sides)}O`;
  // The last review may be of the other shape.
  const { letters, unpinned } = verdict.sides === sides ? verdict : { letters: usual };
  const own = letters ?? usual;
  const swap = (from, to) => (text) => text.replace(/[A-Z]/g, (letter) => to[from.indexOf(letter)] ?? letter);
  return {
    known: Boolean(letters),
    vertices: own.slice(0, sides),
    outer: swap(usual, own),
    inner: swap(own, usual),
    unpinned: typeof points === "string" ? points : unpinned,
  };
}

export function identity(draft) {
  let typed = null;
  let refused = null;

  async function setPoints() {
    const { text, card } = typed ?? {};
    if (card !== draft.card) return;
    // With the server away they are taken as typed, and judged when it is back.
    const { fields = { points: text.trim() }, error } = await draft
      .ask("searches/points", { question: { text, fields: card.fields } })
      .catch((error) => (error.status === 0 ? {} : { error }));
    refused = error && { card, error };
    if (!error && card === draft.card) await restate(draft, fields);
    if (!error && typed?.text === text) typed = null;
    redraw();
  }

  function points(vertices, known) {
    const given = draft.card.fields.points ?? "";
    const placed = ([name, [x, y]]) => `${name}(${x} ; ${y})`;
    const shown = typeof given === "string" ? given : Object.entries(given).map(placed).join(" ");
    return h("input.points", {
      type: "text",
      value: typed?.card === draft.card ? typed.text : shown,
      placeholder: known && vertices,
      title: t("points-help"),
      spellcheck: "false",
      oninput: (event) => (typed = { card: draft.card, text: event.target.value }),
      onchange: setPoints,
    });
  }

  return function view(shapes, shape) {
    const { declared: read, at = "" } = draft.verdict(draft.card);
    const { nature = "" } = draft.card.fields;
    const { vertices, known } = lettersOf(draft, shape);
    const declared = !nature || shape.natures.includes(nature) ? nature : (read ?? nature);
    const natures = [...new Set(["", ...shape.natures, declared])];
    // With no nature, only its letters tell that a card is a triangle.
    const chooseShape = (sides) => {
      const plain = shapes.find((each) => each.sides === sides).natures[0];
      restate(draft, { marks: null, nature: nature && plain, points: nature ? null : "ABCD".slice(0, sides) });
    };
    const chooseNature = (name) => {
      const needsLetters = !name && known && !draft.card.fields.points;
      restate(draft, { nature: name, ...(needsLetters && { points: vertices }) });
    };
    const chooseVertex = (vertex) => restate(draft, { nature: vertex ? `${declared} ${t("at-vertex", { vertex })}` : declared });
    const corners = [...new Set(["", ...vertices, at])].map((vertex) => ({
      value: vertex,
      label: vertex ? t("at-vertex", { vertex }) : t("any-vertex"),
    }));
    return [
      h(
        "div.identity",
        {},
        switcher(
          t("shape"),
          shapes.map(({ sides, label }) => ({ value: sides, label })),
          shape.sides,
          chooseShape,
        ),
        field(t("points"), points(vertices, known)),
        h(
          "div.answer",
          {},
          field(
            t("nature"),
            select(
              natures.map((name) => ({ value: name, label: name || t("nature-computed") })),
              declared,
              chooseNature,
            ),
          ),
          known &&
            shape.with_vertex.includes(declared) &&
            h("label", {}, h("span.unseen", {}, t("vertex")), select(corners, nature === declared ? "" : at, chooseVertex)),
        ),
      ),
      refused?.card === draft.card && failure(refused.error),
    ];
  };
}

export function deckSettings(draft, units) {
  const { freehand, unit } = draft.review.overview;
  const { settings } = draft.deck;
  // What was just chosen shows at once. Any other spelling waits for the server's reading of it.
  const drawing = settings.drawing === "freehand" || (settings.drawing && freehand) ? "freehand" : "";
  const drawings = ["", "freehand"].map((value) => ({ value, label: t(`drawing-${value || "exact"}`) }));
  const choices = ["", ...units].map((value) => ({ value, label: value || t("first-unit") }));
  const chosen = !settings.unit || units.includes(settings.unit) ? settings.unit : unit;
  return h(
    "div.options",
    {},
    field(
      t("deck-drawing"),
      select(drawings, drawing, (value) => draft.setSettings({ drawing: value })),
    ),
    field(
      t("deck-unit"),
      select(choices, chosen ?? "", (value) => draft.setSettings({ unit: value })),
    ),
  );
}
