"""What two figures share exactly when a turn or a mirror lays one on the other, however each was typed."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import product
from math import gcd
from typing import NamedTuple

from cardgen.geometry.exact import Exact
from cardgen.geometry.grid import Point, Rings, edges, signed_halves
from cardgen.geometry.units import AREA, Unit, convert
from cardgen.measuring.edges import Edge, cross, norm

_Curve = tuple[int, Point, Point, int]
"""Its turn in degrees, its ends and its squared radius. An arc runs anticlockwise; a circle ends at its centre."""


class Likeness(NamedTuple):
    """`form` does not depend on the figure's size. `squares` do: they are areas, or the squares of lengths."""

    form: Hashable
    squares: tuple[Exact, ...]

    def measured_in(self, unit: Unit | None) -> "Likeness":
        """In the unit that all cards share."""
        return Likeness(self.form, tuple(convert(square, unit, Unit.CM, AREA) for square in self.squares))


def of_polygon(squares: Sequence[Exact], area: Exact) -> Likeness:
    """Of a triangle, or of a quadrilateral with two parallel sides, from the squares of its sides in order.

    Which opposite sides are parallel follows from their lengths, and the area says how far a parallelogram leans.
    """
    groups = [squares] if len(squares) == 3 else [squares[::2], squares[1::2]]
    return Likeness("polygon", (area, *(square for group in sorted(map(sorted, groups)) for square in group)))


def of_sector(degrees: float, squared_radius: Exact) -> Likeness:
    return Likeness(("sector", degrees), (squared_radius,))


def of_outline(loops: Sequence[Sequence[Edge]], scale: int = 1) -> Likeness:
    """From the outline and the holes, in whole coordinates of which `scale` make one unit."""
    outline, *holes = loops
    curves = [curve for loop in loops for curve in _curves(loop)]
    arcs = [edge for edge in outline if edge.sweep]
    if not holes and not arcs and (len(outline) == 3 or _is_trapezoid(outline)):
        area = Exact(abs(signed_halves([edge.start for edge in outline])), 2 * scale**2)
        return of_polygon([Exact(norm(edge.chord), scale**2) for edge in outline], area)
    if not holes and arcs and _is_sector(outline, arcs):
        return of_sector(sum(arc.sweep for arc in arcs), Exact(arcs[0].squared_radius, scale**2))
    form = _Form(curves)
    return Likeness(form, (Exact(form.size, scale**2),))


def of_rings(rings: Rings) -> Likeness:
    """Of a figure on a grid."""
    return of_outline([[Edge(*edge) for edge in edges(ring)] for ring in rings])


def _is_trapezoid(loop: Sequence[Edge]) -> bool:
    return len(loop) == 4 and any(cross(loop[at].chord, loop[at + 2].chord) == 0 for at in (0, 1))


def _is_sector(loop: Sequence[Edge], arcs: Sequence[Edge]) -> bool:
    """One arc, closed by nothing, by its diameter or by two radii."""
    centre, sides = arcs[0].centre, [edge for edge in loop if not edge.sweep]
    is_one_arc = all(arc.sweep > 0 and arc.centre == centre for arc in arcs) and len(_curves(loop)) == len(sides) + 1
    return is_one_arc and len(sides) <= 2 and all(side.holds(centre) for side in sides)


def _curves(loop: Sequence[Edge]) -> list[_Curve]:
    """Arcs that follow one another round one centre are one curve."""
    if not any(edge.sweep for edge in loop):
        return [(0, start, end, 0) for start, end, _ in loop]
    starts = [
        at
        for at, edge in enumerate(loop)
        if not (edge.sweep * loop[at - 1].sweep > 0 and edge.centre == loop[at - 1].centre)
    ]
    if not starts:
        return [(360, loop[0].centre, loop[0].centre, loop[0].squared_radius)]
    curves = []
    for start, stop in zip(starts, [*starts[1:], starts[0] + len(loop)], strict=True):
        first, last = loop[start], loop[(stop - 1) % len(loop)]
        turn = sum(loop[at % len(loop)].sweep for at in range(start, stop))
        ends = (first.start, last.end) if turn >= 0 else (last.end, first.start)
        curves.append((abs(turn), *ends, first.squared_radius if turn else 0))
    return curves


class _Form:
    """Some curves, whatever their size. They are turned every way only if their chords and their spread agree."""

    def __init__(self, curves: Sequence[_Curve]) -> None:
        self._curves = curves
        squares = sorted(
            (turn, (x - to_x) ** 2 + (y - to_y) ** 2, radius) for turn, (x, y), (to_x, to_y), radius in curves
        )
        self.size = gcd(*(square for _, *both in squares for square in both))
        points = {point for _, start, end, _ in curves for point in (start, end)}
        count, (across, up) = len(points), map(sum, zip(*points, strict=True))
        self._centred = {(x, y): (count * x - across, count * y - up) for x, y in points}
        spread = sorted((x * x + y * y) // self.size for x, y in self._centred.values())
        self._gist = *spread, *((turn, chord // self.size, radius // self.size) for turn, chord, radius in squares)

    def __hash__(self) -> int:
        return hash(self._gist)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Form) and self._gist == other._gist and self._least_view == other._least_view

    @cached_property
    def _least_view(self) -> list[tuple[int, ...]]:
        """Each point by its dot and cross products with an axis from the mean of the points to a farthest one."""
        centred, count = self._centred, len(self._centred)
        reach, views = max(map(norm, centred.values())), []
        for (u, v), mirror in product((axis for axis in centred.values() if norm(axis) == reach), (1, -1)):
            seen = {point: (x * u + y * v, mirror * (y * u - x * v)) for point, (x, y) in centred.items()}
            view = []
            for turn, start, end, radius in self._curves:
                one, other = (seen[start], seen[end])[::mirror] if turn else sorted((seen[start], seen[end]))
                view.append((turn, *one, *other, radius * count**2))
            views.append(sorted(view))
        size = gcd(*(number for curve in min(views) for number in curve[1:]))
        return [(turn, *(number // size for number in rest)) for turn, *rest in min(views)]
