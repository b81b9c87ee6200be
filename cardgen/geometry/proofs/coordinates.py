"""Marks as polynomial conditions.

The vertices lie on two axes, as in the solver, at distances 1, x, y, z from the origin. The cosine of the angle between
the axes is (t-1)/(t+1), and its sine 2√t/(t+1). Positive t, x, y, z give every convex figure, up to similarity, and no
other. Scalar products are taken times t+1, which clears the denominator.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import lcm, prod

import sympy

from cardgen.geometry.marks import Kind, Mark
from cardgen.geometry.numbers import Exact
from cardgen.geometry.proofs.measures import exact_cosines
from cardgen.geometry.proofs.polynomials import Polynomial, Ring
from cardgen.geometry.solver import AXES, ORIGIN, arms


class Coordinates:
    def __init__(self, sides: int, marks: Sequence[Mark], budget: int) -> None:
        self.sides = sides
        self.ring = Ring(sorted({each for mark in marks for each in _constants(mark)}, key=str), budget)
        self.t, *distances = self.ring.unknowns
        zero, one = self.ring.ring.zero, self.ring.ring.one
        self.places = {ORIGIN[sides]: (zero, zero)}
        for (name, (axis, side)), distance in zip(AXES[sides].items(), [one, *distances], strict=False):
            self.places[name] = (zero, side * distance) if axis else (side * distance, zero)

    def equations(self, marks: Sequence[Mark]) -> Iterator[Polynomial]:
        """Polynomials that are zero. A length counts only through its ratio to another."""
        yield from (self._equation(mark) for mark in marks if mark.kind is not Kind.LENGTH)
        for first, second in pairwise(mark for mark in marks if mark.kind is Kind.LENGTH):
            top, bottom = self._numbers(first.value**2, second.value**2)  # type: ignore[operator]
            yield self._square(first.subjects[0]) * bottom - self._square(second.subjects[0]) * top

    def positives(self, marks: Sequence[Mark]) -> Iterator[Polynomial]:
        """An angle's equation is on its squared cotangent: this tells the angle from its supplement."""
        for mark in marks:
            if mark.kind is Kind.ANGLE and mark.value != 90:
                yield int(sympy.sign(90 - mark.value)) * self._dot(*arms(self.sides, mark.subjects[0]))  # type: ignore[operator]

    def _equation(self, mark: Mark) -> Polynomial:
        if mark.kind is Kind.ANGLE:
            return self._angle(arms(self.sides, mark.subjects[0]), mark.value)
        first, second = mark.subjects
        match mark.kind:
            case Kind.EQUAL_LENGTHS:
                return self._square(first) - self._square(second)
            case Kind.PARALLEL:
                return self._cross(first, second)
            case Kind.PERPENDICULAR:
                return self._dot(first, second)
        # Between 0° and 180°, equal angles are those with equal cotangents.
        one, other = arms(self.sides, first), arms(self.sides, second)
        return self._dot(*one) * self._cross(*other) - self._dot(*other) * self._cross(*one)

    def _angle(self, pair: tuple[str, str], degrees: Exact) -> Polynomial:
        if degrees == 90:
            return self._dot(*pair)
        top, bottom = _squared_cotangent(degrees)
        top, bottom = (self.ring.generators[top], 1) if top in self.ring.generators else self._numbers(top, bottom)
        return self._dot(*pair) ** 2 * bottom - 4 * self.t * self._cross(*pair) ** 2 * top

    def _vector(self, segment: str) -> tuple[Polynomial, Polynomial]:
        start, end = self.places[segment[0]], self.places[segment[1]]
        return end[0] - start[0], end[1] - start[1]

    def _dot(self, first: str, second: str) -> Polynomial:
        (a, b), (c, d) = self._vector(first), self._vector(second)
        return (self.t + 1) * (a * c + b * d) + (self.t - 1) * (a * d + b * c)

    def _square(self, segment: str) -> Polynomial:
        return self._dot(segment, segment)

    def _cross(self, first: str, second: str) -> Polynomial:
        """The cross product over the sine of the angle between the axes."""
        (a, b), (c, d) = self._vector(first), self._vector(second)
        return a * d - b * c

    def _numbers(self, *values: Exact) -> list[Polynomial]:
        """Sums of roots, all times one whole number that clears their denominators."""
        sums = [sympy.expand(value).as_coefficients_dict() for value in values]
        scale = lcm(*(times.q for terms in sums for times in terms.values()))
        return [
            sum(
                (
                    int(times * scale) * prod(map(self.ring.generators.__getitem__, _prime_roots(root)))
                    for root, times in terms.items()
                ),
                self.ring.ring.zero,
            )
            for terms in sums
        ]


def _squared_cotangent(degrees: Exact) -> tuple[Exact, Exact]:
    """As a ratio of sums of roots when it can be, since cot² a = (1 + cos 2a) / (1 - cos 2a)."""
    acute = min(degrees, 180 - degrees)
    if 2 * acute in exact_cosines():
        cosine = exact_cosines()[2 * acute]
        return 1 + cosine, 1 - cosine
    return sympy.cot(sympy.pi * acute / 180, evaluate=False) ** 2, sympy.S.One


def _prime_roots(root: Exact) -> list[Exact]:
    return [sympy.sqrt(prime) for prime in sympy.primefactors(int(root**2))]


def _constants(mark: Mark) -> list[Exact]:
    if mark.value is None or (mark.kind is Kind.ANGLE and mark.value == 90):
        return []
    value = sympy.expand(mark.value**2) if mark.kind is Kind.LENGTH else _squared_cotangent(mark.value)[0]
    if value.has(sympy.cot):
        return [value]
    return [prime for root in value.as_coefficients_dict() for prime in _prime_roots(root)]
