"""The room that a card leaves for its figure, and the figures that it is too small for."""

from collections.abc import Sequence
from functools import lru_cache

from cardgen.activities.legibility import cramped
from cardgen.activities.perimaire.material import CARD_SIZE
from cardgen.cards.card import Card
from cardgen.paper.pen import Box, Size
from cardgen.play.protocol import Finding

MARGIN = 3.8
CORNER = Size(10, 7)


@lru_cache(maxsize=16)
def scale_of(card_size: Size) -> float:
    return min(min(card_size) / CARD_SIZE.width, max(card_size) / CARD_SIZE.height)


@lru_cache(maxsize=16)
def rooms(card_size: Size) -> tuple[Box, Box]:
    """Between the rows of the two labels, and between their columns."""
    scale = scale_of(card_size)
    room, width, height = Box(0, 0, *card_size).inset(MARGIN * scale), CORNER.width * scale, CORNER.height * scale
    return (
        Box(room.x, room.y + height, room.width, room.height - 2 * height),
        Box(room.x + width, room.y, room.width - 2 * width, room.height),
    )


def too_small(cards: Sequence[Card], card_size: Size) -> list[Finding]:
    return cramped(cards, rooms(card_size), card_size)
