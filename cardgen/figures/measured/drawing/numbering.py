"""Numbers the simple figures that a compound one is cut into."""

from collections.abc import Sequence
from itertools import pairwise, product

from cardgen.figures.measured.drawing.blueprint import Ring, points_of
from cardgen.figures.measured.drawing.lettering import Legend, Letterer, Licence
from cardgen.figures.measured.drawing.lines import area_within, bounds_of, encloses
from cardgen.paper.obstacles import Footprint, point_to_segment
from cardgen.paper.pen import Box

BADGE_RADIUS = 2.0
_SAMPLES = 9


def number_portions(cut: Sequence[Ring], letterer: Letterer, licence: Licence) -> list[Legend] | None:
    """Each number lies in its portion and in no smaller one, or points into it. None if one finds no place."""
    portions = [[*points_of([ring])] for ring in cut]
    badges = []
    for number, corners in enumerate(portions, 1):
        smaller = [other for other in portions if area_within(other) < area_within(corners)]
        spots = _spots(corners, smaller)
        badge = Legend(str(number), 0j, 1, 2 * BADGE_RADIUS)
        free = (spot for spot in spots if letterer.ink.is_free(_dot(spot), BADGE_RADIUS + 0.6))
        if (spot := next(free, None)) is not None:
            letterer.write(badge._replace(centre=spot), BADGE_RADIUS)
        elif not any(letterer.point_at(badge, (spot, spot), licence) for spot in spots[:4]):
            return None
        badges.append(letterer.legends.pop())
        letterer.ink.add(_dot(badges[-1].centre), BADGE_RADIUS + 1.8)
    return badges


def _spots(corners: Sequence[complex], smaller: Sequence[Sequence[complex]]) -> list[complex]:
    """Points of the portion, the deepest first."""
    box, middle = bounds_of(corners), sum(corners) / len(corners)
    shares = [(step + 0.5) / _SAMPLES for step in range(_SAMPLES)]
    samples = [complex(box.x + u * box.width, box.y + v * box.height) for u, v in product(shares, shares)]
    inside = [middle, *(point for point in samples if encloses(corners, point))]
    own = [point for point in inside if not any(encloses(other, point) for other in smaller)] or inside
    walls = [wall for ring in (corners, *smaller) for wall in pairwise([*ring, ring[0]])]

    def depth(point: complex) -> float:
        return min(point_to_segment(point, wall) for wall in walls) - 0.05 * abs(point - middle)

    return sorted(own, key=depth, reverse=True)


def _dot(point: complex) -> Footprint:
    return Footprint(Box(point.real, point.imag, 0, 0))
