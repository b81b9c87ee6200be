"""The family tree of natures: a sheet for the triangles, and one for the quadrilaterals."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from cardgen.activities.sorting.places import Place
from cardgen.activities.sorting.sheet import Sheet, Slot
from cardgen.geometry.natures import OPTIONAL_NATURES, Nature
from cardgen.words import Catalog, Text

T = Catalog(__file__)

Plan = Mapping[Nature, tuple[float, int]]
"""A column and a row for each nature, such that it stands next to its parents."""

_TRIANGLES: Plan = {
    Nature.SCALENE_TRIANGLE: (1, 0),
    Nature.ISOSCELES_TRIANGLE: (0.4, 1),
    Nature.RIGHT_TRIANGLE: (1.6, 1),
    Nature.EQUILATERAL_TRIANGLE: (0, 2),
    Nature.RIGHT_ISOSCELES_TRIANGLE: (1, 2),
}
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


def tree_sheets(places: Sequence[Place]) -> list[Sheet]:
    """Only the deck's own natures have a place, since pupils may not have met the others."""
    by_nature = {Nature(place.answer.key): place for place in places}
    own = {nature for nature in by_nature if nature.sides == 4}
    plan = _QUADRILATERALS if own.isdisjoint(OPTIONAL_NATURES) else _WITH_SPECIAL_TRAPEZOIDS
    plans = (
        (T("triangles"), _TRIANGLES),
        (T("quadrilaterals"), _PARALLELOGRAMS if own <= {*_PARALLELOGRAMS} else plan),
    )
    return [_sheet(title, each, by_nature) for title, each in plans if not by_nature.keys().isdisjoint(each)]


def _sheet(title: Text, plan: Plan, places: Mapping[Nature, Place]) -> Sheet:
    spots = {nature: spot for nature, spot in plan.items() if nature in places}
    left, rows = min(column for column, _ in spots.values()), sorted({row for _, row in spots.values()})
    slots = {nature: Slot(places[nature], column - left, rows.index(row)) for nature, (column, row) in spots.items()}

    def is_child(child: Nature, parent: Nature) -> bool:
        between = (each for each in slots if each not in (child, parent))
        return child.implies(parent) and not any(child.implies(each) and each.implies(parent) for each in between)

    arrows = [(slots[parent], slots[child]) for parent, child in permutations(slots, 2) if is_child(child, parent)]
    return Sheet(title, [*slots.values()], arrows)
