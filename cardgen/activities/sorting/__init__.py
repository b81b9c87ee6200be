"""Sorting: the deck's cards go onto a mat, each of whose places says how many it takes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardgen.activities.activity import Game, Made
from cardgen.activities.sorting.material import CARD_SIZE, ECONOMY_SIZES, inside, scale_of
from cardgen.paper.bestiary import OCTOPUS
from cardgen.paper.brand import Brand
from cardgen.paper.colours import Colour
from cardgen.parameters import Arguments
from cardgen.words import Catalog, Text

if TYPE_CHECKING:
    from cardgen.activities.edition import Briefing, Edition
    from cardgen.cards.card import Card
    from cardgen.paper.look import Look
    from cardgen.paper.pen import Pen, Size
    from cardgen.play.protocol import Finding

T = Catalog(__file__)


class Sorting(Game):
    name = "sorting"
    title = "Tri"
    needs = ()
    fewest_cards = 1
    has_engine = False
    part_names = ("cards", "answers", "rules", "extras", "board", "solutions")
    card_size = CARD_SIZE
    economy_sizes = ECONOMY_SIZES
    colour = Colour.from_hex("#2c8a4b")
    brand = Brand((OCTOPUS,), ("#ffcf33", "#5cc8ff", "#ff9ccb"), 1)

    @property
    def label(self) -> Text:
        return T("title")

    def make(self, edition: Edition, arguments: Arguments) -> Made:
        from cardgen.activities.sorting.parts import make

        return make(edition)

    def briefing(self, edition: Edition) -> Briefing:
        from cardgen.activities.sorting.briefing import briefing

        return briefing(edition)

    def playability(self, cards: Sequence[Card]) -> list[Finding]:
        from cardgen.activities.sorting.places import playability

        return playability(cards)

    def too_small(self, cards: Sequence[Card], card_size: Size) -> list[Finding]:
        from cardgen.activities.labelled import under_label
        from cardgen.activities.legibility import cramped

        return cramped(cards, [under_label(inside(card_size), scale_of(card_size))], card_size)

    def draw_face(self, pen: Pen, card: Card, look: Look) -> None:
        from cardgen.activities.sorting.faces import draw_face

        draw_face(pen, card, look)
