"""The face of a domino: an answer, a bar, and another card's figure under its label."""

from dataclasses import replace
from functools import partial

from cardgen.activities.dominoes.material import halves, inside, scale_of
from cardgen.activities.labelled import draw_labelled
from cardgen.activities.links import Link
from cardgen.activities.matching import question_of
from cardgen.cards.card import Answer, Card, View
from cardgen.paper.colours import WHITE
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Style, line, rectangle
from cardgen.paper.pieces import Piece
from cardgen.paper.text import Type, fit, shrink


def piece(link: Link, look: Look) -> Piece:
    answer, inset = halves(look.card_size)[0], 5.5 * min(look.card_size) / 64
    spot = answer.x + inset, answer.top - inset
    return Piece(partial(draw_domino, link=link, look=replace(look, full_size=True)), (spot,))


def draw_domino(pen: Pen, link: Link, look: Look, view: View = View.QUESTION) -> None:
    (answer, figure), scale = halves(look.card_size), scale_of(look.card_size)
    panel = answer.inset(2 * scale)
    # A copier would turn a tint into speckles behind the answer.
    fill = look.wash(0.14) if look.ink == "colour" else None
    pen.path([rectangle(panel, 2.5 * scale)], Style(look.accent, 0.2 if look.ink == "low" else 0.4, fill))
    _draw_answer(pen, link.has, panel.inset(1.2 * scale), look)
    edge = answer.inset(4 * scale)
    bar = ((figure.x, edge.y), (figure.x, edge.top)) if figure.x else ((edge.x, figure.top), (edge.right, figure.top))
    line(pen, *bar, Style(look.accent, (0.4 if look.ink == "low" else 0.9) * scale))
    draw_labelled(pen, link.asks, inside(figure, scale), look, scale, look.say(question_of(link.asks)), view)


def draw_face(pen: Pen, card: Card, look: Look) -> None:
    face, scale = Box(0, 0, *look.card_size), scale_of(look.card_size)
    pen.path([rectangle(face)], Style(fill=WHITE))
    draw_labelled(pen, card, inside(face, scale), look, scale, "")


def _draw_answer(pen: Pen, answer: Answer, box: Box, look: Look) -> None:
    scale, text = scale_of(look.card_size), look.say(answer.spoken)
    room = box._replace(height=box.height * (0.5 if answer.remark else 0.8))
    lines, type = shrink(pen.fonts, room, text, Type(20 * scale, bold=True, align="centre"))
    height, below = len(lines) * type.line_height, 10 * scale * bool(answer.remark)
    foot = box.centre[1] - (height - below) / 2
    fit(pen, box._replace(y=foot, height=height), text, type)
    if answer.remark:
        remark = box._replace(y=foot - below, height=below)
        fit(pen, remark, look.say(answer.remark), Type(11 * scale, align="centre"))
