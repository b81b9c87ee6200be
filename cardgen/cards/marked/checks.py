"""Each card judged: what its marks prove, whether its points obey them, and whether its figure misleads."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.cards.kind import Judged
from cardgen.cards.marked.card import MarkedCard
from cardgen.cards.marked.claim import Claim, T, not_scalene
from cardgen.cards.marked.false_marks import false_marks
from cardgen.cards.marked.grid_evidence import proved_on_grid, read_on_grid
from cardgen.cards.marked.notation.names import names_typed
from cardgen.cards.marked.notation.own_names import bad_names, in_usual_names, own_names, printed
from cardgen.cards.marked.notation.renamed import Names, renamed, renamed_text
from cardgen.cards.marked.properties import property_of
from cardgen.cards.marked.scalene import unproved_scalene, with_scalene_name
from cardgen.cards.marked.settings import bad_settings, is_freehand, read_claims
from cardgen.cards.marked.sketcher import Sketcher
from cardgen.cards.marked.solution import needs_pythagoras
from cardgen.cards.marked.wording import describe, needs_letters, roots_typed
from cardgen.cards.marked.wrong_natures import marks_to_add, wrong_natures
from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Record
from cardgen.geometry.natures import Nature
from cardgen.geometry.polygon.appearance import is_drawable, lookalike, more_special, outline_of, plumpness
from cardgen.geometry.polygon.examples import Corners
from cardgen.geometry.polygon.marks import Mark
from cardgen.progress import track
from cardgen.proofs.polygon.decision import Status
from cardgen.proofs.polygon.survey import measures_fix_shape
from cardgen.proofs.polygon.verdict import Verdict, decide
from cardgen.proofs.polygon.vertices import proved_vertices
from cardgen.words import excerpt

THIN = 0.15


def judge(settings: Record, records: Sequence[Record]) -> Judged:
    own = own_names(settings)
    records = [in_usual_names(record, own) for record in records]
    claims = [*read_claims(settings, records)]
    names = names_typed((claim.declared, claim.record.text("nature")) for claim in claims if claim.declared)
    names = {**names, **printed(own)}
    named = [nature for claim in claims for nature in (claim.declared, *(mark.nature for mark in claim.marks))]
    sketcher = Sketcher(filter(None, named))
    for claim in claims:
        if claim.declared and claim.points:
            sketcher.hang(claim.declared, claim.points)
    for claim in claims:
        claim.problems += false_marks(claim)
    kept = [claim for claim in claims if claim.declared or claim.leaves_nature_out]
    cards = [_as_claimed(claim, is_freehand(settings), sketcher, names) for claim in kept]
    pairs = [*zip(kept, with_scalene_name(cards, kept), strict=True)]
    cards = _among_pythagoras([_judge_card(claim, card, sketcher) for claim, card in track(pairs, T("checking"))])
    problems = [problem for claim in claims for problem in claim.problems]
    return Judged(
        cards, [*bad_settings(settings), *bad_names(settings), *problems, *_duplicates(claims), *_unverified(records)]
    )


def _as_claimed(claim: Claim, freehand: bool, sketcher: Sketcher, names: Names) -> MarkedCard:
    record, marks = claim.record, claim.marks
    card = MarkedCard(
        record.id,
        record.index or 0,
        claim.declared or (Nature.SCALENE_TRIANGLE if claim.sides == 3 else Nature.QUADRILATERAL),
        marks=marks,
        implied=() if claim.on_grid else claim.implied,
        points=claim.points,
        exact=claim.exact,
        computed=claim.declared is None,
        lettering=claim.lettering._replace(roots=roots_typed(marks, record.texts("marks"))),
        lettered=claim.lettered or bool(claim.implied) or any(map(needs_letters, marks)),
        on_grid=claim.on_grid and claim.exact is not None,
        read_on_grid=read_on_grid(claim.exact, sketcher.natures) if claim.on_grid and claim.exact else (),
        freehand=freehand and not claim.on_grid,
        natures=sketcher.natures,
        names=names,
    )
    shows = record.text("property") or describe(card.sides, card.evidence, card.lettering)
    return replace(card, shows=renamed_text(shows, names))


def _judge_card(claim: Claim, card: MarkedCard, sketcher: Sketcher) -> MarkedCard:
    if not claim.is_whole:
        return card
    verdict = decide(card.sides, card.evidence, sketcher.natures, card.lettering)
    if card.on_grid and claim.exact:
        verdict = proved_on_grid(verdict, claim.exact, card.read_on_grid, card.natures, card.lettering)
    if contradiction := not_scalene(claim, verdict.nature):
        claim.problems.append(contradiction)
        return card
    card = _with_property(_with_verdict(card, verdict))
    if card.computed and card.points:
        sketcher.hang(card.declared, card.points)
    if not card.points and verdict.status is not Status.IMPOSSIBLE:
        card = replace(card, points=_construct(claim, card, verdict, sketcher))
    if verdict.nature and card.declared is not verdict.nature and card.declared.implies(verdict.nature):
        card = _refuted(claim, card, verdict.nature, verdict.witnesses[card.declared], sketcher)
    if verdict.status is Status.PROVED and not claim.problems:
        card = _check_looks(claim, card, sketcher)
    if card.freehand and card.points:
        card = replace(card, sketch=sketcher.decoys.sketch(card.id, card.nature or card.declared, card.marks))
        if not card.marks and not card.texts:
            # "Nothing special" may look false of the sketch.
            card = replace(card, shows=T("no-marks"))
    claim.problems += [*wrong_natures(claim, card, verdict), *unproved_scalene(card, claim.record)]
    return card


def _among_pythagoras(cards: list[MarkedCard]) -> list[MarkedCard]:
    return [replace(card, among_pythagoras=True) for card in cards] if any(map(needs_pythagoras, cards)) else cards


def _with_property(card: MarkedCard) -> MarkedCard:
    if card.texts or not card.nature:
        return card
    shows = property_of(card.nature, card.evidence, card.natures, card.lettering)
    return replace(card, shows=renamed(shows, card.names))


def _with_verdict(card: MarkedCard, verdict: Verdict) -> MarkedCard:
    nature = verdict.nature
    return replace(
        card,
        declared=nature if card.computed and nature else card.declared,
        nature=nature,
        vertices=proved_vertices(card.sides, card.evidence, nature) if nature else "",
        reason=renamed(verdict.reason, card.names),
        proof=(*card.first_steps, *verdict.proof),
    )


def _refuted(claim: Claim, card: MarkedCard, proved: Nature, witness: Corners, sketcher: Sketcher) -> MarkedCard:
    if card.on_grid:
        return replace(card, counterexample=card.points)
    counterexample = sketcher.counterexample(proved, card.marks, card.declared, witness)
    return replace(card, counterexample=counterexample, missing=marks_to_add(claim, card))


def _construct(claim: Claim, card: MarkedCard, verdict: Verdict, sketcher: Sketcher) -> Corners | None:
    nature = verdict.nature or card.declared
    sketch = sketcher.sketch_for_key if card.freehand else sketcher.sketch
    points = sketch(card.id, nature, card.marks) or next(iter(verdict.witnesses.values()), None)
    if points and is_drawable(points):
        sketcher.hang(nature, points)
        return points
    if verdict.nature:
        claim.report("bad-figure/undrawable", "marks")
    return None


def _check_looks(claim: Claim, card: MarkedCard, sketcher: Sketcher) -> MarkedCard:
    if not card.points or not card.nature:
        return card
    field = "points" if claim.points else "marks"
    special = lookalike(card.points, more_special(card.nature, sketcher.natures))
    # Where squares or measures settle it, or the drawing is not to be trusted, a near miss is the exercise.
    if special and not (card.on_grid or card.freehand or measures_fix_shape(card.sides, card.marks)):
        avoidable = claim.points and sketcher.has_fair_figure(card.nature, card.marks)
        key = "looks-special" if avoidable else "looks-special/forced"
        claim.report(
            key, field, None, Severity.WARNING, special=card.name_of(special), proved=card.name_of(card.nature)
        )
        if not card.marks and not card.texts:
            # "Nothing special" could be false of this drawing.
            card = replace(card, shows=T("no-marks"))
    if card.points and plumpness(outline_of(card.points)) < THIN:
        claim.report("thin-figure", field, None, Severity.WARNING)
    return card


def _duplicates(claims: Sequence[Claim]) -> Iterator[Diagnostic]:
    """Cards that print alike. A turned copy is another picture: all squares have one shape, and decks need several."""
    first_with: dict[object, Claim] = {}
    for claim in claims:
        if claim.points and claim.is_whole:
            drawing = frozenset((round(vertex.real, 3), round(vertex.imag, 3)) for vertex in outline_of(claim.points))
            printed = (
                drawing,
                frozenset(map(_unordered, claim.marks)),
                claim.lettering,
                claim.on_grid and (*claim.points.values(),),
            )
            first = first_with.setdefault(printed, claim)
            if first is not claim:
                message = T("duplicate-figure", other=excerpt(first.record.id))
                yield claim.record.problem("duplicate-figure", message, "points", severity=Severity.WARNING)


def _unordered(mark: Mark) -> Mark:
    return replace(mark, subjects=tuple(sorted(mark.subjects)))


def _unverified(records: Sequence[Record]) -> Iterator[Diagnostic]:
    """One note for the whole deck, on the first card that it concerns."""
    if worded := [record for record in records if record.text("property")]:
        key = "unverified-property" if len(worded) == 1 else "unverified-property/many"
        message = T(key, text=excerpt(worded[0].text("property")), count=len(worded) - 1)
        yield worded[0].problem("unverified-property", message, "property", severity=Severity.NOTE)
