"""Cards that show the same figure, whether it was named, outlined or drawn in rows, and in whatever unit."""

from collections.abc import Hashable, Iterable, Iterator

from cardgen.cards.card import Card
from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Deck
from cardgen.words import Catalog, excerpt

T = Catalog(__file__, "duplicates")


def likeness_of(card: Card) -> Hashable:
    """The same for two cards exactly when a turn or a mirror lays one figure on the other, if they have a true size."""
    return card.likeness() if hasattr(card, "likeness") else card.index


def duplicates(deck: Deck, cards: Iterable[Card]) -> Iterator[Diagnostic]:
    """A warning for each card that repeats an earlier one."""
    originals: dict[Hashable, Card] = {}
    for card in cards:
        if (original := originals.setdefault(likeness_of(card), card)) is not card:
            record = deck.cards[card.index]
            field = next(name for name in ("measures", "figure", "outline", "marks", "ask") if name in record.values)
            message = T("duplicate-figure", other=excerpt(original.id))
            yield record.problem("duplicate-figure", message, field, severity=Severity.WARNING)
