"""What is written beside a figure: marks in words, notes, and the notice that it is a sketch."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from cardgen.diagram.labels import TYPE_SIZE
from cardgen.paper.fonts import HAT, PT, Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.paper.text import Type, fit, wrap
from cardgen.words import Catalog, Text

T = Catalog(__file__)

SMALLEST_TYPE = 6.0
_SCALES = (1.0, 0.92, 0.84, 0.77, 0.7)


class Row(NamedTuple):
    """One line under a figure."""

    text: str
    type: Type

    @property
    def height(self) -> float:
        return self.type.line_height + 0.3 * self.type.size * PT * (HAT in self.text)


def notes(sentences: Iterable[str], not_to_scale: str, roomier: float) -> list[Row]:
    """One that an answer needs is as legible as a value, however much the drawing is to be reduced."""
    needed = Type(0.9 * TYPE_SIZE * min(roomier, 1.15), align="centre")
    return [Row(each, needed._replace(size=7.5) if each == not_to_scale else needed) for each in sentences]


def in_words(phrases: Sequence[str], room: Size, smallest: float, fonts: Fonts, lang: str) -> list[Row]:
    """Long ones are set smaller, to leave the figure its room."""
    # Alone on a line, a letter would pass for a vertex's.
    phrases = [re.sub(r" (?=[A-Z]$)", "\u00a0", phrase) for phrase in phrases]
    for scale in _SCALES:
        type = Type(max(smallest, TYPE_SIZE * scale), align="centre")
        packed = _packed(
            phrases, "\u00a0; " if lang == "fr" else "; ", room.width, partial(fonts.width, size=type.size)
        )
        lines = [line for each in packed for line in wrap(fonts, each, room.width, type)]
        if len(lines) * type.line_height <= 0.2 * room.height and (len(lines) == len(packed) or scale < 0.8):
            break
    return [Row(line, type) for line in lines]


class Notice(NamedTuple):
    text: str
    box: Box
    type: Type


def sketch_notice(box: Box, keep_out: Box | None, zoom: float, fonts: Fonts, lang: str) -> tuple[Notice, Box]:
    """The notice, and the room that it leaves. It stands at the top right, unless a wide label is in its way."""
    text = T("freehand").render(lang)
    small = Type(max(SMALLEST_TYPE, 0.72 * TYPE_SIZE * zoom), align="right")
    height = 1.2 * small.size * PT
    left = max(box.x, keep_out.right + 1) if keep_out else box.x
    rest = box._replace(height=box.height - height)
    if fonts.width(text, small.size) <= box.right - left:
        return Notice(text, Box(left, rest.top, box.right - left, height), small), rest
    return Notice(text, box._replace(height=height), small), rest._replace(y=box.y + height)


def _packed(phrases: Sequence[str], between: str, width: float, measure: Callable[[str], float]) -> list[str]:
    """Phrases share a line only if both are whole on it."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and measure(lines[-1] + between + phrase) <= width:
            lines[-1] += between + phrase
        else:
            lines.append(phrase)
    return lines


def draw_true_values(pen: Pen, box: Box, look: Look, area: Text, perimeter: Text) -> Box:
    """Write them at the foot of `box`, and return the room that is left for the figure."""
    scale = min(box.width, box.height) / 63
    room = box.inset(4 * scale)
    foot = room._replace(height=room.height / 4.5)
    values = look.say(T("true-values", area=area, perimeter=perimeter))
    fit(pen, foot.inset(scale), values, Type(13 * scale, bold=True, align="centre"))
    return room._replace(y=foot.top, height=room.height - foot.height)
