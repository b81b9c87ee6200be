"""The pieces of Pik-poly: track cards, answer cards and tokens."""

from collections.abc import Sequence
from functools import partial

from cardgen.games.game import Edition
from cardgen.games.pikpoly.board import board
from cardgen.games.pikpoly.card import PikpolyCard
from cardgen.games.pikpoly.figure import draw_figure
from cardgen.games.pikpoly.palette import nature_colour
from cardgen.games.pikpoly.portraits import portrait
from cardgen.games.pikpoly.tokens import token_pieces
from cardgen.games.pikpoly.track import CARD_SIZE, draw_correction, draw_face, draw_track_card, scale_of, track_ground
from cardgen.geometry.natures import Nature
from cardgen.paper.colours import INK, WHITE, Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Style, rectangle
from cardgen.paper.pieces import Piece
from cardgen.paper.text import Type, fit, shrink
from cardgen.words import Catalog

__all__ = ["CARD_SIZE", "COLOUR", "board", "draw_answer", "draw_correction", "draw_face", "pieces"]

T = Catalog(__file__, "faces")

COLOUR = Colour.from_hex("#6b46a8")

_SMALLEST_READABLE = 5.0


def pieces(edition: Edition[PikpolyCard]) -> list[Piece]:
    cards, look = edition.cards, edition.look
    (width, height), scale = look.card_size, scale_of(look)
    track, answer = look.say(T("track")), look.say(T("answer"))
    on_track, on_answer = (width - 3.7 * scale, height - 3.7 * scale), (width - 4 * scale, height - 15 * scale)
    used = {card.nature for card in cards}
    return [
        *(
            Piece(partial(draw_track_card, card=card, look=look), (on_track,), track, track_ground(look))
            for card in cards
        ),
        *(
            Piece(partial(draw_answer, nature=nature, cards=cards, look=look), (on_answer,), answer)
            for nature in Nature
            if nature in used
        ),
        *token_pieces(look),
    ]


def draw_answer(pen: Pen, nature: Nature, cards: Sequence[PikpolyCard], look: Look) -> None:
    """A name and its picture; with hints, also the numbers of those of `cards` that have this nature."""
    scale, colour = scale_of(look), nature_colour(nature, look)
    room = Box(0, 0, *look.card_size).inset(2 * scale)
    band = room._replace(y=room.top - 10.5 * scale, height=10.5 * scale)
    solid = look.ink == "colour"
    pen.path([rectangle(band, 2 * scale)], Style(colour, 0.5 * scale, colour if solid else WHITE))
    name = Type(12.5 * scale, WHITE if solid else colour, bold=True, align="centre")
    fit(
        pen,
        Box(band.x + 2 * scale, band.y + 0.5 * scale, band.width - 4 * scale, 9.5 * scale),
        look.say(nature.label),
        name,
    )

    foot = room._replace(height=6 * scale * look.hints)
    picture = Box(room.x + 2 * scale, foot.top, room.width - 4 * scale, band.y - foot.top).inset(2.4 * scale)
    fill = look.wash(0.4 if solid and look.hints else 0.12, colour)
    draw_figure(pen, *portrait(nature), picture, look, colour=colour, fill=fill)
    if look.hints:
        ids = [card.id for card in cards if card.nature is nature]
        text, type = look.say(T("its-cards", count=len(ids), ids=ids)), Type(8.5 * scale, INK, align="centre")
        if shrink(pen.fonts, foot, text[:2000], type)[1].size < min(type.size, _SMALLEST_READABLE):
            text = look.say(T("see-the-table"))
        fit(pen, foot, text, type)
