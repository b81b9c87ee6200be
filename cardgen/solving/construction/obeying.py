"""Whether the points that are placed so far obey a figure's givens, and lie as it says."""

import cmath
import math
from itertools import combinations

from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import (
    Angle,
    Equation,
    Fact,
    HasArea,
    HasNature,
    Length,
    Parallel,
    Perpendicular,
    segments_in,
    sides_of,
    unfolded,
)
from cardgen.geometry.figure import Figure
from cardgen.geometry.polygon.definitions import ways_to_have
from cardgen.solving.construction.balls import HALF, ONE, Ball, ball, rotation
from cardgen.solving.construction.loci import Spots

# Beyond this, a sum of angles is not worth multiplying out.
_MOST_TURNS = 720


class Givens:
    def __init__(self, figure: Figure) -> None:
        self._configuration = figure.configuration
        self._facts = [(fact, {*sum(segments_in(fact), ())}) for fact in unfolded(figure.givens)]

    def allow(self, at: Spots, point: str) -> bool:
        """Those that speak of the `point` that was placed last."""
        configuration, turns = self._configuration, dict[int, int]()
        if any((at[point] - at[other]).is_nil for other in at if other != point):
            return False
        for triple in combinations(at, 3):
            if turn := configuration.turns.of(*triple):
                sign = side_of(at, *triple) * (1 if turn > 0 else -1)
                if not sign or turns.setdefault(abs(turn), sign) != sign:
                    return False
        for row in (each for each in configuration.between if point in each and at.keys() >= {*each}):
            first, middle, last = map(at.__getitem__, row)
            if side_of(at, *row) or ((first - middle) * (last - middle).conjugate).sign >= 0:
                return False
        return all(_holds(fact, at) for fact, points in self._facts if point in points and at.keys() >= points)


def side_of(at: Spots, first: str, last: str, point: str) -> int:
    """1 if the point is to the left of the line, -1 if to its right, and 0 if on it."""
    return ((at[point] - at[first]) * (at[last] - at[first]).conjugate).imag.sign


def _holds(fact: Fact, at: Spots) -> bool:
    match fact:
        case Parallel((a, b), (c, d)) | Perpendicular((a, b), (c, d)):
            product = (at[b] - at[a]) * (at[d] - at[c]).conjugate
            return not (product.imag if isinstance(fact, Parallel) else product).sign
        case HasNature():
            return any(all(_holds(each, at) for each in way) for way in ways_to_have(fact))
        case HasArea(polygon, value):
            twice = sum(((at[last] * at[first].conjugate).imag for first, last in sides_of(polygon)), Ball(0))
            return (abs(twice) * HALF - ball(value)).is_nil
    assert isinstance(fact, Equation)
    if not fact.terms:
        return not fact.value
    if fact.is_angular:
        return _adds_up(fact, at)
    rest = ball(fact.value)
    for length, times in fact.terms:
        assert isinstance(length, Length)
        gap = at[length.last] - at[length.first]
        rest -= ball(Exact(times)) * (gap.squared if length.power == 2 else abs(gap))
    return rest.is_nil


def _adds_up(fact: Equation, at: Spots) -> bool:
    """Angles add as their rotations multiply, but for whole turns, which floats can count."""
    whole = math.lcm(*(times.denominator for _, times in fact.terms))
    product, degrees = rotation(-fact.value * whole), -float(fact.value) * whole
    for angle, times in fact.terms:
        assert isinstance(angle, Angle)
        if abs(count := int(times * whole)) > _MOST_TURNS:
            raise ArithmeticError
        turn = ((at[angle.last] - at[angle.vertex]) / (at[angle.first] - at[angle.vertex])).unit
        degrees += count * abs(math.degrees(cmath.phase(complex(turn))))
        for _ in range(abs(count)):
            product *= turn if (turn.y > 0) == (count > 0) else turn.conjugate
    return abs(degrees) < 180 and (product - ONE).is_nil
