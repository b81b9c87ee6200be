"""The small steps of a proof, before they are worded."""

from typing import NamedTuple

from cardgen.geometry.facts import Equation, Fact, HasNature, Points, Proportion
from cardgen.geometry.levels import Level
from cardgen.proofs.rules import Binding, rules

GIVEN = "given"
# Two things equal to a third: a pupil sees it, and writes it as one chain.
CHAIN = "chain"
CHECK = "check"
SUBSTITUTION = "substitution"
TWO_MEASURES = "two-measures"
# Several equations added up, which a pupil can do from 4e.
COMBINATION = "combination"
CONTRADICTION = "contradiction"
# It states what was asked, where a chain gave that.
CONCLUSION = "conclusion"
# It reads a sign off the figure, where no other step does.
MARKED = "marked"


class Move(NamedTuple):
    """A rule applied to facts. With a `law`, it is a calculation: the values among the premises go into the law.

    Where equations are added up, `axioms` are those among them that hold in every figure.
    """

    rule: str
    premises: tuple[Fact, ...] = ()
    points: Binding = ()
    law: Equation | Proportion | None = None
    toll: int = 1  # more for a rule that says many things, or is learnt late
    axioms: tuple["Move", ...] = ()

    @property
    def weight(self) -> int:
        """A proof is short if it has few written steps, and then if they say little."""
        if self.rule in (GIVEN, CHAIN):
            return 2
        named = sum(isinstance(fact, HasNature) and len(fact.polygon) == 3 for fact in self.premises)
        return 100 + 3 * len(self.premises) + self.toll + 3 * named

    @property
    def level(self) -> Level:
        if self.rule in (COMBINATION, CONTRADICTION):
            return Level.QUATRIEME
        return rules()[self.rule].level if self.rule in rules() else Level.CM1

    def at(self, letters: str) -> Points:
        """The points that these letters of its rule stand for. None if the rule has no such letters."""
        points = dict(self.points)
        return tuple(points[letter] for letter in letters) if points.keys() >= set(letters) else ()


Path = dict[Move, tuple[Fact, ...]]
"""Each move with what the proof takes from it, after the moves that it rests on."""


def written_moves(path: Path) -> list[Move]:
    return [move for move in path if move.rule not in (GIVEN, CHAIN, CHECK)]
