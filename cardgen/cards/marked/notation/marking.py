"""Facts over any points, as the marks of a card's one figure."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.geometry.exact import Exact
from cardgen.geometry.lettering import Lettering
from cardgen.geometry.natures import PLAIN_NATURES, Nature
from cardgen.geometry.number_parser import NumberError
from cardgen.geometry.polygon.marks import DIAGONALS, SEGMENTS, SIDES, VERTICES, Kind, Mark, angle_named, segment_named
from cardgen.geometry.units import Quantity, Unit
from cardgen.notation import facts as f
from cardgen.notation.reading import two_readings
from cardgen.notation.unlettered import placing
from cardgen.notation.values import RIGHT_ANGLE, Value
from cardgen.notation.wording import worded
from cardgen.words import Catalog, Message, excerpt

T = Catalog(__file__)


class MarkError(CardgenError):
    """The text is not a mark of this figure."""


def mark_error(key: str, text: str, **values: object) -> MarkError:
    return MarkError(T(key, text=excerpt(text, 60), **values))


def unreadable(text: str, why: Message) -> MarkError:
    return mark_error("not-a-mark", text, why=why)


def is_same_figure(name: str, other: str) -> bool:
    """From any vertex, and either way round."""
    return len(name) == len(other) and (name in other * 2 or name[::-1] in other * 2)


class Marker(NamedTuple):
    """Puts the facts of one typed `text` on a figure. `inner` is a triangle in it, if one was the last figure named."""

    text: str
    lettering: Lettering
    inner: f.Points = ()

    def marks(self, facts: Iterable[f.Fact]) -> list[Mark]:
        found, marker = list[Mark](), self
        for fact in facts:
            if isinstance(fact, f.Polygon) and fact.vertices:
                marker = self._replace(inner=() if fact.sides == self._sides else fact.vertices)
            found += marker._marks(fact)
        return [*dict.fromkeys(found)]

    @property
    def _sides(self) -> int:
        return len(self.lettering.vertices)

    def _error(self, key: str, **values: object) -> MarkError:
        return mark_error(key, self.text, own=self.lettering.vertices, **values)

    def _marks(self, fact: f.Fact) -> Iterable[Mark]:
        match fact:
            case f.Polygon():
                return self._polygon(fact)
            case f.Parts():
                return self._parts(fact)
            case f.EqualLengths(segments):
                return self._chain(Kind.EQUAL_LENGTHS, map(self._segment, segments))
            case f.Parallel(lines) | f.Perpendicular(lines):
                kind = Kind.PARALLEL if isinstance(fact, f.Parallel) else Kind.PERPENDICULAR
                return self._chain(kind, map(self._segment, lines))
            case f.EqualAngles(angles):
                return self._chain(Kind.EQUAL_ANGLES, map(self._angle, angles))
            case f.Length(segment, value):
                return [self._length(segment, value)]
            case f.AngleSize(angles, value):
                return [self._size(angles, value)]
            case f.Midpoint(_, segment) | f.Bisects(_, segment):
                self._check_points(fact)
                return [Mark(Kind.EQUAL_LENGTHS, tuple(f"O{end}" for end in self._segment(segment)))]
            case f.OnGrid() | f.Centre(symmetry=False) | f.Diagonal() | f.Crossing() | f.On() | f.Asked("nature"):
                self._check_points(fact)
                return []
            case f.Drawn(segment):
                self._segment(segment)
                return []
            case f.Scalene(of) if of.sides == self._sides == 3:
                return []
        if (simpler := self._restated(fact)) is None:
            raise self._error("cannot-show", fact=worded((fact,)))
        return self._replace(inner=()).marks(simpler)

    def _restated(self, fact: f.Fact) -> Sequence[f.Fact] | None:
        """In facts that have a sign."""
        vertices, centre = (*self.lettering.vertices,), self.lettering.centre
        match fact:
            case f.Symbol(letter, (value,), numbered=False):
                return [f.AngleSize(((letter.upper(),),), value)]
            case f.Centre(point):
                self._require_sides(4)
                return [f.Midpoint(point or centre, vertices[start::2]) for start in (0, 1)]
            case f.OnBisector(point, ends):
                return [f.EqualLengths(tuple((point, end) for end in ends))]
            case f.Axis(line):
                self._check_diagonal(line)
                across = self._neighbours(line[0])
                return [f.Perpendicular((line, across)), f.Bisects(line, across)]
            case f.AngleBisector(ray, angle) if angle[len(angle) // 2] in ray:
                self._require_sides(4)
                self._angle(angle)
                vertex = angle[len(angle) // 2]
                (first, last), end = angle[::2] if angle[1:] else self._neighbours(vertex), ray[ray[0] == vertex]
                return [f.EqualAngles(((first, vertex, end), (end, vertex, last)))]
            case f.SumOfSquares((first, second), total) if set(first) ^ set(second) == set(total):
                # The equality holds exactly if the angle between the first two sides is right.
                return [f.AngleSize(((total[0], *(set(first) & set(second)), total[1]),), RIGHT_ANGLE)]
            case f.Circle((), point, (first, second)):
                halves = tuple((point or centre, end) for end in first + second)
                return [f.Crossing(point, (first, second)), f.EqualLengths(halves)]
            case f.Circle(points, point, (ends,)) if point or set(points) - set(ends):
                # From a point of a circle, a diameter is seen at a right angle.
                seen = [f.AngleSize(((ends[0], each, ends[1]),), RIGHT_ANGLE) for each in points if each not in ends]
                return [*[f.Midpoint(point, ends)] * bool(point), *seen]
            case f.Circle(points, point, ()) if point and points[1:]:
                return [f.EqualLengths(tuple((point, each) for each in points))]
        return None

    def _neighbours(self, vertex: str) -> f.Points:
        own = self.lettering.vertices
        return own[own.find(vertex) - 1], own[(own.find(vertex) + 1) % len(own)]

    def _polygon(self, polygon: f.Polygon) -> Iterable[Mark]:
        own, name, nature = self.lettering.vertices, "".join(polygon.vertices), polygon.nature
        if polygon.sides > 4:
            raise self._error("cannot-show", fact=worded((polygon,)))
        if not name:
            self._require_sides(polygon.sides)
        is_inner = len(name) == 3 < len(own) and angle_named(self.lettering.inner(name) or "OOO", 4)
        if name and not is_inner and not is_same_figure(name, own):
            raise self._error("other-figure", name=name)
        at = "".join(polygon.at) or "".join(each for each in own if polygon.facing and each not in polygon.facing)
        if not set(at) <= set(name or own) or not set(polygon.facing) <= set(own):
            raise self._error("unknown-vertex", known=(*(name or own),))
        if nature is None or nature in PLAIN_NATURES:
            return []
        if is_inner:
            return self._inner_triangle(name, nature, at)
        vertices = self.lettering.inner(at) or ""
        if len(vertices) == 2 and segment_named(vertices, 4) not in SIDES[4]:
            raise self._error("cannot-show", fact=worded((polygon,)))
        return [Mark(Kind.NATURE, tuple(sorted(vertices)), nature=nature)]

    def _inner_triangle(self, triangle: str, nature: Nature, vertex: str) -> list[Mark]:
        if nature.has_special_vertex and not vertex:
            raise self._error("which-vertex", name=triangle[0])
        x, y, z = sorted(triangle, key=lambda letter: letter != vertex)
        facts: dict[Nature, f.Fact] = {
            Nature.ISOSCELES_TRIANGLE: f.EqualLengths(((x, y), (x, z))),
            Nature.EQUILATERAL_TRIANGLE: f.EqualLengths(((x, z), (y, z))),
            Nature.RIGHT_TRIANGLE: f.AngleSize(((y, x, z),), RIGHT_ANGLE),
        }
        return self.marks(fact for each, fact in facts.items() if nature.implies(each))

    def _parts(self, parts: f.Parts) -> list[Mark]:
        if (placed := placing(parts)) is None:
            raise self._error("cannot-show", fact=worded((parts,)))
        own, inner = (*self.lettering.vertices,), self.inner if placed.sides != 4 else ()
        if inner and not (parts.of and parts.of.vertices == inner) and not placed.sides:
            raise unreadable(self.text, two_readings(placed.readings(inner)[0], placed.readings(own)[0]).message)
        if inner and placed.vagueness:
            raise self._error("vague", example=worded(placed.readings(inner)[0][-1:]))
        if not inner:
            self._require_sides(placed.sides)
        first, *others = placed.readings(inner or own)
        if others:
            raise unreadable(self.text, two_readings(first, others[0]).message)
        return self.marks(first)

    def _require_sides(self, sides: int) -> None:
        if sides not in (0, self._sides):
            raise self._error(f"needs-{sides}")

    def _check_points(self, fact: f.Fact) -> None:
        """Besides its vertices, a figure has only the point where its diagonals cross."""
        if isinstance(fact, f.Asked) and fact.of and fact.of.vertices and fact.of.sides != self._sides:
            raise self._error("other-question", name="".join(fact.of.vertices))
        if isinstance(fact, f.Crossing) and not fact.point and not set(fact.lines[0]).isdisjoint(fact.lines[1]):
            raise self._error("cannot-show", fact=worded((fact,)))
        for line in diagonals_in(fact):
            self._check_diagonal(line)
        for point in centres_in(fact):
            self._require_sides(4)
            if point != self.lettering.centre:
                key = "centre-is-vertex" if point in self.lettering.vertices else "two-centres"
                raise self._error(key, name=point, centre=self.lettering.centre)
        if len(lines := [*map(set, diagonals_in(fact))]) == 2 and lines[0] == lines[1]:
            raise self._error("mark-repeats-itself")

    def _check_diagonal(self, line: f.Segment) -> None:
        self._require_sides(4)
        if segment_named(self.lettering.inner("".join(line)) or "", 4) not in DIAGONALS:
            raise self._error("no-diagonal", name="".join(line), known=[*map(self.lettering.outer, DIAGONALS)])

    def _chain(self, kind: Kind, subjects: Iterable[str]) -> Iterator[Mark]:
        distinct = [*dict.fromkeys(subjects)]
        if len(distinct) < 2:
            raise self._error("mark-repeats-itself")
        return (Mark(kind, pair) for pair in pairwise(distinct))

    def _length(self, segment: f.Segment, value: Value) -> Mark:
        length, name = value.length(), self._segment(segment)
        if value.also_points and segment_named(self.lettering.inner(value.also_points) or "", self._sides):
            ratio = f.Ratio(segment, Value(Quantity(length.number)), (*value.also_points,))
            raise unreadable(self.text, two_readings((f.Length(segment, value),), (ratio,)).message)
        self._exact(length)
        return Mark(Kind.LENGTH, (name,), length.to(self.lettering.unit or Unit.CM), unit=length.unit)

    def _size(self, angles: Sequence[f.Angle], value: Value) -> Mark:
        names = (*map(self._angle, angles),)
        if value.letter:
            value.length()
        if value.quantity.unit:
            raise NumberError(T("length-for-angle", text=excerpt(self.text, 60)))
        if len(set(names)) < len(names) or len(names) > 2:
            raise self._error("long-sum" if len(names) > 2 else "mark-repeats-itself")
        return Mark(Kind.ANGLE_SUM if names[1:] else Kind.ANGLE, names, self._exact(value.quantity))

    def _exact(self, quantity: Quantity) -> Exact:
        if quantity.number.has_pi or quantity.digits is not None:
            raise self._error("inexact-measure")
        return quantity.number

    def _segment(self, ends: f.Segment) -> str:
        if segment := segment_named(self.lettering.inner("".join(ends)) or "", self._sides):
            return segment
        known = tuple(map(self.lettering.outer, SEGMENTS[self._sides]))
        raise self._error("unknown-segment", name="".join(ends), known=known)

    def _angle(self, points: f.Angle) -> str:
        letters = self.lettering.inner("".join(points))
        angle = letters and angle_named(letters, self._sides)
        if len(points) == 1 and points[0] in self.inner:
            # After « le triangle ABD », the angle B may be that triangle's.
            first, last = (each for each in self.inner if each != points[0])
            own = first, points[0], last
            if not angle:
                return self._angle(own)
            if self._angle(own) != angle:
                before, after = self._neighbours(points[0])
                raise self._error("which-angle", name=points[0], both=["".join(own), before + points[0] + after])
        if angle:
            return angle
        known = tuple(self.lettering.outer(VERTICES[self._sides]))
        raise self._error("unknown-angle", name="".join(points), known=known, example=self.lettering.outer("BAC"))


def centres_in(fact: f.Fact) -> f.Points:
    """The names that it gives to the point where the diagonals cross."""
    match fact:
        case f.Centre(point) | f.Midpoint(point) | f.Crossing(point) | f.On(point) | f.Parts(centre=point):
            return (point,) if point else ()
        case f.Circle(centre=point, diameters=diameters) if point and diameters:
            return (point,)
    return ()


def diagonals_in(fact: f.Fact) -> tuple[f.Segment, ...]:
    """Its segments that can only be diagonals."""
    match fact:
        case f.Midpoint(_, line) | f.Diagonal(line) | f.Axis(line) | f.On(_, line):
            return (line,)
        case f.Bisects(line, segment):
            return line, segment
        case f.Crossing(_, lines) | f.Circle(diameters=(_, _) as lines):
            return lines
    return ()
