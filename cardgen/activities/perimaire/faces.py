"""The face of a Périmaire card: a figure and a label, and nothing that gives its values away."""

from dataclasses import replace
from functools import partial

from cardgen.activities.activity import Edition
from cardgen.activities.perimaire.rooms import CORNER, MARGIN, rooms, scale_of
from cardgen.figures.card import Card, View
from cardgen.paper.colours import WHITE, Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point, Style, rectangle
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
    inset = 7 * scale_of(look.card_size)
    return look.card_size.width - inset, look.card_size.height - inset


def _draw_panel(pen: Pen, look: Look) -> None:
    scale = scale_of(look.card_size)
    panel = Box(0, 0, *look.card_size).inset(2.5 * scale)
    frame = Style(fill=WHITE) if _ground(look) else Style(look.accent, 0.2)
    pen.stamp(("panel", panel, frame), lambda pen: pen.path([rectangle(panel, 3 * scale)], frame))


def _draw_content(pen: Pen, card: Card, look: Look) -> None:
    scale, whole = scale_of(look.card_size), Box(0, 0, *look.card_size)
    _draw_panel(pen, look)
    room, (between_rows, between_columns) = whole.inset(MARGIN * scale), rooms(look.card_size)
    least = card.least_size(View.QUESTION, look, pen.fonts)
    box = max(between_rows, between_columns, key=lambda box: min(box.width / least.width, box.height / least.height))
    card.draw(pen, box, look)

    width = room.width - 6 * scale if box is between_rows else (CORNER.width - 1) * scale
    corner = Box(room.x, room.top - 8.5 * scale, width, 9.5 * scale)
    type = Type(26 * scale, look.accent, bold=True)
    label(pen, corner, card.id, type)
    with pen.placed(*look.card_size, angle=180):
        label(pen, corner, card.id, type)


def _ground(look: Look) -> Colour | None:
    return look.colour.tint(0.5) if look.ink == "colour" else None
