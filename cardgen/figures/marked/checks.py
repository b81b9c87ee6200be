"""Each card judged: what its marks prove, whether its points obey them, and whether its figure misleads."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Record
from cardgen.figures.kind import Judged
from cardgen.figures.marked.card import MarkedCard
from cardgen.figures.marked.claim import Claim, T, read_claim
from cardgen.figures.marked.false_marks import false_marks
from cardgen.figures.marked.studio import Studio
from cardgen.figures.marked.wording import describe
from cardgen.figures.marked.wrong_natures import marks_to_add, wrong_natures
from cardgen.geometry.appearance import is_drawable, lookalike, more_special, outline_of, plumpness
from cardgen.geometry.marks import Mark
from cardgen.geometry.natures import Nature
from cardgen.geometry.proofs import Status, Verdict, decide
from cardgen.geometry.solver import Points
from cardgen.progress import track
from cardgen.words import excerpt

THIN = 0.15


def judge(records: Sequence[Record]) -> Judged:
    claims = [read_claim(record) for record in records]
    studio = Studio(claim.declared for claim in claims if claim.declared)
    for claim in claims:
        if claim.declared and claim.points:
            studio.hang(claim.declared, claim.points)
    cards = []
    for claim in track(claims, T("checking")):
        claim.problems += false_marks(claim)
        if claim.declared:
            cards.append(_judge_card(claim, claim.declared, studio))
    return Judged(cards, [*(problem for claim in claims for problem in claim.problems), *_duplicates(claims)])


def _judge_card(claim: Claim, declared: Nature, studio: Studio) -> MarkedCard:
    record, marks = claim.record, tuple(claim.marks)
    shows = record.text("property") or describe(claim.sides, marks)
    card = MarkedCard(record.id, record.index or 0, declared, marks=marks, points=claim.points, shows=shows)
    if not claim.all_marks_read:
        return card
    verdict = decide(claim.sides, marks, studio.natures)
    card = replace(card, nature=verdict.nature, reason=verdict.reason, proof=verdict.proof)
    if not card.points and verdict.status is not Status.IMPOSSIBLE:
        card = replace(card, points=_construct(claim, card, verdict, studio))
    if verdict.nature and declared is not verdict.nature and declared.implies(verdict.nature):
        counterexample = studio.counterexample(verdict.nature, marks, declared, verdict.witnesses[declared])
        card = replace(card, counterexample=counterexample, missing=marks_to_add(claim, declared, studio.natures))
    if verdict.status is Status.PROVED and not claim.problems:
        card = _check_looks(claim, card, studio)
    claim.problems += wrong_natures(record, card, verdict, studio.natures)
    return card


def _construct(claim: Claim, card: MarkedCard, verdict: Verdict, studio: Studio) -> Points | None:
    nature = verdict.nature or card.declared
    points = studio.sketch(card.id, nature, card.marks) or next(iter(verdict.witnesses.values()), None)
    if points and is_drawable(points):
        studio.hang(nature, points)
        return points
    if verdict.nature:
        claim.report("bad-figure/undrawable", "marks")
    return None


def _check_looks(claim: Claim, card: MarkedCard, studio: Studio) -> MarkedCard:
    if not card.points or not card.nature:
        return card
    field = "points" if claim.points else "marks"
    if special := lookalike(card.points, more_special(card.nature, studio.natures)):
        avoidable = claim.points and studio.has_fair_figure(card.nature, card.marks)
        key = "looks-special" if avoidable else "looks-special/forced"
        claim.report(key, field, None, Severity.WARNING, special=special.label, proved=card.nature.label)
        if not card.marks and not card.texts:
            # "No right angle, no equal sides" could be false of this drawing.
            card = replace(card, shows=T("no-marks"))
    if card.points and plumpness(outline_of(card.points)) < THIN:
        claim.report("thin-figure", field, None, Severity.WARNING)
    return card


def _duplicates(claims: Sequence[Claim]) -> Iterator[Diagnostic]:
    """Cards that print alike. A turned copy is another picture: all squares have one shape, and decks need several."""
    first_with: dict[object, Claim] = {}
    for claim in claims:
        if claim.points and claim.all_marks_read:
            drawing = frozenset((round(vertex.real, 3), round(vertex.imag, 3)) for vertex in outline_of(claim.points))
            first = first_with.setdefault((drawing, frozenset(map(_unordered, claim.marks))), claim)
            if first is not claim:
                message = T("duplicate-figure", other=excerpt(first.record.id))
                yield claim.record.problem("duplicate-figure", message, "points", severity=Severity.WARNING)


def _unordered(mark: Mark) -> Mark:
    return replace(mark, subjects=tuple(sorted(mark.subjects)))
