"""The blocks that keep a booklet's part to one page."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cardgen.paper.blocks import Paragraph, Title
from cardgen.paper.colours import SOFT_INK
from cardgen.paper.creatures import draw_mascot
from cardgen.paper.emblem import draw_logo
from cardgen.paper.flow import DESIGN_SIZE, FOOT, MARGIN, Block, Frame, Strip, draw_strips, height_of, strips_of
from cardgen.paper.fonts import PT
from cardgen.paper.pen import Box, Pen, Style, rectangle
from cardgen.paper.text import Type, wrap, write
from cardgen.words import Text

_ROOM = DESIGN_SIZE.height - MARGIN - FOOT


class OnePage(NamedTuple):
    """The first of the `layouts` that fits on a page. If none does, `otherwise` flows on."""

    layouts: Iterable[Sequence[Block]]
    otherwise: Sequence[Block]

    def strips(self, frame: Frame) -> Iterable[Strip]:
        for blocks in self.layouts:
            if height_of(strips := [*strips_of(blocks, frame)]) < _ROOM:
                return strips
        return strips_of(self.otherwise, frame)


class Masthead(NamedTuple):
    """The deck's title, with the part's name and any credits beside it; or under it, if they are long.

    One that `is_branded` also has the game's character, and its logo if the title does not name it.
    """

    part: Text
    is_branded: bool = False

    def strips(self, frame: Frame) -> Iterator[Strip]:
        look = frame.look
        title = Type(20, look.accent, bold=True)
        left = frame.fonts.width(look.title, title.size, bold=True) + 10
        words = [Paragraph(self.part, Type(11, bold=True, align="right"))]
        words.append(Paragraph(look.credits, Type(8.5, SOFT_INK, align="right"), gap=0))
        # The set's symbol stands in the top right corner.
        beside = [*strips_of(words, frame.narrowed(max(frame.width - left - 2, 20)))]
        if "\n" in look.title or left + 22 > frame.width or len(beside) > 1 + bool(look.credits):
            yield from strips_of([Title(look.title, self.part), Paragraph(look.credits, Type(8.5, SOFT_INK), 0)], frame)
            return

        taken = max(frame.fonts.width(look.say(each.text), each.type.size, bold=True) for each in words)
        spare = frame.width - left - taken - 4 if self.is_branded and look.brand.cast else 0

        def draw(pen: Pen) -> None:
            if has_mascot := spare > 7:
                draw_mascot(pen, (5.2, -4.4), 5.2, look, 6)
            else:
                pen.path([rectangle(Box(0, -9, 0.8 if look.ink == "low" else 2.2, 9))], Style(fill=look.accent))
            write(pen, 12.5 if has_mascot else 5.5, -7, look.title, title)
            if spare > 28 and look.game not in look.title:
                draw_logo(pen, Box(left + 5, -9, spare - 7, 9), look)
            draw_strips(pen, beside, left, (height_of(beside) - 9) / 2)

        yield Strip(9, draw, keep_with_next=True)


class RunIn(NamedTuple):
    """Paragraphs that each open with a few words in bold."""

    entries: Sequence[tuple[Text, Text]]
    type: Type

    def strips(self, frame: Frame) -> Iterator[Strip]:
        for lead, text in self.entries:
            yield from self._entry(frame.look.say(lead), frame.look.say(text), frame)

    def _entry(self, lead: str, text: str, frame: Frame) -> Iterator[Strip]:
        indent = frame.fonts.width(lead, self.type.size, bold=True) + 1.6
        first = wrap(frame.fonts, text, frame.width - indent, self.type)[0]
        [line] = Paragraph(lead, self.type._replace(bold=True), gap=0.9).strips(frame)
        rest = [*Paragraph(text[len(first) :], self.type, gap=0).strips(frame)]
        draw = partial(self._draw_first, line, indent, first)
        yield line._replace(draw=draw, keep_with_next=bool(rest))
        yield from rest

    def _draw_first(self, lead: Strip, indent: float, text: str, pen: Pen) -> None:
        lead.draw(pen)
        write(pen, indent, -self.type.size * PT, text, self.type)
