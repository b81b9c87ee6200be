"""Périmaire: a shedding game in which a card is laid on one of the same area or perimeter."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardgen.activities.activity import Briefing, Edition, Part
from cardgen.figures.card import Card
from cardgen.figures.kind import Demands
from cardgen.paper.colours import Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Pen, Size
from cardgen.paper.sizes import CARD_SIZES
from cardgen.play.protocol import Engine, Finding

CARD_SIZE = CARD_SIZES["poker"]
FEWEST_CARDS = 4


class Perimaire:
    part_names = ("cards", "answers", "rules", "extras", "solutions")
    card_size = CARD_SIZE
    economy_sizes = (CARD_SIZES["mini"], Size(48, 69))
    colour = Colour.from_hex("#0b8a8a")

    def check(self, cards: Sequence[Card]) -> list[Finding]:
        return self.engine().playability(cards)

    def parts(self, edition: Edition) -> Mapping[str, Sequence[Part]]:
        from cardgen.activities.perimaire.parts import parts

        return parts(edition)

    def briefing(self, edition: Edition) -> Briefing:
        from cardgen.activities.perimaire.briefing import briefing

        return briefing(edition)

    def demands(self) -> Demands:
        from cardgen.activities.perimaire.engine import blocking_rate

        return Demands(FEWEST_CARDS, blocking=blocking_rate)

    def engine(self) -> Engine[Card]:
        from cardgen.activities.perimaire import engine

        return engine

    def too_small(self, cards: Sequence[Card], card_size: Size) -> list[Finding]:
        from cardgen.activities.perimaire.rooms import too_small

        return too_small(cards, card_size)

    def draw_face(self, pen: Pen, card: Card, look: Look) -> None:
        from cardgen.activities.perimaire.faces import draw_face

        draw_face(pen, card, replace(look, full_size=True))
