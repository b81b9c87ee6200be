"""A card's proof for a pupil: the shortest of the lowest level."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.geometry.definitions import definitions
from cardgen.geometry.lettering import PLAIN, Lettering
from cardgen.geometry.levels import Level
from cardgen.geometry.marks import SIDES, VERTICES, Kind, Mark
from cardgen.geometry.natures import STANDARD_NATURES, Nature
from cardgen.geometry.proofs.decision import decide, proved_nature
from cardgen.geometry.proofs.facts import IMPOSSIBLE, Fact, measure, parse_fact
from cardgen.geometry.proofs.school.moves import CHECK, Move, Path
from cardgen.geometry.proofs.school.search import Search
from cardgen.geometry.proofs.school.syllabus import level_of, nature_level, reading_level
from cardgen.geometry.proofs.school.wording import SchoolStep, Writer
from cardgen.geometry.proofs.speller import Speller
from cardgen.geometry.proofs.verdict import Verdict
from cardgen.geometry.proofs.vertices import proved_vertices
from cardgen.geometry.proofs.wording import ALGEBRA, STATED
from cardgen.geometry.units import Unit
from cardgen.words import Catalog, Message

T = Catalog(__file__)


class Solution(NamedTuple):
    """`steps` prove the nature. `checks` show why a triangle is no more special, and do not count in the `level`.

    `hardest` is the rule that sets the level, as a clause. An algebraic proof is one step, which no pupil can follow.
    """

    nature: Nature
    level: Level
    steps: tuple[SchoolStep, ...]
    conclusion: Message
    checks: tuple[SchoolStep, ...] = ()
    hardest: Message | None = None

    @property
    def is_algebraic(self) -> bool:
        return any(step.theorem == ALGEBRA for step in self.steps)


def lowest_level(sides: int, marks: Sequence[Mark], natures: frozenset[Nature] = STANDARD_NATURES) -> Level | None:
    """The first level whose theorems prove the nature; None if no nature is proved."""
    solution = solve(sides, marks, natures)
    return solution.level if solution else None


def solve(
    sides: int, marks: Sequence[Mark], natures: frozenset[Nature] = STANDARD_NATURES, lettering: Lettering = PLAIN
) -> Solution | None:
    """None unless the marks prove a nature."""
    return _solve(sides, tuple(marks), natures, lettering)


@lru_cache(maxsize=4096)
def _solve(sides: int, marks: tuple[Mark, ...], natures: frozenset[Nature], lettering: Lettering) -> Solution | None:
    if (nature := proved_nature(sides, marks, natures)) is None:
        return None
    speller = Speller(sides, lettering)
    conversions = tuple(_conversions(marks, lettering))
    if definitions(nature) == ((),):
        level = max((reading_level(mark, sides) for mark in marks), default=Level.CM1)
        checks = tuple(_checks(marks, speller)) if sides == 3 else ()
        conclusion = T("neither" if checks else f"only-{nature}", figure=speller.figure, nature=nature.label)
        return Solution(nature, level, (), conclusion, conversions + checks if checks else ())
    vertices = lettering.outer(proved_vertices(sides, marks, nature))
    conclusion = T("answer", figure=speller.figure, nature=nature.named(vertices))
    for level in Level:
        if (path := Search(sides, marks, level).reach(nature.value)) is not None:
            writer = Writer(speller, path, level)
            if not (steps := writer.steps()):
                told = T("stated", fact=writer.known(Move(STATED, (nature.value,)))[0])
                stated = SchoolStep(STATED, nature_level(nature), None, None, (), told)
                return Solution(nature, stated.level, (stated,), conclusion)
            hardest = writer.rule(max(writer.written, key=lambda move: level_of(move.theorem, sides)))
            return Solution(nature, level, conversions + steps, conclusion, (), hardest)
    return _beyond_small_steps(decide(sides, marks, natures, lettering), nature, sides, conversions, conclusion)


def _beyond_small_steps(
    verdict: Verdict, nature: Nature, sides: int, conversions: tuple[SchoolStep, ...], conclusion: Message
) -> Solution:
    """The verdict's own proof. It solves equations together, or goes case by case, which starts in 4e."""
    if any(step.theorem == ALGEBRA for step in verdict.proof):
        step = SchoolStep(ALGEBRA, Level.BEYOND, None, None, (), T("algebraic"))
        return Solution(nature, Level.BEYOND, (step,), conclusion, (), T("needs-algebra"))
    steps = tuple(
        SchoolStep(step.theorem, max(Level.QUATRIEME, level_of(step.theorem, sides)), None, None, (), step.text)
        for step in verdict.proof
    )
    level = max(step.level for step in steps)
    return Solution(nature, level, conversions + steps, conclusion, (), T("needs-equations"))


def _conversions(marks: Sequence[Mark], lettering: Lettering) -> Iterator[SchoolStep]:
    unit = lettering.unit or Unit.CM
    length = lettering._replace(unit=unit).length
    converted = [mark for mark in marks if mark.kind is Kind.LENGTH and mark.unit not in (None, unit)]
    if converted:
        facts = [T("spaced", pieces=[mark.worded(lettering), "=", length(mark.measure)]) for mark in converted]
        yield SchoolStep("conversion", Level.CM1, None, None, (), T("conversion", facts=facts))


def _checks(marks: Sequence[Mark], speller: Speller) -> Iterator[SchoolStep]:
    """Why a triangle whose three angles or three sides are known is neither isosceles nor right-angled."""
    search = Search(3, marks, Level.SIXIEME)
    search.reach(IMPOSSIBLE)
    for names in ([f"angle {vertex}" for vertex in VERTICES[3]], list(SIDES[3])):
        if all(name in search.values for name in names):
            facts: tuple[Fact, ...] = tuple(measure(name, search.values[name]) for name in names)
            path: Path = search.path_to(*facts)
            writer = Writer(speller, path)
            yield from writer.steps()
            known = T("known", facts=T("listed", facts=writer.known(Move(CHECK, facts))))
            if names[0].startswith("angle"):
                yield SchoolStep("unequal-angles", Level.SIXIEME, known, None, (), T("unequal-angles"))
                return
            yield SchoolStep("unequal-sides", Level.CM1, known, None, (), T("unequal-sides", figure=speller.figure))
            *legs, longest = sorted(names, key=search.values.__getitem__)
            law = parse_fact(f"{legs[0]}² + {legs[1]}² = {longest}²", 3)
            working = writer.working(Move(CHECK, facts, law=None if isinstance(law, str) else law))
            side = speller.lettering.outer(longest)
            rule, conclusion = T("if-it-were-right", side=side), T("not-right", figure=speller.figure)
            yield SchoolStep("pythagoras", Level.QUATRIEME, None, rule, tuple(working), conclusion)
