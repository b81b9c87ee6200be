"""The figures that a game's cards are too small for."""

from collections.abc import Sequence

from cardgen.cards.card import Card
from cardgen.cards.cramped import shrinking
from cardgen.paper.pen import Box, Size
from cardgen.play.protocol import Finding
from cardgen.words import Catalog

T = Catalog(__file__, "legibility")

_MOST_NAMED = 5


def cramped(cards: Sequence[Card], rooms: Sequence[Box], card_size: Size) -> list[Finding]:
    """A warning on the first cards that cause each fault, or on the deck if none does."""
    sizes = [Size(room.width, room.height) for room in rooms]
    named = T("card-size", width=float(card_size.width), height=float(card_size.height))
    causes: dict[str, list[Finding]] = {}
    others: dict[str, Finding] = {}
    for card in shrinking(cards):
        if fault := card.too_small(sizes, named):
            others.setdefault(fault.code, Finding("warning", fault.code, fault.message))
            if fault.is_cause:
                causes.setdefault(fault.code, []).append(Finding("warning", fault.code, fault.message, card.index))
    return [finding for code, other in others.items() for finding in causes.get(code, [other])[:_MOST_NAMED]]
