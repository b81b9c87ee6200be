"""The pictures in the rules, drawn from the deck's own cards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardgen.activities.perimaire import CARD_SIZE
from cardgen.activities.perimaire.faces import draw_face
from cardgen.figures.card import Card
from cardgen.paper.colours import SOFT_INK, WHITE
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size, Style, rectangle
from cardgen.paper.pictures import Picture, draw_arrow, draw_card, draw_verdict

SHOWN = Size(27, 27 * CARD_SIZE.height / CARD_SIZE.width)
TABLE = Size(76, 54)
HELD = Size(11, 11 * CARD_SIZE.height / CARD_SIZE.width)


def card_picture(card: Card, look: Look, right: bool | None, zoom: float) -> Picture:
    """A card, with a tick or a cross on its edge if `right` is given."""
    width, height = zoom * SHOWN.width, zoom * SHOWN.height

    def draw(pen: Pen) -> None:
        _draw_face(pen, card, Box(3.5, 0, width, height), look)
        if right is not None:
            draw_verdict(pen, (2.9 + width, height - 2), right, look)

    return Picture(Size(width + 7, height + 1.5), draw)


def set_up(cards: Sequence[Card], look: Look) -> Picture:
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


def _draw_face(pen: Pen, card: Card, box: Box, look: Look) -> None:
    draw_card(
        pen, partial(draw_face, card=card, look=replace(look, card_size=CARD_SIZE, full_size=False)), CARD_SIZE, box
    )
