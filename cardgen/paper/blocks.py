"""Blocks of text. Each takes messages, or users' own words, which print as typed."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cardgen.paper.colours import RULE, SOFT_INK, WHITE
from cardgen.paper.flow import Frame, Strip
from cardgen.paper.fonts import PT
from cardgen.paper.pen import Box, Contour, Drawing, Pen, Style, circle, line, rectangle
from cardgen.paper.text import Type, wrap, write
from cardgen.words import Text

BODY = Type(10.5)
NOTES = Type(10)
SMALL = Type(9)
CAPTION = Type(9, SOFT_INK, align="centre")
LEADING = 1.3
STEP_INDENT = 6


class Paragraph(NamedTuple):
    text: Text
    type: Type = BODY
    gap: float = 1.6
    keep_with_next: bool = False

    def strips(self, frame: Frame) -> Iterator[Strip]:
        lines = wrap(frame.fonts, frame.look.say(self.text), frame.width, self.type)
        x = {"left": 0, "centre": frame.width / 2, "right": frame.width}[self.type.align]
        for index, text in enumerate(lines):
            after = len(lines) - 1 - index
            keep = index == 0 or after == 1 if after else self.keep_with_next
            draw = partial(write, x=x, y=-self.type.size * PT, text=text, type=self.type)
            yield Strip(self.type.size * PT * LEADING, draw, 0 if index else self.gap, keep)


class Title(NamedTuple):
    """What opens a part: its name, small, over a large line such as the deck's title."""

    text: Text
    kicker: Text = ""

    def strips(self, frame: Frame) -> Iterator[Strip]:
        look, inner = frame.look, frame.narrowed(frame.width - 5.5)
        natural = frame.fonts.width(look.say(self.text), 24, bold=True)
        size = max(14.0, min(24.0, 23.5 * inner.width / max(natural, 1)))
        kicker = Paragraph(self.kicker, Type(11, SOFT_INK, bold=True), 0).strips(inner) if self.kicker else ()
        title = Paragraph(self.text, Type(size, look.accent, bold=True), 0).strips(inner)
        for index, strip in enumerate([*kicker, *title]):
            bar = rectangle(Box(0, -strip.height, 0.8 if look.ink == "low" else 2.2, strip.height))
            draw = partial(_fill, contour=bar, style=Style(look.accent, 0.1, look.accent))
            yield _marked(strip, draw, 5.5)._replace(gap=0 if index else 8, keep_with_next=True)
        yield Strip(2, lambda pen: None)


class Heading(NamedTuple):
    text: Text
    size: float = 13
    gap: float = 4.5

    def strips(self, frame: Frame) -> Iterator[Strip]:
        text, type = frame.look.say(self.text), Type(self.size, frame.look.accent, bold=True)
        strips = list(Paragraph(text, type, gap=self.gap, keep_with_next=True).strips(frame))
        start = frame.fonts.width(text, type.size, bold=True) + 3
        if start < frame.width:
            y = -0.74 * self.size * PT
            rule = partial(line, start=(start, y), end=(frame.width, y), style=Style(RULE, 0.25))
            strips = [_marked(strip, rule, 0) for strip in strips]
        yield from strips


class Bullets(NamedTuple):
    texts: Sequence[Text]
    type: Type = BODY
    indent: float = 0

    def strips(self, frame: Frame) -> Iterator[Strip]:
        dot = circle((self.indent + 1.2, -0.72 * self.type.size * PT), 0.65)
        draw = partial(_fill, contour=dot, style=Style(fill=frame.look.accent))
        for text in self.texts:
            yield from _hanging(Paragraph(text, self.type, gap=1.1), draw, self.indent + 4.5, frame)


class Steps(NamedTuple):
    """A numbered list."""

    texts: Sequence[Text]
    type: Type = BODY

    def strips(self, frame: Frame) -> Iterator[Strip]:
        accent = frame.look.accent
        fill, ink = (None, accent) if frame.look.ink == "low" else (accent, WHITE)

        def draw(number: int, pen: Pen) -> None:
            y = -0.66 * self.type.size * PT
            pen.path([circle((2.1, y), 2)], Style(accent, 0.25, fill))
            write(pen, 2.1, y - 1.05, str(number), Type(8.5, ink, bold=True, align="centre"))

        for number, text in enumerate(self.texts, 1):
            yield from _hanging(Paragraph(text, self.type, gap=0.9), partial(draw, number), STEP_INDENT, frame)


def _hanging(paragraph: Paragraph, mark: Drawing, indent: float, frame: Frame) -> Iterator[Strip]:
    for index, strip in enumerate(paragraph.strips(frame.narrowed(frame.width - indent))):
        yield _marked(strip, None if index else mark, indent)


def _marked(strip: Strip, mark: Drawing | None, indent: float) -> Strip:
    def draw(pen: Pen) -> None:
        if mark:
            mark(pen)
        with pen.placed(indent, 0):
            strip.draw(pen)

    return strip._replace(draw=draw)


def _fill(pen: Pen, contour: Contour, style: Style) -> None:
    pen.path([contour], style)
