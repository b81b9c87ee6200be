"""What must print at true size, on a page that is itself scaled: the room to draw, and the figures to measure.

A `scale` is that of the page, which these undo.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from cardgen.activities.worksheet.cells import BADGE, FRAME, PAD, RULE, RULING, SCORE, draw_number
from cardgen.activities.worksheet.exercises import Exercise
from cardgen.activities.worksheet.marking import Scheme, in_words
from cardgen.cards.card import TrueSize
from cardgen.errors import UsageError
from cardgen.paper.blocks import Paragraph
from cardgen.paper.colours import INK
from cardgen.paper.flow import FOOT, MARGIN, Frame, Strip, draw_strips, height_of
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size, Style, line, rectangle
from cardgen.paper.text import Type, write
from cardgen.words import Catalog, excerpt

T = Catalog(__file__, "true_size")

NOT_TO_BE_RESIZED = T("not-to-be-resized")

# A pupil may start from another side, so a frame is about as tall as its figure is wide.
_SPARE, _SQUARE_UP_TO = 12, 80
_BAR, _BAR_HEIGHT = 50, 8
_SKETCH, _BESIDE = 52, 3
_TEXT, _SMALL = Type(9.5), Type(8)
_THIN = Style(INK, 0.2)


class Room(NamedTuple):
    """The most that a page leaves, as it is laid out."""

    width: float
    height: float
    scale: float

    def taken_by(self, size: Size, exercise: Exercise) -> Size:
        """It raises `UsageError` if the paper is too small."""
        if size.width > self.width * self.scale or size.height > self.height * self.scale:
            width, height = (round(side / 10) for side in size)
            raise UsageError(T("paper-too-small", id=excerpt(exercise.card.id), width=width, height=height))
        return Size(size.width / self.scale, size.height / self.scale)

    def to_draw(self, exercise: Exercise) -> Size:
        """The pupil's frame, with as much to spare as there is."""
        assert exercise.true_size
        width, height = self.taken_by(exercise.true_size.size, exercise)
        height = max(height, min(width, _SQUARE_UP_TO / self.scale))
        return Size(min(self.width, width + _SPARE), min(self.height, height + _SPARE))


def shown(figure: TrueSize, exercise: Exercise, room: Room, frame: Frame) -> Strip:
    """In the middle of the frame."""
    height = room.taken_by(figure.size, exercise).height

    def draw(pen: Pen) -> None:
        with pen.placed(frame.width / 2, -height / 2, scale=1 / room.scale):
            figure.draw(pen, Box(0, 0, 0, 0), frame.look)

    return Strip(height, draw, 1)


class InKey(NamedTuple):
    """A question's figure, over a bar that tells whether the page was printed at its size."""

    exercise: Exercise
    number: int
    paper: Size
    look: Look

    def strips(self, frame: Frame) -> Iterator[Strip]:
        assert self.exercise.true_size
        scale = self.paper.width / (frame.width + 2 * MARGIN)
        room = Room(frame.width + MARGIN, self.paper.height / scale - MARGIN - FOOT - _BAR_HEIGHT, scale)
        figure = shown(self.exercise.true_size, self.exercise, room, frame._replace(look=self.look))
        yield figure._replace(keep_with_next=True)
        yield Strip(_BAR_HEIGHT, partial(_draw_bar, self.number, frame, scale))


def _draw_bar(number: int, frame: Frame, scale: float, pen: Pen) -> None:
    text, y = frame.look.say(T("print-at-full-size", number=number, length=_BAR // 10)), 3 - _BAR_HEIGHT
    left = max(0, (frame.width - _BAR / scale - _BESIDE - pen.fonts.width(text, _SMALL.size)) / 2)
    with pen.placed(left, y, scale=1 / scale):
        ticks = [[(x, 0), (x, 1.5)] for x in range(0, _BAR + 1, 10)]
        pen.path([[(0, 0), (_BAR, 0)], *ticks], _THIN, closed=False)
    write(pen, left + _BAR / scale + _BESIDE, y, text, _SMALL)


def blank_frame(exercise: Exercise, room: Room) -> Strip:
    """A frame to draw in, as wide as the page."""
    box = Box(0, -(height := room.to_draw(exercise).height), room.width, height)
    return Strip(height, lambda pen: pen.path([rectangle(box)], _THIN), 1)


def true_cells(
    exercise: Exercise, number: int, scheme: Scheme, frame: Frame, room: Room
) -> Iterator[tuple[float, Callable[[Pen, float], None]]]:
    """Each across the page, with its least height. A frame too large to go beside its sketch has a cell of its own."""
    inner = frame.narrowed(frame.width - 2 * PAD)
    prompt = [
        *Paragraph(exercise.prompt or "", _TEXT).strips(inner.narrowed(inner.width - BADGE - SCORE * bool(scheme)))
    ]
    foot = [*Paragraph(in_words(exercise, scheme), _SMALL).strips(inner)] if scheme else []
    top, bottom = max(BADGE, PAD + height_of(prompt)) + 1, PAD + height_of(foot) + bool(foot)

    def cell(content: Callable[[Pen, Box], None], pen: Pen, height: float) -> None:
        pen.path([rectangle(Box(0, -height, frame.width, height), 1.5)], FRAME)
        draw_number(pen, number, scheme, frame.width, frame.look)
        draw_strips(pen, prompt, BADGE + PAD, -PAD)
        draw_strips(pen, foot, PAD, bottom - 1 - height)
        content(pen, Box(PAD, bottom - height, inner.width, height - top - bottom))

    if exercise.specimen:
        column = frame.narrowed(exercise.specimen.size.width / room.scale)
        figure = shown(exercise.specimen, exercise, room, column)
        yield top + figure.height + bottom, partial(cell, partial(_draw_test, exercise, figure, column))
        return
    least, needed = exercise.least_size(frame.look, frame.fonts), room._replace(width=frame.width).to_draw(exercise)
    sketch = Size(*(side * max(1, _SKETCH / least.width) for side in least))
    is_beside = sketch.width + _BESIDE + needed.width <= inner.width and top + needed.height + bottom <= room.height

    def draw(pen: Pen, box: Box) -> None:
        x = box.x if is_beside else box.centre[0] - sketch.width / 2
        exercise.draw(pen, Box(x, box.top - sketch.height, *sketch), frame.look, False)
        if is_beside:
            pen.path(
                [rectangle(box._replace(x=x + sketch.width + _BESIDE, width=box.width - sketch.width - _BESIDE))], _THIN
            )

    yield top + max(sketch.height, is_beside * needed.height) + bottom, partial(cell, draw)
    if not is_beside:
        yield needed.height, partial(_draw_frame, number, frame)


def _draw_frame(number: int, frame: Frame, pen: Pen, height: float) -> None:
    pen.path([rectangle(Box(0, -height, frame.width, height))], _THIN)
    draw_number(pen, number, (), frame.width, frame.look)


def _draw_test(exercise: Exercise, figure: Strip, frame: Frame, pen: Pen, box: Box) -> None:
    """The figure, and beside it a line for its name and lines for the reason."""
    draw_strips(pen, [figure], box.x, box.top)
    labels = [frame.look.say(each.label) for each in exercise.blanks]
    for row in range(int(box.height / RULING)):
        label = labels[row] if row < len(labels) else ""
        x, y = box.x + frame.width + _BESIDE, box.top - RULING * (row + 1) + 0.5
        write(pen, x, y, label, _TEXT)
        line(pen, (x + pen.fonts.width(label, _TEXT.size) + bool(label), y), (box.right, y), RULE)
