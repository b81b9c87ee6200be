"""Chooses a lesson's figures: varied, and from easy to hard.

Cards of one kind and one school level that settle the same questions make a family. Each family has its share of the
questions, one from each of its strata of effort.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from random import Random

from cardgen.cards.card import Card, level_of

# A larger deck is sampled, since grading a card may take a proof.
_ENOUGH_TO_CHOOSE_FROM = 150
_EFFORT_OF_A_YEAR = 2


def varied(cards: Sequence[Card], count: int, rng: Random, held: Sequence[Card] = ()) -> list[Card]:
    """Up to `count` cards that settle a question, with as many answers as can be that those `held` lack."""
    hand: list[Card] = []
    for stratum in _strata(askable(cards, count, rng), count):
        hand.append(min(stratum, key=lambda card: sum(_shared_answers(card, other) for other in (*held, *hand))))
    return sorted(hand, key=hardness)


def askable(cards: Sequence[Card], needed: int, rng: Random) -> list[Card]:
    """Those that settle a question, each once, shuffled."""
    distinct = [*{card.index: card for card in cards if card.answers}.values()]
    return rng.sample(distinct, min(len(distinct), max(_ENOUGH_TO_CHOOSE_FROM, needed)))


def without(cards: Iterable[Card], taken: Collection[Card]) -> list[Card]:
    indexes = {card.index for card in taken}
    return [card for card in cards if card.index not in indexes]


def hardness(card: Card) -> int:
    """A long calculation of an earlier year is harder than one formula of this year's."""
    return card.effort + _EFFORT_OF_A_YEAR * (level_of(card) or 0)


def _shared_answers(card: Card, other: Card) -> int:
    return sum(other.answers.get(question) == answer for question, answer in card.answers.items())


def _strata(cards: Sequence[Card], count: int) -> Iterator[list[Card]]:
    """Up to `count` lots with no card in common, each in the order of `cards`. The smallest choose first."""
    found: defaultdict[Hashable, list[Card]] = defaultdict(list)
    for card in cards:
        found[type(card), level_of(card), *card.answers].append(card)
    families = sorted(found.values(), key=len)
    seats = [0] * len(families)
    for _ in range(min(count, len(cards))):
        # In proportion (Sainte-Laguë).
        open = (at for at, family in enumerate(families) if seats[at] < len(family))
        seats[max(open, key=lambda at: len(families[at]) / (2 * seats[at] + 1))] += 1
    for family, lots in zip(families, seats, strict=True):
        ranked = sorted(range(len(family)), key=lambda at: family[at].effort)
        for seat in range(lots):
            yield [family[at] for at in sorted(ranked[len(ranked) * seat // lots : len(ranked) * (seat + 1) // lots])]
