"""The family tree of natures: a sheet for the triangles, and one for the quadrilaterals."""

from collections.abc import Sequence

from cardgen.activities.family_tree import arrows, family_trees
from cardgen.activities.sorting.places import Place
from cardgen.activities.sorting.sheet import Sheet, Slot
from cardgen.geometry.natures import Nature
from cardgen.words import Catalog, Text, render

T = Catalog(__file__)


def tree_sheets(places: Sequence[Place]) -> list[Sheet]:
    by_nature, sheets = {Nature(place.answer.key): place for place in places}, []
    for sides, plan in family_trees(by_nature).items():
        slots = {nature: Slot(by_nature[nature], *spot) for nature, spot in plan.items()}
        related = [nature for nature in plan if not _is_called_scalene(nature, by_nature[nature].name)]
        joined = [(slots[parent], slots[child]) for parent, child in arrows(related)]
        title = T("triangles") if sides == 3 else T("quadrilaterals")
        sheets.append(Sheet(title, [*slots.values()], joined, is_centred=True))
    return sheets


def _is_called_scalene(nature: Nature, name: Text) -> bool:
    """A general triangle has special cases, but a scalene one has none."""
    return nature is Nature.SCALENE_TRIANGLE and render(name, "en") != render(nature.label, "en")
