"""Marks as polynomial conditions on positive unknowns t, x, y, z, which range over all convex figures up to similarity.

Points have coordinates on two oblique axes. The cosine of the angle between these is (t-1)/(t+1), and its sine is
2√t/(t+1). Scalar products are taken times t+1, which clears the denominator.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import lcm, prod

from sympy import primefactors

from cardgen.geometry.budget import Budget
from cardgen.geometry.exact import Exact
from cardgen.geometry.marks import Kind, Mark
from cardgen.geometry.proofs.factoring import Polynomial
from cardgen.geometry.proofs.polynomials import Constant, Ring, SquaredCotangent
from cardgen.geometry.solver import arms
from cardgen.geometry.trigonometry import exact_cosines

_Ratio = tuple[Exact, Exact] | SquaredCotangent


class Coordinates:
    """The axes are the diagonals or, `from_corner`, the sides at A; a measure of angle A then makes t a constant."""

    def __init__(self, sides: int, marks: Sequence[Mark], budget: Budget, *, from_corner: bool) -> None:
        self.sides = sides
        self.relations = [mark for mark in marks if mark.value is None]
        self.lengths = _measures(marks, Kind.LENGTH)
        self.angles = sorted(_measures(marks, Kind.ANGLE), key=lambda measure: measure[0])
        self.is_t_known = from_corner and bool(self.angles) and self.angles[0][0] == "A"

        # For each angle, the first that is equal or supplementary to it: that one alone needs a constant.
        acute = [min(degrees, 180 - degrees) for _, degrees in self.angles]
        self.models = [acute.index(degrees) for degrees in acute]
        self.cotangents = {model: _squared_cotangent(acute[model]) for model in self.models}
        if self.is_t_known:
            self.cotangents[0] = _squared_cotangent(self.angles[0][1] / 2)
        ratios = [*((length**2, Exact(1)) for _, length in self.lengths), *self.cotangents.values()]
        self.ring = Ring(sorted({each for ratio in ratios for each in _constants(ratio)}, key=_rank), budget)

        t, x, y, z = self.ring.unknowns
        zero, one = self.ring.zero, self.ring.one
        self.t = self._ratio(self.cotangents[0]) if self.is_t_known else (t, one)
        self.convexity = [x * z + y - z] if from_corner and sides == 4 else []
        if sides == 3:
            self.places = {"A": (zero, zero), "B": (one, zero), "C": (zero, x)}
        elif not from_corner:
            self.places = {"O": (zero, zero), "A": (one, zero), "B": (zero, x), "C": (-y, zero), "D": (zero, -z)}
        else:
            k = x * z + y if any("O" in subject for mark in marks for subject in mark.subjects) else one
            self.places = {"A": (zero, zero), "B": (k, zero), "C": (k * x, k * y), "D": (zero, k * z)}
            self.places["O"] = (x * z, y * z)

    def equations(self) -> Iterator[Polynomial]:
        """Polynomials that are zero. A length counts only through its ratio to another."""
        yield from map(self.equation, self.relations)
        for (first, first_length), (second, second_length) in pairwise(self.lengths):
            top, bottom = self._ratio((first_length**2, second_length**2))
            yield self.ring.times(self._dot(first, first), bottom) - self.ring.times(self._dot(second, second), top)
        for index, (vertex, degrees) in enumerate(self.angles):
            model, model_degrees = self.angles[self.models[index]]
            if degrees == 90:
                yield self._dot(*arms(self.sides, vertex))
            elif index != self.models[index]:
                yield self._compare_cotangents(vertex, model, 1 if degrees == model_degrees else -1)
            elif index or not self.is_t_known:
                yield self._measure(vertex, self.cotangents[index])

    def positives(self) -> Iterator[Polynomial]:
        """Polynomials that are positive. They tell an angle from its supplement, which has the same cot²."""
        yield from self.convexity
        for vertex, degrees in self.angles:
            if degrees != 90:
                yield (1 if degrees < 90 else -1) * self._dot(*arms(self.sides, vertex))

    def equation(self, mark: Mark) -> Polynomial:
        """For a mark with no measure, or a right angle."""
        if mark.value == 90:
            return self._dot(*arms(self.sides, mark.subjects[0]))
        first, second = mark.subjects
        match mark.kind:
            case Kind.EQUAL_LENGTHS:
                return self._dot(first, first) - self._dot(second, second)
            case Kind.PARALLEL:
                return self._cross(first, second)
            case Kind.PERPENDICULAR:
                return self._dot(first, second)
        return self._compare_cotangents(first, second, 1)

    def _compare_cotangents(self, first: str, second: str, sign: int) -> Polynomial:
        one, other = arms(self.sides, first), arms(self.sides, second)
        return self._dot(*one) * self._cross(*other) - sign * self._dot(*other) * self._cross(*one)

    def _measure(self, vertex: str, squared_cotangent: _Ratio) -> Polynomial:
        times, (top, bottom) = self.ring.times, self._ratio(squared_cotangent)
        dot, cross = self._dot(*arms(self.sides, vertex)), self._cross(*arms(self.sides, vertex))
        return times(times(dot, dot), bottom) - times(4 * times(*self.t) * cross**2, top)

    def _vector(self, segment: str) -> tuple[Polynomial, Polynomial]:
        start, end = self.places[segment[0]], self.places[segment[1]]
        return end[0] - start[0], end[1] - start[1]

    def _dot(self, first: str, second: str) -> Polynomial:
        (a, b), (c, d), (top, bottom) = self._vector(first), self._vector(second), self.t
        return (top + bottom) * (a * c + b * d) + (top - bottom) * (a * d + b * c)

    def _cross(self, first: str, second: str) -> Polynomial:
        """The cross product over the sine of the angle between the axes."""
        (a, b), (c, d) = self._vector(first), self._vector(second)
        return a * d - b * c

    def _ratio(self, ratio: _Ratio) -> tuple[Polynomial, Polynomial]:
        """The same ratio, between polynomials in the constants."""
        generators = self.ring.generators
        if isinstance(ratio, SquaredCotangent):
            return generators[ratio], self.ring.one
        scale = lcm(*(term.times.denominator for value in ratio for term in value.terms))
        top, bottom = (
            self.ring.zero
            + sum(int(n * scale) * prod(map(generators.__getitem__, primefactors(root))) for n, root, _ in value.terms)
            for value in ratio
        )
        return top, bottom


def _measures(marks: Sequence[Mark], kind: Kind) -> list[tuple[str, Exact]]:
    return [(mark.subjects[0], mark.measure) for mark in marks if mark.kind is kind]


def _squared_cotangent(degrees: Exact) -> _Ratio:
    """As a ratio of sums of roots when it can be, since cot² a = (1 + cos 2a) / (1 - cos 2a)."""
    cosine = exact_cosines().get(2 * degrees)
    if cosine is None:
        return SquaredCotangent(degrees)
    return 1 + cosine, 1 - cosine


def _constants(ratio: _Ratio) -> list[Constant]:
    """A squared cotangent is a constant of its own. A sum of roots is made of the roots of primes."""
    if isinstance(ratio, SquaredCotangent):
        return [ratio]
    return [prime for value in ratio for term in value.terms for prime in primefactors(term.radicand)]


def _rank(constant: Constant) -> tuple[bool, Exact]:
    return (True, Exact(constant)) if isinstance(constant, int) else (False, constant.degrees)
