"""A triangle that is isosceles at no stated vertex. To find which is the exercise, so its card must not mark it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cardgen.cards.lettered.layouts import Layout, Way
from cardgen.cards.lettered.working import Solution
from cardgen.geometry.facts import Equation, HasNature, Points
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import Nature
from cardgen.proofs.moves import CONCLUSION, MARKED
from cardgen.proofs.speller import Speller
from cardgen.proofs.steps import Step
from cardgen.solving.verdict import Answered, Refuted
from cardgen.words import Catalog

T = Catalog(__file__, "open_apex")


def by_cases(solution: Solution, speller: Speller, settled: Callable[[Layout], Solution]) -> Solution:
    """Its working tries each vertex, unless the other givens are enough. The answer itself is proved already."""
    layout, verdict = solution.statement.layout, solution.verdict
    ways, *others = [each for each in layout.choices if _triangle_of(each)] or [()]
    if not ways or others or not isinstance(verdict, Answered) or any(each.facts[0] in layout.facts for each in ways):
        return solution
    rest = replace(layout, choices=[each for each in layout.choices if each is not ways])
    said = HasNature(_triangle_of(ways), (Nature.ISOSCELES_TRIANGLE,))
    if not isinstance(found := settled(rest).verdict, Answered) or found.value != verdict.value:
        cases = {way: settled(replace(rest, facts=[*rest.facts, *way.facts])).verdict for way in ways}
        written = {way: each for way, each in cases.items() if isinstance(each, Answered | Refuted) and each.steps}
        if len(written) < len(ways) or any(
            getattr(each, "value", verdict.value) != verdict.value for each in written.values()
        ):
            return solution
        found = verdict._replace(steps=[*_steps(said, written, speller)])
    figure = found.witness.figure
    facts = [each for each in figure.facts if (each,) not in (way.facts for way in ways)]
    # A figure that was found without that word need not be isosceles.
    witness = verdict.witness._replace(figure=replace(figure, facts=(*facts, said)))
    return replace(solution, verdict=verdict._replace(steps=found.steps, witness=witness))


def _triangle_of(ways: Sequence[Way]) -> Points:
    """The one of which each way makes two sides equal, if that is all that they do."""
    equal = [fact for way in ways for fact in way.facts if isinstance(fact, Equation) and fact.is_equality]
    points = sorted(
        {point for fact in equal if not fact.is_angular for each in fact.magnitudes for point in each.points}
    )
    return (*points,) if len(points) == len(equal) == sum(len(way.facts) for way in ways) == len(ways) == 3 else ()


def _steps(said: HasNature, cases: dict[Way, Answered | Refuted], speller: Speller) -> Iterator[Step]:
    """The cases that cannot be come first, so that it ends on the answer."""
    yield Step("case", Level.CINQUIEME, [T("three-cases", triangle=speller.name(said.polygon))])
    for rank, (way, verdict) in enumerate(sorted(cases.items(), key=lambda case: isinstance(case[1], Answered)), 1):
        is_left = rank == len(cases) and sum(isinstance(each, Answered) for each in cases.values()) == 1
        yield Step(
            "case", Level.CINQUIEME, [T("last-case" if is_left else "case", rank=rank, fact=speller.fact(way.facts[0]))]
        )
        for step in verdict.steps:
            if step.rule != MARKED or (*step.gave,) != way.facts:
                yield step
            elif step.closing:
                yield step._replace(rule=CONCLUSION, leads=[])
