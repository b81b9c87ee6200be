"""What the booklets of all games share: their headings, and the order of labels."""

import re
from collections.abc import Iterable, Sequence

from cardgen.games.game import C, Card
from cardgen.paper.blocks import Paragraph, Title
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.tables import Panel
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message, Text, excerpt

SHARED = Catalog(__file__, "booklets")
MOST_CITED = 6


def by_label(cards: Iterable[C]) -> list[C]:
    """In the order in which a pupil looks them up: 2 before 10."""
    return sorted(cards, key=lambda card: re.sub("[0-9]+", lambda run: run[0].zfill(20), card.id.casefold()))


def cite(cards: Sequence[Card]) -> Message:
    """Some cards by name, in a few words however many they are."""
    labels = [excerpt(card.id, 16) for card in by_label(cards)[:MOST_CITED]]
    key = "cited" if len(cards) <= MOST_CITED else "cited-among"
    return SHARED(key, count=len(cards), labels=labels)


def opening(look: Look, players: Text, goal: Text) -> list[Block]:
    """The top of a game's rules."""
    lead = Paragraph(SHARED("goal"), Type(11, look.accent, bold=True))
    return [Title(look.title, SHARED("rules", players=players)), Panel([lead, Paragraph(goal, gap=0.4)], gap=1.5)]
