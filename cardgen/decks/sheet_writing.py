"""Decks as rows of cells, and those rows as an xlsx file."""

import datetime
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass

from cardgen.decks.model import Deck, Point, Record
from cardgen.decks.prose import join_pairs, join_texts
from cardgen.decks.schema import CARDS, COPIES, Field, Shape

_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")
_COLUMN_WIDTHS = range(12, 61)
_LINE_HEIGHT = 15
_FIXED_DATE = datetime.datetime(2000, 1, 1)


@dataclass(frozen=True)
class DeckRows:
    """A deck laid out for a spreadsheet. A column that no card uses is left out."""

    deck: Deck
    settings: list[Field]
    columns: list[Field]

    @classmethod
    def of(cls, deck: Deck, settings: Iterable[Field], card_fields: Iterable[Field]) -> "DeckRows":
        fields = list(card_fields)
        used = {name for card in deck.cards for name in card.values}
        columns = [field for field in fields if field.name in used]
        blank = [field for field in fields if field is not COPIES or field in columns]
        present = [field for field in settings if field.name in deck.settings.values]
        return cls(deck, present, columns if len({*columns} - {COPIES}) > 1 else blank)

    @property
    def french(self) -> bool:
        return self.deck.settings.text("language") != "en"

    def name(self, field: Field) -> str:
        return (field.french if self.french else field.name).capitalize()

    def rows(self, row_separator: str) -> list[list[str]]:
        """The settings, an empty row, the header and the cards, all of one width."""
        rows = [[self.name(field), _cell(field, self.deck.settings, row_separator)] for field in self.settings]
        rows += [[], [self.name(field) for field in self.columns]]
        for card in self.deck.cards:
            rows.append([_cell(field, card, row_separator) for field in self.columns])
        return [row + [""] * (len(self.columns) - len(row)) for row in rows]


def _cell(field: Field, card: Record, row_separator: str) -> str:
    match field.shape:
        case Shape.TEXT | Shape.NUMBER:
            return card.text(field.name)
        case Shape.ROWS:
            return row_separator.join(card.text(field.name).split("\n"))
        case Shape.LIST:
            return " ; ".join(card.texts(field.name))
        case Shape.TEXTS:
            return join_texts(card.texts(field.name))
        case Shape.NAMES:
            return join_pairs(card.names(field.name))
        case Shape.POINTS:
            placed = (name + _ring([point]) for name, point in card.points(field.name).items())
            return card.letters(field.name) or " ".join(placed)
        case Shape.RING:
            return _ring(card.ring(field.name))
        case Shape.RINGS:
            return " | ".join(map(_ring, card.rings(field.name)))


def _ring(points: list[Point]) -> str:
    return " ".join("({} ; {})".format(*point) if len(point) == 2 else point[0] for point in points)


def xlsx_of(table: DeckRows) -> bytes:
    import xlsxwriter

    output = io.BytesIO()
    rows, header = table.rows("\n"), len(table.settings) + 1
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        book.set_properties({"created": _FIXED_DATE})
        sheet = book.add_worksheet(table.name(CARDS))
        # Cells are formatted as text, so that a 9/2 typed later does not become a date.
        text = {"num_format": "@", "align": "left", "valign": "top"}
        plain, bold = book.add_format(text), book.add_format({**text, "bold": True})
        heading = book.add_format({**text, "bold": True, "bg_color": "#E8E8E8", "bottom": 1})
        styles = []
        for column, field in enumerate(table.columns):
            font = {"font_name": "Consolas"} if field.shape is Shape.ROWS else {}
            styles.append(book.add_format({**text, **font, "text_wrap": True}))
            cells = (row[column] for row in rows[header if column else 0 :])
            longest = max(len(line) for cell in cells for line in cell.split("\n"))
            sheet.set_column(column, column, min(max(longest + 2, _COLUMN_WIDTHS[0]), _COLUMN_WIDTHS[-1]), styles[-1])
        for number, row in enumerate(rows):
            if (lines := max(cell.count("\n") for cell in row) + 1) > 1:
                sheet.set_row(number, _LINE_HEIGHT * lines + 4)
            for column, cell in enumerate(row):
                style = (
                    styles[column] if number > header else heading if number == header else plain if column else bold
                )
                if _WHOLE_NUMBER.fullmatch(cell):
                    sheet.write_number(number, column, int(cell), style)
                elif cell.startswith("<r>") and cell.endswith("</r>"):
                    # xlsxwriter would take this text for its own markup.
                    sheet.write_rich_string(number, column, cell[0], cell[1], cell[2:], style)
                elif cell:
                    sheet.write_string(number, column, cell, style)
        sheet.freeze_panes(header + 1, 0)
    return output.getvalue()
