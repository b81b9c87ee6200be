"""The simple figures that an outline is cut into, and how their areas add up."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.geometry.exact import Exact
from cardgen.measuring.cut import Slab
from cardgen.measuring.deduction import Extent
from cardgen.measuring.edges import Spot
from cardgen.measuring.formulas import numbered, sum_of_areas
from cardgen.measuring.model import Portion, ShapeName
from cardgen.proofs.steps import Step
from cardgen.words import Catalog, Message

T = Catalog(__file__, "steps")

_QUARTERS = {ShapeName.DISC: 4, ShapeName.HALF_DISC: 2, ShapeName.QUARTER_DISC: 1}


class Piece(NamedTuple):
    shape: ShapeName
    corners: list[Spot]
    sign: int
    base: Extent
    height: Extent


def pieces_of(slab: Slab) -> list[Piece]:
    """A trapezoid has no formula at school: a right one makes a rectangle and a triangle, any other two triangles."""
    bottom, top, lower, upper, sign = slab
    height = Extent(1, bottom, top)
    if slab.shape is not ShapeName.TRAPEZOID:
        base = lower if slab.widths[0] >= slab.widths[1] else upper
        return [Piece(slab.shape, slab.corners, sign, Extent(0, *base), height)]
    if lower[0] == upper[0]:
        wall = min(lower[1], upper[1])
        parts = [((lower[0], wall), (lower[0], wall)), ((wall, lower[1]), (wall, upper[1]))]
    elif lower[1] == upper[1]:
        wall = max(lower[0], upper[0])
        parts = [((wall, lower[1]), (wall, lower[1])), ((lower[0], wall), (upper[0], wall))]
    else:
        parts = [(lower, (upper[0], upper[0])), ((lower[1], lower[1]), upper)]
    return [piece for below, above in parts for piece in pieces_of(Slab(bottom, top, below, above, sign))]


class WorkedPortion(NamedTuple):
    """With the steps that find its lengths, and the one that gives its area. Only part of a disc has a `radius`."""

    portion: Portion
    found: Sequence[Step]
    area: Step
    radius: Exact | None = None


def area_steps(portions: Sequence[WorkedPortion]) -> list[Step]:
    if len(portions) == 1:
        return [*portions[0].found, portions[0].area]
    is_pasted = _fill_each_other(portions)
    kept = {at: each for at, each in enumerate(portions, 1) if not (is_pasted and each.radius)}
    steps = [step for at, each in kept.items() for step in _numbered_steps(each, at)]
    steps.append(sum_of_areas(T("whole-area"), [(at, each.portion) for at, each in kept.items()]))
    if is_pasted:
        signs = {at: each.portion.sign for at, each in enumerate(portions, 1) if each.radius}
        added, removed = ([at for at in signs if signs[at] == sign] for sign in (1, -1))
        steps[0] = steps[0].after(T("pasted", added=added, removed=removed, holes=len(removed)))
    return steps


def _numbered_steps(worked: WorkedPortion, position: int) -> list[Step]:
    shape = worked.portion.shape
    name = T("numbered", shape=T(shape), number=position)

    def of_the_portion(step: Step) -> Step:
        """A name that goes on to say how its length is found takes no more words."""
        is_explained = isinstance(step.sought, Message) and step.sought.key.endswith("as-opposite")
        return step if is_explained else step.seeking(T("measure-of", name=step.sought, shape=name))

    return [*map(of_the_portion, worked.found), numbered(worked.area, shape, position)]


def _fill_each_other(portions: Sequence[WorkedPortion]) -> bool:
    """Whether the parts of discs that stick out fit those that are bitten out, so that their areas are not needed."""
    quarters: Counter[Exact] = Counter()
    for portion, _, _, radius in portions:
        if radius:
            quarters[radius] += portion.sign * _QUARTERS[portion.shape]
    return bool(quarters) and not any(quarters.values())
