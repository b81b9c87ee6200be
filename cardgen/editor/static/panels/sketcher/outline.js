// Tools for a compound figure, such as an L or a house: its corners are clicked on squared paper.

import { h } from "../../dom.js";
import { setup, t } from "../../server.js";
import { along, cross, distance, heading, moved } from "./vectors.js";

// In squares. The paper grows with a larger figure.
const [COLUMNS, ROWS] = [16, 12];
const BENDS = ["", "half-circle", "half-circle in", "quarter-circle", "quarter-circle in"];

const numberIn = (text) => Number(String(text).replace(",", "."));
const isCorner = (item) => typeof item !== "string" && item.length === 2;

/** A ring's sides: where each starts, and how it bends. Null if a corner is no plain number, such as 2√3. */
function sidesOf(ring) {
  if (!Array.isArray(ring)) return null;
  const bendAfter = (at) => (ring[at + 1] && !isCorner(ring[at + 1]) ? String(ring[at + 1]) : "");
  const sides = ring.flatMap((item, at) => (isCorner(item) ? [{ start: item.map(numberIn), bend: bendAfter(at) }] : []));
  const isPlain = ({ start, bend }) => start.every(Number.isFinite) && BENDS.includes(bend);
  return sides.every(isPlain) ? sides : null;
}

const ringOf = (sides) => sides.flatMap(({ start, bend }) => (bend ? [start.map(String), bend] : [start.map(String)]));
const endOf = (sides, at) => sides[(at + 1) % sides.length].start;

/** `change(fields, gesture)` sets the card's `outline` and `holes`. */
export function outlined(draft, pad, change) {
  // The corners that have been clicked, until the first is clicked again.
  let open = { key: null, corners: [] };
  const corners = () => (open.key === draft.card.key ? open.corners : []);

  return function view() {
    const { outline, holes } = draft.card.fields;
    const given = [outline, ...(Array.isArray(holes) ? holes : [holes])].filter(Boolean).map(sidesOf);
    const rings = given.every(Boolean) ? given : [];
    const all = rings.flat().map(({ start }) => start);
    const [left, bottom] = [0, 1].map((axis) => Math.min(0, ...all.map((place) => place[axis])));
    const [right, top] = [0, 1].map((axis) => Math.max(0, ...all.map((place) => place[axis])));
    const step = 10 ** Math.max(0, Math.ceil(Math.log10(Math.max(right - left, top - bottom, 1) / 40)));
    const zoom = Math.max(step, (right - left) / (COLUMNS - 4), (top - bottom) / (ROWS - 4));
    const size = [COLUMNS * zoom, ROWS * zoom];
    const corner = [left - 2 * zoom, -bottom + 2 * zoom - size[1]];
    const shown = ([x, y]) => [x, -y];
    const snapped = ([x, y]) => [x, -y].map((each) => Math.round(each / step) * step + 0);
    const save = (changed, gesture) => change({ outline: ringOf(changed[0]), holes: changed.slice(1).map(ringOf) }, gesture);
    const altered = (name, alter) => {
      const [ring, at] = name.split(" ").slice(1).map(Number);
      return rings.with(ring, rings[ring].with(at, alter(rings[ring][at])));
    };

    const press = (isHole) => (place) => {
      const [spot, sofar] = [snapped(place), corners()];
      const again = sofar.findIndex((each) => !distance(each, spot));
      const sides = sofar.map((start) => ({ start, bend: "" }));
      const isClosed = again === 0 && sofar.length > 2;
      open = { key: draft.card.key, corners: again < 0 ? [...sofar, spot] : isClosed ? [] : sofar.slice(0, again) };
      if (isClosed) save(isHole && rings.length ? [...rings, sides] : [sides]);
    };

    const named = (kind, aim) =>
      rings.flatMap((sides, ring) => sides.map((_, at) => [`${kind} ${ring} ${at}`, aim(sides, at).map(shown)]));
    const starts = corners().length ? [] : named("corner", (sides, at) => [sides[at].start]);
    const edges = named("side", (sides, at) => [sides[at].start, endOf(sides, at)]);
    const tool = (id, own, more) => ({ id, hint: t(`click-${id}`), subjects: own.map(([name]) => name), unlisted: true, ...more });
    const nextBend = (side) => ({ ...side, bend: BENDS[(BENDS.indexOf(side.bend) + 1) % BENDS.length] });
    const tools = [
      tool("corners", [], { press: press(false) }),
      tool("point", starts, {
        label: t("tool-move"),
        hint: t("click-move"),
        drag: (name, place, gesture) => save(altered(name, (side) => ({ ...side, start: snapped(place) })), gesture),
      }),
      tool("arc", edges, { accepts: () => true, use: ([name]) => save(altered(name, nextBend)) }),
      tool("hole", [], { press: press(true) }),
    ];
    const drawing = h(
      "g.figure",
      { style: `--zoom: ${zoom * 0.8}` },
      paper(corner, size, step),
      h("path.region", { class: corners().length > 0 && "faint", d: rings.map((sides) => border(sides, shown)).join("") }),
      corners().length > 0 ? null : rings.map((sides) => lengths(sides, shown, zoom, true)),
      corners().length > 0 && h("path.line", { d: `M${corners().map(shown).join("L")}` }),
      lengths(corners().map((start) => ({ start })), shown, zoom, false),
      corners().map(shown).map(([cx, cy]) => h("circle.dot", { cx, cy, r: 0.16 * zoom })),
    );
    return pad.view(tools, { size, corner, drawing, targets: Object.fromEntries([...edges, ...starts]) });
  };
}

function paper([x, y], [width, height], step) {
  const steps = (from, length) =>
    Array.from({ length: Math.ceil(length / step) }, (_, rank) => (Math.ceil(from / step) + rank) * step);
  const lines = [...steps(x, width).map((at) => `M${at} ${y}v${height}`), ...steps(y, height).map((at) => `M${x} ${at}h${width}`)];
  return h("path.paper", { d: lines.join("") });
}

const turnOf = (sides) => Math.sign(sides.reduce((sum, { start }, at) => sum + cross(start, endOf(sides, at)), 0)) || 1;

function border(sides, shown) {
  const piece = ({ start, bend }, at) => {
    const radius = distance(start, endOf(sides, at)) / (bend.startsWith("half") ? 2 : Math.SQRT2);
    const way = Number(turnOf(sides) > 0 === bend.endsWith(" in"));
    return `${bend ? `A${radius} ${radius} 0 0 ${way} ` : "L"}${shown(endOf(sides, at))}`;
  };
  return sides.length ? `M${shown(sides[0].start)}${sides.map(piece).join("")}Z` : "";
}

/** Those of the sides that follow the paper's lines. */
function lengths(sides, shown, zoom, isClosed) {
  return sides.slice(0, isClosed ? undefined : -1).map(({ start, bend }, at) => {
    const end = endOf(sides, at);
    if (bend || (start[0] !== end[0] && start[1] !== end[1])) return null;
    const [x, y] = shown(moved(along(start, end, 0.5), heading(start, end) - (turnOf(sides) * Math.PI) / 2, 0.55 * zoom));
    return h("text.value", { x, y }, distance(start, end).toLocaleString(setup.lang));
  });
}
