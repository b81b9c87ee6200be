"""A figure that has lost some or all of its marks: add those that give it its nature back."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from cardgen.figures.card import Reversal, View
from cardgen.figures.marked.notation.renamed import renamed
from cardgen.figures.marked.wording import describe
from cardgen.geometry.definitions import definitions
from cardgen.geometry.groups import groups_of
from cardgen.geometry.marks import Kind, Mark
from cardgen.geometry.natures import PLAIN_NATURES, Nature
from cardgen.geometry.proofs import Status, decide, proved_vertices
from cardgen.geometry.solver import miss
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen
from cardgen.words import Catalog

if TYPE_CHECKING:
    from cardgen.figures.marked.card import MarkedCard

T = Catalog(__file__, "reversal")

Marks = tuple[Mark, ...]


def reversal(card: "MarkedCard", harder: bool) -> Reversal | None:
    """The prover must find the nature in the marks once they are added, and not before."""
    nature, points = card.nature, card.points
    if not nature or not points or nature in PLAIN_NATURES or (harder and card.on_grid):
        return None
    if harder:
        kept, added = _parted(card.marks, nature, card.natures)
    else:
        # Floats only choose the vertex at which the drawing looks right.
        kept, added = (), min(definitions(nature), key=lambda marks: miss(points, marks))
    if not added or _proved(kept + added, nature, card.natures) is not nature:
        return None
    given, found = _with_marks(card, kept), _with_marks(card, kept + added)
    if not found.reason:
        return None

    def draw(pen: Pen, box: Box, look: Look, solved: bool) -> None:
        (found if solved else given).draw(pen, box, look, View.QUESTION)

    ask = "complete-marks" if harder else "add-marks"
    answer = T("added", marks=describe(card.sides, added, card.lettering))
    prompt = T(ask, nature=card.name_of(nature))
    return Reversal(ask, prompt, given, found, answer, found.reason, partial(found.least_size, View.QUESTION), draw)


@lru_cache(maxsize=1024)
def _parted(marks: Marks, nature: Nature, natures: frozenset[Nature]) -> tuple[Marks, Marks]:
    """Some marks that prove less, and the fewest of the others that then prove the nature. Empty if there are none."""
    for sign in reversed([*_signs(marks)]):
        kept = tuple(mark for mark in marks if mark not in sign)
        if kept and _proved(kept, nature, natures) not in (None, nature):
            tries = (sign[:count] for count in range(1, len(sign) + 1))
            return kept, next((added for added in tries if _proved(kept + added, nature, natures) is nature), ())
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


def _proved(marks: Marks, nature: Nature, natures: frozenset[Nature]) -> Nature | None:
    verdict = decide(nature.sides, marks, natures)
    return verdict.nature if verdict.status is Status.PROVED else None


def _with_marks(card: "MarkedCard", marks: Marks) -> "MarkedCard":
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
