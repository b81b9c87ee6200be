"""Pik-poly: a race in which a pawn advances by naming figures, or by answering a question about them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardgen.activities.activity import Game, Made
from cardgen.activities.pikpoly.material import CARD_SIZE, CAST, FEWEST_ANSWERS, FEWEST_CARDS, QUESTION_SIZE
from cardgen.paper.brand import Brand
from cardgen.paper.colours import Colour
from cardgen.paper.pen import Pen, Size
from cardgen.parameters import Arguments

if TYPE_CHECKING:
    from cardgen.activities.edition import Briefing, Edition
    from cardgen.cards.card import Card
    from cardgen.paper.look import Look
    from cardgen.play.protocol import Engine, Finding


class Pikpoly(Game):
    name = "pikpoly"
    title = "Pik-poly"
    needs = ("nature",)
    fewest_cards = FEWEST_CARDS
    fewest_answers = FEWEST_ANSWERS
    takes_questions = True
    part_names = ("cards", "answers", "rules", "extras", "board", "solutions")
    card_size = CARD_SIZE
    economy_sizes = (Size(44, 44),)
    colour = Colour.from_hex("#6b46a8")
    brand = Brand(CAST, ("#ffcf33", "#ff7a6b", "#5cc8ff", "#ffffff", "#8be05a", "#ffa53d", "#ff9ccb", "#5cc8ff"), 1)

    def size_for(self, cards: Sequence[Card]) -> Size:
        from cardgen.activities.matching import has_prompt

        return QUESTION_SIZE if any(map(has_prompt, cards)) else CARD_SIZE

    def make(self, edition: Edition, arguments: Arguments) -> Made:
        from cardgen.activities.pikpoly.parts import parts

        return Made(parts(edition))

    def briefing(self, edition: Edition) -> Briefing:
        from cardgen.activities.pikpoly.briefing import briefing

        return briefing(edition)

    def engine(self) -> Engine[Card]:
        import cardgen.activities.pikpoly.engine as engine

        return engine

    def too_small(self, cards: Sequence[Card], card_size: Size) -> list[Finding]:
        from cardgen.activities.legibility import cramped
        from cardgen.activities.pikpoly.track import figure_room

        return cramped(cards, [figure_room(card_size)], card_size)

    def draw_face(self, pen: Pen, card: Card, look: Look) -> None:
        from cardgen.activities.pikpoly.track import draw_face

        draw_face(pen, card, look)
