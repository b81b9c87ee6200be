"""A figure under its card's label, as dominoes and sorting print it."""

from cardgen.activities.matching import has_prompt
from cardgen.cards.card import Card, View
from cardgen.paper.colours import WHITE
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Style, rectangle
from cardgen.paper.text import Type, fit, label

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
    room = under_label(box, scale)
    line = Box(box.x + indent, room.top + 0.6 * scale, box.width - indent, box.top - room.top - 0.6 * scale)
    shares_line = view is View.QUESTION and has_prompt(card)
    most = line._replace(width=line.width / 2.5) if question or shares_line else line
    right = _draw_badge(pen, card.id, most, look, scale) + scale
    if shares_line:
        card.draw(pen, box, look, keep_out=line._replace(x=box.x, width=right - box.x))
    else:
        card.draw(pen, room.inset(4 * scale * (view is View.OUTLINE)), look, view)
    if question:
        fit(pen, line._replace(x=right, width=line.right - right), question, Type(11 * scale, bold=True, align="right"))


def _draw_badge(pen: Pen, id: str, line: Box, look: Look, scale: float) -> float:
    """In a ring, so that nobody takes it for a value of the figure. Returns where it ends."""
    fill, ink = (look.accent, WHITE) if look.ink == "colour" else (WHITE, look.accent)
    type, height = Type(10 * scale, ink, bold=True, align="centre"), 5 * scale
    width = min(line.width, max(height, pen.fonts.width(id, type.size, bold=True) + 2.4 * scale))
    badge = Box(line.x, line.y, width, height)
    pen.path([rectangle(badge, min(width, height) / 2)], Style(look.accent, 0.25, fill))
    label(pen, badge.inset(0.7 * scale), id, type)
    return badge.right
