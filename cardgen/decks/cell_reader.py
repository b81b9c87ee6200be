"""A cell as a field's value, unless the spreadsheet has damaged it: a date, a formula's error, a lost sign."""

from cardgen.decks import limits
from cardgen.decks.cells import Date, Numeric, SheetCells, Uncomputed, Verbatim, column_letters, typed_decimal
from cardgen.decks.dates import LABEL_AS_DATE, NUMBER_AS_DATE
from cardgen.decks.diagnostics import Diagnostic, Place, Severity
from cardgen.decks.faults import Fault, ReportedFault
from cardgen.decks.schema import ID, Field, Shape
from cardgen.decks.signs import fits_legacy_encoding, has_lost_sign
from cardgen.decks.text import clean, shown
from cardgen.decks.tree import Node
from cardgen.words import excerpt

_CELLS_SHOWN = 6


def cell_place(row: int, column: int, text: str) -> Place:
    return Place(row, f"{column_letters(column)}{row}", clean(shown(text)).replace("\n", " / "))


class CellReader:
    """What concerns no single value is added to `diagnostics`."""

    def __init__(self, sheet: SheetCells, diagnostics: list[Diagnostic]) -> None:
        self._sheet = sheet
        self._diagnostics = diagnostics
        self._lost_signs: list[tuple[Field, Node]] = []

    def node(self, known: Field, row: int, column: int, text: str) -> Node:
        node = Node(str(text), cell_place(row, column, text))
        if known.shape is Shape.NUMBER:
            node.text = "" if text.strip() in ("-", "–", "—") else str(typed_decimal(text))
        if isinstance(text, Numeric) and known.shape in (Shape.NUMBER, Shape.LIST):
            node.text = text.in_any_language
        looks_like_date = (
            known.shape is Shape.NUMBER and not isinstance(text, Verbatim) and NUMBER_AS_DATE.fullmatch(text[:40])
        )
        if isinstance(text, Date) or looks_like_date:
            node.fault = Fault(
                "date-in-cell/label" if known is ID else "date-in-cell", node.place, date=node.place.source
            )
        elif isinstance(text, Uncomputed):
            node.fault = Fault("uncomputed-cell", node.place, shown=excerpt(node.place.source))
        elif known is not ID and has_lost_sign(text[: limits.TEXT_LENGTH], known.shape):
            self._lost_signs.append((known, node))
        return node

    def check_label(self, node: Node, text: str, day_counts: set[str]) -> None:
        if node.fault or isinstance(text, Verbatim):
            return
        is_dated = LABEL_AS_DATE.fullmatch(text[:40].strip())
        if is_dated and self._sheet.separator:
            node.fault = Fault("date-in-cell/label", node.place, date=node.place.source)
        elif is_dated or text in day_counts:
            # The cell holds no date, so this may be the very label that was meant.
            doubt = Fault("date-in-cell/perhaps", node.place, date=node.place.source)
            self._diagnostics.append(doubt.diagnostic(Severity.WARNING))

    def report_lost_signs(self) -> None:
        """One problem for them all. A sheet that still has such a sign has lost none: its ? were typed."""
        if not self._lost_signs or not fits_legacy_encoding("".join(map("".join, self._sheet.rows.values()))):
            return
        cells = [node.place.cell for _, node in self._lost_signs]
        shown_cells = cells[:_CELLS_SHOWN]
        key = "lost-signs/many" if len(cells) > _CELLS_SHOWN else "lost-signs"
        fault = Fault(key, self._lost_signs[0][1].place, count=len(cells), cells=shown_cells)
        damaged = [node for known, node in self._lost_signs if known.shape is not Shape.TEXT]
        for node in damaged:
            node.fault = ReportedFault("lost-signs", node.place, cells=[node.place.cell])
        self._diagnostics.append(fault.diagnostic(Severity.ERROR if damaged else Severity.WARNING))
