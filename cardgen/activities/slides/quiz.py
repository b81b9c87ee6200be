"""The two slides of a question. The second is the first, with the answer added."""

from dataclasses import dataclass
from functools import partial

from cardgen.activities.questions import answered_view, reasons, stated, wording
from cardgen.activities.slides.screen import BODY, SCREEN, draw_heading, pour
from cardgen.figures.card import Card, Question, View
from cardgen.paper.blocks import Paragraph
from cardgen.paper.colours import SOFT_INK
from cardgen.paper.flow import Block
from cardgen.paper.fonts import Fonts
from cardgen.paper.lines import bounds_of
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Drawing, Page, Pen, Style, rectangle
from cardgen.paper.reasoning import Reasoning
from cardgen.paper.recording import record
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog

T = Catalog(__file__)

_FIGURE = BODY._replace(width=BODY.height)
_COLUMN = Box(_FIGURE.right + 10, BODY.y, BODY.right - _FIGURE.right - 10, BODY.height)
_QUESTION = _COLUMN._replace(y=_COLUMN.top - 22, height=22)
_ANSWER = _COLUMN._replace(y=_QUESTION.y - 23, height=20)
_REASONS = _COLUMN._replace(height=_ANSWER.y - 3 - _COLUMN.y)
# A figure is laid out at the size of a card and enlarged, labels and all, to be read from the back of the room.
_ENLARGED = 2.3
_CARD_SIZED = Box(0, 0, _FIGURE.width / _ENLARGED, _FIGURE.height / _ENLARGED)


@dataclass(frozen=True)
class Quiz:
    card: Card
    question: Question
    number: int
    total: int
    look: Look

    def slide(self, solved: bool) -> Page:
        return Page(SCREEN, partial(self._draw, solved))

    def _draw(self, solved: bool, pen: Pen) -> None:
        look = self.look
        draw_heading(pen, T("answer" if solved else "question", number=self.number, total=self.total), look.title, look)
        with pen.placed(_FIGURE.x, _FIGURE.y, scale=_ENLARGED):
            self._draw_figure(pen, solved)
        fit(pen, _QUESTION, look.say(wording([self.question])), Type(26, bold=True))
        if solved:
            pen.path([rectangle(_ANSWER, 3)], Style(look.accent, 0.6, look.wash(0.12)))
            answer = look.say(stated(self.card.answers[self.question]), "cap")
            fit(pen, _ANSWER.inset(2), answer, Type(32, look.accent, bold=True, align="centre"))
        pour(pen, self._reasons if solved else self._reminders, _REASONS, look, 24 if solved else 18)

    def _draw_figure(self, pen: Pen, solved: bool) -> None:
        """A worked figure may make room for more labels. Both are brought to the smaller, so that neither moves."""
        views = View.QUESTION, answered_view(self.card)
        drawings = [partial(self.card.draw, box=_CARD_SIZED, look=self.look, view=view) for view in views]
        bodies = [_body(drawing, pen.fonts) for drawing in drawings]
        own, common = bodies[solved], min(bodies, key=lambda body: body.width)
        scale = common.width / own.width
        with pen.placed(common.x - scale * own.x, common.y - scale * own.y, scale=scale):
            drawings[solved](pen)

    def _reasons(self, size: float) -> list[Block]:
        return [Reasoning(step, Type(size), gap=size / 8) for step in reasons(self.card, self.question)]

    def _reminders(self, size: float) -> list[Block]:
        return [Paragraph(each, Type(size, SOFT_INK), gap=3) for each in self.card.conventions]


def _body(drawing: Drawing, fonts: Fonts) -> Box:
    """The bounds of the first closed line, which is the figure or its grid: labels are drawn over it."""
    paths = record(Page(SCREEN, drawing), fonts).paths
    bounds = (bounds_of([complex(*point) for point in path.points]) for path in paths if path.closed and path.points)
    return next(bounds, _CARD_SIZED)
