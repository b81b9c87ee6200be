"""One step of a proof or of a calculation, as a block."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from cardgen.paper.flow import Frame, Strip
from cardgen.paper.fonts import PT
from cardgen.paper.pen import Pen
from cardgen.paper.text import Type, wrap, write
from cardgen.words import Text

_LEADING = 1.33
# In ems.
_CALCULATION_INDENT = 2
_FORMULA = re.compile(r"[^ ]+(?: (?://|[×÷⊥=≈≠+−<>]) [^ ]+)+")
_WITHIN_A_TERM = re.compile(r" (?://|[×÷⊥]) |(?<=[=≈≠+−<>]) ")
_AFTER_A_NUMBER = re.compile(r"(?<= [0-9]) (?=[a-z])|(?<= [0-9]{2}) (?=[a-z])")


@dataclass(frozen=True)
class Reasoning:
    """Each line of `text` starts a line, indented if it starts with a space. An opening among `leads` is bold."""

    text: Text
    type: Type
    leads: Sequence[str] = ()
    gap: float = 0.9

    def strips(self, frame: Frame) -> Iterator[Strip]:
        lines = [strip for text in frame.look.say(self.text).split("\n") for strip in self._sentence(text, frame)]
        for index, strip in enumerate(lines):
            yield replace(strip, gap=0 if index else self.gap, keep_with_next=index < len(lines) - 1)

    def _sentence(self, text: str, frame: Frame) -> Iterator[Strip]:
        type, fonts = self.type, frame.fonts
        indent = _CALCULATION_INDENT * type.size * PT if text.startswith(" ") else 0
        lead = next((each for each in self.leads if text.startswith(each + " ")), "")
        bolder = fonts.width(lead, type.size, bold=True) - fonts.width(lead, type.size)
        room = frame.width - indent - bolder

        def held(formula: re.Match[str]) -> str:
            """Whole if a line can hold it; if not, it breaks before a sign, and nowhere inside a product."""
            fits = fonts.width(formula[0], type.size) <= room
            return _unbreakable(formula) if fits else _WITHIN_A_TERM.sub(_unbreakable, formula[0])

        for content in wrap(fonts, _FORMULA.sub(held, _AFTER_A_NUMBER.sub(_unbreakable, text)), room, type):
            opening = lead if content.startswith(lead) else ""
            yield Strip(type.size * PT * _LEADING, partial(self._draw, indent, opening, content.removeprefix(opening)))
            lead = ""

    def _draw(self, x: float, opening: str, rest: str, pen: Pen) -> None:
        y = -self.type.size * PT
        if opening:
            write(pen, x, y, opening, replace(self.type, bold=True))
        write(pen, x + pen.fonts.width(opening, self.type.size, bold=True), y, rest, self.type)


def _unbreakable(match: re.Match[str]) -> str:
    return match[0].replace(" ", "\u00a0")
