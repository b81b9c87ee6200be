"""What a deck's settings mean for its marked figures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.cards.kind import TO_SCALE
from cardgen.cards.marked.claim import Claim, read_claim
from cardgen.cards.marked.notation.givens import Given, read_givens
from cardgen.cards.units import DeckUnits, Typed, bad_unit
from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Record
from cardgen.decks.switches import is_yes_or_no
from cardgen.words import Catalog, excerpt, fold

T = Catalog(__file__, "checks")

_FREEHAND = {"freehand", "mainlevee", "amainlevee", "sketch", "croquis", "nottoscale"}


def names_drawing(text: str) -> bool:
    return fold(text) in TO_SCALE | _FREEHAND


def is_freehand(settings: Record) -> bool:
    return fold(settings.text("drawing")) in _FREEHAND


def units_of(settings: Record, records: Sequence[Record]) -> DeckUnits:
    return DeckUnits(settings, records, _typed_on)


def _typed_on(record: Record) -> list[Typed]:
    givens = (
        (item, given) for item, given in read_givens(record.texts("marks"), record.lang) if isinstance(given, Given)
    )
    return [Typed(unit, "marks", item) for item, given in givens for unit in given.units]


def read_claims(settings: Record, records: Sequence[Record]) -> Iterator[Claim]:
    """Each in its own unit. Marks prove nothing while the unit of one of their lengths is in doubt."""
    units = units_of(settings, records)
    for record in records:
        if doubt := units.doubt(record):
            values = {name: value for name, value in record.values.items() if name != "marks"}
            claim = read_claim(replace(record, values=values, unreadable={*record.unreadable, "marks"}))
            claim.problems.append(doubt)
            yield claim
        else:
            yield read_claim(record, units.of(record))


def bad_settings(settings: Record) -> Iterator[Diagnostic]:
    yield from bad_unit(settings)
    if (drawing := settings.text("drawing")) and not names_drawing(drawing):
        yield settings.problem("bad-setting", T("bad-drawing", text=excerpt(drawing)), "drawing")
    if (hints := settings.text("colour-hints")) and not is_yes_or_no(hints):
        yield settings.problem("bad-setting", T("bad-colour-hints", text=excerpt(hints)), "colour-hints")
