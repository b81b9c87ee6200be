"""The two questions that Périmaire asks of a card."""

from collections.abc import Iterable
from functools import reduce

from cardgen.cards.card import Answer, Card
from cardgen.geometry.figure import Topic
from cardgen.words import Catalog, Text, render

T = Catalog(__file__, "values")


def area_of(card: Card) -> Answer:
    return card.answers[Topic.AREA]


def perimeter_of(card: Card) -> Answer:
    return card.answers[Topic.PERIMETER]


def needs_record(cards: Iterable[Card]) -> bool:
    """Whether any value must be calculated, and so written down before play."""
    return not all(answer.is_counted for card in cards for answer in card.answers.values())


def in_each_unit(values: Iterable[Answer]) -> Text:
    """One value as each of the cards that share it says it, the largest unit first: 9 cm² = 900 mm²."""
    by_unit = sorted(values, key=lambda value: -value.unit_rank)
    texts = {render(value.text, "en"): value.text for value in by_unit}.values()
    return reduce(lambda one, other: T("equal", one=one, other=other), texts)


def ascending(values: Iterable[Answer]) -> list[Answer]:
    return sorted(values, key=lambda value: (value.rank, value.key))
