"""Pik-poly: a race in which a pawn advances by naming figures."""

from collections.abc import Mapping, Sequence

from cardgen.activities.activity import Briefing, Edition, Part
from cardgen.figures.card import Card
from cardgen.figures.kind import Demands
from cardgen.paper.colours import Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Pen, Size
from cardgen.paper.sizes import CARD_SIZES
from cardgen.play.protocol import Engine, Finding

CARD_SIZE = CARD_SIZES["square"]
FEWEST_CARDS = 8
FEWEST_NATURES = 2


class Pikpoly:
    part_names = ("cards", "answers", "rules", "extras", "board", "solutions")
    card_size = CARD_SIZE
    economy_sizes = (Size(44, 44),)
    colour = Colour.from_hex("#6b46a8")

    def check(self, cards: Sequence[Card]) -> list[Finding]:
        return self.engine().playability(cards)

    def parts(self, edition: Edition) -> Mapping[str, Sequence[Part]]:
        from cardgen.activities.pikpoly.parts import parts

        return parts(edition)

    def briefing(self, edition: Edition) -> Briefing:
        from cardgen.activities.pikpoly.briefing import briefing

        return briefing(edition)

    def demands(self) -> Demands:
        return Demands(FEWEST_CARDS, FEWEST_NATURES)

    def engine(self) -> Engine[Card]:
        from cardgen.activities.pikpoly import engine

        return engine

    def too_small(self, cards: Sequence[Card], card_size: Size) -> list[Finding]:
        return []

    def draw_face(self, pen: Pen, card: Card, look: Look) -> None:
        from cardgen.activities.pikpoly.track import draw_face

        draw_face(pen, card, look)
