"""A figure can be asked for only if exactly one obeys its givens, however it is moved or mirrored."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, islice
from typing import NamedTuple

from cardgen.geometry.budget import Budget, OutOfBudgetError
from cardgen.geometry.configuration import letterings
from cardgen.geometry.facts import Defined, Equation, Fact, Length, unfolded
from cardgen.geometry.figure import Figure, Truth
from cardgen.geometry.levels import Level
from cardgen.geometry.residuals import Places
from cardgen.proofs.moves import Move, written_moves
from cardgen.proofs.speller import Speller
from cardgen.solving.construction.loci import Spots
from cardgen.solving.construction.planner import Plan, Planner
from cardgen.solving.construction.programme import Programme, Round
from cardgen.solving.reasoning import Reasoner, Rung
from cardgen.solving.verdict import MAX_STEPS, Answered, Refuted, Undecided, Undetermined, Verdict
from cardgen.solving.witnesses import Witness, figures

_RUNGS = (*map(Rung, [*Level][: Level.QUATRIEME]), Rung(Level.TROISIEME, True))
_FEW_STEPS = 3
_STARTS, _MOST_FIGURES = 24, 6
# Figures that a solver found differ if a distance does by this share.
_PLAINLY = 0.01


class _Built(NamedTuple):
    case: Figure
    plan: Plan
    reasoner: Reasoner
    proof_length: int


def construct(cases: Sequence[Figure], speller: Speller, circles: Sequence[Round]) -> Verdict:
    """A witness's places are in the card's unit, with the first segment that is drawn lying level."""
    budget = Budget(MAX_STEPS)
    try:
        outcomes = [_planned(case, speller, budget) for case in cases]
        found = [(each, at) for each in outcomes if isinstance(each, _Built) for at in each.plan.figures]
        witnesses = [Witness(each.case, {name: complex(spot) for name, spot in at.items()}, True) for each, at in found]
        for (built, at), witness in zip(found[1:], witnesses[1:], strict=True):
            if not _is_relettered(at, found[0][1], built.case):
                return Undetermined(witnesses[0], witness)
        if unplanned := [case for case, each in zip(cases, outcomes, strict=True) if each is None]:
            return _by_search(unplanned, witnesses[:1], budget)
        if not found:
            return _refuted(outcomes[0], speller, budget) if len(outcomes) == 1 else Refuted(())
    except (OutOfBudgetError, ArithmeticError):
        return Undecided(None)
    (case, plan, reasoner, _), _ = found[0]
    programme = Programme(plan, speller._replace(configuration=case.configuration), circles)
    proof = reasoner.steps_to([fact for fact in plan.facts if fact not in case.givens])
    return Answered(Truth.YES, [*proof, *programme.steps], witnesses[0], programme.traces)


def _planned(case: Figure, speller: Speller, budget: Budget) -> _Built | Refuted | None:
    """With the rules of the lowest level that gives a plan, unless that is a long way round a rule of 5e."""
    if case.configuration.turns.is_absurd:
        return Refuted(())
    # That a circle's radii are equal takes no proof.
    plain = unfolded(each for each in case.givens if isinstance(each, Defined) and each.name == "on-a-circle")
    best: _Built | None = None
    for rung in _RUNGS:
        if best and (rung.level > Level.CINQUIEME or best.proof_length <= _FEW_STEPS):
            break
        reasoner = Reasoner(case.assuming(plain), rung, speller, budget)
        if contradiction := reasoner.contradiction():
            return Refuted(contradiction.steps())

        @cache
        def proofs(fact: Fact, reasoner: Reasoner = reasoner) -> frozenset[Move]:
            return frozenset(written_moves(reasoner.path_to([fact])))

        if plan := Planner(case, reasoner.known(), proofs, budget).best():
            built = _Built(case, plan, reasoner, len(written_moves(reasoner.path_to(plan.facts))))
            best = built if not best or built.proof_length <= best.proof_length - 2 else best
    return best


def _refuted(outcome: _Built | Refuted | None, speller: Speller, budget: Budget) -> Refuted:
    """With a pupil's reason, if there is one."""
    if isinstance(outcome, _Built) and (found := Reasoner(outcome.case, _RUNGS[-2], speller, budget).contradiction()):
        return Refuted(found.steps())
    return outcome if isinstance(outcome, Refuted) else Refuted(())


def _is_relettered(at: Spots, first: Spots, case: Figure) -> bool:
    """Whether they differ only by where a polygon's letters start, as when words name none of its sides."""
    lines, (polygon, *_) = {*case.configuration.lines}, case.configuration.polygons or [()]
    for order in letterings(polygon) or [()]:
        new = {name: name for name in at} | dict(zip(polygon, order, strict=True))
        gaps = ((at[new[a]] - at[new[b]]).squared - (first[a] - first[b]).squared for a, b in combinations(at, 2))
        if all(gap.is_nil for gap in gaps) and {frozenset(map(new.get, line)) for line in lines} == lines:
            return True
    return False


def _by_search(cases: Sequence[Figure], witnesses: list[Witness], budget: Budget) -> Undetermined | Undecided:
    for case in cases:
        for places in islice(figures(case, 0, _STARTS // len(cases) + 2, budget), _MOST_FIGURES):
            witnesses.append(Witness(case, places, True))
            if not has_size(case):
                larger = {name: 2 * at for name, at in places.items()}
                return Undetermined(witnesses[-1], Witness(case, larger, True))
        other = max(witnesses, key=lambda each: telling(witnesses[0].places, each.places)[0], default=None)
        if other and telling(witnesses[0].places, other.places)[0] > _PLAINLY:
            return Undetermined(witnesses[0], other)
    return Undecided(next(iter(witnesses), None))


def has_size(figure: Figure) -> bool:
    """Whether some given would fail on an enlargement."""
    facts = unfolded(figure.givens)
    return any(getattr(each, "value", 0) and not (isinstance(each, Equation) and each.is_angular) for each in facts)


def telling(one: Places, other: Places) -> tuple[float, Length]:
    """The distance that differs most between two figures, after the share by which it does."""
    gaps = ((abs(one[a] - one[b]), abs(other[a] - other[b]), Length.of(a, b)) for a, b in combinations(one, 2))
    return max(((round(abs(a - b) / max(a, b), 6), length) for a, b, length in gaps), key=lambda each: each[0])
