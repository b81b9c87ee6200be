"""The ways to draw each sign, best first, whatever else is drawn. `unit` scales them."""

import cmath
import math
from collections.abc import Iterator

from cardgen.diagram.linework import Linework, Stroke
from cardgen.diagram.scene import Corner, Form, Sign
from cardgen.paper.lines import is_bare, sweep_of, way
from cardgen.paper.obstacles import Segment

Strokes = tuple[Stroke, ...]

TICK_REACH = 1.4
_TICK, _TICK_SPACING = (-0.45 - 1.35j, 0.45 + 1.35j), 1.0
_CHEVRON, _CHEVRON_SPACING = (-0.85 + 1.4j, 0.85 + 0j, -0.85 - 1.4j), 1.6
_ALONG = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)
_ARC_STEP = math.radians(12)
_BETWEEN_RINGS = 0.9


def squares(work: Linework, corner: Corner, unit: float, *, must: bool) -> Iterator[Strokes]:
    """Where two lines cross, any of the four corners will do. One that `must` be drawn shrinks to suit its arms."""
    vertex, first, second = corner
    choices = [(first - vertex, second - vertex)]
    if not must:
        backs = [work.arm(vertex, vertex - end) for end in (first, second)]
        choices += [(backs[0], backs[1]), (backs[0], choices[0][1]), (choices[0][0], backs[1])]
    for side in (2.7 * unit, 1.9 * unit):
        for arms in choices:
            shortest = min(map(abs, arms))
            if must or shortest > 1.5 * side:
                u, v = (min(side, 0.36 * shortest if must else side) * way(0, arm) for arm in arms)
                outer = vertex + u, vertex + u + v, vertex + v
                # Along dashes, a square that is all there is to see needs its four sides to look like one.
                is_dashed = not must and any(is_bare((vertex, vertex + arm), work.solid) for arm in arms)
                yield ((vertex, *outer, vertex) if is_dashed else outer,)


def arcs(corner: Corner, count: int, unit: float, *, is_part: bool) -> Iterator[tuple[float, Strokes]]:
    """Each with the radius of its outer ring."""
    vertex, first, second = corner
    sweep = sweep_of(corner)
    steps = 2 + int(abs(sweep) / _ARC_STEP + 1e-6)
    turns = [way(vertex, first) * cmath.rect(1, sweep * step / steps) for step in range(steps + 1)]
    # A narrow angle needs a longer radius for its arc to show, and a wide one leaves its value more room.
    usual = min(7.0, max(2.6, 3.6 / max(abs(sweep), 0.1) ** 0.75))
    choices, reach = [usual, 0.75 * usual, usual + 1.8, max(1.6, 0.5 * usual)], 0.6
    if is_part:
        # Its arms are short, and the arcs of other angles may be in the way.
        usual = max(2.4, 0.85 * usual)
        further = (0, 1.5, 2.4, -0.6, 3.3, -1.5, 4.2, 5.4, 6.6)
        choices, reach = [usual + more for more in further if usual + more > 1.7], 0.7
    for radius in choices:
        radii = [(radius + _BETWEEN_RINGS * ring) * unit for ring in range(count)]
        if radii[-1] < reach * min(abs(first - vertex), abs(second - vertex)):
            yield radii[-1], tuple(tuple(vertex + each * turn for turn in turns) for each in radii)


def crossings(work: Linework, segment: Segment, sign: Sign, unit: float) -> Iterator[Strokes]:
    """Ticks, or chevrons that all point one way."""
    heading = way(*segment) * unit
    shape, spacing = (_CHEVRON, _CHEVRON_SPACING) if sign.form is Form.CHEVRONS else (_TICK, _TICK_SPACING)
    heading *= math.copysign(1, (heading / way(*sign.on[0])).real) if sign.form is Form.CHEVRONS else 1
    offsets = [spacing * (rank - (sign.strokes - 1) / 2) for rank in range(sign.strokes)]
    for share in _ALONG:
        if not sign.words or min(share, 1 - share) * abs(segment[1] - segment[0]) > (offsets[-1] + 1.6) * unit:
            at = work.along(segment, share)
            yield tuple(tuple(at + (offset + point) * heading for point in shape) for offset in offsets)
