"""The colour of an answer card, which a deck may ask its track cards' numbers to share."""

import zlib

from cardgen.activities.pikpoly.naming import answer_of
from cardgen.cards.card import Answer, Card
from cardgen.geometry.natures import Nature
from cardgen.paper.colours import INK, Colour
from cardgen.paper.look import Look

# Natures that pupils confuse get colours far apart.
_COLOURS = {
    Nature.SCALENE_TRIANGLE: "#7a4419",
    Nature.ISOSCELES_TRIANGLE: "#e86400",
    Nature.EQUILATERAL_TRIANGLE: "#0a6b35",
    Nature.RIGHT_TRIANGLE: "#0a94f0",
    Nature.RIGHT_ISOSCELES_TRIANGLE: "#8f2bd1",
    Nature.QUADRILATERAL: "#5f6672",
    Nature.TRAPEZOID: "#00a6a0",
    Nature.RIGHT_TRAPEZOID: "#850f42",
    Nature.ISOSCELES_TRAPEZOID: "#15151f",
    Nature.PARALLELOGRAM: "#a88a00",
    Nature.KITE: "#f0309c",
    Nature.RHOMBUS: "#47b300",
    Nature.RECTANGLE: "#1730b0",
    Nature.SQUARE: "#d91414",
}


def answer_colour(answer: Answer, look: Look) -> Colour:
    """For colour hints, a value borrows the colour of some nature, so two may have the same."""
    if look.hints and not look.colour_hints and not isinstance(answer.value, Nature):
        return look.accent
    borrowed = [*Nature][zlib.crc32(answer.identity.encode()) % len(Nature)]
    nature = answer.value if isinstance(answer.value, Nature) else borrowed
    return look.legible(Colour.from_hex(_COLOURS[nature])) if look.hints else INK


def has_coloured_numbers(look: Look) -> bool:
    return look.hints and look.colour_hints and look.ink != "grey"


def number_colour(card: Card, look: Look) -> Colour:
    return answer_colour(answer_of(card), look) if card.answers and has_coloured_numbers(look) else INK
