"""What each school level knows: its natures, and marks that prove them.

CM1 has lengths and right angles, CM2 adds parallels, and collège adds angles, diagonals and Pythagoras.
"""

from cardgen.geometry.natures import STANDARD_NATURES, Nature

_CM1 = {Nature.RIGHT_TRIANGLE, Nature.ISOSCELES_TRIANGLE, Nature.EQUILATERAL_TRIANGLE}
_CM1 |= {Nature.SQUARE, Nature.RECTANGLE, Nature.RHOMBUS}
LEVELS = {"cm1": _CM1, "cm2": _CM1 | {Nature.TRAPEZOID, Nature.RIGHT_TRAPEZOID}, "college": STANDARD_NATURES}

# Each recipe stands under the first level that knows it.
_RECIPES = {
    Nature.SCALENE_TRIANGLE: {
        "cm1": ["", "AB = 4; BC = 8; CA = 6"],
        "college": ["angle A = 30; angle B = 105", "angle A = 40; angle B = 64"],
    },
    Nature.ISOSCELES_TRIANGLE: {
        "cm1": ["AB = AC", "AB = AC; BC = 5", "AB = AC = 6; BC = 4", "AB = AC = 5; BC = 8"],
        "college": ["angle B = angle C", "angle A = 40; angle B = 70", "angle A = 104; angle B = 38"],
    },
    Nature.EQUILATERAL_TRIANGLE: {
        "cm1": ["AB = BC = CA", "AB = BC = CA = 5", "AB = AC; AB = 4; BC = 4"],
        "college": [
            "angle A = angle B = angle C",
            "AB = AC; angle A = 60",
            "angle A = angle B = 60",
            "AB = AC; angle B = 60",
        ],
    },
    Nature.RIGHT_TRIANGLE: {
        "cm1": ["angle A = 90", "angle A = 90; AB = 3; AC = 5", "angle A = 90; AB = 7; AC = 5"],
        "college": ["angle B = 35; angle C = 55", "AB = 3; AC = 4; BC = 5", "angle B = 30; angle C = 60"],
    },
    Nature.RIGHT_ISOSCELES_TRIANGLE: {
        "cm1": ["AB = AC; angle A = 90", "AB = AC = 4; angle A = 90"],
        "college": ["angle A = 90; angle B = angle C", "angle A = 90; angle B = 45", "angle B = angle C = 45"],
    },
    Nature.QUADRILATERAL: {
        "cm1": ["", "angle A = 90", "AB = BC"],
        "college": ["AC ⊥ BD", "OA = OC", "AB = CD"],
    },
    Nature.TRAPEZOID: {
        "cm2": ["AB // CD", "AB // CD; AB = 7; CD = 4", "AB // CD; CD = DA"],
        "college": ["AB // CD; AC ⊥ BD", "angle A = 55; angle D = 125"],
    },
    Nature.RIGHT_TRAPEZOID: {
        "cm1": ["angle A = angle D = 90"],
        "cm2": ["AB // CD; angle A = 90", "AB // CD; angle A = angle D = 90", "AB // CD; angle A = 90; AB = 7; CD = 4"],
    },
    Nature.ISOSCELES_TRAPEZOID: {
        "college": [
            "AB // CD; angle A = angle B",
            "AB // CD; AC = BD",
            "angle A = angle B; angle C = angle D",
            "OA = OB; OC = OD",
        ],
    },
    Nature.PARALLELOGRAM: {
        "cm2": ["AB // CD; BC // DA"],
        "college": [
            "AB = CD; BC = DA",
            "OA = OC; OB = OD",
            "AB // CD; AB = CD",
            "angle A = angle C; angle B = angle D",
        ],
    },
    Nature.KITE: {
        "cm1": ["AB = AD; CB = CD", "AB = AD = 3; CB = CD = 5"],
        "college": ["AC ⊥ BD; OB = OD", "AB = AD; AC ⊥ BD", "AB = AD; angle B = angle D"],
    },
    Nature.RHOMBUS: {
        "cm1": ["AB = BC = CD = DA", "AB = BC = CD = DA = 4", "AB = BC = CD = DA; AB = 5"],
        "college": [
            "OA = OC; OB = OD; AC ⊥ BD",
            "AB // CD; BC // DA; AB = BC",
            "OA = OC; OB = OD; AB = BC",
            "AB // CD; BC // DA; AC ⊥ BD",
        ],
    },
    Nature.RECTANGLE: {
        "cm1": [
            "angle A = angle B = angle C = angle D = 90",
            "angle A = angle B = angle C = angle D = 90; AB = CD; BC = DA",
            "angle A = angle B = angle C = angle D = 90; AB = 6; BC = 4",
        ],
        "cm2": ["angle A = angle B = angle C = 90"],
        "college": [
            "OA = OB = OC = OD",
            "AB // CD; BC // DA; angle A = 90",
            "AB = CD; BC = DA; angle A = 90",
            "OA = OC; OB = OD; angle A = 90",
        ],
    },
    Nature.SQUARE: {
        "cm1": [
            "AB = BC = CD = DA; angle A = angle B = angle C = angle D = 90",
            "AB = BC = CD = DA = 4; angle A = angle B = angle C = angle D = 90",
        ],
        "cm2": ["AB = BC; angle A = angle B = angle C = angle D = 90"],
        "college": ["OA = OB = OC = OD; AC ⊥ BD", "AB = BC = CD = DA; angle A = 90", "OA = OB = OC = OD; AB = BC"],
    },
}


def recipes(nature: Nature, level: str) -> list[list[str]]:
    """Sets of marks that prove a nature with what a level knows."""
    known = [*LEVELS][: [*LEVELS].index(level) + 1]
    return [text.split("; ") if text else [] for each in known for text in _RECIPES[nature].get(each, ())]
