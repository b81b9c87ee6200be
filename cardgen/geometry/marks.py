"""The marks of a triangle ABC or a convex quadrilateral ABCD, whose diagonals cross at O, and how they are typed."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from cardgen.geometry.decimals import spell_measure
from cardgen.geometry.exact import Exact
from cardgen.geometry.lettering import PLAIN, Lettering
from cardgen.geometry.natures import Nature
from cardgen.geometry.statements import Relation, Statement, mark_error, read_statement
from cardgen.geometry.units import Unit, convert
from cardgen.words import Catalog, Text, render

T = Catalog(__file__)

VERTICES = {3: "ABC", 4: "ABCD"}
SIDES = {3: ("AB", "BC", "AC"), 4: ("AB", "BC", "CD", "DA")}
DIAGONALS = ("AC", "BD")
HALF_DIAGONALS = ("OA", "OB", "OC", "OD")
SEGMENTS = {3: SIDES[3], 4: SIDES[4] + DIAGONALS + HALF_DIAGONALS}
FACING = {"A": "C", "B": "D", "C": "A", "D": "B"}


class Kind(StrEnum):
    EQUAL_LENGTHS = "equal-lengths"
    EQUAL_ANGLES = "equal-angles"
    PARALLEL = "parallel"
    PERPENDICULAR = "perpendicular"
    LENGTH = "length"
    ANGLE = "angle"
    ANGLE_SUM = "angle-sum"
    NATURE = "nature"


_SIGNS = {Kind.PARALLEL: " // ", Kind.PERPENDICULAR: " ⊥ ", Kind.ANGLE_SUM: " + "}


@dataclass(frozen=True)
class Mark:
    """One fact: a relation between two `subjects`, the measure of one or of a sum (angles in degrees), or a nature.

    A subject is spelt as `segment_named` or `angle_named` spells it. Those of a nature are the vertices at which the
    figure has it, if any are named. `unit` is only how a length was typed: all the values of a card are in one unit.
    """

    kind: Kind
    subjects: tuple[str, ...]
    value: Exact | None = None
    nature: Nature | None = None
    unit: Unit | None = None

    def __hash__(self) -> int:
        # Marks key many caches, and hashing the enums is slow.
        return hash((self.subjects, self.value))

    @property
    def measure(self) -> Exact:
        """The value of a mark that has one."""
        if self.value is None:
            raise ValueError(f"{self} has no measure")
        return self.value

    @property
    def is_angular(self) -> bool:
        return self.kind in (Kind.ANGLE, Kind.EQUAL_ANGLES, Kind.ANGLE_SUM)

    @property
    def is_right_angle(self) -> bool:
        return self.kind is Kind.ANGLE and self.value == 90

    def __str__(self) -> str:
        return self.spelt(PLAIN)

    def spelt(self, lettering: Lettering) -> str:
        """As it can be typed."""
        if self.nature:
            return render(self.worded(lettering), "en")
        terms = [f"angle {name}" if self.is_angular else name for name in map(lettering.outer, self.subjects)]
        text = _SIGNS.get(self.kind, " = ").join(terms)
        if self.value is None:
            return text
        return f"{text} = {self._as_typed(lettering)}" + (f" {self.unit}" if self.unit else "")

    def worded(self, lettering: Lettering = PLAIN) -> Text:
        """As it is printed."""
        if self.nature:
            named = self.nature.named(lettering.outer("".join(self.subjects)))
            return T("figure-is", figure=lettering.outer(VERTICES[self.nature.sides]), nature=named)
        terms = [lettering.angle(name) if self.is_angular else lettering.outer(name) for name in self.subjects]
        if self.kind in (Kind.PARALLEL, Kind.PERPENDICULAR):
            terms = [f"({term})" for term in terms]
        text = _SIGNS.get(self.kind, " = ").join(terms)
        if self.value is None:
            return text
        if self.is_angular:
            return T("measures-degrees", subject=text, value=spell_measure(self.value))
        length = lettering._replace(unit=self.unit or lettering.unit).length(self._as_typed(lettering))
        return T("measures", subject=text, value=length)

    def _as_typed(self, lettering: Lettering) -> Exact:
        return convert(self.measure, lettering.unit or Unit.CM, self.unit)


def whole_ray(segment: str) -> str:
    """The same direction without O: for a half-diagonal, its diagonal."""
    return FACING[segment[1]] + segment[1] if segment[0] == "O" else segment


@cache
def segment_named(letters: str, sides: int) -> str | None:
    """The one spelling of a segment, or None if the figure has no such segment."""
    return next((segment for segment in SEGMENTS[sides] if set(segment) == set(letters)), None)


@cache
def angle_named(letters: str, sides: int) -> str | None:
    """The one spelling of an angle: its vertex if it is a whole corner, else three letters. OAB and BAC are one."""
    if len(letters) == 1:
        return letters if letters in VERTICES[sides] else None
    vertex = letters[1]
    if not all(segment_named(vertex + end, sides) for end in letters[::2]):
        return None
    first, last = sorted(FACING[vertex] if end == "O" else end for end in letters[::2])
    are_facing = sides == 4 and FACING[first] == last
    if first == last or (are_facing and vertex == "O"):
        return None
    return vertex if sides == 3 or are_facing else first + vertex + last


@lru_cache(maxsize=4096)
def parse_marks(text: str, sides: int, lettering: Lettering = PLAIN) -> tuple[Mark, ...]:
    """Read one typed mark. A chain (`AB = BC = CD`) gives several facts. With no unit, lengths are in centimetres."""
    return _Reader(text, sides, lettering).marks(read_statement(text))


class _Reader(NamedTuple):
    text: str
    sides: int
    lettering: Lettering

    def marks(self, statement: Statement) -> tuple[Mark, ...]:
        if statement.centre and (self.sides == 3 or self.lettering.inner(statement.centre) != "O"):
            raise mark_error("not-the-centre", self.text)
        segments = [*map(self._segment, statement.segments)]
        if statement.nature:
            bases = self._chain(Kind.PARALLEL, segments) if segments else ()
            return (*self._nature(statement, statement.nature), *bases)
        match statement.relation:
            case Relation.PARALLEL:
                return self._chain(Kind.PARALLEL, segments)
            case Relation.PERPENDICULAR:
                return self._chain(Kind.PERPENDICULAR, segments)
            case Relation.MIDPOINT:
                if not set(segments) <= set(DIAGONALS):
                    raise mark_error("not-the-centre", self.text)
                return tuple(Mark(Kind.EQUAL_LENGTHS, ("O" + start, "O" + end)) for start, end in map(list, segments))
        return tuple(dict.fromkeys(self._equalities(statement, segments)))

    def _equalities(self, statement: Statement, segments: list[str]) -> Iterator[Mark]:
        sums = [tuple(map(self._angle, added)) for added in statement.angles]
        if any(len(set(added)) < len(added) for added in sums):
            raise mark_error("mark-repeats-itself", self.text)
        if not statement.measures:
            kind = Kind.EQUAL_ANGLES if sums else Kind.EQUAL_LENGTHS
            yield from self._chain(kind, segments or [added[0] for added in sums])
        for segment, measure in product(segments, statement.measures):
            yield Mark(Kind.LENGTH, (segment,), measure.to(self.lettering.unit or Unit.CM), unit=measure.unit)
        for added, measure in product(sums, statement.measures):
            yield Mark(Kind.ANGLE_SUM if len(added) == 2 else Kind.ANGLE, added, measure.number)

    def _nature(self, statement: Statement, nature: Nature) -> tuple[Mark, ...]:
        figure, corners = self.lettering.inner(statement.figure) or "", VERTICES[self.sides]
        if not set(statement.vertices) <= set(statement.figure):
            raise mark_error("unknown-vertex", self.text, known=tuple(statement.figure))
        vertices = self.lettering.inner(statement.vertices) or ""
        if len(figure) == self.sides and (figure in corners * 2 or figure[::-1] in corners * 2):
            if len(vertices) == 2 and segment_named(vertices, self.sides) not in SIDES[self.sides]:
                raise mark_error("not-a-mark", self.text)
            return (Mark(Kind.NATURE, tuple(sorted(vertices)), nature=nature),)
        if len(figure) != 3 or self.sides == 3 or not angle_named(figure, 4):
            raise mark_error("another-figure", self.text, name=statement.figure, own=self.lettering.outer(corners))
        return self._inner_triangle(statement.figure, nature, statement.vertices)

    def _inner_triangle(self, triangle: str, nature: Nature, vertex: str) -> tuple[Mark, ...]:
        if nature.has_special_vertex and not vertex:
            raise mark_error("which-vertex", self.text, name=triangle[0])
        x, y, z = sorted(triangle, key=lambda letter: letter != vertex)
        texts = {
            Nature.ISOSCELES_TRIANGLE: f"{x}{y} = {x}{z}",
            Nature.EQUILATERAL_TRIANGLE: f"{x}{z} = {y}{z}",
            Nature.RIGHT_TRIANGLE: f"angle {y}{x}{z} = 90",
        }
        return tuple(mark for each in texts if nature.implies(each) for mark in self.marks(read_statement(texts[each])))

    def _chain(self, kind: Kind, subjects: list[str]) -> tuple[Mark, ...]:
        distinct = list(dict.fromkeys(subjects))
        if len(distinct) < 2:
            raise mark_error("mark-repeats-itself", self.text)
        return tuple(Mark(kind, pair) for pair in pairwise(distinct))

    def _segment(self, name: str) -> str:
        if segment := segment_named(self.lettering.inner(name) or "", self.sides):
            return segment
        known = tuple(map(self.lettering.outer, SEGMENTS[self.sides]))
        raise mark_error("unknown-segment", self.text, name=name, known=known)

    def _angle(self, name: str) -> str:
        if (letters := self.lettering.inner(name)) and (angle := angle_named(letters, self.sides)):
            return angle
        known = tuple(self.lettering.outer(VERTICES[self.sides]))
        raise mark_error("unknown-angle", self.text, name=name, known=known, example=self.lettering.outer("BAC"))
