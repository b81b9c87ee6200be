"""What each nature means, in marks."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

from cardgen.geometry.marks import SIDES, VERTICES, Kind, Mark, parse_marks
from cardgen.geometry.natures import Nature

Way = tuple[Mark, ...]

_DEFINITIONS = {
    Nature.SCALENE_TRIANGLE: [""],
    Nature.ISOSCELES_TRIANGLE: ["AB = AC", "AB = BC", "AC = BC"],
    Nature.EQUILATERAL_TRIANGLE: ["AB = BC = AC; AB = AC"],
    Nature.RIGHT_TRIANGLE: ["angle A = 90", "angle B = 90", "angle C = 90"],
    Nature.RIGHT_ISOSCELES_TRIANGLE: ["angle A = 90; AB = AC", "angle B = 90; AB = BC", "angle C = 90; AC = BC"],
    Nature.QUADRILATERAL: [""],
    Nature.TRAPEZOID: ["AB // CD", "BC // DA"],
    Nature.RIGHT_TRAPEZOID: [f"angle {first} = angle {second} = 90" for first, second in ("AB", "BC", "CD", "DA")],
    Nature.ISOSCELES_TRAPEZOID: ["AB // CD; angle A = angle B", "BC // DA; angle B = angle C"],
    Nature.PARALLELOGRAM: ["AB // CD; BC // DA"],
    Nature.KITE: ["AB = DA; BC = CD", "AB = BC; CD = DA"],
    Nature.RHOMBUS: ["AB = BC = CD = DA; AB = DA"],
    Nature.RECTANGLE: ["angle A = angle B = angle C = angle D = 90"],
    Nature.SQUARE: ["AB = BC = CD = DA; AB = DA; angle A = angle B = angle C = angle D = 90"],
}


@cache
def definitions(nature: Nature) -> tuple[Way, ...]:
    """The ways to have a nature: a figure has it when it obeys every mark of one of them."""
    return tuple(
        tuple(mark for text in way.split(";") if text for mark in parse_marks(text, nature.sides))
        for way in _DEFINITIONS[nature]
    )


@lru_cache(maxsize=4096)
def ways_to_obey(mark: Mark) -> tuple[Way, ...]:
    """A nature given in words is any of its definitions that fit the vertices named. Another mark is itself."""
    if mark.nature is None:
        return ((mark,),)
    return tuple(way for way in definitions(mark.nature) if set(mark.subjects) <= _special_vertices(way))


def _special_vertices(way: Way) -> set[str]:
    right = {mark.subjects[0] for mark in way if mark.kind is Kind.ANGLE}
    return right or (set(way[0].subjects[0]) & set(way[0].subjects[1]) if way else set())


def alternatives(marks: Sequence[Mark]) -> list[Way]:
    """Sets of marks with no nature among them. A figure obeys `marks` exactly when it obeys one of these."""
    found = [tuple(dict.fromkeys(mark for mark in marks if mark.nature is None))]
    for ways in sorted((ways_to_obey(mark) for mark in marks if mark.nature), key=len):
        longer = [tuple(dict.fromkeys(start + way)) for start in found for way in ways]
        sets = {frozenset(each): each for each in longer}
        found = [each for key, each in sets.items() if not any(other < key for other in sets)]
    return found


@cache
def plain_marks(sides: int) -> tuple[Mark, ...]:
    """The marks that need no measure, the most familiar first: 9 for a triangle, 22 for a quadrilateral."""
    texts = [f"{first} = {second}" for first, second in combinations(SIDES[sides], 2)]
    texts += [f"angle {vertex} = 90" for vertex in VERTICES[sides]]
    if sides == 4:
        texts += ["AB // CD", "BC // DA", "OA = OC", "OB = OD", "AC ⊥ BD", "AC = BD"]
    texts += [f"angle {first} = angle {second}" for first, second in combinations(VERTICES[sides], 2)]
    return tuple(mark for text in texts for mark in parse_marks(text, sides))
