"""The calculation of a step that takes several equations together."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import permutations, product

from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Equation, Fact, Magnitude, is_squared
from cardgen.geometry.levels import Level
from cardgen.geometry.terms import DEGREES, Term, number, total
from cardgen.geometry.units import LENGTH
from cardgen.proofs.equations import linear, sides_of_equation, solve, unknown
from cardgen.proofs.linear import Span, decomposed
from cardgen.proofs.moves import COMBINATION, Move
from cardgen.proofs.speller import Speller
from cardgen.proofs.steps import Calculation, Step
from cardgen.proofs.writing import in_words
from cardgen.words import Catalog

T = Catalog(__file__)


def worked_system(speller: Speller, move: Move, gave: Sequence[Fact]) -> Step | None:
    """Of a combination that `gave` one value."""
    facts = [each for each in (*move.premises, *(axiom.law for axiom in move.axioms)) if isinstance(each, Equation)]
    found, *others = gave
    if others or not isinstance(found, Equation):
        return None
    if any(is_squared(each) for fact in facts for each in fact.magnitudes):
        return None
    return _by_substitution(speller, facts, found) or _by_adding(speller, facts, found)


def _by_adding(speller: Speller, facts: Sequence[Equation], found: Equation) -> Step | None:
    """Multiples of the equations add up to what is found, and so do those of their numbers."""
    weights, left_over = decomposed(found.terms, (fact.terms for fact in facts), Span())
    multiples: defaultdict[Exact, Fraction] = defaultdict(Fraction)
    for at, weight in sorted(weights.items()):
        multiples[abs(facts[at].value)] -= weight * facts[at].value.sign()
    power = DEGREES if found.is_angular else LENGTH
    addends = [_multiple(times, number(value, power)) for value, times in multiples.items() if times]
    addends.sort(key=lambda each: each[0] < 0)
    is_a_total = all(times > 0 for _, times in found.terms) and found.value > 0
    if left_over or not is_a_total or not total(addends).operands:
        return None
    names = {each: unknown(speller.magnitude(each)) for each in found.magnitudes}
    sought, _ = sides_of_equation(found, names, speller.order)
    calculation = Calculation(in_words(sought), total(addends), is_set_out=True)
    return Step(COMBINATION, Level.QUATRIEME, [T("by-adding")], [calculation])


def _multiple(times: Fraction, term: Term) -> tuple[int, Term]:
    """With its sign apart."""
    term = term if abs(times.numerator) == 1 else number(abs(times.numerator)) * term
    return 1 if times > 0 else -1, term if times.denominator == 1 else term / number(times.denominator)


def _by_substitution(speller: Speller, facts: Sequence[Equation], found: Equation) -> Step | None:
    """Of two equations, one gives a magnitude from the other, and goes into the second.

    Further ones may say that something else equals one of those magnitudes, as the opposite sides of a rectangle do.
    """
    values = {each.magnitudes[0]: each.value for each in facts if each.is_measure}
    laws, same = _without_equalities([each for each in facts if not each.is_measure])
    unknowns = [*dict.fromkeys(each for law in laws for each in law.magnitudes if each not in (*values, *same))]
    sought = found.magnitudes[0]
    if len(laws) != 2 or len(unknowns) != 2 or not found.is_measure or same.get(sought, sought) not in unknowns:
        return None
    for (first, second), (given, kept) in product(permutations(laws), permutations(unknowns)):
        is_in_both = {given, kept} <= {*first.magnitudes} & {same.get(each, each) for each in second.magnitudes}
        if is_in_both and abs(dict(first.terms)[given]) == 1 and same.keys().isdisjoint(first.magnitudes):
            name = speller.magnitude(kept)
            terms = {each: number(value) for each, value in values.items()} | {kept: unknown(name)}
            terms[given] = _isolated(first, given, kept, values, speller)
            terms |= {each: terms[other] for each, other in same.items()}
            step = solve(*sides_of_equation(second, terms, speller.order), name, lambda value: value > 0)
            if step and same.get(sought, sought) == given:
                last = Calculation(speller.magnitude(sought), terms[given].at(step.result), is_set_out=True)
                return step._replace(calculations=[*step.calculations, last])
            return step
    return None


def _without_equalities(laws: Sequence[Equation]) -> tuple[Sequence[Equation], dict[Magnitude, Magnitude]]:
    """If two laws then remain, with what each magnitude of the equalities is called in the shorter one."""
    sums = [each for each in laws if each.is_sum]
    if len(sums) != 2:
        return laws, {}
    own = min(sums, key=lambda law: len(law.terms)).magnitudes
    pairs = (pair for law in laws if law.is_equality for pair in permutations(law.magnitudes))
    return sums, {each: other for each, other in pairs if other in own and each not in own}


def _isolated(
    law: Equation, given: Magnitude, kept: Magnitude, values: Mapping[Magnitude, Exact], speller: Speller
) -> Term:
    times = dict(law.terms)
    rest = law.value - sum(by * values[each] for each, by in law.terms if each in values)
    return linear(speller.magnitude(kept), Exact(-times[kept] * times[given]), rest * times[given])
