"""Choosing figures such that each question of a loop has one true answer among its cards, and linking them."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from cardgen.activities.links import Link, could_both_stand
from cardgen.cards.card import Answer, Card
from cardgen.geometry.figure import Topic

_TRIES = 80


class Chainer:
    """Draws loops from some cards. It takes the earlier of the `lots` first, and repeats itself as little as it can."""

    def __init__(self, lots: Sequence[Sequence[Card]], question: Topic | None, rng: Random, lang: str) -> None:
        self._question, self._rng, self._lang = question, rng, lang
        self._figures: defaultdict[Answer, list[Card]] = defaultdict(list)
        self._lot: dict[Answer, int] = {}
        for number, cards in enumerate(lots):
            for card in rng.sample(cards, len(cards)):
                if answer := self._answer(card):
                    self._figures[answer].append(card)
                    self._lot.setdefault(answer, number)
        self._uses: Counter[Answer] = Counter()

    def _answer(self, card: Card) -> Answer | None:
        """With no one question, each card is asked its own."""
        return card.answers.get(self._question) if self._question else next(iter(card.answers.values()), None)

    def apart(self, count: int) -> list[Answer]:
        """Up to `count` answers of which no two could stand for one figure: the most that a few tries find."""
        answers, best = [*self._figures], list[Answer]()
        for attempt in range(_TRIES):
            self._rng.shuffle(answers)
            # Each try heeds less which answers earlier loops had.
            answers.sort(key=lambda answer: (self._lot[answer], self._uses[answer] // (1 + attempt // 4)))
            chosen: list[Answer] = []
            for answer in answers:
                if len(chosen) < count and not any(could_both_stand(answer, other, self._lang) for other in chosen):
                    chosen.append(answer)
            best = max(best, chosen, key=len)
            if len(best) == min(count, len(answers)):
                break
        return best

    def loops(self, pupils: int, longest: Sequence[Answer]) -> list[list[Link]]:
        """As few as give every pupil a card, of even lengths. `longest` is what `apart` found."""
        count = math.ceil(pupils / len(longest))
        lengths = [(pupils + position) // count for position in reversed(range(count))]
        return [self._linked(max(self.apart(length), [*longest[:length]], key=len)) for length in lengths]

    def _linked(self, answers: list[Answer]) -> list[Link]:
        self._rng.shuffle(answers)
        figures = [*map(self._figure, answers)]
        # Equal answers may be in different units, and each figure has its own.
        own = [*filter(None, map(self._answer, figures))]
        return [Link(own[position - 1], figure, own[position]) for position, figure in enumerate(figures)]

    def _figure(self, answer: Answer) -> Card:
        """Each of the answer's figures in turn, then each again another way up."""
        cards = self._figures[answer]
        again, position = divmod(self._uses[answer], len(cards))
        self._uses[answer] += 1
        return cards[position].turned(again % 8)


def scrambled(loop: Sequence[Link], rng: Random) -> list[Link]:
    """The order in which to print: as far as can be, no card is beside the one that it calls."""

    def neighbours(order: Sequence[Link]) -> int:
        return sum(one.answer == other.has or other.answer == one.has for one, other in pairwise(order))

    return min((rng.sample(loop, len(loop)) for _ in range(_TRIES)), key=neighbours)
