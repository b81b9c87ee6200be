"""What each nature means, in marks."""

from functools import cache

from cardgen.geometry.marks import Mark, parse_marks
from cardgen.geometry.natures import Nature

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
def definitions(nature: Nature) -> tuple[tuple[Mark, ...], ...]:
    """The ways to have a nature: a figure has it when it obeys every mark of one of them."""
    return tuple(
        tuple(mark for text in way.split(";") if text for mark in parse_marks(text, nature.sides))
        for way in _DEFINITIONS[nature]
    )
