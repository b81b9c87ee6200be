"""A measured figure, with each needed dimension written at its middle."""

from cardgen.figures.card import View
from cardgen.geometry.measured.model import XY, MeasuredFigure
from cardgen.geometry.spelling import spell_quantity
from cardgen.geometry.units import Unit
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size, Style, line
from cardgen.paper.text import Type, write


def least_size(figure: MeasuredFigure, unit: Unit | None, view: View, look: Look, fonts: Fonts) -> Size:
    return Size(30, 30)


def draw_measured(
    pen: Pen,
    figure: MeasuredFigure,
    unit: Unit | None,
    box: Box,
    look: Look,
    view: View = View.QUESTION,
    keep_out: Box | None = None,
    turn: int | None = None,
) -> None:
    rings = [[point for side in border for point in side.points()] for border in figure.borders]
    xs, ys = zip(*rings[0], strict=True)
    scale = 0.75 * min(box.width / (max(xs) - min(xs)), box.height / (max(ys) - min(ys)))

    def at(point: XY) -> XY:
        x, y = point[0] - (min(xs) + max(xs)) / 2, point[1] - (min(ys) + max(ys)) / 2
        return box.centre[0] + scale * x, box.centre[1] + scale * y

    pen.path([[*map(at, ring)] for ring in rings], Style(look.accent, 0.5, look.wash(0.3)))
    for each in figure.dimensions:
        if each.needed:
            (x0, y0), (x1, y1) = at(each.start), at(each.end)
            line(pen, (x0, y0), (x1, y1), Style(look.accent, 0.2))
            text = look.say(spell_quantity(each.value, unit))
            write(pen, (x0 + x1) / 2, (y0 + y1) / 2 + 1, text, Type(box.width / 5, align="centre"))
