"""Gives each label a place where it touches nothing and can be taken for no other.

A length runs along its own line, and is nearer to it than to any other. Where that line is not plainly one segment,
such as a base with the foot of a height on it, a dimension line shows both ends. Failing both, a pointer leads
to it, and crosses nothing on its way.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import count, pairwise, product

from cardgen.diagram.labels import HALF_HEIGHT, TYPE_SIZE, Label, readable, set_off
from cardgen.diagram.linework import DOT_RADIUS, Linework, Stroke, arrowheads
from cardgen.diagram.scene import Callout, Scene
from cardgen.diagram.strokes import TICK_REACH
from cardgen.geometry.sides import Role, Side
from cardgen.paper.fonts import Fonts
from cardgen.paper.lines import TOUCH, along, crosses, is_bare, is_inside, is_same, seen_from, uncovered, way
from cardgen.paper.obstacles import Footprint, Obstacles, Segment, point_to_segment
from cardgen.paper.pen import Box

GAP = 1.05
"""From a line to the baseline of its value."""
OFFSET = 2.5
"""From a side to its dimension line."""

CLEAR = 0.8
_MARGIN = 0.55  # by which any other line is further from a value than its own
_ROW = OFFSET + GAP + 2 * HALF_HEIGHT
_LONG = 7  # As in a textbook, such a side on the outside of a figure has a dimension line.
_ROWS = 3
_BERTH = 0.38  # between a pointer and other ink
_POINTER_LENGTHS = (3.5, 6, 9, 13)


class Leniency(IntEnum):
    """What may be done to place a value. With `ANY` there is always a place."""

    NONE = 0
    POINTERS = 1
    ANY = 2


class Placer:
    """It adds the dimension lines that it needs to `work`. `leaders` are their extension lines, and pointers."""

    def __init__(self, scene: Scene, fonts: Fonts) -> None:
        self.work, self._fonts = Linework(scene), fonts
        work = self.work
        self.labels: list[Label] = []
        self.leaders: list[Segment] = []
        self.ink, self.texts, self._written = Obstacles(), Obstacles(), Obstacles()
        self._pointers: list[Segment] = []
        self._signed: list[Segment] = []
        self._undivided: list[Segment] = []
        self._measured = [(each.start, each.end) for each in scene.callouts]
        self._border, self._may_turn = scene.outline, not scene.large_print
        self._straight = work.straight
        self._lines = [*self._straight, *work.cuts, *work.chords]
        for footprint in (*work.inked.values(), *map(Footprint.of_lines, (*map(Side.points, work.arcs), *work.heads))):
            self.ink.add(footprint, 0)
        for centre in (*work.centres, *scene.dots):
            self.ink.add(Footprint(Box(centre.real, centre.imag, 0, 0).inset(TOUCH - DOT_RADIUS / 2)), 0)

    def label(self, text: str) -> Label:
        return Label(text, 0j, 1, max(self._fonts.width(text, TYPE_SIZE), HALF_HEIGHT), may_turn=self._may_turn)

    def keep_whole(self, signed: Segment) -> None:
        """It has ticks or chevrons across it, so nothing else may seem to part it."""
        self._signed.append(signed)
        self._undivided.append(signed)

    def place(self, callout: Callout, text: str, leniency: Leniency) -> bool:
        label, segment = self.label(text)._replace(is_given=callout.needed), (callout.start, callout.end)
        if callout.words and self._is_plain(segment):
            # Where words can stand in for it, it goes nowhere but in the plainest place.
            return any(
                self._beside(label, segment, further, inside=not self.work.has_region) for further in (0, 0.7, 1.4)
            )
        if callout.words and callout.role is Role.SIDE:
            return self._on_dimension_line(label, segment, reach_out=False)
        if not self._is_plain(segment):
            return (
                self._on_dimension_line(label, segment, reach_out=True)
                or self._as_arrow(label, segment)
                or (bool(leniency) and self._on_dimension_line(label, segment, reach_out=True, leniency=leniency))
            )
        wants_arrows = callout.role is Role.SIDE and callout.is_outermost and abs(callout.end - callout.start) >= _LONG
        return (
            (not wants_arrows and self._beside(label, segment))
            or self._on_dimension_line(label, segment, reach_out=False)
            or (wants_arrows and self._beside(label, segment))
            or (callout.role is not Role.SIDE and self._on_dimension_line(label, segment, reach_out=True))
            or (bool(leniency) and self.point_at(label, segment))
            or (leniency is Leniency.ANY and self._on_dimension_line(label, segment, reach_out=True, leniency=leniency))
        )

    def point_at(self, label: Label, segment: Segment, edges: int = 0) -> bool:
        """Write it upright in the clear, with a pointer to the segment that crosses so many `edges` at most."""
        others = [line for line in self._lines if not is_same(line, segment)] + [(at, at) for at in self.work.centres]
        strokes = [line for stroke in (*self.work.signs, *self.work.heads) for line in pairwise(stroke)]
        strokes += [line for line in (*self.leaders, *self.work.rules, *self._undivided) if not is_same(line, segment)]
        targets = dict.fromkeys(along(segment, share) for share in (0.5, 0.39, 0.61, 0.28, 0.72))
        apart = [at for at in targets if all(point_to_segment(at, line) > _BERTH for line in (*others, *strokes))]
        normal = -1j * way(*segment)
        ways = [normal * side * cmath.rect(1, math.radians(turn)) for turn in (0, 35, -35, 58, -58) for side in (1, -1)]
        for distance, target, towards in product(_POINTER_LENGTHS, apart, ways):
            reach = min(
                (label.width / 2 + 0.6) / max(abs(towards.real), 1e-9),
                (label.half_height + CLEAR) / max(abs(towards.imag), 1e-9),
            )
            pointer = target, target + distance * towards
            placed, shaft = label._replace(centre=pointer[1] + reach * towards), Footprint.of_lines(pointer)
            if not placed.is_clear_of(self.ink, 2 * CLEAR) or not self._written.is_free(shaft):
                continue
            if not _near(shaft, strokes) and len(_near(shaft, others)) <= edges:
                self.lead(pointer)
                self._undivided.append(segment)
                self._pointers.append(pointer)
                self.write(placed, 0)
                return True
        return False

    def write(self, label: Label, distance: float = 0) -> None:
        """`distance` is from its middle to its own line: no later line may come as near."""
        outline = Footprint.of_lines(label.outline)
        self.labels.append(label)
        self.texts.add(outline, 0)
        self.ink.add(outline, CLEAR)
        self._written.add(outline, CLEAR)
        self._written.add(Footprint(Box(label.centre.real, label.centre.imag, 0, 0)), distance + _MARGIN)

    def broken_leaders(self) -> list[Segment]:
        """Each stops short of any value or pointer that is in its way, and goes on after it."""
        parts = []
        for leader in self.leaders:
            start, heading = leader[0], way(*leader)
            gaps = []
            for thing in (*(label.outline for label in self.labels), *self._pointers):
                if thing != leader and Footprint.of_lines(leader).is_near(Footprint.of_lines(thing), CLEAR / 2):
                    reach = [seen_from(leader, corner).real for corner in thing]
                    gaps.append((start + (min(reach) - CLEAR) * heading, start + (max(reach) + CLEAR) * heading))
            parts += uncovered(leader, gaps)
        return parts

    def _is_plain(self, segment: Segment) -> bool:
        """Whether it is drawn as one line, whose ends are plain to see and that nothing divides."""
        work = self.work
        if any(is_same(segment, rule) for rule in work.rules):
            return True
        if not work.has_region:  # Each end has its letter, and lines run on past it.
            return not is_bare(segment, self._straight) and len(work.pieces(segment)) == 1
        if not any(is_same(segment, line) for line in self._straight) or len(work.pieces(segment)) > 1:
            return False
        if any(crosses(leader, segment) for leader in self.leaders):
            return False
        # Nothing shows where it ends, if a line like it goes on from there all but straight.
        for line in work.solid if any(is_same(segment, side) for side in work.solid) else work.guides:
            is_in_line = abs((way(*line) / way(*segment)).imag) < 0.03 and not is_same(segment, line)
            if is_in_line and any(abs(end - other) < TOUCH for end in segment for other in line):
                return False
        return True

    def _beside(self, label: Label, segment: Segment, further: float = 0, *, inside: bool = True) -> bool:
        has_centre = any(is_inside(centre, segment) for centre in self.work.centres)
        reach = TICK_REACH * self.work.sign_size * any(is_same(segment, line) for line in self._signed)
        gap = GAP + further + reach + DOT_RADIUS * has_centre
        outward = -1j * way(*segment)
        # Off its middle, a diameter's value would be read as the radius.
        shares = (0.5,) if has_centre else _shares(label, segment)
        if not is_bare(segment, self.work.sides):
            tries = [(share, normal) for normal in (outward, -outward)[: 1 + inside] for share in shares]
        else:
            above = 1j * readable(way(*segment))
            normals = sorted((above, -above), key=lambda normal: self._is_hemmed_in(segment, normal))
            tries = [(share, normal) for share in shares for normal in normals]
        for share, normal in tries:
            placed, distance = set_off(label, self.work.along(segment, share), normal, gap)
            if self._is_clear(placed, distance, segment):
                self._undivided.append(segment)
                self.write(placed, distance)
                return True
        return False

    def _is_hemmed_in(self, segment: Segment, normal: complex) -> bool:
        """Whether another line is so near, on that side, that their two values would stand together."""
        spot = along(segment, 0.5) + _ROW * normal
        return any(point_to_segment(spot, line) < _ROW - GAP for line in self._lines)

    def _as_arrow(self, label: Label, segment: Segment) -> bool:
        """Its own dashes give way to a dimension line, unless another length is measured along them."""
        dashes = next((guide for guide in self.work.guides if is_same(guide, segment)), None)
        if dashes is None or not is_bare(segment, (each for each in self._measured if not is_same(each, segment))):
            return False
        if not self._written.is_free(Footprint.of_lines(*arrowheads(*segment))) or not self._beside(label, segment):
            return False
        self.work.guides.remove(dashes)
        self._rule(segment, ())
        return True

    def _on_dimension_line(
        self, label: Label, segment: Segment, *, reach_out: bool, leniency: Leniency = Leniency.NONE
    ) -> bool:
        """Close by; or with `reach_out`, beyond the whole figure. Only under leniency is it reached through an edge."""
        start, end = segment
        heading, insist = way(start, end), leniency is Leniency.ANY
        if abs(end - start) < 2.5 and not insist:
            return False
        gap = GAP + 0.4 * (label.width > abs(end - start) - 4)  # over the arrowheads
        inset = min(1.4, abs(end - start) / 3) * heading
        for offset in self._offsets(segment, reach_out, insist):
            normal = (1j if offset > 0 else -1j) * heading
            line = start + 1j * heading * offset, end + 1j * heading * offset
            if not self.ink.is_free(Footprint.of_lines((line[0] + inset, line[1] - inset)), 1.2):
                continue
            leaders = [(point + 0.7 * normal, tip + 0.8 * normal) for point, tip in zip(segment, line, strict=True)]
            if not insist and not self._can_rule(line, leaders, leniency):
                continue
            for share in _shares(label, line):
                placed, distance = set_off(label, along(line, share), normal, gap)
                if self._is_clear(placed, distance, line):
                    self._rule(line, leaders)
                    self.write(placed, distance)
                    return True
        return False

    def _can_rule(self, line: Segment, leaders: Sequence[Segment], leniency: Leniency) -> bool:
        """An extension line never parts what has a value beside it. Under leniency, it may run through the figure."""
        ruled, work = Footprint.of_lines(line, *leaders), self.work
        edges = self._undivided if leniency else (*self._undivided, *work.sides, *work.chords)
        if any(crosses(leader, edge) for leader in leaders for edge in edges):
            return False
        if not leniency and not all(is_bare(leader, work.guides) for leader in leaders):
            return False
        return self._written.is_free(ruled) and not _near(ruled, self._pointers)

    def _offsets(self, segment: Segment, reach_out: bool, insist: bool) -> Iterator[float]:
        """To the left of the segment. The outside of a side is to its right."""
        if not reach_out:
            # Among many lines, the letters of the points between its ends stand in the nearest row.
            yield from (-OFFSET,) if self.work.has_region else (-OFFSET, -OFFSET - 2 * HALF_HEIGHT - GAP)
            return
        yield from (-OFFSET, OFFSET)
        across = [seen_from(segment, point).imag for point in self._border]
        edges = sorted(((max(0, -min(across)), -1), (max(0, *across), 1)), key=lambda edge: round(edge[0], 2))
        near = (side * (edge + OFFSET + row * _ROW) for row in range(_ROWS) for edge, side in edges)
        yield from sorted(near, key=lambda offset: round(abs(offset), 2))
        for row in count(_ROWS) if insist else ():
            yield from (side * (edge + OFFSET + row * _ROW) for edge, side in edges)

    def _is_clear(self, label: Label, distance: float, own: Segment) -> bool:
        if not label.is_clear_of(self.ink, CLEAR):
            return False
        centre, least = label.centre, distance + _MARGIN
        near = (line for line in self._lines if point_to_segment(centre, line) < least)
        return all(is_same(line, own) or not (self.work.has_region or is_bare(own, [line])) for line in near)

    def _rule(self, line: Segment, leaders: Sequence[Segment]) -> None:
        heads: list[Stroke] = arrowheads(*line)
        self.work.rules.append(line)
        self.work.heads += heads
        self._lines.append(line)
        self.ink.add(Footprint.of_lines(line, *heads), 0)
        for leader in leaders:
            self.lead(leader)

    def lead(self, leader: Segment) -> None:
        self.leaders.append(leader)
        self.ink.add(Footprint.of_lines(leader), 0)


def _shares(label: Label, segment: Segment) -> tuple[float, ...]:
    """How far along its line a value may stand: in the middle, or as near to it as there is room."""
    spare = abs(segment[1] - segment[0]) - label.width
    slide = min(0.2, spare / 2 / (spare + label.width))
    return (0.5, 0.5 + slide / 2, 0.5 - slide / 2, 0.5 + slide, 0.5 - slide) if spare > 1 else (0.5,)


def _near(ink: Footprint, lines: Sequence[Segment]) -> list[Segment]:
    return [line for line in lines if ink.is_near(Footprint.of_lines(line), _BERTH)]
