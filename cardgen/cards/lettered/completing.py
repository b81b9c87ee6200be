"""What a figure to construct may lack: letters for a shape's measures, a point on a circle, a line that helps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_uppercase

from cardgen.cards.lettered.layouts import Layout
from cardgen.cards.lettered.naming import fault
from cardgen.cards.lettered.statement import SentenceError
from cardgen.cards.lettered.tracing import with_lines
from cardgen.geometry.configuration import letterings
from cardgen.geometry.facts import Equation, Length, Parallel, Points
from cardgen.geometry.natures import Nature
from cardgen.geometry.units import Unit
from cardgen.notation import facts as f
from cardgen.notation.constructing import polygons_ordered
from cardgen.notation.exercises import Exercise, Sentence
from cardgen.notation.values import Value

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


def lettered(exercise: Exercise) -> Exercise:
    """With the letters that its shape and its lines need. It raises `SentenceError`."""
    named = {frozenset(each.vertices) for each in exercise.facts if isinstance(each, f.Polygon) and each.vertices}
    if sum(polygons_ordered(each.text) for each in exercise.sentences if not each.is_question) > max(len(named), 1):
        raise SentenceError(fault("merged-polygons", "bad-figure"), None)
    return with_lines(_with_a_lettered_shape(exercise))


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
