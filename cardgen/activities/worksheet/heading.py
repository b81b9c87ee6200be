"""The top of a page: its title and version, lines for the pupil's name, and on a first page the instruction."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.activities.questions import conventions, own_prompt
from cardgen.activities.worksheet.exercises import Exercise
from cardgen.geometry.figure import Topic
from cardgen.paper.colours import INK, SOFT_INK
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Style, line
from cardgen.paper.text import Type, fit, shrink, write
from cardgen.words import Catalog

T = Catalog(__file__)

_TITLE_HEIGHT, _NAME_HEIGHT, _LONGEST_INSTRUCTION, _UNDER = 6.5, 10.5, 60, 1.5
_VERSION_WIDTH = 44
_TITLE, _CREDIT, _FIELD, _INSTRUCTION = Type(14, bold=True), Type(8, SOFT_INK, align="right"), Type(10.5), Type(10)
_RULE = Style(INK, 0.2, dash=(0.3, 0.8))
# Each with its share of the line.
_FIELDS = (("name", 0.54), ("class", 0.2), ("date", 0.26))


@dataclass(frozen=True)
class Letterhead:
    """Drawn downwards from the top left corner."""

    width: float
    look: Look
    instruction: Sequence[str]
    type: Type

    def height(self, is_first: bool) -> float:
        return _TITLE_HEIGHT + _NAME_HEIGHT + _UNDER + is_first * (len(self.instruction) * self.type.line_height + 1)

    def draw(self, pen: Pen, is_first: bool) -> None:
        look, credit, room = self.look, self.look.credits, self.width - _VERSION_WIDTH
        credit_width = min(0.4 * room, pen.fonts.width(credit, _CREDIT.size) + 1) if credit else 0
        title = look.say(T("heading", title=look.title))
        fit(pen, Box(0, -_TITLE_HEIGHT, room - credit_width - 3, _TITLE_HEIGHT), title, _TITLE)
        if credit:
            fit(pen, Box(room - credit_width, -_TITLE_HEIGHT, credit_width, _TITLE_HEIGHT), credit, _CREDIT)
        x, y = 0.0, 2 - _TITLE_HEIGHT - _NAME_HEIGHT
        for key, share in _FIELDS:
            label, end = look.say(T(key)), x + share * (self.width + 3) - 3
            write(pen, x, y, label, _FIELD)
            line(pen, (x + pen.fonts.width(label, _FIELD.size) + 1, y), (end, y), _RULE)
            x = end + 3
        for row, text in enumerate(self.instruction if is_first else (), 1):
            write(pen, 0, y - 2 - row * self.type.line_height, text, self.type)

    def draw_version(self, pen: Pen, text: str) -> None:
        y = -(_TITLE_HEIGHT + _TITLE.cap_height) / 2
        write(pen, self.width, y, text, _TITLE._replace(size=11, align="right"))


def heading_for(exercises: Sequence[Exercise], width: float, look: Look, fonts: Fonts) -> Letterhead:
    """One for all the versions, so that it says nothing of any one's figures.

    A teacher's own instruction replaces the usual one.
    """
    told = [*map(look.say, conventions(exercise.card for exercise in exercises))]
    text = " ".join([look.instructions or _instruction(exercises, look), *told])
    lines, type = shrink(fonts, Box(0, 0, width, _LONGEST_INSTRUCTION), text, _INSTRUCTION)
    return Letterhead(width, look, lines, type)


def _instruction(exercises: Sequence[Exercise], look: Look) -> str:
    asked = {tuple(exercise.card.answers) for exercise in exercises if not exercise.prompt}
    if any(own_prompt(exercise.card) for exercise in exercises):
        return look.say(T("answer-each"))
    if asked == {(Topic.NATURE,)}:
        return look.say(T("name-them"))
    return look.say(T("measure-them" if asked == {(Topic.AREA, Topic.PERIMETER)} else "answer-them"))
