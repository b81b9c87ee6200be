"""Worked solutions: each card's label, its true figure, its answers, and how they are found."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cardgen.activities.activity import Edition
from cardgen.figures.card import Card, View, level_of, whole_solution
from cardgen.figures.citing import by_label
from cardgen.paper.blocks import Paragraph, Title
from cardgen.paper.colours import RULE, SOFT_INK
from cardgen.paper.flow import Block, Frame, Strip, draw_strips, height_of, strips_of
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size, Style, line
from cardgen.paper.pictures import Picture
from cardgen.paper.reasoning import Reasoning
from cardgen.paper.text import Type, write
from cardgen.words import Catalog, Message

T = Catalog(__file__, "solutions")

TEXT = Type(9.5)
_ANSWER = Type(10, bold=True)
_LEVEL = Type(8, SOFT_INK, align="right")
_RULE = Style(RULE.darkened_to(0.55), 0.2)

# In millimetres.
_LEAST_FIGURE, _LARGEST_FIGURE = 19, 70
_BESIDE_FIGURE, _BETWEEN_CARDS, _UNDER_RULE, _UNDER_CARD = 3, 6, 2.2, 2.4
# Two cards go side by side if each leaves this much for its text, and is no taller than that.
_NARROWEST_TEXT, _TALLEST_ABREAST = 44, 56
# Alone in its row, a figure grows with its text, up to this many times.
_ENLARGED = 1.25


def solutions(edition: Edition, title: Message) -> list[Block]:
    return [Title(edition.look.title, title), _Entries(by_label(edition.cards))]


def _set_out(steps: Sequence[Message], look: Look, type: Type) -> list[Reasoning]:
    leads = look.say(T("leads")).split("|")
    return [Reasoning(step, type, leads) for step in steps]


class _Entries(NamedTuple):
    """In order, two to a row where both are short. A card stays on one page, unless it is taller than a page."""

    cards: Sequence[Card]

    def strips(self, frame: Frame) -> Iterator[Strip]:
        half = frame.narrowed((frame.width - _BETWEEN_CARDS) / 2)
        entries = [
            _Entry(card, _figure_size(card, frame), _set_out(whole_solution(card), frame.look, TEXT))
            for card in self.cards
        ]
        # The cards that have a row to themselves share one column of figures, so that their texts line up.
        widths = [entry.size.width for entry in entries]
        column = min(max(*widths, _ENLARGED * min(widths)), _LARGEST_FIGURE)
        waiting: tuple[_Entry, list[Strip]] | None = None
        for entry in entries:
            narrow = entry.strips(half, entry.size.width) if entry.fits(half) else []
            is_short = 0 < height_of(narrow) <= _TALLEST_ABREAST
            if waiting and is_short:
                yield _abreast(waiting[1], narrow, frame.width - half.width)
            elif not is_short:
                yield from waiting[0].strips(frame, column) if waiting else ()
                yield from entry.strips(frame, column)
            waiting = (entry, narrow) if is_short and not waiting else None
        yield from waiting[0].strips(frame, column) if waiting else ()


def _abreast(left: Sequence[Strip], right: Sequence[Strip], offset: float) -> Strip:
    def draw(pen: Pen) -> None:
        draw_strips(pen, left, 0, 0)
        draw_strips(pen, right, offset, 0)

    return Strip(max(height_of(left), height_of(right)), draw, _UNDER_CARD)


def _figure_size(card: Card, frame: Frame) -> Size:
    least = card.least_size(View.SOLUTION, frame.look, frame.fonts)
    return _scaled(least, max(1, _LEAST_FIGURE / max(least)))


def _scaled(size: Size, scale: float) -> Size:
    return Size(size.width * scale, size.height * scale)


class _Entry(NamedTuple):
    """A rule, with a card's figure under it on the left and its text on the right."""

    card: Card
    size: Size
    steps: Sequence[Reasoning]

    def fits(self, frame: Frame) -> bool:
        needed = max([_NARROWEST_TEXT, *(step.least_width(frame) for step in self.steps)])
        return self.size.width + _BESIDE_FIGURE + needed <= frame.width

    def strips(self, frame: Frame, room: float) -> list[Strip]:
        """`room` is the width of the figure's column."""
        look, level = frame.look, level_of(self.card)
        remark = look.say(level.label) if level else ""
        column = frame.narrowed(frame.width - room - _BESIDE_FIGURE)
        label = Paragraph(T("card", id=self.card.id), Type(11, look.accent, bold=True), gap=0)
        text = [*label.strips(column.narrowed(column.width - frame.fonts.width(remark, _LEVEL.size) - 2))]
        text += strips_of([self._answers(look), *self.steps], column)
        growth = min(_ENLARGED, room / self.size.width, height_of(text) / self.size.height)
        size = _scaled(self.size, max(1, growth))
        draw_figure = partial(self.card.draw, box=Box(0, 0, *size), look=look, view=View.SOLUTION)
        (figure,) = Picture(size, draw_figure, _LARGEST_FIGURE).strips(frame.narrowed(room))

        def draw_head(pen: Pen) -> None:
            line(pen, (0, 0), (frame.width, 0), _RULE)
            write(pen, frame.width, -_UNDER_RULE - 3.9, remark, _LEVEL)
            draw_strips(pen, [figure], 0, -_UNDER_RULE)

        return [
            Strip(_UNDER_RULE, draw_head, _UNDER_CARD, keep_with_next=True),
            *(_indented(strip, room + _BESIDE_FIGURE) for strip in text),
            Strip(max(0.0, figure.height - height_of(text)), lambda pen: None),
        ]

    def _answers(self, look: Look) -> Block:
        stated = [look.say(T(question.value, answer=answer.text)) for question, answer in self.card.answers.items()]
        # Of several answers, each stays whole on its line.
        whole = [each.replace(" ", "\u00a0") for each in stated] if len(stated) > 1 else stated
        return Paragraph("\u00a0\u00a0\u00a0 ".join(whole), _ANSWER, gap=0)


def _indented(strip: Strip, indent: float) -> Strip:
    def draw(pen: Pen) -> None:
        with pen.placed(indent, 0):
            strip.draw(pen)

    return strip._replace(draw=draw, keep_with_next=True)
