"""The order in which a deck's figures close into one ring. Any order closes, since each domino answers the last."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain
from random import Random

from cardgen.activities.links import Link, could_both_stand
from cardgen.activities.matching import answer_of, answerable, numbered, quantity_of
from cardgen.cards.card import Card

# More than two near misses, so that no mending trades them for a domino that gives its answer away.
_OWN_ANSWER = 3


def ring_of(cards: Sequence[Card]) -> list[Link]:
    """A domino for each card that has an answer."""
    cards = answerable(cards)
    ring = [cards[position] for position in ring_order(cards)]
    return [Link(answer_of(ring[at - 1]), card, answer_of(card)) for at, card in enumerate(ring)]


def ring_order(cards: Sequence[Card]) -> list[int]:
    """The cards' positions. As few dominoes as can be bear their own figure's answer, and few one that looks like it.

    It depends on the cards alone, so that a lost sheet can be printed again, in either language.
    """
    answers = numbered(cards)
    samples = dict(zip(answers, cards, strict=True))

    @cache
    def cost(one: int, other: int) -> int:
        first, second = samples[one], samples[other]
        if one == other:
            return _OWN_ANSWER
        return quantity_of(first) is quantity_of(second) and could_both_stand(answer_of(first), answer_of(second), "en")

    order = Random(0).sample(range(len(cards)), len(cards))
    hopeless = set[tuple[int, int]]()
    for at in range(len(order)):
        pair = answers[order[at - 1]], answers[order[at]]
        if cost(*pair) and pair not in hopeless and not _mend(order, at, lambda a, b: cost(answers[a], answers[b])):
            hopeless.add(pair)
    return order


def _mend(order: list[int], at: int, cost: Callable[[int, int], int]) -> bool:
    """Cut the ring before `at` and at one other place, and turn the piece round, if the new joints are better.

    Two equal answers can be parted so wherever some joint has neither, which is so unless they fill half the ring.
    """
    for other in chain(range(at + 1, len(order)), range(at)):
        start, end = sorted((at, other))
        before, first, last, after = order[start - 1], order[start], order[end - 1], order[end]
        if cost(before, last) + cost(first, after) < cost(before, first) + cost(last, after):
            order[start:end] = reversed(order[start:end])
            return True
    return False
