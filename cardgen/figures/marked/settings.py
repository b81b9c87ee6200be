"""What a deck's settings `unit` and `drawing` mean for its marked figures."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Record
from cardgen.figures.marked.notation.givens import Given, read_givens
from cardgen.geometry.units import Unit, UnitError, parse_unit
from cardgen.words import Catalog, excerpt, fold

T = Catalog(__file__, "checks")

_EXACT = {"exact", "exacte", "precis", "auxinstruments", "toscale", "accurate"}
_FREEHAND = {"freehand", "mainlevee", "amainlevee", "sketch", "croquis", "nottoscale"}


def names_drawing(text: str) -> bool:
    return fold(text) in _EXACT | _FREEHAND


def is_freehand(settings: Record) -> bool:
    return fold(settings.text("drawing")) in _FREEHAND


def unit_named(text: str) -> Unit | None:
    with suppress(UnitError):
        return parse_unit(text)
    return None


def unit_of(settings: Record, records: Sequence[Record]) -> Unit | None:
    """The unit of bare numbers and of coordinates: the deck's setting, or the first one typed."""
    givens = (given for record in records for _, given in read_givens(record.texts("marks")))
    typed = (unit for given in givens if isinstance(given, Given) for unit in given.units if unit)
    return unit_named(settings.text("unit")) or next(typed, None)


def bad_settings(settings: Record) -> Iterator[Diagnostic]:
    unit, drawing = settings.text("unit"), settings.text("drawing")
    if unit and not unit_named(unit):
        yield settings.problem("wrong-unit", T("bad-unit", text=excerpt(unit)), "unit")
    if drawing and not names_drawing(drawing):
        yield settings.problem("bad-setting", T("bad-drawing", text=excerpt(drawing)), "drawing")
