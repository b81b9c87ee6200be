"""What a card says of its lengths, angles and directions, as equations and facts."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from cardgen.cards.lettered.naming import Namer, fault
from cardgen.geometry.exact import ZERO, Exact
from cardgen.geometry.facts import (
    Angle,
    Equation,
    Expressed,
    Fact,
    Magnitude,
    Parallel,
    Perpendicular,
    Points,
    equality,
    measure,
)
from cardgen.geometry.units import Unit
from cardgen.notation import facts as f
from cardgen.notation.values import Value
from cardgen.notation.wording import worded


class Relations:
    """`typed` has each measure as it was typed. Its methods raise `CardgenError`."""

    def __init__(self, namer: Namer, unit: Unit | None) -> None:
        self._namer, self._unit = namer, unit
        self.typed: dict[Fact, Value] = {}

    def of(self, fact: f.Fact) -> list[Fact]:
        """Of one that says nothing of where points lie."""
        angle, length = self._namer.magnitude, self._namer.length
        match fact:
            case f.EqualLengths(segments):
                return [equality(*pair) for pair in pairwise(map(length, segments))]
            case f.EqualAngles(angles):
                return [equality(*pair) for pair in pairwise(map(angle, angles))]
            case f.Parallel(lines) | f.Perpendicular(lines):
                kind = Parallel if isinstance(fact, f.Parallel) else Perpendicular
                return [kind(*pair) for pair in pairwise(length(line).points for line in lines)]
            case f.Length(segment, value):
                return [self.measure(length(segment), value)]
            case f.AngleSize((one,), value):
                return [self.measure(angle(one), value)]
            case f.Symbol(letter, (value,), numbered=False) if letter.isupper():
                return [self.measure(angle((letter,)), value)]
            case f.AngleSize(angles, value):
                return [self._sum([(Fraction(1), each) for each in angles], [(Fraction(-1), value)])]
            case f.Ratio(segment, times, other):
                return [self._sum([(Fraction(1), segment), (-times.quantity.number.fraction, other)], [])]
            case f.Linear(terms, values) if not any(isinstance(each, str) for _, each in terms):
                return [self._sum([(times, (*map(str.upper, each),)) for times, each in terms], values)]
            case f.SumOfSquares(terms, whole):
                return [Equation.of([*((length(each).squared, 1) for each in terms), (length(whole).squared, -1)])]
        raise fault("cannot-show", fact=worded((fact,)))

    def _number(self, value: Value, is_angle: bool) -> Exact:
        quantity = value.quantity
        if is_angle and quantity.unit:
            raise fault("length-for-angle", "bad-number", value=value.text)
        if not is_angle and (not value.letter or value.degrees):
            value.length()
        if quantity.number.has_pi or quantity.digits is not None:
            raise fault("inexact", "bad-number", value=value.text)
        if value.letter and not is_angle and quantity.unit not in (None, self._unit):
            raise fault("unknown-in-other-unit", "wrong-unit", value=value.text)
        return quantity.number if is_angle else quantity.to(self._unit)

    def measure(self, magnitude: Magnitude, value: Value) -> Fact:
        number = self._number(value, isinstance(magnitude, Angle))
        fact = Expressed(magnitude, value.letter, value.times, number) if value.letter else measure(magnitude, number)
        for other in (each for each in self.typed if isinstance(each, Expressed) and value.letter):
            if other.letter != value.letter or type(other.magnitude) is not type(magnitude):
                raise fault("two-unknowns")
        if not value.letter and (number <= 0 or (isinstance(magnitude, Angle) and number >= 180)):
            raise fault(
                "no-such-angle" if isinstance(magnitude, Angle) else "no-such-length",
                "impossible-marks",
                value=value.text,
            )
        self.typed[fact] = value
        return fact

    def _sum(self, terms: Sequence[tuple[Fraction, Points]], values: Sequence[tuple[Fraction, Value]]) -> Equation:
        is_angular = len(terms[0][1]) != 2
        if any(value.letter for _, value in values):
            raise fault("unknown-in-sum")
        named = (
            (self._namer.magnitude(each) if is_angular else self._namer.length(each), times) for times, each in terms
        )
        equation = Equation.of(named, -sum((times * self._number(each, is_angular) for times, each in values), ZERO))
        if not equation.terms:
            raise fault("repeats-itself")
        if len(equation.terms) == 1:
            return measure(equation.magnitudes[0], equation.value / equation.terms[0][1])
        return equation
