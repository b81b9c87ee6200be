"""The face of a card to sort: a figure and a label, and nothing that tells its place."""

from dataclasses import replace
from functools import partial

from cardgen.activities.matching import label_of
from cardgen.activities.sorting.material import headed, scale_of
from cardgen.cards.card import Card
from cardgen.paper.colours import WHITE, Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Style, rectangle
from cardgen.paper.pieces import Piece
from cardgen.paper.text import Type, fit
from cardgen.words import Text


def piece(card: Card, look: Look, question: Text) -> Piece:
    heading = headed(look.card_size)[0]
    spot = heading.x + 2.2 * scale_of(look.card_size), heading.centre[1]
    draw = partial(draw_face, card=card, look=replace(look, full_size=True), question=question)
    return Piece(draw, (spot,), ground=_ground(look))


def draw_face(pen: Pen, card: Card, look: Look, question: Text = "") -> None:
    face, scale = Box(0, 0, *look.card_size), scale_of(look.card_size)
    frame = Style(fill=WHITE) if look.ink == "colour" else Style(look.accent, 0.25)
    pen.path([rectangle(face)], Style(fill=_ground(look) or WHITE))
    pen.path([rectangle(face.inset(1.8 * scale), 3 * scale)], frame)
    heading, room = headed(look.card_size)
    card.draw(pen, room, look)
    # The set's symbol stands at the left end of the line.
    line = heading._replace(x=heading.x + 6 * scale, width=heading.width - 7 * scale)
    asked = line._replace(width=line.width / 2 if question else 0)
    label = line._replace(x=asked.right, width=line.width - asked.width)
    fit(pen, label, look.say(label_of(card)), Type(11 * scale, look.accent, bold=True, align="right"))
    if question:
        fit(pen, asked, look.say(question), Type(11 * scale, bold=True))


def _ground(look: Look) -> Colour | None:
    return look.colour.tint(0.55) if look.ink == "colour" else None
