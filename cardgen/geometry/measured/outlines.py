"""A figure from its outline: its exact values, its cut into simple figures, and the dimensions to print."""

from collections.abc import Iterator, Sequence

from cardgen.geometry.exact import ZERO, Exact, sqrt
from cardgen.geometry.grid import Point
from cardgen.geometry.levels import Level
from cardgen.geometry.measured.cut import Slab, cut_polygon
from cardgen.geometry.measured.dimensioning import Dimensioning
from cardgen.geometry.measured.edges import Edge, Loop, dot, norm, whole_length
from cardgen.geometry.measured.formulas import arc_of, area_of, hypotenuse, perimeter_of, radius_of
from cardgen.geometry.measured.loops import Loops, TypedRing, area_inside, congruence_key, read_loops
from cardgen.geometry.measured.model import XY, Border, MeasuredFigure, Portion, RightAngle, ShapeName, Side, polygon
from cardgen.geometry.measured.steps import WorkedStep, number, step, total
from cardgen.geometry.units import AREA
from cardgen.words import Catalog

T = Catalog(__file__, "steps")


def outlined_figure(typed: Sequence[TypedRing]) -> MeasuredFigure:
    """From the outline, then the holes, as typed. It raises `FigureError` unless they bound one piece."""
    return figure_of_loops(read_loops(typed))


def figure_of_loops(loops: Loops) -> MeasuredFigure:
    rings = [_Ring(loop, loops.scale, is_hole=part > 0) for part, loop in enumerate(loops.loops)]
    portions = sorted((each for ring in rings for each in ring.portions()), key=lambda each: -each[0].sign)
    radii = {each.result: each for ring in rings for each in ring.radii()}
    perimeter_steps = _perimeter_steps(rings)
    return MeasuredFigure(
        None,
        tuple(ring.border for ring in rings),
        tuple(each for ring in rings for each in ring.dimensioning.dimensions(ring.slabs, is_hole=ring.is_hole)),
        area=sum((ring.sign * area_inside(ring.loop) for ring in rings), ZERO) / loops.scale**2,
        perimeter=perimeter_steps[-1].result,
        area_steps=(*(_by_cut_and_paste(portions) or (*radii.values(), *_area_steps(portions))),),
        perimeter_steps=(*radii.values(), *perimeter_steps),
        key=congruence_key(loops),
        right_angles=tuple(angle for ring in rings for angle in ring.right_angles()),
        cut=tuple(portion for portion, _ in portions) if len(portions) > 1 else (),
    )


def _area_steps(portions: Sequence[tuple[Portion, WorkedStep]]) -> list[WorkedStep]:
    if len(portions) == 1:
        return [portions[0][1]]
    steps = [
        area._replace(sought=T("portion-area", number=position, shape=T(portion.shape)))
        for position, (portion, area) in enumerate(portions, start=1)
    ]
    whole = total((portion.sign, number(portion.area)) for portion, _ in portions)
    return [*steps, step(T("whole-area"), None, whole, Level.SIXIEME, AREA)]


def _by_cut_and_paste(portions: Sequence[tuple[Portion, WorkedStep]]) -> list[WorkedStep]:
    """Where the parts of discs that stick out fill those that are bitten out, their areas need not be known."""
    curved = {at: portion for at, (portion, _) in enumerate(portions, start=1) if portion.area.has_pi}
    if not curved or sum((portion.sign * portion.area for portion in curved.values()), ZERO):
        return []
    added, removed = ([at for at, portion in curved.items() if portion.sign == sign] for sign in (1, -1))
    sought = T("pasted-area", added=added, count=len(added), removed=removed, holes=len(removed))
    steps = [each for at, each in enumerate(_area_steps(portions)[:-1], start=1) if at not in curved]
    if len(steps) == 1:
        return [steps[0]._replace(sought=sought, level=max(steps[0].level, Level.SIXIEME))]
    whole = total((portion.sign, number(portion.area)) for portion, _ in portions if not portion.area.has_pi)
    return [*steps, step(sought, None, whole, Level.SIXIEME, AREA)]


def _perimeter_steps(rings: Sequence["_Ring"]) -> list[WorkedStep]:
    lengths = [each for ring in rings for each in ring.lengths()]
    found = {(length, how.sought.key): how for length, how in lengths if how}
    if len(lengths) == 1:
        return [how._replace(sought=T("perimeter")) for how in found.values()]
    whole = perimeter_of([length for length, _ in lengths])
    return [*found.values(), whole._replace(sought=T("with-holes")) if len(rings) > 1 else whole]


class _Ring:
    """The outline or a hole: a polygon through the centres of its quarter circles, and the parts of discs on it."""

    def __init__(self, loop: Loop, scale: int, *, is_hole: bool) -> None:
        self.loop, self.scale, self.is_hole, self.sign = loop, scale, is_hole, -1 if is_hole else 1
        self.is_circle = all(edge.sweep > 0 and edge.centre == loop[0].centre for edge in loop)
        corners = [point for edge in loop for point in (edge.start, edge.centre)[: 1 + (abs(edge.sweep) == 90)]]
        frame, slabs = cut_polygon(corners)
        self.slabs = [] if self.is_circle else slabs
        self.dimensioning = Dimensioning(loop, frame, scale)

    @property
    def border(self) -> Border:
        return tuple(map(self._side, [edge.reversed() for edge in self.loop[::-1]] if self.is_hole else self.loop))

    def right_angles(self) -> Iterator[RightAngle]:
        for before, after in zip(self.loop[-1:] + self.loop[:-1], self.loop, strict=True):
            if not before.sweep and not after.sweep and dot(before.chord, after.chord) == 0:
                yield RightAngle(*map(self._place, (after.start, after.end, before.start)))

    def radii(self) -> list[WorkedStep]:
        return [radius_of(2 * self._radius(edge)) for edge in self.loop if abs(edge.sweep) == 180]

    def portions(self) -> Iterator[tuple[Portion, WorkedStep]]:
        for slab in self.slabs:
            area = area_of(slab.shape, *self._slab_lengths(slab))
            border = polygon([self.dimensioning.place(corner) for corner in slab.corners])
            yield Portion(slab.shape, border, self.sign * slab.sign, area.result), area
        for shape, arc in self._arcs():
            area = area_of(shape, self._radius(arc))
            side = self._side(arc if arc.sweep > 0 else arc.reversed())
            back = {
                ShapeName.DISC: tuple(map(self._side, self.loop[1:])),
                ShapeName.HALF_DISC: (Side(side.end, side.start),),
                ShapeName.QUARTER_DISC: (Side(side.end, side.centre), Side(side.centre, side.start)),
            }
            yield Portion(shape, (side, *back[shape]), self.sign * (1 if arc.sweep > 0 else -1), area.result), area

    def lengths(self) -> Iterator[tuple[Exact, WorkedStep | None]]:
        """Each side's length, with the step that finds it if the card cannot simply print it."""
        for edge in self.loop:
            if edge.sweep:
                continue
            how = None
            if not whole_length(edge.chord):
                how = hypotenuse(T("slanted-side"), *map(number, self.dimensioning.legs(edge)))
            yield sqrt(norm(edge.chord)) / self.scale, how
        for shape, arc in self._arcs():
            how = arc_of(shape, self._radius(arc))
            yield how.result, how

    def _arcs(self) -> list[tuple[ShapeName, Edge]]:
        if self.is_circle:
            return [(ShapeName.DISC, self.loop[0])]
        shapes = {180: ShapeName.HALF_DISC, 90: ShapeName.QUARTER_DISC}
        return [(shapes[abs(edge.sweep)], edge) for edge in self.loop if edge.sweep]

    def _slab_lengths(self, slab: Slab) -> list[Exact]:
        widths, height = sorted(slab.widths, reverse=True), slab.top - slab.bottom
        extents = [*widths, height] if slab.shape is ShapeName.TRAPEZOID else [widths[0], height]
        if slab.shape is ShapeName.RECTANGLE:
            extents.sort(reverse=True)
        return [self.dimensioning.length(extent) for extent in extents]

    def _radius(self, arc: Edge) -> Exact:
        return sqrt(arc.squared_radius) / self.scale

    def _place(self, point: Point) -> XY:
        return point[0] / self.scale, point[1] / self.scale

    def _side(self, edge: Edge) -> Side:
        return Side(self._place(edge.start), self._place(edge.end), edge.sweep)
