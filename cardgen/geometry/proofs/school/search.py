"""The shortest proof at one level: facts are settled from the cheapest up, as in Dijkstra's search for a path.

It always ends, and soon: a quantity takes one value, and the other facts are drawn from a fixed list.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from heapq import heappop, heappush
from itertools import count

from cardgen.geometry.exact import Exact, InexactError
from cardgen.geometry.levels import Level
from cardgen.geometry.marks import Mark
from cardgen.geometry.proofs.axioms import Axiom, axioms
from cardgen.geometry.proofs.facts import AT, IMPOSSIBLE, TRIVIAL, Equation, Fact, equality, measure, stated_by
from cardgen.geometry.proofs.linear import Rational
from cardgen.geometry.proofs.school.clashes import clashes
from cardgen.geometry.proofs.school.moves import CHAIN, CHECK, GIVEN, SUBSTITUTION, Move, Path
from cardgen.geometry.proofs.school.syllabus import level_of, syllabus

# A square root of a sum of more roots is not worth seeking, nor its square worth setting out.
MAX_TERMS = 4


@cache
def _known_axioms(sides: int, level: Level) -> tuple[Sequence[Move], Sequence[Axiom]]:
    """The sums, as laws to calculate with, then the plain equalities."""
    known = [axiom for axiom in axioms(sides) if level_of(axiom.name, sides) <= level]
    laws = [
        Move(axiom.name, (), (axiom.triangle,) if axiom.triangle else (), axiom.equation)
        for axiom in known
        if axiom.equation.is_sum
    ]
    return laws, [axiom for axiom in known if not axiom.equation.is_sum]


class Search:
    def __init__(self, sides: int, marks: Sequence[Mark], level: Level) -> None:
        self.sides = sides
        self.syllabus = syllabus(sides, level)
        self.moves: dict[Fact, Move] = {}
        self.values: dict[str, Exact] = {}
        self._support: dict[Fact, frozenset[Move]] = {}
        self._equals: dict[str, list[str]] = defaultdict(list)
        laws, equalities = _known_axioms(sides, level)
        self._laws = [*laws]
        self._sums: list[Equation] = []
        self._queue: list[tuple[int, int, Fact, Move, frozenset[Move]]] = []
        self._order = count()
        for axiom in equalities:
            self._offer(axiom.equation, Move(axiom.name))
        for mark in marks:
            if (fact := stated_by(mark, sides)) != TRIVIAL:
                self._offer(fact, Move(GIVEN))

    def reach(self, goal: Fact) -> Path | None:
        while goal not in self.moves and self._queue:
            _, _, fact, move, support = heappop(self._queue)
            if fact not in self.moves:
                self.moves[fact], self._support[fact] = move, support
                self._follow(fact, move)
                if goal == IMPOSSIBLE and isinstance(fact, Equation) and fact.is_value:
                    for clash in clashes(self.sides, self.values, fact.names[0]):
                        self._offer(IMPOSSIBLE, clash)
        return self.path_to(goal) if goal in self.moves else None

    def path_to(self, *goals: Fact) -> Path:
        path: Path = {}

        def add(fact: Fact) -> None:
            move = self.moves[fact]
            if fact not in path.get(move, ()):
                for premise in move.premises:
                    add(premise)
                path[move] = (*path.get(move, ()), fact)

        for goal in goals:
            add(goal)
        return path

    def _offer(self, fact: Fact, move: Move) -> None:
        if fact not in self.moves:
            support = frozenset((move,)).union(*(self._support[premise] for premise in move.premises))
            heappush(self._queue, (sum(each.weight for each in support), next(self._order), fact, move, support))

    def _follow(self, fact: Fact, move: Move) -> None:
        for use in self.syllabus.uses.get(fact, ()):
            if all(premise in self.moves for premise in use.premises):
                toll = len(use.conclusions) + 3 * level_of(use.theorem, self.sides)
                for conclusion in use.conclusions:
                    self._offer(conclusion, Move(use.theorem, use.premises, use.triangles, None, toll))
        if not isinstance(fact, Equation):
            if AT in fact:
                self._offer(fact.partition(AT)[0], Move(CHAIN, (fact,)))
            return
        if fact.is_value:
            self._take_value(fact)
        elif not fact.is_sum:
            self._take_equality(fact)
        elif move.theorem != CHECK:
            self._sums.append(fact)
            self._laws.append(
                Move(SUBSTITUTION, (fact,), law=fact)
                if move.theorem == GIVEN
                else move._replace(law=fact, toll=move.toll + 20)
            )
        touched = {*fact.names, *(f"{name}²" for name in fact.names)}
        for law in self._laws:
            if law.law and not touched.isdisjoint(law.law.names):
                self._calculate(law, law.law)
        for wanted in self.syllabus.sums if fact.is_value else ():
            if not touched.isdisjoint(wanted.names):
                premises, unknown, rest = self._substitute(wanted)
                if not unknown and not rest:
                    self._offer(wanted, Move(CHECK, premises, law=wanted))

    def _take_value(self, fact: Equation) -> None:
        (name,), value = fact.names, fact.value
        if name in self.values:
            self._offer(IMPOSSIBLE, Move("two-measures", (measure(name, self.values[name]), fact)))
            return
        for other, its_value in self.values.items():
            if its_value == value and other.startswith("angle") == name.startswith("angle"):
                self._offer(equality(name, other), Move(CHAIN, (measure(other, value), fact)))
        self.values[name] = value
        for other in self._equals[name]:
            self._offer(measure(other, value), Move(CHAIN, (equality(name, other), fact)))

    def _take_equality(self, fact: Equation) -> None:
        for one, other in (fact.names, fact.names[::-1]):
            for third in self._equals[one]:
                self._offer(equality(other, third), Move(CHAIN, (equality(one, third), fact)))
            if one in self.values:
                self._offer(measure(other, self.values[one]), Move(CHAIN, (fact, measure(one, self.values[one]))))
            self._equals[one].append(other)

    def _substitute(self, law: Equation) -> tuple[tuple[Fact, ...], dict[str, Rational], Exact]:
        """The values that go into a law, the coefficients of what stays unknown, and what those add up to."""
        premises, unknown, rest = [], {}, law.value
        for name, times in zip(law.names, law.coefficients, strict=True):
            value = self.values.get(name.removesuffix("²"))
            if value is None or (not value.is_rational and len(value.terms) > MAX_TERMS):
                unknown[name] = times
            else:
                premises.append(measure(name.removesuffix("²"), value))
                rest -= times * (value * value if name.endswith("²") else value)
        return tuple(premises), unknown, rest

    def _calculate(self, law: Move, equation: Equation) -> None:
        values, unknown, rest = self._substitute(equation)
        if not unknown and rest:
            self._offer(IMPOSSIBLE, law._replace(premises=law.premises + values))
        for links, names, total in self._ways_to_solve(unknown, rest):
            move, value = law._replace(premises=law.premises + values + links), total / len(names)
            if value <= 0:
                self._offer(IMPOSSIBLE, move._replace(toll=move.toll + 20))
                continue
            with suppress(InexactError):
                for name in names:
                    self._offer(measure(name.removesuffix("²"), value.sqrt() if name.endswith("²") else value), move)

    def _ways_to_solve(
        self, unknown: dict[str, Rational], rest: Exact
    ) -> Iterator[tuple[tuple[Fact, ...], list[str], Exact]]:
        """Further facts that leave only equal unknowns, those unknowns, and their total."""
        if len(set(unknown.values())) != 1:
            return
        first, *others = unknown
        links = tuple(equality(first.removesuffix("²"), other.removesuffix("²")) for other in others)
        if all(link in self.moves for link in links):
            yield links, list(unknown), rest / unknown[first]
        for known in self._sums if len(unknown) == 3 else ():
            if known.coefficients == (1, 1) and unknown.keys() > set(known.names):
                others = [name for name in unknown if name not in known.names]
                yield (known,), others, rest / unknown[first] - known.value
