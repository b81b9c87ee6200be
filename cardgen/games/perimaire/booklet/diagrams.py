"""The pictures in the rules, drawn from the deck's own cards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardgen.games.perimaire.card import PerimaireCard
from cardgen.games.perimaire.faces import CARD_SIZE, draw_face
from cardgen.paper.colours import INK, SOFT_INK, WHITE
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Contour, Pen, Size, Style, rectangle
from cardgen.paper.pictures import Picture, draw_arrow, draw_card, draw_verdict

SHOWN = Size(27, 27 * CARD_SIZE.height / CARD_SIZE.width)
TABLE = Size(76, 54)
HELD = Size(11, 11 * CARD_SIZE.height / CARD_SIZE.width)
ICON = Size(13.5, 13.5)
CELL = 4.5


def card_picture(card: PerimaireCard, look: Look, right: bool | None = None) -> Picture:
    """A card, with a tick or a cross on its edge if `right` is given."""

    def draw(pen: Pen) -> None:
        _draw_face(pen, card, Box(3.5, 0, *SHOWN), look)
        if right is not None:
            draw_verdict(pen, (2.9 + SHOWN.width, SHOWN.height - 2), right, look)

    return Picture(Size(SHOWN.width + 7, SHOWN.height + 1.5), draw)


def set_up(cards: Sequence[PerimaireCard], look: Look) -> Picture:
    """Four hands round a table, seen by the player who has just laid the first card."""
    others = min(5, len(cards) // 4)
    first, *hand = cards[:others]
    back = Style(SOFT_INK, 0.25, look.wash(0.3) or WHITE)

    def draw(pen: Pen) -> None:
        for x, y, angle in ((8.5, 31, -90), (TABLE.width - 8.5, 31, 90), (38, TABLE.height - 6, 180)):
            for place in range(others):
                with pen.placed(x, y, angle), pen.placed(0, -14, 9 * ((others - 1) / 2 - place)):
                    pen.path([rectangle(Box(-3.5, 9, 7, 10), 0.6)], back)
        _draw_face(pen, first, Box(38 - HELD.width / 2, 23, *HELD), look)
        for place, card in enumerate(hand):
            with pen.placed(38, -26, 13 * ((len(hand) - 1) / 2 - place)):
                _draw_face(pen, card, Box(-HELD.width / 2, 30, *HELD), look)
        draw_arrow(pen, (16, 9), (9, 10), (8, 18), look.accent)
        draw_arrow(pen, (10, 44), (13, 50), (23, 50), look.accent)
        draw_arrow(pen, (53, 50), (63, 50), (66, 44), look.accent)
        draw_arrow(pen, (68, 18), (67, 10), (60, 9), look.accent)

    return Picture(TABLE, draw)


_SQUARE = rectangle(Box(1, 1, 1, 1))
_HALF = ((1, 1), (2, 1), (2, 2))
_SPECIMENS: dict[str, tuple[Sequence[Contour], Contour]] = {
    "square": ([_SQUARE], ()),
    "side": ([_SQUARE], ((1, 2), (2, 2))),
    "half": ([_HALF], ()),
    "diagonal": ([_HALF], ((1, 1), (2, 2))),
    "slant": ([((0, 1), (2, 1), (2, 2))], ((0, 1), (2, 2))),
    "hole": ([rectangle(Box(0, 0, 3, 3)), _SQUARE], (*_SQUARE, (1, 1))),
}
"""On a small grid, the shape to fill and the part of its border to stress."""


def specimen(name: str, look: Look) -> Picture:
    shape, stressed = _SPECIMENS[name]
    grid = [segment for step in range(4) for segment in (((step, 0), (step, 3)), ((0, step), (3, step)))]

    def draw(pen: Pen) -> None:
        with pen.placed(0, 0, scale=CELL):
            pen.path(shape, Style(fill=look.colour.tint(0.2 if look.ink == "low" else 0.4)))
            pen.path(grid, Style(SOFT_INK, 0.15 / CELL), closed=False)
            pen.path(shape, Style(INK, 0.25 / CELL))
            if stressed:
                pen.path([stressed], Style(INK, 0.9 / CELL), closed=False)

    return Picture(ICON, draw)


def _draw_face(pen: Pen, card: PerimaireCard, box: Box, look: Look) -> None:
    draw_card(pen, partial(draw_face, card=card, look=replace(look, card_size=CARD_SIZE)), CARD_SIZE, box)
