"""The strip at the edge of a sheet to cut: its name, its number, and a ruler to check the printer's scale."""

from functools import partial

from cardgen.paper.colours import INK, SOFT_INK
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Spot, Style
from cardgen.paper.text import Type, fit, write
from cardgen.words import Catalog, Text

T = Catalog(__file__)

RULER_LENGTH = 50
_SMALL = Type(7.5, SOFT_INK)


def draw_legend(pen: Pen, strip: Box, look: Look, page: Text) -> None:
    """Along `strip`, which may lie flat or stand upright."""
    upright = strip.height > strip.width
    length = max(strip.width, strip.height) - 10
    with pen.placed(*((strip.right, strip.y + 6, 90) if upright else (strip.x + 6, strip.y, 0))):
        advice, numbering = f"5 cm · {look.say(T('print-at-full-size'))}", look.say(page)
        ruler_x = length - RULER_LENGTH - 2 - pen.fonts.width(advice, _SMALL.size)
        pen.stamp(("ruler", ruler_x, advice), partial(_draw_scale, x=ruler_x, advice=advice))
        room = ruler_x - 7 - pen.fonts.width(numbering, _SMALL.size)
        title = fit(pen, Box(0, 0.1, room, 4.8), look.title, Type(7.5, SOFT_INK, bold=True))
        write(pen, title.right + 2.5, 1.6, numbering, _SMALL)


def _draw_scale(pen: Pen, x: float, advice: str) -> None:
    draw_ruler(pen, x, 1.6)
    write(pen, x + RULER_LENGTH + 2, 1.6, advice, _SMALL)


def legend_spot(strip: Box) -> Spot:
    """Before the legend's title."""
    if strip.height > strip.width:
        return Spot(strip.right - 2.6, strip.y + 2.6, 1.7, 90)
    return Spot(strip.x + 2.6, strip.y + 2.6, 1.7)


def draw_ruler(pen: Pen, x: float, y: float) -> None:
    ticks = [[(x + mm, y), (x + mm, y + (1.2 if mm % 10 else 2.4))] for mm in range(0, RULER_LENGTH + 1, 5)]
    pen.path([[(x, y), (x + RULER_LENGTH, y)], *ticks], Style(INK, 0.2), closed=False)
