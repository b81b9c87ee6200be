"""School reasoning: apply the theorems to the marks, one after another, until the goal is reached or nothing is new."""

from collections.abc import Iterable, Iterator, Sequence

from cardgen.geometry.budget import Budget
from cardgen.geometry.definitions import ways_to_obey
from cardgen.geometry.marks import Mark
from cardgen.geometry.natures import Nature
from cardgen.geometry.proofs.axioms import new_span
from cardgen.geometry.proofs.facts import IMPOSSIBLE, TRIVIAL, Equation, Fact, stated_by
from cardgen.geometry.proofs.inequalities import Inequality, inequalities, sums_of_angles
from cardgen.geometry.proofs.measures import computations
from cardgen.geometry.proofs.theorems import Inference, recognitions, theorem_names, uses

GIVEN = "given"
DEFINITION = "definition"
SPECIAL_CASE = "special-case"
NATURES = frozenset(Nature)
# The law of cosines can multiply the roots in its numbers from one triangle to the next.
MAX_TERMS = 33


def consequences(mark: Mark, sides: int) -> Iterator[Inference]:
    """What a nature given in words says at once: the broader natures, and its definition if it has only one."""
    if mark.nature:
        given, (way, *others) = (stated_by(mark, sides),), ways_to_obey(mark)
        yield Inference(SPECIAL_CASE, given, tuple(other.value for other in Nature if mark.nature.implies(other)))
        if not others:
            yield Inference(DEFINITION, given, tuple(stated_by(each, sides) for each in way))


class Deduction:
    """What follows from marks. It always ends, since there are only so many facts and quantities to learn."""

    def __init__(self, sides: int, marks: Sequence[Mark], budget: Budget) -> None:
        self.sides, self.budget = sides, budget
        self.span = new_span(sides)
        self.log: list[Inference] = []
        self.stated: dict[Fact, int] = {}  # its place in the log
        self.routes: dict[Fact, list[Inference]] = {}  # for a nature, each theorem that applied when it was found
        self.clash: Equation | Inequality | None = None
        self._answers: dict[Fact, bool] = {}
        self._is_exhausted = False
        for mark in marks:
            if (fact := stated_by(mark, sides)) != TRIVIAL and not self.is_contradictory:
                self._record(Inference(GIVEN, (), (fact,)), fact)
        for mark in marks:
            self._apply(consequences(mark, sides))
        self._check(inequalities(self.sides))

    @property
    def is_contradictory(self) -> bool:
        return self.clash is not None or IMPOSSIBLE in self.stated

    def reach(self, goal: str) -> bool:
        """Reason on until the goal is stated. A contradiction stops it, and counts as reaching `IMPOSSIBLE` alone."""
        while not (goal in self.stated or self.is_contradictory or self._is_exhausted):
            self._is_exhausted = not any(map(self._apply, self._candidates()))
            if self._is_exhausted and self.sides == 4:
                self._check(sums_of_angles(self.span))
        return goal == IMPOSSIBLE if self.is_contradictory else goal in self.stated

    def holds(self, fact: Fact) -> bool:
        if isinstance(fact, str):
            return fact in self.stated
        answer = self._answers.get(fact)
        if answer is None:
            answer = self._answers[fact] = not self.span.reduce(fact.terms)
        return answer

    def _candidates(self) -> Iterator[Iterable[Inference]]:
        holds = self.holds
        for theorem in theorem_names(self.sides):
            self.budget.spend(2 + len(uses(theorem, self.sides)))
            if ready := [use for use in uses(theorem, self.sides) if all(map(holds, use.premises))]:
                yield ready
        for use in computations(self.sides, self.span):
            self.budget.spend(
                50 + 20 * sum(len(fact.terms) for fact in use.premises if isinstance(fact, Equation)) ** 2 // 4
            )
            if all(len(fact.terms) <= MAX_TERMS for fact in use.conclusions if isinstance(fact, Equation)):
                yield [use]

    def _apply(self, inferences: Iterable[Inference]) -> bool:
        news = [(use, fact) for use in inferences for fact in use.conclusions if not self.holds(fact)]
        for inference, fact in news:
            if not self.is_contradictory and fact not in self.stated:
                self._record(inference, fact)
        if any(isinstance(fact, Equation) for _, fact in news):
            self._check(inequalities(self.sides))
        return bool(news)

    def _record(self, inference: Inference, fact: Fact) -> None:
        if isinstance(fact, str) and fact in NATURES and inference.theorem not in (GIVEN, SPECIAL_CASE):
            self.routes[fact] = [use for use in recognitions(fact, self.sides) if all(map(self.holds, use.premises))]
        self.stated.setdefault(fact, len(self.log))
        self.log.append(Inference(inference.theorem, inference.premises, (fact,), inference.triangles))
        if isinstance(fact, Equation):
            self._answers = {known: True for known, answer in self._answers.items() if answer}
            if self.span.add(fact.terms):
                self.clash = fact

    def _check(self, candidates: Iterable[Inequality]) -> None:
        self.budget.spend(20 * self.sides**2)
        if self.clash is None:
            self.clash = next((inequality for inequality in candidates if inequality.is_broken_by(self.span)), None)
