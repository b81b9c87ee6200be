"""A marked polygon as a card."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from cardgen.cards.card import Answer, Card, View
from cardgen.cards.marked.judged import SCALENE, MarkedPolygon
from cardgen.cards.marked.portraits import draw_portrait
from cardgen.cards.marked.solution import grade, in_one_line, steps_of, written_proof
from cardgen.cards.marked.turning import turned
from cardgen.cards.marked.views import draw_view, least_size
from cardgen.geometry.figure import Figure, Question, Topic
from cardgen.geometry.natures import Nature
from cardgen.geometry.polygon.marks import VERTICES, figure_of
from cardgen.geometry.terms import number
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.proofs.steps import Step
from cardgen.words import Catalog, Message, render

T = Catalog(__file__, "card")


@dataclass(frozen=True)
class MarkedCard(MarkedPolygon):
    @property
    def model(self) -> Figure:
        corners: dict[str, Any] = {name: (number(x), number(y)) for name, (x, y) in (self.exact or {}).items()}
        corners = corners or dict(self.points or {})
        crossing = {"O": _crossing(*corners.values())} if len(corners) == 4 else {}
        return replace(figure_of(self.sides, self.evidence), coordinates=corners | crossing)

    @cached_property
    def answers(self) -> Mapping[Topic, Answer]:
        # A card with no proved nature has an error of its own; it should not make its deck look unplayable too.
        nature = self.nature or self.declared
        answer = Answer(
            Question(Topic.NATURE, tuple(VERTICES[self.sides])),
            nature,
            self.name_of(nature),
            rank=[*Nature].index(nature),
            broader=nature.broader,
            evidence=self.shows,
            portrait=partial(draw_portrait, nature, self.name_of(nature) is SCALENE),
            grade=partial(grade, self),
        )
        return {Topic.NATURE: answer}

    @property
    def effort(self) -> int:
        return max(1, len(self.proof)) + self.sides

    @property
    def conventions(self) -> Sequence[Message]:
        return [T("trust-the-grid" if self.on_grid else "trust-the-marks")]

    def turned(self, step: int) -> "MarkedCard":
        return turned(self, step)

    def least_size(self, view: View, look: Look, fonts: Fonts) -> Size:
        return least_size(self, view, look, fonts)

    def draw(self, pen: Pen, box: Box, look: Look, view: View = View.QUESTION, keep_out: Box | None = None) -> None:
        draw_view(self, pen, box, look, view, keep_out)

    def steps(self, question: Topic) -> Sequence[Step]:
        return steps_of(self)

    def solution(self, question: Topic) -> Sequence[Message]:
        return written_proof(self)

    def to_json(self, lang: str) -> dict[str, object]:
        return {
            "id": self.id,
            "nature": self.nature and self.nature.value,
            "declared": None if self.computed else self.declared.value,
            "at": [*self.lettering.outer(self.vertices)],
            "letters": self.lettering.outer(VERTICES[self.sides]),
            "unit": self.lettering.unit and self.lettering.unit.value,
            "on_grid": self.on_grid,
            "marks": self.spelt(self.marks),
            "points": self.placed(self.sketch or self.points),
            "property": render(self.shows, lang),
            "reason": self.reason and self.reason.render(lang),
            "proof": [{"theorem": step.rule, "text": in_one_line(self, step).render(lang)} for step in self.proof],
            "counterexample": self.placed(self.counterexample),
            "missing": self.spelt(self.missing),
        }


def _crossing(*corners: tuple[Any, Any]) -> tuple[Any, Any]:
    """Of the diagonals, in floats or in terms."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = corners
    share = ((bx - ax) * (dy - by) - (by - ay) * (dx - bx)) / ((cx - ax) * (dy - by) - (cy - ay) * (dx - bx))
    return ax + (cx - ax) * share, ay + (cy - ay) * share


def marked_among(cards: Iterable[Card]) -> list[MarkedCard]:
    return [card for card in cards if isinstance(card, MarkedCard)]
