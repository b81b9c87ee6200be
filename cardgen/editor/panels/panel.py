"""What a game's panel tells its script. A `Message` anywhere in an answer is worded on the way out."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypedDict

from cardgen.cards.card import Card
from cardgen.decks.model import Record
from cardgen.verify import Report
from cardgen.words import Catalog, Message

Json = dict[str, object]
Search = Callable[[Report, Mapping[str, Any]], Json]
"""Work that the script asks for by name, on a click, since it is too dear to do after every change."""


class Fix(TypedDict):
    """A button that sets some of a card's fields. None removes a field."""

    label: Message
    fields: Json


class GamePanel(Protocol):
    """Where a method takes a `card`, it is None if the record could not be made into one."""

    PAGE: Catalog
    BLANK_SETTINGS: Json
    BLANK_CARD: Json
    SEARCHES: dict[str, Search]

    def setup(self) -> Json:
        """What the script needs to know once.

        `ungenerated`, if it is there, lists the generator's options that each level refuses; `nameable`, likewise,
        what the setting `names` may rename.
        """

    def card_view(self, report: Report, record: Record, card: Card | None) -> Json:
        """A value that is a function draws an SVG picture: the script gets the address of that."""

    def fixes(self, report: Report, record: Record, card: Card | None, codes: set[str]) -> list[Fix]:
        """Ways to mend a card whose diagnostics have these `codes`."""

    def overview(self, report: Report) -> Json:
        """What is shown of the deck as a whole."""
