"""Cards that show the same figure, whether it was named, outlined or drawn in rows, and in whatever unit."""

from collections.abc import Hashable, Iterable, Iterator

from cardgen.cards.card import Card
from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Deck
from cardgen.geometry.facts import Equation
from cardgen.words import Catalog, excerpt

T = Catalog(__file__, "duplicates")


def likeness_of(card: Card) -> Hashable:
    """The same for two cards exactly when a turn or a mirror lays one figure on the other, if they have a true size."""
    return card.likeness() if hasattr(card, "likeness") else card.index


def gist_of(card: Card) -> Hashable:
    """The same for two cards that differ only by their letters and how they are turned, if they have measures."""
    facts = [each for each in card.model.facts if isinstance(each, Equation) and each.is_measure]
    measures = sorted((each.is_angular, float(each.value)) for each in facts)
    if not any(each.prompt for each in card.answers.values()) or {*measures} <= {(True, 90)}:
        return likeness_of(card)
    return *card.answers.items(), *measures, len(card.model.facts)


def duplicates(deck: Deck, cards: Iterable[Card]) -> Iterator[Diagnostic]:
    """A warning for each card that repeats an earlier one."""
    originals: dict[Hashable, Card] = {}
    for card in cards:
        if (original := originals.setdefault(likeness_of(card), card)) is not card:
            record = deck.cards[card.index]
            field = next(name for name in ("measures", "figure", "outline", "marks", "ask") if name in record.values)
            message = T("duplicate-figure", other=excerpt(original.id))
            yield record.problem("duplicate-figure", message, field, severity=Severity.WARNING)
