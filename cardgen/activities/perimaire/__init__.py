"""Périmaire: a shedding game in which a card is laid on one of the same area or perimeter."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from cardgen.activities.activity import Game, Made
from cardgen.activities.perimaire.material import CARD_SIZE, FEWEST_CARDS
from cardgen.paper.bestiary import TURTLE
from cardgen.paper.brand import Brand
from cardgen.paper.colours import Colour
from cardgen.paper.pen import Pen, Size
from cardgen.paper.sizes import CARD_SIZES
from cardgen.parameters import Arguments

if TYPE_CHECKING:
    from cardgen.activities.edition import Briefing, Edition
    from cardgen.cards.card import Card
    from cardgen.paper.look import Look
    from cardgen.play.protocol import Engine, Finding


class Perimaire(Game):
    name = "perimaire"
    title = "Périmaire"
    needs = ("area", "perimeter")
    fewest_cards = FEWEST_CARDS
    part_names = ("cards", "answers", "rules", "extras", "solutions")
    card_size = CARD_SIZE
    economy_sizes = (CARD_SIZES["mini"], Size(48, 69))
    colour = Colour.from_hex("#0b8a8a")
    brand = Brand((TURTLE,), ("#ffcf33",) * 5 + ("#8ff0c0",) * 4, 0.4)

    def make(self, edition: Edition, arguments: Arguments) -> Made:
        from cardgen.activities.perimaire.parts import parts

        return Made(parts(edition))

    def briefing(self, edition: Edition) -> Briefing:
        from cardgen.activities.perimaire.briefing import briefing

        return briefing(edition)

    def blocking(self, answers: Sequence[tuple[Hashable, Hashable]], seed: int) -> float:
        from cardgen.activities.perimaire.engine import blocking_rate

        return blocking_rate(answers, seed)

    def engine(self) -> Engine[Card]:
        import cardgen.activities.perimaire.engine as engine

        return engine

    def too_small(self, cards: Sequence[Card], card_size: Size) -> list[Finding]:
        from cardgen.activities.perimaire.rooms import too_small

        return too_small(cards, card_size)

    def draw_face(self, pen: Pen, card: Card, look: Look) -> None:
        from cardgen.activities.perimaire.faces import draw_face

        draw_face(pen, card, replace(look, full_size=True))
