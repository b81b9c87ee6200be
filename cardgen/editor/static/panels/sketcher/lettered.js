// Tools for a figure of any points. Each click adds a sentence to the card, which the server then reads like any other.

import { t } from "../../server.js";
import { startTyping } from "../sketcher.js";
import { drawing } from "./drawing.js";
import { along, arc, cross, distance, heading, minus, shareOf, sweep } from "./vectors.js";

// O is left out, since it is taken for a nought.
const LETTERS = "ABCDEFGHIJKLMNPQRSTUVW";
const SNAP = 0.55;

const pairsOf = (items) => items.flatMap((one, at) => items.slice(at + 1).map((other) => [one, other]));
const stepsOf = (items) => items.slice(1).map((item, at) => [items[at], item]);

export function lettered(draft, pad, typed, { size: [width, height], most_points: mostPoints }) {
  // The points that the pen has gone through since it was put down. Once it is back, they are a polygon.
  let trail = [];

  const board = () => draft.verdict(draft.card).board ?? draft.review.blank.board;
  const marks = () => draft.card.fields.marks ?? [];
  const clamped = ([x, y]) => [Math.min(width - 1, Math.max(1, x)), Math.min(height - 1, Math.max(1, y))];
  const flipped = ([x, y]) => [Number(x), height - Number(y)];

  /** What was just placed shows at once. A sketch that does not fit the board is shown as the server scales it. */
  function places() {
    const read = (given) => Object.entries(given).map(([name, place]) => [name, flipped(place)]);
    const { sketch } = draft.card.fields;
    const own = typeof sketch === "object" ? read(sketch) : [];
    const fits = own.every(([, place]) => distance(place, clamped(place)) < 0.01);
    return Object.fromEntries([...read(board().places), ...(fits ? own : [])]);
  }

  function change({ at, add = [], drop = [], gesture }) {
    const spelt = ([name, place]) => [name, flipped(place).map((each) => String(Math.round(10 * each) / 10))];
    const sketch = at && { sketch: Object.fromEntries(Object.entries({ ...places(), ...at }).map(spelt)) };
    const kept = marks().filter((mark) => !drop.includes(mark));
    draft.setFields({ ...sketch, marks: [...new Set([...kept, ...add])] }, gesture);
  }

  function spareLetter() {
    const taken = Object.keys(places());
    if (taken.length < mostPoints) return [...LETTERS].find((letter) => !taken.includes(letter));
    typed.refuse({ severity: "note", message: t("most-points", { most: mostPoints }) });
    return null;
  }

  /** A new point, on the line or at the crossing that is under the pointer: its name, its place and its sentences. */
  function newPoint(place) {
    const [name, at] = [spareLetter(), places()];
    const near = board()
      .lines.flatMap((line) => stepsOf(line))
      .filter(([a, b]) => at[a] && at[b] && Math.abs(shareOf(place, at[a], at[b]) - 0.5) < 0.5)
      .filter(([a, b]) => distance(place, along(at[a], at[b], shareOf(place, at[a], at[b]))) < SNAP);
    const [a, b, c, d] = near.flat().map((point) => at[point]);
    const isCrossing = near.length > 1 && new Set(near.slice(0, 2).flat()).size === 4;
    const share = isCrossing ? cross(minus(c, a), minus(d, c)) / cross(minus(b, a), minus(d, c)) : a && shareOf(place, a, b);
    const add = near.slice(0, isCrossing ? 2 : 1).map((ends) => `${name} ∈ [${ends.join("")}]`);
    return name && { name, at: { [name]: a ? along(a, b, share) : clamped(place) }, add };
  }

  function join(from, to, { at = {}, add = [] } = {}) {
    const said = (ends) => t("say-join", { ends: ends.join("") });
    trail = trail.at(-1) === from ? trail : [from];
    const isDrawn = board().lines.some((line) => line.includes(from) && line.includes(to));
    const isPolygon = to === trail[0] && trail.length > 2 && trail.length <= 8 && !isDrawn;
    if (isPolygon && stepsOf(trail).every((ends) => marks().includes(said(ends)))) {
      const polygon = t(`say-polygon-${Math.min(trail.length, 5)}`, { name: trail.join("") });
      change({ at, add: [polygon], drop: stepsOf(trail).map(said) });
    } else change({ at, add: isDrawn ? add : [...add, said([from, to])] });
    trail = trail.includes(to) ? [] : [...trail, to];
    pad.hold(trail.length ? to : null);
  }

  /** Points keep their share of the line that they are on. */
  function drag(name, place, gesture) {
    const before = places();
    const after = { ...before, [name]: clamped(place) };
    for (const line of board().lines.filter((each) => each.every((point) => before[point]))) {
      const [start, end] = [line[0], line.at(-1)];
      for (const point of line.slice(1, -1)) {
        const from = point === name ? after : before;
        const share = Math.min(0.95, Math.max(0.05, shareOf(from[point], from[start], from[end])));
        if ([point, start, end].includes(name)) after[point] = along(after[start], after[end], share);
      }
    }
    change({ at: after, gesture });
  }

  function halve([a, b]) {
    const [line, at] = [board().lines.find((each) => each.includes(a) && each.includes(b)), places()];
    const between = line.slice(line.indexOf(a) + 1, line.indexOf(b));
    const point = between.length === 1 ? between[0] : spareLetter();
    const add = [t("say-midpoint", { point, ends: a + b })];
    if (point) change({ at: { [point]: along(at[a], at[b], 0.5) }, add, drop: [`${point} ∈ [${a}${b}]`] });
  }

  /** Each with its points, and its target unless others cover it. */
  function subjects(at) {
    const lines = board().lines.filter((line) => line.every((point) => at[point]));
    const segments = lines.flatMap((line) =>
      pairsOf(line).map((ends) => ({
        ends,
        line,
        target: line.indexOf(ends[1]) - line.indexOf(ends[0]) === 1 && ends.map((end) => at[end]),
      })),
    );
    const angles = Object.keys(at).flatMap((vertex) => {
      const arms = lines
        .filter((line) => line.includes(vertex))
        .flatMap((line) => [line[0], line.at(-1)].filter((end) => end !== vertex).map((end) => ({ end, line })))
        .sort((one, other) => heading(at[vertex], at[one.end]) - heading(at[vertex], at[other.end]));
      const corner = (one, other) => [at[vertex], at[one.end], at[other.end]];
      const isLeast = (one, other) =>
        arms.every((arm) => {
          const part = sweep(...corner(one, arm)) / sweep(...corner(one, other));
          return !(part > 1e-6 && part < 1 - 1e-6);
        });
      return pairsOf(arms)
        .filter(([one, other]) => one.line !== other.line)
        .map((pair) => ({
          ends: [pair[0].end, pair[1].end].sort().toSpliced(1, 0, vertex),
          target: isLeast(...pair) && [at[vertex], ...arc(...corner(...pair), 1.7)],
        }));
    });
    const named = (each) => Object.fromEntries(each.map((subject) => [subject.ends.join(""), subject]));
    return [named(segments), named(angles)];
  }

  return function view() {
    const at = places();
    const [segments, angles] = subjects(at);
    const [points, sides, corners] = [at, segments, angles].map((each) => Object.keys(each).sort());
    const word = (name) => (name in angles ? `angle ${name}` : name);
    const say = (words) => (names) => change({ add: [words(...names)] });
    const one = (names) => names.length === 1;
    const two = (names) => names.length === 2;
    const twoLines = (names) => two(names) && segments[names[0]]?.line !== segments[names[1]].line;
    const tool = (id, own, accepts, use, more = {}) => ({ id, hint: t(`click-${id}`), subjects: own, accepts, use, ...more });
    const tools = [
      tool("join", points, two, (names) => join(...names), {
        chains: true,
        unlisted: !points.length,
        drag,
        press(place) {
          const point = newPoint(place);
          if (point && pad.first()) join(pad.first(), point.name, point);
          else if (point) change(point);
          if (point) pad.hold(point.name);
        },
      }),
      tool("point", points, null, null, { unlisted: true, drag, press: (place) => change(newPoint(place) || {}) }),
      tool("bisected", sides, one, ([name]) => halve(segments[name].ends), { label: t("tool-midpoint") }),
      tool("equal-lengths", sides, two, say((a, b) => `${a} = ${b}`)),
      tool("parallel", sides, twoLines, say((a, b) => `(${a}) // (${b})`), { label: t("tool-parallel-lines") }),
      tool("right-angle", corners, one, say((name) => `${word(name)} = 90°`)),
      tool("equal-angles", corners, two, say((a, b) => `${word(a)} = ${word(b)}`)),
      tool("measure", [...sides, ...corners], one, ([name]) => startTyping(typed, `${word(name)} = `)),
      tool("ask", [...sides, ...corners], one, ([name]) => draft.setFields({ ask: word(name), answer: null })),
    ];
    const aimed = Object.entries({ ...segments, ...angles }).filter(([, { target }]) => target);
    const targets = Object.fromEntries([
      ...aimed.map(([name, { target }]) => [name, target]),
      ...points.map((name) => [name, [at[name]]]),
    ]);
    return pad.view(tools, { size: [width, height], drawing: drawing(at, board()), targets });
  };
}
