"""One large drawing: on a single A3 sheet, or in two halves to be joined on smaller paper."""

from collections.abc import Callable
from functools import partial

from cardgen.paper.colours import BLACK, SOFT_INK
from cardgen.paper.layout import LEGEND_HEIGHT
from cardgen.paper.legend import draw_legend
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Page, Pen, Size, Style, line, rectangle
from cardgen.paper.sizes import PAPERS, SAFE_MARGIN
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog, Message

T = Catalog(__file__)

PosterDrawing = Callable[[Pen, Box], None]
"""Draws a poster. What lies wholly outside the box, which is the part on this sheet, should be left out."""

_TAB = 7.0


def poster_size(paper: Size) -> Size:
    area = _area(_sheet(paper))
    return Size(area.width if _is_large(paper) else 2 * (area.width - _TAB), area.height)


def poster_pages(draw: PosterDrawing, paper: Size, look: Look, name: Message) -> list[Page]:
    """`draw` fills `poster_size(paper)`."""
    if _is_large(paper):
        return [Page(_sheet(paper), partial(_draw_whole, draw=draw, sheet=_sheet(paper), look=look, name=name))]
    return [
        Page(paper, partial(_draw_half, draw=draw, sheet=paper, look=look, name=name, half=half)) for half in (0, 1)
    ]


def _is_large(paper: Size) -> bool:
    return paper.width >= PAPERS["a3"].width


def _sheet(paper: Size) -> Size:
    return Size(paper.height, paper.width) if _is_large(paper) else paper


def _area(sheet: Size) -> Box:
    safe = Box(0, 0, *sheet).inset(SAFE_MARGIN)
    return safe._replace(y=safe.y + LEGEND_HEIGHT, height=safe.height - LEGEND_HEIGHT)


def _draw_whole(pen: Pen, draw: PosterDrawing, sheet: Size, look: Look, name: Message) -> None:
    area = _area(sheet)
    with pen.placed(area.x, area.y):
        draw(pen, area._replace(x=0, y=0))
    draw_legend(pen, area._replace(y=SAFE_MARGIN, height=LEGEND_HEIGHT), look, name)


def _draw_half(pen: Pen, draw: PosterDrawing, sheet: Size, look: Look, name: Message, half: int) -> None:
    """The right half is trimmed along the join, and glued on the tab of the left one."""
    area = _area(sheet)
    shown = area._replace(x=area.x + half * _TAB, width=area.width - _TAB)
    with pen.clipped([rectangle(shown)]), pen.placed(shown.x - half * shown.width, area.y):
        draw(pen, shown._replace(x=half * shown.width, y=0))
    join = shown.x if half else shown.right
    line(pen, (join, area.y), (join, area.top), Style(BLACK, 0.15))
    inwards = 3 if half else -3
    halves = [
        [(join, y - 3), (join + inwards, y), (join, y + 3)] for y in (area.y + area.height * at for at in (0.25, 0.62))
    ]
    pen.path(halves, Style(fill=BLACK))
    with pen.placed(area.x + _TAB if half else area.right, area.y, 90):
        text = look.say(T("join-cut" if half else "join-glue"))
        fit(pen, Box(0, 0, area.height, _TAB).inset(1.2), text, Type(8.5, SOFT_INK, align="centre"))
    draw_legend(pen, area._replace(y=SAFE_MARGIN, height=LEGEND_HEIGHT), look, T("half", name=name, number=half + 1))
