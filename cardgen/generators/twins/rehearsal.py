"""A card's calculations done again with other numbers, in floats: a quick guess at whether they are worth a proof."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations, pairwise
from typing import NamedTuple

from cardgen.cards.card import Card, is_construction
from cardgen.generators.twins.method import calculations_of, numbers_of
from cardgen.generators.twins.numbers import decimals
from cardgen.geometry.spelling import decimals_of
from cardgen.geometry.terms import DEGREES, Operation, Term
from cardgen.geometry.units import LENGTH

_NEAR, _MOST_STRETCH, _MOST_STRETCH_FOUND, _MOST_GROWTH_ON_PAPER = 0.05, 1.7, 2, 1.4
_Key = tuple[int, float]


class Measure(NamedTuple):
    """In its card's unit, whose `power` is as a `Term` has it."""

    power: int
    value: Fraction


class Rehearsal:
    def __init__(self, model: Card, measures: Sequence[Measure]) -> None:
        self._measures, self._is_drawn = sorted(measures), is_construction(model)
        self._terms = [each.term for each in calculations_of(model) if each.term.is_known]
        self._results = [(_key(term.power, float(term.value)), decimals_of(term.value)) for term in self._terms]
        self._measured = [term for term in self._terms if term.power >= 0 and decimals_of(term.value) is not None]
        self._fixed = {_key(DEGREES, size): float(size) for size in (90, 180, 360)}
        # Where the answer is a word, a near miss is the point of the exercise.
        keys = {*self._fixed, *(_key(*each) for each in measures), *(key for key, _ in self._results)}
        pairs = () if numbers_of(model) else combinations(sorted(keys), 2)
        self._near = [(one, other) for one, other in pairs if one[0] == other[0] and _is_near(one[1], other[1])]

    def stays_round(self, scale: Fraction) -> bool:
        """Whether lengths and areas that are found keep their decimals, in a figure so many times as large."""
        found = (term.value.fraction * scale ** (term.power or LENGTH) for term in self._measured)
        givens = (each.value for each in self._measures)
        return decimals(found) <= decimals([*(term.value.fraction for term in self._measured), *givens])

    def goes_well(self, new: Mapping[Measure, Fraction]) -> bool:
        """Whether the figure keeps its look, and results stay as round, as equal and as near."""
        values = [(each, new.get(each, each.value)) for each in self._measures]
        if any(one.power == other.power and low >= high for (one, low), (other, high) in pairwise(values)):
            return False
        growths = [value / each.value for each, value in new.items() if each.power == LENGTH]
        if growths and max(growths) > _MOST_STRETCH * min(growths):
            return False
        if self._is_drawn and not all(1 / _MOST_GROWTH_ON_PAPER <= each <= _MOST_GROWTH_ON_PAPER for each in growths):
            return False
        known = self._fixed | {_key(*each): float(value) for each, value in values}
        for term, (key, digits) in zip(self._terms, self._results, strict=True):
            result = _worked(term, known, is_bare=not any(each.power for each in term.parts()))
            # A length that is found must not outgrow those that are given, or the figure becomes a sliver.
            if growths and term.power == LENGTH and result > _MOST_STRETCH_FOUND * min(growths) * key[1]:
                return False
            is_round = digits is None or math.isclose(result, round(result, digits))
            if not (result > 0.4 * key[1] and is_round and math.isclose(known.setdefault(key, result), result)):
                return False
        are_distinct = len({_key(power, value) for (power, _), value in known.items()}) == len(known)
        return are_distinct and all(_is_near(known[one], known[other]) for one, other in self._near)


def _key(power: int, value: Fraction | float) -> _Key:
    """The squares and the ratios of lengths are written with no unit."""
    return power or LENGTH, round(float(value), 9)


def _is_near(one: float, other: float) -> bool:
    return 0 < abs(one - other) <= _NEAR * max(one, other)


def _worked(term: Term, known: Mapping[_Key, float], is_bare: bool) -> float:
    """Unless the whole calculation `is_bare`, a number with no unit is a coefficient."""
    values = [_worked(each, known, is_bare) for each in term.operands]
    if values:
        return 0 if term.operation is Operation.QUOTIENT and not values[1] else term.applied(values)
    number = float(term.number)
    return known.get(_key(term.power, number), number) if term.power or is_bare else number
