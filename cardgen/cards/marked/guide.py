"""What a deck's marked figures ask of a pupil, which decides what its booklet has to explain."""

from collections.abc import Iterator, Sequence

from cardgen.cards.citing import cite
from cardgen.cards.grading import level_advice
from cardgen.cards.kind import Guide
from cardgen.cards.marked.card import MarkedCard
from cardgen.cards.marked.figure import on_diagonals
from cardgen.cards.marked.legend import legend, signs_in
from cardgen.geometry.polygon.marks import Kind
from cardgen.words import Catalog, Message

T = Catalog(__file__, "guide")


def guide(cards: Sequence[MarkedCard]) -> Guide:
    return Guide(legend(cards), level_advice(cards), [*_traps(cards)], signs_in(cards))


def _traps(cards: Sequence[MarkedCard]) -> Iterator[Message]:
    concerned = {
        "diagonals": [card for card in cards if _shows_diagonals(card)],
        "angles": [card for card in cards if card.declared.sides == 3 and _shows_equal_angles(card)],
        "unmarked": [card for card in cards if not card.marks and not card.on_grid],
    }
    yield from (T(key, cards=cite(found)) for key, found in concerned.items() if found)


def _shows_diagonals(card: MarkedCard) -> bool:
    return card.declared.sides == 4 and any(map(on_diagonals, card.marks))


def _shows_equal_angles(card: MarkedCard) -> bool:
    return any(mark.kind is Kind.EQUAL_ANGLES for mark in card.marks)
