"""What a phrase states of polygons, or of a circle."""

from dataclasses import replace

from cardgen.geometry.natures import Nature
from cardgen.notation.facts import (
    AngleSize,
    Circle,
    Congruent,
    Facts,
    Inside,
    Parallel,
    Parts,
    Points,
    Polygon,
    Regular,
    Scalene,
)
from cardgen.notation.phrases import (
    Meaning,
    Phrase,
    Said,
    SenselessError,
    given,
    one_point,
    own_names,
    points_in,
    require,
)
from cardgen.notation.values import RIGHT_ANGLE
from cardgen.notation.vocabulary import FIGURE_NOUNS

SEVERAL = Polygon()
"""Follows what is said of several polygons, after which « ses côtés » are nobody's."""

_PLACING = (("apex",), ("base", "hypotenuse"))
_RIGHT = ("right", "right-angled", "rectangle")
_SIDES = {"": 0, "figure": 0, "triangle": 3, "pentagon": 5, "hexagon": 6, "heptagon": 7, "octagon": 8}
_SPECIAL = {
    ("triangle",): Nature.SCALENE_TRIANGLE,
    ("triangle", "isosceles"): Nature.ISOSCELES_TRIANGLE,
    ("triangle", "equilateral"): Nature.EQUILATERAL_TRIANGLE,
    ("triangle", "right"): Nature.RIGHT_TRIANGLE,
    ("triangle", "isosceles", "right"): Nature.RIGHT_ISOSCELES_TRIANGLE,
    ("trapezoid", "right"): Nature.RIGHT_TRAPEZOID,
    ("trapezoid", "isosceles"): Nature.ISOSCELES_TRAPEZOID,
}

CIRCLE_PARTS = ("half-disc", "quarter-disc", "sector", "ring")


def polygons(phrase: Phrase, meaning: Meaning) -> Facts:
    require(not phrase.owner and phrase.number in (0, max(len(phrase.names), 1)), phrase.at)
    for named in phrase.names:
        require(len(named.points) > 2 and not named.name.hat and named.noun in (phrase.noun, ""), named.at)
    names = [named.points for named in phrase.names]
    require(not phrase.plural or len(names) > 1, phrase.at)
    said = Said(phrase)
    facts: Facts = ()
    for equal in said.take("equal"):
        others = equal.phrase and own_names(equal.phrase, len(names[0]) if names else 0, FIGURE_NOUNS)
        require(len(names) + len(others or ()) > 1 and not (equal.phrase and equal.phrase.qualities), equal.at)
        facts += (Congruent((*names, *(others or ()))),)
        said.take("congruent", "mutual")
    if len(names) > 1:
        said.take("all")
    rest = phrase._replace(qualities=said.left)
    facts += tuple(fact for name in names or [()] for fact in _polygon(rest, name, meaning))
    return (*facts, SEVERAL) if len(names) > 1 else facts


def _polygon(phrase: Phrase, vertices: Points, meaning: Meaning) -> Facts:
    said = Said(phrase)
    had = [*said.take_phrases("has")]
    corners, sides = ([each for each in had if each.noun in nouns and each.names] for nouns in _PLACING)
    if not vertices and corners and len(corners[0].names) > 2:
        vertices = points_in(corners.pop(0), phrase.at)
    polygon, facts = _nature(phrase, said, vertices, corners, sides)
    if said.take("scalene"):
        facts += (Scalene(polygon),)
    if said.take("regular"):
        facts += (Regular(polygon),)
    facts += inside(vertices, said, meaning) if vertices else ()
    for right in said.take("right-at"):
        facts += tuple(AngleSize(((point,),), RIGHT_ANGLE) for point in points_in(right.phrase, right.at))
    for side in sides:
        if side.qualities:
            facts += meaning(side.bare)
    for each in had:
        if not (each.names and each.noun in _PLACING[0] + _PLACING[1]):
            inner = meaning(each)
            require(inner, each.at)
            facts += inner
    if (valued := said.take_one("values")) and valued.values:
        # After « de côtés 3 cm », more values can only be more sides.
        require(phrase.noun and all(each.at > valued.at or each.names for each in had), valued.at)
        facts += (Parts("", plural=len(valued.values.typed) > 1, values=valued.values.each()),)
    for around in said.take_phrases("on"):
        require(vertices, around.at)
        facts += through(around, vertices, meaning)
    facts += tuple(fact for quality in said.take("facts") for fact in quality.facts)
    said.finish()
    return (polygon, *facts) if polygon != SEVERAL else facts


def _nature(
    phrase: Phrase, said: Said, vertices: Points, corners: list[Phrase], sides: list[Phrase]
) -> tuple[Polygon, Facts]:
    typed = {each.sense for each in said.take("isosceles", "equilateral", *_RIGHT)}
    # With nothing to say that it is a triangle, « rectangle » is the noun.
    is_placed = vertices or corners or sides or any(each.sense == "at" for each in said.left)
    require(typed != {"rectangle"} or phrase.noun or is_placed, phrase.at)
    words = {"right" if each in _RIGHT else each for each in typed}
    words |= {"right" for side in sides if side.noun == "hypotenuse"}
    noun, is_plain = phrase.noun, said.take("any", "convex") or "scalene" in (each.sense for each in phrase.qualities)
    if noun in ("", "figure") and (words or (is_plain and len(vertices) == 3)):
        noun = "triangle"
    elif noun in ("", "figure") and is_plain and len(vertices) == 4:
        noun = "quadrilateral"
    count = _SIDES.get(noun, 4) or len(vertices)
    if len(set(vertices)) < len(vertices) or len(vertices) not in (0, count):
        # In « ABC est rectangle », the word is an adjective, and the fault lies elsewhere.
        is_adjective = noun == "rectangle" and not phrase.article and any(each.at < phrase.at for each in phrase.names)
        is_noun = phrase.noun and not (is_adjective and len(vertices) == 3)
        key = "miscounted-vertices" if is_noun or len(vertices) == count else ""
        raise SenselessError(phrase.at, key, name="".join(vertices), count=count)
    nature = _SPECIAL.get((noun, *sorted(words))) or (Nature(noun) if noun not in _SIDES and not words else None)
    require(nature or not words, max((each.at for each in phrase.qualities), default=phrase.at))
    polygon = Polygon(vertices, count, nature)
    places = [each.phrase for each in said.take("at", *["right-at"] * ("right" in words))]
    for place in filter(None, (*places, *corners)):
        polygon = _holding_at(polygon, points_in(place, place.at), place.at)
    facts: Facts = ()
    for side in sides:
        segments = own_names(side, 2, frozenset((side.noun,)))
        if len(segments) == 2:
            require(side.noun == "base" and nature and nature.implies(Nature.TRAPEZOID), side.at)
            facts += (Parallel((*segments,)),)
            # Its bases say all that "trapezoid" does, and more.
            polygon = replace(polygon, nature=Nature.QUADRILATERAL) if nature is Nature.TRAPEZOID else polygon
        else:
            require(len(segments) == 1 and count == 3 and (side.noun == "hypotenuse" or "isosceles" in words), side.at)
            facing = tuple(point for point in vertices if point not in segments[0])
            polygon = _holding_at(polygon, facing, side.at) if vertices else replace(polygon, facing=segments[0])
    require(not (polygon.at and polygon.facing), phrase.at)
    return polygon, facts


def _holding_at(polygon: Polygon, points: Points, at: int) -> Polygon:
    points = tuple(dict.fromkeys(points))
    require(polygon.nature and polygon.nature.has_special_vertex and 0 < len(points) <= polygon.sides - 2, at)
    require(polygon.at in ((), points), at)
    return replace(polygon, at=points)


def inside(points: Points, said: Said, meaning: Meaning) -> Facts:
    facts: Facts = ()
    for place in said.take("inside", "outside"):
        figure = given(place.phrase, place.at)
        require(figure.noun in ("", *FIGURE_NOUNS), place.at)
        polygon, *others = meaning(figure._replace(noun=figure.noun or "figure")) or [None]
        if not isinstance(polygon, Polygon) or others:
            raise SenselessError(place.at)
        facts += polygon, Inside(points, polygon, place.sense == "inside")
    return facts


def circle(phrase: Phrase, meaning: Meaning) -> Facts:
    return through(phrase, (), meaning)


def circle_of(phrase: Phrase, meaning: Meaning) -> tuple[Circle, Facts]:
    """The circle, and its measures."""
    # A circle's own name, as in « le cercle (C) », is no point's.
    is_named = any(len(each.points) != 1 for each in phrase.names)
    require(phrase.noun == "circle" and not is_named and not phrase.owner and phrase.number < 2, phrase.at)
    said, measures = Said(phrase), list[Phrase]()
    found = Circle(part="".join(each.sense for each in said.take(*CIRCLE_PARTS)))
    said.take("same")
    for had in said.take_phrases("has"):
        if had.noun == "centre" and not found.centre:
            found = replace(found, centre=one_point(had.bare, had.at))
        elif had.noun == "diameter" and had.names:
            found = replace(found, diameters=(*found.diameters, *own_names(had.bare, 2, frozenset())))
            measures += [had.bare] * bool(had.qualities)
        else:
            require(
                had.noun in ("radius", "diameter", "area", "perimeter", "length", "angle") and not had.names, had.at
            )
            measures.append(had)
    for points in said.take("through"):
        found = replace(found, points=found.points + points_in(points.phrase, points.at))
    said.finish()
    return found, tuple(fact for measure in measures for fact in meaning(measure))


def through(phrase: Phrase, points: Points, meaning: Meaning) -> Facts:
    """The facts of a circle that goes through these points too."""
    found, others = circle_of(phrase, meaning)
    return replace(found, points=points + found.points), *others
