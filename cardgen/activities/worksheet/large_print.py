"""Questions in large print, one under the other, each with its figure above the room to answer.

They are laid out small and printed `ENLARGEMENT` times as large. An adapted sheet has gaps and boxes to tick in place
of ruled lines.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import repeat

from cardgen.activities.questions import heading, wording
from cardgen.activities.worksheet.cells import BADGE, FRAME, PAD, RULE, RULING, SCORE, draw_number, lines_for
from cardgen.activities.worksheet.exercises import Blank, Exercise
from cardgen.activities.worksheet.gaps import LONG, SHORT, gapped, is_calculation
from cardgen.activities.worksheet.marking import Scheme
from cardgen.activities.worksheet.rows import Row
from cardgen.activities.worksheet.true_size import Room, blank_frame, shown
from cardgen.activities.worksheet.versions import Version
from cardgen.cards.card import Answer, Card
from cardgen.cards.rivals import rivals
from cardgen.geometry.figure import Topic, Truth
from cardgen.geometry.natures import Nature
from cardgen.paper.blocks import Paragraph
from cardgen.paper.colours import INK
from cardgen.paper.flow import Frame, Strip, draw_strips, fill_pages, height_of
from cardgen.paper.lines import bounds_of
from cardgen.paper.pen import Box, Page, Pen, Size, Style, line, rectangle
from cardgen.paper.recording import record
from cardgen.paper.text import Type, write
from cardgen.words import Catalog, Text

T = Catalog(__file__, "gaps")

ENLARGEMENT = 1.5
MOST_ROWS = 3

_TEXT, _TITLE = Type(9.5), Type(10, bold=True)
_LEAST_FIGURE, _TALLEST_FIGURE, _MOST_GROWTH = 50, 105, 1.4
_GAPS = {SHORT: 10.0, LONG: 30.0}
_GAP_HEIGHT, _PLAIN_LINE, _INDENT, _TICK = 6.4, 6, 4, 4.4
_BOX = Style(INK, 0.25)
_CHOICES = 4
_BETWEEN_WORDS = re.compile("(?<![=≈⊥/]) (?![:;=≈⊥/])")
_PIECES = re.compile(f"([{SHORT}{LONG}])")


@dataclass(frozen=True)
class LargePrint:
    """`rooms` are those of a first page and of any other. With `has_gaps`, `cards` give the natures to choose from."""

    schemes: Sequence[Scheme]
    frame: Frame
    rooms: Sequence[float]
    has_gaps: bool
    cards: Sequence[Card]
    scale: float

    def ways(self, version: Version) -> list[list[Row]]:
        asked = enumerate(zip(version.exercises, version.slots, strict=True), 1)
        return [[row for number, (each, slot) in asked for row in self._rows(each, number, self.schemes[slot])]]

    def _rows(self, exercise: Exercise, number: int, scheme: Scheme) -> Iterator[Row]:
        """A working that is longer than a page goes on in another frame."""
        inner, look = self.frame.narrowed(self.frame.width - 2 * PAD), self.frame.look
        topics = exercise.task.topics
        asked = exercise.prompt or (wording(exercise.card, topics[0]) if len(topics) == 1 else T("area-and-perimeter"))
        asked = T("which-nature") if self.has_gaps and not exercise.prompt and topics == [Topic.NATURE] else asked
        prompt = [*Paragraph(asked, _TITLE).strips(inner.narrowed(inner.width - BADGE - SCORE * bool(scheme)))]
        head = Strip(max(BADGE - PAD, height_of(prompt)), partial(draw_strips, strips=prompt, x=BADGE, top=0))
        figure = _Figure(exercise, inner)
        answers = [*self._answers(exercise, [*figure.texts, look.say(asked)], inner)]
        # After a long heading, the first question waits for the next page.
        room = self.rooms[number > 1 or self.rooms[0] < 0.6 * self.rooms[1]] - PAD - BADGE
        spare = room - height_of([head, *answers]) - PAD
        drawn = shown(exercise.specimen, exercise, self._room, inner) if exercise.specimen else figure.strip(spare)
        for position, part in enumerate(fill_pages([head, drawn, *answers], room)):
            top = BADGE if position else 1.5
            draw = partial(self._draw, part, top, number, () if position else scheme)
            yield Row(top + height_of(part) + PAD, draw, stretches=False)

    @property
    def _room(self) -> Room:
        return Room(self.frame.width - 2 * PAD, self.rooms[1] - PAD - BADGE, self.scale)

    def _draw(self, strips: Sequence[Strip], top: float, number: int, scheme: Scheme, pen: Pen, height: float) -> None:
        pen.path([rectangle(Box(0, -height, self.frame.width, height), 1.5)], FRAME)
        draw_number(pen, number, scheme, self.frame.width, self.frame.look)
        draw_strips(pen, strips, PAD, -top)

    def _answers(self, exercise: Exercise, printed: Sequence[str], frame: Frame) -> Iterator[Strip]:
        if exercise.specimen and self.has_gaps:
            yield from _ticks(exercise.choices, frame)
        elif exercise.true_size and not exercise.specimen:
            yield blank_frame(exercise, self._room)
        elif not self.has_gaps or (not exercise.task.topics and Topic.AREA not in exercise.card.answers):
            yield from (strip for blank in exercise.blanks for strip in _ruled(blank, frame))
        elif not exercise.task.topics:
            # The last step of a matching names the figures, which are ticked instead.
            steps = exercise.answers[0].steps[: -1 if exercise.choices else None]
            lines = gapped(steps, exercise.card.answers[Topic.AREA], printed, frame.look.lang)
            yield from (strip for text in lines for strip in _with_gaps(text, frame))
            yield from _ticks(exercise.choices, frame) if exercise.choices else ()
        else:
            yield from self._direct(exercise, printed, frame)

    def _direct(self, exercise: Exercise, printed: Sequence[str], frame: Frame) -> Iterator[Strip]:
        for topic, worked in zip(exercise.task.topics, exercise.answers, strict=True):
            answer = exercise.card.answers[topic]
            if len(exercise.answers) > 1:
                yield from Paragraph(heading(topic), _TITLE, 3, keep_with_next=True).strips(frame)
            if isinstance(answer.value, Nature):
                yield from _ticks(self._natures(answer), frame)
            for text in gapped(worked.steps, answer, printed, frame.look.lang):
                yield from _with_gaps(text, frame)
            if isinstance(answer.value, Truth):
                yield from _ticks([T("yes"), T("no")], frame)

    def _natures(self, answer: Answer) -> list[Text]:
        """Those of its deck, made up with their nearest kin. They are the same whichever is right."""
        right = answer.value
        assert isinstance(right, Nature)

        def named(answers: Iterable[Answer]) -> dict[Nature, Text]:
            return {e.value: e.text for e in answers if isinstance(e.value, Nature) and e.value.sides == right.sides}

        own = named([*(each for other in self.cards for each in other.answers.values()), answer])
        names = named(rivals(self.cards)) | own

        def distance(nature: Nature) -> int:
            return min(len((nature.broader | {nature}) ^ (each.broader | {each})) for each in own)

        nearest = sorted(names, key=distance)[: max(_CHOICES, len(own))]
        return [names[nature] for nature in Nature if nature in nearest]


class _Figure:
    """It is drawn once on trial, to find its `texts`, its smallest type and where its ink lies."""

    def __init__(self, exercise: Exercise, frame: Frame) -> None:
        least = exercise.least_size(frame.look, frame.fonts)
        size = Size(*(side * max(1, _LEAST_FIGURE / max(least)) for side in least))
        self._art, self._width = exercise.art, frame.width
        self._page = Page(size, lambda pen: exercise.draw(pen, Box(0, 0, *size), frame.look, False))
        seen = record(self._page, frame.fonts)
        parts = [part for path in seen.paths if not path.clips for contour in path.contours for part in contour]
        points = [complex(x, y) for part in parts for x, y in zip(part[::2], part[1::2], strict=True)]
        self._ink = bounds_of([*points, *(complex(*at) for text in seen.texts for at in text.points)]).inset(-1)
        self._least_scale = max([1, *(_TEXT.size / text.size for text in seen.texts)])
        self.texts = [text.text for text in seen.texts]

    def strip(self, spare: float) -> Strip:
        """Its labels are as large as the text, or larger if its page has room to `spare`."""
        ink = self._ink
        scale = max(self._least_scale, min(_MOST_GROWTH, spare / ink.height))
        scale = min(scale, self._width / ink.width, _TALLEST_FIGURE / ink.height)

        def draw(pen: Pen) -> None:
            with pen.placed(self._width / 2 - scale * ink.centre[0], -scale * ink.top, scale=scale):
                pen.stamp(("large", self._art), self._page.draw)

        return Strip(scale * ink.height + 1, draw, 1)


def _ruled(blank: Blank, frame: Frame) -> Iterator[Strip]:
    def draw(label: str, pen: Pen) -> None:
        write(pen, 0, 0.5 - RULING, label, _TEXT)
        line(pen, (pen.fonts.width(label, _TEXT.size) + bool(label), 0.5 - RULING), (frame.width, 0.5 - RULING), RULE)

    for row in range(lines_for(blank, repeat(frame.width), frame.look)):
        yield Strip(RULING, partial(draw, "" if row else frame.look.say(blank.label)))


def _ticks(choices: Sequence[Text], frame: Frame) -> Iterator[Strip]:
    def draw(pair: Sequence[Text], pen: Pen) -> None:
        for column, text in enumerate(pair):
            x = _INDENT + column * frame.width / 2
            pen.path([rectangle(Box(x, -1 - _TICK, _TICK, _TICK), 0.5)], Style(INK, 0.4))
            write(pen, x + _TICK + 2, -1 - (_TICK + _TITLE.cap_height) / 2, frame.look.say(text, "cap"), _TITLE)

    widest = max(frame.fonts.width(frame.look.say(text), _TITLE.size, bold=True) for text in choices)
    abreast = 2 if widest < frame.width / 2 - _INDENT - _TICK - 3 else 1
    for start in range(0, len(choices), abreast):
        is_last = start + abreast >= len(choices)
        yield Strip(_TICK + 2.5, partial(draw, choices[start : start + abreast]), 0 if start else 1, not is_last)


def _with_gaps(text: str, frame: Frame) -> Iterator[Strip]:
    """A calculation that is too long breaks before an equals sign if it can."""

    def width(words: str) -> float:
        return sum(_GAPS.get(piece) or frame.fonts.width(piece, _TEXT.size) for piece in _PIECES.split(words))

    indent, lines = _INDENT * text.startswith(" "), [""]
    for side in re.split(" (?=[=≈] )", text.strip()) if is_calculation(text) else [text]:
        for words in [side] if width(side) < frame.width - 2 * _INDENT else _BETWEEN_WORDS.split(side):
            joined = f"{lines[-1]} {words}".lstrip(" ")
            fits = width(joined) <= frame.width - (indent if len(lines) == 1 else _INDENT + indent / 2)
            lines[-1:] = [joined] if fits or not lines[-1] else [lines[-1], words]
    for row, content in enumerate(lines):
        height = _GAP_HEIGHT + 1.4 if _PIECES.search(content) else _PLAIN_LINE
        draw = partial(_draw_gapped, content, _INDENT + indent / 2 if row else indent, height)
        yield Strip(height, draw, keep_with_next=row < len(lines) - 1)


def _draw_gapped(text: str, x: float, height: float, pen: Pen) -> None:
    for piece in filter(None, re.split(f"({SHORT}|{LONG}+)", text)):
        if width := sum(_GAPS.get(each, 0) for each in piece):
            pen.path([rectangle(Box(x + 0.3, -(height + _GAP_HEIGHT) / 2, width - 0.6, _GAP_HEIGHT), 1)], _BOX)
        else:
            write(pen, x, -(height + _TEXT.cap_height) / 2, piece, _TEXT)
        x += width or pen.fonts.width(piece, _TEXT.size)
