"""How many times each card is printed and played."""

import re
from collections.abc import Iterator

from cardgen.decks import limits
from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.faults import T
from cardgen.decks.model import Deck, Record
from cardgen.words import excerpt


def count_in(text: str) -> int | None:
    match = re.fullmatch("0*([1-9][0-9]{0,5})(?:[.,]0+)?", text)
    return int(match[1]) if match and int(match[1]) <= limits.COPIES else None


def copies_of(card: Record) -> int:
    """One, where the field is absent or wrong."""
    return count_in(card.text("copies")) or 1


def copies_field(card: Record) -> dict[str, str]:
    """For another card that takes this one's place."""
    return {"copies": card.text("copies")} if card.text("copies") else {}


def bad_copies(deck: Deck) -> Iterator[Diagnostic]:
    total = 0
    for card in deck.cards:
        if (typed := card.text("copies")) and not count_in(typed):
            yield card.problem("bad-value", T("bad-value/copies", typed=excerpt(typed), most=limits.COPIES), "copies")
        total += copies_of(card)
        if total - copies_of(card) <= limits.CARDS < total:
            yield card.problem("too-large", T("too-large/copies", limit=limits.CARDS), "copies")
