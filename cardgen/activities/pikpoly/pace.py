"""How long a game lasts by the clock."""

from collections.abc import Sequence

from cardgen.activities.pikpoly.naming import ask_questions
from cardgen.cards.card import Card

FEWEST_TURNS = 8
"""With perfect memories, on average: two for each player."""
MOST_MINUTES = 55
"""A lesson."""
SECONDS_TO_NAME = 15
SECONDS_TO_WORK_OUT = 30


def seconds_a_try(cards: Sequence[Card]) -> int:
    return SECONDS_TO_WORK_OUT if ask_questions(cards) else SECONDS_TO_NAME
