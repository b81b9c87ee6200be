"""The disc, its half, its quarter, any other sector, and the ring."""

import cmath
import math

from cardgen.geometry.exact import Exact
from cardgen.geometry.levels import Level
from cardgen.geometry.sides import Place, Role, Side
from cardgen.geometry.terms import DEGREES, Term, area, length, number
from cardgen.geometry.units import AREA, Quantity
from cardgen.measuring.formulas import TWO, arc_of, area_of, perimeter_of, radius_of
from cardgen.measuring.measures import Givens, Length, MeasureError, MeasureName
from cardgen.measuring.model import Corner, ShapeName
from cardgen.measuring.sketch import Sketch
from cardgen.proofs.steps import Step, calculating
from cardgen.words import Catalog

T = Catalog(__file__, "steps")
MEASURES = Catalog(__file__, "measures")


def round_shape(shape: ShapeName, givens: Givens) -> Sketch:
    radius, diameter, found = givens.one(MeasureName.RADIUS), givens.one(MeasureName.DIAMETER), []
    if radius is None:
        assert diameter
        found = [radius_of(diameter.value)]
        radius = Length(found[0].result)
    givens.confirm(MeasureName.DIAMETER, 2 * radius.value)
    r = radius.term
    centre, east, north, west = Place(0, 0), Place(r, 0), Place(0, r), Place(-1 * r, 0)
    arc = arc_of(shape, radius.value, by_diameter=bool(found) and shape is not ShapeName.QUARTER_DISC)
    if shape is ShapeName.QUARTER_DISC:
        sketch = Sketch((Side(centre, east), Side(east, north, 90), Side(north, centre)), equal_sides=((0, 2),))
        sketch.mark_right_angles(0)
        sketch.mark(Role.RADIUS, radius, centre, east)
        sketch.perimeter = [*found, arc, perimeter_of([arc.result, radius.value, radius.value], has_arcs=True)]
    else:
        is_whole = shape is ShapeName.DISC
        sketch = Sketch((Side(west, east, 180 * is_whole), Side(east, west, 180)))
        sketch.mark(Role.RADIUS, radius, centre, Place(0.8 * r, 0.6 * r))
        doubled = calculating(T("diameter"), T("twice-radius"), TWO * length(radius.value))
        closing = [*([] if diameter else [doubled]), perimeter_of([arc.result, doubled.result], has_arcs=True)]
        sketch.perimeter = [arc] if is_whole else [arc, *closing]
    sketch.mark(Role.DIAMETER, diameter, west, east)
    sketch.area = [*found, area_of(shape, radius.value)]
    return sketch


def sector(givens: Givens) -> Sketch:
    angle, lengths = givens.one(MeasureName.ANGLE), _radii(givens, 1)
    if angle is None or not lengths:
        raise MeasureError("bad-figure", MEASURES("sector-needs"))
    if not angle.value < 360 or not angle.value.is_rational:
        raise givens.impossible("sector-angle")
    (radius, found, given), degrees = lengths[0], float(angle.value)
    tip = cmath.rect(float(radius), math.radians(degrees))
    centre, east, end = Place(0.0, 0.0), Place(float(radius), 0.0), Place(tip.real, tip.imag)
    sketch = Sketch((Side(centre, east), Side(east, end, degrees), Side(end, centre)), equal_sides=((0, 2),))
    sketch.mark(Role.SIDE, Length(radius, given.typed if not found else Quantity(radius, givens.unit)), centre, east)
    sketch.angles = ((Corner(centre, east, end), angle.value),)

    def share(whole: Term) -> Term:
        return whole * number(angle.value, DEGREES) / number(360, DEGREES)

    disc, circle = area_of(ShapeName.DISC, radius), arc_of(ShapeName.DISC, radius, by_diameter=False)
    arc = calculating(T("sector-arc"), T("sector-arc-formula"), share(circle.term), Level.CINQUIEME)
    name = T("area-of", shape=T("the", shape=T("sector")))
    sketch.area = [calculating(name, T("sector-area"), share(disc.term), Level.CINQUIEME)]
    sketch.perimeter = [arc, perimeter_of([arc.result, radius, radius], has_arcs=True)]
    return sketch


def ring(givens: Givens) -> Sketch:
    radii = sorted(_radii(givens, 2), key=lambda each: each[0], reverse=True)
    if len(radii) != 2 or radii[0][0] == radii[1][0]:
        raise MeasureError("bad-figure", MEASURES("ring-needs"))
    borders, areas, arcs, sketch = [], [], [], Sketch(())
    for (radius, found, given), size, (x, y) in zip(radii, ("large", "small"), ((0.8, 0.6), (-0.6, -0.8)), strict=True):
        r, turn = length(radius), 180 if size == "large" else -180
        east, west, tip = Place(r, 0), Place(-1 * r, 0), Place(x * r, y * r)
        borders.append((Side(west, east, turn), Side(east, west, turn)))
        start = Place(-x * r, -y * r) if found else Place(0, 0)
        if found and size == "small":
            start, tip = Place(-0.6 * r, 0.8 * r), Place(0.6 * r, -0.8 * r)
        sketch.mark(Role.DIAMETER if found else Role.RADIUS, given, start, tip)
        areas += [*found, area_of(ShapeName.DISC, radius).seeking(T(f"{size}-disc"))]
        arcs.append(arc_of(ShapeName.DISC, radius, by_diameter=bool(found)).seeking(T(f"{size}-circle")))
    outer, inner = (area(step.result) for step in areas if step.term.power == AREA)
    sketch.border, sketch.holes = borders[0], (borders[1],)
    sketch.area = [*areas, calculating(T("ring-area"), None, outer - inner, Level.CINQUIEME)]
    sketch.perimeter = [*arcs, perimeter_of([each.result for each in arcs], has_arcs=True).seeking(T("with-holes"))]
    return sketch


def _radii(givens: Givens, most: int) -> list[tuple[Exact, list[Step], Length]]:
    """Each with the step that halves a diameter, if that is what is given."""
    radii = [(each.value, list[Step](), each) for each in givens.all(MeasureName.RADIUS, most)]
    for each in givens.all(MeasureName.DIAMETER, most):
        radii += (
            []
            if any(2 * radius == each.value for radius, *_ in radii)
            else [(each.value / 2, [radius_of(each.value)], each)]
        )
    if len(radii) > most:
        raise givens.impossible("too-many", name=T("radius"), count=len(radii), most=most)
    return radii
