"""What a search cannot do by its rules: find the figure's unknown, work back from an area, cut a trapezoid."""

from collections.abc import Iterator
from contextlib import suppress

from cardgen.geometry.configuration import letterings
from cardgen.geometry.exact import ZERO, Exact, InexactError
from cardgen.geometry.facts import (
    Angle,
    Equation,
    Expressed,
    Fact,
    HasArea,
    Length,
    Magnitude,
    Points,
    Proportion,
    Solved,
    corner,
    equality,
    measure,
    sides_of,
    unfolded,
    unsquared,
)
from cardgen.geometry.figure import Figure
from cardgen.geometry.levels import Level
from cardgen.geometry.terms import Term, area, number
from cardgen.proofs.equations import EQUATION, expression, occurrences, sides_of_equation, solve, undone, unknown
from cardgen.proofs.listing import listed
from cardgen.proofs.moves import SUBSTITUTION, Move
from cardgen.proofs.pythagoras import third_side
from cardgen.proofs.relations import Offers
from cardgen.proofs.search import Search
from cardgen.proofs.speller import Speller
from cardgen.proofs.steps import Calculation, Step
from cardgen.proofs.writing import equal, in_words, set_out
from cardgen.solving.regions import formulas
from cardgen.words import Catalog

T = Catalog(__file__)


class Unknowns:
    """`steps` has the calculations of each move that it has offered."""

    def __init__(self, figure: Figure, level: Level, speller: Speller, combines: bool) -> None:
        self._figure, self._level, self._speller, self._combines = figure, level, speller, combines
        self._expressed = [fact for fact in figure.givens if isinstance(fact, Expressed)]
        self.steps: dict[Move, Step] = {}

    def offers(self, search: Search) -> Offers:
        for fact in self._figure.givens:
            yield from self._work_back(search, fact) if isinstance(fact, HasArea) else ()
        for polygon in self._figure.configuration.polygons if self._level >= Level.QUATRIEME else ():
            for order in letterings(polygon) if len(polygon) == 4 else ():
                with suppress(InexactError):
                    yield from self._right_trapezoid(search, order)
        if solved := next((fact for fact in search.moves if isinstance(fact, Solved)), None):
            yield from filter(None, (self._substituted(each, solved) for each in self._expressed))
        elif self._expressed and self._level >= Level.CINQUIEME:
            yield from self._equations(search)
            # Failing one equation in the unknown alone, it drops out of several.
            first, *others = self._expressed if self._combines else self._expressed[:1]
            yield from ((*unfolded([first, each]), Move(SUBSTITUTION, (first, each))) for each in others)  # type: ignore[misc]

    def _work_back(self, search: Search, given: HasArea) -> Offers:
        configuration = self._figure.configuration
        for formula in formulas(configuration, given.polygon):
            needs = tuple(filter(None, map(configuration.canonical, formula.needs)))
            sought = [each for each in formula.lengths if each not in search.values]
            if len(sought) != 1 or formula.name == "heron" or formula.level > self._level:
                continue
            if not all(fact in search.moves for fact in needs):
                continue
            if formula.name == "square":
                with suppress(InexactError):
                    yield from self._sides_of_a_square(given, needs, formula.level)
                return
            known = {each: search.values[each] for each in formula.lengths if each in search.values}
            name = self._speller.magnitude(sought[0])
            whole = formula.area(
                *(self._speller.term(e, known[e]) if e in known else unknown(name) for e in formula.lengths)
            )
            # The same facts give either of two opposite sides, each by a step of its own.
            ends = (*zip("PQ", sought[0].points, strict=True),)
            move = Move(formula.name, (given, *needs, *(measure(*each) for each in known.items())), ends)
            with suppress(InexactError):
                term = undone(whole, area(given.value))
                found = measure(sought[0], term.value)
                self.steps[move] = self._undoing(move, formula.level, given, whole, Calculation(name, term, None, True))
                yield from [(found, move)] * (term.value > 0)

    def _sides_of_a_square(self, given: HasArea, needs: tuple[Fact, ...], level: Level) -> Offers:
        move, term = Move("square", (given, *needs)), number(given.value).root()
        found = [measure(Length.of(*side), term.value) for side in sides_of(given.polygon)]
        step = self._undoing(move, level, given, unknown(T("side")).squared(), Calculation(T("side"), term, None, True))
        (equal_sides,) = listed(found, self._speller, as_midpoints=False)
        self.steps[move] = step._replace(closing=[T("so", fact=equal_sides)])
        return ((fact, move) for fact in found)

    def _undoing(self, move: Move, level: Level, given: HasArea, whole: Term, calculation: Calculation) -> Step:
        stated = equal(T("area-of", figure=self._speller.name(given.polygon)), in_words(whole))
        return Step(move.rule, level, [set_out(stated)], [calculation])

    def _right_trapezoid(self, search: Search, polygon: Points) -> Offers:
        """Its slanted side from its height, or the reverse. It is right at its first and last vertices."""
        long, slant, short, height = (Length.of(*side) for side in sides_of(polygon))
        values, speller = search.values, self._speller
        corners = (corner(polygon, vertex) for vertex in (polygon[0], polygon[3]))
        right = tuple(measure(self._figure.configuration.magnitude(each), Exact(90)) for each in corners)
        sought = [each for each in (long, short, slant, height) if each not in values]
        if sought not in ([slant], [height]) or values[long] <= values[short] or not search.moves.keys() >= {*right}:
            return
        run = speller.term(long, values[long]) - speller.term(short, values[short])
        sides = {each: speller.term(each.squared, values.get(each, ZERO)) for each in (slant, height)}
        step = third_side(sides[slant], [sides[height], number(run.value)], sides[sought[0]])
        if step.term.operands[0].value > 0:
            known = (measure(each, values[each]) for each in (long, short, slant, height) if each in values)
            move, found = Move("right-trapezoid", (*right, *known)), measure(sought[0], step.result)
            cut = T("cut-trapezoid", vertex=speller.name(polygon[2:3]), slant=sides[slant].name, run=in_words(run))
            calculations = [Calculation(in_words(run), run, is_set_out=True), *step.calculations]
            self.steps[move] = step._replace(
                leads=[cut], calculations=calculations, closing=[T("so", fact=speller.fact(found))]
            )
            yield found, move

    def _substituted(self, fact: Expressed, solved: Solved) -> tuple[Fact, Move] | None:
        value, move = fact.times * solved.value + fact.plus, Move(EQUATION, (fact, solved))
        if value <= 0:
            return None
        numbers = Calculation(in_words(expression(fact)), expression(fact).at(solved.value), is_set_out=True)
        said = T("so", fact=self._speller.fact(measure(fact.magnitude, value)))
        self.steps[move] = Step(EQUATION, Level.CINQUIEME, [], [numbers] * (numbers.term.operands != ()), [said])
        return measure(fact.magnitude, value), move

    def _equations(self, search: Search) -> Offers:
        letter = self._expressed[0].letter
        laws = [(Move(SUBSTITUTION, law=equality(a.magnitude, a.magnitude)), (a, b)) for a, b in self._twice()]
        for law, pair in (*((each, None) for each in search.laws()), *laws):
            assert law.law
            spelt = {each: self._in_terms(search, unsquared(each)) for each in law.law.magnitudes}
            if not pair and (
                None in spelt.values() or not any(occurrences(each[0]) for each in spelt.values() if each)
            ):
                continue
            terms = {magnitude: each[0] for magnitude, each in spelt.items() if each}
            premises = pair or tuple(fact for each in spelt.values() if each for fact in each[1])
            left, right = map(expression, pair) if pair else self._sides(law.law, terms)
            move = law._replace(premises=tuple(dict.fromkeys(law.premises + premises)), toll=law.toll + 1)
            step = self.steps.get(move) or solve(left, right, letter, self._fits)
            if step and step.taught <= self._level and self._fits(step.result):
                stated = [set_out(self._speller.fact(law.law))] * (law.rule != SUBSTITUTION and move not in self.steps)
                self.steps[move] = step._replace(leads=[*stated, *step.leads])
                yield Solved(letter, step.result), move

    def _twice(self) -> Iterator[tuple[Expressed, Expressed]]:
        """Two expressions of one magnitude."""
        expressed = self._expressed
        return ((a, b) for at, a in enumerate(expressed) for b in expressed[:at] if a.magnitude == b.magnitude)

    def _fits(self, value: Exact) -> bool:
        sizes = ((each.magnitude, each.times * value + each.plus) for each in self._expressed)
        return all(size > 0 and (size < 180 or not isinstance(magnitude, Angle)) for magnitude, size in sizes)

    def _in_terms(self, search: Search, magnitude: Magnitude) -> tuple[Term, tuple[Fact, ...]] | None:
        """A number or an expression, with the facts that give it. Its own expression comes first."""
        for fact in (each for each in self._expressed if each.magnitude == magnitude):
            return expression(fact), (fact,)
        if magnitude in search.values:
            return number(search.values[magnitude]), (measure(magnitude, search.values[magnitude]),)
        for fact in (each for each in self._expressed if each.magnitude in search.equals(magnitude)):
            return expression(fact), (equality(magnitude, fact.magnitude), fact)
        return None

    def _sides(self, law: Equation | Proportion, terms: dict[Magnitude, Term]) -> tuple[Term, Term]:
        if isinstance(law, Proportion):
            a, b, c, d = map(terms.__getitem__, law.magnitudes)
            return a * d, b * c
        return sides_of_equation(law, terms, self._speller.order)
