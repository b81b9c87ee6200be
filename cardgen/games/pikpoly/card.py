"""What cardgen computed of one Pik-poly track card."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.geometry.marks import Mark
from cardgen.geometry.natures import Nature
from cardgen.geometry.proofs import Step
from cardgen.geometry.solver import Points
from cardgen.words import Message, Text, render


@dataclass(frozen=True)
class PikpolyCard:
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

    def explain(self) -> Sequence[Message]:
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


def points_to_json(points: Points | None) -> dict[str, list[float]] | None:
    return None if points is None else {name: list(point) for name, point in points.items()}
