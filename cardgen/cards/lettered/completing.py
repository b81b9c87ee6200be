"""What a figure to construct may lack: letters for its measures, points on a circle or a line, a line that helps."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from math import nan
from string import ascii_uppercase
from typing import Literal

from cardgen.cards.lettered.layouts import Layout, TooOpenError
from cardgen.cards.lettered.naming import Namer, fault
from cardgen.cards.lettered.statement import SentenceError, read_statement
from cardgen.cards.lettered.working import speller_for
from cardgen.errors import CardgenError
from cardgen.geometry.configuration import NoSuchAngleError, letterings
from cardgen.geometry.facts import Equation, Length, Parallel, Points
from cardgen.geometry.natures import Nature
from cardgen.geometry.units import Unit
from cardgen.notation import facts as f
from cardgen.notation.constructing import polygons_ordered
from cardgen.notation.exercises import Exercise, Sentence
from cardgen.notation.values import Value
from cardgen.notation.wording import worded
from cardgen.solving.construction.verdict import construct
from cardgen.solving.verdict import Undetermined

# Where each measure goes in turn, by the ranks of its vertices. A triangle's apex or right angle is at the first.
# A height is from the vertex at its rank, to the line of the first base.
_TRIANGLE = {"base": "12", "side": "12 13 23", "height": "3"}
_RIGHT = {"base": "12", "side": "12 13", "height": "13", "hypotenuse": "23"}
_RHOMBUS = {"base": "12", "side": "12", "diagonal": "13 24", "height": "4"}
_TRAPEZOID = {"base": "12 43", "side": "14 23", "height": "3"}
_PLACES = {
    Nature.SCALENE_TRIANGLE: _TRIANGLE,
    Nature.EQUILATERAL_TRIANGLE: _TRIANGLE,
    Nature.ISOSCELES_TRIANGLE: {"base": "23", "side": "12 13", "height": "1"},
    Nature.RIGHT_TRIANGLE: _RIGHT,
    Nature.RIGHT_ISOSCELES_TRIANGLE: _RIGHT,
    Nature.RECTANGLE: {"length": "12", "base": "12", "width": "23", "height": "23", "side": "12 23", "diagonal": "13"},
    Nature.SQUARE: _RHOMBUS,
    Nature.RHOMBUS: _RHOMBUS,
    Nature.PARALLELOGRAM: {"base": "12", "side": "12 14", "diagonal": "13 24", "height": "4"},
    Nature.TRAPEZOID: _TRAPEZOID,
    Nature.ISOSCELES_TRAPEZOID: _TRAPEZOID,
    Nature.RIGHT_TRAPEZOID: {"base": "12 43", "side": "23", "height": "14"},
}
_SYMBOLS = {"L": "length", "l": "width", "w": "width", "c": "side", "B": "base", "b": "base", "h": "height"}
_SYMBOLS_OF_CIRCLES = {"r": "radius", "R": "radius", "d": "diameter", "D": "diameter"}
_QUALITIES = frozenset(("leg", "upright", "longer", "shorter", "slanted", "equal"))
_NIL = 1e-9


def lettered(exercise: Exercise) -> Exercise:
    """With the letters that its shape and its lines need. It raises `SentenceError`."""
    named = {frozenset(each.vertices) for each in exercise.facts if isinstance(each, f.Polygon) and each.vertices}
    if sum(polygons_ordered(each.text) for each in exercise.sentences if not each.is_question) > max(len(named), 1):
        raise SentenceError(fault("merged-polygons", "bad-figure"), None)
    return _with_lines(_with_a_lettered_shape(exercise))


def _with_a_lettered_shape(exercise: Exercise) -> Exercise:
    """It stays as it is where it would matter which side or corner a measure is put on."""
    if any(isinstance(each, f.Circle) for each in exercise.facts):
        return _with_points_on_circles(exercise)
    facts = [_named(each) for each in exercise.facts]
    measures = [each for each in facts if isinstance(each, f.Parts) and each.noun not in ("area", "perimeter")]
    polygons = [each for each in facts if isinstance(each, f.Polygon)]
    lines = [each for each in facts if isinstance(each, f.Traced) or (isinstance(each, f.Centre) and not each.point)]
    is_shape = all(isinstance(each, f.Polygon | f.Regular | f.Parts | f.Asked) or each in lines for each in facts)
    if not measures or not is_shape or len({each.sides for each in polygons}) != 1:
        return exercise
    polygon = max(polygons, key=lambda each: len(each.nature.broader) + 1 if each.nature else 0)
    names = {each.vertices for each in polygons if each.vertices} or {(*ascii_uppercase[: polygon.sides],)}
    polygon = replace(polygon, vertices=min(names))
    placed = [*_placed(polygon, measures)] if len(names) == 1 and polygon.sides and not polygon.facing else [None]
    if None in placed:
        return exercise
    kept = [each for each in facts if isinstance(each, f.Regular | f.Parts) and each not in measures]
    first = exercise.sentences[0]
    given = first._replace(facts=(*filter(None, placed), *kept, *lines))
    return exercise._replace(sentences=(given, first._replace(facts=(*exercise.asked,))))


def _named(fact: f.Fact, symbols: dict[str, str] = _SYMBOLS) -> f.Fact:
    if isinstance(fact, f.Symbol) and fact.letter in symbols and not any(each.degrees for each in fact.values):
        return f.Parts(symbols[fact.letter], values=fact.values)
    return fact


def _placed(polygon: f.Polygon, measures: Sequence[f.Parts]) -> Iterator[f.Fact | None]:
    """None for a measure that has no place."""
    nature, vertices = polygon.nature, polygon.vertices
    places = _PLACES.get(nature, {}) if nature else {"side": "12"} if polygon.sides > 4 else _TRIANGLE
    if polygon.at:
        vertices = next((each for each in letterings(vertices) if {*each[::3]} >= {*polygon.at}), ())
    values: dict[str, list[Value]] = {}
    for each in measures:
        own = [*each.values] * (each.count if len(each.values) == 1 and each.count == 2 else 1)
        values.setdefault(each.noun or "side", []).extend(own)
        yield from [None] * (not own or not each.qualities <= _QUALITIES or not vertices)
    # "A side" of a right triangle could be its hypotenuse, if no other is named so.
    yield from [None] * (places is _RIGHT and len(measures) == 1 and not measures[0].qualities and "side" in values)
    if not vertices or ("diagonal" in values and "height" in values) or not values.keys() <= places.keys():
        yield None
        return
    # Without its base, the sides of an isosceles triangle could be any of the three.
    yield from [None] * (nature is Nature.ISOSCELES_TRIANGLE and "base" not in values)
    has_vertex = places is _RIGHT or nature in (Nature.ISOSCELES_TRIANGLE, Nature.RIGHT_TRAPEZOID)
    yield replace(polygon, at=vertices[::3] if has_vertex else ())
    if "43" in places.get("base", ""):
        yield f.Parallel((vertices[:2], vertices[:1:-1]))
        values.get("base", []).sort(key=lambda each: -each.quantity.to(Unit.MM))
    taken = set[str]()
    for noun in (each for each in places if each in values):
        free = [each for each in places[noun].split() if each not in taken]
        yield from [None] * (len(values[noun]) > len(free))
        for place, value in zip(free, values[noun], strict=False):
            taken.add(place)
            ends = tuple(vertices[int(rank) - 1] for rank in place)
            if len(ends) == 1:
                foot = next(each for each in "HKL" + ascii_uppercase if each not in vertices)
                base = tuple(vertices[int(rank) - 1] for rank in places["base"][:2])
                # A parallelogram has an acute angle, which may as well be at its first vertex.
                yield f.On(foot, base, "ray" if nature and nature.implies(Nature.PARALLELOGRAM) else "line")
                yield f.Perpendicular((ends := (*ends, foot), base))
            yield f.Length(ends, value)


def _with_points_on_circles(exercise: Exercise) -> Exercise:
    """A circle that has none gets one, on a measured segment from its centre if there is any, or a diameter."""
    facts = exercise.facts
    used = {point for fact in facts for name in f.names_in(fact) for point in name}
    spare = (each for each in "MNKL" + ascii_uppercase if each not in used)
    circles = [each for each in facts if isinstance(each, f.Circle)]
    fixed = {each.centre for each in circles if each.points or each.diameters}
    sizes = [_named(each, _SYMBOLS_OF_CIRCLES) for each in facts]
    has_diameter = len(circles) == 1 and any(isinstance(each, f.Parts) and each.noun == "diameter" for each in sizes)

    def with_point(fact: f.Fact, sentence: f.Facts) -> Iterator[f.Fact]:
        if not isinstance(fact, f.Circle) or fact.centre in fixed or (fixed and not fact.centre):
            yield _named(fact, _SYMBOLS_OF_CIRCLES)
            return
        centre = fact.centre or (next(spare) if "O" in used or fixed else "O")
        spokes = [each for each in facts if isinstance(each, f.Length) and centre in each.segment]
        radii = [each.values[0].quantity for each in sentence if isinstance(each, f.Parts) and each.noun == "radius"]
        spoke = min(spokes, key=lambda each: each.value.quantity not in radii, default=None)
        end = spoke and spoke.segment[spoke.segment[0] == centre]
        point = end if end and spoke and spoke.value.quantity in radii else next(spare)
        if has_diameter and not spokes:
            yield replace(fact, centre=centre, diameters=((point, next(spare)),))
        else:
            yield replace(fact, centre=centre, points=(point,))
        yield from [f.On(point, (centre, end), "ray")] if end and end != point else []
        fixed.add(centre)

    sentences = (
        each._replace(facts=tuple(new for fact in each.facts for new in with_point(fact, each.facts)))
        for each in exercise.sentences
        if isinstance(each.facts, tuple)
    )
    return exercise._replace(sentences=(*sentences,))


@lru_cache(maxsize=256)
def _with_lines(exercise: Exercise) -> Exercise:
    """A figure has no line but through two of its points, so each line that is only to be drawn is given them."""
    lines, spent = _lines_to_draw(exercise.facts)
    if not lines:
        return exercise
    sentences = (
        each._replace(facts=tuple(fact for fact in each.facts if fact not in spent))
        for each in exercise.sentences
        if isinstance(each.facts, tuple)
    )
    rest = exercise._replace(sentences=(*sentences,))
    tracer = _Tracer(rest, {point for fact in exercise.facts for name in f.names_in(fact) for point in name})
    try:
        facts = (*tracer.centres, *(fact for line, letters in lines.items() for fact in tracer.facts(line, letters)))
    except CardgenError as error:
        raise SentenceError(error, None) from None
    return rest._replace(sentences=(*rest.sentences, Sentence(0, "", facts, rest.sentences[0].field)))


def _lines_to_draw(facts: f.Facts) -> tuple[dict[f.Traced, Points], list[f.Fact]]:
    """Each with any letters that do no more than name it, as those of « la médiatrice (d) » do; and their facts."""
    lines: dict[f.Traced, Points] = {each: () for each in facts if isinstance(each, f.Traced)}
    spent: list[f.Fact] = [*lines]
    for fact in facts:
        own: list[f.Fact] = [fact]
        if isinstance(fact, f.Bisects) and (square := f.Perpendicular((fact.line, fact.segment))) in facts:
            line, letters, own = f.Traced("perpendicular-bisector", fact.segment), fact.line, [fact, square]
        elif isinstance(fact, f.AngleBisector) and fact.ray[0] == fact.angle[len(fact.angle) // 2]:
            line, letters = f.Traced("angle-bisector", fact.angle), fact.ray[1:]
        else:
            continue
        others = (name for each in facts if each not in own for name in f.names_in(each))
        if all({*letters}.isdisjoint(name) for name in (line.subject, *others)):
            lines[line] = letters
            spent += own
    return lines, spent


class _Tracer:
    """It measures the figure without its lines only to choose their points, since two letters cannot be one point.

    What it then says of them is checked like any given.
    """

    def __init__(self, exercise: Exercise, used: set[str]) -> None:
        statement = read_statement(exercise, Unit.CM)
        self._layout, self._used, self._namer = statement.layout, used, Namer(exercise.facts)
        self._at: dict[str, complex] = {}
        typed = {point for fact in exercise.facts for name in f.names_in(fact) for point in name}
        # A line may go through the crossing of two diagonals, which must then keep the letter that it was lent.
        self.centres = [
            f.Centre(point, of=f.Polygon(each, 4))
            for each in self._layout.polygons
            if len(each) == 4
            for point in (self._layout.line_through(*each[::2]) & self._layout.line_through(*each[1::2])) - used
        ]
        typed |= {each.point for each in self.centres}
        self._used |= typed
        with suppress(TooOpenError, NoSuchAngleError):
            cases = self._layout.cases()
            verdict = construct(cases, speller_for(statement, cases[0], Unit.CM), ()) if cases else None
            witness = verdict.first if isinstance(verdict, Undetermined) else getattr(verdict, "witness", None)
            self._at = {name: at for name, at in witness.places.items() if name in typed} if witness else {}

    def facts(self, line: f.Traced, letters: Points) -> Iterator[f.Fact]:
        if line.kind == "perpendicular-bisector":
            return self._perpendicular_bisector(line.subject, letters)
        if line.kind == "angle-bisector":
            return self._angle_bisector(self._namer.angle(line.subject), letters)
        return self._cevian(line, line.kind)

    def _spots(self, points: Points) -> list[complex]:
        """None is a number if the figure could not be measured."""
        return [self._at.get(each, complex(nan, nan)) for each in points]

    def _point(self, spot: complex, liked: Sequence[str], own: Points = ()) -> str:
        """The one that is there, or else a new one."""
        there = (name for name, at in self._at.items() if abs(at - spot) < _NIL)
        name = next(there, "") or next(each for each in (*own, *liked, *ascii_uppercase) if self._is_free(each, own))
        self._used.add(name)
        self._at.setdefault(name, spot)
        return name

    def _is_free(self, letter: str, own: Points) -> bool:
        return letter not in (self._at if letter in own else self._used)

    def _on_ray(self, start: complex, way: complex) -> str:
        seen = ((name, (at - start) * way.conjugate()) for name, at in self._at.items())
        return next((name for name, at in seen if abs(at.imag) < _NIL < at.real), "")

    def _cevian(self, line: f.Traced, kind: Literal["height", "median"]) -> Iterator[f.Fact]:
        triangles = [each for each in self._layout.polygons if len(each) == 3 and {*line.subject} < {*each}]
        if len(triangles) != 1:
            raise fault("which-triangle", fact=worded((line,)))
        others = tuple(each for each in triangles[0] if each not in line.subject)
        (vertex,), side = sorted((line.subject, others), key=len)
        a, b, c = self._spots((vertex, *side))
        share = ((a - b) / (c - b)).real if kind == "height" else 0.5
        foot = self._point(b + share * (c - b), "HKL" if kind == "height" else "IJK")
        yield f.Perpendicular(((vertex, foot), side)) if foot in side else f.Cevian(kind, (vertex, foot), vertex, side)

    def _angle_bisector(self, angle: Points, letters: Points) -> Iterator[f.Fact]:
        (first, vertex, last), (b, a, c) = angle, self._spots(angle)
        way = (b - a) / abs(b - a) + (c - a) / abs(c - a)
        if not letters and (end := self._on_ray(a, way)):
            pass
        elif self._layout.is_drawn((first, last)):
            end = self._point(b + (c - b) * abs(b - a) / (abs(b - a) + abs(c - a)), "KLM", letters)
            yield f.On(end, (first, last), "segment")
        else:
            end = self._point(a + abs(b - a) * way / (abs(way) or nan), "KLM", letters)
            yield f.EqualLengths(((vertex, first), (vertex, end)))
        yield f.AngleBisector((vertex, end), angle)

    def _perpendicular_bisector(self, ends: Points, letters: Points) -> Iterator[f.Fact]:
        """It is drawn as long as its segment, or else as far as a point of the figure that is on it."""
        a, b = self._spots(ends)
        middle, way = (a + b) / 2, 1j * (b - a) / 2
        heights = {name: ((at - middle) * way.conjugate()).real for name, at in self._at.items()}
        aside = max(heights, key=lambda name: abs(heights[name]), default="")
        aside = aside if aside and abs(heights[aside]) > _NIL else ""
        way *= -1 if aside and heights[aside] < 0 else 1
        centre = self._point(middle, "IJK")
        yield f.Midpoint(centre, ends)
        if not (first := self._on_ray(middle, way)):
            first = self._point(middle + way, "MNP", letters)
            yield f.EqualLengths(((centre, ends[0]), (centre, first)))
            yield from [f.Astride((first, aside), ends, is_astride=False)] * bool(aside)
        last = self._point(2 * middle - self._at[first], "MNP", letters)
        yield f.Midpoint(centre, (first, last))
        yield f.Perpendicular(((first, last), ends))


def with_a_parallelogram(exercise: Exercise, layout: Layout) -> Exercise | None:
    """A trapezoid whose bases are given is a parallelogram on the shorter and a triangle, which can be drawn first."""
    lengths = {
        each.magnitudes[0]: each.value for each in layout.facts if isinstance(each, Equation) and each.is_measure
    }
    parallels: list[set[Points]] = [
        {Length.of(*line).points for line in (each.first, each.second)}
        for each in layout.facts
        if isinstance(each, Parallel)
    ]
    for a, b, c, d in (order for each in layout.polygons if len(each) == 4 for order in letterings(each)):
        long, short = Length.of(a, b), Length.of(c, d)
        if {long.points, short.points} in parallels and short in lengths and lengths.get(long, 0) > lengths[short]:
            point = next(each for each in "EKL" + ascii_uppercase if each not in layout.points)
            facts = f.On(point, (a, b), "segment"), f.Polygon((a, point, c, d), 4, Nature.PARALLELOGRAM)
            added = Sentence(0, "", facts, exercise.sentences[0].field)
            return exercise._replace(sentences=(*exercise.sentences, added))
    return None
