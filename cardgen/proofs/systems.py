"""Two equations in two magnitudes, solved as in 4e: one gives a magnitude from the other, and goes into the second."""

from collections.abc import Mapping, Sequence
from itertools import permutations, product

from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Equation, Fact, Magnitude, is_squared
from cardgen.geometry.terms import Term, number
from cardgen.proofs.equations import linear, sides_of_equation, solve, unknown
from cardgen.proofs.moves import Move
from cardgen.proofs.speller import Speller
from cardgen.proofs.steps import Calculation, Step


def substitution(speller: Speller, move: Move, gave: Sequence[Fact]) -> Step | None:
    """The lines of a combination that `gave` one measure, unless it takes more than two equations."""
    facts = [each for each in (*move.premises, *(axiom.law for axiom in move.axioms)) if isinstance(each, Equation)]
    values = {each.magnitudes[0]: each.value for each in facts if each.is_measure}
    laws = [each for each in facts if not each.is_measure]
    unknowns = [*dict.fromkeys(each for law in laws for each in law.magnitudes if each not in values)]
    sought = [each.magnitudes[0] for each in gave if isinstance(each, Equation) and each.is_measure]
    if len(laws) != 2 or len(unknowns) != 2 or len(sought) != 1 or any(map(is_squared, (*unknowns, *values))):
        return None
    for (first, second), (given, kept) in product(permutations(laws), permutations(unknowns)):
        if abs(dict(first.terms).get(given, 0)) == 1 and {given, kept} <= {*first.magnitudes} & {*second.magnitudes}:
            name = speller.magnitude(kept)
            terms = {each: number(value) for each, value in values.items()} | {kept: unknown(name)}
            terms[given] = _isolated(first, given, kept, values, speller)
            step = solve(*sides_of_equation(second, terms, speller.order), name, lambda value: value > 0)
            if step and sought == [given]:
                last = Calculation(speller.magnitude(given), terms[given].at(step.result), is_set_out=True)
                return step._replace(calculations=[*step.calculations, last])
            return step
    return None


def _isolated(
    law: Equation, given: Magnitude, kept: Magnitude, values: Mapping[Magnitude, Exact], speller: Speller
) -> Term:
    times = dict(law.terms)
    rest = law.value - sum(by * values[each] for each, by in law.terms if each in values)
    return linear(speller.magnitude(kept), Exact(-times[kept] * times[given]), rest * times[given])
