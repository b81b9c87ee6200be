"""The settings `unit` and `drawing`, and which of a deck's cards are drawn with dimensions."""

from collections.abc import Iterator
from enum import StrEnum

from cardgen.cards.pi import bad_pi
from cardgen.cards.units import bad_unit
from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Record
from cardgen.geometry.grid import MAX_GRID, extent
from cardgen.geometry.number_parser import NumberError, parse_coordinate
from cardgen.words import Catalog, excerpt, fold

T = Catalog(__file__, "checks")


class Presentation(StrEnum):
    GRID = "grid"
    DIMENSIONS = "dimensions"


_MANNERS = {
    **dict.fromkeys(("grid", "grille", "quadrillage"), Presentation.GRID),
    **dict.fromkeys(("dimensions", "dimension", "cotes", "cote", "measures", "mesures"), Presentation.DIMENSIONS),
}


def read_drawing(text: str) -> Presentation | None:
    return _MANNERS.get(fold(text))


def bad_settings(settings: Record) -> Iterator[Diagnostic]:
    yield from (*bad_unit(settings), *bad_pi(settings))
    if (drawing := settings.text("drawing")) and not read_drawing(drawing):
        yield settings.problem("bad-setting", T("bad-drawing", text=excerpt(drawing)), "drawing")


def is_measured(settings: Record, record: Record) -> bool:
    """A card goes on a grid unless the deck asks for dimensions, or the card's figure lies on no grid."""
    given = record.values.keys()
    if "shape" in given or "measures" in given:
        return True
    manner = read_drawing(settings.text("drawing"))
    if given & {"marks", "ask"} and not given & {"figure", "outline"}:
        from cardgen.cards.exercise import exercise_of, is_of_a_shape

        return is_of_a_shape(exercise_of(record))
    if "figure" in given or "outline" not in given:
        return manner is Presentation.DIMENSIONS and given & {"figure", "outline", "holes"} == {"figure"}
    outline = record.ring("outline")
    items = [item for ring in (outline, *record.rings("holes")) for item in ring]
    if manner is Presentation.DIMENSIONS or any(len(item) == 1 for item in items):
        return True
    try:
        corners = [(parse_coordinate(x, record.lang), parse_coordinate(y, record.lang)) for x, y in items]
    except NumberError:
        return True
    if not all(x.is_integer and y.is_integer for x, y in corners):
        return True
    # A field of 120 m is meant to be measured. With no unit, so many squares are more likely a slip.
    may_be_large = ("unit" in settings.values or "unit" in given) and manner is None
    return may_be_large and max(extent((int(x), int(y)) for x, y in corners[: len(outline)])) > MAX_GRID
