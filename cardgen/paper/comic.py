"""A comic strip: numbered panels in rows, and the speech bubbles that their pictures hold."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from cardgen.paper.blocks import Paragraph
from cardgen.paper.colours import INK, WHITE
from cardgen.paper.flow import Frame, Strip, draw_strips, height_of
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point, Style, circle, rectangle
from cardgen.paper.pictures import Picture
from cardgen.paper.text import Type, fit, write
from cardgen.words import Text

_GUTTER = 3.0
_PADDING = 2.2
_CORNER = 2.5
_BADGE = 3.6


class Comic(NamedTuple):
    """Each panel is a picture, at most `height` tall, over its caption. A wider picture gets a wider panel."""

    rows: Sequence[Sequence[tuple[Picture, Text]]]
    height: float
    type: Type

    def strips(self, frame: Frame) -> Iterator[Strip]:
        numbers = count(1)
        for row in filter(None, self.rows):
            yield self._row(row, [next(numbers) for _ in row], frame)

    def _row(self, row: Sequence[tuple[Picture, Text]], numbers: Sequence[int], frame: Frame) -> Strip:
        scale = (frame.width - _GUTTER * (len(row) - 1)) / sum(picture.size.width for picture, _ in row)
        widths = [scale * picture.size.width for picture, _ in row]
        pictures, captions = [], []
        for (picture, caption), width in zip(row, widths, strict=True):
            inner = frame.narrowed(width - 2 * _PADDING)
            pictures.append([*picture.at_most(self.height).strips(inner)])
            captions.append([*Paragraph(caption, self.type._replace(align="centre")).strips(inner)])
        above, below = (max(map(height_of, each)) + 2 * _PADDING for each in (pictures, captions))

        def draw(pen: Pen) -> None:
            x = 0.0
            for number, width, picture, caption in zip(numbers, widths, pictures, captions, strict=True):
                box = Box(x, -above - below, width, above + below)
                _draw_frame(pen, box, below, frame.look)
                draw_strips(pen, picture, x + _PADDING, (height_of(picture) - above) / 2)
                draw_strips(pen, caption, x + _PADDING, (height_of(caption) - below) / 2 - above + 0.2)
                _draw_number(pen, number, (x + _BADGE - 1.2, 1.2 - _BADGE), frame.look)
                x += width + _GUTTER

        return Strip(above + below, draw, _GUTTER + 0.4)


def draw_bubble(pen: Pen, box: Box, speaker: Point, text: Text, look: Look, size: float = 12) -> None:
    """Its tail leaves the lower edge, and ends at `speaker`."""
    radius, half = min(box.height / 3, box.width / 6), min(box.height / 5, box.width / 14)
    x = min(max(speaker[0], box.x + radius + half), box.right - radius - half)
    style = Style(INK, size / 30, WHITE)
    pen.path([rectangle(box, radius)], style)
    pen.path([[(x - half, box.y + size / 30), speaker, (x + half, box.y + size / 30)]], Style(fill=WHITE))
    pen.path([[(x - half, box.y), speaker, (x + half, box.y)]], style._replace(fill=None), closed=False)
    # An equality that is cut at its sign reads as two.
    words = re.sub(r"\s=\s", "\u00a0=\u00a0", look.say(text, "cap"))
    fit(pen, box.inset(size / 8), words, Type(size, bold=True, align="centre"))


def _draw_frame(pen: Pen, box: Box, caption_height: float, look: Look) -> None:
    edge = [rectangle(box, _CORNER)]
    if ground := look.wash(0.16 if look.ink == "colour" else 0.08):
        pen.path(edge, Style(fill=ground))
        pen.path([rectangle(box._replace(height=caption_height), _CORNER)], Style(fill=WHITE))
    pen.path(edge, Style(look.accent, 0.3 if look.ink == "low" else 0.6))


def _draw_number(pen: Pen, number: int, centre: Point, look: Look) -> None:
    fill, ink = (WHITE, look.accent) if look.ink == "low" else (look.accent, WHITE)
    type = Type(13, ink, bold=True, align="centre")
    pen.path([circle(centre, _BADGE)], Style(ink, 0.5, fill))
    write(pen, centre[0], centre[1] - type.cap_height / 2, str(number), type)
