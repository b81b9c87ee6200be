"""The two questions that Périmaire asks of a card."""

from collections.abc import Iterable

from cardgen.cards.card import Answer, Card
from cardgen.geometry.figure import Topic


def area_of(card: Card) -> Answer:
    return card.answers[Topic.AREA]


def perimeter_of(card: Card) -> Answer:
    return card.answers[Topic.PERIMETER]


def needs_record(cards: Iterable[Card]) -> bool:
    """Whether any value must be calculated, and so written down before play."""
    return not all(answer.is_counted for card in cards for answer in card.answers.values())


def ascending(values: Iterable[Answer]) -> list[Answer]:
    return sorted(values, key=lambda value: (value.rank, value.key))
