"""One question, on one configuration, with the rules of one school year."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from cardgen.geometry.budget import Budget
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import (
    IMPOSSIBLE,
    Equation,
    Fact,
    HasNature,
    Length,
    Not,
    Parallel,
    Points,
    Solved,
    corner,
    equality,
    measure,
    sides_of,
)
from cardgen.geometry.figure import Figure, Question, Topic, Truth, Value
from cardgen.geometry.lettering import Lettering
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import PLAIN_NATURES, Nature
from cardgen.geometry.polygon.definitions import ways_to_have
from cardgen.geometry.terms import Term, total
from cardgen.proofs.moves import CHAIN, CHECK, CONCLUSION, GIVEN, Move, Path, written_moves
from cardgen.proofs.rules import DENIALS, SUMMARIES
from cardgen.proofs.search import Search
from cardgen.proofs.speller import Speller
from cardgen.proofs.steps import Calculation, Step
from cardgen.proofs.syllabus import syllabus
from cardgen.proofs.wording import Wording
from cardgen.proofs.writing import in_words
from cardgen.solving.areas import Areas
from cardgen.solving.retelling import READINGS, retold
from cardgen.solving.unknowns import Unknowns
from cardgen.words import Catalog, Text

T = Catalog(__file__)


class Rung(NamedTuple):
    """What a pupil may use: the rules of a level, and perhaps several equations at once."""

    level: Level
    combines: bool = False


class Found(NamedTuple):
    """`steps` words its `path`, which few proofs need."""

    value: Value
    path: Path
    steps: Callable[[], list[Step]]

    @property
    def length(self) -> int:
        return sum(step.rule not in READINGS for step in self.steps())


class Reasoner:
    """It raises `OutOfBudgetError`. `size` counts the ways in which its rules fit the figure."""

    def __init__(self, figure: Figure, rung: Rung, speller: Speller, budget: Budget, denies: bool = False) -> None:
        self._figure, self._rung, self._budget = figure, rung, budget
        self._configuration = figure.configuration
        self._speller = speller._replace(configuration=figure.configuration)
        self._unknowns = Unknowns(figure, rung.level, self._speller, rung.combines)
        books = (SUMMARIES, DENIALS) if denies else (SUMMARIES,)
        self.size = sum(map(len, syllabus(figure.configuration, rung.level, books).uses.values()))
        self._search: Search = Search(
            figure,
            rung.level,
            budget,
            combines=rung.combines,
            books=books,
            when_stuck=lambda: self._unknowns.offers(self._search),
        )

    def contradiction(self) -> Found | None:
        path = self._search.reach(IMPOSSIBLE)
        return self._found(Truth.NO, [IMPOSSIBLE]) if path else None

    def known(self) -> list[Fact]:
        """All that it can prove."""
        self._search.reach(None)
        return [*self._search.moves]

    def path_to(self, facts: Sequence[Fact]) -> Path:
        return self._search.path_to(*facts)

    def steps_to(self, facts: Sequence[Fact]) -> list[Step]:
        return Wording(self._speller, self.path_to(facts), self._rung.level, self._unknowns.steps).steps()

    def answer(self, question: Question, expected: Truth | Nature | None) -> Found | None:
        """A nature, or a yes or a no, is `expected` from a figure, and proved here."""
        topic, subject, claims = question
        if isinstance(expected, Nature):
            goals = [] if expected in PLAIN_NATURES else [HasNature(subject, (expected,))]
            return self._proved(expected, goals)
        if topic is Topic.TRUTH:
            return self._proved(Truth.YES, claims) if expected is Truth.YES else self._denied(claims)
        if topic is Topic.AREA:
            self._search.reach(None)
            found = Areas(self._figure, self._rung.level, self._search, self._speller, self._budget).of(subject)
            return found and self._found(found.steps[-1].result, found.facts, found.steps)
        if topic is Topic.PERIMETER:
            return self._perimeter(subject)
        if topic is Topic.UNKNOWN:
            self._search.reach(None)
            solved = next((fact for fact in self._search.moves if isinstance(fact, Solved)), None)
            return self._found(solved.value, [solved]) if solved else None
        magnitude = self._configuration.angle(*subject) if topic is Topic.ANGLE else Length.of(*subject)
        if self._search.reach(magnitude) is None:
            return None
        return self._found(value := self._search.values[magnitude], [measure(magnitude, value)])

    def _found(self, value: Value, facts: Sequence[Fact], closing: Sequence[Step] = ()) -> Found:
        path = self._search.path_to(*facts)
        # What no written step states, a last one does.
        unsaid = tuple(fact for fact in facts if not self._is_stated(fact))
        if unsaid and not closing:
            path[Move(CONCLUSION, unsaid)] = unsaid

        @cache
        def steps() -> list[Step]:
            own = self._unknowns.steps
            wording = Wording(self._speller, retold(path, self._speller, own), self._rung.level, own)
            return [*wording.steps(), *(_with_roots_of(wording.speller.lettering, each) for each in closing)]

        return Found(value, path, steps)

    def _is_stated(self, fact: Fact) -> bool:
        move = self._search.moves[fact]
        if move.rule == CHAIN and isinstance(fact, HasNature):
            return self._is_stated(move.premises[0])
        return move.rule not in (GIVEN, CHAIN, CHECK)

    def _reaches(self, fact: Fact) -> bool:
        if self._search.reach(fact) is None and isinstance(fact.fact if isinstance(fact, Not) else fact, Equation):
            self._search.check(fact)
        return self._search.reach(fact) is not None

    def _proved(self, value: Value, claims: Sequence[Fact]) -> Found | None:
        goals = [*filter(None, map(self._configuration.canonical, claims))]
        return self._found(value, goals) if all(map(self._reaches, goals)) else None

    def _denied(self, claims: Sequence[Fact]) -> Found | None:
        """One false claim is enough. A nature is denied in each way that it could hold."""
        for claim in claims:
            if isinstance(claim, Parallel) and self._configuration.meet(claim.first, claim.second):
                closing = Step("meeting", Level.CM1, [T("lines-meet", fact=self._speller.fact(Not(claim)))])
                return self._found(Truth.NO, [], [closing])
            ways = self._ways(claim) if isinstance(claim, HasNature) else [(claim,)]
            denials = ([self._configuration.canonical(Not(fact)) for fact in way] for way in ways)
            goals = [next((each for each in way if each and self._reaches(each)), None) for way in denials]
            if all(goals):
                found = self._found(Truth.NO, [*dict.fromkeys(filter(None, goals))])
                so = T("so", fact=self._speller.fact(Not(claim)))
                is_said = not isinstance(claim, HasNature) or (claim.at and claim.natures == (Nature.RIGHT_TRIANGLE,))
                keys = [f"has/{nature}" for nature in claim.natures] if isinstance(claim, HasNature) else []
                because = [T(key) for key in keys if key in T.entries]
                return found if is_said else found._replace(steps=partial(_followed, found, *because, so))
        return self._by_contradiction(claims) if self._rung.combines else None

    def _ways(self, claim: HasNature) -> Sequence[Sequence[Fact]]:
        """Of three known sides, only the longest could be a hypotenuse."""
        self._search.reach(None)
        polygon, values = claim.polygon, self._search.values
        facing = (
            [values.get(Length.of(*(each for each in polygon if each != vertex))) for vertex in polygon[:3]]
            if len(polygon) == 3
            else []
        )
        if claim.natures == (Nature.RIGHT_TRIANGLE,) and not claim.at and all(facing):
            longest = max(filter(None, facing))
            return [
                [measure(corner(polygon, at), Exact(90))]
                for at, side in zip(polygon, facing, strict=True)
                if side == longest
            ]
        return ways_to_have(claim)

    def _by_contradiction(self, claims: Sequence[Fact]) -> Found | None:
        cases: list[tuple[Sequence[Fact], Found]] = []
        ways = ways_to_have(claims[0]) if len(claims) == 1 and isinstance(claims[0], HasNature) else [claims]
        for way in ways:
            found = Reasoner(self._figure.assuming(way), self._rung, self._speller, self._budget).contradiction()
            if found is None:
                return None
            cases.append((way, found))

        def steps() -> list[Step]:
            def supposed(way: Sequence[Fact]) -> Step:
                return Step("case", Level.QUATRIEME, [T("suppose", facts=[*map(self._speller.fact, way)])])

            closing = Step(CONCLUSION, Level.QUATRIEME, [T("so-no")])
            return [*(step for way, found in cases for step in (supposed(way), *found.steps())), closing]

        return Found(Truth.NO, {move: gave for _, found in cases for move, gave in found.path.items()}, steps)

    def _perimeter(self, polygon: Points) -> Found | None:
        sides, values = [Length.of(*side) for side in sides_of(polygon)], self._search.values
        name = T("perimeter-of", figure=self._speller.name(polygon))
        if all(self._search.reach(side) is not None for side in sides):
            term = total((1, self._speller.term(side, values[side])) for side in sides)
            closing = Step("perimeter", Level.CM2, calculations=[Calculation(name, term, in_words(term))])
            return self._found(term.value, self._measures(sides), [closing])
        whole = Equation.of((side, 1) for side in sides)
        if (value := self._search.total(whole.terms)) and self._reaches(fact := whole._replace(value=value)):
            said = T("so", fact=T("perimeter-is", name=name, value=self._speller.lettering.length(value)))
            return self._found(value, [fact], [Step("perimeter", Level.QUATRIEME, [said])])
        return None

    def _measures(self, sides: Sequence[Length]) -> list[Fact]:
        """The facts that give each its value. One that equals another is not worked out again."""
        search, facts = self._search, list[Fact]()
        search.reach(None)
        for at, side in enumerate(sides):
            ways = [*(equality(side, other) for other in sides[:at]), measure(side, search.values[side])]
            known = (each for each in ways if each in search.moves)
            facts.append(min(known, key=lambda fact: len(written_moves(search.path_to(*facts, fact)))))
        return facts


def _with_roots_of(lettering: Lettering, step: Step) -> Step:
    """A length that an earlier step found as √20 does not come back as 2√5."""

    def respelt(term: Term) -> Term:
        shown = term.shown and lettering.as_found(term.number)
        return replace(term, operands=tuple(map(respelt, term.operands)), shown=shown)

    return step._replace(calculations=[each._replace(term=respelt(each.term)) for each in step.calculations])


def _followed(found: Found, *closing: Text) -> list[Step]:
    *steps, last = found.steps()
    return [*steps, last._replace(closing=[*last.closing, *closing])]
