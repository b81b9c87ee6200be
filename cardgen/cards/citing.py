"""Cards by their labels, in a table or in a sentence."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import count
from typing import TypeVar

from cardgen.cards.card import Card
from cardgen.words import Catalog, Message, excerpt

T = Catalog(__file__, "citing")

C = TypeVar("C", bound=Card)

MOST_CITED = 6


def by_label(cards: Iterable[C]) -> list[C]:
    """In the order in which a pupil looks them up: 2 before 10."""
    return sorted(cards, key=lambda card: re.sub("[0-9]+", lambda run: run[0].zfill(20), card.id.casefold()))


def added_labels(cards: Sequence[Card]) -> Iterator[tuple[str, int]]:
    """Ids and indexes, +1, +2 and so on, for cards that join these."""
    first = max(card.index for card in cards) + 1
    taken = {card.id for card in cards}
    ids = (id for number in count(1) if (id := f"+{number}") not in taken)
    return zip(ids, count(first))


def cite(cards: Sequence[Card], most: int = MOST_CITED) -> Message:
    """Some cards by name, in a few words however many they are."""
    labels = [excerpt(card.id) for card in by_label(cards)[:most]]
    key = "cited" if len(cards) <= most else "cited-among"
    return T(key, count=len(cards), labels=labels)


def contrast(cards: Iterable[C], same: Callable[[C], Hashable], different: Callable[[C], Hashable]) -> list[C]:
    """The first two cards that agree in one way and not in the other, in the order of their labels; or none."""
    seen: dict[Hashable, C] = {}
    for card in cards:
        earlier = seen.setdefault(same(card), card)
        if different(earlier) != different(card):
            return by_label([earlier, card])
    return []
