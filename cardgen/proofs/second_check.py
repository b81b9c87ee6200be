"""A second opinion, by sympy: the figure is measured again from its corners and arcs, and printed sums are redone.

It shares no arithmetic with the rest of cardgen. It only reads the parts of an `Exact` or a `Term`, and text.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any

import sympy

from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import (
    Angle,
    Defined,
    Equation,
    Expressed,
    Fact,
    HasArea,
    HasNature,
    Length,
    Parallel,
    Perpendicular,
    Points,
    sides_of,
)
from cardgen.geometry.figure import Coordinate, Curve, Figure, Question, Topic, Truth, Value
from cardgen.geometry.natures import Nature
from cardgen.geometry.terms import Operation, Term
from cardgen.proofs.printed import evaluated, is_zero

# For a figure that was constructed in floating point. A nature can hang on the facts by a fourth root.
_SLACK_OF_A_FACT, _SLACK_OF_A_VALUE, _SLACK_OF_A_NATURE = 1e-7, 1e-5, 5e-3


def disagreements(figure: Figure, answers: Iterable[tuple[Question, Value, str, Exact | None]]) -> Iterator[str]:
    """The facts that are false of the figure's coordinates, and the answers.

    Each answer comes with its printed text, and the number that this takes for π.
    """
    measured = _Measured(figure)
    yield from (repr(fact) for fact in figure.facts if not measured.obeys(fact))
    for question, value, text, pi in answers:
        if isinstance(value, Nature):
            yield from [] if measured.has(question.subject, value) else [value]
        elif isinstance(value, Truth):
            holds = (
                all(measured.obeys(each, is_claim=True) for each in question.claims)
                if question.claims
                else bool(figure.coordinates)
            )
            yield from [] if holds == (value is Truth.YES) else [value]
        elif not _agree(found := measured.value_of(question), value, text, pi):
            yield f"{question.topic} {found} ≠ {text}"


@lru_cache(maxsize=4096)
def _agree(found: Any, value: Exact, text: str, pi: Exact | None) -> bool:
    printed, exact, found = evaluated(text, with_units=False), _number(value), sympy.sympify(found, strict=True)
    is_found = (
        abs(found - exact) <= _SLACK_OF_A_VALUE * max(abs(exact), 1)
        if found.has(sympy.Float)
        else is_zero(found - exact)
    )
    return bool(is_found) and (
        printed is None or is_zero((exact.subs(sympy.pi, _number(pi)) if pi else exact) - printed)
    )


@lru_cache(maxsize=4096)
def _number(value: Exact) -> Any:
    terms = (sympy.Rational(times) * sympy.sqrt(root) * sympy.pi**power for times, root, power in value.terms)
    return sympy.Add(*terms)


def _coordinate(term: Coordinate) -> Any:
    """A whole number is given as Python's, which sympy reads, and which is far quicker."""
    if isinstance(term, (int, float)):
        return term
    value = _worked_out(term) if isinstance(term, Term) else sympy.Rational(term)
    return int(value) if isinstance(value, sympy.Integer) else value


def _worked_out(term: Term) -> Any:
    values = [*map(_coordinate, term.operands)]
    match term.operation:
        case Operation.SUM:
            return sum(sign * value for sign, value in zip(term.signs, values, strict=True))
        case Operation.PRODUCT | Operation.SQUARE:
            return _product(values[0], values[-1])
        case Operation.QUOTIENT:
            return sympy.S.One * values[0] / values[1]
        case Operation.ROOT:
            return sympy.sqrt(values[0])
    return _number(term.number)


def _product(one: Any, other: Any) -> Any:
    """Multiplied out, so that numbers that are equal look alike."""
    if isinstance(one, sympy.Add) or isinstance(other, sympy.Add):
        return sympy.Add(*(a * b for a in sympy.Add.make_args(one) for b in sympy.Add.make_args(other)))
    return one * other


@lru_cache(maxsize=4096)
def _length(pieces: frozenset[tuple[tuple[Any, float], int]]) -> Any:
    """From how many sides and arcs have each squared chord and sweep."""
    return sympy.Add(*(count * sympy.sqrt(chord) * _arc(sweep)[0] for (chord, sweep), count in pieces))


@lru_cache(maxsize=256)
def _arc(sweep: float) -> tuple[Any, Any]:
    """On a chord of 1, its length, and the area between it and the chord."""
    if not sweep:
        return 1, 0
    turn = sympy.pi * sympy.Rational(abs(sweep)) / 180
    radius = 1 / (2 * sympy.sin(turn / 2))
    return radius * turn, sympy.expand(sympy.sign(sweep) * radius**2 * (turn - sympy.sin(turn)) / 2)


class _Measured:
    def __init__(self, figure: Figure) -> None:
        self._curves = [curve for border in figure.borders for curve in border]
        self._at: Mapping[str, tuple[Any, Any]] = {
            name: (_coordinate(x), _coordinate(y)) for name, (x, y) in figure.coordinates.items()
        }
        self._expressed = [fact for fact in figure.facts if isinstance(fact, Expressed)]
        self._is_exact = not any(isinstance(x, float) for x, _ in self._at.values())

    def value_of(self, question: Question) -> Any:
        topic, subject, _ = question
        curves = [Curve(start, end) for start, end in sides_of(subject)] or self._curves
        if topic is Topic.UNKNOWN:
            return self._unknown(self._expressed[0])
        if topic is Topic.PERIMETER:
            return self._perimeter(curves)
        if topic is Topic.LENGTH and not subject:
            return self._perimeter([each for each in curves if each.sweep])
        if topic is Topic.AREA:
            return abs(self._area(curves)) if subject else self._area(curves)
        return self._size(Angle(subject[1], *subject[::2]) if topic is Topic.ANGLE else Length(subject[0], subject[1]))

    def _unknown(self, fact: Expressed) -> Any:
        return (self._size(fact.magnitude) - float(_number(fact.plus))) / float(fact.times)

    def _area(self, curves: Iterable[Curve]) -> Any:
        """The polygon of the chords, and what lies between each arc and its chord."""
        twice = bulges = 0
        for start, end, sweep in curves:
            (x, y), (next_x, next_y) = self._at[start], self._at[end]
            twice += x * next_y - next_x * y
            if sweep:
                bulges += _arc(sweep)[1] * self._square(start, end)
        return sympy.Rational(1, 2) * twice + bulges

    def _perimeter(self, curves: Iterable[Curve]) -> Any:
        chords = ((self._square(start, end), abs(sweep)) for start, end, sweep in curves)
        return _length(frozenset(Counter(chords).items()))

    def obeys(self, fact: Fact, is_claim: bool = False) -> bool:
        """A near miss does not obey what `is_claim`."""
        match fact:
            case Parallel(first, second):
                return self._is_nil(self._cross(first, second), first, second)
            case Perpendicular(first, second):
                return self._is_nil(self._dot(first, second), first, second)
            case HasNature(polygon, natures, at):
                return any(
                    self.has(polygon, nature, at, _SLACK_OF_A_FACT if is_claim else _SLACK_OF_A_NATURE)
                    for nature in natures
                )
            case Defined(means=means):
                return all(map(self.obeys, means))
            case HasArea(polygon, value):
                return _agree(self.value_of(Question(Topic.AREA, polygon)), value, "", None)
            case Expressed():
                return math.isclose(self._unknown(fact), self._unknown(self._expressed[0]), abs_tol=_SLACK_OF_A_VALUE)
        assert isinstance(fact, Equation)
        if self._is_exact and fact.is_measure and isinstance(length := fact.terms[0][0], Length):
            value = _number(fact.value)
            return is_zero(self._square(*length.points) - _product(value, value)) and bool(value.is_positive)
        terms = [times * self._size(each) for each, times in fact.terms]
        if self._is_exact:
            return is_zero(sympy.Add(*terms) - _number(fact.value))
        return bool(abs(sum(terms) - float(_number(fact.value))) < _SLACK_OF_A_FACT * abs(terms[0]))

    def has(self, polygon: Points, nature: Nature, at: Points = (), slack: float = _SLACK_OF_A_NATURE) -> bool:
        sides = sides_of(polygon)

        def equal(one: Points, other: Points) -> bool:
            return self._is_nil(self._square(*one) - self._square(*other), one, other, slack * 2)

        corners = [(one, other) for one, other in pairwise([*sides, sides[0]]) if not at or one[1] in at]
        right = sum(self._is_nil(self._dot(one, other), one, other, slack) for one, other in corners)
        if len(sides) == 3:
            pairs = sum(equal(*pair) for pair in corners)
            return right >= ("right" in nature) and pairs >= ("isosceles" in nature) + 3 * ("equilateral" in nature)
        opposite = (sides[::2], sides[1::2])
        parallel = sum(self._is_nil(self._cross(one, other), one, other, slack) for one, other in opposite)
        kites = sum(equal(sides[at], sides[at + 1]) and equal(sides[at + 2], sides[at - 1]) for at in (0, 1))
        return {
            Nature.TRAPEZOID: parallel > 0,
            Nature.RIGHT_TRAPEZOID: parallel > 0 and right > 0,
            Nature.ISOSCELES_TRAPEZOID: parallel > 0 and equal(polygon[::2], polygon[1::2]),
            Nature.PARALLELOGRAM: parallel == 2,
            Nature.KITE: kites > 0,
            Nature.RHOMBUS: kites == 2,
            Nature.RECTANGLE: right == 4,
            Nature.SQUARE: kites == 2 and right == 4,
        }.get(nature, True)

    def _size(self, magnitude: Any) -> Any:
        library: Any = sympy if self._is_exact else math
        if isinstance(magnitude, Angle):
            arms = (magnitude.vertex, magnitude.first), (magnitude.vertex, magnitude.last)
            return library.atan2(abs(self._cross(*arms)), self._dot(*arms)) * 180 / library.pi
        return library.sqrt(self._square(*magnitude.points)) ** magnitude.power

    def _is_nil(self, product: Any, one: Points, other: Points, slack: float = _SLACK_OF_A_FACT) -> bool:
        """Of a product of two vectors."""
        if self._is_exact:
            return is_zero(product)
        return bool(product**2 <= slack**2 * self._square(*one) * self._square(*other))

    def _square(self, start: str, end: str) -> Any:
        x, y = self._vector((start, end))
        return _product(x, x) + _product(y, y)

    def _dot(self, one: Points, other: Points) -> Any:
        (x, y), (u, v) = self._vector(one), self._vector(other)
        return _product(x, u) + _product(y, v)

    def _cross(self, one: Points, other: Points) -> Any:
        (x, y), (u, v) = self._vector(one), self._vector(other)
        return _product(x, v) - _product(y, u)

    def _vector(self, ends: Points) -> tuple[Any, Any]:
        (x, y), (to_x, to_y) = self._at[ends[0]], self._at[ends[1]]
        return to_x - x, to_y - y
