"""Proof by bounds that no figure exists, for measures such as 35° whose sines algebra handles badly.

The angles that the marks leave free range over a box. By the law of sines, each triangle bounds the ratios of its sides
over that box. If ratios round a cycle of segments multiply to less than 1, the box holds no figure; otherwise it is cut
in two. Every number is an integer, rounded the safe way, so emptying all the boxes is a proof.
"""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from cardgen.geometry.budget import Budget, OutOfBudgetError
from cardgen.geometry.exact import PI, Exact
from cardgen.geometry.marks import HALF_DIAGONALS, SEGMENTS, whole_ray
from cardgen.geometry.proofs.axioms import new_span
from cardgen.geometry.proofs.facts import TRIANGLES, Equation, Fact, constant, quantity
from cardgen.geometry.proofs.linear import Rational, Span
from cardgen.geometry.proofs.symmetry import letterings

BITS = 40
ONE = 1 << BITS  # sines, ratios and degrees are all counted in these parts
RIGHT, FLAT = 90 * ONE, 180 * ONE
NARROWEST = ONE >> 14
COST_OF_A_BOX = 220

_Range = tuple[int, int]
# The first segment is at most so many times the second.
_Ratio = tuple[str, str, int]


class _Angle(NamedTuple):
    """A constant plus multiples of the free angles, which are known by their place in a box."""

    start: int
    slopes: tuple[tuple[int, Rational], ...]

    def over(self, box: tuple[_Range, ...]) -> _Range:
        low, high = self.start, self.start + 1
        for place, slope in self.slopes:
            least, most = box[place] if slope > 0 else box[place][::-1]
            low += slope.numerator * least // slope.denominator
            high -= -slope.numerator * most // slope.denominator
        return max(low, 0), min(high, FLAT)


def leaves_no_room(sides: int, facts: Iterable[Fact], budget: Budget) -> bool:
    """Whether it can be shown that no figure obeys the equations among these facts.

    Each lettering frees other angles, and near a flat figure one choice can bound what another cannot.
    """
    equations = [fact for fact in facts if isinstance(fact, Equation)]
    with suppress(OutOfBudgetError):
        for lettering in letterings(sides):
            budget.spend(COST_OF_A_BOX * (len(equations) + 4))
            span = new_span(sides)
            for equation in equations:
                span.add((lettering.quantity(key) if isinstance(key, str) else key, n) for key, n in equation.terms)
            if _empties_every_box(sides, span, budget):
                return True
    return False


def _empties_every_box(sides: int, span: Span, budget: Budget) -> bool:
    free: dict[str, int] = {}
    angles = {}
    for name in dict.fromkeys(name for _, _, *facing in _pairs_of_sides(sides) for name in facing):
        row = span.reduce([(name, 1)])
        slopes = tuple((free.setdefault(key, len(free)), times) for key, times in row.items() if isinstance(key, str))
        angles[name] = _Angle(math.floor(constant(row) * ONE), slopes)
    known, boxes = list(_known_ratios(sides, span)), [((0, FLAT),) * len(free)]
    while boxes:
        budget.spend(COST_OF_A_BOX)
        box = boxes.pop()
        ranges = {name: angle.over(box) for name, angle in angles.items()}
        if any(high <= 0 or low >= FLAT for low, high in ranges.values()):
            continue
        if _has_short_cycle([*known, *_ratios_by_sines(sides, ranges)]):
            continue
        widths = [high - low for low, high in box]
        if max(widths, default=0) < NARROWEST:
            return False
        place = widths.index(max(widths))
        low, high = box[place]
        halves = ((low, (low + high) // 2), ((low + high) // 2, high))
        boxes += [(*box[:place], half, *box[place + 1 :]) for half in halves]
    return True


@cache
def _pairs_of_sides(sides: int) -> list[tuple[str, str, str, str]]:
    """Two sides of a triangle, and the angles that face them."""
    names = [
        (x + y, x + z, f"angle {x}{z}{y}", f"angle {x}{y}{z}")
        for triangle in TRIANGLES[sides]
        for x, y, z in permutations(triangle)
    ]
    return [(quantity(a, sides), quantity(b, sides), quantity(c, sides), quantity(d, sides)) for a, b, c, d in names]


def _known_ratios(sides: int, span: Span) -> Iterator[_Ratio]:
    """Between lengths that are measured, or that are multiples of one unknown."""
    multiples: dict[str, tuple[str, Exact]] = {}
    for segment in SEGMENTS[sides]:
        row = span.reduce([(segment, 1)])
        unknowns = [key for key in row if isinstance(key, str)]
        if not unknowns or len(row) == 1:
            multiples[segment] = (unknowns[0], Exact(row[unknowns[0]])) if unknowns else ("", constant(row))
    for (first, (unit, above)), (second, (other_unit, below)) in permutations(multiples.items(), 2):
        if unit == other_unit and above > 0 and (least := math.floor(below * ONE)) > 0:
            yield first, second, (math.floor(above * ONE) + 1) * ONE // least + 1
    for half in HALF_DIAGONALS if sides == 4 else ():
        yield half, quantity(whole_ray(half), sides), ONE


def _ratios_by_sines(sides: int, ranges: dict[str, _Range]) -> Iterator[_Ratio]:
    sines = {name: _sines(*degrees) for name, degrees in ranges.items()}
    for first, second, one, other in _pairs_of_sides(sides):
        most, least = sines[one][1], sines[other][0]
        ratio = most * ONE // least + 1 if least > 0 else None
        # The larger angle faces the longer side, however flat the triangle.
        if ranges[other][0] >= min(ranges[one][1], RIGHT):
            ratio = min(ratio or ONE, ONE)
        if ratio:
            yield first, second, ratio


def _has_short_cycle(ratios: list[_Ratio]) -> bool:
    """Bellman and Ford's method, with every product rounded up.

    A bound that still falls after as many rounds as there are segments has come round a cycle to less than it was.
    """
    longest = {name: ONE << BITS for ratio in ratios for name in ratio[:2]}
    for _ in range(len(longest) + 1):
        has_fallen = False
        for first, second, ratio in ratios:
            if (bound := (longest[second] * ratio >> BITS) + 1) < longest[first]:
                longest[first], has_fallen = bound, True
        if not has_fallen:
            return False
    return True


def _sines(low: int, high: int) -> _Range:
    """Bounds on the sine between two angles of 0° to 180°."""
    ends = _sine(min(low, FLAT - low)), _sine(min(high, FLAT - high))
    return min(ends) - 2, ONE if low <= RIGHT <= high else max(ends) + 2


@lru_cache(maxsize=16_384)
def _sine(degrees: int) -> int:
    """Of an angle of 0° to 90°, to within 2. The series alternates, and is summed with twice the bits."""
    x = degrees * _radians_a_degree() >> BITS
    term, total, power = x, 0, 1
    while term:
        total += term if power % 4 == 1 else -term
        term = (term * x * x >> 4 * BITS) // ((power + 1) * (power + 2))
        power += 2
    return total >> BITS


@cache
def _radians_a_degree() -> int:
    return math.floor(PI * ONE**2 / 180)
