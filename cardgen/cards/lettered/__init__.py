"""Lettered figures: any points, lines and circles, with a question on any part of them."""

from collections.abc import Sequence

from cardgen.cards.card import Card
from cardgen.cards.kind import Guide, Judged, is_true_to_scale
from cardgen.cards.unit_field import UNIT
from cardgen.decks.model import Deck, Record
from cardgen.decks.schema import Field, Shape
from cardgen.paper.look import Look
from cardgen.words import Text
from cardgen.words import fold as fold

_DRAWN = frozenset(("figure", "outline", "holes", "area", "perimeter"))
_OF_OTHER_KINDS = _DRAWN | {"shape", "measures"}
_OF_NATURES = frozenset(("nature", "points", "property"))


class LetteredFigures:
    name = "lettered"
    card_fields = (
        Field("ask", "question", aliases=("questions", "énoncé")),
        Field("answer", "réponse", aliases=("answers", "réponses")),
        Field("sketch", "croquis", Shape.POINTS),
        UNIT,
    )
    settings = (UNIT,)

    def takes(self, deck: Deck, record: Record) -> bool:
        from cardgen.cards.exercise import exercise_of, is_of_a_shape, is_to_construct

        fields = record.values.keys() | record.unreadable
        if "ask" in fields and not fields & _DRAWN and is_to_construct(exercise_of(record)):
            return True
        if fields & _OF_OTHER_KINDS or (fields & _OF_NATURES and not fields & {"ask", "sketch"}):
            return False
        return not is_of_a_shape(exercise_of(record))

    def judge(self, deck: Deck, records: Sequence[Record]) -> Judged:
        from cardgen.cards.lettered.checks import judge

        return judge(deck, records, is_true_to_scale(deck.settings))

    def understood(self, record: Record, card: Card) -> Sequence[Text]:
        from cardgen.cards.exercise import exercise_of
        from cardgen.notation.wording import each_worded

        return each_worded((*exercise_of(record).facts,))

    def guide(self, cards: Sequence[Card], look: Look) -> Guide:
        from cardgen.cards.lettered.guide import guide

        return guide(cards, look)
