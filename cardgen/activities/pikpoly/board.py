"""The track printed as a loop, for a teacher who would rather not cut it out."""

import math
import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardgen.activities.edition import Edition
from cardgen.activities.pikpoly.engine import PLAYERS
from cardgen.activities.pikpoly.face_down import count_face_down
from cardgen.activities.pikpoly.naming import answer_of
from cardgen.activities.pikpoly.scenery import draw_scenery
from cardgen.activities.pikpoly.state import start_places
from cardgen.activities.pikpoly.track import draw_face
from cardgen.cards.card import Card
from cardgen.errors import UsageError
from cardgen.paper.colours import INK, WHITE
from cardgen.paper.emblem import draw_logo, draw_ribbon, own_title
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Page, Pen, Point, Size, Style, line, rectangle
from cardgen.paper.poster import Poster
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog

T = Catalog(__file__, "faces")

_GAP = 3.4
_SMALLEST_PLACE = 26.0
_LARGE_PRINT = 1.4


class Loop(NamedTuple):
    """Places round the edge of a rectangle. A join between sheets halves an even number of them."""

    size: Size
    columns: int
    rows: int
    largest: float

    @property
    def side(self) -> float:
        return min(self.size.width / self.columns - _GAP, self.size.height / self.rows - _GAP, self.largest)

    @property
    def length(self) -> int:
        return 2 * (self.columns + self.rows) - 4

    def centres(self) -> list[Point]:
        """Clockwise from the top left corner."""
        track = Box(0, 0, *self.size).inset((self.side + _GAP) / 2)
        xs = [track.x + track.width * column / (self.columns - 1) for column in range(self.columns)]
        ys = [track.y + track.height * row / (self.rows - 1) for row in range(self.rows)]
        return [
            *((x, ys[-1]) for x in xs[:-1]),
            *((xs[-1], y) for y in ys[:0:-1]),
            *((x, ys[0]) for x in xs[:0:-1]),
            *((xs[0], y) for y in ys[:-1]),
        ]


def fits_a_board(edition: Edition) -> bool:
    return board_loop(edition) is not None


def board_replaces_track(edition: Edition) -> bool:
    return edition.economy and fits_a_board(edition)


def board_sheets(edition: Edition) -> int:
    poster = _poster(edition)
    return poster.columns * poster.rows


def board_loop(edition: Edition) -> Loop | None:
    """None if the track is too long for a board."""
    fitting = (loop for loop in _loops(edition) if loop.length >= len(edition.played))
    return min(fitting, key=lambda loop: (loop.length, -loop.side, abs(loop.columns / loop.rows - 4 / 3)), default=None)


def board(edition: Edition) -> list[Page]:
    cards, look, best = edition.played, edition.look, board_loop(edition)
    if best is None:
        raise UsageError(T("board-too-long", count=len(cards), most=max(loop.length for loop in _loops(edition))))
    zoom = _LARGE_PRINT if edition.large_print else 1
    return _poster(edition).pages(
        partial(_draw_board, loop=best, cards=_mixed(cards), look=look, zoom=zoom), look, T("board")
    )


def _poster(edition: Edition) -> Poster:
    return Poster.on(edition.board_paper or edition.paper, doubled=edition.large_print)


def _loops(edition: Edition) -> list[Loop]:
    poster = _poster(edition)
    size, pitch = poster.size, (_SMALLEST_PLACE + _GAP) * (_LARGE_PRINT if edition.large_print else 1)
    return [
        Loop(size, columns, rows, max(min(edition.look.card_size), 48))
        for columns in range(4, int(size.width // pitch) + 1, 2)
        for rows in range(2, int(size.height // pitch) + 1, poster.rows)
    ]


def _mixed(cards: Sequence[Card]) -> list[Card]:
    """Always the same shuffle, with as few neighbours with one answer as a few tries can find."""
    dice = random.Random(0)
    orders = (dice.sample(cards, len(cards)) for _ in range(50))
    return min(
        orders, key=lambda order: sum(answer_of(card) == answer_of(order[at - 1]) for at, card in enumerate(order))
    )


def _draw_board(pen: Pen, shown: Box, loop: Loop, cards: Sequence[Card], look: Look, zoom: float) -> None:
    whole, side, centres = Box(0, 0, *loop.size), loop.side, loop.centres()
    middle = whole.inset(side + _GAP)
    pen.path([rectangle(whole, 3), rectangle(middle, 3)], Style(fill=look.wash(0.3 if look.ink == "colour" else 0.14)))
    _draw_middle(pen, shown, middle, count_face_down(cards), look, zoom)
    for here, there in zip(centres, [*centres[1:], centres[0]], strict=True):
        line(pen, here, there, Style(look.accent, 0.6))
        _draw_arrow(pen, here, there, look)
    # A place of nearly a card's size shows that card, whose figure is then laid out only once.
    drawn = look.card_size.width if 0.85 * max(look.card_size) <= side <= min(look.card_size) else side
    place_look = replace(look, card_size=Size(drawn, drawn))
    # With an odd number of cards the last place stays bare, and the track runs through it.
    for position, (card, (x, y)) in enumerate(zip(cards, centres, strict=False)):
        if not (shown.x < x < shown.right and shown.y < y < shown.top):
            continue
        with pen.placed(x - side / 2, y - side / 2):
            pen.path([rectangle(Box(0, 0, side, side))], Style(fill=WHITE))
            with pen.placed(0, 0, scale=side / drawn):
                draw_face(pen, card, place_look)
            counts = [count for count in PLAYERS if position in start_places(len(cards), count)]
            if counts:
                _draw_start(pen, side, counts, look, zoom)


def _draw_middle(pen: Pen, shown: Box, middle: Box, answers: int, look: Look, zoom: float) -> None:
    room = middle.inset(2)
    places = _answer_places(room._replace(height=room.height - 20 * zoom), answers, look)
    lake = Box(room.x + 0.2 * room.width, room.y + 8, 0.6 * room.width, 0.82 * room.height - 12)
    if places:
        first, right = places[0], max(place.right for place in places)
        lake = Box(first.x, places[-1].y, right - first.x, first.top - places[-1].y)
    draw_scenery(pen, middle, lake, look)
    edge = Style(WHITE, 0.7, dash=(3, 2)) if look.ink == "colour" else Style(look.accent, 0.25, dash=(1.5, 1.5))
    pen.path([rectangle(place.inset(1), 3) for place in places], edge)
    # Each text keeps to one half, clear of the join between two sheets.
    head = Box(room.x + 0.1 * room.width, room.top - 20 * zoom, 0.3 * room.width, 21 * zoom)
    if shown.x < head.x and shown.top > head.top:
        title = own_title(look)
        ribbon = head._replace(height=6.5 * zoom * bool(title))
        draw_logo(pen, head._replace(y=ribbon.top, height=head.height - ribbon.height), look)
        if title:
            draw_ribbon(pen, ribbon, title, look)
    if shown.right > room.right and shown.top > head.top:
        below = room._replace(height=head.y - room.y)
        holds = math.prod(length // card for length, card in zip(below[2:], look.card_size, strict=True))
        how = look.say(T("board-how" if holds >= answers else "board-how-beside"))
        sign = Box(room.x + 0.63 * room.width, room.top - 16 * zoom, 0.3 * room.width, 16 * zoom)
        pen.path([rectangle(sign, 3)], Style(look.accent, 0.3, WHITE))
        fit(pen, sign.inset(1.8), how, Type(10 * zoom, INK, align="centre"))


def _draw_arrow(pen: Pen, here: Point, there: Point, look: Look) -> None:
    start, end = complex(*here), complex(*there)
    forwards = (end - start) / abs(end - start)
    tips = ((start + end) / 2 + forwards * tip for tip in (1.4, -1.3 + 2.8j, -1.3 - 2.8j))
    pen.path([[(tip.real, tip.imag) for tip in tips]], Style(fill=look.accent))


def _draw_start(pen: Pen, side: float, counts: Sequence[int], look: Look, zoom: float) -> None:
    tab = Box(0.15 * side, -0.2, 0.7 * side, 0.085 * side + 0.2)
    dark = look.accent.darkened_to(0.25)
    fill, ink = (WHITE, dark) if look.ink == "low" else (dark, WHITE)
    pen.path([rectangle(tab, 1.5)], Style(dark, 0.2, fill))
    fit(pen, tab.inset(0.5), look.say(T("start", counts=counts)), Type(9 * zoom, ink, True, "centre"))


def _answer_places(room: Box, answers: int, look: Look) -> list[Box]:
    """Row by row from the top; none if they do not all fit."""
    width, height = (side + 2 for side in look.card_size)
    rows = min(3, math.ceil(answers / 4))
    columns = math.ceil(answers / rows)
    if columns * width > room.width or rows * height > room.height:
        return []
    left, top = room.centre[0] - columns * width / 2, room.centre[1] + rows * height / 2
    return [
        Box(left + at % columns * width, top - (at // columns + 1) * height, width, height) for at in range(answers)
    ]
