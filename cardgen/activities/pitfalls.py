"""Answers of a deck that look different and are the same, or look the same and differ."""

from collections.abc import Sequence
from itertools import pairwise

from cardgen.activities.links import round_alike
from cardgen.activities.matching import answer_of, numbered, quantity_of
from cardgen.cards.card import Answer, Card
from cardgen.cards.citing import contrast
from cardgen.geometry.exact import Exact
from cardgen.geometry.units import Unit, convert


def in_two_units(cards: Sequence[Card]) -> list[Answer]:
    """One value as two cards write it, or nothing."""
    pair = contrast(cards, lambda card: (quantity_of(card), answer_of(card)), lambda card: answer_of(card).unit_rank)
    return [*map(answer_of, pair)]


def rounding_alike(cards: Sequence[Card]) -> Sequence[Card]:
    """Two cards whose answers differ by less than a pupil's rounding, or none."""
    distinct = dict(zip(numbered(cards), cards, strict=True)).values()
    pairs = pairwise(sorted(distinct, key=lambda card: (quantity_of(card), answer_of(card).rank)))
    alike = (pair for pair in pairs if len({*map(quantity_of, pair)}) == 1 and round_alike(*map(answer_of, pair)))
    # One value that only one of its cards says to round is no near miss.
    return next((pair for pair in alike if len({_unrounded(answer_of(card)) for card in pair}) == 2), ())


def _unrounded(answer: Answer) -> object:
    value = answer.value
    return (
        convert(value.with_pi(answer.pi), answer.unit, Unit.CM, answer.dimension) if isinstance(value, Exact) else value
    )
