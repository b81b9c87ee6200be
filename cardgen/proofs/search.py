"""The shortest proof at one level: facts are settled from the cheapest up, as in Dijkstra's search for a path.

It takes small steps for as long as it can: one rule, or one calculation with known values. From 4e, one that
`combines` then solves all its equations together, and goes on from what that gives. It always ends: a magnitude takes
one value, and the other facts are drawn from a fixed list.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count

from cardgen.geometry.budget import Budget
from cardgen.geometry.exact import Exact, InexactError
from cardgen.geometry.facts import (
    IMPOSSIBLE,
    Angle,
    Defined,
    Equation,
    Fact,
    HasNature,
    Inequality,
    Magnitude,
    Not,
    Proportion,
    Rational,
    Terms,
    equality,
    holds,
    is_squared,
    magnitudes_in,
    measure,
    unsquared,
)
from cardgen.geometry.figure import Figure
from cardgen.geometry.levels import Level
from cardgen.proofs.cosines import by_cosines
from cardgen.proofs.linear import constant, excess, unknowns
from cardgen.proofs.moves import CHAIN, CHECK, COMBINATION, CONTRADICTION, GIVEN, SUBSTITUTION, TWO_MEASURES, Move, Path
from cardgen.proofs.relations import Offers, Relations
from cardgen.proofs.syllabus import syllabus
from cardgen.proofs.table import Table
from cardgen.words import Catalog

Goal = Fact | Magnitude
"""A magnitude is reached when it has a value."""

MAX_STEPS = 1_800_000
# A square root of a sum of more roots is not worth seeking, nor its square worth setting out.
_MOST_TERMS = 4
_COST_OF_A_FACT, _COST_OF_A_SUM = 60, 6
_TOLL_OF_A_DETOUR, _TOLL_OF_COMBINING = 20, 200


class Search:
    """It raises `OutOfBudgetError`. `moves` has the way to each fact that is settled.

    When no rule applies any more, it asks `when_stuck` for further facts.
    """

    def __init__(
        self,
        figure: Figure,
        level: Level,
        budget: Budget | None = None,
        *,
        combines: bool = True,
        books: tuple[Catalog, ...] = (),
        when_stuck: Callable[[], Offers] = lambda: iter(()),
    ) -> None:
        self._when_stuck = when_stuck
        self._combines = combines and level >= Level.QUATRIEME
        self._configuration, self._level, self._budget = figure.configuration, level, budget or Budget(MAX_STEPS)
        self._syllabus = syllabus(figure.configuration, level, books)
        self.moves: dict[Fact, Move] = {}
        self.values: dict[Magnitude, Exact] = {}
        self._support: dict[Fact, dict[Move, int]] = {}  # all the moves that it takes, with their weights
        self._equals: dict[Magnitude, list[Magnitude]] = defaultdict(list)
        self._laws: dict[Magnitude, list[Move]] = defaultdict(list)
        self._bounds: list[tuple[Inequality, Move]] = []
        self._sums: list[Equation] = []
        self._queue: list[tuple[int, int, Fact, Move, dict[Move, int]]] = []
        self._order = count()
        self._relations = Relations(figure.configuration, self.moves, self.values)
        self._table, self._untabled = Table(self._syllabus), list[Equation]()
        self._borne_out: set[Equation] = set()
        # Which equations a combination takes is found only if the proof needs it.
        self._combined: dict[Move, tuple[Equation | Inequality, int]] = {}
        for fact, move in self._syllabus.axioms.items():
            if isinstance(fact, Equation) and fact.is_sum:
                self._learn(move._replace(law=fact))
            else:
                self._conclude(fact, move)
        for fact in figure.givens:
            self._offer(fact, Move(GIVEN))

    def reach(self, goal: Goal | None) -> Path | None:
        """None if it cannot be reached, or if the facts turn out to be impossible on the way.

        With no goal, it settles all that it can.
        """
        while (found := self._settled(goal)) is None and IMPOSSIBLE not in self.moves:
            for fact, move in () if self._queue else self._when_stuck():
                self._offer(fact, move)
            if not self._queue and not (self._combines and self._combine(goal)):
                break
            _, _, fact, move, support = heappop(self._queue)
            if fact not in self.moves:
                self._budget.spend(_COST_OF_A_FACT)
                self.moves[fact], self._support[fact] = move, support
                self._follow(fact, move)
        return None if found is None else self.path_to(found)

    def _settled(self, goal: Goal | None) -> Fact | None:
        if isinstance(goal, Magnitude):
            return measure(goal, self.values[goal]) if goal in self.values else None
        return goal if goal in self.moves else None

    def laws(self) -> list[Move]:
        """Each equation or proportion that is known, as a move that puts values into it."""
        plain = (fact for fact in self.moves if isinstance(fact, Equation) and not fact.is_sum)
        sums = dict.fromkeys(law for laws in self._laws.values() for law in laws)
        return [*(Move(SUBSTITUTION, (fact,), law=fact) for fact in plain), *sums, *self._relations.proportions]

    def equals(self, magnitude: Magnitude) -> list[Magnitude]:
        return self._equals[magnitude]

    def total(self, terms: Terms) -> Exact | None:
        """Their value, if the equations that it has solved together give it."""
        row = self._table.span.reduce(terms)
        return None if unknowns(row) else constant(row)

    def path_to(self, *goals: Fact) -> Path:
        path: Path = {}

        def add(fact: Fact) -> None:
            move = self._in_full(self.moves[fact])
            if fact not in path.get(move, ()):
                for premise in move.premises:
                    add(premise)
                path[move] = (*path.get(move, ()), fact)

        for goal in goals:
            add(goal)
        return path

    def _offer(self, fact: Fact, move: Move) -> None:
        if fact not in self.moves:
            support = {move: move.weight}
            for premise in move.premises:
                support |= self._support[premise]
            heappush(self._queue, (sum(support.values()), next(self._order), fact, move, support))

    def _conclude(self, fact: Fact, move: Move) -> None:
        """An inequality serves only to be broken."""
        if isinstance(fact, Inequality):
            self._bounds.append((fact, move))
            if self.values:
                self._test(fact, move)
        else:
            self._offer(fact, move)

    def _follow(self, fact: Fact, move: Move) -> None:
        for use in self._syllabus.uses.get(fact, ()):
            if all(premise in self.moves for premise in use.premises):
                applied = Move(use.rule, use.premises, use.points)
                applied = applied._replace(toll=len(use.conclusions) + 3 * applied.level)
                for conclusion in use.conclusions:
                    self._conclude(conclusion, applied)
        if isinstance(fact, HasNature) and fact.at:
            self._offer(HasNature(fact.polygon, fact.natures), Move(CHAIN, (fact,)))
        if isinstance(fact, Equation):
            self._take_equation(fact, move)
        offers = [*self._relations.follow(fact, move)] if move.rule != CHECK else []
        if isinstance(fact, Defined):
            offers += [(each, Move(fact.name, (fact,))) for each in fact.means]
        for found, how in offers:
            if how.level <= self._level:
                self._offer(found, how)

    def _take_equation(self, fact: Equation, move: Move) -> None:
        self._untabled.append(fact)
        if len(fact.terms) == 1 and fact.terms[0][1] == 1:
            self._take_value(fact)
        elif fact.is_equality:
            self._take_equality(fact)
        elif move.rule != CHECK:
            self._sums.append(fact)
            if move.rule in (GIVEN, COMBINATION) or move.law:
                self._learn(Move(SUBSTITUTION, (fact,), law=fact))
            else:
                self._learn(move._replace(law=fact, toll=move.toll + _TOLL_OF_A_DETOUR))
        for law in dict.fromkeys(law for each in fact.magnitudes for law in self._laws[unsquared(each)]):
            self._calculate(law)

    def _learn(self, law: Move) -> None:
        assert law.law
        for magnitude in law.law.magnitudes:
            self._laws[unsquared(magnitude)].append(law)

    def _take_value(self, fact: Equation) -> None:
        (magnitude,), value = fact.magnitudes, fact.value
        if magnitude in self.values:
            self._offer(IMPOSSIBLE, Move(TWO_MEASURES, (measure(magnitude, self.values[magnitude]), fact)))
            return
        for other, its_value in self.values.items() if fact.is_measure else ():
            if its_value == value and type(other) is type(magnitude) and not is_squared(other):
                self._offer(equality(magnitude, other), Move(CHAIN, (measure(other, value), fact)))
        self.values[magnitude] = value
        for other in self._equals[magnitude]:
            self._offer(measure(other, value), Move(CHAIN, (equality(magnitude, other), fact)))
        for bound, move in self._bounds:
            if any(each == magnitude for each, _ in bound.terms):
                self._test(bound, move)
        for wanted in self._syllabus.checks.get(magnitude, ()):
            self.check(wanted)

    def check(self, fact: Fact) -> None:
        """Offer it, if the values that are known bear it out."""
        self._budget.spend(_COST_OF_A_SUM)
        magnitudes = magnitudes_in(fact)
        if all(each in self.values and len(self.values[each].terms) <= _MOST_TERMS for each in magnitudes):
            law = fact.fact if isinstance(fact, Not) else fact
            premises = tuple(measure(each, self.values[each]) for each in magnitudes)
            if holds(fact, self.values):
                self._offer(fact, Move(CHECK, premises, law=law if isinstance(law, Equation | Proportion) else None))

    def _take_equality(self, fact: Equation) -> None:
        for one, other in (fact.magnitudes, fact.magnitudes[::-1]):
            for third in self._equals[one]:
                self._offer(equality(other, third), Move(CHAIN, (equality(one, third), fact)))
            if one in self.values:
                self._offer(measure(other, self.values[one]), Move(CHAIN, (fact, measure(one, self.values[one]))))
            self._equals[one].append(other)

    def _test(self, bound: Inequality, move: Move) -> None:
        if all(each in self.values for each, _ in bound.terms):
            values, unknown, rest = self._substitute(bound)
            if not unknown and rest >= 0:
                self._offer(IMPOSSIBLE, move._replace(premises=move.premises + values, toll=0))

    def _substitute(self, law: Equation | Inequality) -> tuple[tuple[Fact, ...], dict[Magnitude, Rational], Exact]:
        """The values that go into a law, the coefficients of what stays unknown, and what those add up to."""
        premises, unknown, rest = [], {}, law.value
        self._budget.spend(_COST_OF_A_SUM)
        for magnitude, times in law.terms:
            value = self.values.get(unsquared(magnitude))
            if value is None or (not value.is_rational and len(value.terms) > _MOST_TERMS):
                unknown[magnitude] = times
            else:
                premises.append(measure(unsquared(magnitude), value))
                rest -= times * (value * value if is_squared(magnitude) else value)
        return tuple(premises), unknown, rest

    def _calculate(self, law: Move) -> None:
        assert isinstance(law.law, Equation)
        sought = [each for each in map(unsquared, law.law.magnitudes) if each not in self.values]
        if any(each not in self._equals[sought[0]] for each in sought[1:]) and not (len(sought) == 3 and self._sums):
            return
        if not sought and law.law in self._borne_out:
            return
        values, unknown, rest = self._substitute(law.law)
        if not unknown and rest:
            self._offer(IMPOSSIBLE, law._replace(premises=law.premises + values))
        elif not unknown:
            self._borne_out.add(law.law)
        for links, magnitudes, total in self._ways_to_solve(unknown, rest):
            move, value = law._replace(premises=law.premises + values + links), total / len(magnitudes)
            if value <= 0 or (isinstance(magnitudes[0], Angle) and value >= 180):
                self._offer(IMPOSSIBLE, move._replace(toll=move.toll + _TOLL_OF_A_DETOUR))
                continue
            with suppress(InexactError):
                for each in magnitudes:
                    self._offer(measure(unsquared(each), value.sqrt() if is_squared(each) else value), move)

    def _ways_to_solve(
        self, unknown: dict[Magnitude, Rational], rest: Exact
    ) -> Iterator[tuple[tuple[Fact, ...], list[Magnitude], Exact]]:
        """Further facts that leave only equal unknowns, those unknowns, and their total."""
        if len(set(unknown.values())) != 1:
            return
        first, *others = unknown
        links = tuple(equality(unsquared(first), unsquared(other)) for other in others)
        if all(link in self.moves for link in links):
            yield links, list(unknown), rest / unknown[first]
        for known in self._sums if len(unknown) == 3 else ():
            if [times for _, times in known.terms] == [1, 1] and unknown.keys() > set(known.magnitudes):
                yield (
                    (known,),
                    [each for each in unknown if each not in known.magnitudes],
                    rest / unknown[first] - known.value,
                )

    def _combine(self, goal: Goal | None) -> bool:
        """Offer all that follows from the equations together. It returns whether anything does."""
        table = self._table
        wanted = [
            fact for fact in (*self._syllabus.uses, goal) if isinstance(fact, Equation) and fact not in self.moves
        ]
        self._budget.spend(_COST_OF_A_SUM * (len(wanted) + len(self._bounds) + 10 * len(self._untabled)))
        while self._untabled:
            if denied := table.take(fact := self._untabled.pop(0)):
                return self._offer_combined(IMPOSSIBLE, Move(CONTRADICTION, (fact,)), denied)
        for bound, move in self._bounds:
            if table.denies(bound):
                return self._offer_combined(IMPOSSIBLE, move, bound)
        found = [
            *table.findings(self._configuration.lengths),
            *((fact, fact) for fact in wanted if table.implies(fact)),
        ]
        for fact, shown in found:
            if fact not in self.moves:
                self._offer_combined(fact, Move(COMBINATION, law=shown, toll=_TOLL_OF_COMBINING), shown)
        if not self._queue and self._level is Level.BEYOND:
            self._budget.spend(_COST_OF_A_FACT * sum(len(value.terms) ** 2 for value in self.values.values()))
            for fact, move in by_cosines(self._configuration, self.values):
                self._offer(fact, move)
        if not self._queue and goal == IMPOSSIBLE:
            for bound in filter(table.denies, table.sums_of_angles(self._configuration)):
                return self._offer_combined(IMPOSSIBLE, Move("positive-angle"), bound)
        return bool(self._queue)

    def _offer_combined(self, fact: Fact, move: Move, total: Equation | Inequality) -> bool:
        self._combined[move] = total, len(self._table.rows)
        self._offer(fact, move)
        return True

    def _in_full(self, move: Move) -> Move:
        if move not in self._combined:
            return move
        total, rows = self._combined[move]
        facts, axioms = self._table.sources(excess(total), rows)
        return move._replace(premises=tuple(dict.fromkeys(move.premises + facts)), law=None, axioms=axioms)
