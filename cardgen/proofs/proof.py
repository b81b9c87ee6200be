"""A pupil's proof of anything about a figure: the shortest of the lowest level."""

from typing import NamedTuple

from cardgen.geometry.budget import Budget
from cardgen.geometry.facts import IMPOSSIBLE, Fact
from cardgen.geometry.figure import Figure
from cardgen.geometry.levels import Level
from cardgen.geometry.polygon.definitions import cases_of
from cardgen.proofs.moves import Path, written_moves
from cardgen.proofs.search import Goal, Search

_MOST_STEPS_IN_6E = 3
# Small steps are easier to follow than equations solved together, even with a later year's rules.
_ATTEMPTS = [*((level, False) for level in Level), (Level.QUATRIEME, True), (Level.BEYOND, True)]


class Proof(NamedTuple):
    """It holds in the case where these facts are `assumed` too."""

    level: Level
    path: Path
    assumed: tuple[Fact, ...] = ()

    @property
    def conclusion(self) -> Fact:
        return next(reversed(self.path.values()))[-1]


def prove(figure: Figure, goal: Goal, budget: Budget | None = None, lowest: Level = Level.CM1) -> Proof | None:
    """That of the lowest level, unless it is a long way round a rule of 5e, as angles are round a rhombus's.

    That some figure obeys the givens is not its concern. It raises `OutOfBudgetError`.
    """
    for level, combines in _ATTEMPTS:
        if level < lowest or (path := Search(figure, level, budget, combines=combines).reach(goal)) is None:
            continue
        if level is Level.SIXIEME and len(written_moves(path)) > _MOST_STEPS_IN_6E:
            direct = Search(figure, Level.CINQUIEME, budget).reach(goal)
            if direct and 2 * len(written_moves(direct)) <= len(written_moves(path)):
                return Proof(Level.CINQUIEME, direct)
        return Proof(level, path)
    return None


def prove_by_cases(figure: Figure, goal: Fact, budget: Budget | None = None) -> list[Proof] | None:
    """For each way to have the natures that are given in words, a proof of the goal or that the case cannot be."""
    proofs = []
    for case in cases_of(figure.givens):
        added = tuple(fact for fact in Figure(figure.incidences, case).givens if fact not in figure.givens)
        found = (
            prove(figure.assuming(added), each, budget, Level.QUATRIEME) for each in dict.fromkeys((goal, IMPOSSIBLE))
        )
        if not added or (proof := next(filter(None, found), None)) is None:
            return None
        proofs.append(proof._replace(assumed=added))
    return proofs
