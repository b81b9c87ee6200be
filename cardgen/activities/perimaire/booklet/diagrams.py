"""The pictures in the rules, drawn from the deck's own cards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardgen.activities.perimaire.faces import draw_face
from cardgen.activities.perimaire.material import CARD_SIZE
from cardgen.cards.card import Card
from cardgen.paper.backs import draw_back
from cardgen.paper.colours import INK, WHITE
from cardgen.paper.comic import draw_bubble
from cardgen.paper.creatures import draw_mascot
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point, Size, Style, rectangle
from cardgen.paper.pictures import Picture, draw_arrow, draw_card, draw_cup, draw_verdict
from cardgen.paper.text import Type, fit
from cardgen.words import Text

_SHAPE = CARD_SIZE.height / CARD_SIZE.width
# A face is laid out at the size at which it is shown, so that its values shrink less than its figure.
_FACE = Size(38, 47)
_TAG, _LOW, _THIRD = 4.5, 27, Size(54, 48)


def recording(columns: Sequence[tuple[Text, Text]], look: Look) -> Picture:
    """The top of a record sheet, with one line filled in."""

    def draw(pen: Pen) -> None:
        for column, (head, value) in enumerate(columns):
            for row, text in enumerate(("", value, head)):
                box = Box(5 + 22 * column, 1.5 + 8 * row, 22, 8)
                pen.path([rectangle(box)], Style(INK, 0.3, WHITE))
                fit(pen, box.inset(1), look.say(text), Type(11, INK if row == 2 else look.accent, True, "centre"))

    return Picture(Size(74, _LOW), draw)


def dealing(has_pile: bool, look: Look) -> Picture:
    """Hands dealt from the pack, of which some may be left to draw."""

    def draw(pen: Pen) -> None:
        for layer in range(4 if has_pile else 1):
            _draw_back(pen, Box(42 + 0.6 * layer, 1 + 0.6 * layer, 15, 15 * _SHAPE), look)
        for side in (-1, 1):
            _draw_hand(pen, (50 + 33 * side, 2), 14, look)
            draw_arrow(pen, (50 + 10 * side, 19), (50 + 14 * side, 26), (50 + 21 * side, 23))

    return Picture(Size(100, _LOW), draw)


def laying(card: Card | None, said: Text, right: bool | None, look: Look, tag: Text = "") -> Picture:
    """A card between its announcement and any `tag`. It is face down where the deck has none to show."""

    def draw(pen: Pen) -> None:
        box = Box(1, _TAG, *_FACE)
        _draw_face(pen, card, box, look)
        if card:
            draw_bubble(pen, Box(3, box.top + 2.5, 37, 11), (22, box.top - 0.5), said, look, 10.5)
        if card and tag:
            fit(pen, Box(0, 0, 40, _TAG - 0.5), look.say(tag), Type(10, bold=True, align="centre"))
        if card and right is not None:
            draw_verdict(pen, (box.right - 2.5, box.top - 1.5), right, look)

    return Picture(Size(40, _TAG + _FACE.height + 13.5), draw)


def stuck(said: Text, look: Look) -> Picture:
    def draw(pen: Pen) -> None:
        draw_mascot(pen, (13, 19), 12, look, 6)
        _draw_hand(pen, (36, 4), 16, look)
        draw_bubble(pen, Box(8, 38, 40, 10), (16, 33), said, look)

    return Picture(_THIRD, draw)


def challenging(card: Card | None, said: Text, look: Look) -> Picture:
    def draw(pen: Pen) -> None:
        box = Box(2, 0, *_FACE)
        _draw_face(pen, card, box, look)
        draw_bubble(pen, Box(41.5, 38, 15.5, 10), (52, 31), said, look)
        with pen.placed(49, 17, scale=1.7):
            draw_verdict(pen, (0, 0), False, look)

    return Picture(_THIRD._replace(width=57), draw)


def winning(said: Text, look: Look) -> Picture:
    def draw(pen: Pen) -> None:
        draw_cup(pen, (40, 5), 24, look)
        draw_mascot(pen, (14, 17), 13, look, 6)
        draw_bubble(pen, Box(8, 38, 40, 10), (16, 33), said, look)

    return Picture(_THIRD, draw)


def _draw_hand(pen: Pen, foot: Point, width: float, look: Look) -> None:
    for place in (-1, 0, 1):
        with pen.placed(foot[0] + 0.2 * width * place, foot[1], -17 * place):
            _draw_back(pen, Box(-width / 2, 0, width, width * _SHAPE), look)


def _draw_face(pen: Pen, card: Card | None, box: Box, look: Look) -> None:
    if card:
        draw_card(pen, partial(draw_face, card=card, look=look.pictured_at(_FACE)), _FACE, box)
    else:
        _draw_back(pen, box, look)


def _draw_back(pen: Pen, box: Box, look: Look) -> None:
    # A title this small could not be read.
    back = partial(draw_back, look=replace(look.pictured_at(CARD_SIZE), title="", school="", author=""), caption="")
    draw_card(pen, lambda pen: pen.stamp(("small back", look.colour, look.ink), back), CARD_SIZE, box)
