"""The picture of each nature on its answer card: a plain example, with the marks that define it."""

import math

from cardgen.cards.marked.figure import draw_figure
from cardgen.geometry.exact import Exact
from cardgen.geometry.natures import Nature
from cardgen.geometry.polygon.definitions import definitions
from cardgen.geometry.polygon.marks import SIDES, VERTICES, Kind, Mark
from cardgen.paper.colours import Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point

_PORTRAITS: dict[Nature, tuple[Point, ...]] = {
    Nature.SCALENE_TRIANGLE: ((0, 0), (7, 0.5), (1.7, 2.5)),
    Nature.ISOSCELES_TRIANGLE: ((0, 2.6), (-3.6, 0), (3.6, 0)),
    Nature.EQUILATERAL_TRIANGLE: ((0, math.sqrt(3)), (-1, 0), (1, 0)),
    Nature.RIGHT_TRIANGLE: ((0, 0), (7, 0), (0, 4)),
    Nature.RIGHT_ISOSCELES_TRIANGLE: ((0, 1), (-1, 0), (1, 0)),
    Nature.QUADRILATERAL: ((0, 0.7), (7, 0), (5, 4.4), (1.4, 3.1)),
    Nature.TRAPEZOID: ((0, 0), (8, 0), (4.6, 4), (1.2, 4)),
    Nature.RIGHT_TRAPEZOID: ((0, 0), (7.5, 0), (4.4, 4), (0, 4)),
    Nature.ISOSCELES_TRAPEZOID: ((0, 0), (8, 0), (6, 4), (2, 4)),
    Nature.PARALLELOGRAM: ((0, 0), (6, 0), (8, 3.8), (2, 3.8)),
    Nature.KITE: ((0, 0), (2, -2.2), (7.5, 0), (2, 2.2)),
    Nature.RHOMBUS: ((-3.8, 0), (0, -2.1), (3.8, 0), (0, 2.1)),
    Nature.RECTANGLE: ((0, 0), (7, 0), (7, 4), (0, 4)),
    Nature.SQUARE: ((0, 0), (1, 0), (1, 1), (0, 1)),
}
_SCALENE, _ITS_SIDES = ((0, 0), (7, 0), (33 / 14, 15 * math.sqrt(3) / 14)), (7, 5, 3)


def portrait(nature: Nature, scalene: bool = False) -> tuple[dict[str, Point], list[Mark]]:
    """A triangle that is called `scalene` shows three lengths."""
    marks = [*definitions(nature)[0]]
    if scalene:
        marks = [Mark(Kind.LENGTH, (side,), Exact(length)) for side, length in zip(SIDES[3], _ITS_SIDES, strict=True)]
    if nature is Nature.RIGHT_TRAPEZOID:
        marks = [*definitions(Nature.TRAPEZOID)[0], *definitions(nature)[-1]]
    return dict(zip(VERTICES[nature.sides], _SCALENE if scalene else _PORTRAITS[nature], strict=True)), marks


def draw_portrait(
    nature: Nature, scalene: bool, pen: Pen, box: Box, look: Look, colour: Colour, fill: Colour | None
) -> None:
    draw_figure(pen, *portrait(nature, scalene), box, look, colour=colour, fill=fill)
