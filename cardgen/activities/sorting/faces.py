"""The face of a card to sort: a figure and a label, and nothing that tells its place."""

from dataclasses import replace
from functools import partial

from cardgen.activities.labelled import draw_labelled
from cardgen.activities.sorting.material import inside, scale_of
from cardgen.cards.card import Card, View
from cardgen.paper.colours import WHITE, Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Style, rectangle
from cardgen.paper.pieces import Piece
from cardgen.words import Text


def piece(card: Card, look: Look, question: Text) -> Piece:
    inset = 4.9 * scale_of(look.card_size)
    spot = inset, look.card_size.height - inset
    draw = partial(draw_face, card=card, look=replace(look, full_size=True), question=question)
    return Piece(draw, (spot,), ground=_ground(look))


def draw_face(pen: Pen, card: Card, look: Look, question: Text = "", view: View = View.QUESTION) -> None:
    face, scale = Box(0, 0, *look.card_size), scale_of(look.card_size)
    frame = Style(fill=WHITE) if look.ink == "colour" else Style(look.accent, 0.15 if look.ink == "low" else 0.25)
    pen.path([rectangle(face)], Style(fill=_ground(look) or WHITE))
    pen.path([rectangle(face.inset(1.8 * scale), 3 * scale)], frame)
    # The set's symbol stands before the label.
    draw_labelled(pen, card, inside(look.card_size), look, scale, look.say(question), view, indent=5 * scale)


def _ground(look: Look) -> Colour | None:
    return look.colour.tint(0.55) if look.ink == "colour" else None
