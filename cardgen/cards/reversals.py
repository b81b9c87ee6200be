"""A task that starts from a card's answer and asks for a figure, or gives one to test."""

from cardgen.cards.card import Card, Reversal, Specimen
from cardgen.cards.grid import reversal as of_grid
from cardgen.cards.grid.card import GridCard
from cardgen.cards.marked import instruments
from cardgen.cards.marked import reversal as of_marks
from cardgen.cards.marked.card import MarkedCard
from cardgen.cards.measured import reversal as of_measures
from cardgen.cards.measured.card import MeasuredCard


def reversal(card: Card, harder: bool) -> Reversal | None:
    """The easier or the harder of its kind's two, if an answer to it is found."""
    if isinstance(card, GridCard):
        return of_grid.reversal(card, harder)
    if isinstance(card, MarkedCard):
        return of_marks.reversal(card, harder)
    return of_measures.reversal(card, harder) if isinstance(card, MeasuredCard) else None


def specimen(card: Card, turn: int = 0) -> Specimen | None:
    """A figure like the card's, if a ruler and a set square can tell its nature."""
    return instruments.specimen(card, turn) if isinstance(card, MarkedCard) else None
