"""The one question that Pik-poly asks of a card, and the words that go with it."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.activities import matching
from cardgen.cards.card import Answer, Card
from cardgen.words import Catalog, Message


def answer_of(card: Card) -> Answer:
    return matching.comparable(matching.answer_of(card))


def answers_in(cards: Iterable[Card]) -> list[Answer]:
    """Each once, in order within each topic. A value is said in the unit of each card that has it."""
    alike: dict[Answer, list[Answer]] = {}
    for answer in map(answer_of, cards):
        alike.setdefault(answer, []).append(answer)
    merged = (
        replace(first, text=matching.in_each_form(same), in_units=None)
        if len({(each.unit_rank, bool(each.written)) for each in same}) > 1
        else first
        for first, same in alike.items()
    )
    return sorted(merged, key=lambda each: (each.question.topic, each.rank))


def ask_questions(cards: Iterable[Card]) -> bool:
    """Whether cards bear questions of their own, where those of the original game all ask for a name."""
    return any(map(matching.has_prompt, cards))


class Wording:
    """A catalogue for one deck. A sentence `key/questions` replaces `key` where cards bear questions."""

    def __init__(self, catalog: Catalog, cards: Iterable[Card]) -> None:
        self._catalog = catalog
        self._ending = "/questions" if ask_questions(cards) else ""

    def __call__(self, key: str, **values: object) -> Message:
        own = key + self._ending
        return self._catalog(own if own in self._catalog.entries else key, **values)
