"""What a deck's marked figures ask of a pupil, which decides what its booklet has to explain."""

from collections.abc import Iterator, Sequence

from cardgen.figures.citing import cite
from cardgen.figures.kind import Guide
from cardgen.figures.marked.card import MarkedCard
from cardgen.figures.marked.legend import legend, on_diagonals
from cardgen.figures.marked.recipes import LEVELS
from cardgen.geometry.marks import Kind
from cardgen.geometry.natures import Nature
from cardgen.paper.look import Look
from cardgen.words import Catalog, Message

T = Catalog(__file__, "guide")

_NO_NEW_NOTION = {Nature.SCALENE_TRIANGLE, Nature.RIGHT_ISOSCELES_TRIANGLE, Nature.QUADRILATERAL}


def guide(cards: Sequence[MarkedCard], look: Look) -> Guide:
    return Guide(legend(cards, look), [_level(cards)], [*_traps(cards)])


def _level(cards: Sequence[MarkedCard]) -> Message:
    """The class that has met everything in the deck, with what the class below has not."""
    used, marks = {card.declared for card in cards}, {mark for card in cards for mark in card.marks}
    beyond = {
        "cm2": {
            "on-diagonals": any(map(_shows_diagonals, cards)),
            "equal-angles": any(map(_shows_equal_angles, cards)),
            "degrees": any(mark.kind is Kind.ANGLE and mark.value != 90 for mark in marks),
            "pythagoras": any("pythagoras" in step.theorem for card in cards for step in card.proof),
        },
        "cm1": {"parallels": any(mark.kind is Kind.PARALLEL for mark in marks)},
    }
    for level, notions in beyond.items():
        new = [nature.label for nature in Nature if nature in used - LEVELS[level] - _NO_NEW_NOTION]
        new += [T(notion) for notion, present in notions.items() if present]
        if new:
            return T(f"beyond-{level}", new=new)
    return T("cm1")


def _traps(cards: Sequence[MarkedCard]) -> Iterator[Message]:
    concerned = {
        "diagonals": [card for card in cards if _shows_diagonals(card)],
        "angles": [card for card in cards if card.declared.sides == 3 and _shows_equal_angles(card)],
        "unmarked": [card for card in cards if not card.marks],
    }
    yield from (T(key, cards=cite(found)) for key, found in concerned.items() if found)


def _shows_diagonals(card: MarkedCard) -> bool:
    return card.declared.sides == 4 and any(map(on_diagonals, card.marks))


def _shows_equal_angles(card: MarkedCard) -> bool:
    return any(mark.kind is Kind.EQUAL_ANGLES for mark in card.marks)
