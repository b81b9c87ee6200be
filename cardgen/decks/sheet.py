"""A grid of cells as a deck: settings above a header, then one card a row."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from cardgen.decks import limits
from cardgen.decks.assembly import assemble
from cardgen.decks.cell_reader import CellReader, cell_place
from cardgen.decks.cells import DECIMAL, SheetCells, is_blank, typed_whole
from cardgen.decks.column_units import ColumnUnits
from cardgen.decks.dates import stray_day_counts
from cardgen.decks.diagnostics import Place, Severity
from cardgen.decks.faults import Fault
from cardgen.decks.model import Deck
from cardgen.decks.names import (
    Vocabulary,
    card_vocabulary,
    deck_vocabulary,
    find_game,
    games_of,
    infer_family,
    playing,
    told_family,
)
from cardgen.decks.own_notes import Columns, can_be, ignored
from cardgen.decks.schema import CARDS, COMMON_SETTINGS, COPIES, ID, Field, Schema, Shape
from cardgen.decks.spills import spills
from cardgen.decks.text import clean, shown
from cardgen.decks.tree import Node
from cardgen.words import excerpt

_HEADER_SEARCH_ROWS = 200
_HEADER_SEARCH_COLUMNS = 500
_TELLING_ROWS = 100
_AS_TYPED = ("title", "english-title", "chapter", "english-chapter", "school", "author", "instructions")
_RELATION = re.compile(r"\s*(?:angle )?\S{1,12} ?(?:=|//|∥|⊥|perp) ?(?:angle )?\S{1,8}(?: \w{1,3})?\s*", re.IGNORECASE)


class Header(NamedTuple):
    """A row of field names. It is `sure` if it has two that cannot head notes, and then only those are counted."""

    sure: bool
    fields: int
    row: int


def find_header(rows: dict[int, list[str]], schemas: Sequence[Schema]) -> Header | None:
    names, settings = card_vocabulary(schemas), deck_vocabulary(schemas)
    candidates = {}
    for number, cells in islice(rows.items(), _HEADER_SEARCH_ROWS):
        found = (names.find(_heading(cell)) for cell in cells[:_HEADER_SEARCH_COLUMNS] if cell)
        fields = {field for field in found if field and not field.accepts}
        if fields - {ID}:
            sure = sum(not field.yields_to for field in fields)
            header = Header(sure > 1, sure if sure > 1 else len(fields), number)
            candidates[header] = (header.sure, header.fields, not settings.find(next(filter(None, cells))))
    return max(candidates, key=candidates.__getitem__, default=None)


def read_sheets(deck: Deck, sheets: list[SheetCells], schemas: Sequence[Schema]) -> None:
    """Fill `deck` from the first sheet that has a sure header, or else any header."""
    found = [(sheet, header) for sheet in sheets if (header := find_header(sheet.rows, schemas))]
    # A lone field name may be a word on a page of instructions.
    found = sorted([each for each in found if each[1].fields > 1] or found, key=lambda each: not each[1].sure)
    if not found:
        if not any(sheet.rows or sheet.faults for sheet in sheets):
            raise Fault("empty-file")
        deck.diagnostics += [fault.diagnostic() for sheet in sheets for fault in sheet.faults]
        raise _no_header(schemas)
    sheet, header = found[0]
    if len(found) > 1:
        others = [excerpt(other.name) for other, _ in found[1:]]
        deck.diagnostics.append(Fault("other-sheets", read=sheet.name, others=others).diagnostic(Severity.WARNING))
    deck.ignored += [other.name for other in sheets if other is not sheet and other.rows]
    deck.diagnostics += [fault.diagnostic() for fault in sheet.faults]
    assemble(deck, _SheetReader(deck, sheet, header.row, schemas).tree(), schemas)


def _no_header(schemas: Sequence[Schema]) -> Fault:
    fields = [(ID, *schema.card_fields[:3]) for schema in schemas if not schema.tells]
    en = [" | ".join(field.name.capitalize() for field in row) for row in fields]
    fr = [" | ".join(field.french.capitalize() for field in row) for row in fields]
    return Fault("no-header", en=en, fr=fr)


def _heading(cell: str) -> str:
    """A column's name without the unit or remark that follows it in brackets."""
    return ID.name if cell.strip() == "#" else re.split(r"(?<=.)[(\[]", cell[:100])[0]


def _filled(cells: list[str]) -> list[tuple[int, str]]:
    return [(column, cell) for column, cell in enumerate(cells[:_HEADER_SEARCH_COLUMNS]) if cell.strip()]


class _SheetReader:
    def __init__(self, deck: Deck, sheet: SheetCells, header: int, schemas: Sequence[Schema]) -> None:
        self._deck = deck
        self._sheet = sheet
        self._header = header
        self._headings = sheet.rows[header][:_HEADER_SEARCH_COLUMNS]
        self._schemas = schemas
        self._values = CellReader(sheet, deck.diagnostics)
        self._rows = {row: cells for row, cells in sheet.rows.items() if row > header and cells != self._headings}
        self._keys = [_heading(heading) for heading in self._headings]

    def tree(self) -> Node:
        rows = list(self._settings())
        named = next((value.text for key, value in rows if key.text == "game"), None)
        schema = self._family_of_columns(playing(find_game(named or "", self._schemas), self._schemas))
        schemas = [schema] if schema else self._schemas
        names, deck_names = card_vocabulary(schemas), deck_vocabulary(schemas)
        settings = self._kept_settings(rows, deck_names)
        place = Place(self._header, None, self._joined(self._headings))
        if named is None:
            if schema is None:
                raise Fault("missing-game/columns", place, games=[*games_of(self._schemas).values()])
            settings.append((Node("game", place), Node(next(iter(schema.games)), place)))
        units = ColumnUnits(self._header, self._headings, self._keys, self._rows, names)
        table = Columns([*map(names.find, units.keys)], self._rows)
        given = [each for at, each in enumerate(table.fields) if each and not table.objection(each, at, place, "")]
        if units.counts_squares([*given, *filter(None, (deck_names.find(key.text) for key, _ in settings))]):
            units.forget()
        else:
            self._keys = units.keys
            self._deck.diagnostics += [fault.diagnostic() for fault in units.impose(settings, deck_names)]
        columns = self._columns(names, deck_names)
        self._deck.diagnostics += [
            ignored("unit", at, at.source).diagnostic(Severity.NOTE) for at in units.unread(columns)
        ]
        cards = list(islice(self._cards(columns, units), limits.CARDS + 1))
        self._values.report_lost_signs()
        return Node(place=place, pairs=[*settings, (Node(CARDS.name, place), Node(place=place, items=cards))])

    def _family_of_columns(self, schemas: Sequence[Schema]) -> Schema | None:
        names = card_vocabulary(schemas)
        sure = (key for key in self._keys if (field := names.find(key)) and not field.yields_to)
        rows = islice(self._rows.values(), _TELLING_ROWS)
        told = told_family((pair for cells in rows for pair in zip(self._keys, cells, strict=False)), schemas)
        return told or infer_family(sure, schemas) or infer_family(self._keys, schemas)

    def _kept_settings(self, rows: list[tuple[Node, Node]], names: Vocabulary) -> list[tuple[Node, Node]]:
        kept, first = [], dict[Field, Node]()
        for key, value in rows:
            field = names.find(key.text)
            if field and not field.accepts:
                kept.append((key, value))
            elif not field or value.fault or not can_be(field, value.text):
                self._leave_out(key.text, ignored("misfit", value.place, key.text))
            elif is_blank(value.text):
                continue
            elif first.setdefault(field, value) is value:
                kept.append((key, value))
            elif field.shape.is_prose_list and can_be(field, joined := f"{first[field].text}\n{value.text}"):
                first[field].text = joined
            else:
                self._leave_out(key.text, ignored("again", value.place, key.text))
        return kept

    def _settings(self) -> Iterator[tuple[Node, Node]]:
        names = deck_vocabulary(self._schemas)
        above = {row: _filled(cells) for row, cells in self._sheet.rows.items() if row < self._header}
        backwards = {
            row: filled
            for row, filled in above.items()
            if len(filled) == 2 and names.find(filled[1][1]) and not names.find(filled[0][1])
        }
        # « Périmaire | Jeu » can only be a sheet whose columns were reversed. « Mon | Jeu » may be a heading.
        is_mirrored = any(find_game(filled[0][1][:100], self._schemas) for filled in backwards.values())
        for row, filled in above.items():
            cells = self._sheet.rows[row]
            if row in backwards and is_mirrored:
                filled = filled[::-1]
            elif row in backwards:
                self._warn("backwards", cell_place(row, *filled[1]), filled[1][1], "", names.find(filled[1][1]))
            # A row may hold several settings, each name followed by its value.
            while filled and (value := self._setting(names, row, filled)):
                filled = filled[2:]
                if (field := names.find(value[0].text)) and field.shape.is_prose_list:
                    items = [*takewhile(lambda cell: not names.find(cell), (cell for _, cell in filled))]
                    value[1].text, filled = "\n".join([value[1].text, *items]), filled[len(items) :]
                if (
                    filled
                    and self._sheet.separator
                    and len(cells) > len(self._headings)
                    and not names.find(filled[0][1])
                ):
                    value[1].fault = Fault("extra-cells", value[1].place, separator=self._separator())
                yield value
            if filled:
                self._deck.ignored.append(excerpt(self._joined([cell for _, cell in filled])))

    def _setting(self, names: Vocabulary, row: int, filled: list[tuple[int, str]]) -> tuple[Node, Node] | None:
        (column, name), *rest = filled
        if rest:
            column, text = rest[0]
        else:
            name, _, text = name.partition(":")
        setting = names.find(name)
        # Alone in its cell, « Jeu : aires et périmètres » is a heading.
        is_heading = not rest and setting is names.find("game") and not find_game(text, self._schemas)
        if setting and setting is not CARDS and not is_heading:
            value = self._values.node(setting, row, column, text if setting.name in _AS_TYPED else typed_whole(text))
            return Node(name if setting.accepts else setting.name, value.place), value
        if text.strip() and not setting and (near := names.guess(name)):
            meant = names.find(near)
            if meant and meant is not CARDS and can_be(meant, text):
                self._warn("row", cell_place(row, filled[0][0], name), name, near, meant)
        return None

    def _columns(self, names: Vocabulary, settings: Vocabulary) -> dict[int, Field]:
        columns: dict[int, Field] = {}
        table = Columns([*map(names.find, self._keys)], self._rows)
        for column, (heading, key, known) in enumerate(zip(self._headings, self._keys, table.fields, strict=True)):
            place = cell_place(self._header, column, heading)
            if known and (objection := table.objection(known, column, place, key)):
                if not table.is_empty(column):
                    self._leave_out(place.source, objection)
            elif known and known not in columns.values():
                columns[column] = known
            elif known and known.accepts:
                self._leave_out(place.source, ignored("again", place, key))
            elif known:
                self._deck.diagnostics.append(Fault("repeated-key/column", place, name=place.source).diagnostic())
            elif settings.find(key) not in (None, CARDS):
                self._leave_out(place.source, ignored("setting", place, key))
            elif heading.strip():
                self._deck.ignored.append(excerpt(place.source))
                # « Aire de la figure » opens with a field's name.
                near = names.guess(key) or names.guess(re.split(r"[\s_]", heading.strip())[0][:100]) or ""
                meant = names.find(near)
                if meant and meant not in table.fields and not table.objection(meant, column, place, key):
                    self._warn("column", place, heading, near)
        return columns

    def _cards(self, columns: dict[int, Field], units: ColumnUnits) -> Iterator[Node]:
        rows, keys = self._rows, {known: self._keys[column] for column, known in columns.items()}
        spilled = dict(spills(self._sheet, rows, columns))
        # 3.0 is the card 3, unless it stands among labels such as 3.1.
        ids = [cells[at] for at, known in columns.items() if known is ID for cells in rows.values() if at < len(cells)]
        day_counts = stray_day_counts(ids)
        whole_ids = not any(DECIMAL.fullmatch(typed_whole(label)) for label in ids)
        for row, cells in rows.items():
            values = {}
            for column, known in columns.items():
                text = cells[column] if column < len(cells) else ""
                value = self._values.node(known, row, column, typed_whole(text) if known is ID and whole_ids else text)
                if known is ID:
                    self._values.check_label(value, text, day_counts)
                value.text = units.completed(column, units.as_shown(known, text, value.text))
                value.fault = value.fault or spilled.get((row, column))
                if known is COPIES and is_blank(text):
                    value.text = ""
                values[known] = value
            # A number of copies with no card is a total.
            if all(is_blank(value.text) for known, value in values.items() if known is not COPIES):
                continue
            units.give_to_card(values)
            pairs = [(Node(keys.get(known, known.name), value.place), value) for known, value in values.items()]
            card = Node(place=Place(row, pairs[0][1].place.cell, self._joined(cells)), pairs=pairs)
            if self._sheet.separator and "".join(cells[len(self._sheet.rows[self._header]) :]).strip():
                card.fault = Fault("extra-cells", card.place, separator=self._separator())
            else:
                self._note_strays(row, cells, columns)
            yield card

    def _note_strays(self, row: int, cells: list[str], columns: dict[int, Field]) -> None:
        """What stands outside the deck's columns, where it would otherwise be lost without a word."""
        for column, text in enumerate(cells[:_HEADER_SEARCH_COLUMNS]):
            if column in columns or not text.strip():
                continue
            place, left = cell_place(row, column, text), columns.get(column - 1)
            if not "".join(self._headings[column : column + 1]).strip():
                self._deck.ignored.append(place.cell or "")
            if left and left.shape is Shape.LIST and _RELATION.fullmatch(text[:100]):
                self._warn("cell", place, text, _heading(self._headings[column - 1]))

    def _leave_out(self, name: str, objection: Fault) -> None:
        self._deck.ignored.append(excerpt(clean(name)))
        self._deck.diagnostics.append(objection.diagnostic(Severity.NOTE))

    def _warn(self, why: str, place: Place, name: str, near: str, meant: Field | None = None) -> None:
        # Almost any text can be an author, so « Hauteur » is no likely slip for « Auteur ».
        severity = Severity.NOTE if meant and meant.accepts and meant in COMMON_SETTINGS else Severity.WARNING
        self._deck.diagnostics.append(ignored(why, place, name, near=near).diagnostic(severity))

    def _separator(self) -> str:
        return self._sheet.separator.replace("\t", "Tab")

    @staticmethod
    def _joined(cells: list[str]) -> str:
        return clean(shown(" | ".join(shown(cell) for cell in cells[:20] if cell))).replace("\n", " / ")
