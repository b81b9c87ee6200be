"""The pieces of Pik-poly: track cards, answer cards and tokens."""

from collections.abc import Sequence
from functools import partial

from cardgen.activities.edition import Edition
from cardgen.activities.pikpoly.board import board_replaces_track
from cardgen.activities.pikpoly.face_down import count_face_down, decoys
from cardgen.activities.pikpoly.naming import answer_of, answers_in
from cardgen.activities.pikpoly.palette import answer_colour
from cardgen.activities.pikpoly.tokens import token_pieces
from cardgen.activities.pikpoly.track import draw_panel, draw_track_card, figure_room, scale_of, track_ground
from cardgen.cards.card import Answer, Card
from cardgen.cards.rivals import pictured
from cardgen.paper.bestiary import HEDGEHOG
from cardgen.paper.colours import INK, SOFT_INK, WHITE, Colour
from cardgen.paper.creatures import draw_creature
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Drawing, Pen, Style, rectangle
from cardgen.paper.pieces import Piece, draw_dots
from cardgen.paper.text import Type, fit, shrink
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__, "faces")


_SMALLEST_READABLE = 5.0


def pieces(edition: Edition) -> list[Piece]:
    cards, look = edition.cards, edition.look
    (width, height), scale = look.card_size, scale_of(look)
    answer, on_answer = look.say(T("answer")), (width - 4 * scale, height - 15 * scale)
    face_down = [
        partial(draw_answer, answer=each, cards=cards, look=look) if each else partial(_draw_blank, look=look)
        for each in (*answers_in(cards), *decoys(cards))
    ]
    return [
        *(_track_piece(partial(draw_track_card, card=card, look=look), look) for card in _track_cards(edition)),
        *(Piece(face, (on_answer,), answer, sign="?") for face in face_down),
        *token_pieces(look),
    ]


def contents(edition: Edition) -> Message:
    track, rest = len(_track_cards(edition)), T("answers-and-tokens", count=count_face_down(edition.cards))
    return T("track-and-the-rest", count=track, rest=rest) if track else rest


def blank_piece(look: Look) -> Piece:
    def draw(pen: Pen) -> None:
        draw_panel(pen, look)
        draw_dots(pen, figure_room(look.card_size), look)

    return _track_piece(draw, look)


def _track_cards(edition: Edition) -> Sequence[Card]:
    return () if board_replaces_track(edition) else edition.played


def _track_piece(draw: Drawing, look: Look) -> Piece:
    (width, height), inset = look.card_size, 2.8 * scale_of(look)
    return Piece(draw, ((width - inset, height - inset),), look.say(T("track")), track_ground(look))


def draw_answer(pen: Pen, answer: Answer, cards: Sequence[Card], look: Look) -> None:
    """A name and its picture, or a value; with hints, also the numbers of those of `cards` that have this answer."""
    scale, colour, portrait = scale_of(look), answer_colour(answer, look), pictured(answer).portrait
    room = _draw_band(pen, answer.text if portrait else T("answer"), colour, look)
    foot = room._replace(height=6 * scale * look.hints)
    picture = Box(room.x + 2 * scale, foot.top, room.width - 4 * scale, room.top - foot.top).inset(2.4 * scale)
    if portrait:
        portrait(pen, picture, look, colour, look.wash(0.4 if look.ink == "colour" and look.hints else 0.12, colour))
    else:
        _draw_value(pen, answer, picture, look)
    if look.hints:
        ids = [card.id for card in cards if answer_of(card) == answer]
        text = look.say(T("its-cards", count=len(ids), ids=ids) if ids else T("no-card"))
        type = Type(8.5 * scale, INK, align="centre")
        if shrink(pen.fonts, foot, text[:2000], type)[1].size < min(type.size, _SMALLEST_READABLE):
            text = look.say(T("see-the-table"))
        fit(pen, foot, text, type)


def _draw_blank(pen: Pen, look: Look) -> None:
    room = _draw_band(pen, T("blank"), look.legible(SOFT_INK), look)
    draw_creature(pen, HEDGEHOG, room.centre, 0.42 * min(room.width, room.height), look)


def _draw_band(pen: Pen, text: Text, colour: Colour, look: Look) -> Box:
    """Gives the room that is left below it."""
    scale, solid = scale_of(look), look.ink == "colour"
    room = Box(0, 0, *look.card_size).inset(2 * scale)
    band = room._replace(y=room.top - 10.5 * scale, height=10.5 * scale)
    pen.path([rectangle(band, 2 * scale)], Style(colour, 0.5 * scale, colour if solid else WHITE))
    words = Box(band.x + 2 * scale, band.y + 0.5 * scale, band.width - 4 * scale, 9.5 * scale)
    fit(pen, words, look.say(text), Type(12.5 * scale, WHITE if solid else colour, bold=True, align="centre"))
    return room._replace(height=band.y - room.y)


def _draw_value(pen: Pen, answer: Answer, box: Box, look: Look) -> None:
    scale = scale_of(look)
    remark = box._replace(height=box.height / 3 if answer.remark else 0)
    value = box._replace(y=remark.top, height=box.height - remark.height)
    fit(pen, value, look.say(answer.spoken), Type(34 * scale, bold=True, align="centre"))
    if answer.remark:
        fit(pen, remark, look.say(answer.remark), Type(9 * scale, align="centre"))
