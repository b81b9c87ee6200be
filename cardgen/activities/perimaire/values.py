"""The two questions that Périmaire asks of a card."""

from collections.abc import Iterable

from cardgen.figures.card import Answer, Card, Question


def area_of(card: Card) -> Answer:
    return card.answers[Question.AREA]


def perimeter_of(card: Card) -> Answer:
    return card.answers[Question.PERIMETER]


def ascending(values: Iterable[Answer]) -> list[Answer]:
    return sorted(values, key=lambda value: (value.rank, value.key))
