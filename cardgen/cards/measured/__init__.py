"""Measured figures: a shape or an outline with its dimensions, whose area and perimeter are computed."""

from collections.abc import Sequence

from cardgen.cards.card import Card
from cardgen.cards.kind import Guide, Judged
from cardgen.cards.unit_field import UNIT
from cardgen.decks.model import Deck, Record
from cardgen.decks.schema import Field, Shape
from cardgen.paper.look import Look
from cardgen.words import Text

_DRAWN = ("figure", "outline")


def _names_drawing(text: str) -> bool:
    from cardgen.cards.measured.settings import read_drawing

    return read_drawing(text) is not None


def _names_pi(text: str) -> bool:
    from cardgen.cards.pi import pi_named

    return pi_named(text) is not None


class MeasuredFigures:
    name = "measured"
    card_fields = (
        Field("shape", "forme", yields_to=_DRAWN),
        Field(
            "measures", "mesures", Shape.LIST, ("measure", "mesure", "measurements"), yields_to=_DRAWN, unit_from="unit"
        ),
        UNIT,
    )
    settings = (
        UNIT,
        Field("drawing", "dessin", accepts=_names_drawing),
        Field("pi", "pi", Shape.NUMBER, ("π",), accepts=_names_pi),
    )

    def takes(self, deck: Deck, record: Record) -> bool:
        from cardgen.cards.measured.settings import is_measured

        return is_measured(deck.settings, record)

    def judge(self, deck: Deck, records: Sequence[Record]) -> Judged:
        from cardgen.cards.measured.settings import bad_settings

        if not records:
            return Judged([], [*bad_settings(deck.settings)])
        from cardgen.cards.measured.checks import judge

        return judge(deck, records)

    def understood(self, record: Record, card: Card) -> Sequence[Text]:
        from cardgen.cards.measured.card import measured_among
        from cardgen.cards.measured.named import understood

        return understood(record, measured_among([card])[0].unit)

    def guide(self, cards: Sequence[Card], look: Look) -> Guide:
        from cardgen.cards.measured.card import measured_among
        from cardgen.cards.measured.guide import guide

        return guide(measured_among(cards), look)
