"""Exact linear algebra on sparse rows, each read as "this sum is zero"."""

from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from typing import TypeAlias

Rational: TypeAlias = int | Fraction
# A `str` key is an unknown. Any other is carried along: `n` stands for √n, and a tuple says where a row came from.
Row: TypeAlias = dict[Hashable, Rational]


class Span:
    """Equations, each solved for one unknown that appears in no other."""

    def __init__(self, solved: Mapping[Hashable, Row] | None = None) -> None:
        self.solved = dict(solved or {})

    def reduce(self, terms: Iterable[tuple[Hashable, Rational]]) -> Row:
        """The same sum without the solved unknowns: empty exactly when the equations make it zero."""
        row: Row = {}
        for key, times in terms:
            if key in self.solved:
                for other, factor in self.solved[key].items():
                    row[other] = row.get(other, 0) + times * factor
            else:
                row[key] = row.get(key, 0) + times
        return {key: times for key, times in row.items() if times}

    def add(self, terms: Iterable[tuple[Hashable, Rational]]) -> Row:
        """Take in an equation. If no unknown is left to solve it for, return what is left of it."""
        row = self.reduce(terms)
        unknowns = [key for key in row if isinstance(key, str)]
        if not unknowns:
            return row
        pivot = min(unknowns, key=lambda key: abs(row[key]) != 1)
        divisor = -row.pop(pivot)
        self.solved[pivot] = {key: whole(Fraction(times, divisor)) for key, times in row.items()}
        for key, value in self.solved.items():
            if pivot in value:
                self.solved[key] = self.reduce(value.items())
        return {}


def whole(value: Fraction) -> Rational:
    """An integer when it can be, since those are far quicker."""
    return value.numerator if value.denominator == 1 else value
