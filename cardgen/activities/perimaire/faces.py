"""The face of a Périmaire card: a figure and a label, and nothing that gives its values away."""

from dataclasses import replace
from functools import lru_cache, partial

from cardgen.activities.edition import Edition
from cardgen.activities.perimaire.rooms import CORNER, MARGIN, rooms, scale_of
from cardgen.cards.card import Card, View
from cardgen.paper.colours import WHITE, Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point, Size, Style, rectangle
from cardgen.paper.pieces import Piece, draw_dots
from cardgen.paper.text import Type, label


def pieces(edition: Edition) -> list[Piece]:
    look = replace(edition.look, full_size=True)
    spot = _symbol_spot(look)
    return [
        Piece(partial(_draw_content, card=card, look=look), (spot,), ground=_ground(look)) for card in edition.played
    ]


def blank_piece(look: Look) -> Piece:
    def draw(pen: Pen) -> None:
        _draw_panel(pen, look)
        draw_dots(pen, rooms(look.card_size)[0], look)

    return Piece(draw, (_symbol_spot(look),), ground=_ground(look))


def draw_face(pen: Pen, card: Card, look: Look) -> None:
    pen.path([rectangle(Box(0, 0, *look.card_size))], Style(fill=_ground(look)))
    _draw_content(pen, card, look)


def _symbol_spot(look: Look) -> Point:
    inset = 6.5 * scale_of(look.card_size)
    return look.card_size.width - inset, look.card_size.height - inset


def _draw_panel(pen: Pen, look: Look) -> None:
    frame = Style(fill=WHITE) if look.ink == "colour" else Style(look.accent, 0.2)

    def draw(pen: Pen) -> None:
        scale = scale_of(look.card_size)
        pen.path([rectangle(Box(0, 0, *look.card_size).inset(2.2 * scale), 3 * scale)], frame)

    pen.stamp(("panel", look.card_size, frame), draw)


def _draw_content(pen: Pen, card: Card, look: Look) -> None:
    _draw_panel(pen, look)
    box, corner = _boxes(look.card_size, card.least_size(View.OUTLINE, look, pen.fonts))
    card.draw(pen, box, look)
    type = Type(16 * scale_of(look.card_size), look.accent, bold=True)
    label(pen, corner, card.id, type)
    with pen.placed(*look.card_size, angle=180):
        label(pen, corner, card.id, type)


@lru_cache(maxsize=64)
def _boxes(card_size: Size, least: Size) -> tuple[Box, Box]:
    """For a figure of those proportions, and for its label."""
    scale, (between_rows, between_columns) = scale_of(card_size), rooms(card_size)
    box = max(between_rows, between_columns, key=lambda box: min(box.width / least.width, box.height / least.height))
    room = Box(0, 0, *card_size).inset(MARGIN * scale)
    width = room.width - 8 * scale if box is between_rows else (CORNER.width - 2) * scale
    return box, Box(room.x + scale, room.top - 5.8 * scale, width, 6 * scale)


def _ground(look: Look) -> Colour | None:
    return look.colour.tint(0.5) if look.ink == "colour" else None
