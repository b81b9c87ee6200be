"""What follows from two facts of one kind, whatever points they name: parallels, multiples and proportions."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction

from cardgen.geometry.configuration import Configuration
from cardgen.geometry.exact import Exact, InexactError
from cardgen.geometry.facts import (
    IMPOSSIBLE,
    Equation,
    Fact,
    Length,
    Magnitude,
    Parallel,
    Perpendicular,
    Proportion,
    Ratio,
    equality,
    holds,
    is_squared,
    measure,
)
from cardgen.proofs.moves import Move

Offers = Iterator[tuple[Fact, Move]]
_Lines = Parallel | Perpendicular

_LINE_RULES = ("parallel-to-one-line", "perpendicular-to-a-parallel", "perpendicular-to-one-line")


class Relations:
    """It is told each fact as a search settles it. `moves` and `values` are that search's."""

    def __init__(
        self, configuration: Configuration, moves: Mapping[Fact, Move], values: Mapping[Magnitude, Exact]
    ) -> None:
        self._configuration, self._moves, self._values = configuration, moves, values
        self._lines: list[_Lines] = []
        self._multiples: dict[tuple[Magnitude, Magnitude], tuple[Fraction, Equation]] = {}
        self.proportions: list[Move] = []

    def follow(self, fact: Fact, move: Move) -> Offers:
        if isinstance(fact, Parallel | Perpendicular):
            yield from (offer for other in self._lines for offer in self._chain(other, fact))
            self._lines.append(fact)
        elif isinstance(fact, Proportion):
            self.proportions.append(move._replace(law=fact))
            yield from self._cross(self.proportions[-1])
        elif isinstance(fact, Equation) and not fact.is_angular and not is_squared(fact.terms[0][0]):
            if fact.is_sum and len(fact.terms) == 2 and not fact.value:
                (one, times), (other, by) = fact.terms
                self._multiples[one, other] = Fraction(-by, times), fact
                self._multiples[other, one] = Fraction(times, -by), fact
            yield from () if fact.is_measure else self._equal_multiples(fact)
            for law in self.proportions:
                yield from self._cross(law) if law.law and {*fact.magnitudes} <= {*law.law.magnitudes} else ()

    def _chain(self, one: _Lines, other: _Lines) -> Offers:
        """Right angles at named points are left to the rules on angles."""
        ends = sorted({one.first, one.second} ^ {other.first, other.second})
        right = [each for each in (one, other) if isinstance(each, Perpendicular)]
        if len(ends) == 2 and one.first != one.second and other.first != other.second:
            found = (Perpendicular if len(right) == 1 else Parallel)(*ends)
            right += [found] if isinstance(found, Perpendicular) else []
            if not right or not all(self._configuration.meet(each.first, each.second) for each in right):
                rule = _LINE_RULES[isinstance(one, Perpendicular) + isinstance(other, Perpendicular)]
                yield found, Move(rule, (one, other))

    def _equal_multiples(self, news: Equation) -> Offers:
        for (part, whole), (ratio, fact) in self._multiples.items():
            for (other_part, other_whole), (other_ratio, other) in self._multiples.items():
                if part < other_part and ratio == other_ratio:
                    links = () if whole == other_whole else (equality(whole, other_whole),)
                    if news in (premises := (fact, other, *links)) and all(each in self._moves for each in links):
                        yield equality(part, other_part), Move("equal-multiples", premises)

    def _cross(self, law: Move) -> Offers:
        """The fourth length from the other three, or else one ratio from the other."""
        assert isinstance(law.law, Proportion)
        lengths, values = law.law.magnitudes, self._values
        known = tuple(measure(each, values[each]) for each in lengths if each in values)
        if len(known) == 4 and not holds(law.law, values):
            yield IMPOSSIBLE, law._replace(premises=law.premises + known)
        for ratio, (top, bottom) in ((law.law.first, law.law.second), (law.law.second, law.law.first)):
            with suppress(InexactError):
                for value, premises in self._ratios(ratio):
                    move = law._replace(premises=law.premises + premises)
                    if top not in values and bottom not in values:
                        yield Equation.of(((top, 1), (bottom, -value.fraction))), move
                    for sought, given, times in ((top, bottom, value), (bottom, top, 1 / value)):
                        if sought not in values and given in values:
                            with_it = move._replace(premises=(*move.premises, measure(given, values[given])))
                            yield measure(sought, times * values[given]), with_it

    def _ratios(self, ratio: Ratio) -> Iterator[tuple[Exact, tuple[Fact, ...]]]:
        lengths: list[Length] = [each for each in ratio if each in self._values]
        if len(lengths) == 2:
            yield self._values[ratio[0]] / self._values[ratio[1]], tuple(measure(e, self._values[e]) for e in lengths)
        elif ratio in self._multiples:
            value, fact = self._multiples[ratio]
            yield Exact(value), (fact,)
