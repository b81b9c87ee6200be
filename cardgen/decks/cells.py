"""The cells of a sheet, and what a spreadsheet may have done to their text."""

import re
from dataclasses import dataclass, field

from cardgen.decks.faults import Fault

DECIMAL = re.compile(r"(\d+)[.,](\d+)")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,14})?[eE][+-]0[0-3]")


class Date(str):
    """The text of a cell that the spreadsheet stores as a date or a time."""


class Uncomputed(str):
    """What a cell shows when it holds an error, or a formula whose result was not saved."""


class Verbatim(str):
    """The text of a cell that was marked as text, whatever it looks like."""


@dataclass
class SheetCells:
    """`rows` holds the non-empty rows by their number. In a text file, `separator` parts the cells."""

    rows: dict[int, list[str]]
    name: str = ""
    separator: str = ""
    faults: list[Fault] = field(default_factory=list)


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def typed_decimal(text: str) -> str:
    """A number that the spreadsheet displayed as 4,50E+00, as it was typed."""
    scientific = not isinstance(text, Verbatim) and _SCIENTIFIC.fullmatch(text)
    return f"{float(text.replace(',', '.')):.15g}" if scientific else text


def typed_whole(text: str) -> str:
    text = typed_decimal(text)
    match = None if isinstance(text, Verbatim) else DECIMAL.fullmatch(text.strip())
    return match[1] if match and not match[2].strip("0") else text
