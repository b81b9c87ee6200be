"""At which vertex a figure is proved to be right-angled, or isosceles."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from cardgen.geometry.budget import Budget, OutOfBudgetError
from cardgen.geometry.definitions import Way, alternatives, ways_to_obey
from cardgen.geometry.marks import VERTICES, Kind, Mark
from cardgen.geometry.natures import Nature
from cardgen.geometry.proofs.deduction import Deduction
from cardgen.geometry.proofs.facts import IMPOSSIBLE, stated_by
from cardgen.geometry.proofs.survey import PLAIN_MARGIN, QUICK_STARTS
from cardgen.geometry.proofs.symmetry import in_lowest_terms
from cardgen.geometry.solver import miss, solutions

MAX_STEPS = 600_000
# They only spare the proofs that would fail.
_FIGURES = 3


def proved_vertices(sides: int, marks: Sequence[Mark], nature: Nature) -> str:
    """The vertices at which marks prove a nature: its right angle, or its apex. Some figure must obey the marks."""
    if nature.sides != sides or not nature.has_special_vertex:
        return ""
    return _proved_vertices(sides, tuple(in_lowest_terms(marks)[0]), nature)


@lru_cache(maxsize=4096)
def _proved_vertices(sides: int, marks: Way, nature: Nature) -> str:
    budget, proved = Budget(MAX_STEPS), ""
    with suppress(OutOfBudgetError):
        figures = list(islice(solutions(sides, marks, starts=QUICK_STARTS, budget=budget), _FIGURES))
        for vertex in VERTICES[sides]:
            goal = Mark(Kind.NATURE, (vertex,), nature=nature)
            if all(miss(points, (goal,)) < PLAIN_MARGIN for points in figures) and (
                all(_is_deduced(Deduction(sides, case, budget), goal) for case in alternatives(marks))
                or _is_forced(sides, marks, goal, budget)
            ):
                proved += vertex
    return proved


def _is_deduced(deduction: Deduction, goal: Mark) -> bool:
    def holds() -> bool:
        return any(all(deduction.holds(stated_by(mark, deduction.sides)) for mark in way) for way in ways_to_obey(goal))

    return holds() or deduction.reach(IMPOSSIBLE) or holds()


def _is_forced(sides: int, marks: Way, goal: Mark, budget: Budget) -> bool:
    from cardgen.geometry.proofs.algebra import is_forced

    return is_forced(sides, marks, (goal,), budget, at_length=True)
