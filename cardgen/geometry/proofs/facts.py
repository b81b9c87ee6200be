"""What a proof states: linear equations on angles, lengths or squared lengths, and named relations and natures."""

import re
from collections.abc import Hashable, Mapping
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from cardgen.geometry.exact import ZERO, Exact, sqrt
from cardgen.geometry.marks import VERTICES, Kind, Mark, angle_named, segment_named
from cardgen.geometry.natures import Nature
from cardgen.geometry.proofs.linear import Rational, Row, whole

TRIANGLES = {3: ("ABC",), 4: ("ABC", "ABD", "ACD", "BCD", "OAB", "OBC", "OCD", "OAD")}
IMPOSSIBLE = "impossible"
OBTUSE = " is obtuse"
AT = " at "

_DIAGONAL_THROUGH = {"A": "AC", "B": "BD", "C": "AC", "D": "BD"}
_TERM = re.compile(r"(\d*) ?(angle [A-Z]+|[A-Z]{2}²?)?")


class Equation(NamedTuple):
    """A sum that is zero. Its keys are quantities (`AB`, `AB²`, `angle A`, `angle BAC`) and radicands (1 for 1)."""

    terms: tuple[tuple[str | int, Rational], ...]

    @classmethod
    def of(cls, row: Mapping[str | int, Rational]) -> "Equation":
        terms = sorted(((key, times) for key, times in row.items() if times), key=_quantities_first)
        sign = -1 if terms and terms[0][1] < 0 else 1
        return cls(tuple((key, sign * times) for key, times in terms))

    @property
    def names(self) -> tuple[str, ...]:
        return _names(self)

    @property
    def coefficients(self) -> tuple[Rational, ...]:
        return _coefficients(self)

    @property
    def value(self) -> Exact:
        """What the quantities, with their coefficients, add up to."""
        return _value(self)

    @property
    def is_value(self) -> bool:
        return self.coefficients == (1,)

    @property
    def is_sum(self) -> bool:
        """Whether it is more than a value, or than two things that are equal."""
        return not self.is_value and (len(self.terms), self.coefficients) != (2, (1, -1))

    @property
    def is_angular(self) -> bool:
        return str(self.terms[0][0]).startswith("angle")


# A `str` is `AB // CD`, `AC ⊥ BD`, `angle A is obtuse`, `IMPOSSIBLE`, a nature, natures joined by ` or `, or a
# nature with its vertices: `right-triangle at A`.
Fact: TypeAlias = Equation | str
TRIVIAL = Equation(())


def _quantities_first(term: tuple[str | int, Rational]) -> tuple[bool, str]:
    return isinstance(term[0], int), str(term[0])


@cache
def parse_fact(text: str, sides: int) -> Fact:
    """Read a fact as the theorems spell it, such as `angle A + angle D = 180` or `AC = 2 AB`."""
    if relation := re.fullmatch(r"(\w\w) (//|⊥) (\w\w)", text):
        return f" {relation[2]} ".join(sorted(_line(name, sides) for name in relation.group(1, 3)))
    if text.endswith(OBTUSE):
        return quantity(text.removesuffix(OBTUSE), sides) + OBTUSE
    if AT in text:
        nature, vertices = text.split(AT)
        return nature + AT + "".join(sorted(vertices))
    if "=" not in text:
        return text
    return Equation.of(parse_difference(*text.split("="), sides=sides))


def parse_difference(left: str, right: str = "0", *, sides: int) -> dict[str | int, Rational]:
    row: dict[str | int, Rational] = {}
    for sign, side in ((1, left), (-1, right)):
        for term in side.split("+"):
            match = _TERM.fullmatch(term.strip())
            if not match:
                raise ValueError(f"not a term: {term}")
            key = quantity(match[2], sides) if match[2] else 1
            row[key] = row.get(key, 0) + sign * int(match[1] or 1)
    return row


@cache
def quantity(name: str, sides: int) -> str:
    """The one name of a length, squared length or angle: `angle OAB` and `angle BAC` are the same."""
    is_angle = name.startswith("angle")
    known = angle_named(name.removeprefix("angle "), sides) if is_angle else segment_named(name[:2], sides)
    if known is None:
        raise ValueError(f"not a quantity: {name}")
    return f"angle {known}" if is_angle else known + name[2:]


def _line(segment: str, sides: int) -> str:
    return _DIAGONAL_THROUGH[segment.replace("O", "")] if "O" in segment else quantity(segment, sides)


@lru_cache(maxsize=4096)
def stated_by(mark: Mark, sides: int) -> Fact:
    if mark.nature:
        return mark.nature + AT * bool(mark.subjects) + "".join(mark.subjects)
    if mark.value is None:
        return parse_fact(str(mark), sides)
    names = [name if mark.kind is Kind.LENGTH else f"angle {name}" for name in mark.subjects]
    return Equation.of({**dict.fromkeys(names, 1), **_negated(mark.value)})


@lru_cache(maxsize=4096)
def measure(name: str, value: Exact) -> Equation:
    """The equation that gives a quantity its value."""
    return Equation.of({name: 1, **_negated(value)})


@cache
def equality(first: str, second: str) -> Equation:
    return Equation.of({first: 1, second: -1})


@lru_cache(maxsize=4096)
def _names(equation: Equation) -> tuple[str, ...]:
    return tuple(key for key, _ in equation.terms if isinstance(key, str))


@lru_cache(maxsize=4096)
def _coefficients(equation: Equation) -> tuple[Rational, ...]:
    return tuple(times for key, times in equation.terms if isinstance(key, str))


@lru_cache(maxsize=4096)
def _value(equation: Equation) -> Exact:
    return -constant(dict(equation.terms))


def _negated(value: Exact) -> dict[str | int, Rational]:
    return {radicand: -whole(times) for times, radicand, _ in value.terms}


def natures_in(fact: Fact) -> list[Nature]:
    """The natures of which a fact says that the figure has one."""
    names = fact.partition(AT)[0] if isinstance(fact, str) else ""
    return [Nature(name) for name in names.split(" or ")] if names.islower() and names != IMPOSSIBLE else []


def constant(row: Row | Mapping[str | int, Rational]) -> Exact:
    """The part of a sum that holds no quantity."""
    terms: list[tuple[Hashable, Rational]] = list(row.items())
    return sum((Exact(times) if key == 1 else _root(key) * times for key, times in terms if isinstance(key, int)), ZERO)


@lru_cache(maxsize=1024)
def _root(radicand: int) -> Exact:
    return sqrt(radicand)


@cache
def lines(sides: int) -> tuple[str, ...]:
    """The sides and the diagonals."""
    return tuple(quantity("".join(pair), sides) for pair in combinations(VERTICES[sides], 2))
