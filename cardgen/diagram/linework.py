"""A figure's lines and signs, at its size on paper: all but what is written."""

from itertools import chain, pairwise

from cardgen.diagram.hand import Gesture, gesture
from cardgen.diagram.scene import Corner, Scene
from cardgen.geometry.sides import Role
from cardgen.paper.lines import (
    TOUCH,
    along,
    convex_hull,
    encloses,
    is_bare,
    is_inside,
    is_same,
    sweep_of,
    uncovered,
    way,
)
from cardgen.paper.obstacles import Footprint, Segment, point_to_segment

DOT_RADIUS = 0.6
_ARROW = 1.8
_WAVER_STEPS = 6

Stroke = tuple[complex, ...]


class Linework:
    """`guides` are dashed, `cuts` part a compound figure, and `rules` are thin lines that end in `heads`.

    `inked` has what each straight line or chord covers on paper.
    """

    def __init__(self, scene: Scene) -> None:
        self.sides: list[Segment] = [(start, end) for start, end, sweep in scene.sides if not sweep]
        self.solid = [*self.sides, *scene.lines]
        self.has_region, self._dots = bool(scene.borders), scene.dots
        if not self.has_region:
            corners = convex_hull(letter.at for letter in scene.letters)
            self.sides = [side for side in pairwise([*corners, corners[0]]) if not is_bare(side, scene.lines)]
        self.arcs = [side for side in (*scene.sides, *chain(*scene.circles)) if side.sweep]
        self.chords: list[Segment] = [chord for arc in self.arcs for chord in pairwise(arc.points())]
        self.centres = _distinct([side.centre for side in scene.sides if side.sweep])
        self.points, self.sign_size = scene.landmarks(), scene.sign_size
        self.guides: list[Segment] = []
        self.cuts: list[Segment] = []
        self.rules: list[Segment] = []
        self.heads: list[Stroke] = []
        self.signs: list[Stroke] = []
        self._outline, self._hand = scene.outline, scene.hand
        # Arrows first, since nothing is dashed where a line runs already.
        for role, start, end, *_ in (each for each in scene.callouts if each.role in (Role.RADIUS, Role.DIAMETER)):
            if is_bare((start, end), self.straight):
                self.rules.append((start, end))
                self.heads += arrowheads(start, end)[role is Role.RADIUS :]
        for guide in scene.guides:
            self.guides += [guide] if is_bare(guide, self.straight) else uncovered(guide, self.straight)
        for start, end, sweep in (side for border in scene.cut for side in border):
            self.cuts += [] if sweep else uncovered((start, end), self.straight + self.cuts)
        self.inked = {line: Footprint.of_lines(self.drawn(line, _WAVER_STEPS)) for line in (*self.straight, *self.cuts)}

    @property
    def straight(self) -> list[Segment]:
        return self.solid + self.guides + self.rules

    @property
    def is_freehand(self) -> bool:
        return self._hand is not None

    def drawn(self, line: Segment, steps: int) -> Stroke:
        """As the pen goes. A hand wavers, but passes through each point, and overshoots a solid line's ends."""
        if self._hand is None:
            return line
        if line in self.solid and len(self.pieces(line)) == 1:
            return self._gesture(line).line(*line, self.sign_size, steps)
        strokes = [self._gesture(piece).line(*piece, 0, steps // 2) for piece in self.pieces(line)]
        return line[0], *(point for stroke in strokes for point in stroke[1:])

    def along(self, segment: Segment, share: float) -> complex:
        """A point of a piece of line, as it is drawn."""
        if self._hand is None:
            return along(segment, share)
        piece = next((each for line in self.straight for each in self.pieces(line) if is_same(each, segment)), segment)
        return self._gesture(piece).at(*piece, share if abs(piece[0] - segment[0]) < TOUCH else 1 - share)

    def _gesture(self, piece: Segment) -> Gesture:
        """Small squares and arcs must meet the lines inside a figure, which waver less."""
        rank = next((at for at, line in enumerate(self.straight) if not is_bare(piece, [line])), 0)
        return gesture(f"{self._hand} {rank}", 1 if piece in self.solid else 0.6)

    def through(self, point: complex) -> list[Segment]:
        return [line for line in self.inked if point_to_segment(point, line) < TOUCH]

    def rays(self, point: complex) -> list[complex]:
        """From it to each end of the lines that it is on."""
        return [end - point for line in self.through(point) for end in line if abs(end - point) > TOUCH]

    def arm(self, vertex: complex, towards: complex) -> complex:
        """The ray from the vertex that goes that way, or 0 if none does."""
        return next((ray for ray in self.rays(vertex) if abs(way(0, ray) - way(0, towards)) < 1e-6), 0)

    def parts(self, corner: Corner) -> bool:
        """Whether a line runs inside the angle."""
        turns = (sweep_of((*corner[:2], corner[0] + ray)) / sweep_of(corner) for ray in self.rays(corner[0]))
        return any(1e-6 < turn < 1 - 1e-6 for turn in turns)

    def is_whole(self, corner: Corner) -> bool:
        """Whether it is a corner of the figure."""
        return not any(is_bare((corner[0], end), self.sides) for end in corner[1:])

    def encloses(self, point: complex) -> bool:
        return encloses(self._outline, point)

    def pieces(self, segment: Segment) -> list[Segment]:
        """What a reader parts it into: at each dot, and wherever another line stops on it or runs through it."""
        start, heading, length = segment[0], way(*segment), abs(segment[1] - segment[0])
        stops = [abs(centre - start) for centre in (*self.centres, *self._dots) if is_inside(centre, segment)]
        for line in (*self.straight, *self.cuts, *(self.chords if self.has_region else ())):
            one, other = (line[0] - start) / heading, (line[1] - start) / heading
            if (one.imag < TOUCH or other.imag < TOUCH) and (one.imag > -TOUCH or other.imag > -TOUCH):
                if abs(one.imag - other.imag) > TOUCH:
                    share = min(1, max(0, one.imag / (one.imag - other.imag)))
                    stops.append((one + (other - one) * share).real)
                else:
                    stops += [one.real, other.real]
        inner = [start + stop * heading for stop in sorted(stops) if TOUCH < stop < length - TOUCH]
        return [*pairwise([start, *_distinct(inner), segment[1]])]


def arrowheads(start: complex, end: complex) -> list[Stroke]:
    """One at each end of a line, each from its tip."""
    back = min(_ARROW, abs(end - start) / 3.2) * way(start, end)
    return [(tip, tip + by * (1 + 0.27j), tip + by * (1 - 0.27j)) for tip, by in ((start, back), (end, -back))]


def _distinct(points: list[complex]) -> list[complex]:
    return [point for at, point in enumerate(points) if all(abs(point - other) > TOUCH for other in points[:at])]
