"""The pupils' cards. They bear no number, and none is the first, so nothing on them tells the order."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardgen.activities.edition import Edition
from cardgen.activities.links import Link
from cardgen.paper.colours import SOFT_INK
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Page, Pen, Style, rectangle
from cardgen.paper.pieces import Piece
from cardgen.paper.sheets import card_sheets
from cardgen.paper.sizes import CARD_SIZES
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog, Message

T = Catalog(__file__)

_SIZE = CARD_SIZES["poker"]
_ROOM = Box(0, 0, *_SIZE).inset(3)
_HAS = _ROOM._replace(y=_ROOM.top - 19, height=19)
_ASKS = _ROOM._replace(y=_HAS.y - 11, height=10)
_FIGURE = _ROOM._replace(height=_ASKS.y - _ROOM.y).inset(1)


def loop_sheets(loops: Sequence[Sequence[Link]], edition: Edition) -> list[Page]:
    look = replace(edition.look, card_size=_SIZE, hints=False, full_size=True)
    pieces = [
        Piece(partial(_draw, link, T("group", number=number) if len(loops) > 1 else None, look), ())
        for number, loop in enumerate(loops, 1)
        for link in loop
    ]
    return card_sheets(pieces, look, edition.sheet)


def _draw(link: Link, group: Message | None, look: Look, pen: Pen) -> None:
    pen.path([rectangle(_HAS, 2.5)], Style(look.accent, 0.4, look.wash(0.12) if look.ink == "colour" else None))
    inside = _HAS.inset(1.6)
    opening = inside._replace(y=inside.top - 4.5, height=4.5)
    fit(pen, opening, look.say(T("i-have")), Type(11, look.accent, bold=True))
    if group:
        fit(pen, opening, look.say(group), Type(8, SOFT_INK, align="right"))
    answer = inside._replace(height=opening.y - inside.y)
    if link.has.remark:
        aside = answer._replace(height=4)
        fit(pen, aside, look.say(link.has.remark), Type(9.5, align="centre"))
        answer = answer._replace(y=aside.top, height=answer.height - aside.height)
    fit(pen, answer, look.say(link.has.spoken), Type(17, bold=True, align="centre"))
    fit(
        pen,
        _ASKS,
        look.say(T("who-has-the-answer" if link.answer.prompt else f"who-has-{link.answer.question.topic}")),
        Type(11, look.accent, bold=True, align="centre"),
    )
    link.asks.draw(pen, _FIGURE, look)
