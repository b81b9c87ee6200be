"""A marked figure's proof as a pupil writes it, and the school level that it takes."""

import re
from collections.abc import Iterator, Sequence

from cardgen.cards.card import Grade
from cardgen.cards.marked.figure import names_centre
from cardgen.cards.marked.grid_evidence import COUNTING, COUNTING_SQUARES
from cardgen.cards.marked.judged import MarkedPolygon
from cardgen.cards.marked.notation.renamed import renamed
from cardgen.geometry.lettering import HAT
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import PLAIN_NATURES, Nature
from cardgen.geometry.polygon.appearance import lookalike
from cardgen.geometry.polygon.marks import Kind
from cardgen.geometry.surds import has_root
from cardgen.proofs.polygon.solution import Solution, solve
from cardgen.proofs.rules import rules
from cardgen.proofs.steps import Step
from cardgen.proofs.writing import Writer
from cardgen.words import Catalog, Message

T = Catalog(__file__, "solution")


def written_proof(card: MarkedPolygon) -> list[Message]:
    """Where no nature is proved, the reason why."""
    solution = solution_of(card)
    if solution is None or (card.on_grid and not card.evidence):
        return _paragraphs(card, card.proof) or ([card.reason] if card.reason else [])
    first = _paragraphs(card, [*card.first_steps, *_counting(card)])
    return [*_centre(card), *first, *_written(card, solution), *[T("also-scalene")] * card.is_also_scalene]


def _centre(card: MarkedPolygon) -> list[Message]:
    """A proof that needs the crossing of the diagonals names it first, if the card does not."""
    if card.sides != 4 or names_centre(card.marks):
        return []
    centre = card.lettering.outer("O")
    lines = (line.render("fr").replace(HAT, "") for line in _paragraphs(card, steps_of(card)))
    is_used = any(centre in name for line in lines for name in re.findall(r"\b[A-Z][A-Z'’]*(?![\w'’])", line))
    return [T("centre", centre=centre)] * is_used


def steps_of(card: MarkedPolygon) -> list[Step]:
    """Those of its written proof."""
    solution = solution_of(card)
    if solution is None or (card.on_grid and not card.evidence):
        return [*card.proof]
    ruled_out = solution.checks.by_pythagoras if _rules_out_by_pythagoras(card, solution) else ()
    return [*card.first_steps, *_counting(card), *solution.steps, *solution.checks.steps, *ruled_out]


def in_one_line(card: MarkedPolygon, step: Step) -> Message:
    return renamed(Writer(card.lettering.unit).run_on(step), card.names)


def grade(card: MarkedPolygon) -> Grade | None:
    solution = solution_of(card)
    if solution is None:
        return None
    if solution.level < Level.QUATRIEME:
        for step in card.first_steps:
            return Grade(step.level, T("needs", rule=rules()[step.rule].book(step.rule)))
        if _is_near_miss(card, solution) or any(step.rule == COUNTING_SQUARES for step in _counting(card)):
            return Grade(Level.QUATRIEME, T("needs-pythagoras"))
        if _rules_out_by_pythagoras(card, solution):
            return Grade(Level.QUATRIEME, T("among-pythagoras"))
        if any(mark.value and has_root(mark.value) for mark in card.marks):
            return Grade(Level.QUATRIEME, T("needs-roots"))
    if solution.is_algebraic:
        return Grade(solution.level, T("needs-algebra"))
    if solution.hardest:
        return Grade(solution.level, T("needs", rule=renamed(solution.hardest, card.names)))
    return Grade(solution.level, T("needs-reading", shows=card.shows) if card.evidence else T("needs-nothing"))


def needs_pythagoras(card: MarkedPolygon) -> bool:
    """Whether it is a card of 4e with lengths, whose class must know the theorem."""
    found = card.on_grid or any(mark.kind is Kind.LENGTH for mark in card.marks)
    return found and (graded := grade(card)) is not None and graded.level is Level.QUATRIEME


def _is_near_miss(card: MarkedPolygon, solution: Solution) -> bool:
    """Whether a right angle has to be ruled out where a set square cannot tell."""
    unlike = solution.checks.unlike
    if unlike and card.freehand and solution.nature is Nature.SCALENE_TRIANGLE:
        return True
    return bool(card.points and lookalike(card.points, unlike))


def _rules_out_by_pythagoras(card: MarkedPolygon, solution: Solution) -> bool:
    is_known = card.among_pythagoras or solution.level >= Level.QUATRIEME
    return bool(solution.checks.by_pythagoras) and (is_known or _is_near_miss(card, solution))


def _counting(card: MarkedPolygon) -> list[Step]:
    return [step for step in card.proof if step.rule in (COUNTING, COUNTING_SQUARES)]


def solution_of(card: MarkedPolygon) -> Solution | None:
    if card.nature is None:
        return None
    return solve(card.sides, card.evidence, card.natures, card.lettering._replace(hats=True))


def _written(card: MarkedPolygon, solution: Solution) -> Iterator[Message]:
    checks, is_proved = solution.checks, _rules_out_by_pythagoras(card, solution)
    yield from _paragraphs(card, [*solution.steps, *checks.steps, *(checks.by_pythagoras if is_proved else ())])
    if checks.steps and checks.by_pythagoras and not is_proved:
        yield T("set-square")
    # Any other proof ends on its answer.
    if solution.nature in PLAIN_NATURES or solution.is_algebraic or is_proved:
        yield renamed(solution.conclusion, card.names)


def _paragraphs(card: MarkedPolygon, steps: Sequence[Step]) -> list[Message]:
    return [renamed(each, card.names) for each in Writer(card.lettering.unit).paragraphs(steps)]
