"""Where natures stand in their family tree, and which are joined by an arrow."""

from collections.abc import Collection, Mapping
from itertools import permutations

from cardgen.geometry.natures import OPTIONAL_NATURES, Nature

Plan = Mapping[Nature, tuple[float, int]]
"""A column and a row for each nature, such that it stands next to its parents."""

_TRIANGLES: Plan = {
    Nature.SCALENE_TRIANGLE: (1, 0),
    Nature.ISOSCELES_TRIANGLE: (0.4, 1),
    Nature.RIGHT_TRIANGLE: (1.6, 1),
    Nature.EQUILATERAL_TRIANGLE: (0, 2),
    Nature.RIGHT_ISOSCELES_TRIANGLE: (1, 2),
}
# An only child stands under its parent.
_FEWER_TRIANGLES: Plan = {**_TRIANGLES, Nature.EQUILATERAL_TRIANGLE: (0.4, 2)}
_QUADRILATERALS: Plan = {
    Nature.TRAPEZOID: (0, 0),
    Nature.QUADRILATERAL: (1, 0),
    Nature.KITE: (2, 0),
    Nature.PARALLELOGRAM: (0.6, 1),
    Nature.RHOMBUS: (2, 1),
    Nature.RECTANGLE: (0.3, 2),
    Nature.SQUARE: (1.6, 2),
}
_WITH_SPECIAL_TRAPEZOIDS: Plan = {
    Nature.ISOSCELES_TRAPEZOID: (0, 0),
    Nature.TRAPEZOID: (1, 0),
    Nature.QUADRILATERAL: (2, 0),
    Nature.RIGHT_TRAPEZOID: (0, 1),
    Nature.PARALLELOGRAM: (1, 1),
    Nature.KITE: (2, 1),
    Nature.RECTANGLE: (0, 2),
    Nature.SQUARE: (1, 2),
    Nature.RHOMBUS: (2, 2),
}
# Alone on their sheet, they can read from the top down.
_PARALLELOGRAMS: Plan = {
    Nature.PARALLELOGRAM: (0.7, 0),
    Nature.RECTANGLE: (0, 1),
    Nature.RHOMBUS: (1.4, 1),
    Nature.SQUARE: (0.7, 2),
}


def family_trees(natures: Collection[Nature]) -> dict[int, Plan]:
    """By number of sides. Only these natures have a place, since pupils may not have met the others."""
    own = {nature for nature in natures if nature.sides == 4}
    plan = _QUADRILATERALS if own.isdisjoint(OPTIONAL_NATURES) else _WITH_SPECIAL_TRAPEZOIDS
    triangles = _TRIANGLES if Nature.RIGHT_ISOSCELES_TRIANGLE in natures else _FEWER_TRIANGLES
    trees: dict[int, Plan] = {}
    for sides, whole in ((3, triangles), (4, _PARALLELOGRAMS if own <= {*_PARALLELOGRAMS} else plan)):
        if spots := {nature: spot for nature, spot in whole.items() if nature in natures}:
            left, rows = min(column for column, _ in spots.values()), sorted({row for _, row in spots.values()})
            trees[sides] = {nature: (column - left, rows.index(row)) for nature, (column, row) in spots.items()}
    return trees


def arrows(natures: Collection[Nature]) -> list[tuple[Nature, Nature]]:
    """From each to its nearest special cases."""

    def is_child(child: Nature, parent: Nature) -> bool:
        between = (each for each in natures if each not in (child, parent))
        return child.implies(parent) and not any(child.implies(each) and each.implies(parent) for each in between)

    return [(parent, child) for parent, child in permutations(natures, 2) if is_child(child, parent)]
