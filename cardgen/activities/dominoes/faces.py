"""The face of a domino: an answer, a bar, and another card's figure under its label."""

from dataclasses import replace
from functools import partial

from cardgen.activities.dominoes.material import halves, headed, scale_of
from cardgen.activities.links import Link
from cardgen.activities.matching import label_of, question_of
from cardgen.cards.card import Answer, Card
from cardgen.paper.colours import SOFT_INK, WHITE
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Style, line, rectangle
from cardgen.paper.pieces import Piece
from cardgen.paper.text import Type, fit, shrink


def piece(link: Link, look: Look) -> Piece:
    answer, inset = halves(look.card_size)[0], 5.5 * min(look.card_size) / 64
    spot = answer.x + inset, answer.top - inset
    return Piece(partial(draw_domino, link=link, look=replace(look, full_size=True)), (spot,))


def draw_domino(pen: Pen, link: Link, look: Look) -> None:
    (answer, figure), scale = halves(look.card_size), scale_of(look.card_size)
    panel = answer.inset(2 * scale)
    # A copier would turn a tint into speckles behind the answer.
    fill = look.wash(0.14) if look.ink == "colour" else None
    pen.path([rectangle(panel, 2.5 * scale)], Style(look.accent, 0.2 if look.ink == "low" else 0.4, fill))
    _draw_answer(pen, link.has, panel.inset(1.2 * scale), look)
    edge = answer.inset(4 * scale)
    bar = ((figure.x, edge.y), (figure.x, edge.top)) if figure.x else ((edge.x, figure.top), (edge.right, figure.top))
    line(pen, *bar, Style(look.accent, (0.4 if look.ink == "low" else 0.9) * scale))
    _draw_figure(pen, link.asks, figure, look, look.say(question_of(link.asks)))


def draw_face(pen: Pen, card: Card, look: Look) -> None:
    face = Box(0, 0, *look.card_size)
    pen.path([rectangle(face)], Style(fill=WHITE))
    _draw_figure(pen, card, face, look, "")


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


def _draw_figure(pen: Pen, card: Card, box: Box, look: Look, question: str) -> None:
    scale = scale_of(look.card_size)
    heading, room = headed(box, scale)
    card.draw(pen, room, look)
    width = heading.width * (0.55 if question else 1)
    label = heading._replace(x=heading.right - width, width=width)
    fit(pen, label, look.say(label_of(card)), Type(9 * scale, SOFT_INK, align="right"))
    if question:
        fit(pen, heading._replace(width=heading.width - width), question, Type(11 * scale, look.accent, bold=True))
