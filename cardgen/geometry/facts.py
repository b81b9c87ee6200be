"""What can be known of a figure. A point is its name, and every fact holds between any points."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from cardgen.geometry.exact import ZERO, Exact
from cardgen.geometry.natures import Nature

Points = tuple[str, ...]
Rational = int | Fraction


class Length(NamedTuple):
    """That of a segment, or with a `power` of 2 its square."""

    first: str
    last: str
    power: int = 1

    @classmethod
    def of(cls, first: str, last: str) -> "Length":
        return cls(first, last) if first < last else cls(last, first)

    @property
    def points(self) -> Points:
        return self.first, self.last

    @property
    def squared(self) -> "Length":
        return Length(self.first, self.last, 2)


class Angle(NamedTuple):
    """As a pupil measures it: in degrees, between 0 and 180, whichever way it turns."""

    vertex: str
    first: str
    last: str

    @property
    def points(self) -> Points:
        return self.first, self.vertex, self.last


Magnitude = Length | Angle
Terms = tuple[tuple[Magnitude, Rational], ...]


def unsquared(magnitude: Magnitude) -> Magnitude:
    return Length(magnitude.first, magnitude.last) if is_squared(magnitude) else magnitude


def is_squared(magnitude: Magnitude) -> bool:
    return isinstance(magnitude, Length) and magnitude.power == 2


def collected(terms: Iterable[tuple[Magnitude, Rational]]) -> Terms:
    totals: dict[Magnitude, Rational] = {}
    for magnitude, times in terms:
        totals[magnitude] = totals.get(magnitude, 0) + times
    return tuple(sorted(filter(itemgetter(1), totals.items())))


class Equation(NamedTuple):
    """Multiples of lengths, of their squares or of angles, which add up to `value`."""

    terms: Terms
    value: Exact = ZERO

    @classmethod
    def of(cls, terms: Iterable[tuple[Magnitude, Rational]], value: Exact = ZERO) -> "Equation":
        """Its one form, whichever side each term was on."""
        terms = collected(terms)
        if terms and terms[0][1] < 0:
            return cls(tuple((magnitude, -times) for magnitude, times in terms), -value)
        return cls(terms, value)

    @property
    def magnitudes(self) -> list[Magnitude]:
        return [magnitude for magnitude, _ in self.terms]

    @property
    def is_measure(self) -> bool:
        """Whether it gives one length or one angle."""
        return len(self.terms) == 1 and self.terms[0][1] == 1 and not is_squared(self.terms[0][0])

    @property
    def is_equality(self) -> bool:
        """Whether it says that two things are equal."""
        return len(self.terms) == 2 and (self.terms[0][1], self.terms[1][1]) == (1, -1) and not self.value

    @property
    def is_sum(self) -> bool:
        return not self.is_measure and not self.is_equality

    @property
    def is_angular(self) -> bool:
        return isinstance(self.terms[0][0], Angle)


def measure(magnitude: Magnitude, value: Exact) -> Equation:
    return Equation(((magnitude, 1),), value)


def equality(one: Magnitude, other: Magnitude) -> Equation:
    first, second = sorted((one, other))
    return Equation(((first, 1), (second, -1)))


@dataclass(frozen=True)
class Inequality:
    """The terms add up to more than `value`."""

    terms: Terms
    value: Exact = ZERO


@dataclass(frozen=True)
class Parallel:
    """Each line is named by two of its points."""

    first: Points
    second: Points


@dataclass(frozen=True)
class Perpendicular:
    first: Points
    second: Points


@dataclass(frozen=True)
class HasNature:
    """The polygon has one of these natures, `at` some vertices: those of its right angles, or its apex."""

    polygon: Points
    natures: tuple[Nature, ...]
    at: Points = ()


Ratio = tuple[Length, Length]


@dataclass(frozen=True)
class Proportion:
    """Two ratios are equal."""

    first: Ratio
    second: Ratio

    @property
    def magnitudes(self) -> list[Magnitude]:
        return [*self.first, *self.second]


@dataclass(frozen=True)
class HasArea:
    polygon: Points
    value: Exact


@dataclass(frozen=True)
class Expressed:
    """A length or an angle is `times` the figure's one unknown, whose name is `letter`, `plus` a number."""

    magnitude: Magnitude
    letter: str
    times: Rational
    plus: Exact


@dataclass(frozen=True)
class Solved:
    """The unknown has this value."""

    letter: str
    value: Exact


@dataclass(frozen=True)
class Defined:
    """A given in a word of geometry, such as "bisector". The rule of that `name` tells a pupil what it `means`."""

    name: str
    points: Points
    means: tuple["Fact", ...]


@dataclass(frozen=True)
class Not:
    fact: "Fact"


@dataclass(frozen=True)
class Impossible:
    """No figure obeys what is known."""


IMPOSSIBLE = Impossible()


@dataclass(frozen=True)
class Polygon:
    """These are the vertices of a convex polygon, in order, and its sides are drawn."""

    vertices: Points


@dataclass(frozen=True)
class Between:
    """The point lies strictly inside a segment, which is drawn."""

    first: str
    point: str
    last: str


@dataclass(frozen=True)
class Joined:
    """The segment is drawn. One that `is_aid` only serves a proof: it may happen to run along another line."""

    first: str
    last: str
    is_aid: bool = False


@dataclass(frozen=True)
class Alike:
    """Each triple of points turns the same way, and none is flat: ABC and ABD put C and D on one side of (AB)."""

    triples: tuple[Points, ...]


Incidence = Polygon | Between | Joined | Alike
"""What is drawn, what lies on what, and in which order."""
Fact = (
    Equation
    | Inequality
    | Proportion
    | Parallel
    | Perpendicular
    | HasNature
    | HasArea
    | Expressed
    | Solved
    | Defined
    | Not
    | Impossible
)


def unfolded(facts: Iterable[Fact]) -> list[Fact]:
    """What they say of the figure itself, with no word to look up and no unknown."""
    found: list[Fact] = []
    first: Expressed | None = None
    for fact in facts:
        if isinstance(fact, Defined):
            found += fact.means
        elif not isinstance(fact, Expressed):
            found.append(fact)
        elif first is None:
            first = fact
        else:
            terms = (fact.magnitude, first.times), (first.magnitude, -fact.times)
            found.append(Equation.of(terms, first.times * fact.plus - fact.times * first.plus))
    return found


def magnitudes_in(fact: Fact) -> list[Magnitude]:
    """The lengths and angles whose values tell whether it holds, if some do."""
    if isinstance(fact, Equation | Inequality):
        return [unsquared(magnitude) for magnitude, _ in fact.terms]
    if isinstance(fact, Not):
        return magnitudes_in(fact.fact)
    return fact.magnitudes if isinstance(fact, Proportion) else []


def segments_in(fact: Fact) -> list[Points]:
    """Those that a figure must draw for it to be seen."""
    match fact:
        case Parallel(first, second) | Perpendicular(first, second):
            return [first, second]
        case HasNature(polygon) | HasArea(polygon):
            return sides_of(polygon)
        case Not(denied):
            return segments_in(denied)
    magnitudes = [fact.magnitude] if isinstance(fact, Expressed) else magnitudes_in(fact)
    return [ends for each in magnitudes for ends in pairwise(each.points)]


def holds(fact: Fact, values: Mapping[Magnitude, Exact]) -> bool:
    """Of one that has `magnitudes_in` it, all among the `values`."""
    if isinstance(fact, Not):
        return not holds(fact.fact, values)
    if isinstance(fact, Proportion):
        a, b, c, d = map(values.__getitem__, fact.magnitudes)
        return a * d == b * c
    assert isinstance(fact, Equation | Inequality)
    total = sum((times * values[unsquared(each)] ** (1 + is_squared(each)) for each, times in fact.terms), ZERO)
    return total == fact.value if isinstance(fact, Equation) else total > fact.value


def renamed(fact: Fact, name: Callable[[str], str]) -> Fact:
    """The same of other points. It may no longer be in its one form."""
    if isinstance(fact, (Equation, Inequality)):
        return type(fact)(tuple([(_renamed(magnitude, name), times) for magnitude, times in fact.terms]), fact.value)
    match fact:
        case Parallel(first, second) | Perpendicular(first, second):
            return type(fact)(tuple(map(name, first)), tuple(map(name, second)))
        case HasNature(polygon, natures, at):
            return HasNature(tuple(map(name, polygon)), natures, tuple(map(name, at)))
        case Proportion(one, other):
            a, b, c, d = (Length(name(length.first), name(length.last)) for length in (*one, *other))
            return Proportion((a, b), (c, d))
        case Not(denied):
            return Not(renamed(denied, name))
    return fact


def _renamed(magnitude: Magnitude, name: Callable[[str], str]) -> Magnitude:
    if isinstance(magnitude, Angle):
        return Angle._make(map(name, magnitude))
    return Length(name(magnitude.first), name(magnitude.last), magnitude.power)


def corner(polygon: Points, vertex: str) -> Angle:
    at = polygon.index(vertex)
    return Angle(vertex, *sorted((polygon[at - 1], polygon[(at + 1) % len(polygon)])))


def sides_of(polygon: Points) -> list[Points]:
    return [*zip(polygon, polygon[1:] + polygon[:1], strict=True)]
