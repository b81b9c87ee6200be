"""Finds, in a deck, the cards that illustrate a rule."""

from collections.abc import Sequence

from cardgen.activities.pikpoly.naming import answer_of
from cardgen.cards.card import Answer, Card
from cardgen.geometry.natures import OVERLAPPING, PLAIN_NATURES, Nature

Misnamed = tuple[Card, Answer]


def one_of_each_answer(cards: Sequence[Card]) -> list[Card]:
    """The first card of each answer. Figures with nothing special, which show the least, come last."""
    firsts: dict[Answer, Card] = {}
    for card in cards:
        firsts.setdefault(answer_of(card), card)
    return sorted(firsts.values(), key=lambda card: answer_of(card).value in PLAIN_NATURES)


def too_broad(cards: Sequence[Card]) -> Misnamed | None:
    """A card with a name that is true of it, but not the most precise. A square called a rectangle is preferred."""
    pairs = [(card, name) for card, name in _other_names(cards) if name.key in answer_of(card).broader]
    return max(pairs, key=lambda pair: (len(answer_of(pair[0]).broader), len(pair[1].broader)), default=None)


def plainly_wrong(cards: Sequence[Card]) -> Misnamed | None:
    """A card with an answer that is false of it, if possible of the same sort."""
    pairs = [
        (card, name)
        for card, name in _other_names(cards)
        if name.key not in answer_of(card).broader and {name.key, answer_of(card).key} != OVERLAPPING
    ]
    return min(pairs, key=lambda pair: _sort(answer_of(pair[0])) != _sort(pair[1]), default=None)


def _sort(answer: Answer) -> object:
    return answer.value.sides if isinstance(answer.value, Nature) else answer.question.topic


def _other_names(cards: Sequence[Card]) -> list[Misnamed]:
    firsts = one_of_each_answer(cards)
    return [(card, answer_of(other)) for card in firsts for other in firsts if other is not card]
