"""A right angle that a card gives by a half circle or by Pythagoras' equality. The card prints what it was given."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.cards.marked.notation.givens import Given
from cardgen.geometry.lettering import Lettering
from cardgen.geometry.levels import Level
from cardgen.geometry.polygon.marks import Mark, magnitude_named
from cardgen.notation import facts as f
from cardgen.proofs.rules import rules
from cardgen.proofs.steps import Step
from cardgen.words import Catalog, Message

T = Catalog(__file__, "solution")


class Implied(NamedTuple):
    """`corner` has the angle's three points, in ABCD and O."""

    mark: Mark
    corner: str
    by_a_circle: bool

    @property
    def rule(self) -> str:
        return "on-a-half-circle" if self.by_a_circle else "pythagoras-converse"

    def words(self, lettering: Lettering) -> Message:
        first, vertex, last = map(lettering.outer, self.corner)
        return T(f"given-{self.rule}", vertex=vertex, first=first, last=last)

    def step(self, lettering: Lettering) -> Step:
        rule = rules()[self.rule].book(self.rule)
        leads = [T("implied-known", fact=self.words(lettering)), T("implied-rule", rule=rule)]
        so = T("implied-so", fact=self.mark.worded(lettering._replace(hats=True)))
        return Step(self.rule, Level.QUATRIEME, leads, closing=[so])


def implied_by(givens: Sequence[Given], lettering: Lettering) -> Iterator[Implied]:
    """Of givens that are all marks of this figure. An angle that is also marked as right needs no reason."""
    facts = [fact for given in givens for fact in given.facts]
    indirect = [
        fact
        for fact in facts
        if isinstance(fact, f.SumOfSquares) or (isinstance(fact, f.Circle) and len(fact.diameters) == 1)
    ]
    marked = Given("", tuple(fact for fact in facts if fact not in indirect and not isinstance(fact, f.Parts)))
    for fact in indirect:
        for mark in Given("", (fact,)).marks(lettering):
            if mark.is_right_angle and mark not in marked.marks(lettering):
                corner = magnitude_named(mark.subjects[0], len(lettering.vertices)).points
                ends = lettering.inner("".join(fact.diameters[0] if isinstance(fact, f.Circle) else fact.total)) or ""
                yield Implied(mark, ends[0] + corner[1] + ends[1], isinstance(fact, f.Circle))
