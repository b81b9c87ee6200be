"""Chasing angles and lengths: all the equations that a search knows, solved together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product

from cardgen.geometry.configuration import Configuration
from cardgen.geometry.exact import InexactError
from cardgen.geometry.facts import (
    Angle,
    Equation,
    Inequality,
    Length,
    Magnitude,
    collected,
    equality,
    is_squared,
    measure,
    unsquared,
)
from cardgen.proofs.linear import Key, Row, Span, Sum, constant, decomposed, excess, unknowns
from cardgen.proofs.moves import Move
from cardgen.proofs.syllabus import Syllabus

# Past this, Fourier and Motzkin's method would take too long.
_MOST_ANGLES = 12


@lru_cache(maxsize=256)
def _axioms(syllabus: Syllabus) -> tuple[list[Move], Span]:
    """Each has its equation as its `law`."""
    moves = [move._replace(law=fact) for fact, move in syllabus.axioms.items() if isinstance(fact, Equation)]
    span = Span()
    for move in moves:
        span.add(_excess_of(move))
    return moves, span


def _excess_of(axiom: Move) -> Sum:
    assert isinstance(axiom.law, Equation)
    return excess(axiom.law)


class Table:
    """`rows` are those that told it something new, each with the fact that it comes from."""

    def __init__(self, syllabus: Syllabus) -> None:
        self._axioms, self._start = _axioms(syllabus)
        self.span = Span(self._start.solved)
        self.rows: list[tuple[Equation, Equation]] = []

    def take(self, fact: Equation) -> Equation | None:
        """It returns an equation that the fact implies and the table denies, if there is one."""
        for row in (fact, *_squared(fact)):
            if left := self.span.reduce(excess(row)):
                if not unknowns(left):
                    return row
                self.span.add(left.items())
                self.rows.append((row, fact))
        return None

    def implies(self, equation: Equation) -> bool:
        return not self.span.reduce(excess(equation))

    def denies(self, bound: Inequality) -> bool:
        """Given that every magnitude is positive."""
        row = self.span.reduce(excess(bound))
        return all(row[key] < 0 for key in unknowns(row)) and constant(row) <= 0

    def findings(self, lengths: Sequence[Length]) -> Iterator[tuple[Equation, Equation]]:
        """The values that it gives and the lengths that it makes equal, each with the sum that shows it."""
        for key, row in self.span.solved.items():
            if not isinstance(key, int) and not unknowns(row):
                found = shown = measure(key, constant(row))
                if is_squared(key) and shown.value > 0:
                    with suppress(InexactError):
                        found = measure(unsquared(key), shown.value.sqrt())
                yield found, shown
        for power in (1, 2):
            forms = {each: self.span.reduce([(each._replace(power=power), 1)]) for each in lengths}
            for one, other in combinations(lengths, 2):
                if forms[one] == forms[other]:
                    yield equality(one, other), equality(one._replace(power=power), other._replace(power=power))

    def sources(self, terms: Sum, before: int) -> tuple[tuple[Equation, ...], tuple[Move, ...]]:
        """The facts of its first rows, then the axioms, that bring a sum down to what is left of it."""
        terms, rows = [*terms], [excess(row) for row, _ in self.rows[:before]]
        weights, rest = decomposed(terms, rows, Span(self._start.solved))
        terms += [(key, weight * times) for at, weight in weights.items() for key, times in rows[at]]
        gap = Span().reduce([*terms, *((key, -times) for key, times in rest.items())])
        # Axioms that speak only of what is at hand come first, which keeps the list short.
        ranked = sorted(self._axioms, key=lambda axiom: sum(key not in gap for key, _ in _excess_of(axiom)))
        needed, _ = decomposed(gap.items(), map(_excess_of, ranked if gap else ()), Span())
        facts = dict.fromkeys(self.rows[at][1] for at in sorted(weights))
        return tuple(facts), tuple(ranked[at] for at in sorted(needed))

    def sums_of_angles(self, configuration: Configuration) -> Iterator[Inequality]:
        """Sums that must be positive, in which the unknowns cancel one by one: Fourier and Motzkin's method."""
        angles = _smallest_angles(configuration)
        sums: list[tuple[Magnitude, ...]] = [(angle,) for angle in angles if len(angles) <= _MOST_ANGLES]
        free: dict[Key, None] = dict.fromkeys(key for each in sums for key in unknowns(self._reduced(each)))
        for count, unknown in enumerate(free, 1):
            slopes = {each: self._reduced(each).get(unknown, 0) for each in sums}
            sums = [each for each, slope in slopes.items() if not slope]
            for (rising, up), (falling, down) in product(slopes.items(), repeat=2):
                # A sum of more angles than this follows from shorter ones.
                if up > 0 > down and len({*rising, *falling}) <= count + 1:
                    ratio = Fraction(-down, up)
                    sums.append(tuple(sorted(rising * ratio.numerator + falling * ratio.denominator)))
                    yield Inequality(collected(Counter(sums[-1]).items()))

    def _reduced(self, magnitudes: Sequence[Magnitude]) -> Row:
        return self.span.reduce(Counter(magnitudes).items())


@lru_cache(maxsize=256)
def _smallest_angles(configuration: Configuration) -> list[Angle]:
    """The other angles of its triangles, and their supplements, are sums of these."""
    wholes = {configuration.angle(first, vertex, last) for first, vertex, _, last in configuration.adjacent_angles()}
    inner = {point for _, point, _ in configuration.between}
    angles = {angle for triangle in configuration.triangles for angle in configuration.angles_of(triangle)}
    return sorted(angle for angle in angles - wholes if angle.vertex not in inner)


def _squared(fact: Equation) -> list[Equation]:
    """The same of the squares, if it gives a length or makes two equal."""
    lengths = [(each.squared, times) for each, times in fact.terms if isinstance(each, Length) and each.power == 1]
    return [Equation(tuple(lengths), fact.value**2)] if lengths and not fact.is_sum else []
