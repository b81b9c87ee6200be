"""What lettered figures ask of a pupil."""

from collections.abc import Sequence

from cardgen.cards.card import Card
from cardgen.cards.grading import level_advice
from cardgen.cards.kind import Guide
from cardgen.paper.blocks import Paragraph
from cardgen.paper.text import Type
from cardgen.words import Catalog

T = Catalog(__file__)


def guide(cards: Sequence[Card]) -> Guide:
    return Guide([Paragraph(T("legend"), Type(11), gap=1)], level_advice(cards), [T("measuring-trap")])
