"""A figure that has lost some or all of its marks: add those that give it its nature back."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from cardgen.cards.card import Reversal, View, level_of
from cardgen.cards.marked.card import MarkedCard
from cardgen.cards.marked.notation.renamed import renamed
from cardgen.cards.marked.wording import Marks, describe
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import PLAIN_NATURES, Nature
from cardgen.geometry.polygon.definitions import definitions
from cardgen.geometry.polygon.examples import miss
from cardgen.geometry.polygon.groups import groups_of
from cardgen.geometry.polygon.marks import Kind
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen
from cardgen.proofs.polygon.decision import Status
from cardgen.proofs.polygon.solution import solve
from cardgen.proofs.polygon.verdict import decide
from cardgen.proofs.polygon.vertices import proved_vertices
from cardgen.words import Catalog

T = Catalog(__file__, "reversal")


def reversal(card: MarkedCard, harder: bool) -> Reversal | None:
    """The marks must prove the nature once they are added, and not before, by theorems of the card's level."""
    nature, points = card.nature, card.points
    if not nature or not points or nature in PLAIN_NATURES or (harder and card.on_grid):
        return None
    # It is an exercise on its measures, which it would lose.
    if any(mark.value is not None and (mark.kind is not Kind.ANGLE or mark.value != 90) for mark in card.marks):
        return None
    level = level_of(card) or Level.BEYOND
    if harder:
        kept, added = _parted(card.marks, nature, card.natures, level)
    else:
        # Floats only choose the vertex at which the drawing looks right.
        definition = min(definitions(nature), key=lambda marks: miss(points, marks))
        tries = (definition, tuple(mark for sign in _signs(card.evidence) for mark in sign))
        kept, added = (), next((marks for marks in tries if _proves(marks, nature, card.natures, level)), ())
    if not added:
        return None
    given, found = _with_marks(card, kept), _with_marks(card, kept + added)
    if not (reason := found.reason):
        return None

    def draw(pen: Pen, box: Box, look: Look, solved: bool) -> None:
        (found if solved else given).draw(pen, box, look, View.QUESTION)

    ask = "complete-marks" if harder else "add-marks"
    answer = T("added", marks=describe(card.sides, added, card.lettering))
    prompt = T(ask, nature=card.name_of(nature))
    return Reversal(ask, prompt, given, found, answer, reason, partial(found.least_size, View.QUESTION), draw)


@lru_cache(maxsize=1024)
def _parted(marks: Marks, nature: Nature, natures: frozenset[Nature], level: Level) -> tuple[Marks, Marks]:
    """Some marks that prove less, and the fewest of the others that then prove the nature. Empty if there are none."""
    for sign in reversed([*_signs(marks)]):
        kept = tuple(mark for mark in marks if mark not in sign)
        if kept and _proved(kept, nature, natures) not in (None, nature):
            tries = (sign[:count] for count in range(1, len(sign) + 1))
            return kept, next((added for added in tries if _proves(kept + added, nature, natures, level)), ())
    return (), ()


def _signs(marks: Marks) -> Iterator[Marks]:
    """The marks that a pupil could draw back, in the lots that one kind of sign stands for."""
    for kind in (Kind.PARALLEL, Kind.EQUAL_ANGLES, Kind.EQUAL_LENGTHS):
        for group in groups_of(marks, kind):
            yield tuple(mark for mark in marks if mark.kind is kind and mark.subjects[0] in group)
    if square := tuple(
        mark for mark in marks if mark.kind is Kind.PERPENDICULAR or (mark.kind is Kind.ANGLE and mark.value == 90)
    ):
        yield square


def _proves(marks: Marks, nature: Nature, natures: frozenset[Nature], level: Level) -> bool:
    solution = solve(nature.sides, marks, natures)
    return solution is not None and solution.nature is nature and solution.level <= level


def _proved(marks: Marks, nature: Nature, natures: frozenset[Nature]) -> Nature | None:
    verdict = decide(nature.sides, marks, natures)
    return verdict.nature if verdict.status is Status.PROVED else None


def _with_marks(card: MarkedCard, marks: Marks) -> MarkedCard:
    verdict = decide(card.sides, marks, card.natures, card.lettering)
    nature = verdict.nature or card.declared
    return replace(
        card,
        declared=nature,
        nature=nature,
        computed=True,
        marks=marks,
        shows=describe(card.sides, marks, card.lettering),
        reason=renamed(verdict.reason, card.names),
        proof=verdict.proof,
        vertices=proved_vertices(card.sides, marks, nature),
        on_grid=False,
        read_on_grid=(),
    )
