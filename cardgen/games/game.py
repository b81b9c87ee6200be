"""What a game provides. Everything else in cardgen knows a game only through `Game`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from importlib.resources import files
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar, cast

from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Deck
from cardgen.decks.schema import Schema
from cardgen.paper.colours import Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Page, Pen, Size
from cardgen.parameters import Parameter
from cardgen.words import Message

if TYPE_CHECKING:
    from cardgen.paper.flow import Block
    from cardgen.paper.pieces import Piece
    from cardgen.play.protocol import Engine


class Card(Protocol):
    """What cardgen computed of one card, whatever the card declares."""

    @property
    def id(self) -> str: ...

    @property
    def index(self) -> int:
        """Its position among the deck's records, some of which may be unreadable."""

    @property
    def texts(self) -> Sequence[str]:
        """The user's own words that get printed, besides the id."""

    def to_json(self, lang: str) -> dict[str, object]: ...

    def explain(self) -> Sequence[Message]:
        """How its values were found, a sentence a step."""


C = TypeVar("C", bound=Card)
Given = TypeVar("Given", bound=Card, contravariant=True)


@dataclass(frozen=True)
class Edition(Generic[C]):
    """Verified cards, with the way they are to be printed."""

    cards: Sequence[C]
    look: Look
    paper: Size


@dataclass(frozen=True)
class Draft:
    """A generated deck, as plain data for `decks.from_data`, with what its user should be told."""

    data: dict[str, Any]
    notes: list[Message] = field(default_factory=list)


class Checks(Protocol[C]):
    def judge(self, deck: Deck) -> tuple[list[C], list[Diagnostic]]:
        """Compute every readable card, in order, and report what is wrong with any."""


class Faces(Protocol[C]):
    CARD_SIZE: Size
    COLOUR: Colour

    def draw_face(self, pen: Pen, card: C, look: Look) -> None:
        """A whole card, right or wrong, from (0, 0) to `look.card_size`."""

    def draw_correction(self, pen: Pen, card: C, look: Look) -> None:
        """What shows a card's fault, in the same room: a counter-example, or its true values."""

    def pieces(self, edition: Edition[C]) -> "list[Piece]":
        """Everything to cut out for one set."""

    def board(self, edition: Edition[C]) -> list[Page]:
        """No page if the game has no board. Raises `UsageError` if the deck does not fit on one."""


class Booklet(Protocol[C]):
    def answers(self, edition: Edition[C]) -> "list[Block]": ...

    def rules(self, edition: Edition[C]) -> "list[Block]": ...

    def teacher_notes(self, edition: Edition[C]) -> "list[Block]":
        """Aim, level and traps. The kit adds how to print and cut, on the same page."""

    def extras(self, edition: Edition[C]) -> "list[Block]":
        """Sheets such as a score sheet, if any."""


class Generator(Protocol[Given]):
    PARAMETERS: tuple[Parameter, ...]

    def generate(self, request: Mapping[str, Any], seed: int, lang: str) -> Draft:
        """`request` has a value for each of `PARAMETERS`. Raises `CardgenError` if it cannot be met."""

    def generate_like(self, deck: Deck, cards: Sequence[Given], seed: int) -> Draft: ...


@dataclass(frozen=True)
class Parts(Generic[C]):
    """A game's modules. Its `__init__` names them here for the type checker alone, which holds each to its protocol."""

    checks: Checks[C]
    engine: "Engine[C]"
    faces: Faces[C]
    booklet: Booklet[C]
    generator: Generator[C]


@dataclass(frozen=True)
class Game:
    """A package with one module for each part. A part is imported when first used, so a command loads little."""

    package: str

    @property
    def schema(self) -> Schema:
        return cast(Schema, self._part("schema").SCHEMA)

    @property
    def checks(self) -> Checks[Any]:
        return cast("Checks[Any]", self._part("checks"))

    @property
    def engine(self) -> "Engine[Any]":
        return cast("Engine[Any]", self._part("engine"))

    @property
    def faces(self) -> Faces[Any]:
        return cast("Faces[Any]", self._part("faces"))

    @property
    def booklet(self) -> Booklet[Any]:
        return cast("Booklet[Any]", self._part("booklet"))

    @property
    def generator(self) -> Generator[Any]:
        return cast("Generator[Any]", self._part("generator"))

    def template(self, lang: str) -> str:
        """A short, commented deck to start from."""
        return (files(self.package) / f"template-{lang}.yaml").read_text(encoding="utf-8")

    def _part(self, name: str) -> Any:
        return import_module(f"{self.package}.{name}")
