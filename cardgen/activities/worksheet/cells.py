"""One exercise in its frame: a number, perhaps a task, the figure, and ruled lines that run round it.

A cell is drawn downwards from its top left corner.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, cycle, islice
from typing import NamedTuple

from cardgen.activities.worksheet.exercises import Blank, Exercise
from cardgen.activities.worksheet.marking import Scheme, in_words, points_of
from cardgen.paper.colours import INK, Colour
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size, Style, circle, rectangle
from cardgen.paper.text import Type, wrap, write
from cardgen.words import Catalog

T = Catalog(__file__)

RULING = 8
"""The spacing of a French exercise book."""
PAD, BADGE, SCORE = 2.0, 7.0, 17.0
FRAME, RULE = Style(INK, 0.3), Style(Colour(0.25, 0.25, 0.25), 0.2, dash=(0.3, 0.8))

_BESIDE = 2.5
_FIGURE, _MORE_IN_A_WIDE_CELL, _LARGEST_FIGURE = 38, 12, Size(186, 120)
_LARGER_FIGURE, _TALL = 48, 72
# Lines narrower than this are no use.
_NARROWEST_LINE = 40
# So that any cell fits on a page.
_TALLEST = 245
# In millimetres: what a character of the model answer takes in a pupil's hand, and what is lost at a line's end.
_HANDWRITING, _LOST = 1.8, 4
_ENLARGEMENT_IN_A_WIDE_CELL = 1.15
_PROMPT, _LABEL, _NUMBER = Type(9.5), Type(9.5), Type(11, bold=True, align="centre")
_SCHEME, _SCORE = Type(8), Type(10, bold=True, align="right")


class Cell(NamedTuple):
    """The form that a question's twins share, with room for so many lines of `prompt`.

    `lines` are the least that each blank needs. They start beside the figure, or under it if it is too wide.
    """

    width: float
    prompt: int
    figure: Size
    lines: Sequence[int]
    scheme: Scheme
    foot: Sequence[str]

    @property
    def is_stacked(self) -> bool:
        return self.width - 2 * PAD - self.figure.width - _BESIDE < _NARROWEST_LINE

    @property
    def head(self) -> float:
        return max(PAD + self.prompt * _PROMPT.line_height if self.prompt else 0, 4 * bool(self.scheme))

    @property
    def tail(self) -> float:
        return PAD + len(self.foot) * _SCHEME.line_height

    @property
    def figure_top(self) -> float:
        return max(self.head + 1, BADGE + 1)

    @property
    def height(self) -> float:
        figure, writing = self.figure_top + self.figure.height, sum(self.lines) * RULING
        return self.tail + (figure + writing if self.is_stacked else max(figure, self.head + writing))

    @property
    def overflows(self) -> bool:
        return self.figure.width > self.width - 2 * PAD + 1e-6

    def prompt_of(self, exercise: Exercise, look: Look, fonts: Fonts) -> list[str]:
        room = self.width - BADGE - 2 * PAD - SCORE * bool(self.scheme)
        return wrap(fonts, look.say(exercise.prompt), room, _PROMPT) if exercise.prompt else []

    def rules(self, figure: Box) -> Iterator["_Rule"]:
        """A line runs under the figure once there is room to write above it."""
        for row in count(1):
            y = (figure.y if self.is_stacked else -self.head) - RULING * row
            yield _Rule(PAD if self.is_stacked or y + 5 < figure.y else figure.right + _BESIDE, y + 0.5)


class _Rule(NamedTuple):
    left: float
    y: float


def cell_for(twins: Sequence[Exercise], scheme: Scheme, width: float, look: Look, fonts: Fonts) -> Cell:
    """With the room to write the first twin's model answer by hand. Beside a long one, the figure is larger."""
    cell = _cell_for(twins, scheme, width, _FIGURE, look, fonts)
    return _cell_for(twins, scheme, width, _LARGER_FIGURE, look, fonts) if cell.height > _TALL else cell


def _cell_for(twins: Sequence[Exercise], scheme: Scheme, width: float, side: float, look: Look, fonts: Fonts) -> Cell:
    sizes = [each.least_size(look, fonts) for each in twins]
    figure = _figure_size(Size(*map(max, zip(*sizes, strict=True))), width, side)
    foot = wrap(fonts, look.say(in_words(twins[0], scheme)), width - 2 * PAD, _SCHEME) if scheme else []
    cell = Cell(width, 0, figure, (), scheme, foot)
    cell = cell._replace(prompt=max(len(cell.prompt_of(each, look, fonts)) for each in twins))
    rules = cell.rules(Box(PAD, -cell.figure_top - figure.height, *figure))
    lines = [lines_for(blank, (width - PAD - rule.left for rule in rules), look) for blank in twins[0].blanks]
    while cell._replace(lines=lines).height > _TALLEST and max(lines) > 1:
        lines[lines.index(max(lines))] -= 1
    return cell._replace(lines=lines)


def lines_for(blank: Blank, widths: Iterator[float], look: Look) -> int:
    """Of lines that are so wide. Each step starts one."""
    lines, label = 0, len(look.say(blank.label))
    for step in blank.steps or [""]:
        needed, label = _HANDWRITING * (label + len(" ".join(look.say(step).split()))), 0
        while needed > 0:
            needed, lines = needed - next(widths) + _LOST, lines + 1
    return lines


def _figure_size(least: Size, width: float, side: float) -> Size:
    """Enlarged to so long a `side`, and reduced only if a page is too small for it: it may overflow a half cell."""
    if width > _LARGEST_FIGURE.width:
        scale = max(_ENLARGEMENT_IN_A_WIDE_CELL, (side + _MORE_IN_A_WIDE_CELL) / max(least))
    elif least.width > 1.5 * least.height:
        scale = max(1.0, min((side - 5) / least.height, (width - 2 * PAD) / least.width))
    else:
        scale = max(1.0, side / max(least))
    scale = min(scale, _LARGEST_FIGURE.width / least.width, _LARGEST_FIGURE.height / least.height)
    return Size(least.width * scale, least.height * scale)


def draw_cell(pen: Pen, cell: Cell, exercise: Exercise, number: int, height: float, look: Look) -> None:
    box, blanks = _arranged(cell, exercise.blanks, height)
    shape = (cell.width, height, box, *cell.foot, *((look.say(blank.label), *rules) for blank, rules in blanks))
    pen.stamp(("cell", shape), partial(_draw_form, cell, height, blanks, look))
    draw_number(pen, number, cell.scheme, cell.width, look)
    for row, text in enumerate(cell.prompt_of(exercise, look, pen.fonts), 1):
        write(pen, BADGE + PAD, -0.9 - row * _PROMPT.line_height, text, _PROMPT)
    with pen.placed(box.x, box.y):
        own = box._replace(x=0, y=0)
        pen.stamp(("figure", exercise.art, own), lambda pen: exercise.draw(pen, own, look, False))


def draw_number(pen: Pen, number: int, scheme: Scheme, width: float, look: Look) -> None:
    """In the top left corner, with the place for its mark in the other."""
    score = look.say(T("score", points=float(points_of(scheme)))) if scheme else ""

    def draw(pen: Pen) -> None:
        x, y = 1 + BADGE / 2, -0.5 - BADGE / 2
        pen.path([circle((x, y), (BADGE - 1) / 2)], FRAME)
        write(pen, x, y - _NUMBER.cap_height / 2, str(number), _NUMBER)
        if score:
            write(pen, width - PAD, y - _NUMBER.cap_height / 2, score, _SCORE)

    pen.stamp(("number", number, score, width), draw)


_Ruled = Sequence[tuple[Blank, Sequence[_Rule]]]


def _arranged(cell: Cell, blanks: Sequence[Blank], height: float) -> tuple[Box, _Ruled]:
    """The figure's box, and each blank's lines. Spare height goes to more lines, then to a figure that stands alone."""
    width, tall = cell.figure
    room = int((height - cell.tail - (cell.figure_top + tall if cell.is_stacked else cell.head)) / RULING + 1e-6)
    if cell.is_stacked:
        width, tall = cell.width - 2 * PAD, height - cell.tail - room * RULING - cell.figure_top
    box, lines = Box(PAD, -cell.figure_top - tall, width, tall), [*cell.lines]
    growing = [position for position, blank in enumerate(blanks) if blank.grows]
    for position in islice(cycle(growing), max(0, room - sum(lines))):
        lines[position] += 1
    rules = cell.rules(box)
    return box, [(blank, [*islice(rules, each)]) for blank, each in zip(blanks, lines, strict=True)]


def _draw_form(cell: Cell, height: float, blanks: _Ruled, look: Look, pen: Pen) -> None:
    pen.path([rectangle(Box(0, -height, cell.width, height), 1.5)], FRAME)
    for blank, rules in blanks:
        label = look.say(blank.label)
        pen.path([*_ruled(rules, pen.fonts.width(label, _LABEL.size), cell.width - PAD)], RULE, closed=False)
        write(pen, *rules[0], label, _LABEL)
    for row, text in enumerate(reversed(cell.foot)):
        write(pen, PAD, 1.5 - height + row * _SCHEME.line_height, text, _SCHEME)


def _ruled(rules: Sequence[_Rule], label: float, right: float) -> Iterator[list[tuple[float, float]]]:
    for row, (left, y) in enumerate(rules):
        yield [(left + (0 if row else label + 1), y), (right, y)]
