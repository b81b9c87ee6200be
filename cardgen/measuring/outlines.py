"""A figure from its outline: its exact values, its cut into simple figures, and the dimensions to print."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from cardgen.geometry.exact import ZERO, Exact, sqrt
from cardgen.geometry.grid import Point
from cardgen.geometry.sides import Border, Place, Side, polygon
from cardgen.measuring.congruence import of_outline
from cardgen.measuring.cut import cut_polygon
from cardgen.measuring.deduction import Extent, PrintedLengths, extents_between
from cardgen.measuring.dimensioning import Dimensioning
from cardgen.measuring.edges import Edge, Loop, dot, norm, whole_length
from cardgen.measuring.formulas import arc_of, area_of, hypotenuse, perimeter_of, radius_of
from cardgen.measuring.loops import Loops, TypedRing, area_inside, read_loops
from cardgen.measuring.model import Corner, MeasuredFigure, Portion, ShapeName
from cardgen.measuring.pieces import WorkedPortion, area_steps, pieces_of
from cardgen.proofs.pythagoras import PYTHAGORAS
from cardgen.proofs.steps import Step, calculating
from cardgen.words import Catalog, Message, render

T = Catalog(__file__, "steps")

_NAMES = {ShapeName.SQUARE: ("side", "other-side"), ShapeName.RECTANGLE: ("length", "width")}


def outlined_figure(typed: Sequence[TypedRing]) -> MeasuredFigure:
    """From the outline, then the holes, as typed. It raises `FigureError` unless they bound one piece."""
    return figure_of_loops(read_loops(typed))


def figure_of_loops(loops: Loops, *, on_grid: bool = False) -> MeasuredFigure:
    """`on_grid`, a pupil counts any level or upright length, and has none to work out."""
    rings = [_Boundary(loop, loops.scale, is_hole=part > 0, on_grid=on_grid) for part, loop in enumerate(loops.loops)]
    portions = sorted((each for ring in rings for each in ring.portions()), key=lambda each: -each.portion.sign)
    perimeter_steps = _perimeter_steps(rings)
    return MeasuredFigure(
        None,
        tuple(ring.border for ring in rings),
        tuple(each._replace(ring=part) for part, ring in enumerate(rings) for each in ring.dimensions),
        area=sum((ring.sign * area_inside(ring.loop) for ring in rings), ZERO) / loops.scale**2,
        perimeter=perimeter_steps[-1].result,
        area_steps=tuple(area_steps(portions)),
        perimeter_steps=tuple(perimeter_steps),
        key=of_outline(*loops),
        right_angles=tuple(angle for ring in rings for angle in ring.right_angles()),
        cut=tuple(each.portion for each in portions) if len(portions) > 1 else (),
    )


def _perimeter_steps(rings: Sequence["_Boundary"]) -> list[Step]:
    lengths = [each for ring in rings for each in ring.lengths()]
    found = [*{(render(step.sought, "en"), step.term): step for _, steps in lengths for step in steps}.values()]
    # Two sides may share one calculation, which must come after the lengths that either takes.
    found.sort(key=lambda step: step.rule == PYTHAGORAS or step.calculations[-1].formula is not None)
    if len(lengths) == 1:
        return found
    has_arcs = any(edge.sweep for ring in rings for edge in ring.loop)
    whole = perimeter_of([length for length, _ in lengths], has_arcs=has_arcs)
    return [*found, whole.seeking(T("with-holes")) if len(rings) > 1 else whole]


class _Boundary:
    """The outline or a hole: a polygon through the centres of its quarter circles, and the parts of discs on it."""

    def __init__(self, loop: Loop, scale: int, *, is_hole: bool, on_grid: bool) -> None:
        self.loop, self.scale, self.is_hole, self.sign = loop, scale, is_hole, -1 if is_hole else 1
        self.on_grid = on_grid
        self.is_circle = all(edge.sweep > 0 and edge.centre == loop[0].centre for edge in loop)
        corners = [point for edge in loop for point in (edge.start, edge.centre)[: 1 + (abs(edge.sweep) == 90)]]
        frame, slabs = cut_polygon(corners, on_grid=on_grid)
        self.slabs = [] if self.is_circle else slabs
        self.dimensioning = Dimensioning(loop, frame, scale)
        self.dimensions = self.dimensioning.dimensions(self.slabs, is_hole=is_hole)
        self.printed = PrintedLengths(self.dimensioning, self.slabs, self.dimensions)

    @property
    def border(self) -> Border:
        return tuple(map(self._side, [edge.reversed() for edge in self.loop[::-1]] if self.is_hole else self.loop))

    def right_angles(self) -> Iterator[Corner]:
        for before, after in zip(self.loop[-1:] + self.loop[:-1], self.loop, strict=True):
            if not before.sweep and not after.sweep and dot(before.chord, after.chord) == 0:
                yield Corner(*map(self._place, (after.start, after.end, before.start)))

    def portions(self) -> Iterator[WorkedPortion]:
        for piece in (piece for slab in self.slabs for piece in pieces_of(slab)):
            extents, names = [piece.base, piece.height], _NAMES.get(piece.shape, ("base", "height"))
            if piece.shape is ShapeName.RECTANGLE:
                extents.sort(key=self._length, reverse=True)
            area = area_of(piece.shape, *map(self._length, extents))
            border = polygon([self.dimensioning.place(corner) for corner in piece.corners])
            found = [step for name, extent in zip(names, extents, strict=True) for step in self._found(T(name), extent)]
            yield WorkedPortion(Portion(piece.shape, border, self.sign * piece.sign, area.result), found, area)
        for shape, arc in self._arcs():
            area = area_of(shape, self._radius(arc))
            found = [*self._missing(arc), radius_of(2 * self._radius(arc))] if _is_half(arc) else []
            side = self._side(arc if arc.sweep > 0 else arc.reversed())
            back = {
                ShapeName.DISC: tuple(map(self._side, self.loop[1:])),
                ShapeName.HALF_DISC: (Side(side.end, side.start),),
                ShapeName.QUARTER_DISC: (Side(side.end, side.centre), Side(side.centre, side.start)),
            }
            portion = Portion(shape, (side, *back[shape]), self.sign * (1 if arc.sweep > 0 else -1), area.result)
            yield WorkedPortion(portion, found, area, self._radius(arc))

    def lengths(self) -> Iterator[tuple[Exact, list[Step]]]:
        """Each side's length, with the steps that find it if the card does not print it."""
        for edge in (edge for edge in self.loop if not edge.sweep):
            yield (
                sqrt(norm(edge.chord)) / self.scale,
                self._missing(edge) if whole_length(edge.chord) else self._slanted(edge),
            )
        for shape, arc in self._arcs():
            step = arc_of(shape, self._radius(arc), by_diameter=_is_half(arc))
            yield step.result, [*(self._missing(arc) if _is_half(arc) else []), step]

    def _missing(self, edge: Edge) -> list[Step]:
        """From one end of it to the other, unless that is printed."""
        if self.on_grid or self.printed.has(edge):
            return []
        (extent,) = self._extents(edge)
        chain = self.printed.chain(extent)
        names = ("diameter", "diameter-as-opposite") if edge.sweep else ("missing-length", "as-opposite")
        return [calculating(T(names[not chain.operands]), None, chain)]

    def _slanted(self, edge: Edge) -> list[Step]:
        run, rise = self._extents(edge)
        legs = (T("base"), self._length(run)), (T("height"), self._length(rise))
        found = [*self._found(T("base"), run), *self._found(T("height"), rise)]
        named = [step.seeking(T("under-slant", name=step.sought)) for step in found]
        return [*named, hypotenuse(T("on-slanted-side"), T("slanted-side"), *legs)]

    def _found(self, name: Message, extent: Extent) -> list[Step]:
        """No step if one printed length gives it."""
        chain = None if self.on_grid else self.printed.chain(extent)
        return [calculating(name, None, chain)] if chain and chain.operands else []

    def _extents(self, edge: Edge) -> list[Extent]:
        return extents_between(*map(self.dimensioning.frame.into, (edge.start, edge.end)))

    def _length(self, extent: Extent) -> Exact:
        return abs(self.dimensioning.length(extent.end - extent.start))

    def _arcs(self) -> list[tuple[ShapeName, Edge]]:
        if self.is_circle:
            return [(ShapeName.DISC, self.loop[0])]
        shapes = {180: ShapeName.HALF_DISC, 90: ShapeName.QUARTER_DISC}
        return [(shapes[abs(edge.sweep)], edge) for edge in self.loop if edge.sweep]

    def _radius(self, arc: Edge) -> Exact:
        return sqrt(arc.squared_radius) / self.scale

    def _place(self, point: Point) -> complex:
        return Place(Fraction(point[0], self.scale), Fraction(point[1], self.scale))

    def _side(self, edge: Edge) -> Side:
        return Side(self._place(edge.start), self._place(edge.end), edge.sweep)


def _is_half(arc: Edge) -> bool:
    """A half circle has its diameter printed, and a quarter circle its radius."""
    return abs(arc.sweep) == 180
