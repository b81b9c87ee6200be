"""The slides of a question: its figure with what is asked, then the same figure with the answer and its working."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from cardgen.activities.questions import answered_view, headed, set_out, wording
from cardgen.activities.slides.screen import BODY, SCREEN, draw_heading, in_lots, pour
from cardgen.cards.card import Card, View, is_construction
from cardgen.geometry.figure import Topic
from cardgen.paper.blocks import Paragraph
from cardgen.paper.colours import SOFT_INK
from cardgen.paper.flow import Block, Strip, draw_strips
from cardgen.paper.fonts import Fonts
from cardgen.paper.lines import bounds_of
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Drawing, Page, Pen, Style, rectangle
from cardgen.paper.recording import record
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog, Message

T = Catalog(__file__)

_FIGURE = BODY._replace(width=BODY.height)
_COLUMN = Box(_FIGURE.right + 10, BODY.y, BODY.right - _FIGURE.right - 10, BODY.height)
_QUESTION = _COLUMN._replace(y=_COLUMN.top - 22, height=22)
_REMINDERS = _COLUMN._replace(height=_QUESTION.y - 26 - _COLUMN.y)
_ANSWER = _COLUMN._replace(y=_COLUMN.top - 18, height=18)
_WORKING = _COLUMN._replace(height=_ANSWER.y - 3 - _COLUMN.y)
_LARGEST_WORKING, _SMALLEST_WORKING = 21, 14
# A figure is laid out at the size of a card and enlarged, labels and all, to be read from the back of the room.
_ENLARGED = 2.3
_CARD_SIZED = Box(0, 0, _FIGURE.width / _ENLARGED, _FIGURE.height / _ENLARGED)


@dataclass(frozen=True)
class Quiz:
    card: Card
    question: Topic
    number: int
    total: int
    look: Look

    def question_slide(self) -> Page:
        return Page(SCREEN, self._draw_question)

    def answer_slides(self, fonts: Fonts) -> list[Page]:
        """As many as the working needs to be read from the back of the room."""
        lots = in_lots(self._working, _WORKING, self.look, fonts, _LARGEST_WORKING, _SMALLEST_WORKING)
        return [Page(SCREEN, partial(self._draw_answer, lot, position > 0)) for position, lot in enumerate(lots)]

    def _draw_question(self, pen: Pen) -> None:
        self._draw_frame(pen, "question", solved=False)
        fit(pen, _QUESTION, self.look.say(wording(self.card, self.question)), Type(26, bold=True))
        pour(pen, self._reminders, _REMINDERS, self.look, 18)

    def _draw_answer(self, working: Sequence[Strip], is_continued: bool, pen: Pen) -> None:
        look = self.look
        self._draw_frame(pen, "answer-continued" if is_continued else "answer", solved=True)
        found = self.card.answers[self.question]
        answer = headed(self.question, found.spoken, found.name)
        pen.path([rectangle(_ANSWER, 3)], Style(look.accent, 0.6, look.wash(0.12)))
        fit(pen, _ANSWER.inset(2), look.say(answer), Type(28, look.accent, bold=True, align="centre"))
        draw_strips(pen, working, _WORKING.x, _WORKING.top)

    def _draw_frame(self, pen: Pen, heading: str, *, solved: bool) -> None:
        draw_heading(pen, T(heading, number=self.number, total=self.total), self.look.title, self.look)
        with pen.placed(_FIGURE.x, _FIGURE.y, scale=_ENLARGED):
            self._draw_figure(pen, solved)

    def _draw_figure(self, pen: Pen, solved: bool) -> None:
        """A worked figure may make room for more labels. Both are brought to the smaller, so that neither moves."""
        if is_construction(self.card):
            self.card.draw(pen, _CARD_SIZED, self.look, View.SOLUTION if solved else View.QUESTION)
            return
        views = View.QUESTION, answered_view([self.question])
        drawings = [partial(self.card.draw, box=_CARD_SIZED, look=self.look, view=view) for view in views]
        bodies = [_body(drawing, pen.fonts) for drawing in drawings]
        own, common = bodies[solved], min(bodies, key=lambda body: body.width)
        scale = common.width / own.width
        with pen.placed(common.x - scale * own.x, common.y - scale * own.y, scale=scale):
            drawings[solved](pen)

    @cached_property
    def _steps(self) -> Sequence[Message]:
        return self.card.solution(self.question)

    def _working(self, size: float) -> Sequence[Block]:
        return set_out(self._steps, self.look, Type(size), gap=size / 8)

    def _reminders(self, size: float) -> list[Block]:
        return [Paragraph(each, Type(size, SOFT_INK), gap=3) for each in self.card.conventions]


def _body(drawing: Drawing, fonts: Fonts) -> Box:
    """The bounds of the first closed line, which is the figure or its grid: labels are drawn over it."""
    paths = record(Page(SCREEN, drawing), fonts).paths
    bounds = (bounds_of([complex(*point) for point in path.points]) for path in paths if path.closed and path.points)
    return next(bounds, _CARD_SIZED)
