"""Working back to an unknown: by undoing a formula, or by an equation that sympy solves and a pupil's lines follow."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from cardgen.geometry.exact import ZERO, Exact, InexactError
from cardgen.geometry.facts import Equation, Expressed, Magnitude, is_squared
from cardgen.geometry.levels import Level
from cardgen.geometry.terms import Operation, Term, number, total
from cardgen.proofs.steps import Calculation, Step
from cardgen.proofs.writing import equal, in_words, set_out
from cardgen.words import Catalog, Text, render

T = Catalog(__file__)

EQUATION = "equation"


def unknown(letter: Text) -> Term:
    return Term(Operation.UNKNOWN, 0, name=letter)


def linear(letter: Text, times: Exact, plus: Exact) -> Term:
    """In bare numbers, with what is added first: 2x + 20, 180 − x."""
    multiple = unknown(letter) if abs(times) == 1 else number(abs(times)) * unknown(letter)
    terms = [(times.sign(), multiple), (plus.sign(), number(abs(plus)))]
    terms = sorted((each for each in terms if each[0]), key=lambda each: each[0] < 0)
    return total(terms if terms and terms[0][0] > 0 else [(1, number(0)), *terms])


def expression(fact: Expressed) -> Term:
    return linear(fact.letter, Exact(fact.times), fact.plus)


def sides_of_equation(
    law: Equation, terms: Mapping[Magnitude, Term], order: Callable[[Magnitude], str]
) -> tuple[Term, Term]:
    """With a term in the place of each magnitude, and nothing taken away."""
    sides: tuple[list[Term], list[Term]] = [], []
    for magnitude, times in sorted(law.terms, key=lambda term: order(term[0])):
        term = terms[magnitude].squared() if is_squared(magnitude) else terms[magnitude]
        sides[times < 0].append(term if abs(times) == 1 else number(abs(Exact(times))) * term)
    sides[law.value > 0].extend([number(abs(law.value))] * bool(law.value))
    left, right = (total((1, each) for each in side or [number(ZERO)]) for side in sides)
    return left, right


def occurrences(term: Term) -> int:
    return sum(each.operation is Operation.UNKNOWN for each in term.parts())


def undone(formula: Term, result: Term) -> Term:
    """The one unknown of a formula that has this result: each operation is undone, from the last to the first."""
    if formula.operation is Operation.UNKNOWN:
        return result
    at = next(at for at, each in enumerate(formula.operands) if occurrences(each))
    inner, others = formula.operands[at], formula.operands[:at] + formula.operands[at + 1 :]
    match formula.operation:
        case Operation.SUM:
            sign, signs = formula.signs[at], formula.signs[:at] + formula.signs[at + 1 :]
            terms = [(sign, result), *((-sign * each, other) for each, other in zip(signs, others, strict=True))]
            return undone(inner, total(sorted(terms, key=lambda each: each[0] < 0)))
        case Operation.PRODUCT:
            return undone(inner, result / others[0])
        case Operation.QUOTIENT:
            return undone(inner, others[0] / result if at else result * others[0])
    return undone(inner, result.root() if formula.operation is Operation.SQUARE else result.squared())


def solve(left: Term, right: Term, letter: Text, fits: Callable[[Exact], bool]) -> Step | None:
    """The lines that find the equation's solution, if it has only one that `fits`. Its numbers are bare."""
    import sympy  # It is slow to load, and most cards have no equation.

    x = sympy.Symbol("x", real=True)
    sides = [sympy.Poly(_symbolic(side, x), x) for side in (left, right)]
    difference = sides[0] - sides[1]
    if difference.degree() not in (1, 2):
        return None
    with suppress(InexactError):
        roots = [Exact.from_sympy(sympy.expand(sympy.radsimp(root))) for root in sympy.solve(difference.as_expr(), x)]
        if len(found := [*filter(fits, roots)] if roots[1:] else roots) == 1:
            numbers = [[Exact.from_sympy(side.nth(power)) for power in range(3)] for side in sides]
            return _written(left, right, letter, numbers, found[0])
    return None


def _symbolic(term: Term, x: Any) -> Any:
    if term.is_known:
        return term.value.to_sympy()
    return term.applied([_symbolic(each, x) for each in term.operands]) if term.operands else x


def _written(left: Term, right: Term, letter: Text, sides: list[list[Exact]], root: Exact) -> Step:
    """Each side has the coefficients of 1, x and x²."""
    plus, times, squares = (one - other for one, other in zip(*sides, strict=True))
    if (squares or times) < 0:
        plus, times, squares = -plus, -times, -squares
    lines = [_line(left, right), _line(*(_reduced(letter, side) for side in sides))]
    closing = Calculation(letter, number(root), is_set_out=True)
    level = Level.QUATRIEME
    if squares and times:
        return Step(EQUATION, Level.BEYOND, [*_distinct(lines), T("only-root")], [closing])
    lines.append(_line(_reduced(letter, [ZERO, times, squares]), number(-plus)))
    share = number(-plus) if (factor := squares or times) == 1 else number(-plus) / number(factor)
    closing = closing._replace(term=share.root() if squares else share)
    if factor == 1:
        # The closing calculation starts with that line.
        lines = [each for each in lines if render(each, "en") != render(lines[-1], "en")]
    # In 5e, an equation is ax = c or x + b = c.
    if not squares and min(map(occurrences, (left, right))) == 0:
        own = max(sides, key=lambda side: bool(side[1]))
        level = Level.CINQUIEME if not own[0] or abs(own[1]) == 1 else level
    return Step(EQUATION, level, [*_distinct(lines)], [closing])


def _reduced(letter: Text, side: list[Exact]) -> Term:
    plus, times, squares = side
    if not squares:
        return linear(letter, times, plus)
    square = unknown(letter).squared()
    terms = [(times.sign(), linear(letter, abs(times), ZERO)), (plus.sign(), number(abs(plus)))]
    return total([(1, square if squares == 1 else number(squares) * square), *(each for each in terms if each[0])])


def _line(left: Term, right: Term) -> Text:
    return set_out(equal(in_words(left), in_words(right)))


def _distinct(lines: list[Text]) -> Iterator[Text]:
    yield from {render(line, "en"): line for line in lines}.values()
