"""The calculations of a move that puts values into a law: a sum of angles or of lengths, or Pythagoras' equality."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.geometry.exact import ZERO, Exact
from cardgen.geometry.facts import Equation, Fact, Magnitude, Proportion, Rational, is_squared, unsquared
from cardgen.geometry.spelling import decimals_of, spell_number
from cardgen.geometry.terms import DEGREES, Term, number, total
from cardgen.proofs import pythagoras
from cardgen.proofs.speller import Speller, joined
from cardgen.proofs.steps import Calculation
from cardgen.proofs.writing import in_words, set_out
from cardgen.words import Catalog, Text

T = Catalog(__file__)


def working(speller: Speller, law: Equation | Proportion, premises: Sequence[Fact]) -> "Working | CrossProduct":
    return Working(speller, law, premises) if isinstance(law, Equation) else CrossProduct(speller, law, premises)


def angles_at_the_centre(speller: Speller, facts: Sequence[Fact]) -> list[Calculation]:
    """Each angle that these facts measure, as its share of a full turn."""
    measures = [fact for fact in facts if isinstance(fact, Equation) and fact.is_measure]
    if not measures:
        return []
    names = T("spaced", pieces=joined("=", [speller.magnitude(each.magnitudes[0]) for each in measures]))
    return [Calculation(names, number(360, DEGREES) / number(360 / measures[0].value), is_set_out=True)]


class CrossProduct:
    """The same as `Working`, for a proportion."""

    def __init__(self, speller: Speller, law: Proportion, premises: Sequence[Fact]) -> None:
        equations = [fact for fact in premises if isinstance(fact, Equation)]
        values = {fact.magnitudes[0]: fact.value for fact in equations if fact.is_measure}
        self._speller, self._law = speller, law
        known = (each for each in law.magnitudes if each in values)
        # As in textbooks, a ratio is one of bare numbers.
        self._terms = {each: replace(speller.term(each, values[each]), power=0) for each in known}
        self._ratio = next((fact for fact in equations if fact.is_sum), None)

    def both_sides(self) -> list[Calculation]:
        ratios = (each for each in (self._law.first, self._law.second) if self._terms.keys() >= {*each})
        return [
            Calculation(self._speller.ratio(each), self._terms[each[0]] / self._terms[each[1]], is_set_out=True)
            for each in ratios
        ]

    def solved(self) -> tuple[Sequence[Text], Sequence[Calculation]]:
        lengths = self._law.magnitudes
        terms = dict(self._terms)
        if self._ratio:
            (one, times), (other, by) = self._ratio.terms
            terms |= {one: number(abs(Exact(by))), other: number(abs(Exact(times)))}
        at = next(at for at, each in enumerate(lengths) if each not in terms)
        name = self._speller.magnitude(lengths[at])
        a, b, c, d = (_in_a_fraction(terms[each]) if each in terms else name for each in lengths)
        # Its neighbours are multiplied, and divided by the one across.
        first, second = sorted((at ^ 1, at ^ 2))
        product = terms[lengths[first]] * terms[lengths[second]] / terms[lengths[at ^ 3]]
        return [set_out(T("proportion", a=a, b=b, c=c, d=d))], [Calculation(name, product, is_set_out=True)]


def _in_a_fraction(term: Term) -> Text:
    text = spell_number(term.shown or term.value)
    return T("bracketed", inside=text) if decimals_of(term.value) is None else text


class Working:
    """The `premises` give some of the law's magnitudes their values, or a value to the sum of two."""

    def __init__(self, speller: Speller, law: Equation, premises: Sequence[Fact]) -> None:
        equations = [fact for fact in premises if isinstance(fact, Equation)]
        values = {fact.magnitudes[0]: fact.value for fact in equations if fact.is_measure}
        self._speller, self._law = speller, law
        self._sums = [fact for fact in equations if fact.is_sum and set(fact.magnitudes) < set(law.magnitudes)]
        self._times = dict(sorted(law.terms, key=lambda term: speller.order(term[0])))
        self._terms = {each: speller.term(each, values.get(unsquared(each), ZERO)) for each in self._times}
        self._known = [each for each in self._times if unsquared(each) in values]

    def both_sides(self) -> list[Calculation]:
        """Each side of the law that can be worked out alone."""
        sides = sorted(([each for each in self._times if sign * self._times[each] > 0] for sign in (1, -1)), key=len)
        if self._is_pythagoras:
            squares = pythagoras.compared(self._terms[sides[0][0]], [self._terms[each] for each in sides[1]])
            return [each for each, side in zip(squares, sides, strict=True) if set(side) <= set(self._known)]
        known = (side for side in sides if side and set(side) <= set(self._known))
        known = (side for side in known if side[1:] or abs(self._times[side[0]]) != 1)
        sums = (total((1, self._multiple(each, self._times[each])[1]) for each in side) for side in known)
        return [Calculation(in_words(term), term, is_set_out=True) for term in sums]

    def solved(self) -> tuple[Sequence[Text], Sequence[Calculation]]:
        """The law, then the law solved for the magnitudes that have no value yet, which are equal."""
        summed = [each for fact in self._sums for each in fact.magnitudes]
        unknown = [each for each in self._times if each not in (*self._known, *summed)]
        if self._is_pythagoras:
            longest, *legs = sorted(self._times, key=lambda each: [*self._times.values()].count(self._times[each]))
            sides = self._terms
            step = pythagoras.third_side(
                sides[longest], [sides[leg] for leg in legs], *(sides[each] for each in unknown)
            )
            return step.leads, step.calculations
        sign, power = (1 if self._times[unknown[0]] > 0 else -1), self._terms[unknown[0]].power
        start = sign * self._law.value
        terms = [(1 if start > 0 else -1, number(abs(start), power))] if start else []
        terms += [self._multiple(each, -sign * self._times[each]) for each in self._known]
        terms += [(-1, number(fact.value, power)) for fact in self._sums]
        term, shares = (
            total(sorted(terms, key=lambda each: each[0] < 0)),
            sign * sum(map(self._times.__getitem__, unknown)),
        )
        names = T("spaced", pieces=joined("=", [self._terms[each].name for each in unknown]))
        solved = Calculation(names, term if shares == 1 else term / number(Exact(shares)), is_set_out=True)
        return [set_out(self._speller.fact(self._law))], [solved]

    @property
    def _is_pythagoras(self) -> bool:
        return is_squared(self._law.terms[0][0])

    def _multiple(self, magnitude: Magnitude, times: Rational) -> tuple[int, Term]:
        term = self._terms[magnitude]
        return 1 if times > 0 else -1, term if abs(times) == 1 else number(abs(Exact(times))) * term
