"""What cardgen read on a marked card, said back in signs."""

from cardgen.cards.marked.card import MarkedCard
from cardgen.cards.marked.figure import names_centre
from cardgen.words import Catalog, Text

T = Catalog(__file__, "understood")


def understood(card: MarkedCard) -> list[Text]:
    lettering = card.lettering._replace(hats=True)
    key = "with-centre" if names_centre(card.marks) else f"figure-{card.sides}"
    figure = T(key, name=lettering.vertices, centre=lettering.centre)
    return [figure, *(mark.worded(lettering) for mark in card.marks), *[T("on-grid")] * card.on_grid]
