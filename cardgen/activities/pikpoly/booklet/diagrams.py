"""The pictures in the rules, drawn from the deck's own cards."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardgen.activities.pikpoly.face_down import count_face_down
from cardgen.activities.pikpoly.faces import draw_answer
from cardgen.activities.pikpoly.material import CARD_SIZE
from cardgen.activities.pikpoly.naming import answer_of
from cardgen.activities.pikpoly.state import start_places
from cardgen.activities.pikpoly.tokens import draw_pawn
from cardgen.activities.pikpoly.track import draw_face
from cardgen.cards.card import Answer, Card, View
from cardgen.paper.colours import SOFT_INK, WHITE
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size, Style, polar, rectangle
from cardgen.paper.pictures import Picture, draw_arrow, draw_card, draw_verdict

SIDE = 27
RING = 30
MOST_IN_RING = 40
PLAYERS = 4


def set_up(ring: Sequence[Card], look: Look) -> Picture:
    """The ring with four pawns, and the answer cards face down inside it."""
    side = min(9.0, 5.1 * RING / len(ring))
    reach = RING + side / 2 + 6.5

    def draw(pen: Pen) -> None:
        with pen.placed(reach, reach):
            for place, card in enumerate(ring):
                with pen.placed(0, 0, -360 * place / len(ring)):
                    _draw_outline(pen, card, Box(-side / 2, RING - side / 2, side, side), look)
            for player, place in enumerate(start_places(len(ring), PLAYERS)):
                angle = 90 - 360 * place / len(ring)
                draw_pawn(pen, player, polar((0, 0), RING + side / 2 + 2.2, angle), 3.2, look)
            for start in (62, 242):
                tail, bend, head = ((reach - 3, start), (reach - 1.4, start - 17), (reach - 3, start - 34))
                draw_arrow(pen, polar((0, 0), *tail), polar((0, 0), *bend), polar((0, 0), *head), look.accent)
            _draw_face_down(pen, count_face_down(ring), min(side, 6.4), look)

    return Picture(Size(2 * reach, 2 * reach), draw, max_height=38)


def attempt(card: Card, name: Answer, cards: Sequence[Card], look: Look) -> Picture:
    """A track card beside the answer card turned over for it."""

    def draw(pen: Pen) -> None:
        _draw_track(pen, card, Box(0, 0, SIDE, SIDE), look)
        _draw_answer(pen, name, cards, Box(SIDE + 2, 0, SIDE, SIDE), look)
        draw_verdict(pen, (SIDE + 1, SIDE), name == answer_of(card), look)

    return Picture(Size(2 * SIDE + 2, SIDE + 3.6), draw)


def overtaking(stretch: Sequence[Card], cards: Sequence[Card], look: Look) -> Picture:
    """A pawn on the first card of `stretch` jumps to the last, over a pawn on each card between."""
    pitch = SIDE + 2
    answer = Box(len(stretch) * pitch + 10, 0, SIDE, SIDE)

    def draw(pen: Pen) -> None:
        for place, card in enumerate(stretch):
            _draw_track(pen, card, Box(place * pitch, 0, SIDE, SIDE), look)
        *standing, landing = (place * pitch + SIDE / 2 for place in range(len(stretch)))
        for player, x in enumerate(standing):
            draw_pawn(pen, player, (x, SIDE + 1.5), 4.2, look)
        start, end = (standing[0] + 4, SIDE + 5.5), (landing, SIDE + 1.5)
        draw_arrow(pen, start, ((start[0] + end[0]) / 2 + 8, SIDE + 19), end, look.accent)
        _draw_answer(pen, answer_of(stretch[-1]), cards, answer, look)
        draw_verdict(pen, (answer.x - 6, SIDE / 2), True, look)

    return Picture(Size(answer.right, SIDE + 12.5), draw)


def _usual(look: Look) -> Look:
    """Diagrams show cards in their usual shape, whatever size they are printed at."""
    return replace(look, card_size=CARD_SIZE)


def _draw_track(pen: Pen, card: Card, box: Box, look: Look) -> None:
    draw_card(pen, partial(draw_face, card=card, look=_usual(look)), CARD_SIZE, box)


def _draw_answer(pen: Pen, name: Answer, cards: Sequence[Card], box: Box, look: Look) -> None:
    draw_card(pen, lambda pen: draw_answer(pen, name, cards, _usual(look)), CARD_SIZE, box)


def _draw_outline(pen: Pen, card: Card, box: Box, look: Look) -> None:
    """A card too small for its marks and its number."""
    pen.path([rectangle(box, box.width / 12)], Style(look.accent, 0.35, WHITE))
    card.draw(pen, box.inset(box.width / 7), look, View.OUTLINE)


def _draw_face_down(pen: Pen, count: int, side: float, look: Look) -> None:
    columns = math.ceil(math.sqrt(count))
    rows, pitch = math.ceil(count / columns), side + 1.4
    for place in range(count):
        row, column = divmod(place, columns)
        box = Box((column - columns / 2) * pitch + 0.7, (rows / 2 - row - 1) * pitch + 0.7, side, side)
        pen.path([rectangle(box, side / 12)], Style(SOFT_INK, 0.25, look.wash(0.3, SOFT_INK)))
