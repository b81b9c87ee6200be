"""A figure under its card's label, as dominoes and sorting print it."""

from cardgen.activities.matching import has_prompt, label_of
from cardgen.cards.card import Card, View
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen
from cardgen.paper.text import Type, fit

_LINE = 4.8


def under_label(box: Box, scale: float) -> Box:
    return box._replace(height=box.height - _LINE * scale)


def draw_labelled(
    pen: Pen,
    card: Card,
    box: Box,
    look: Look,
    scale: float,
    question: str,
    view: View = View.QUESTION,
    indent: float = 0,
) -> None:
    """The label starts the first line, after the `indent`. The `question` shares that line, as a card's own does."""
    room, type = under_label(box, scale), Type(9 * scale, look.accent)
    line = Box(box.x + indent, room.top + 0.6 * scale, box.width - indent, box.top - room.top - 0.6 * scale)
    shares_line = view is View.QUESTION and has_prompt(card)
    most = line._replace(width=line.width / 2.5) if question or shares_line else line
    right = fit(pen, most, look.say(label_of(card)), type).right + scale
    if shares_line:
        card.draw(pen, box, look, keep_out=line._replace(x=box.x, width=right - box.x))
    else:
        card.draw(pen, room.inset(4 * scale * (view is View.OUTLINE)), look, view)
    if question:
        fit(pen, line._replace(x=right, width=line.right - right), question, Type(11 * scale, bold=True, align="right"))
