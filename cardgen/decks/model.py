"""A deck as its file gives it: every value is text with its place, and nothing is verified yet."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias, cast

from cardgen.decks.diagnostics import NOWHERE, Diagnostic, Place, Severity
from cardgen.words import Message

Point: TypeAlias = list[str]
Value: TypeAlias = str | list[str] | dict[str, str] | dict[str, Point] | list[Point] | list[list[Point]]


@dataclass
class Record:
    """A card, or a deck's settings. `values` holds the non-empty fields by English name, in their `Shape`.

    Each shape has its accessor, which gives an empty value for a field that is absent.
    `index` is the card's position in the deck; `unreadable` names the fields that the reader has reported and dropped.
    `lang` is the deck's language, in which its numbers are typed.
    """

    values: dict[str, Value] = field(default_factory=dict)
    index: int | None = None
    place: Place = NOWHERE
    places: dict[str, Place] = field(default_factory=dict)
    item_places: dict[str, list[Place]] = field(default_factory=dict)
    unreadable: set[str] = field(default_factory=set)
    lang: str = "fr"

    @property
    def id(self) -> str:
        return self.text("id")

    def text(self, name: str, default: str = "") -> str:
        """A field of shape `TEXT`, `NUMBER` or `ROWS`."""
        value: Value = self.values.get(name, default)
        if not isinstance(value, str):
            raise TypeError(f"{name} is not a text")
        return value

    def texts(self, name: str) -> list[str]:
        return cast(list[str], self._nested(name, 1))

    def ring(self, name: str) -> list[Point]:
        return cast(list[Point], self._nested(name, 2))

    def rings(self, name: str) -> list[list[Point]]:
        return cast(list[list[Point]], self._nested(name, 3))

    def points(self, name: str) -> dict[str, Point]:
        """A field of shape `POINTS`, if it has coordinates."""
        value: Value = self.values.get(name, {})
        if isinstance(value, list):
            raise TypeError(f"{name} does not name points")
        return cast(dict[str, Point], value) if isinstance(value, dict) else {}

    def names(self, name: str) -> dict[str, str]:
        """A field of shape `NAMES`."""
        value: Value = self.values.get(name, {})
        if not isinstance(value, dict):
            raise TypeError(f"{name} does not give names")
        return cast(dict[str, str], value)

    def letters(self, name: str) -> str:
        """A field of shape `POINTS`, if it has letters alone."""
        return "" if self.points(name) else self.text(name)

    def _nested(self, name: str, depth: int) -> object:
        """A field that is `depth` lists deep. The reader gives all its items one shape, so the first speaks for all."""
        value = self.values.get(name, [])
        inner: object = value
        while isinstance(inner, list) and inner:
            inner, depth = inner[0], depth - 1
        if depth < 1 if isinstance(inner, list) else depth != 0:
            raise TypeError(f"{name} is not a list of that depth")
        return value

    def place_of(self, name: str | None, item: int | None = None) -> Place:
        """Where a field stands, or one item of a list or row of a figure; failing that, where the record starts."""
        items = self.item_places.get(name or "", [])
        return items[item] if item is not None and item < len(items) else self.places.get(name or "", self.place)

    def problem(
        self,
        code: str,
        message: Message,
        name: str | None = None,
        item: int | None = None,
        severity: Severity = Severity.ERROR,
        **details: object,
    ) -> Diagnostic:
        return Diagnostic(severity, code, message, self.place_of(name, item), self.id or None, self.index, details)


@dataclass
class Deck:
    """An unverified deck. `diagnostics` are the problems met while reading; `source` is a YAML file's text.

    `ignored` lists what a spreadsheet holds besides the deck: other columns, other rows above the header.
    `family` says which fields its cards have. It is None if the file could not be read that far.
    """

    name: str
    settings: Record = field(default_factory=Record)
    cards: list[Record] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    path: Path | None = None
    source: str | None = None
    ignored: list[str] = field(default_factory=list)
    family: str | None = None

    @property
    def game(self) -> str | None:
        """The game's id, or None if the file could not be read that far."""
        return self.settings.text("game") or None

    def wording(self, name: str, lang: str) -> str:
        """Its `title` or its `chapter`, which it may word apart for English."""
        usual = self.settings.text(name)
        return self.settings.text(f"english-{name}", usual) if lang == "en" else usual

    @property
    def lang(self) -> str:
        """The language in which its numbers are typed, and by default its kit printed."""
        return self.settings.text("language", "fr")
