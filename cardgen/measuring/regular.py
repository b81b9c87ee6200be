"""Regular polygons of five to eight sides."""

import cmath
import math

from cardgen.geometry.exact import Exact
from cardgen.geometry.levels import Level
from cardgen.geometry.terms import area, length, number
from cardgen.measuring.formulas import FOUR, TWO, area_of, half_of, leg
from cardgen.measuring.measures import Givens, MeasureName
from cardgen.measuring.model import REGULAR_SIDES, ShapeName
from cardgen.measuring.sketch import Sketch, outline
from cardgen.proofs.steps import Step, calculating
from cardgen.words import Catalog

T = Catalog(__file__, "steps")


def regular(shape: ShapeName, givens: Givens) -> Sketch:
    """The area of a pentagon or a heptagon takes trigonometry, and is left out."""
    side, count = givens.one(MeasureName.SIDE), REGULAR_SIDES[shape]
    assert side
    radius = float(side.value) / 2 / math.sin(math.pi / count)
    corners = (cmath.rect(radius, math.tau * (at - 0.5) / count - math.pi / 2) for at in range(count))
    sketch = Sketch(outline(*((each.real, each.imag) for each in corners)), equal_sides=((*range(count),),))
    sketch.mark_sides([side])
    sketch.told = (T(shape),)
    sketch.perimeter = [
        calculating(T("perimeter"), T("sides-times", count=count), number(count) * side.term, Level.CM2)
    ]
    sketch.area = {6: _hexagon, 8: _octagon}.get(count, lambda side: [])(side.value)
    return sketch


def _hexagon(side: Exact) -> list[Step]:
    half = half_of(T("half-base"), side).after(T("six-triangles"))
    height = leg(T("cut-by-height"), T("height"), (T("side"), side), (half.sought, half.result))
    one = area_of(ShapeName.TRIANGLE, side, height.result).seeking(T("one-triangle"))
    return [half, height, one, calculating(T("whole-area"), None, number(6) * area(one.result))]


def _octagon(side: Exact) -> list[Step]:
    corner = leg(T("square-less-corners"), T("height"), (T("side"), side))
    across = calculating(T("width"), None, length(side) + TWO * length(corner.result))
    square = area_of(ShapeName.SQUARE, across.result)
    one = area_of(ShapeName.RIGHT_TRIANGLE, corner.result).seeking(T("one-triangle"))
    whole = calculating(T("whole-area"), None, area(square.result) - FOUR * area(one.result))
    return [corner, across, square, one, whole]
