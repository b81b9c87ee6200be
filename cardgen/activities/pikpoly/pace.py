"""How long a deck's games last with a full table: whether they end at once, or drag."""

from collections.abc import Sequence

import cardgen.activities.pikpoly.engine as engine
from cardgen.activities.pikpoly.naming import ask_questions
from cardgen.cards.card import Card
from cardgen.parameters import read_parameters
from cardgen.play.protocol import Finding
from cardgen.play.setting import Setting
from cardgen.play.tally import Tally
from cardgen.play.trial import MOST_CARDS, TURN_BUDGET
from cardgen.words import Catalog

T = Catalog(__file__, "pace")

FULL_TABLE = engine.PLAYERS[-1]
FEWEST_TURNS = 8
"""With perfect memories, on average: two for each player."""
MOST_MINUTES = 55
"""A lesson."""
SECONDS_TO_NAME = 15
SECONDS_TO_WORK_OUT = 30


def pace(cards: Sequence[Card]) -> list[Finding]:
    # A ring too long to play out is bound to drag, as its first cards show.
    sample = cards[:MOST_CARDS]
    if _minutes(sample, _played(sample, None, TURN_BUDGET)) > MOST_MINUTES:
        ring = engine.EVEN_RING * (1 if ask_questions(cards) else 2)
        message = T("drags", players=FULL_TABLE, count=len(cards), minutes=MOST_MINUTES, ring=ring)
        return [Finding("warning", "drags", message)]
    turns = _played(sample, 1, TURN_BUDGET).round_length()
    if turns.value + turns.margin < FEWEST_TURNS:
        return [Finding("warning", "ends-at-once", T("ends-at-once", players=FULL_TABLE, turns=FEWEST_TURNS))]
    return []


def seconds_a_try(cards: Sequence[Card]) -> int:
    return SECONDS_TO_WORK_OUT if ask_questions(cards) else SECONDS_TO_NAME


def quickest_minutes(cards: Sequence[Card]) -> int:
    """With perfect memories."""
    return max(1, round(_minutes(cards, _played(cards, 1, TURN_BUDGET // 8))))


def _played(cards: Sequence[Card], recall: float | None, turns: int) -> Tally:
    options = read_parameters(engine.PARAMETERS, {"recall": recall})
    return Setting(engine, cards, FULL_TABLE, 0, options).play(range(turns), turns)


def _minutes(cards: Sequence[Card], tally: Tally) -> float:
    return sum(tally.round_moves.elements()) / tally.rounds * seconds_a_try(cards) / 60
