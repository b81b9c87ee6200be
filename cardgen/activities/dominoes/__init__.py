"""Dominoes: each bears an answer and a figure, a figure touches only its own answer, and a set closes into one ring."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardgen.activities.activity import Game, Made
from cardgen.activities.dominoes.material import CARD_SIZE, ECONOMY_SIZE, halves, inside, scale_of
from cardgen.paper.bestiary import LADYBIRD
from cardgen.paper.brand import Brand
from cardgen.paper.colours import Colour
from cardgen.parameters import Arguments
from cardgen.words import Catalog, Text

if TYPE_CHECKING:
    from cardgen.activities.edition import Briefing, Edition
    from cardgen.cards.card import Card
    from cardgen.paper.look import Look
    from cardgen.paper.pen import Pen, Size
    from cardgen.play.protocol import Engine, Finding

T = Catalog(__file__)


class Dominoes(Game):
    name = "dominoes"
    title = "Dominos"
    needs = ()
    fewest_cards = 1
    part_names = ("cards", "answers", "rules", "extras", "solutions")
    card_size = CARD_SIZE
    economy_sizes = (ECONOMY_SIZE,)
    colour = Colour.from_hex("#1f5fb0")
    brand = Brand((LADYBIRD,), ("#ffffff", "#ffffff", "#ffcf33", "#ffcf33"), 0.7)

    @property
    def label(self) -> Text:
        return T("title")

    def make(self, edition: Edition, arguments: Arguments) -> Made:
        from cardgen.activities.dominoes.parts import make

        return make(edition)

    def briefing(self, edition: Edition) -> Briefing:
        from cardgen.activities.dominoes.briefing import briefing

        return briefing(edition)

    def engine(self) -> Engine[Card]:
        import cardgen.activities.dominoes.engine as engine

        return engine

    def too_small(self, cards: Sequence[Card], card_size: Size) -> list[Finding]:
        from cardgen.activities.labelled import under_label
        from cardgen.activities.legibility import cramped

        scale = scale_of(card_size)
        return cramped(cards, [under_label(inside(halves(card_size)[1], scale), scale)], card_size)

    def draw_face(self, pen: Pen, card: Card, look: Look) -> None:
        from cardgen.activities.dominoes.faces import draw_face

        draw_face(pen, card, look)
