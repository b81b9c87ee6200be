"""Redraws a figure out of scale, so that its small parts can be seen.

Every gap between two levels, and between two uprights, grows by the same length. That keeps what is level, upright,
parallel or symmetrical. A result that loses anything else which the drawing asserts is refused.
"""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, combinations, pairwise

from cardgen.diagram.scene import Form, Scene
from cardgen.geometry.sides import Role, Side, points_of
from cardgen.paper.lines import area_within, bounds_of, crosses, encloses, way
from cardgen.paper.obstacles import Segment

_SAME = 1e-11  # of the figure's size
_SIZE = 1000  # at which a result is checked
_ROUNDS = 200


def eased(scene: Scene, share: float) -> Scene | None:
    """Each gap grows by this `share` of the figure's size. Failing that, the whole figure is made less flat."""
    heading, origin = _heading(scene), scene.borders[0][0].start
    box = bounds_of([(point - origin) / heading for point in points_of(scene.borders)])
    size = max(box.width, box.height)
    square = scene.moved(lambda point: (point - origin) / heading / size)
    flat = min(box.width, box.height) / size
    factor = (flat + 2 * share) / (1 + 2 * share) / (flat or 1)
    across, up = (1, factor) if box.width > box.height else (factor, 1)
    for move in (_spread(square, share), lambda point: complex(point.real * across, point.imag * up)):
        if _is_faithful(square, move):
            return square.moved(move).moved(lambda point: point * heading)
    return None


class _Axis:
    """The marks along one axis, with the gaps that they are to have."""

    def __init__(self, values: Iterable[float], extra: float) -> None:
        ordered = sorted(values)
        self.marks = [ordered[0], *(high for low, high in pairwise(ordered) if high - low > _SAME)]
        self.gaps = [high - low + extra for low, high in pairwise(self.marks)]

    def rank(self, value: float) -> int:
        return max(0, bisect(self.marks, value + _SAME) - 1)

    def has(self, value: float) -> bool:
        return abs(self.marks[self.rank(value)] - value) <= _SAME

    def between(self, one: float, other: float) -> range:
        return range(*sorted((self.rank(one), self.rank(other))))

    def moved(self, value: float) -> float:
        rank = min(self.rank(value), len(self.gaps) - 1)
        if rank < 0:
            return value
        low, high = self.marks[rank : rank + 2]
        return [0, *accumulate(self.gaps)][rank] + self.gaps[rank] * (value - low) / (high - low)


def _spread(scene: Scene, extra: float) -> Callable[[complex], complex]:
    slants = [(a, b) for a, b, sweep in scene.sides if not sweep and not _is_square_on(b - a)]
    spokes = [[point - arc.centre for point in _compass(arc)] for arc in scene.sides]
    rims = [arc.centre + spoke for arc, own in zip(scene.sides, spokes, strict=True) for spoke in own]
    marks = [point for point in (*scene.landmarks(), *rims) if not any(_share(point, side) for side in slants)]
    xs, ys = _Axis((point.real for point in marks), extra), _Axis((point.imag for point in marks), extra)
    circles = [
        [
            (xs, xs.between(centre.real, (centre + spoke).real))
            if abs(spoke.real) > abs(spoke.imag)
            else (ys, ys.between(centre.imag, (centre + spoke).imag))
            for spoke in own
        ]
        for centre, own in zip((arc.centre for arc in scene.sides), spokes, strict=True)
        if own
    ]
    for radii in circles * _ROUNDS:
        _equalise(radii)

    def on_axes(point: complex) -> complex:
        return complex(xs.moved(point.real), ys.moved(point.imag))

    def move(point: complex) -> complex:
        moved = on_axes(point)
        for side in (side for side in slants if _share(point, side)):
            start, end = map(on_axes, side)
            to, whole = moved - start, end - start
            return start + whole * (to.imag / whole.imag if ys.has(point.imag) else to.real / whole.real)
        return moved

    return move


def _equalise(radii: Sequence[tuple[_Axis, range]]) -> None:
    lengths = [sum(axis.gaps[rank] for rank in ranks) for axis, ranks in radii]
    for (axis, ranks), length in zip(radii, lengths, strict=True):
        for rank in ranks:
            axis.gaps[rank] *= sum(lengths) / len(lengths) / length


def _compass(arc: Side) -> list[complex]:
    """The ends of an arc that stands square to the axes, and the top of a half circle."""
    if not arc.sweep or not _is_square_on(arc.start - arc.centre):
        return []
    top = arc.centre + (arc.start - arc.centre) * (1j if arc.sweep > 0 else -1j)
    return [arc.start, top, arc.end][: 1 + int(abs(arc.sweep)) // 90]


def _heading(scene: Scene) -> complex:
    """The direction that the figure's right angles follow."""
    spans = [(each.start, each.end) for each in scene.callouts if each.role in (Role.HEIGHT, Role.SPAN)]
    start, end = next(iter([*spans, *(angle[:2] for angle in scene.signed(Form.SQUARE))]), (0j, 1 + 0j))
    return 1 if _is_square_on(way(start, end)) else way(start, end)


def _is_square_on(vector: complex) -> bool:
    return min(abs(vector.real), abs(vector.imag)) <= _SAME


def _share(point: complex, side: Segment, slack: float = _SAME) -> float | None:
    """How far along the side the point is, if it lies between its ends."""
    length = abs(side[1] - side[0])
    seen = (point - side[0]) / way(*side)
    return seen.real / length if abs(seen.imag) <= slack < seen.real < length - slack else None


def _is_faithful(scene: Scene, move: Callable[[complex], complex]) -> bool:
    new = scene.moved(lambda point: move(point) * _SIZE)
    if any(abs(end - start) < 1 for start, end, _ in new.sides):
        return False
    if any(abs((way(corner, one) / way(corner, other)).real) > 1e-4 for corner, one, other in new.signed(Form.SQUARE)):
        return False
    turns = zip(_turns(scene), _turns(new), strict=True)
    if any(_is_square_on(before) and abs(after - before) > 1e-7 for before, after in turns):
        return False
    if any(abs(move(old.centre) * _SIZE - arc.centre) > 0.05 for old, arc in _arcs(scene, new)):
        return False
    for point in scene.landmarks():
        for old, side in zip(scene.sides, new.sides, strict=True):
            if not old.sweep and bool(_share(point, old[:2])) != bool(_share(move(point) * _SIZE, side[:2], 0.05)):
                return False
    chords = [chord for stretch in new.sides for chord in pairwise(stretch.points())]
    outline, *holes = ([*points_of([ring])] for ring in new.borders)
    is_whole = all(encloses(outline, hole[0]) for hole in holes) and area_within(outline) > 0
    return is_whole and not any(crosses(*pair) for pair in combinations(chords, 2))


def _arcs(old: Scene, new: Scene) -> Iterator[tuple[Side, Side]]:
    return (pair for pair in zip(old.sides, new.sides, strict=True) if pair[0].sweep)


def _turns(scene: Scene) -> Iterator[complex]:
    """Between each two of the lines whose direction the drawing asserts."""
    lines = [*scene.guides, *scene.signed(Form.CHEVRONS), *(angle[:2] for angle in scene.signed(Form.SQUARE)[:1])]
    return (way(*one) / way(*other) for one, other in combinations(lines, 2))
