"""How segments lie on one another, to within what a printer can show. Lengths are millimetres."""

import cmath
from collections.abc import Iterable, Sequence
from itertools import pairwise

from cardgen.paper.obstacles import Segment
from cardgen.paper.pen import Box

TOUCH = 0.01


def way(start: complex, end: complex) -> complex:
    return (end - start) / abs(end - start) if end != start else 1


def sweep_of(corner: Sequence[complex]) -> float:
    """In radians, from the first arm to the second, of a vertex and a point on each."""
    return cmath.phase((corner[2] - corner[0]) * (corner[1] - corner[0]).conjugate())


def along(segment: Segment, share: float) -> complex:
    return segment[0] + share * (segment[1] - segment[0])


def seen_from(segment: Segment, point: complex) -> complex:
    """How far the point is along the segment from its start, and how far to its left."""
    return (point - segment[0]) / way(*segment)


def is_same(one: Segment, other: Segment) -> bool:
    (a, b), (c, d) = one, other
    return (abs(a - c) < TOUCH and abs(b - d) < TOUCH) or (abs(a - d) < TOUCH and abs(b - c) < TOUCH)


def is_inside(point: complex, segment: Segment) -> bool:
    """On the segment, and not at an end."""
    seen = seen_from(segment, point)
    return abs(seen.imag) < TOUCH < seen.real < abs(segment[1] - segment[0]) - TOUCH


def crosses(one: Segment, other: Segment) -> bool:
    return _straddles(one, other) and _straddles(other, one)


def uncovered(segment: Segment, lines: Iterable[Segment]) -> list[Segment]:
    """The parts of the segment that none of the lines runs along."""
    start, heading, length = segment[0], way(*segment), abs(segment[1] - segment[0])
    covered = [(length, length)]
    for one, other in lines:
        first, second = (one - start) / heading, (other - start) / heading
        if abs(first.imag) < TOUCH and abs(second.imag) < TOUCH:
            covered.append((min(first.real, second.real, length), max(first.real, second.real)))
    parts, reached = [], 0.0
    for low, high in sorted(covered):
        if low > reached + TOUCH:
            parts.append((start + reached * heading, start + low * heading))
        reached = max(reached, high)
    return parts


def is_bare(segment: Segment, lines: Iterable[Segment]) -> bool:
    """Whether none of the lines runs along any of it."""
    return any(is_same(part, segment) for part in uncovered(segment, lines))


def encloses(corners: Sequence[complex], point: complex) -> bool:
    x, y, is_in = point.real, point.imag, False
    for a, b in pairwise([*corners, corners[0]]):
        if (a.imag > y) != (b.imag > y):
            is_in ^= a.real + (y - a.imag) * (b.real - a.real) / (b.imag - a.imag) > x
    return is_in


def area_within(corners: Sequence[complex]) -> float:
    """Positive if they go round anticlockwise."""
    return sum((a.conjugate() * b).imag for a, b in pairwise([*corners, corners[0]])) / 2


def bounds_of(points: Sequence[complex]) -> Box:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    left, bottom = min(xs), min(ys)
    return Box(left, bottom, max(xs) - left, max(ys) - bottom)


def _straddles(line: Segment, ends: Segment) -> bool:
    start, heading = line[0], way(*line)
    first, second = ((ends[0] - start) / heading).imag, ((ends[1] - start) / heading).imag
    return (first < -TOUCH and second > TOUCH) or (second < -TOUCH and first > TOUCH)


def convex_hull(points: Iterable[complex]) -> list[complex]:
    """Anticlockwise, by Andrew's monotone chain."""
    ordered, hull = sorted(set(points), key=lambda point: (point.real, point.imag)), list[complex]()
    for run in (ordered, ordered[::-1]):
        half: list[complex] = []
        for point in run:
            while half[1:] and ((point - half[-2]) / (half[-1] - half[-2])).imag <= 1e-9:
                half.pop()
            half.append(point)
        hull += half[:-1]
    return hull
