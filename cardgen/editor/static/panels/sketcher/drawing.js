// What the board shows of a lettered figure: the teacher's own points, with the lines and signs that the server read.

import { h } from "../../dom.js";
import { along, arc, distance, heading, moved, sweep } from "./vectors.js";

const SIGN = 0.75;

const path = (kind, points) => h(`path.${kind}`, { d: `M${points.join("L")}` });
const text = (kind, [x, y], content) => h(`text.${kind}`, { x, y }, content);

export function drawing(places, { lines, circles, signs, lengths }) {
  const at = (names) => names.map((name) => places[name]);
  const isPlaced = (names) => at(names).every(Boolean);
  const all = Object.values(places);
  const middle = [0, 1].map((axis) => all.reduce((sum, place) => sum + place[axis], 0) / all.length);

  function circle({ centre, points }) {
    const [first, second] = at(points);
    const [cx, cy] = places[centre] ?? along(first, second, 0.5);
    return h("circle.round", { cx, cy, r: distance([cx, cy], first) });
  }

  function length({ ends, text: value }) {
    const [start, end] = at(ends);
    const sides = [1, -1].map((side) => moved(along(start, end, 0.5), heading(start, end) + (side * Math.PI) / 2, 1));
    return text("value", sides[Number(distance(sides[1], middle) > distance(sides[0], middle))], value);
  }

  const letter = ([name, place]) => [
    h("circle.dot", { cx: place[0], cy: place[1], r: 0.14 }),
    text("letter", moved(place, all.length > 1 ? heading(middle, place) - 0.5 : -1, 0.8), name),
  ];
  return h(
    "g.figure",
    {},
    circles.filter(({ points }) => isPlaced(points)).map(circle),
    lines.filter(isPlaced).map((line) => path("line", at(line))),
    signs.filter(({ on }) => isPlaced(on)).map((each) => sign(each, at(each.on))),
    lengths.filter(({ ends }) => isPlaced(ends)).map(length),
    Object.entries(places).map(letter),
  );
}

/** A corner's vertex comes first. */
function sign({ form, strokes, text: value }, [start, end, last]) {
  const times = (draw) => Array.from({ length: strokes }, (_, rank) => path("sign", draw(rank)));
  if (form === "square") {
    const [one, other] = [end, last].map((arm) => moved(start, heading(start, arm), SIGN));
    return path("sign", [one, moved(one, heading(start, last), SIGN), other]);
  }
  if (last) {
    const inwards = heading(start, end) + sweep(start, end, last) / 2;
    const arcs = times((rank) => arc(start, end, last, 1 + 0.22 * rank));
    return [arcs, value && text("value", moved(start, inwards, 2), value)];
  }
  const way = heading(start, end);
  return times((rank) => {
    const spot = moved(along(start, end, form === "ticks" ? 0.5 : 0.33), way, 0.28 * (rank - (strokes - 1) / 2));
    if (form === "ticks") return [moved(spot, way + 1.2, 0.35), moved(spot, way + 1.2, -0.35)];
    return [moved(spot, way + 2.5, 0.45), spot, moved(spot, way - 2.5, 0.45)];
  });
}
