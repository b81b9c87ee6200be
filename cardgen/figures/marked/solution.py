"""A marked figure's proof as a pupil writes it, and the school level that it takes."""

from collections.abc import Iterator
from itertools import takewhile
from typing import TYPE_CHECKING

from cardgen.figures.card import Grade
from cardgen.figures.marked.notation.renamed import renamed
from cardgen.geometry.appearance import lookalike
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import Nature
from cardgen.geometry.proofs import SchoolStep, Solution, Step, solve
from cardgen.words import Catalog, Message, Text

if TYPE_CHECKING:
    from cardgen.figures.marked.card import MarkedCard

T = Catalog(__file__, "solution")

_COUNTING, _CONVERSION, _PYTHAGORAS = "grid", "conversion", "pythagoras"


def written_proof(card: "MarkedCard") -> list[Message]:
    """Where no nature is proved, the reason why."""
    solution = _solve(card)
    if solution is None or (card.on_grid and not card.evidence):
        return [step.text for step in card.proof] or ([card.reason] if card.reason else [])
    return [*(step.text for step in _counting(card)), *(renamed(step, card.names) for step in _written(card, solution))]


def grade(card: "MarkedCard") -> Grade | None:
    solution = _solve(card)
    if solution is None:
        return None
    if solution.level < Level.QUATRIEME and _needs_pythagoras(card, solution):
        return Grade(Level.QUATRIEME, T("needs-pythagoras"))
    if solution.level < Level.SIXIEME and _CONVERSION in {step.theorem for step in solution.steps + solution.checks}:
        return Grade(Level.SIXIEME, T("needs-conversion"))
    if solution.is_algebraic:
        return Grade(solution.level, T("needs-algebra"))
    if solution.hardest:
        return Grade(solution.level, T("needs", rule=renamed(solution.hardest, card.names)))
    return Grade(solution.level, T("needs-reading", shows=card.shows) if card.evidence else T("needs-nothing"))


def _needs_pythagoras(card: "MarkedCard", solution: Solution) -> bool:
    """To compare sides on a grid, or to rule out a right angle where a set square cannot."""
    if any(check.theorem == _PYTHAGORAS for check in solution.checks):
        return card.freehand or bool(card.points and lookalike(card.points, (Nature.RIGHT_TRIANGLE,)))
    return any(step.theorem == _PYTHAGORAS for step in _counting(card))


def _counting(card: "MarkedCard") -> Iterator[Step]:
    return takewhile(lambda step: card.on_grid and step.theorem in (_COUNTING, _PYTHAGORAS), card.proof)


def _solve(card: "MarkedCard") -> Solution | None:
    if card.nature is None:
        return None
    return solve(card.sides, card.evidence, card.natures, card.lettering._replace(hats=True))


def _written(card: "MarkedCard", solution: Solution) -> Iterator[Message]:
    yield from map(_set_out, solution.steps)
    for check in solution.checks:
        if check.theorem == _PYTHAGORAS and not _needs_pythagoras(card, solution):
            yield T("set-square")
        yield _set_out(check)
    # Any other proof ends on its answer.
    if not solution.steps or solution.is_algebraic:
        yield solution.conclusion


def _set_out(step: SchoolStep) -> Message:
    """A line for each sentence, and an indented one for each calculation."""
    *lines, last = (T("working", line=line) if line in step.working else line for line in step.lines)
    text: Text = last
    for line in reversed(lines):
        text = T("lines", first=line, rest=text)
    return T("line", line=text)
