"""Decks in which each card asks its own question."""

from collections.abc import Sequence
from random import Random

from cardgen.cards.card import Card
from cardgen.decks.model import Deck
from cardgen.generators.questions.fresh import generate_like
from cardgen.generators.questions.order import PARAMETERS, TOPICS, generate
from cardgen.geometry.figure import Topic
from cardgen.parameters import Arguments

__all__ = ["PARAMETERS", "TOPICS", "generate", "generate_like", "more", "serves"]


def serves(arguments: Arguments) -> bool:
    return True


def more(deck: Deck, cards: Sequence[Card], question: Topic, count: int, rng: Random) -> Sequence[Card]:
    """None: a deck of questions is used as it is."""
    return ()
