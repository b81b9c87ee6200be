"""Marked figures: a triangle or a quadrilateral, whose marks prove its nature."""

from collections.abc import Sequence

from cardgen.cards.card import Card
from cardgen.cards.kind import Guide, Judged
from cardgen.cards.unit_field import UNIT
from cardgen.decks.model import Deck, Record
from cardgen.decks.schema import Field, Shape
from cardgen.decks.switches import is_yes_or_no
from cardgen.paper.look import Look
from cardgen.words import Text


def _names_drawing(text: str) -> bool:
    from cardgen.cards.marked.settings import names_drawing

    return names_drawing(text)


def _gives_names(text: str) -> bool:
    from cardgen.cards.marked.notation.own_names import gives_names

    return gives_names(text)


class MarkedFigures:
    name = "marked"
    card_fields = (
        Field("nature", "nature", aliases=("natures",)),
        Field("marks", "codages", Shape.LIST, ("mark", "codage", "marques"), unit_from="unit", has_angles=True),
        Field("points", "points", Shape.POINTS, ("sommets",)),
        Field("property", "propriété", aliases=("propriétés", "properties")),
        UNIT,
    )
    settings = (
        UNIT,
        Field("drawing", "dessin", accepts=_names_drawing),
        Field("names", "noms", Shape.NAMES, accepts=_gives_names),
        Field("colour-hints", "indices de couleur", aliases=("color-hints",), accepts=is_yes_or_no),
    )

    def takes(self, deck: Deck, record: Record) -> bool:
        return not record.values.keys().isdisjoint(("nature", "marks", "points"))

    def judge(self, deck: Deck, records: Sequence[Record]) -> Judged:
        from cardgen.cards.marked.checks import judge

        return judge(deck.settings, records)

    def understood(self, record: Record, card: Card) -> Sequence[Text]:
        from cardgen.cards.marked.card import marked_among
        from cardgen.cards.marked.understood import understood

        return understood(*marked_among([card]))

    def guide(self, cards: Sequence[Card], look: Look) -> Guide:
        from cardgen.cards.marked.card import marked_among
        from cardgen.cards.marked.guide import guide

        return guide(marked_among(cards))
