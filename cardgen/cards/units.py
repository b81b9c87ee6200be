"""The unit in which each card is worked and answered, whatever its kind of figure and wherever it stands."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Record
from cardgen.geometry.units import Unit, UnitError, parse_unit
from cardgen.words import Catalog, excerpt

T = Catalog(__file__, "units")


class Typed(NamedTuple):
    """The unit of one value that a card gives, or None for a bare number, with its field and its position there."""

    unit: Unit | None
    field: str
    item: int | None = None
    text: str = ""
    is_asked: bool = False


class DeckUnits:
    """A card is in its own `unit`, or else the deck's, or else the first that it types, or else the deck's only one.

    The unit that it asks its answer in comes before the deck's, unless it has a bare number.

    `typed_on` lists a card's readable values, those of its figure first.
    """

    def __init__(self, settings: Record, records: Sequence[Record], typed_on: Callable[[Record], list[Typed]]) -> None:
        setting = unit_named(settings.text("unit"))
        self._records = records
        self._typed = {each.index: typed_on(each) for each in records if not setting or "ask" in each.values}
        if setting:
            whole = ((index, typed) for index, typed in self._typed.items() if all(each.unit for each in typed))
            self._typed = {index: [each for each in typed if each.is_asked] for index, typed in whole}
        found = {*map(_own_unit, records), *(each.unit for typed in self._typed.values() for each in typed)}
        self._units = [unit for unit in Unit if unit in found]
        self.of_bare_numbers = setting or (self._units[0] if len(self._units) == 1 else None)

    def of(self, record: Record) -> Unit | None:
        typed = (each.unit for each in self._typed.get(record.index, ()) if each.unit)
        return _own_unit(record) or next(typed, self.of_bare_numbers)

    @property
    def shared(self) -> Unit | None:
        """The unit of all the cards, if they have the same."""
        units = {*map(self.of, self._records)}
        return units.pop() if len(units) == 1 else None

    def doubt(self, record: Record) -> Diagnostic | None:
        """The error of a card whose own `unit` is none, or that has a bare number in a deck that types several."""
        if wrong := next(bad_unit(record), None):
            return wrong
        bare = next((each for each in self._typed.get(record.index, ()) if not each.unit), None)
        if bare is None or len(self._units) < 2 or _own_unit(record):
            return None
        if bare.item is None:
            message = T("missing-unit/drawn", units=self._units)
        else:
            message = T(
                "missing-unit", text=excerpt(bare.text or record.texts(bare.field)[bare.item]), units=self._units
            )
        return record.problem("missing-unit", message, bare.field, bare.item)


def _own_unit(record: Record) -> Unit | None:
    return unit_named(record.text("unit")) if "unit" in record.values else None


def unit_named(text: str) -> Unit | None:
    with suppress(UnitError):
        return parse_unit(text)
    return None


def bad_unit(record: Record) -> Iterator[Diagnostic]:
    """Of a card, or of a deck's settings."""
    if text := record.text("unit"):
        try:
            parse_unit(text)
        except UnitError:
            yield record.problem("wrong-unit", T("bad-unit", text=excerpt(text), units=[*Unit]), "unit")
