"""What a class must have met to answer some cards, whatever their kind."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardgen.cards.card import Card, grade_of, level_of
from cardgen.cards.citing import cite
from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Deck
from cardgen.geometry.levels import SCHOOL_YEARS, Level, level_code
from cardgen.parameters import Parameter
from cardgen.words import Catalog, Message

T = Catalog(__file__, "grading")

LEVEL = Parameter(
    "level", str, T("level-help"), choices=tuple(level.code for level in SCHOOL_YEARS), spelling=level_code
)
# The teacher needs every one of their labels. This is half of the largest shipped deck.
_MOST_TAKEN_OUT = 18


def above_level(deck: Deck, cards: Sequence[Card], asked: Level | None) -> Iterator[Diagnostic]:
    """Warnings of the cards above the level that is `asked`; without one, notes of those above the deck's own."""
    level = asked or Level.named(deck.settings.text("level"))
    if level is None:
        return
    severity = Severity.WARNING if asked else Severity.NOTE
    for card in cards:
        if (grade := grade_of(card)) and grade.level > level:
            key = "above-every-level" if grade.level is Level.BEYOND else "above-level"
            message = T(key, level=level.label, needed=grade.level.label, why=grade.why)
            yield deck.cards[card.index].problem("above-level", message, severity=severity)


def starting_at(level: Level) -> Message:
    """« Dès la 5e. »"""
    return T(f"from-{level.code}")


def level_advice(cards: Sequence[Card]) -> list[Message]:
    """For the teacher: the level of the hardest cards, and which to take out for the class below."""
    by_level: defaultdict[Level, list[Card]] = defaultdict(list)
    for card in cards:
        if level := level_of(card):
            by_level[level].append(card)
    if not by_level:
        return []
    *lower, highest = sorted(by_level)
    hardest = by_level[highest]
    # Taking out more than half would leave no game.
    if not lower or 2 * len(hardest) > len(cards):
        return [starting_at(highest)]
    advice = T("for-younger", level=lower[-1].label, count=len(hardest), cards=cite(hardest, _MOST_TAKEN_OUT))
    return [T("both", first=starting_at(highest), second=advice)]
