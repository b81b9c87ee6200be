"""Figures that obey facts, found in floating point: they serve as examples and counter-examples, never as proofs.

Each point is placed from two earlier ones: between them, beyond one of them, or on a chosen side of their line. The
unknowns are logarithms, so that any values keep it there. Points are complex numbers.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations, permutations
from operator import mul, sub
from random import Random
from typing import NamedTuple

from cardgen.geometry.budget import Budget
from cardgen.geometry.configuration import Configuration
from cardgen.geometry.facts import Between, Equation, Fact, Length, Parallel, unfolded
from cardgen.geometry.figure import Figure
from cardgen.geometry.polygon.definitions import cases_of
from cardgen.geometry.residuals import Places, Residual, is_in_range, miss, residual_of

MAX_STARTS = 240
MAX_FAILURES_IN_A_ROW = 80
MAX_STEPS = 70
TOLERANCE = 1e-12
SETTLED_STEP = 1e-4
MAX_LOG_RATIO = 14
INDEPENDENT = 0.01
_COST_OF_A_START, _ROUGH_TRIES = 12, 25


def solutions(
    figure: Figure, seed: int = 0, starts: int = MAX_STARTS, budget: Budget | None = None
) -> Iterator[dict[str, complex]]:
    """Varied figures to scale, at most one for each random start. The first polygon runs anticlockwise."""
    if not all(map(is_in_range, figure.givens)):
        return
    plan = _plan(figure.configuration)
    systems = [plan.residuals(case) for case in cases_of(figure.givens)]
    scale, random, failures = _likely_scale(figure), Random(seed), 0
    for attempt in range(starts):
        spread = min(0.35 + 0.02 * attempt + 0.05 * failures, 1.5)
        start = [random.gauss(scale, spread), *(random.gauss(0, spread * each) for each in plan.spreads)]
        places = _descend(plan, plan.sides(random), systems[(seed + attempt) % len(systems)], start, budget)
        failures = 0 if places else failures + 1
        if places:
            yield places
        elif failures == MAX_FAILURES_IN_A_ROW:
            return


def arrangements(
    figure: Figure, random: Random, starts: int, budget: Budget, near: Places | None = None
) -> Iterator[dict[str, complex]]:
    """The same for a figure of many points: each start lies as its configuration says, or `near` a sketch."""
    if (posed := _posed(figure)) is None:
        return
    plan, systems, scale = posed
    for attempt in range(starts):
        budget.spend(_COST_OF_A_START * len(figure.configuration.points) ** 2)
        with suppress(ArithmeticError, ValueError):  # Two points fell together.
            sides, start = plan.unknowns(near if near and attempt < starts / 2 else plan.rough(random))
            start = [random.gauss(scale, 0.3), *(random.gauss(each, 0.02 * attempt * bool(near)) for each in start[1:])]
            if places := _descend(plan, sides, systems[attempt % len(systems)], start, budget):
                yield places


@lru_cache(maxsize=16)
def _posed(figure: Figure) -> tuple["_Plan", list[list[Residual]], float] | None:
    """Its plan, its equations in each case, and its likely scale. None if it plainly cannot be drawn."""
    facts = unfolded(figure.givens)
    if not all(map(is_in_range, facts)) or figure.configuration.turns.is_absurd:
        return None
    plan = _plan(figure.configuration)
    return plan, [plan.residuals(case) for case in cases_of(facts)], _likely_scale(figure)


def are_independent(figure: Figure, places: Places) -> bool:
    """Whether, on a figure that `solutions` gave, each fact can plainly vary while the others stay.

    A figure that nearly obeys such facts is then next to one that obeys them exactly.
    """
    plan = _plan(figure.configuration)
    basis: list[list[float]] = []
    volume = 1.0
    for row in plan.gradients(
        places, plan.residuals(min(cases_of(figure.givens), key=lambda case: miss(places, case)))
    ):
        for unit in basis:
            along = sum(map(mul, row, unit))
            row = [own - along * other for own, other in zip(row, unit, strict=True)]
        size = math.hypot(*row)
        volume *= min(size, 1)
        if volume < INDEPENDENT:
            return False
        basis.append([each / size for each in row])
    return True


def _likely_scale(figure: Figure) -> float:
    measures = (fact for fact in figure.givens if isinstance(fact, Equation) and fact.is_measure)
    lengths = [math.log(float(fact.value)) for fact in measures if isinstance(fact.terms[0][0], Length)]
    return sum(lengths) / len(lengths) - 0.35 * bool(figure.configuration.between) if lengths else 0.0


class _Where(Enum):
    BETWEEN = auto()
    BEHIND = auto()
    ASIDE = auto()


class _Placing(NamedTuple):
    """The point is `origin` + (`towards` − `origin`) × a factor, which has one unknown, or two if it is aside."""

    point: str
    origin: str
    towards: str
    where: _Where


@lru_cache(maxsize=256)
def _plan(configuration: Configuration) -> "_Plan":
    return _Plan(configuration)


class _Plan:
    """The first point is at the origin, the second on the axis at an unknown distance, and each other has a placing."""

    def __init__(self, configuration: Configuration) -> None:
        self._configuration = configuration
        rows = [each for each in configuration.incidences if isinstance(each, Between)]
        # Lines that cross at the first point need no equation to keep them so.
        first = max(configuration.points, key=lambda point: sum(row.point == point for row in rows))
        first = next((polygon[0] for polygon in configuration.polygons if len(polygon) > 4), first)
        self._start = first, next(each for each in configuration.points if each != first)
        placed, self._placings = [*self._start], list[_Placing]()
        while len(placed) < len(configuration.points):
            self._placings.append(self._next(placed, rows))
            placed.append(self._placings[-1].point)
        self._loose = [Parallel((row.first, row.point), (row.point, row.last)) for row in rows]
        self.spreads = [each for placing in self._placings for each in (1.3, 1)[: 1 + (placing.where is _Where.ASIDE)]]

    def _next(self, placed: list[str], rows: list[Between]) -> _Placing:
        """It takes the row that it uses out of `rows`."""
        between = {triple[::way] for triple in self._configuration.between for way in (1, -1)}

        def passed(placing: _Placing) -> int:
            """How many earlier points of its line it could fall on the wrong side of."""
            _, origin, towards, where = placing
            triples = ((origin, at, towards) if where is _Where.BETWEEN else (at, origin, towards) for at in placed)
            return len(between.intersection(triples))

        ways = {}
        for row in rows:
            if len(new := {row.first, row.point, row.last}.difference(placed)) == 1:
                end, other = (row.first, row.last) if row.first in new else (row.last, row.first)
                inside = _Placing(row.point, row.first, row.last, _Where.BETWEEN)
                ways[inside if row.point in new else _Placing(end, row.point, other, _Where.BEHIND)] = row
        if ways:
            rows.remove(ways[best := min(ways, key=passed)])
            return best
        point, turns = (
            next(each for each in self._configuration.points if each not in placed),
            self._configuration.turns,
        )
        origin, towards = max(permutations(placed, 2), key=lambda pair: turns.of(pair[0], pair[1], point) != 0)
        return _Placing(point, origin, towards, _Where.ASIDE)

    def residuals(self, facts: Sequence[Fact]) -> list[Residual]:
        return [residual_of(fact) for fact in (*self._loose, *facts)]

    def sides(self, random: Random) -> list[int]:
        """For each placing, 1 for the left and -1 for the right: by lot, unless it follows from another's."""
        turn = self._configuration.turns.of
        usual = next((turn(*polygon[:3]) for polygon in self._configuration.polygons), 0)
        signs, sides = {usual: 1, -usual: -1}, []
        for point, origin, towards, where in self._placings:
            number = turn(origin, towards, point)
            if where is _Where.ASIDE and (not number or number not in signs):
                side = random.choice((1, -1))
                signs |= {number: side, -number: -side}
            sides.append(signs.get(number, 1))
        return sides

    def places(self, sides: Sequence[int], unknowns: Sequence[float]) -> dict[str, complex]:
        growths = map(math.exp, unknowns)
        places = {self._start[0]: 0j, self._start[1]: complex(next(growths))}
        for (point, origin, towards, where), side in zip(self._placings, sides, strict=True):
            growth = next(growths)
            if where is _Where.ASIDE:
                factor = cmath.rect(growth, side * 2 * math.atan(next(growths)))
            else:
                factor = -growth if where is _Where.BEHIND else growth / (1 + growth)
            places[point] = places[origin] + (places[towards] - places[origin]) * factor
        return places

    def unknowns(self, places: Places) -> tuple[list[int], list[float]]:
        """The sides and the unknowns of a figure like this rough one."""
        sides, growths = [], [abs(places[self._start[1]] - places[self._start[0]])]
        for point, origin, towards, where in self._placings:
            factor = (places[point] - places[origin]) / (places[towards] - places[origin])
            sides.append(1 if factor.imag > -1e-9 else -1)
            share = min(0.95, abs(factor))
            growths.append(share / (1 - share) if where is _Where.BETWEEN else abs(factor))
            if where is _Where.ASIDE:
                growths.append(math.tan(min(3.1, max(0.04, abs(cmath.phase(factor)))) / 2))
        return sides, [*map(math.log, growths)]

    def rough(self, random: Random) -> dict[str, complex]:
        """Each point in turn, at random, on the right side of as many earlier ones as a few tries allow."""
        places, signs = {self._start[0]: 0j, self._start[1]: 1 + 0j}, dict[int, bool]()
        many = next((each for each in self._configuration.polygons if len(each) > 4), ())
        round_ = {
            name: cmath.rect(1, math.tau * (at + 0.3 * random.random()) / len(many)) for at, name in enumerate(many)
        }
        places |= {name: round_[name] for name in self._start if name in round_}
        for point, origin, towards, where in self._placings:
            turns = [(a, b, n) for a, b in combinations(places, 2) if (n := self._configuration.turns.of(a, b, point))]
            tries = []
            for _ in range(_ROUGH_TRIES):
                factor = {
                    _Where.BETWEEN: random.uniform(0.1, 0.9),
                    _Where.BEHIND: -random.lognormvariate(0, 0.5),
                    _Where.ASIDE: cmath.rect(random.lognormvariate(0, 0.5), random.uniform(-2.9, 2.9)),
                }[where]
                place = places[origin] + (places[towards] - places[origin]) * factor
                place = round_.get(point, place) if where is _Where.ASIDE else place
                own, faults = dict(signs), 0
                for a, b, number in turns:
                    is_left = number * ((place - places[a]) * (places[b] - places[a]).conjugate()).imag > 0
                    faults += own.setdefault(abs(number), is_left) != is_left
                tries.append((faults, place, own))
                if not faults:
                    break
            _, places[point], signs = min(tries, key=lambda each: each[0])
        return places

    def gradients(self, places: Places, residuals: Sequence[Residual]) -> list[list[float]]:
        """By the chain rule, from the last point back to the first."""
        links = []
        for point, origin, towards, where in reversed(self._placings):
            arm = places[point] - places[origin]
            factor = arm / (places[towards] - places[origin])
            turning = (arm * 1j * factor.imag / abs(factor),) if where is _Where.ASIDE else ()
            links.append((point, origin, towards, factor, (*turning, arm * (1 - factor * (where is _Where.BETWEEN)))))
        first, second = self._start
        gradients = []
        for residual in residuals:
            pulls, slopes = residual.pulls(places), []
            for point, origin, towards, factor, moves in links:
                pull = pulls[point]
                for move in moves:
                    slopes.append((pull * move).real)
                pulls[origin] += pull - pull * factor
                pulls[towards] += pull * factor
            slopes.append((pulls[second] * (places[second] - places[first])).real)
            gradients.append(slopes[::-1])
        return gradients

    def is_in_order(self, places: Places) -> bool:
        """Whether the points lie as the configuration says."""
        configuration, signs = self._configuration, dict[int, bool]()
        for (a, b, c), number in configuration.turning.items():
            is_left = number * ((places[c] - places[a]) * (places[b] - places[a]).conjugate()).imag > 0
            if signs.setdefault(abs(number), is_left) != is_left:
                return False
        return all(((places[a] - places[m]) / (places[b] - places[m])).real < 0 for a, m, b in configuration.between)


def _descend(
    plan: _Plan, sides: Sequence[int], residuals: Sequence[Residual], unknowns: list[float], budget: Budget | None
) -> dict[str, complex] | None:
    """Levenberg-Marquardt. The steps must die out too: a figure can obey its facts ever better by collapsing."""
    stride, history = 0.0, [math.inf] * 6
    for _ in range(MAX_STEPS):
        if budget:
            budget.spend(len(unknowns) * (8 + 2 * len(residuals)))
        places = plan.places(sides, unknowns)
        errors = [residual.error(places) for residual in residuals]
        size = math.hypot(*errors)
        if size < TOLERANCE:
            return places if stride < SETTLED_STEP and plan.is_in_order(places) else None
        if size > 0.7 * history[-6]:
            return None
        history.append(size)
        step = _damped_step(plan.gradients(places, residuals), errors, size)
        stride = max(map(abs, step))
        unknowns = [*map(sub, unknowns, [change / stride for change in step] if stride > 1 else step)]
        if max(map(abs, unknowns[1:]), default=0) > MAX_LOG_RATIO:
            return None
    return None


def _damped_step(gradients: list[list[float]], errors: list[float], size: float) -> list[float]:
    """The least-squares step (JᵀJ + λ)⁻¹Jᵀe. It is also Jᵀ(JJᵀ + λ)⁻¹e, a smaller system if there are few errors."""
    columns, damping = list(zip(*gradients, strict=True)), 0.1 * size * size + 1e-14
    if len(errors) < len(columns):
        weights = _solved(gradients, errors, damping)
        return [sum(map(mul, column, weights)) for column in columns]
    return _solved(columns, [sum(map(mul, column, errors)) for column in columns], damping)


def _solved(vectors: Sequence[Sequence[float]], targets: list[float], damping: float) -> list[float]:
    """By Cholesky's method, the system whose matrix has their dot products, plus `damping` on its diagonal."""
    lower: list[list[float]] = []
    step: list[float] = []
    for vector, target in zip(vectors, targets, strict=True):
        row: list[float] = []
        for index, above in enumerate(lower):
            entry = sum(map(mul, vector, vectors[index]))
            row.append((entry - sum(map(mul, row, above)) if row else entry) / above[-1])
        pivot = math.sqrt(max(sum(map(mul, vector, vector)) - sum(map(mul, row, row)), 0.0) + damping)
        step.append((target - sum(map(mul, row, step))) / pivot)
        row.append(pivot)
        lower.append(row)
    for index in reversed(range(len(step))):
        row = lower[index]
        change = step[index] = step[index] / row[index]
        for before in range(index):
            step[before] -= row[before] * change
    return step
