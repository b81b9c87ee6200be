"""One large drawing: on a single A3 sheet, or on several sheets to be joined."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import NamedTuple

from cardgen.paper.colours import BLACK, SOFT_INK
from cardgen.paper.layout import LEGEND_HEIGHT
from cardgen.paper.legend import draw_legend, legend_spot
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Page, Pen, Size, Style, line, rectangle
from cardgen.paper.sizes import PAPERS, SAFE_MARGIN
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog, Message

T = Catalog(__file__)

PosterDrawing = Callable[[Pen, Box], None]
"""Draws a poster. What lies wholly outside the box, which is the part on this sheet, should be left out."""

_TAB = 7.0


class Poster(NamedTuple):
    """A sheet is trimmed along its left and top joins, and glued on its neighbours' tabs."""

    sheet: Size
    columns: int
    rows: int

    @classmethod
    def on(cls, paper: Size, doubled: bool = False) -> "Poster":
        """About A3 in all, or A2 if `doubled`."""
        sheets = (1 if paper.width >= PAPERS["a3"].width else 2) * (2 if doubled else 1)
        lying = Size(paper.height, paper.width)
        return cls(paper, 2, 1) if sheets == 2 else cls(lying, 1, 1) if sheets == 1 else cls(lying, 2, 2)

    @property
    def size(self) -> Size:
        return Size(self.columns * self._tile.width, self.rows * self._tile.height)

    def pages(self, draw: PosterDrawing, look: Look, name: Message) -> list[Page]:
        """`draw` fills `size`."""
        places = [*product(range(self.rows), range(self.columns))]
        names = [T("tile", name=name, number=number + 1, count=len(places)) for number in range(len(places))]
        return [
            Page(self.sheet, partial(self._draw, draw, look, title, *place), (legend_spot(self._legend),))
            for place, title in zip(places, names if len(places) > 1 else [name], strict=True)
        ]

    @property
    def _legend(self) -> Box:
        return Box(0, 0, *self.sheet).inset(SAFE_MARGIN)._replace(height=LEGEND_HEIGHT)

    @property
    def _tile(self) -> Size:
        width, height = self._legend.width, self.sheet.height - SAFE_MARGIN - self._legend.top
        return Size(width - _TAB * (self.columns > 1), height - _TAB * (self.rows > 1))

    def _draw(self, draw: PosterDrawing, look: Look, name: Message, row: int, column: int, pen: Pen) -> None:
        tile, above = self._tile, self.rows - 1 - row
        shown = Box(SAFE_MARGIN + column * _TAB, self._legend.top + above * _TAB, *tile)
        part = Box(column * tile.width, above * tile.height, *tile)
        with pen.clipped([rectangle(shown)]), pen.placed(shown.x - part.x, shown.y - part.y):
            draw(pen, part)
        if self.columns > 1:
            with pen.placed(shown.x if column else shown.right, shown.y, 90):
                _draw_join(pen, shown.height, bool(column), look)
        if self.rows > 1:
            with pen.placed(shown.x, shown.top if row else shown.y):
                _draw_join(pen, shown.width, bool(row), look)
        draw_legend(pen, self._legend, look, name)


def _draw_join(pen: Pen, length: float, is_cut: bool, look: Look) -> None:
    """Along the x axis. What is cut off lies above it, and a tab below."""
    line(pen, (0, 0), (length, 0), Style(BLACK, 0.15))
    halves = [[(x - 3, 0), (x, -3 if is_cut else 3), (x + 3, 0)] for x in (0.25 * length, 0.62 * length)]
    pen.path(halves, Style(fill=BLACK))
    text, room = look.say(T("join-cut" if is_cut else "join-glue")), Box(0, 0 if is_cut else -_TAB, length, _TAB)
    fit(pen, room.inset(1.2), text, Type(8.5, SOFT_INK, align="centre"))
