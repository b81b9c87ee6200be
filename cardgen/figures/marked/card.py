"""What cardgen computed of one marked figure."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from cardgen.figures.card import Answer, Card, Question, View
from cardgen.figures.marked.portraits import draw_portrait
from cardgen.figures.marked.views import draw_view, least_size
from cardgen.geometry.marks import Mark
from cardgen.geometry.natures import Nature
from cardgen.geometry.proofs import Step
from cardgen.geometry.solver import Points
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.words import Message, Text, render

# Capitals that stand for points, unlike those of "C'est" and "A square".
_NAMES_A_POINT = re.compile(r"\b(?!A [a-z])[A-DOÂĈ]{1,4}\b(?![’'])|(?<=[a-zà] )A\b")


@dataclass(frozen=True)
class MarkedCard:
    """`declared` is the nature in the file and `nature` the one that the marks prove, if they prove one.

    `points` is the figure as drawn, y upwards. `shows` is the user's `property`, or else the marks in words.
    Where the marks prove too little, `counterexample` obeys them and `missing` are the marks to add.
    """

    id: str
    index: int
    declared: Nature
    nature: Nature | None = None
    marks: tuple[Mark, ...] = ()
    points: Points | None = None
    shows: Text = ""
    reason: Message | None = None
    proof: tuple[Step, ...] = ()
    counterexample: Points | None = None
    missing: tuple[Mark, ...] = ()

    @property
    def texts(self) -> Sequence[str]:
        return (self.shows,) if isinstance(self.shows, str) and self.shows else ()

    @cached_property
    def answers(self) -> Mapping[Question, Answer]:
        # A card with no proved nature has an error of its own; it should not make its deck look unplayable too.
        nature = self.nature or self.declared
        answer = Answer(
            nature.value,
            nature.label,
            rank=[*Nature].index(nature),
            broader=nature.broader,
            evidence=self.shows,
            reason=self.reason,
            portrait=partial(draw_portrait, nature),
        )
        return {Question.NATURE: answer}

    @property
    def names_points(self) -> bool:
        """Whether the teacher's own words need the letters. Those that cardgen writes for a key never do."""
        return any(map(_NAMES_A_POINT.search, self.texts))

    def least_size(self, view: View, look: Look, fonts: Fonts) -> Size:
        return least_size(self, view, look, fonts)

    def draw(self, pen: Pen, box: Box, look: Look, view: View = View.QUESTION, keep_out: Box | None = None) -> None:
        draw_view(self, pen, box, look, view, keep_out)

    def solution(self, question: Question) -> Sequence[Message]:
        return [step.text for step in self.proof] or ([self.reason] if self.reason else [])

    def to_json(self, lang: str) -> dict[str, object]:
        return {
            "id": self.id,
            "nature": self.nature and self.nature.value,
            "declared": self.declared.value,
            "marks": [str(mark) for mark in self.marks],
            "points": points_to_json(self.points),
            "property": render(self.shows, lang),
            "reason": self.reason and self.reason.render(lang),
            "proof": [{"theorem": step.theorem, "text": step.text.render(lang)} for step in self.proof],
            "counterexample": points_to_json(self.counterexample),
            "missing": [str(mark) for mark in self.missing],
        }


def marked_among(cards: Iterable[Card]) -> list[MarkedCard]:
    return [card for card in cards if isinstance(card, MarkedCard)]


def points_to_json(points: Points | None) -> dict[str, list[float]] | None:
    return None if points is None else {name: list(point) for name, point in points.items()}
