"""The face of a domino: an answer on its plate, a bar, and another card's figure under its label."""

from dataclasses import replace
from functools import partial

from cardgen.activities.dominoes.material import halves, inside, scale_of
from cardgen.activities.labelled import draw_labelled
from cardgen.activities.links import Link
from cardgen.activities.matching import question_of
from cardgen.cards.card import Answer, Card
from cardgen.paper.colours import WHITE
from cardgen.paper.creatures import draw_mascot
from cardgen.paper.emblem import draw_rays
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Style, line, rectangle
from cardgen.paper.pieces import Piece
from cardgen.paper.text import Type, fit, shrink


def piece(link: Link, look: Look) -> Piece:
    answer, inset = halves(look.card_size)[0], 5.5 * min(look.card_size) / 64
    spot = answer.x + inset, answer.top - inset
    return Piece(partial(draw_domino, link=link, look=replace(look, full_size=True)), (spot,))


def draw_domino(pen: Pen, link: Link, look: Look) -> None:
    draw_without_figure(pen, link, look)
    figure, scale = halves(look.card_size)[1], scale_of(look.card_size)
    draw_labelled(pen, link.asks, inside(figure, scale), look, scale, look.say(question_of(link.asks)))


def draw_without_figure(pen: Pen, link: Link, look: Look) -> None:
    (answer, figure), scale = halves(look.card_size), scale_of(look.card_size)
    weight = (0.2 if look.ink == "low" else 0.45) * scale
    edge = [rectangle(Box(0, 0, *look.card_size).inset(1.1 * scale), 2.2 * scale)]
    # A copier would turn a tint into speckles.
    if look.ink == "colour":
        with pen.clipped(edge), pen.clipped([rectangle(answer)]):
            pen.path([rectangle(answer)], Style(fill=look.wash(0.5)))
            draw_rays(pen, answer.centre, max(answer[2:]), look.wash(0.32))
    pen.path(edge, Style(look.accent, weight))
    ends = answer.inset(1.1 * scale)
    bar = ((figure.x, ends.y), (figure.x, ends.top)) if figure.x else ((ends.x, figure.top), (ends.right, figure.top))
    line(pen, *bar, Style(look.accent, 2 * weight))
    _draw_plate(pen, link.has, answer.inset(2.6 * scale), look, weight)


def draw_face(pen: Pen, card: Card, look: Look) -> None:
    face, scale = Box(0, 0, *look.card_size), scale_of(look.card_size)
    pen.path([rectangle(face)], Style(fill=WHITE))
    draw_labelled(pen, card, inside(face, scale), look, scale, "")


def _draw_plate(pen: Pen, answer: Answer, room: Box, look: Look, weight: float) -> None:
    """The game's character looks over it, if the half is tall enough."""
    scale = scale_of(look.card_size)
    plate = room
    if room.height > 1.3 * room.width:
        plate = room._replace(y=room.y + 0.2 * room.height, height=0.48 * room.height)
        radius = 0.125 * room.height
        draw_mascot(pen, (plate.centre[0] + 0.1 * room.width, plate.top + 0.7 * radius), radius, look, -8)
    pen.path([rectangle(plate, 3 * scale)], Style(look.accent, weight, WHITE))
    _draw_answer(pen, answer, plate.inset(1.2 * scale), look)


def _draw_answer(pen: Pen, answer: Answer, box: Box, look: Look) -> None:
    scale, text = scale_of(look.card_size), look.say(answer.spoken)
    text = text if answer.in_units or not answer.unit else text.replace(" ", "\u00a0")
    room = box._replace(height=box.height * (0.5 if answer.remark else 0.8))
    lines, type = shrink(pen.fonts, room, text, Type((28 if len(text) < 6 else 20) * scale, bold=True, align="centre"))
    height, below = len(lines) * type.line_height, 10 * scale * bool(answer.remark)
    foot = box.centre[1] - (height - below) / 2
    fit(pen, box._replace(y=foot, height=height), text, type)
    if answer.remark:
        remark = box._replace(y=foot - below, height=below)
        fit(pen, remark, look.say(answer.remark), Type(11 * scale, align="centre"))
