"""What a kind of figure provides."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from cardgen.cards.card import Card
from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Deck, Record
from cardgen.decks.schema import Field
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.words import Message, Text, fold

TO_SCALE = frozenset(("exact", "exacte", "precis", "auxinstruments", "toscale", "accurate"))
"""The values of the setting `drawing` that ask for true figures."""


def is_true_to_scale(settings: Record) -> bool:
    return fold(settings.text("drawing")) in TO_SCALE


class Judged(NamedTuple):
    """The cards that could be read, and what is untrue or misleading in any. Whether they play well is not asked."""

    cards: Sequence[Card]
    diagnostics: Sequence[Diagnostic]


class Guide(NamedTuple):
    """What some figures ask of a pupil: a legend to read them, their school level, and the mistakes to watch for.

    `signs` name the specimens that the legend is to end with, which several kinds of figure may share.
    """

    legend: Sequence[Block]
    levels: Sequence[Message]
    traps: Sequence[Message]
    signs: Collection[str] = ()


class FigureKind(Protocol):
    """Its methods import what they need when called, so that a command loads only the mathematics that it uses."""

    @property
    def name(self) -> str:
        """That of its folder, here and in `generators`."""

    @property
    def card_fields(self) -> tuple[Field, ...]: ...

    @property
    def settings(self) -> tuple[Field, ...]: ...

    def takes(self, deck: Deck, record: Record) -> bool:
        """Whether the card is of this kind, unless a later kind takes it. The first takes what none does."""

    def judge(self, deck: Deck, records: Sequence[Record]) -> Judged: ...

    def understood(self, record: Record, card: Card) -> Sequence[Text]:
        """The figure, then each given as it was read. Nothing if the card is drawn, and not worded."""

    def guide(self, cards: Sequence[Card], look: Look) -> Guide:
        """Of those of the cards that are of this kind."""
