// Choosing how a card gives its figure: on the grid, as a shape with measures, or by its outline.

import { h, redraw } from "../../dom.js";
import { t } from "../../server.js";
import { switcher } from "../../widgets.js";
import { NO_FIGURE } from "./figure.js";

export const GRID = "grid";
export const OUTLINE = "outline";

const PICTURES = {
  [GRID]: "M3 3h6v6h12v12H3zM3 9h6v12M3 15h18M15 9v12",
  square: "M4 4h16v16H4z",
  rectangle: "M2 7h20v11H2z",
  "right-triangle": "M4 4v16h18zM4 16h4v4",
  triangle: "M2 20h20L9 4z",
  parallelogram: "M1 18h15l7-11H8z",
  rhombus: "M12 1l7 11-7 11-7-11z",
  trapezoid: "M1 18h22L16 7H5z",
  disc: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0",
  "half-disc": "M2 17a10 10 0 0 1 20 0z",
  "quarter-disc": "M4 20V4a16 16 0 0 1 16 16z",
  sector: "M3 19h18A18 18 0 0 0 12 3.4z",
  ring: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 12a4 4 0 1 1 8 0 4 4 0 1 1-8 0",
  "regular-pentagon": "M12 3l9.5 7-3.6 11H6.1L2.5 10z",
  "regular-hexagon": "M7 3.5h10l5 8.5-5 8.5H7L2 12z",
  "regular-heptagon": "M12 2.5l7.8 3.8 1.9 8.4-5.4 6.8H7.7l-5.4-6.8 1.9-8.4z",
  "regular-octagon": "M8 2.5h8L21.5 8v8L16 21.5H8L2.5 16V8z",
  [OUTLINE]: "M2 4h7v6h8a5 5 0 0 1 0 10H2z",
};
const USUAL_UNIT = "cm";

export function shapePicker(draft, { shapes }) {
  // By card, what was picked where the fields cannot say: they are empty, or an outline would suit the grid too.
  const picked = new Map();
  // By card and shape, what it held when that shape was left, for when it is chosen again.
  const left = new Map();
  const carried = new Set();
  const hold = (shape) => picked.set(draft.card.key, shape);

  function current() {
    const { fields, key } = draft.card;
    const verdict = draft.verdict(draft.card);
    const named = shapes.find(({ word }) => word === fields.shape)?.value;
    if (fields.shape || fields.measures) return named ?? verdict.shape;
    if (fields.figure) return GRID;
    if (fields.outline) return verdict.rings && picked.get(key) !== OUTLINE ? GRID : OUTLINE;
    return picked.get(key) ?? (draft.review.overview.gridless ? null : GRID);
  }

  /** What the card had under this shape. A named one that is new to it takes the measures of the last. */
  function figureFor(shape) {
    const { key, fields } = draft.card;
    const held = Object.fromEntries(Object.keys(NO_FIGURE).map((name) => [name, fields[name]]));
    const had = left.set(key, { ...left.get(key), [current()]: held, ...(fields.measures && { named: held }) }).get(key);
    const isCarried = shape !== GRID && shape !== OUTLINE && !had[shape]?.measures;
    if (isCarried) carried.add(key);
    return { ...NO_FIGURE, ...(isCarried ? had.named : had[shape]) };
  }

  function choose(shape) {
    const figure = figureFor(shape);
    const { rings } = draft.verdict(draft.card);
    const { unit, dimensions } = draft.review.overview;
    const others = draft.deck.cards.filter((card) => card !== draft.card);
    // The deck's drawing changes no other card unless one has rows or an outline.
    const isFree = !others.some(({ fields }) => fields.figure || fields.outline);
    const gesture = {};
    if (shape === GRID || shape === OUTLINE) hold(shape);
    if (shape === GRID && rings) return redraw();
    if (shape === GRID) {
      if (isFree && dimensions) draft.setSettings({ drawing: null }, gesture);
      return draft.setFields(figure, gesture);
    }
    if (!unit) draft.setSettings({ unit: USUAL_UNIT }, gesture);
    if (shape !== OUTLINE) {
      const { word } = shapes.find(({ value }) => value === shape);
      return draft.setFields({ ...figure, figure: null, outline: null, holes: null, shape: word }, gesture);
    }
    if (isFree && !dimensions) draft.setSettings({ drawing: "dimensions" }, gesture);
    if (figure.outline && !rings) return draft.setFields(figure, gesture);
    const [outline = t("outline-example"), ...holes] = rings?.map((ring) => ring.map((at) => at.map(String))) ?? [];
    draft.setFields({ ...NO_FIGURE, outline, holes }, gesture);
  }

  function view() {
    const choices = [{ value: GRID, word: t("on-grid") }, ...shapes, { value: OUTLINE, word: t("by-outline") }].map(
      ({ value, word }) => ({
        value,
        label: word,
        picture: h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PICTURES[value] })),
      }),
    );
    const chosen = choices.find(({ value }) => value === current());
    const legend = chosen ? t("shape-chosen", { shape: chosen.label }) : t("shape");
    // A checked radio button that is renamed unchecks those of the group that it joins, so the name stays put.
    return h("div.shapes", {}, switcher(legend, choices, chosen?.value, choose, { bare: true, name: "shape" }));
  }

  return { current, hold, view, isCarried: () => carried.has(draft.card.key) };
}
