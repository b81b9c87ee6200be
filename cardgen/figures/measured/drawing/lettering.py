"""Gives each length a place where it touches nothing and can be taken for no other.

A value runs along its own line, and is nearer to it than to any other. Where that line is not plainly one segment, such
as a base with the foot of a height on it, a dimension line shows both ends. Failing both, a pointer leads to it.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import count, pairwise

from cardgen.figures.measured.drawing.blueprint import Blueprint, Callout, points_of
from cardgen.figures.measured.drawing.linework import DOT_RADIUS, TICK_REACH, Linework, Stroke, arrowheads
from cardgen.figures.measured.drawing.writing import HALF_HEIGHT, Legend, readable, set_off
from cardgen.geometry.measured.model import Role
from cardgen.paper.lines import TOUCH, along, is_inside, is_same, seen_from, uncovered, way
from cardgen.paper.obstacles import Footprint, Obstacles, Segment, point_to_segment
from cardgen.paper.pen import Box

GAP = 1.05
"""From a line to the baseline of its value, which leaves room for a comma."""
OFFSET = 2.5
"""From a side to its dimension line."""

_CLEAR = 0.8
_MARGIN = 0.55  # by which any other line is further from a value than its own
_ROW = OFFSET + GAP + 2 * HALF_HEIGHT
_SHORTEST_ARROW = 7
_ANYWHERE = Box(-1e9, -1e9, 2e9, 2e9)


class Licence(IntEnum):
    """What may be done to place a value. With `ANY` there is always a place."""

    NONE = 0
    POINTERS = 1
    ANY = 2


class Letterer:
    """It adds the dimension lines that it needs to `work`. `leaders` are their extension lines, and pointers."""

    def __init__(self, plan: Blueprint, work: Linework) -> None:
        self.work = work
        self.legends: list[Legend] = []
        self.leaders: list[Segment] = []
        self.ink, self._written = Obstacles(_ANYWHERE), Obstacles(_ANYWHERE)
        self._border = [*points_of(plan.rings[:1])]
        self._straight = work.straight
        arcs = [arc.points() for arc in work.arcs]
        self._lines = [*self._straight, *work.cuts, *(chord for arc in arcs for chord in pairwise(arc))]
        for stroke in (*self._straight, *work.cuts, *arcs, *work.signs, *work.heads):
            self.ink.add(Footprint.of_lines(stroke), 0)
        for centre in work.centres:
            self.ink.add(Footprint(Box(centre.real, centre.imag, 0, 0).inset(-DOT_RADIUS / 2)), 0)

    def place(self, callout: Callout, text: str, width: float, licence: Licence) -> bool:
        legend = Legend(text, 0j, 1, width, callout.needed)
        segment = callout.start, callout.end
        is_plain, is_side = self._is_plain(segment), callout.role is Role.SIDE
        is_drawn = any(is_same(segment, line) for line in self._straight)
        if is_plain and not self._wants_arrows(callout) and self._beside(legend, segment):
            return True
        if self._on_dimension_line(legend, segment, reach_out=not is_plain):
            return True
        is_clear = is_plain or (is_drawn and licence >= (Licence.POINTERS if is_side else Licence.ANY))
        if is_clear and self._beside(legend, segment):
            return True
        if is_plain and not is_side and self._on_dimension_line(legend, segment, reach_out=True):
            return True
        if licence and is_clear and self.point_at(legend, segment, licence):
            return True
        return bool(licence) and self._on_dimension_line(legend, segment, reach_out=True, insist=licence is Licence.ANY)

    def point_at(self, legend: Legend, segment: Segment, licence: Licence) -> bool:
        """Write it upright in the clear, with a pointer to the segment."""
        others = [line for line in self._lines if not is_same(line, segment)] + [(at, at) for at in self.work.centres]
        target = max(
            (along(segment, share) for share in (0.5, 0.28, 0.72, 0.39, 0.61)),
            key=lambda point: min([1.5, *(point_to_segment(point, line) for line in others)]),
        )
        normal = -1j * way(*segment)
        ways = [normal * side * cmath.rect(1, math.radians(turn)) for turn in (0, 35, -35, 58, -58) for side in (1, -1)]
        for distance in (3.5 * 1.4**step for step in count()) if licence is Licence.ANY else (3.5, 6, 9):
            for towards in ways:
                reach = min(
                    (legend.width / 2 + 0.6) / max(abs(towards.real), 1e-9),
                    (HALF_HEIGHT + _CLEAR) / max(abs(towards.imag), 1e-9),
                )
                pointer = target, target + distance * towards
                placed = legend._replace(centre=pointer[1] + reach * towards)
                is_open = distance > 80 or self._written.is_free(Footprint.of_lines(pointer))
                if is_open and placed.is_clear_of(self.ink, 2 * _CLEAR):
                    self._lead(pointer)
                    self.write(placed, 0)
                    return True
        return False

    def write(self, legend: Legend, distance: float) -> None:
        """`distance` is from its middle to its own line: no later line may come as near."""
        outline = Footprint.of_lines(legend.outline)
        self.legends.append(legend)
        self.ink.add(outline, _CLEAR)
        self._written.add(outline, _CLEAR)
        self._written.add(Footprint(Box(legend.centre.real, legend.centre.imag, 0, 0)), distance + _MARGIN)

    def broken_leaders(self) -> list[Segment]:
        """Each stops short of any value that is in its way, and goes on after it."""
        parts = []
        for leader in self.leaders:
            start, heading = leader[0], way(*leader)
            gaps = []
            for legend in self.legends:
                if Footprint.of_lines(leader).is_near(Footprint.of_lines(legend.outline), _CLEAR / 2):
                    reach = [seen_from(leader, corner).real for corner in legend.corners]
                    gaps.append((start + (min(reach) - _CLEAR) * heading, start + (max(reach) + _CLEAR) * heading))
            parts += uncovered(leader, gaps)
        return parts

    def _is_plain(self, segment: Segment) -> bool:
        """Whether it is drawn as one line, whose ends are plain to see and that nothing divides."""
        work = self.work
        if any(is_same(segment, rule) for rule in work.rules):
            return True
        if is_inside_any(work.centres, segment):
            return False
        (start, end), heading, is_drawn = segment, way(*segment), False
        length, is_side = abs(end - start), any(is_same(segment, side) for side in work.sides)
        for rank, line in enumerate(self._straight):
            one, other = (line[0] - start) / heading, (line[1] - start) / heading
            if min(one.imag, other.imag) > TOUCH or max(one.imag, other.imag) < -TOUCH:
                continue
            if is_same(segment, line):
                is_drawn = True
                continue
            if abs(one.imag - other.imag) > TOUCH:
                meetings = [(one + (other - one) * one.imag / (one.imag - other.imag)).real]
            else:
                meetings = [one.real, other.real]
            if any(TOUCH < at < length - TOUCH for at in meetings):
                return False
            is_in_line = abs(one.imag - other.imag) < 0.03 * abs(one - other)
            is_alike = is_side == (rank < len(work.sides)) and line not in work.rules
            if is_in_line and is_alike and any(-TOUCH < at < length + TOUCH for at in meetings):
                return False
        return is_drawn

    def _wants_arrows(self, callout: Callout) -> bool:
        """As in a textbook: a long side that the figure stands on, or one that a cut divides."""
        segment = callout.start, callout.end
        if callout.role is not Role.SIDE or abs(callout.end - callout.start) < _SHORTEST_ARROW:
            return False
        return callout.is_outermost or is_inside_any([end for cut in self.work.cuts for end in cut], segment)

    def _beside(self, legend: Legend, segment: Segment) -> bool:
        has_centre = is_inside_any(self.work.centres, segment)
        gap = GAP + TICK_REACH * any(is_same(segment, side) for side in self.work.ticked) + DOT_RADIUS * has_centre
        outward, spare = -1j * way(*segment), abs(segment[1] - segment[0]) - legend.width
        # Off its middle, a diameter's value would be read as the radius.
        spare *= not has_centre
        slide = min(0.2, spare / 2 / (spare + legend.width))
        shares = (0.5, 0.5 + slide / 2, 0.5 - slide / 2, 0.5 + slide, 0.5 - slide) if spare > 1 else (0.5,)
        if any(is_same(segment, side) for side in self.work.sides):
            tries = [(share, normal) for normal in (outward, -outward) for share in shares]
        else:
            above = 1j * readable(way(*segment))
            tries = [(share, normal) for share in shares for normal in (above, -above)]
        for share, normal in tries:
            placed, distance = set_off(legend, along(segment, share), normal, gap)
            if self._is_clear(placed, distance, segment):
                self.write(placed, distance)
                return True
        return False

    def _on_dimension_line(self, legend: Legend, segment: Segment, *, reach_out: bool, insist: bool = False) -> bool:
        """Close by; or with `reach_out`, beyond the whole figure."""
        start, end = segment
        heading = way(start, end)
        if abs(end - start) < 2.5 and not insist:
            return False
        gap = GAP + 0.4 * (legend.width > abs(end - start) - 4)  # over the arrowheads
        inset = min(1.4, abs(end - start) / 3) * heading
        for offset in self._offsets(segment, reach_out, insist):
            normal = (1j if offset > 0 else -1j) * heading
            line = start + 1j * heading * offset, end + 1j * heading * offset
            if not self.ink.is_free(Footprint.of_lines((line[0] + inset, line[1] - inset)), 1.2):
                continue
            placed, distance = set_off(legend, along(line, 0.5), normal, gap)
            leaders = [(point + 0.7 * normal, tip + 0.8 * normal) for point, tip in zip(segment, line, strict=True)]
            if not insist and not self._written.is_free(Footprint.of_lines(line, *leaders)):
                continue
            if self._is_clear(placed, distance, line):
                self._rule(line, leaders)
                self.write(placed, distance)
                return True
        return False

    def _offsets(self, segment: Segment, reach_out: bool, insist: bool) -> Iterator[float]:
        """To the left of the segment. The outside of a side is to its right."""
        if not reach_out:
            yield -OFFSET
            return
        yield from (-OFFSET, OFFSET)
        across = [seen_from(segment, point).imag for point in self._border]
        edges = sorted(((max(0, -min(across)), -1), (max(0, *across), 1)), key=lambda edge: round(edge[0], 2))
        for row in count() if insist else range(2):
            yield from (side * (edge + OFFSET + row * _ROW) for edge, side in edges)

    def _is_clear(self, legend: Legend, distance: float, own: Segment) -> bool:
        if not legend.is_clear_of(self.ink, _CLEAR):
            return False
        centre, least = legend.centre, distance + _MARGIN
        return all(point_to_segment(centre, line) >= least or is_same(line, own) for line in self._lines)

    def _rule(self, line: Segment, leaders: Sequence[Segment]) -> None:
        heads: list[Stroke] = arrowheads(*line)
        self.work.rules.append(line)
        self.work.heads += heads
        self._lines.append(line)
        self.ink.add(Footprint.of_lines(line, *heads), 0)
        for leader in leaders:
            self._lead(leader)

    def _lead(self, leader: Segment) -> None:
        self.leaders.append(leader)
        self.ink.add(Footprint.of_lines(leader), 0)


def is_inside_any(points: Sequence[complex], segment: Segment) -> bool:
    return any(is_inside(point, segment) for point in points)
