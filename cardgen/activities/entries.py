"""Answered figures, one after another, each with its whole working: the body of the solutions and of a key."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from cardgen.activities.questions import Answered, set_out
from cardgen.paper.blocks import Paragraph
from cardgen.paper.colours import RULE, SOFT_INK
from cardgen.paper.flow import Block, Frame, Strip, draw_strips, height_of
from cardgen.paper.pen import Box, Pen, Size, Style, line, rectangle
from cardgen.paper.pictures import Picture
from cardgen.paper.text import Type, write
from cardgen.words import Catalog, Text

T = Catalog(__file__, "solutions")

_TEXT, _ANSWER = Type(9.5), Type(10, bold=True)
_PROMPT, _REMARK = Type(9, SOFT_INK), Type(8, SOFT_INK, align="right")
_POINTS = Type(8, bold=True, align="centre")
_RULE = Style(RULE.darkened_to(0.55), 0.2)

# In millimetres.
_LEAST_FIGURE, _WIDEST_SHARED, _LARGEST_FIGURE = 19, 55, Size(86, 70)
_BESIDE_FIGURE, _BETWEEN_ENTRIES, _UNDER_RULE, _UNDER_ENTRY = 3, 6, 2.2, 2.4
_MARGIN = 10
# Two entries go side by side if each leaves this much for its text, and is no taller than that.
_NARROWEST_TEXT, _TALLEST_ABREAST = 44, 56
# Alone in its row, a figure grows with its text, up to this many times.
_ENLARGED = 1.25
# To carry more than this over to the next page would leave a third of a page empty.
_TALLEST_WHOLE = 72


class Entry(NamedTuple):
    """A rule, with a figure under it on the left and its text on the right. `remark` is small, in the corner."""

    label: Text
    remark: Text
    least_size: Size
    draw: Callable[[Pen, Box], None]
    answers: Sequence[Answered]
    prompt: Text = ""

    @property
    def size(self) -> Size:
        return _scaled(self.least_size, max(1, _LEAST_FIGURE / max(self.least_size)))

    def fits(self, frame: Frame) -> bool:
        steps = (step for answer in self.answers for step in set_out(answer.steps, frame.look, _TEXT))
        needed = max([_NARROWEST_TEXT, *(step.least_width(frame) for step in steps)])
        return (
            self.size.width + _BESIDE_FIGURE + needed + _MARGIN * any(each.points for each in self.answers)
            <= frame.width
        )

    def strips(self, frame: Frame, room: float) -> list[Strip]:
        """`room` is the width of the figure's column, unless the figure needs more."""
        room = max(room, min(self.size.width, _LARGEST_FIGURE.width))
        look, remark = frame.look, frame.look.say(self.remark)
        column = frame.narrowed(frame.width - room - _BESIDE_FIGURE)
        label = Paragraph(self.label, Type(11, look.accent, bold=True), gap=0)
        text = [*label.strips(column.narrowed(column.width - frame.fonts.width(remark, _REMARK.size) - 2))]
        starts = []
        for block in self._blocks(frame):
            starts.append(len(text))
            text += block.strips(column)
        growth = min(_ENLARGED, room / self.size.width, height_of(text) / self.size.height)
        size = _scaled(self.size, max(1, growth))
        picture = Picture(size, lambda pen: self.draw(pen, Box(0, 0, *size)), _LARGEST_FIGURE.height)
        (figure,) = picture.strips(frame.narrowed(room))

        def draw_head(pen: Pen) -> None:
            line(pen, (0, 0), (frame.width, 0), _RULE)
            write(pen, frame.width, -_UNDER_RULE - 3.9, remark, _REMARK)
            draw_strips(pen, [figure], 0, -_UNDER_RULE)

        lines = [_indented(strip, room + _BESIDE_FIGURE) for strip in text]
        (again, *_) = Paragraph(T("continued", label=self.label), _PROMPT, gap=0).strips(column)
        for at in _breaks(text, starts, figure.height):
            lines[at - 1] = lines[at - 1]._replace(keep_with_next=False)
            lines[at] = lines[at]._replace(header=_indented(again, room + _BESIDE_FIGURE))
        return [
            Strip(_UNDER_RULE, draw_head, _UNDER_ENTRY, keep_with_next=True),
            *lines,
            Strip(max(0.0, figure.height - height_of(text)), lambda pen: None),
        ]

    def _blocks(self, frame: Frame) -> Iterator[Block]:
        if self.prompt:
            yield Paragraph(self.prompt, _PROMPT, gap=0)
        for position, (heading, steps, points) in enumerate(self.answers):
            blocks: list[Block] = [Paragraph(heading, _ANSWER, gap=1.6 if position else 0)]
            blocks += set_out(steps, frame.look, _TEXT, gap=0.7)
            yield from map(_Scored, blocks, points) if points else blocks


class _Scored(NamedTuple):
    """A block with its points, if any, in the margin of its last line."""

    block: Block
    points: Fraction

    def strips(self, frame: Frame) -> Iterator[Strip]:
        *strips, last = self.block.strips(frame.narrowed(frame.width - _MARGIN))

        def draw(pen: Pen) -> None:
            last.draw(pen)
            box = Box(frame.width - _MARGIN + 1.5, -3.9, _MARGIN - 1.5, 3.6)
            pen.path([rectangle(box, 1.8)], _RULE)
            write(
                pen, box.centre[0], box.centre[1] - _POINTS.cap_height / 2, frame.look.say(float(self.points)), _POINTS
            )

        yield from (*strips, last._replace(draw=draw) if self.points else last)


class Entries(NamedTuple):
    """In order, two to a row where both are short. Only a tall one runs over a page, between two steps."""

    entries: Sequence[Entry]

    def strips(self, frame: Frame) -> Iterator[Strip]:
        half = frame.narrowed((frame.width - _BETWEEN_ENTRIES) / 2)
        # The entries that have a row to themselves share one column of figures, so that their texts line up.
        # A much wider figure takes its own room.
        widths = [entry.size.width for entry in self.entries]
        widest = min(_WIDEST_SHARED, 2 * min(widths))
        column = max(width for width in (0, *widths, _ENLARGED * min(widths)) if width <= widest)
        waiting: tuple[Entry, list[Strip]] | None = None
        for entry in self.entries:
            narrow = entry.strips(half, entry.size.width) if entry.fits(half) else []
            is_short = 0 < height_of(narrow) <= _TALLEST_ABREAST
            if waiting and is_short:
                yield _abreast(waiting[1], narrow, frame.width - half.width)
            elif not is_short:
                yield from waiting[0].strips(frame, column) if waiting else ()
                yield from entry.strips(frame, column)
            waiting = (entry, narrow) if is_short and not waiting else None
        yield from waiting[0].strips(frame, column) if waiting else ()


def _breaks(text: Sequence[Strip], starts: Sequence[int], beside: float) -> Iterator[int]:
    """The fewest steps that may open a page, below the figure, so that no piece is too tall to keep whole."""
    top = 0
    for start, end in pairwise([*starts, len(text)]):
        if height_of(text[top:end]) > _TALLEST_WHOLE and height_of(text[:start]) >= beside:
            yield (top := start)


def _abreast(left: Sequence[Strip], right: Sequence[Strip], offset: float) -> Strip:
    def draw(pen: Pen) -> None:
        draw_strips(pen, left, 0, 0)
        draw_strips(pen, right, offset, 0)

    return Strip(max(height_of(left), height_of(right)), draw, _UNDER_ENTRY)


def _scaled(size: Size, scale: float) -> Size:
    return Size(size.width * scale, size.height * scale)


def _indented(strip: Strip, indent: float) -> Strip:
    return strip._replace(draw=partial(draw_strips, strips=[strip], x=indent, top=0), keep_with_next=True)
