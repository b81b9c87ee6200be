"""What the readers know of a family of decks: the fields, their names and their shapes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from cardgen.decks import limits
from cardgen.decks.copies import count_in


class Shape(Enum):
    """How a field's value is held once read. Numbers stay text, as typed: the game parses them."""

    TEXT = auto()  # str
    NUMBER = auto()  # str
    ROWS = auto()  # str, rows parted by "\n"
    LIST = auto()  # list[str]
    TEXTS = auto()  # list[str], each a sentence as typed
    NAMES = auto()  # dict[str, str], the user's own name for each usual one
    POINTS = auto()  # dict[str, list[str]], two coordinates a name; or str, the capitals of points that have none
    RING = auto()  # list[list[str]], each the two coordinates of a point, or the name of an arc alone
    RINGS = auto()  # list[list[list[str]]]

    @property
    def is_prose_list(self) -> bool:
        return self in (Shape.TEXTS, Shape.NAMES)


class Field(NamedTuple):
    """`name` is the English key and `french` the French one; any case, accents or alias is read.

    Teachers also head their own notes with some of these names. In a spreadsheet, such a field is read only if it
    `accepts` the text of its cells, and if the fields that it `yields_to` leave some card without a figure.

    `unit_from` names the setting that gives the unit of the field's bare numbers, unless its column's heading does.
    That setting has `symbol`, which gives the symbol of the unit that a text names, or an empty text. In a field that
    `has_angles`, only the game can tell which numbers are lengths, so its heading's unit is given to the whole card.
    """

    name: str
    french: str
    shape: Shape = Shape.TEXT
    aliases: tuple[str, ...] = ()
    accepts: Callable[[str], bool] | None = None
    yields_to: tuple[str, ...] = ()
    unit_from: str = ""
    has_angles: bool = False
    symbol: Callable[[str], str] | None = None


@dataclass(frozen=True, eq=False)
class Schema:
    """The fields of a family of decks, and by their ids the titles of the games that it can play, its usual one first.

    Every deck also has `COMMON_SETTINGS` and `CARDS`, and every card `ID` and `COPIES`.
    A family that has all the others' fields is known by its game, or by a field's name and text that `tells` it.
    """

    family: str
    games: Mapping[str, str]
    card_fields: tuple[Field, ...]
    settings: tuple[Field, ...] = ()
    tells: Callable[[str, str], bool] | None = None


def _at_most(length: int) -> Callable[[str], bool]:
    return lambda text: len(text) <= length


_IS_CREDIT, _IS_TEXT = _at_most(limits.CREDIT_LENGTH), _at_most(limits.TEXT_LENGTH)

ID = Field("id", "numéro", aliases=("number", "numéros", "no", "n°", "num", "label", "étiquette", "card", "carte"))
COPIES = Field(
    "copies",
    "exemplaires",
    Shape.NUMBER,
    ("exemplaire", "quantité", "quantités", "qté", "quantity", "qty"),
    accepts=lambda text: count_in(text) is not None,
)
CARDS = Field("cards", "cartes")
COMMON_SETTINGS = (
    Field("format", "format", Shape.NUMBER),
    Field("game", "jeu"),
    Field("title", "titre"),
    Field("english-title", "titre anglais", accepts=_IS_TEXT),
    Field("chapter", "chapitre", accepts=_IS_CREDIT),
    Field("english-chapter", "chapitre anglais", accepts=_IS_CREDIT),
    Field("language", "langue", aliases=("lang",)),
    Field("card-size", "taille des cartes", aliases=("taille", "taille carte", "taille cartes")),
    Field("colour", "couleur", aliases=("color",)),
    Field("school", "établissement", aliases=("école",), accepts=_IS_CREDIT),
    Field("author", "auteur", aliases=("authors", "auteurs", "auteure", "autrice"), accepts=_IS_CREDIT),
    Field("instructions", "consigne", aliases=("instruction", "consignes"), accepts=_IS_TEXT),
    Field("house-rules", "règles maison", Shape.TEXTS, ("house-rule", "règle maison"), accepts=_IS_TEXT),
)
