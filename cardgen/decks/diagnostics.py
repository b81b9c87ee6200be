"""A problem is a value: its severity, a stable code, a sentence with its hint, and where it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cardgen.words import Message


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Place(NamedTuple):
    """A line of a text file, or a cell (`C7`) and its row. `source` is what stands there."""

    line: int | None = None
    cell: str | None = None
    source: str = ""


NOWHERE = Place()


@dataclass(frozen=True)
class Diagnostic:
    """`card` is a card's id, and `index` its position in the deck, since ids may be repeated."""

    severity: Severity
    code: str
    message: Message
    place: Place = NOWHERE
    card: str | None = None
    index: int | None = None
    details: Mapping[str, object] = field(default_factory=dict)

    def to_json(self, lang: str) -> dict[str, object]:
        return {
            "severity": self.severity.value,
            "code": self.code,
            "card": self.card,
            "line": self.place.line,
            "cell": self.place.cell,
            "message": self.message.render(lang),
            "hint": self.message.hint(lang),
            **self.details,
        }
