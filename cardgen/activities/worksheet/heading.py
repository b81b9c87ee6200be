"""The top of a page: its title and version, lines for the pupil's name, and on a first page the instruction.

A test's first page also has a line for each skill, and the place for its mark.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.activities.questions import conventions, own_prompt
from cardgen.activities.worksheet.cells import FRAME
from cardgen.activities.worksheet.exercises import Exercise
from cardgen.activities.worksheet.marking import Skill
from cardgen.cards.card import is_construction
from cardgen.geometry.figure import Topic
from cardgen.paper.colours import INK, SOFT_INK
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Style, line, rectangle
from cardgen.paper.text import Type, fit, shrink, write
from cardgen.words import Catalog

T = Catalog(__file__)

_TITLE_HEIGHT, _NAME_HEIGHT, _LONGEST_INSTRUCTION, _UNDER = 6.5, 10.5, 60, 1.5
_SKILL_HEIGHT, _MARK_WIDTH = 5.2, 25
_TITLE, _CREDIT, _FIELD, _INSTRUCTION = Type(14, bold=True), Type(8, SOFT_INK, align="right"), Type(10.5), Type(10)
_SKILL, _MARK = Type(9.5), Type(14, bold=True, align="right")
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
    skills: Sequence[Skill]

    def height(self, is_first: bool) -> float:
        first = self._skills_height + len(self.instruction) * self.type.line_height + 1
        return _TITLE_HEIGHT + _NAME_HEIGHT + _UNDER + is_first * first

    @property
    def _skills_height(self) -> float:
        return max(2, len(self.skills)) * _SKILL_HEIGHT + 4 if self.skills else 0

    def draw(self, pen: Pen, is_first: bool) -> None:
        look, room = self.look, self.width - 32
        credit = "" if look.large_print else look.credits
        credit_width = min(0.4 * room, pen.fonts.width(credit, _CREDIT.size) + 1) if credit else 0
        title = look.say(T("test-heading" if self.skills else "heading", title=look.title))
        fit(pen, Box(0, -_TITLE_HEIGHT, room - credit_width - 3, _TITLE_HEIGHT), title, _TITLE)
        if credit:
            fit(pen, Box(room - credit_width - 2, -_TITLE_HEIGHT, credit_width, _TITLE_HEIGHT), credit, _CREDIT)
        x, y = 0.0, 2 - _TITLE_HEIGHT - _NAME_HEIGHT
        for key, share in _FIELDS:
            label, end = look.say(T(key)), x + share * (self.width + 3) - 3
            write(pen, x, y, label, _FIELD)
            line(pen, (x + pen.fonts.width(label, _FIELD.size) + 1, y), (end, y), _RULE)
            x = end + 3
        if is_first and self.skills:
            self._draw_skills(pen, Box(0, y - self._skills_height - 1, self.width, self._skills_height - 2))
        for row, text in enumerate(self.instruction if is_first else (), 1):
            write(pen, 0, y - self._skills_height - 2 - row * self.type.line_height, text, self.type)

    def draw_version(self, pen: Pen, text: str) -> None:
        y = -(_TITLE_HEIGHT + _TITLE.cap_height) / 2
        write(pen, self.width, y, text, _TITLE._replace(size=11, align="right"))

    def _draw_skills(self, pen: Pen, box: Box) -> None:
        """The pupil is not told which question tests which, since that would name its theorem."""
        say, right = self.look.say, box.right - _MARK_WIDTH
        pen.path([rectangle(box, 1.5)], FRAME)
        line(pen, (right, box.y), (right, box.top), FRAME)
        for row, skill in enumerate(self.skills, 1):
            y, label = box.top - row * _SKILL_HEIGHT + 0.4, say(skill.label)
            write(pen, 2, y, label, _SKILL)
            line(pen, (3 + pen.fonts.width(label, _SKILL.size), y), (right - 12, y), _RULE)
            write(pen, right - 11, y, say(T("out-of", points=float(skill.points))), _SKILL)
        total = say(T("out-of", points=float(sum(skill.points for skill in self.skills))))
        write(pen, box.right - 2, box.centre[1] - _MARK.cap_height / 2, total, _MARK)


def heading_for(
    exercises: Sequence[Exercise], skills: Sequence[Skill], has_gaps: bool, width: float, look: Look, fonts: Fonts
) -> Letterhead:
    """One for all the versions, so that it says nothing of any one's figures.

    A teacher's own instruction replaces the usual one.
    """
    told = [*map(look.say, conventions([exercise.card for exercise in exercises]))]
    is_drawn = all(is_construction(exercise.card) for exercise in exercises)
    usual = look.say(T("draw-them" if is_drawn else "fill-in" if has_gaps else _instruction(exercises)))
    text = " ".join([look.instructions or usual, *told])
    lines, type = shrink(fonts, Box(0, 0, width, _LONGEST_INSTRUCTION), text, _INSTRUCTION)
    return Letterhead(width, look, lines, type, skills)


def _instruction(exercises: Sequence[Exercise]) -> str:
    asked = {tuple(exercise.task.topics) for exercise in exercises if not exercise.prompt}
    if not asked or any(own_prompt(exercise.card) for exercise in exercises):
        return "answer-each"
    if asked == {(Topic.NATURE,)}:
        return "name-them"
    return "measure-them" if asked == {(Topic.AREA, Topic.PERIMETER)} else "answer-them"
