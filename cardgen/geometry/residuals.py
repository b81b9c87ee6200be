"""By how much a drawn figure fails a fact: in radians, or as the logarithm of a ratio of lengths."""

import cmath
import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from cardgen.geometry.facts import (
    Angle,
    Equation,
    Fact,
    HasArea,
    HasNature,
    Magnitude,
    Parallel,
    Perpendicular,
    Points,
    sides_of,
)
from cardgen.geometry.polygon.definitions import ways_to_have

Places = Mapping[str, complex]
Pulls = dict[str, complex]
"""When each point moves by dz, the error grows by the real part of the sum of pull × dz."""


class _Lengths(NamedTuple):
    """Each term is a factor, two ends and a power. Those that are added are to balance those that are taken away."""

    terms: tuple[tuple[float, str, str, int], ...]
    value: float

    def _sides(self, places: Places) -> list[float]:
        sides = [max(0.0, -self.value), max(0.0, self.value)]
        for times, start, end, power in self.terms:
            sides[times < 0] += abs(times) * abs(places[end] - places[start]) ** power
        return sides

    def error(self, places: Places) -> float:
        added, taken = self._sides(places)
        return math.log(added / taken)

    def pulls(self, places: Places) -> Pulls:
        pulls, sides = dict.fromkeys(places, 0j), self._sides(places)
        for times, start, end, power in self.terms:
            vector = places[end] - places[start]
            pull = times * power * abs(vector) ** power / (sides[times < 0] * vector)
            pulls[end] += pull
            pulls[start] -= pull
        return pulls


class _Angles(NamedTuple):
    """Each term is a factor and the ends of two arms. Angles between lines have a `period`, and a sign."""

    terms: tuple[tuple[float, str, str, str, str], ...]
    value: float
    period: float = 0

    def error(self, places: Places) -> float:
        total = -self.value
        for times, a, b, c, d in self.terms:
            angle = cmath.phase((places[d] - places[c]) / (places[b] - places[a]))
            total += times * (angle if self.period else abs(angle))
        return math.remainder(total, self.period) if self.period else total

    def pulls(self, places: Places) -> Pulls:
        pulls = dict.fromkeys(places, 0j)
        for times, a, b, c, d in self.terms:
            first, second = places[b] - places[a], places[d] - places[c]
            weight = times * (-1j if self.period or (second / first).imag > 0 else 1j)
            pulls[d] += weight / second
            pulls[c] -= weight / second
            pulls[b] -= weight / first
            pulls[a] += weight / first
        return pulls


class _Area(NamedTuple):
    polygon: Points
    value: float

    def error(self, places: Places) -> float:
        return math.log(abs(area_of(places, self.polygon)) / self.value)

    def pulls(self, places: Places) -> Pulls:
        pulls, twice = dict.fromkeys(places, 0j), 2 * area_of(places, self.polygon)
        for start, end in sides_of(self.polygon):
            pulls[end] -= 1j * places[start].conjugate() / twice
            pulls[start] += 1j * places[end].conjugate() / twice
        return pulls


def area_of(places: Places, polygon: Points) -> float:
    """Negative if it runs clockwise."""
    return sum((places[start].conjugate() * places[end]).imag for start, end in sides_of(polygon)) / 2


Residual = _Lengths | _Angles | _Area


@lru_cache(maxsize=4096)
def residual_of(fact: Fact) -> Residual:
    """Of an equation, an area or two lines."""
    if isinstance(fact, HasArea):
        return _Area(fact.polygon, float(fact.value))
    if isinstance(fact, Parallel | Perpendicular):
        (a, b), (c, d) = fact.first, fact.second
        return _Angles(((1, a, b, c, d),), math.pi / 2 * isinstance(fact, Perpendicular), math.pi)
    assert isinstance(fact, Equation)
    lengths, angles = [], []
    for each, times in fact.terms:
        if isinstance(each, Angle):
            angles.append((float(times), each.vertex, each.first, each.vertex, each.last))
        else:
            lengths.append((float(times), *each))
    value = float(fact.value)
    return _Angles(tuple(angles), math.radians(value)) if angles else _Lengths(tuple(lengths), value)


def miss(places: Places, facts: Iterable[Fact]) -> float:
    """By how much a figure fails the worst of these facts."""
    return max([0.0, *(_miss(places, fact) for fact in facts)])


def _miss(places: Places, fact: Fact) -> float:
    if isinstance(fact, HasNature):
        return min(miss(places, way) for way in ways_to_have(fact))
    return abs(residual_of(fact).error(places))


def size_of(places: Places, magnitude: Magnitude) -> float:
    """A length or its square, or an angle in degrees."""
    if isinstance(magnitude, Angle):
        vertex = places[magnitude.vertex]
        return abs(math.degrees(cmath.phase((places[magnitude.last] - vertex) / (places[magnitude.first] - vertex))))
    return abs(places[magnitude.last] - places[magnitude.first]) ** magnitude.power


def is_in_range(fact: Fact) -> bool:
    """Whether positive lengths, or angles strictly between 0° and 180°, can obey it."""
    if not isinstance(fact, Equation):
        return not isinstance(fact, HasArea) or fact.value > 0
    factors = [times for _, times in fact.terms]
    most, least = sum(each for each in factors if each > 0), sum(each for each in factors if each < 0)
    if factors and fact.is_angular:
        return bool(180 * least < fact.value < 180 * most)
    return bool((most or fact.value < 0) and (least or fact.value > 0))
