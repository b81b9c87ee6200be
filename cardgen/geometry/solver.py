"""Figures that obey marks, found in floating point: they serve as examples and counter-examples, never as proofs.

The vertices slide along two axes: the diagonals of a quadrilateral, or the sides at A of a triangle. The unknowns are
the logarithms of their distances to the origin, and of the tangent of half the angle between the axes, so that any
values make a strictly convex figure. Points are complex numbers: the logarithm of a segment then holds its length and
its direction, and every mark is a sum of such logarithms.
"""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from operator import mul, sub
from random import Random
from typing import NamedTuple

from cardgen.geometry.budget import Budget
from cardgen.geometry.definitions import alternatives, definitions, ways_to_obey
from cardgen.geometry.marks import VERTICES, Kind, Mark
from cardgen.geometry.natures import Nature

Points = dict[str, tuple[float, float]]

# For each vertex but the origin: its axis (0 or 1) and its side of the origin.
AXES = {3: {"B": (0, 1), "C": (1, 1)}, 4: {"A": (0, 1), "B": (1, 1), "C": (0, -1), "D": (1, -1)}}
ORIGIN = {3: "A", 4: "O"}

MAX_STARTS = 240
MAX_FAILURES_IN_A_ROW = 80
MAX_STEPS = 70
TOLERANCE = 1e-12
SETTLED_STEP = 1e-4
MAX_LOG_RATIO = 14
INDEPENDENT = 0.01


def solutions(
    sides: int, marks: Sequence[Mark], seed: int = 0, starts: int = MAX_STARTS, budget: Budget | None = None
) -> Iterator[Points]:
    """Varied convex figures that obey the marks, anticlockwise and to scale; at most one for each random start."""
    if not all(is_in_range(mark) for mark in marks):
        return
    systems = [[_equation(sides, mark) for mark in each] for each in alternatives(marks)]
    lengths = [equation.target for equation in systems[0] if len(equation.terms) == 1]
    scale = sum(lengths) / len(lengths) - 0.35 * (sides - 3) if lengths else 0.0
    random, failures = Random(seed), 0
    for attempt in range(starts):
        spread = min(0.35 + 0.02 * attempt + 0.05 * failures, 1.5)
        start = [random.gauss(scale, spread) for _ in AXES[sides]] + [random.gauss(0, spread)]
        unknowns = _descend(sides, systems[(seed + attempt) % len(systems)], start, budget)
        failures = 0 if unknowns else failures + 1
        if unknowns:
            places = _places(sides, unknowns)
            yield {name: (places[name].real, places[name].imag) for name in VERTICES[sides]}
        elif failures == MAX_FAILURES_IN_A_ROW:
            return


def distance_to(points: Points, nature: Nature) -> float:
    """How far a figure is from having a nature, in radians or as a relative difference of lengths."""
    return min(distances_to(points, (nature,)))


def distances_to(points: Points, natures: tuple[Nature, ...]) -> list[float]:
    """How far a figure is from each definition of each of these natures, in order."""
    equations, ways = _tests(natures)
    places = _anticlockwise(points)
    errors = [abs(equation.error(places)) for equation in equations]
    return [max(map(errors.__getitem__, way)) if way else 0.0 for way in ways]


@lru_cache(maxsize=256)
def _tests(natures: tuple[Nature, ...]) -> tuple[list["_Equation"], list[list[int]]]:
    """The equations that define natures, each once, and which of them make each definition."""
    places: dict[_Equation, int] = {}
    ways = [
        [places.setdefault(_equation(nature.sides, mark), len(places)) for mark in way]
        for nature in natures
        for way in definitions(nature)
    ]
    return list(places), ways


def places_of(points: Points) -> dict[str, complex]:
    """The vertices as complex numbers, with O for a quadrilateral."""
    places = {name: complex(*point) for name, point in points.items()}
    if "D" in places:
        a, b, c, d = places["A"], places["B"], places["C"], places["D"]
        places["O"] = a + (c - a) * _cross(b - a, d - b) / _cross(c - a, d - b)
    return places


def miss(points: Points, marks: Sequence[Mark]) -> float:
    """By how much a convex figure, lettered either way round, fails the worst of these marks."""
    places, sides = _anticlockwise(points), len(points)
    return max([0.0, *[_miss(places, sides, mark) for mark in marks]])


def _anticlockwise(points: Points) -> dict[str, complex]:
    places = places_of(points)
    if _cross(places["B"] - places["A"], places["C"] - places["A"]) < 0:
        return {name: place.conjugate() for name, place in places.items()}
    return places


def _miss(places: Mapping[str, complex], sides: int, mark: Mark) -> float:
    if mark.nature is None:
        return abs(_equation(sides, mark).error(places))
    return min(max((_miss(places, sides, each) for each in way), default=0.0) for way in ways_to_obey(mark))


def value_of(points: Points, subject: str, is_angle: bool) -> float:
    """The length of a segment, or an angle in degrees."""
    places = places_of(points)
    if not is_angle:
        return abs(places[subject[1]] - places[subject[0]])
    first, second = (places[end] - places[start] for start, end in map(list, arms(len(points), subject)))
    return abs(math.degrees(cmath.phase(second / first)))


def are_independent(points: Points, marks: Sequence[Mark]) -> bool:
    """Whether, on a figure that `solutions` gave, each mark can plainly vary while the others stay.

    A figure that nearly obeys such marks is then next to one that obeys them exactly.
    """
    sides, places = len(points), places_of(points)
    turn = 1j * math.sin(cmath.phase(places["B" if sides == 4 else "C"]))
    basis: list[list[float]] = []
    volume = 1.0
    for mark in min(alternatives(marks), key=lambda each: miss(points, each)):
        row = _equation(sides, mark).gradient(places, sides, turn)
        for unit in basis:
            along = sum(map(mul, row, unit))
            row = [own - along * other for own, other in zip(row, unit, strict=True)]
        size = math.hypot(*row)
        volume *= min(size, 1)
        if volume < INDEPENDENT:
            return False
        basis.append([each / size for each in row])
    return True


def _cross(first: complex, second: complex) -> float:
    return (first.conjugate() * second).imag


def is_in_range(mark: Mark) -> bool:
    """Whether a length is positive, and each angle can lie strictly between 0 and 180 degrees."""
    return mark.value is None or (mark.value > 0 and (not mark.is_angular or mark.value < 180 * len(mark.subjects)))


@cache
def arms(sides: int, angle: str) -> tuple[str, str]:
    """The two rays of an angle, in the order in which one meets them going round ABCD from its vertex."""
    letters, vertex = VERTICES[sides], angle[len(angle) // 2]
    if vertex == "O":
        first, last = (angle[0], angle[2]) if angle[::2] in letters + letters[0] else (angle[2], angle[0])
    else:
        others = letters[letters.index(vertex) + 1 :] + letters[: letters.index(vertex)]
        ends = [end for end in others if len(angle) == 1 or end in angle]
        first, last = ends[0], ends[-1]
    return vertex + first, vertex + last


class _Equation(NamedTuple):
    """A signed sum of logarithms of segments. Its real part (lengths) or imaginary part (angles) meets the target."""

    terms: tuple[tuple[int, str, str], ...]
    target: float = 0.0
    period: float = 0.0  # of an angle; 0 for lengths

    def error(self, places: Mapping[str, complex]) -> float:
        terms, target, period = self
        total = 0j
        for sign, start, end in terms:
            total += sign * cmath.log(places[end] - places[start])
        return math.remainder(total.imag - target, period) if period else total.real - target

    def gradient(self, places: Mapping[str, complex], sides: int, turn: complex) -> list[float]:
        pulls = dict.fromkeys(places, 0j)
        for sign, start, end in self.terms:
            pull = sign / (places[end] - places[start])
            pulls[end] += pull
            pulls[start] -= pull
        slopes = [pulls[name] * places[name] for name in AXES[sides]]
        slopes.append(turn * sum(slopes[1::2]))
        return [slope.imag for slope in slopes] if self.period else [slope.real for slope in slopes]


@lru_cache(maxsize=4096)
def _equation(sides: int, mark: Mark) -> _Equation:
    terms: list[tuple[int, str, str]] = []
    for sign, subject in zip((1, 1 if mark.kind is Kind.ANGLE_SUM else -1), mark.subjects, strict=False):
        if mark.is_angular:
            following, preceding = arms(sides, subject)
            terms += [(sign, preceding[0], preceding[1]), (-sign, following[0], following[1])]
        else:
            terms.append((sign, subject[0], subject[1]))
    value = float(mark.value or 0)
    match mark.kind:
        case Kind.LENGTH:
            return _Equation(tuple(terms), math.log(value))
        case Kind.EQUAL_LENGTHS:
            return _Equation(tuple(terms))
        case Kind.ANGLE | Kind.EQUAL_ANGLES | Kind.ANGLE_SUM:
            return _Equation(tuple(terms), math.radians(value), math.tau)
    return _Equation(tuple(terms), math.pi / 2 if mark.kind is Kind.PERPENDICULAR else 0.0, math.pi)


def _places(sides: int, unknowns: Sequence[float]) -> dict[str, complex]:
    axes = (1 + 0j, cmath.rect(1, 2 * math.atan(math.exp(unknowns[-1]))))
    places = {ORIGIN[sides]: 0j}
    for index, (name, (axis, side)) in enumerate(AXES[sides].items()):
        places[name] = side * math.exp(unknowns[index]) * axes[axis]
    return places


def _descend(
    sides: int, equations: Sequence[_Equation], unknowns: list[float], budget: Budget | None
) -> list[float] | None:
    """Levenberg-Marquardt. The steps must die out too: a figure can meet its marks ever better by collapsing."""
    stride, history = 0.0, [math.inf] * 6
    for _ in range(MAX_STEPS):
        if budget:
            budget.spend(8 * sides + 7 * len(equations))
        places = _places(sides, unknowns)
        errors = [equation.error(places) for equation in equations]
        size = math.hypot(*errors)
        if size < TOLERANCE:
            return unknowns if stride < SETTLED_STEP else None
        if size > 0.7 * history[-6]:
            return None
        history.append(size)
        turn = 1j / math.cosh(unknowns[-1])
        step = _damped_step([equation.gradient(places, sides, turn) for equation in equations], errors, size)
        stride = max(map(abs, step))
        unknowns = [*map(sub, unknowns, [change / stride for change in step] if stride > 1 else step)]
        if max(max(unknowns[:-1]) - min(unknowns[:-1]), abs(unknowns[-1])) > MAX_LOG_RATIO:
            return None
    return None


def _damped_step(gradients: list[list[float]], errors: list[float], size: float) -> list[float]:
    """The least-squares step, by Cholesky's method on the normal equations."""
    columns = list(zip(*gradients, strict=True))
    damping = 0.1 * size * size + 1e-14
    lower: list[list[float]] = []
    step: list[float] = []
    for column in columns:
        row: list[float] = []
        for index, above in enumerate(lower):
            entry = sum(map(mul, column, columns[index]))
            row.append((entry - sum(map(mul, row, above)) if row else entry) / above[-1])
        pivot = math.sqrt(max(sum(map(mul, column, column)) - sum(map(mul, row, row)), 0.0) + damping)
        step.append((sum(map(mul, column, errors)) - sum(map(mul, row, step))) / pivot)
        row.append(pivot)
        lower.append(row)
    for index in reversed(range(len(step))):
        row = lower[index]
        change = step[index] = step[index] / row[index]
        for before in range(index):
            step[before] -= row[before] * change
    return step
