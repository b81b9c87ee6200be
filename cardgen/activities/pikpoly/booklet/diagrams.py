"""The pictures in the rules, drawn from the deck's own cards."""

import math
from collections.abc import Sequence
from functools import partial

from cardgen.activities.matching import has_prompt, in_passing
from cardgen.activities.pikpoly.board import Loop
from cardgen.activities.pikpoly.face_down import count_face_down
from cardgen.activities.pikpoly.faces import draw_answer
from cardgen.activities.pikpoly.material import CARD_SIZE
from cardgen.activities.pikpoly.naming import answer_of
from cardgen.activities.pikpoly.state import start_places
from cardgen.activities.pikpoly.tokens import draw_pawn, token_pieces
from cardgen.activities.pikpoly.track import draw_face
from cardgen.cards.card import Answer, Card, View
from cardgen.paper.colours import SOFT_INK, WHITE
from cardgen.paper.comic import draw_bubble
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point, Size, Style, circle, polar, rectangle
from cardgen.paper.pictures import Picture, draw_arrow, draw_card, draw_cup, draw_verdict
from cardgen.words import Text

SIDE = 36
RING = 30
MOST_IN_RING = 40
PLAYERS = 4
_SQUARE = Size(54, 52)


def set_up(ring: Sequence[Card], board: Loop | None, look: Look) -> Picture:
    """The track with four pawns, and the answer cards face down inside it. A long ring is shown shortened."""
    shown = ring if board else ring[:MOST_IN_RING]
    side = min(9.0, 1.7 * RING / (max(board.columns, board.rows) - 1) if board else 5.1 * RING / len(shown))
    reach = RING + side / 2 + 6.5

    def draw(pen: Pen) -> None:
        with pen.placed(_SQUARE.width / 2, _SQUARE.height / 2, scale=_SQUARE.height / 2 / reach):
            if board:
                pen.path([rectangle(Box(0, 0, 0, 0).inset(4 - reach), 3)], Style(look.accent, 0.5, WHITE))
            places = _places(len(shown), board)
            for card, (centre, angle) in zip(shown, places, strict=True):
                with pen.placed(*centre, angle):
                    _draw_outline(pen, card, Box(-side / 2, -side / 2, side, side), look)
            for player, at in enumerate(start_places(len(shown), PLAYERS)):
                draw_pawn(pen, player, places[at][0], 5.2, look)
            for start in (62, 242):
                radius = 24.5 if board else reach - 3
                turn = ((radius, start), (radius + 1.4, start - 17), (radius, start - 34))
                tail, bend, head = (polar((0, 0), *each) for each in turn)
                draw_arrow(pen, tail, bend, head, look.accent)
            _draw_face_down(pen, count_face_down(ring), min(side, 6.4), look)

    return Picture(_SQUARE, draw)


def pieces(look: Look) -> Picture:
    """A player's card, before it is cut in three."""
    face = token_pieces(look.pictured_at(CARD_SIZE))[0].draw
    return Picture(_SQUARE, lambda pen: draw_card(pen, face, CARD_SIZE, Box(4, 2, 46, 46)))


def announcing(card: Card, said: Text, look: Look) -> Picture:
    side = 41 if has_prompt(card) else 34

    def draw(pen: Pen) -> None:
        _draw_track(pen, card, Box(54 - side, 0, side, side), look)
        draw_pawn(pen, 0, (27 - side / 2, 17), min(7.5, 26.5 - side / 2), look)
        draw_bubble(pen, Box(4, side + 2, 50, 50 - side), (7, 26), said, look, 11)

    return Picture(_SQUARE, draw)


def turning(card: Card, name: Answer | None, cards: Sequence[Card], said: Text, look: Look) -> Picture:
    """A pawn sees the answer card that it turned over, if the deck has one to show, and moves on or stays."""
    right = name == answer_of(card)

    def draw(pen: Pen) -> None:
        _draw_track(
            pen, card, Box(14, 0, 35, 35), look, View.ANSWERED if right and has_prompt(card) else in_passing(card)
        )
        if name:
            _draw_answer(pen, name, cards, Box(51, 0, 35, 35), look)
        with pen.placed(68.5, 43, scale=1.7):
            draw_verdict(pen, (0, 0), right, look)
        draw_pawn(pen, 0, (6.5, 15), 6.5, look)
        draw_bubble(pen, Box(5, 40, 24, 10), (6, 24), said, look)
        if right:
            with pen.placed(3, 7, scale=1.5):
                draw_arrow(pen, (0, 0), (2, -5), (8.5, -2.5), look.accent)

    return Picture(Size(86, 50), draw)


def attempt(card: Card, name: Answer, cards: Sequence[Card], look: Look) -> Picture:
    """A track card beside the answer card turned over for it."""

    def draw(pen: Pen) -> None:
        _draw_track(pen, card, Box(0, 0, SIDE, SIDE), look)
        _draw_answer(pen, name, cards, Box(SIDE + 2, 0, SIDE, SIDE), look)
        draw_verdict(pen, (SIDE + 1, SIDE), name == answer_of(card), look)

    return Picture(Size(2 * SIDE + 2, SIDE + 3.6), draw)


def overtaking(stretch: Sequence[Card], said: Text, look: Look) -> Picture:
    """A pawn on the first of three cards jumps to the last, over another pawn."""

    def draw(pen: Pen) -> None:
        # Only the last card is to be read.
        for place, card in enumerate(stretch[:-1]):
            _draw_outline(pen, card, Box(8 + 35 * place, 0, 33, 33), look)
        _draw_track(pen, stretch[-1], Box(78, 0, 33, 33), look, in_passing(stretch[-1]))
        for player in (0, 1):
            draw_pawn(pen, player, (32 + 31 * player, 37), 6, look)
        _draw_vertex(pen, (73, 37.5), 3, look)
        with pen.placed(38, 42, scale=1.6):
            draw_arrow(pen, (0, 0), (20, 12), (36, -4.5), look.accent)
        draw_bubble(pen, Box(5, 42, 20, 9), (25, 38), said, look)

    return Picture(Size(118, 52), draw)


def winning(said: Text, look: Look) -> Picture:
    """A pawn with a cup, and every vertex."""

    def draw(pen: Pen) -> None:
        draw_cup(pen, (41, 13), 24, look)
        draw_pawn(pen, 0, (15, 23), 10, look)
        for place in range(PLAYERS):
            _draw_vertex(pen, (10.5 + 11 * place, 5), 4.2, look)
        draw_bubble(pen, Box(8, 41, 36, 10), (15, 35), said, look, 14)

    return Picture(_SQUARE, draw)


def _places(count: int, board: Loop | None) -> list[tuple[Point, float]]:
    """The centre and the tilt of each card, clockwise round a ring, or as on the board."""
    if board is None:
        return [(polar((0, 0), RING, 90 - 360 * at / count), -360 * at / count) for at in range(count)]
    (left, top), (x, y) = board.centres()[0], Box(0, 0, *board.size).centre
    return [((RING * (u - x) / (x - left), RING * (v - y) / (top - y)), 0) for u, v in board.centres()[:count]]


def _draw_vertex(pen: Pen, centre: Point, radius: float, look: Look) -> None:
    pen.path([circle(centre, radius)], Style(look.accent, radius / 8, look.wash(1, look.accent) or WHITE))


def _draw_track(pen: Pen, card: Card, box: Box, look: Look, view: View = View.QUESTION) -> None:
    draw_card(pen, partial(draw_face, card=card, look=look.pictured_at(CARD_SIZE), view=view), CARD_SIZE, box)


def _draw_answer(pen: Pen, name: Answer, cards: Sequence[Card], box: Box, look: Look) -> None:
    draw_card(pen, lambda pen: draw_answer(pen, name, cards, look.pictured_at(CARD_SIZE)), CARD_SIZE, box)


def _draw_outline(pen: Pen, card: Card, box: Box, look: Look) -> None:
    """A card without its marks and its number."""
    pen.path([rectangle(box, box.width / 12)], Style(look.accent, 0.35, WHITE))
    card.draw(pen, box.inset(box.width / 7), look, View.OUTLINE)


def _draw_face_down(pen: Pen, count: int, side: float, look: Look) -> None:
    columns = math.ceil(math.sqrt(count))
    rows, pitch = math.ceil(count / columns), side + 1.4
    for place in range(count):
        row, column = divmod(place, columns)
        box = Box((column - columns / 2) * pitch + 0.7, (rows / 2 - row - 1) * pitch + 0.7, side, side)
        pen.path([rectangle(box, side / 12)], Style(SOFT_INK, 0.25, look.wash(0.3, SOFT_INK)))
