"""A declared nature held against the verdict on its marks, with what would put it right."""

from collections.abc import Iterator
from functools import partial

from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Record
from cardgen.figures.marked.card import MarkedCard, points_to_json
from cardgen.figures.marked.claim import Claim, T
from cardgen.figures.marked.recipes import recipes
from cardgen.geometry.exact_figure import holds
from cardgen.geometry.marks import Mark
from cardgen.geometry.natures import Nature
from cardgen.geometry.proofs import Status, Verdict, missing_marks, settling_mark


def marks_to_add(claim: Claim, declared: Nature, natures: frozenset[Nature]) -> tuple[Mark, ...]:
    """As few as can be and, among those, marks that the given points already obey."""
    search = partial(missing_marks, claim.sides, tuple(claim.marks), declared, natures)
    fewest = search() or ()
    if claim.exact and not all(holds(mark, claim.exact) for mark in fewest):
        fitting = search(partial(holds, points=claim.exact))
        if fitting and len(fitting) <= len(fewest):
            return fitting
    return fewest


def wrong_natures(
    record: Record, card: MarkedCard, verdict: Verdict, natures: frozenset[Nature]
) -> Iterator[Diagnostic]:
    if verdict.status is Status.IMPOSSIBLE:
        yield record.problem("impossible-marks", T("impossible-marks", reason=verdict.reason), "marks")
    elif verdict.status is not Status.PROVED:
        code = "undecided" if verdict.status is Status.UNDECIDED else "ambiguous-marks"
        # Marks that would prove the declared nature are a better way out than any that merely settle the card.
        added = card.missing or settling_mark(card.declared.sides, card.marks, natures)
        message = T(code if added else f"{code}/no-remedy", reason=verdict.reason, added=added, example=_example(card))
        yield record.problem(code, message, "marks")
    if card.nature and card.nature is not card.declared:
        yield _mismatch(record, card, card.nature, verdict.status is Status.AMBIGUOUS)


def _mismatch(record: Record, card: MarkedCard, proved: Nature, ambiguous: bool) -> Diagnostic:
    words = {"declared": card.declared.label, "proved": proved.label, "example": _example(card)}
    if not card.declared.implies(proved):
        key = "wrong-nature/too-broad" if proved.implies(card.declared) else "wrong-nature"
        return record.problem("wrong-nature", T(key, **words), "nature")
    missing = [str(mark) for mark in card.missing]
    key = ("unproven-nature/ambiguous" if ambiguous else "unproven-nature") if missing else "unproven-nature/no-remedy"
    message = T(key, missing=missing, count=len(missing), **words)
    counterexample = points_to_json(card.counterexample)
    return record.problem("unproven-nature", message, "nature", counterexample=counterexample, missing=missing)


def _example(card: MarkedCard) -> str:
    marks = next(filter(None, recipes(card.declared, "college")))
    return f"[{', '.join(marks)}]"
