"""The easiest way to place a figure's points one by one, each where two loci meet, and every figure that it gives.

Each locus follows from the givens, and every meeting point is followed up. So no figure that obeys them is missed.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple

from cardgen.geometry.budget import Budget
from cardgen.geometry.configuration import Configuration
from cardgen.geometry.facts import Equation, Fact, Length, sides_of
from cardgen.geometry.figure import Figure
from cardgen.geometry.spelling import decimals_of
from cardgen.proofs.moves import Move
from cardgen.solving.construction.balls import Ball, ball
from cardgen.solving.construction.loci import Circle, Curve, Kind, Locus, Spots, curves_of, loci_of, meeting
from cardgen.solving.construction.obeying import Givens

# What each takes of a pupil.
_COSTS = {
    Kind.LINE: 0,
    Kind.ARC: 10,
    Kind.CIRCLE: 8,
    Kind.PERPENDICULAR: 9,
    Kind.PARALLEL: 14,
    Kind.RAY: 13,
    Kind.BISECTOR: 11,
    Kind.PERPENDICULAR_BISECTOR: 16,
}
_COST_OF_A_PROOF, _COST_OF_ROUNDING, _COST_OF_GRAZING = 12, 60, 100
# Curves that meet at a smaller sine than this do not show where.
_GRAZING = 0.15
_MOST_BASES, _STEPS_OF_A_MEETING = 6, 300


class Placing(NamedTuple):
    point: str
    loci: tuple[Locus, Locus]


class Plan(NamedTuple):
    """It starts from a `base`, whose length is known. `figures` are all that obey the givens, but for mirror images."""

    base: Equation
    placings: Sequence[Placing]
    figures: Sequence[Spots]
    cost: int

    @property
    def facts(self) -> list[Fact]:
        return [self.base, *(locus.fact for each in self.placings for locus in each.loci if locus.fact)]


class Planner:
    """`proofs` gives the written moves that each of the `facts` takes. It raises `OutOfBudgetError`."""

    def __init__(
        self, figure: Figure, facts: Sequence[Fact], proofs: Callable[[Fact], frozenset[Move]], budget: Budget
    ) -> None:
        self._configuration, self._givens = figure.configuration, Givens(figure)
        self._facts, self._proofs, self._budget = facts, proofs, budget

    def best(self) -> Plan | None:
        """Of two that are as easy, the one that stands on a side: one that no other equals, or else the longest."""
        sides = {Length.of(*side) for each in self._configuration.polygons for side in sides_of(each)}
        bases = [each for each in self._facts if isinstance(each, Equation) and each.is_measure and not each.is_angular]
        count = Counter(each.value for each in bases if each.magnitudes[0] in sides)
        bases.sort(key=lambda x: (len(self._proofs(x)), x.magnitudes[0] not in sides, count[x.value], -x.value))
        return min(filter(None, map(self._from, bases[:_MOST_BASES])), key=lambda plan: plan.cost, default=None)

    def _from(self, base: Equation) -> Plan | None:
        first, last = base.magnitudes[0].points
        start = {first: Ball(0), last: ball(base.value)}
        cost = _COST_OF_A_PROOF * len(self._proofs(base)) + _COST_OF_ROUNDING * (decimals_of(base.value) is None)
        plan: Plan | None = Plan(base, [], [start] * self._givens.allow(start, last), cost)
        while plan and plan.figures and len(plan.figures[0]) < len(self._configuration.points):
            plan = self._extended(plan)
        return plan

    def _extended(self, plan: Plan) -> Plan | None:
        best = None
        for cost, placing in sorted(self._placings(plan), key=lambda each: each[0]):
            if best and best.cost <= plan.cost + cost:
                break
            if (found := self._placed(plan, placing, cost)) and (not best or found.cost < best.cost):
                best = found
        return best

    def _placings(self, plan: Plan) -> Iterator[tuple[int, Placing]]:
        placed, proved = [*plan.figures[0]], frozenset[Move]().union(*map(self._proofs, plan.facts))

        def order(locus: Locus) -> tuple[bool, bool, int]:
            """A line that is there already comes first, and an arc last."""
            return locus.kind is Kind.ARC, locus.kind is not Kind.LINE, placed.index(locus.points[0])

        for point in (each for each in self._configuration.points if each not in placed):
            loci: dict[object, tuple[frozenset[Move], Locus]] = {}
            for locus in loci_of(point, placed, self._facts, self._configuration):
                proof, key = (
                    self._proofs(locus.fact) - proved if locus.fact else frozenset(),
                    (locus.kind, locus.points),
                )
                if key not in loci or len(proof) < len(loci[key][0]):
                    loci[key] = proof, locus
            self._budget.spend(len(self._facts) + len(loci) ** 2)
            for (proof, one), (other_proof, other) in combinations(loci.values(), 2):
                cost = _COST_OF_A_PROOF * len(proof | other_proof) + _cost(one) + _cost(other)
                first, second = sorted((one, other), key=order)
                cost -= _COSTS[second.kind] * is_halving(first, second, self._configuration)
                yield cost, Placing(point, (first, second))

    def _placed(self, plan: Plan, placing: Placing, cost: int) -> Plan | None:
        """None if its two loci can be one and the same."""
        figures, grazes = list[Spots](), False
        for at in plan.figures:
            spots: list[Ball] = []
            for one, other in product(*(curves_of(locus, at) for locus in placing.loci)):
                self._budget.spend(_STEPS_OF_A_MEETING)
                if (found := meeting(one, other)) is None:
                    return None
                grazes |= any(abs((_tangent(one, each) / _tangent(other, each)).imag) < _GRAZING for each in found)
                spots += [each for each in found if not any((each - spot).is_nil for spot in spots)]
            if is_flat(at):
                spots = [each for each in spots if each.imag.sign >= 0]
            extended = ({**at, placing.point: each} for each in spots)
            figures += [each for each in extended if self._givens.allow(each, placing.point)]
        return Plan(plan.base, [*plan.placings, placing], figures, plan.cost + cost + _COST_OF_GRAZING * grazes)


def is_flat(at: Mapping[str, Ball]) -> bool:
    """Whether all its points are on the line of its base, so that it is its own mirror image."""
    return not any(each.imag.sign for each in at.values())


def is_halving(one: Locus, other: Locus, drawn: Configuration) -> bool:
    """Whether they meet at a midpoint."""
    is_across = (one.kind, other.kind) == (Kind.LINE, Kind.PERPENDICULAR_BISECTOR)
    return is_across and drawn.on_line(*one.points) >= {*other.points}


def _cost(locus: Locus) -> int:
    is_copied = locus.kind is Kind.ARC and len(locus.points) > 1
    return _COSTS[locus.kind] + is_copied + _COST_OF_ROUNDING * (decimals_of(locus.size) is None)


def _tangent(curve: Curve, point: Ball) -> complex:
    way = 1j * complex(point - curve.centre) if isinstance(curve, Circle) else complex(curve.way)
    return way / abs(way)
