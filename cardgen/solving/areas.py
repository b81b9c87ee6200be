"""The area of a polygon, from all that a search has settled: by a formula, or by cutting."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cardgen.geometry.budget import Budget
from cardgen.geometry.configuration import letterings
from cardgen.geometry.exact import InexactError
from cardgen.geometry.facts import (
    Fact,
    HasArea,
    Length,
    Points,
    equality,
    measure,
)
from cardgen.geometry.figure import Figure
from cardgen.geometry.levels import Level
from cardgen.geometry.terms import area, number, total
from cardgen.proofs.moves import written_moves
from cardgen.proofs.search import Search
from cardgen.proofs.speller import Speller
from cardgen.proofs.steps import Calculation, Step, calculating
from cardgen.proofs.writing import in_words
from cardgen.solving.regions import Formula, corners_left, cuts, formulas
from cardgen.words import Catalog

T = Catalog(__file__)

_COST_OF_A_FORMULA = 45
_MOST_CUTS = 2


class Area(NamedTuple):
    """The `facts` that its last `steps` rest on."""

    facts: tuple[Fact, ...]
    steps: tuple[Step, ...]


class Areas:
    def __init__(self, figure: Figure, level: Level, search: Search, speller: Speller, budget: Budget) -> None:
        self._figure, self._configuration, self._level = figure, figure.configuration, level
        self._search, self._speller, self._budget = search, speller, budget

    def of(self, polygon: Points, cuts_left: int = _MOST_CUTS) -> Area | None:
        def length(each: Area) -> int:
            return len(written_moves(self._search.path_to(*each.facts))) + len(each.steps)

        found = [*filter(None, map(self._by_formula, formulas(self._configuration, polygon)))]
        for given in self._figure.givens:
            if isinstance(given, HasArea) and given.polygon in letterings(polygon):
                name = T("area-of", figure=self._speller.name(polygon))
                return Area((), (calculating(name, None, area(given.value)),))
        return min(found or self._by_cutting(polygon, cuts_left), key=length, default=None)

    def _by_formula(self, formula: Formula) -> Area | None:
        self._budget.spend(_COST_OF_A_FORMULA)
        needs, values = [*filter(None, map(self._configuration.canonical, formula.needs))], self._search.values
        is_known = all(each in self._search.moves for each in needs) and all(e in values for e in formula.lengths)
        if formula.level > self._level or not is_known:
            return None
        term = formula.area(*(self._speller.term(each, values[each]) for each in formula.lengths))
        base, height = (self._speller.shape(each.points) for each in (formula.lengths[0], formula.lengths[-1]))
        figure = self._speller.name(formula.polygon)
        name = T("area-of", figure=figure)
        with suppress(InexactError):
            calculation = Calculation(name, term, in_words(term))
            if formula.name == "heron":
                calculation = Calculation(name, area(term.value))
            step = Step(
                "area", formula.level, [T(f"by-{formula.name}", figure=figure, base=base, height=height)], [calculation]
            )
            return Area((*needs, *(measure(each, values[each]) for each in formula.lengths)), (step,))
        return None

    def _by_a_median(self, triangle: Points, cuts_left: int) -> Iterator[Area]:
        """It is half of another triangle, or twice one."""
        for first, point, last in sorted(self._configuration.between):
            halves = equality(Length.of(first, point), Length.of(point, last))
            for end in (end for end in (point, last) if {first, end} < {*triangle} and halves in self._search.moves):
                (apex,) = {*triangle} - {first, end}
                other = tuple(sorted((apex, first, last if end == point else point)))
                if self._level >= Level.CINQUIEME and (known := self.of(other, cuts_left - 1)):
                    size = area(known.steps[-1].result).named(known.steps[-1].sought)
                    term, name = size / number(2) if end == point else number(2) * size, self._speller.name
                    lead = T("median", median=name((apex, point)), figure=name(sorted((apex, first, last))))
                    step = calculating(T("area-of", figure=name(triangle)), in_words(term), term, Level.CINQUIEME)
                    yield Area((*known.facts, halves), (*known.steps, step.after(lead)))

    def _by_cutting(self, polygon: Points, cuts_left: int) -> Iterator[Area]:
        name = T("area-of", figure=self._speller.name(polygon))

        def joined(one: Area, sign: int, *others: Area) -> Area:
            first, *rest = (area(each.steps[-1].result).named(each.steps[-1].sought) for each in (one, *others))
            term = total([(1, first), *((sign, each) for each in rest)])
            last = Step("area", Level.SIXIEME, calculations=[Calculation(name, term, in_words(term))])
            facts = tuple(fact for each in (one, *others) for fact in each.facts)
            return Area(facts, (*(step for each in (one, *others) for step in each.steps), last))

        yield from self._by_a_median(polygon, cuts_left) if cuts_left and len(polygon) == 3 else ()
        for left, right in cuts(self._configuration, polygon) if cuts_left else ():
            if (one := self.of(left, cuts_left - 1)) and (other := self.of(right, cuts_left - 1)):
                yield joined(one, 1, other)
        for whole in (each for each in self._configuration.polygons if cuts_left == _MOST_CUTS and each != polygon):
            pieces = corners_left(self._configuration, whole, polygon)
            if pieces and (one := self.of(whole, 0)):
                others = [*filter(None, (self.of(piece, 0) for piece in pieces))]
                yield from [joined(one, -1, *others)] if len(others) == len(pieces) else ()
