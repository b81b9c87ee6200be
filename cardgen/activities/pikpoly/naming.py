"""The one question that Pik-poly asks of a card, and the words that go with it."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.activities import matching
from cardgen.cards.card import Answer, Card
from cardgen.geometry.exact import Exact
from cardgen.geometry.terms import DEGREES
from cardgen.words import Catalog, Message, render


def answer_of(card: Card) -> Answer:
    return comparable(matching.answer_of(card))


def comparable(answer: Answer) -> Answer:
    """Equal to those that share its answer card: 5 cm is 50 mm, but neither 5 cm² nor a bare 5."""
    if not isinstance(answer.value, Exact) or answer.power == DEGREES:
        return answer
    if answer.unit:
        return replace(answer, identity=f"{answer.identity} cm^{answer.power}")
    return replace(answer, identity=render(answer.in_units, "en") if answer.in_units else answer.key)


def answers_in(cards: Iterable[Card]) -> list[Answer]:
    """Each once, in order within each topic."""
    return sorted(dict.fromkeys(map(answer_of, cards)), key=lambda each: (each.question.topic, each.rank))


def ask_questions(cards: Iterable[Card]) -> bool:
    """Whether cards bear questions of their own, where those of the original game all ask for a name."""
    return any(answer.prompt for card in cards for answer in card.answers.values())


class Wording:
    """A catalogue for one deck. A sentence `key/questions` replaces `key` where cards bear questions."""

    def __init__(self, catalog: Catalog, cards: Iterable[Card]) -> None:
        self._catalog = catalog
        self._ending = "/questions" if ask_questions(cards) else ""

    def __call__(self, key: str, **values: object) -> Message:
        own = key + self._ending
        return self._catalog(own if own in self._catalog.entries else key, **values)
