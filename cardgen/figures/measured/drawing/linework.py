"""A figure's lines and signs, at its size on paper: all but what is written."""

from cardgen.figures.measured.drawing.alignments import alignments
from cardgen.figures.measured.drawing.blueprint import Blueprint, Callout, Ring
from cardgen.geometry.measured.model import Role, ShapeName
from cardgen.paper.lines import TOUCH, along, is_inside, is_same, seen_from, uncovered, way
from cardgen.paper.obstacles import Segment

TICK_REACH = 1.1
DOT_RADIUS = 0.6
_TICK_SPACING = 0.85
_TICK_SLANT = complex(0.34, 0.94)
_RIGHT_ANGLE = 2.1
_ARROW = 1.8

Stroke = tuple[complex, ...]


class Linework:
    """`guides` are dashed, `cuts` part a compound figure, and `rules` are thin lines that end in `heads`."""

    def __init__(self, plan: Blueprint) -> None:
        self.sides: list[Segment] = [(start, end) for start, end, sweep in plan.stretches if not sweep]
        self.arcs = [stretch for stretch in plan.stretches if stretch.sweep]
        self.centres = _distinct([arc.centre for arc in self.arcs])
        self.guides: list[Segment] = []
        self.cuts: list[Segment] = []
        self.rules: list[Segment] = []
        self.heads: list[Stroke] = []
        self.signs: list[Stroke] = []
        self.ticked: list[Segment] = []
        self._squared: list[complex] = []
        for angle in plan.right_angles:
            self._mark_right_angle(*angle)
        # Arrows first, since nothing is dashed where a line runs already.
        for callout in sorted(plan.callouts, key=lambda each: each.role not in (Role.RADIUS, Role.DIAMETER)):
            self._construct(callout, plan.shape)
        if plan.shape is None:
            self._close_arcs(plan.rings)
            for tie in [*alignments(plan, self.straight)]:
                self.guides += uncovered(tie, self.straight)
                self._mark_ends(tie)
        for start, end, sweep in (stretch for ring in plan.cut for stretch in ring):
            self.cuts += [] if sweep else uncovered((start, end), self.straight + self.cuts)
        for count, group in enumerate(plan.equal_sides, 1):
            for position in group:
                self._tick(plan.rings[0][position][:2], count)
        if plan.shape is ShapeName.QUARTER_DISC:  # Given by a diameter, half of which sticks out.
            for guide in self.guides:
                self._tick(guide, 1)

    @property
    def straight(self) -> list[Segment]:
        return self.sides + self.guides + self.rules

    def _construct(self, callout: Callout, shape: ShapeName | None) -> None:
        role, start, end, base, *_ = callout
        if role is Role.SIDE:
            return
        bare = uncovered((start, end), self.straight)
        if role in (Role.RADIUS, Role.DIAMETER) and len(bare) == 1 and is_same(bare[0], (start, end)):
            self.rules.append((start, end))
            self.heads += arrowheads(start, end)[role is Role.RADIUS :]
            return
        self.guides += bare
        if base:
            ends = sorted((*base, end), key=lambda point: seen_from(base, point).real)
            self.guides += uncovered((ends[0], ends[-1]), self.straight)
            self._mark_right_angle(end, start, max(base, key=lambda corner: abs(corner - end)))
        # Nothing else says that a trapezoid's bases are parallel, or which way a span runs.
        if shape in (ShapeName.TRAPEZOID, None):
            self._mark_ends((start, end))

    def _close_arcs(self, rings: tuple[Ring, ...]) -> None:
        """Show what each arc is part of: a half disc by its diameter, a quarter disc by two radii."""
        for ring in rings:
            if all(stretch.sweep and abs(stretch.centre - ring[0].centre) < TOUCH for stretch in ring):
                continue
            for arc in (stretch for stretch in ring if stretch.sweep):
                if abs(arc.sweep) == 90:
                    self._mark_right_angle(arc.centre, arc.start, arc.end)
                    for end in (arc.start, arc.end):
                        self.guides += uncovered((arc.centre, end), self.straight)
                else:
                    self.guides += uncovered((arc.start, arc.end), self.straight)
                    if arc.sweep > 0:  # One that bites in would run through the signs.
                        self._mark_ends((arc.start, arc.end))

    def _mark_ends(self, segment: Segment) -> None:
        for end, other in (segment, segment[::-1]):
            for line in self.straight:
                near, far = sorted(line, key=lambda point: abs(point - end))
                meets = abs(near - end) < TOUCH or is_inside(end, line)
                if meets and abs(seen_from((end, other), far).real) < TOUCH:
                    self._mark_right_angle(end, other, far)

    def _mark_right_angle(self, corner: complex, first: complex, second: complex) -> None:
        if all(abs(corner - marked) > TOUCH for marked in self._squared):
            size = min(_RIGHT_ANGLE, 0.36 * abs(first - corner), 0.36 * abs(second - corner))
            one, other = size * way(corner, first), size * way(corner, second)
            self.signs.append((corner + one, corner + one + other, corner + other))
            self._squared.append(corner)

    def _tick(self, side: Segment, count: int) -> None:
        feet = [end for line in self.guides + self.rules for end in line if is_inside(end, side)]
        spots = [along(side, share) for share in (0.5, 0.28, 0.72)]
        spot = max(spots, key=lambda spot: min([4.0, *(abs(spot - foot) for foot in feet)]))
        heading = way(*side)
        reach = TICK_REACH * heading * _TICK_SLANT
        for rank in range(count):
            middle = spot + (rank - (count - 1) / 2) * _TICK_SPACING * heading
            self.signs.append((middle - reach, middle + reach))
        self.ticked.append(side)


def with_clear_radii(plan: Blueprint) -> Blueprint:
    """Of a quarter circle's two radii, the one to measure is one that no side runs along."""
    sides = [(start, end) for start, end, sweep in plan.stretches if not sweep]

    def is_clear(radius: Segment) -> bool:
        return any(is_same(part, radius) for part in uncovered(radius, sides))

    def cleared(callout: Callout) -> Callout:
        if callout.role is Role.RADIUS and not is_clear((callout.start, callout.end)):
            for arc in plan.stretches:
                if abs(arc.sweep) == 90 and abs(arc.centre - callout.start) < TOUCH and callout.end in arc[:2]:
                    other = arc.end if callout.end == arc.start else arc.start
                    if is_clear((callout.start, other)):
                        return callout._replace(end=other, is_outermost=False)
        return callout

    return plan._replace(callouts=tuple(map(cleared, plan.callouts)))


def arrowheads(start: complex, end: complex) -> list[Stroke]:
    """One at each end of a line, each from its tip."""
    back = min(_ARROW, abs(end - start) / 3.2) * way(start, end)
    return [(tip, tip + by * (1 + 0.27j), tip + by * (1 - 0.27j)) for tip, by in ((start, back), (end, -back))]


def _distinct(points: list[complex]) -> list[complex]:
    return [point for at, point in enumerate(points) if all(abs(point - other) > TOUCH for other in points[:at])]
