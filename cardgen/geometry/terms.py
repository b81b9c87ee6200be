"""A number with the operations that give it. What is printed and what is computed come from the one term."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property

from cardgen.geometry.exact import PI, ZERO, Exact, InexactError
from cardgen.geometry.levels import Level
from cardgen.geometry.spelling import decimals_of
from cardgen.geometry.surds import Surd, has_root
from cardgen.geometry.units import AREA, LENGTH, Quantity
from cardgen.words import Text

DEGREES = -1
"""Stands for the power of an angle's unit."""


class Operation(Enum):
    GIVEN = auto()
    UNKNOWN = auto()
    SUM = auto()
    PRODUCT = auto()
    QUOTIENT = auto()
    SQUARE = auto()
    ROOT = auto()


@dataclass(frozen=True)
class Term:
    """`power` is that of its unit: 0 for a plain number. A sum has a sign for each operand.

    A given `number` may have a `name`, a root that is `shown` as it was found, or be `typed` in another unit.
    Nothing is worked out until it is asked for, so a term can also hold a root of a root, which `Exact` cannot.
    """

    operation: Operation
    power: int
    operands: tuple["Term", ...] = ()
    signs: tuple[int, ...] = ()
    number: Exact = ZERO
    typed: Quantity | None = None
    name: Text = field(default="", compare=False)
    shown: Surd | None = field(default=None, compare=False)

    def __add__(self, other: "Term") -> "Term":
        return total([(1, self), (1, other)])

    def __sub__(self, other: "Term") -> "Term":
        return total([(1, self), (-1, other)])

    def __mul__(self, other: "Term") -> "Term":
        return Term(Operation.PRODUCT, self.power + other.power, (self, other))

    def __rmul__(self, share: float) -> "Term":
        """The share is taken as it is written: 0.3 is three tenths."""
        return number(Exact(Fraction(str(share)))) * self

    def __truediv__(self, other: "Term") -> "Term":
        return Term(Operation.QUOTIENT, self.power - other.power, (self, other))

    def squared(self) -> "Term":
        return Term(Operation.SQUARE, 2 * self.power, (self,))

    def root(self) -> "Term":
        return Term(Operation.ROOT, self.power // 2, (self,))

    def named(self, name: Text) -> "Term":
        return replace(self, name=name)

    def with_pi(self, pi: Exact | None) -> "Term":
        """With a number in the place of π, which keeps its name."""
        if pi is None or not any(each.number.has_pi for each in self.parts()):
            return self
        operands, name = tuple(each.with_pi(pi) for each in self.operands), "π" if self.number == PI else self.name
        return replace(self, operands=operands, number=self.number.with_pi(pi), name=name, shown=None)

    def at(self, value: Exact) -> "Term":
        """With this value for its unknown."""
        if self.operation is Operation.UNKNOWN:
            return number(value)
        return replace(self, operands=tuple(each.at(value) for each in self.operands))

    @cached_property
    def value(self) -> Exact:
        """It raises `InexactError`."""
        values = [operand.value for operand in self.operands]
        match self.operation:
            case Operation.GIVEN:
                return self.number
            case Operation.UNKNOWN:
                raise InexactError(self.name)
            case Operation.SUM:
                return sum((sign * value for sign, value in zip(self.signs, values, strict=True)), ZERO)
            case Operation.PRODUCT | Operation.SQUARE:
                return values[0] * values[-1]
            case Operation.QUOTIENT:
                return values[0] / values[1]
            case Operation.ROOT:
                return values[0].sqrt()

    def __float__(self) -> float:
        if not any(term.operation is Operation.ROOT for term in self.parts()) and self.operation is Operation.SUM:
            return float(self.value)  # Floats would lose a small difference of large numbers.
        return self.applied([*map(float, self.operands)]) if self.operands else float(self.number)

    def applied(self, values: Sequence[float]) -> float:
        """Its operation, on these values of its operands."""
        if self.operation is Operation.ROOT:
            return math.sqrt(max(0.0, values[0]))
        if self.operation is Operation.SUM:
            return sum(sign * value for sign, value in zip(self.signs, values, strict=True))
        return values[0] / values[1] if self.operation is Operation.QUOTIENT else values[0] * values[-1]

    @cached_property
    def level(self) -> Level:
        """The first at which a pupil can do all these operations."""
        match self.operation:
            case Operation.GIVEN if decimals_of(self.number) is None:
                own = Level.QUATRIEME if has_root(self.number) else Level.SIXIEME
            case Operation.PRODUCT if not any(operand.value.is_integer for operand in self.operands):
                own = Level.SIXIEME
            case _:
                own = _TAUGHT.get(self.operation, Level.CM1)
        return max([own, *(operand.level for operand in self.operands)])

    @property
    def is_known(self) -> bool:
        return all(each.operation is not Operation.UNKNOWN for each in self.parts())

    def parts(self) -> Iterator["Term"]:
        """Itself, and every term in it."""
        yield self
        for operand in self.operands:
            yield from operand.parts()


_TAUGHT = {
    Operation.PRODUCT: Level.CM2,
    Operation.QUOTIENT: Level.CM2,
    Operation.SQUARE: Level.CINQUIEME,
    Operation.ROOT: Level.QUATRIEME,
}


def number(value: Exact | int, power: int = 0) -> Term:
    return Term(Operation.GIVEN, power, number=Exact(value))


def length(value: Exact | int) -> Term:
    return number(value, LENGTH)


def area(value: Exact) -> Term:
    return number(value, AREA)


def total(terms: Iterable[tuple[int, Term]]) -> Term:
    """Each term with its sign, 1 or -1. The first is added."""
    signs, operands = zip(*terms, strict=True)
    return Term(Operation.SUM, operands[0].power, operands, signs) if operands[1:] else operands[0]
