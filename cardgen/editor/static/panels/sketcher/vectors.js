// Points on a board, as [x, y].

export const minus = ([a, b], [c, d]) => [a - c, b - d];
export const along = ([a, b], [c, d], share) => [a + share * (c - a), b + share * (d - b)];
export const distance = (one, other) => Math.hypot(...minus(one, other));
export const cross = ([a, b], [c, d]) => a * d - b * c;
export const heading = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);
export const moved = ([x, y], angle, length) => [x + length * Math.cos(angle), y + length * Math.sin(angle)];

/** How far along the line its nearest point to `place` is: 0 at the start, and 1 at the end. */
export function shareOf(place, start, end) {
  const [[a, b], [c, d]] = [minus(place, start), minus(end, start)];
  return (a * c + b * d) / (c * c + d * d || 1);
}

/** The turn from one arm of a corner to the other, the short way round. */
export function sweep(vertex, first, last) {
  const turn = heading(vertex, last) - heading(vertex, first);
  return Math.atan2(Math.sin(turn), Math.cos(turn));
}

/** Points on the arc of a corner. */
export function arc(vertex, first, last, radius) {
  const [start, turn] = [heading(vertex, first), sweep(vertex, first, last)];
  return Array.from({ length: 9 }, (_, step) => moved(vertex, start + (turn * step) / 8, radius));
}
