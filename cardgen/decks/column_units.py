"""The unit that a column's heading gives to its bare numbers: « Mesures (mm) », « Aire en m² »."""

import re
from collections.abc import Mapping, Sequence

from cardgen.decks import limits
from cardgen.decks.cell_reader import cell_place
from cardgen.decks.diagnostics import Diagnostic, Place
from cardgen.decks.faults import Fault
from cardgen.decks.later_fields import NO_VALUE
from cardgen.decks.names import Vocabulary
from cardgen.decks.schema import Field, Shape
from cardgen.decks.tree import Node
from cardgen.words import excerpt, fold

_COORDINATES = (Shape.RING, Shape.RINGS)
_ARC = re.compile("c[ie]rcle", re.IGNORECASE)
_PREFIXES = {"milli": "m", "centi": "c", "deci": "d", "deca": "da", "hecto": "h", "kilo": "k", "": ""}
_UNIT = (
    r"(?:square )?(?:(?:milli|centi|d[ée]ci|d[ée]ca|hecto|kilo)?m[èe]t(?:re|er)s?|(?:da|[mcdhk])?m|ha|hectares?|ares?)"
    r"(?: ?\^?[2²]| carr[ée]s?)?"
)
_ENDING = re.compile(
    rf"\s*(?:[(\[]\s*(?:en |in )?(?P<bracketed>{_UNIT})\s*[)\]]|(?:\s(?:en|in)\s|[\s_/,:]+)(?P<loose>{_UNIT}))\s*$",
    re.IGNORECASE,
)
_ITEM = re.compile(r"(?:[^;,\n]|,(?= *\d))+")
# A value that ends in a number, with no word after its first digit but those of a number.
_BARE = re.compile(r"[^\d√π]*(?:[\d√π](?:[\W\dπ]|pi|sqrt|racine|x)*|pi\s*)", re.IGNORECASE)


class ColumnUnits:
    """Those in the headings, or in brackets just under them. `keys` are the columns' names without their units."""

    def __init__(
        self,
        header: int,
        headings: Sequence[str],
        keys: Sequence[str],
        rows: Mapping[int, Sequence[str]],
        names: Vocabulary,
    ) -> None:
        self.keys, self._rows = [*keys], rows
        self._units: dict[int, tuple[Field, str, Place]] = {}
        below = next(iter(rows.values()), ())
        for column, heading in enumerate(headings):
            under = "".join(below[column : column + 1])[:100]
            name, unit = _split(heading)
            unit = unit or (_split(under)[1] if NO_VALUE.fullmatch(under) else "")
            key = keys[column] if names.find(keys[column]) else name
            if unit and (field := names.find(key)) and field.unit_from:
                self.keys[column], self._units[column] = key, (field, unit, cell_place(header, column, heading))
        self._outlines = [at for at, key in enumerate(self.keys) if (f := names.find(key)) and f.shape is Shape.RING]

    def has_arcs(self) -> bool:
        cells = (row[at] for row in self._rows.values() for at in self._outlines if at < len(row))
        return any(_ARC.search(cell[: limits.ROWS_LENGTH]) for cell in cells)

    def forget(self) -> None:
        self._units.clear()

    def impose(self, settings: list[tuple[Node, Node]], names: Vocabulary) -> list[Diagnostic]:
        """The figures' unit is the deck's, unless `settings` has one. Coordinates cannot be in any other."""
        faults = []
        of_figures = [each for each in self._units.values() if each[0].shape is not Shape.NUMBER]
        for field, unit, place in sorted(of_figures, key=lambda each: each[0].shape not in _COORDINATES):
            given = [value.text for key, value in settings if names.find(key.text) is names.find(field.unit_from)]
            if not given:
                settings.append((Node(field.unit_from, place), Node(unit, place)))
            elif field.shape in _COORDINATES and _symbol(unit) != _symbol(given[0]):
                faults.append(Fault("bad-value/two-units", place, name=place.source, unit=excerpt(given[0])))
        return [fault.diagnostic() for fault in faults]

    def completed(self, column: int, cell: str) -> str:
        """A value that has a unit of its own keeps it."""
        field, unit, _ = self._units.get(column, (None, "", None))
        if field is None or field.shape in _COORDINATES or len(cell) > limits.TEXT_LENGTH:
            return cell

        def with_unit(value: str) -> str:
            return f"{value.rstrip()} {unit}" if _BARE.fullmatch(value) else value

        return _ITEM.sub(lambda item: with_unit(item[0]), cell) if field.shape is Shape.LIST else with_unit(cell)


def _split(heading: str) -> tuple[str, str]:
    match = _ENDING.search(heading[:100])
    return (heading[: match.start()], match["bracketed"] or match["loose"]) if match else (heading, "")


def _symbol(unit: str) -> str:
    spelt = re.fullmatch(r"(\w*?)met(?:re|er)s?", fold(unit))
    return f"{_PREFIXES.get(spelt[1])}m" if spelt else fold(unit)
