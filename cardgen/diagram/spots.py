"""Where a letter or an angle's value may stand without being taken for another's, best place first."""

import cmath
import math
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise, product

from cardgen.diagram.linework import Linework
from cardgen.diagram.scene import Corner
from cardgen.paper.lines import TOUCH, crosses, is_bare, sweep_of, way
from cardgen.paper.obstacles import beside_line, beside_point, point_to_box
from cardgen.paper.pen import Box, Size

# A value is at most this share as far from its own corner as from any other.
_PLAINLY_NEARER = 0.8
# In radians.
_SHARP, _BLUNT = 0.9, 1.9
_TURNS = (0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2, 1.6, -1.6)


def inside_angle(work: Linework, corner: Corner, size: Size, radius: float) -> Iterator[Box]:
    """Just past the angle's arc, unless a line parts the angle: it would then seem to measure a part."""
    vertex = corner[0]
    ways = [_inwards(corner) * cmath.rect(1, turn * sweep_of(corner)) for turn in (0, 0.07, -0.07, 0.2, -0.2)]
    for gap, towards in product((0.9, 1.8, 2.8, 3.9, 5.2), () if work.parts(corner) else ways):
        box = beside_point(size, vertex, towards, radius + gap)
        if _is_by_point(work, vertex, box) and not any(crosses((vertex, _middle(box)), line) for line in work.straight):
            yield box


def outside_angle(work: Linework, corner: Corner, size: Size, radius: float) -> Iterator[Box]:
    """Against a corner of the figure, and well away from the middle of any side, where a length goes."""
    arms = sorted(corner[1:], key=lambda end: round(abs(end - corner[0]), 3), reverse=True)
    by_the_arc = (_across(corner, end, size, share * radius, 1.1) for share in (0.7, 0.35, 1) for end in arms)
    at_the_tip, past_the_tip = (_round(corner[0], -_inwards(corner), size, gap) for gap in (1.1, 2.4))
    closest = chain(by_the_arc, at_the_tip) if abs(sweep_of(corner)) < _SHARP else chain(at_the_tip, by_the_arc)
    return (box for box in chain(closest, past_the_tip) if _is_outside_by(work, corner[0], box))


def beside_part(work: Linework, corner: Corner, size: Size, radius: float) -> Iterator[tuple[Box, complex]]:
    """For an angle between a side and an inner line: across that side, with the point of the angle to point to."""
    arms = [end for end in corner[1:] if not is_bare((corner[0], end), work.sides)]
    for end, gap, share in product(arms, (1.9, 2.8), (0.7, 0.4, 1, 0.1, -0.3)):
        if _is_outside_by(work, corner[0], box := _across(corner, end, size, share * radius, gap)):
            yield box, corner[0] + max(0.6 * radius, radius - 1.2) * _inwards(corner)


def by_point(work: Linework, point: complex, size: Size, *, is_shared: bool) -> Iterator[Box]:
    """In the widest gap between its lines first. At a blunt corner that `is_shared` with a value, to one side."""
    ways = sorted(map(cmath.phase, work.rays(point))) or [0.0]
    gaps = [(high - low, (low + high) / 2) for low, high in pairwise([*ways, ways[0] + math.tau])]
    # Opposite gaps are equal, and rounding errors, which differ between machines, must not choose.
    gaps.sort(key=lambda gap: (round(gap[0], 3), math.sin(gap[1] - 0.1)), reverse=True)
    (widest, middle), is_crossing = gaps[0], gaps[0][0] < math.pi - 1e-6
    outwards = cmath.rect(1, middle)
    if is_crossing:
        boxes = (
            beside_point(size, point, cmath.rect(1, each), gap) for gap in (1.1, 1.8, 2.6, 3.3) for _, each in gaps
        )
        # Angles all round a point leave its letter no gap, and each has its value on its bisector.
        past_the_arcs = (
            beside_point(size, point, cmath.rect(1, each + side * width), gap)
            for gap, (width, each), side in product((3.6, 4.6, 5.8, 7), gaps, (0.32, -0.32))
            if not work.has_region
        )
        return (
            box
            for box in chain(boxes, past_the_arcs)
            if (not work.has_region or work.encloses(_middle(box)) == work.encloses(point))
            and _is_by_point(work, point, box)
        )
    aside = _round(point, outwards, size, 1.1, (0.9, -0.9)) if is_shared and math.tau - widest > _BLUNT else ()
    around = (_round(point, outwards, size, gap) for gap in ((1.7, 2.3, 3.1) if work.is_freehand else (1.1, 2, 3.1)))
    # Two points may all but touch, so a letter cannot be asked to be plainly nearer.
    return (box for box in chain(aside, *around) if _is_by_point(work, point, box, 0.98))


def far_from(point: complex, size: Size) -> Iterator[Box]:
    """For a letter that needs a pointer."""
    for gap, turn in product((2.5, 4, 6, 9, 13), range(12)):
        yield beside_point(size, point, cmath.rect(1, 5 * turn * math.tau / 12 + 0.2), gap)


def _inwards(corner: Corner) -> complex:
    return way(corner[0], corner[1]) * cmath.rect(1, sweep_of(corner) / 2)


def _across(corner: Corner, end: complex, size: Size, distance: float, gap: float) -> Box:
    """On the other side of one arm."""
    arm = way(corner[0], end)
    return beside_line(
        size, corner[0] + distance * arm, arm * math.copysign(1, (_inwards(corner) / arm).imag) * -1j, gap
    )


def _round(point: complex, outwards: complex, size: Size, gap: float, turns: Iterable[float] = _TURNS) -> Iterator[Box]:
    return (beside_point(size, point, outwards * cmath.rect(1, turn), gap) for turn in turns)


def _middle(box: Box) -> complex:
    return complex(*box.centre)


def _is_outside_by(work: Linework, vertex: complex, box: Box) -> bool:
    centre, middles = _middle(box), ((start + end) / 2 for start, end in work.sides)
    is_nearer = all(abs(centre - vertex) <= _PLAINLY_NEARER * abs(centre - middle) for middle in middles)
    return is_nearer and _is_by_point(work, vertex, box) and not work.encloses(centre)


def _is_by_point(work: Linework, own: complex, box: Box, share: float = _PLAINLY_NEARER) -> bool:
    """Measured from the middle of the text and from its edge, since the eye may take either."""
    centre = _middle(box)
    from_centre, from_edge = abs(centre - own) / share, point_to_box(own, box) / share
    others = (point for point in work.points if abs(point - own) > TOUCH)
    return all(abs(centre - point) >= from_centre and point_to_box(point, box) >= from_edge for point in others)
