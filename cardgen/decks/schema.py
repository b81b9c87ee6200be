"""What a game tells the readers about its deck files: the fields, their names and their shapes."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto


class Shape(Enum):
    """How a field's value is held once read. Numbers stay text, as typed: the game parses them."""

    TEXT = auto()  # str
    NUMBER = auto()  # str
    ROWS = auto()  # str, rows parted by "\n"
    LIST = auto()  # list[str]
    POINTS = auto()  # dict[str, list[str]], two coordinates a name; or str, the capitals of points that have none
    RING = auto()  # list[list[str]], each the two coordinates of a point, or the name of an arc alone
    RINGS = auto()  # list[list[list[str]]]


@dataclass(frozen=True)
class Field:
    """`name` is the English key and `french` the French one; any case, accents or alias is read.

    A field that an earlier release did not know has `in_sheets_if`, which tells whether a cell's text can be its value.
    A spreadsheet's column or setting with any other text was meant for something else, and stays ignored.

    Later fields that together stand `instead_of` older ones are read from a spreadsheet that has none of those, or
    where some row gives them all and none of those. In any other, they only describe what the older ones give.

    `unit_from` names the setting that gives the unit of the field's bare numbers, unless its column's heading does.
    """

    name: str
    french: str
    shape: Shape = Shape.TEXT
    aliases: tuple[str, ...] = ()
    in_sheets_if: Callable[[str], bool] | None = None
    instead_of: tuple[str, ...] = ()
    unit_from: str = ""

    @property
    def is_later(self) -> bool:
        return bool(self.in_sheets_if or self.instead_of)


@dataclass(frozen=True)
class Schema:
    """A game's own fields. Every deck also has `COMMON_SETTINGS` and `CARDS`, and every card an `ID`."""

    game: str
    title: str
    card_fields: tuple[Field, ...]
    settings: tuple[Field, ...] = ()


ID = Field("id", "numéro", aliases=("number", "numéros", "no", "n°", "num", "label", "étiquette", "card", "carte"))
CARDS = Field("cards", "cartes")
COMMON_SETTINGS = (
    Field("format", "format", Shape.NUMBER),
    Field("game", "jeu"),
    Field("title", "titre"),
    Field("language", "langue", aliases=("lang",)),
    Field("card-size", "taille des cartes", aliases=("taille", "taille carte", "taille cartes")),
    Field("colour", "couleur", aliases=("color",)),
)
