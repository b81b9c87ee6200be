"""The teacher's page: how to play, and every card in playing order."""

import math
from collections.abc import Sequence
from functools import partial

from cardgen.activities.edition import Edition
from cardgen.activities.links import Link
from cardgen.activities.questions import conventions
from cardgen.cards.card import View
from cardgen.paper.blocks import SMALL, Bullets, Paragraph, Title
from cardgen.paper.colours import RULE, SOFT_INK
from cardgen.paper.flow import DESIGN_SIZE, FOOT, MARGIN, Block, Frame, height_of, paginate, strips_of
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Page, Pen, Size, Style, rectangle
from cardgen.paper.pictures import Picture
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog

T = Catalog(__file__)

_BODY = Size(DESIGN_SIZE.width - 2 * MARGIN, DESIGN_SIZE.height - MARGIN - FOOT - 2)
_GAP = 1.5
# Of the line that names a group.
_NAME_HEIGHT = 7
_TALLEST_CELL = 52


def key_pages(loops: Sequence[Sequence[Link]], edition: Edition) -> list[Page]:
    look, is_split = edition.look, len(loops) > 1
    told = conventions([link.asks for loop in loops for link in loop])
    how = [T("how-groups" if is_split else "how-class"), T("how-play"), T("how-end"), T("tell", told=told)]
    blocks: list[Block] = [Title(look.title, T("key-title")), Bullets(how, SMALL)]
    room = _BODY.height - height_of([*strips_of(blocks, Frame(_BODY.width, look, edition.fonts))])
    room -= _NAME_HEIGHT * len(loops)
    columns, cell = max((_grid(loops, columns, room) for columns in range(3, 13)), key=lambda grid: min(grid[1]))
    for number, loop in enumerate(loops, 1):
        heading = T("group-order", number=number) if is_split else T("order")
        blocks.append(Paragraph(heading, Type(9.5, look.accent, bold=True), gap=2))
        for start in range(0, len(loop), columns):
            row = partial(_draw_row, loop[start : start + columns], start + 1, cell, look)
            blocks.append(Picture(Size(_BODY.width, cell.height), row, gap=_GAP))
    return paginate(blocks, edition.paper, look, edition.fonts, look.say(T("title")))


def _grid(loops: Sequence[Sequence[Link]], columns: int, room: float) -> tuple[int, Size]:
    rows = sum(math.ceil(len(loop) / columns) for loop in loops)
    return columns, Size((_BODY.width + _GAP) / columns - _GAP, min(_TALLEST_CELL, room / rows - _GAP))


def _draw_row(links: Sequence[Link], first: int, cell: Size, look: Look, pen: Pen) -> None:
    for position, link in enumerate(links):
        box = Box(position * (cell.width + _GAP), 0, *cell)
        pen.path([rectangle(box, 1.2)], Style(RULE.darkened_to(0.55), 0.2))
        inside = box.inset(1)
        foot = inside._replace(height=inside.height / 5)
        fit(pen, foot._replace(width=4), str(first + position), Type(8, SOFT_INK))
        answer = look.say(link.answer.spoken)
        fit(pen, foot._replace(x=foot.x + 4, width=foot.width - 4), answer, Type(9, bold=True, align="centre"))
        link.asks.draw(pen, inside._replace(y=foot.top, height=inside.top - foot.top), look, View.THUMBNAIL)
