"""An answer is given only if it is proved for every way in which the points can lie.

Figures suggest it, and two that disagree refute it. It is proved on the figure that will be drawn, at the lowest
level. Each other case must then give the same, or be impossible; a case is split on a side only where that fails.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice
from typing import NamedTuple

from cardgen.geometry.budget import Budget, OutOfBudgetError
from cardgen.geometry.configuration import Configuration
from cardgen.geometry.facts import Alike, Angle, Defined, Incidence, Joined, Points, magnitudes_in, segments_in
from cardgen.geometry.figure import Figure, Question, Topic, Truth, Value
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import STANDARD_NATURES, Nature
from cardgen.geometry.residuals import Places
from cardgen.geometry.sides import Side
from cardgen.proofs.moves import Path
from cardgen.proofs.speller import Speller
from cardgen.proofs.steps import Step
from cardgen.solving.existence import existence
from cardgen.solving.parts import part_of, points_of
from cardgen.solving.reasoning import Found, Reasoner, Rung
from cardgen.solving.witnesses import Witness, figures, reading

MAX_STEPS = 1_500_000

_SCHOOL = (
    *map(Rung, [*Level][: Level.QUATRIEME]),
    Rung(Level.QUATRIEME, True),
    Rung(Level.TROISIEME),
    Rung(Level.TROISIEME, True),
)
_LAST = Rung(Level.BEYOND, True)
_BEYOND = (Rung(Level.BEYOND), _LAST)
_FIRST_STARTS, _MORE_STARTS = 6, 40
_COST_OF_FITTING_A_RULE, _COST_OF_LISTING_IT = 75, 10
_MOST_JOINED = 6
_PLAIN_GAP = 0.15
_MOST_STEPS_IN_6E, _FEW_STEPS = 3, 6


class Problem(NamedTuple):
    """Its `cases` are the orders in which points can lie on lines, and the ways to read a nature, the likeliest first.

    The answer to a question on a nature is one of `natures`.
    """

    cases: Sequence[Figure]
    question: Question
    speller: Speller
    sketch: Places | None = None
    natures: frozenset[Nature] = STANDARD_NATURES


class Answered(NamedTuple):
    """`witness` is the figure that the steps speak of, with the segments that they need. It may have no places.

    The steps of a construction leave `traces` on it.
    """

    value: Value
    steps: Sequence[Step]
    witness: Witness
    traces: Sequence[Side] = ()


class Refuted(NamedTuple):
    """No figure obeys the givens. The steps show it for the first case."""

    steps: Sequence[Step]


class Undetermined(NamedTuple):
    first: Witness
    second: Witness


class Undecided(NamedTuple):
    """`witness` is one figure, if any was found. `is_open` if only another way for the points to lie is in doubt."""

    witness: Witness | None
    is_open: bool = False


Verdict = Answered | Refuted | Undetermined | Undecided


class _DisagreementError(Exception):
    def __init__(self, verdict: Undetermined) -> None:
        self.verdict = verdict


def settle(problem: Problem, budget: Budget | None = None) -> Verdict:
    judge = _Judge(problem, budget or Budget(MAX_STEPS))
    try:
        return judge.verdict()
    except _DisagreementError as disagreement:
        return judge.plainest(disagreement.verdict)
    except OutOfBudgetError:
        return Undecided(judge.witnesses[0] if judge.witnesses else None)


class _Judge:
    def __init__(self, problem: Problem, budget: Budget) -> None:
        self._problem, self._budget, self._question = problem, budget, problem.question
        self.witnesses: list[Witness] = []
        self._parts: dict[Figure, bool] = {}
        self._fitted: dict[Configuration, int] = {}

    def verdict(self) -> Verdict:
        cases = [case for case in self._problem.cases if not self._is_absurd(case)]
        if self._question.asks_existence:
            return self._existence(cases)
        for case in cases:
            self._look_at(case, _FIRST_STARTS)
        for case in cases if not self.witnesses else ():
            self._look_at(case, 2 * _MORE_STARTS // len(cases) + _FIRST_STARTS, seed=1)
        if not self.witnesses:
            return self._refuted(cases) or Undecided(None)
        if (answered := self._answered()) is None:
            for case in cases:
                self._look_at(case, _MORE_STARTS // len(cases) + 2, seed=2, most=8)
                self._look_at(case.assuming(self._question.claims), _MORE_STARTS * bool(self._question.claims) // 4)
            answered = self._answered() if self._question.topic is Topic.NATURE else None
        if answered is None:
            return Undecided(self.witnesses[0])
        found, witness, rung = answered
        aids = witness.figure.incidences[len(self.witnesses[0].figure.incidences) :]
        if doubtful := next((case for case in cases if not self._holds_in(case, found, rung, aids)), None):
            self._look_at(doubtful, _MORE_STARTS, seed=2, most=16)
            return Undecided(witness, is_open=True)
        return Answered(found.value, found.steps(), witness)

    def plainest(self, verdict: Undetermined) -> Undetermined:
        """Two figures whose values differ by enough to be seen, if some are found."""
        first, second = verdict
        with suppress(OutOfBudgetError):
            for places in figures(second.figure, 3, _FIRST_STARTS, self._budget):
                if first.gap_to(second) > _PLAIN_GAP:
                    break
                other = Witness(second.figure, places, reading(second.figure, places, self._question))
                second = max(second, other, key=first.gap_to)
        return Undetermined(first, second)

    def _is_absurd(self, figure: Figure) -> bool:
        self._budget.spend(2 * len(figure.configuration.points) ** 4)
        return figure.configuration.turns.is_absurd

    def _look_at(self, case: Figure, starts: int, seed: int = 0, most: int = 2) -> None:
        for places in islice(figures(case, seed, starts, self._budget, self._problem.sketch), most):
            witness = Witness(case, places, reading(case, places, self._question))
            if self.witnesses and witness.differs_from(self.witnesses[0]):
                raise _DisagreementError(Undetermined(self.witnesses[0], witness))
            self.witnesses.append(witness)

    def _expected(self) -> Truth | Nature | None:
        readings = [each.reading for each in self.witnesses]
        if self._question.topic is Topic.NATURE:
            shared = self._problem.natures.intersection(*(each for each in readings if isinstance(each, frozenset)))
            return max(sorted(shared), key=lambda nature: sum(map(nature.implies, shared)))
        return (Truth.YES if readings[0] else Truth.NO) if self._question.topic is Topic.TRUTH else None

    def _reasoner(self, figure: Figure, rung: Rung) -> Reasoner:
        """Rules are fitted once to a configuration, however many searches use them."""
        denies = self._expected() is Truth.NO if self.witnesses else False
        reasoner = Reasoner(figure, rung, self._problem.speller, self._budget, denies)
        new = max(0, reasoner.size - self._fitted.setdefault(figure.configuration, 0))
        self._fitted[figure.configuration] += new
        self._budget.spend(_COST_OF_FITTING_A_RULE * new + _COST_OF_LISTING_IT * reasoner.size)
        return reasoner

    def _find(self, figure: Figure, rung: Rung) -> Found | None:
        return self._reasoner(figure, rung).answer(self._question, self._expected())

    def _answered(self) -> tuple[Found, Witness, Rung] | None:
        """At the lowest level, and with no line added unless that makes a long proof much shorter."""
        witness, best = self.witnesses[0], None
        aided = [*dict.fromkeys(_with_aids(witness.as_it_lies()))]
        for figure, rungs in (*((each, _SCHOOL) for each in aided), *((each, _BEYOND) for each in aided[:2])):
            if best and (best[0].length <= _FEW_STEPS or figure not in aided[:2] or rungs is _BEYOND):
                break
            self._is_absurd(figure)
            rungs = tuple(each for each in rungs if not best or each.level <= best[2].level)
            # One search that may use everything tells whether the lower ones are worth trying.
            lowest = self._lowest(figure, rungs) if figure is aided[0] or self._find(figure, rungs[-1]) else None
            if lowest and (not best or lowest[0].length < best[0].length * (1 if best[2].combines else 0.7)):
                best = lowest[0], witness._replace(figure=witness.figure.drawing(_used(figure, lowest[0]))), lowest[1]
        return best

    def _lowest(self, figure: Figure, rungs: Sequence[Rung]) -> tuple[Found, Rung] | None:
        for rung in rungs:
            if found := self._find(figure, rung):
                if rung.level is Level.SIXIEME and found.length > _MOST_STEPS_IN_6E:
                    direct = self._find(figure, Rung(Level.CINQUIEME))
                    found = direct if direct and 2 * direct.length <= found.length else found
                return found, rung
        return None

    def _holds_in(self, case: Figure, found: Found, rung: Rung, aids: Sequence[Incidence]) -> bool:
        """On the points that the proof speaks of, if they are enough. If not, the others may rule a way out."""
        if case == self.witnesses[0].figure and not case.configuration.turns.classes()[1:]:
            return True
        whole = case.drawing(aids)
        part = part_of(whole, points_of(found.path, self._question))
        if len(part.configuration.points) < len(whole.configuration.points):
            if part not in self._parts:
                self._parts[part] = self._is_proved(part, found, rung, is_whole=False)
            if self._parts[part]:
                return True
        return self._is_proved(whole, found, rung, is_whole=True)

    def _is_proved(self, case: Figure, found: Found, rung: Rung, *, is_whole: bool) -> bool:
        if self._is_absurd(case):
            return True
        reference, *others = _by_relevance(case, found.path) or [()]
        attempts = [(case, Rung(max(rung.level, Level.QUATRIEME), True))]
        for figure, each in attempts + [(each, _LAST) for each in _with_aids(case) if is_whole and not others][:2]:
            reasoner = self._reasoner(figure, each)
            same = reasoner.answer(self._question, self._expected())
            if (same and same.value == found.value) or reasoner.contradiction():
                return True
            if same:
                break
        if not others:
            return False
        halves = (case.drawing([Alike((reference, others[0][::way]))]) for way in (1, -1))
        return all(self._is_proved(half, found, rung, is_whole=is_whole) for half in halves)

    def _refuted(self, cases: Sequence[Figure]) -> Refuted | None:
        proofs: list[Found] = []
        for case in cases:
            if (proof := self._contradiction(case, _SCHOOL if not proofs else _SCHOOL[-1:])) is None:
                return None
            proofs.append(proof)
        return Refuted(proofs[0].steps() if len(proofs) == 1 else ())

    def _contradiction(self, case: Figure, rungs: Sequence[Rung]) -> Found | None:
        """The steps are left out if it takes a split."""
        if self._is_absurd(case):
            return Found(Truth.NO, {}, list)
        found = (self._reasoner(case, rung).contradiction() for rung in (*rungs, _LAST))
        if proof := next(filter(None, found), None):
            return proof
        reference, *others = case.configuration.turns.classes() or [()]
        halves = (case.drawing([Alike((reference, split[::way]))]) for split in others[:1] for way in (1, -1))
        return Found(Truth.NO, {}, list) if others and all(self._contradiction(half, ()) for half in halves) else None

    def _existence(self, cases: Sequence[Figure]) -> Verdict:
        first = self._problem.cases[0]
        found = existence(first, self._problem.speller) if len(self._problem.cases) == 1 else None
        if found is None and (refuted := self._refuted(cases)) and refuted.steps:
            return Answered(Truth.NO, refuted.steps, Witness(first, {}, False))
        places: Places = {}
        if found and found.value is Truth.YES:
            with suppress(OutOfBudgetError):
                places = next(figures(first, 0, _MORE_STARTS, self._budget), {})
        return Answered(found.value, found.steps(), Witness(first, places, bool(places))) if found else Undecided(None)


def _by_relevance(case: Figure, path: Path) -> list[Points]:
    """A triple of each set that turns alike: first those of the proof's angles, then those of its other points."""
    turn = case.configuration.turns.of
    facts = (fact for move, gave in path.items() for fact in (*move.premises, *gave))
    angles = {abs(turn(*each.points)) for fact in facts for each in magnitudes_in(fact) if isinstance(each, Angle)}
    used = {abs(turn(*each)) for move in path for each in combinations(dict(move.points).values(), 3)}
    classes = case.configuration.turns.classes()
    return sorted(classes, key=lambda each: (abs(turn(*each)) not in angles, abs(turn(*each)) not in used))


def _with_aids(figure: Figure) -> Iterator[Figure]:
    """As it is; with its quadrilaterals' diagonals and its circles' radii and chords; with every two points joined."""
    configuration = figure.configuration
    usual: list[Points] = [each[at::2] for each in configuration.polygons if len(each) == 4 for at in (0, 1)]
    for fact in (each for each in figure.givens if isinstance(each, Defined)):
        usual += [(fact.points[0], other) for other in fact.points[1:]]
    every = [*combinations(configuration.points, 2)] if len(configuration.points) <= _MOST_JOINED else []
    for pairs in ([], usual, usual + every):
        new = {frozenset(pair): pair for pair in pairs if not configuration.on_line(*pair) and pair[0] != pair[1]}
        yield figure.drawing(Joined(first, last, is_aid=True) for first, last in new.values()) if new else figure


def _used(figure: Figure, found: Found) -> list[Joined]:
    """The added segments that the proof speaks of."""
    aids = [each for each in figure.incidences if isinstance(each, Joined) and each.is_aid]
    named = {
        frozenset(ends)
        for move, gave in found.path.items()
        for fact in (*move.premises, *gave)
        for ends in segments_in(fact)
    }
    return [each for each in aids if frozenset((each.first, each.last)) in named]
