"""Aim, level and traps, for the teacher."""

from collections.abc import Iterator, Sequence

from cardgen.games.booklets import SHARED, cite
from cardgen.games.game import Edition
from cardgen.games.pikpoly.booklet.examples import too_broad
from cardgen.games.pikpoly.booklet.legend import on_diagonals
from cardgen.games.pikpoly.card import PikpolyCard
from cardgen.games.pikpoly.recipes import LEVELS
from cardgen.geometry.marks import Kind
from cardgen.geometry.natures import Nature
from cardgen.paper.blocks import NOTES, Bullets, Heading, Paragraph
from cardgen.paper.flow import Block
from cardgen.words import Catalog, Message

T = Catalog(__file__, "notes")

_NO_NEW_NOTION = {Nature.SCALENE_TRIANGLE, Nature.RIGHT_ISOSCELES_TRIANGLE, Nature.QUADRILATERAL}


def teacher_notes(edition: Edition[PikpolyCard]) -> list[Block]:
    cards = edition.cards
    used = {card.declared for card in cards}
    natures = [nature.label for nature in Nature if nature in used]
    return [
        Heading(SHARED("aim")),
        Paragraph(T("aim", count=len(natures), natures=natures), NOTES),
        Heading(SHARED("level")),
        Paragraph(_level(cards), NOTES),
        Heading(SHARED("traps")),
        Bullets([*_traps(cards), *([T("cues")] if edition.look.hints else [])], NOTES),
    ]


def _level(cards: Sequence[PikpolyCard]) -> Message:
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


def _traps(cards: Sequence[PikpolyCard]) -> Iterator[Message]:
    yield T("tilted")
    if broad := too_broad(cards):
        nature = broad[0].declared
        named = [card for card in cards if card.declared is nature]
        yield T("too-broad", name=broad[1].label, nature=nature.label, cards=cite(named))
    concerned = {
        "diagonals": [card for card in cards if _shows_diagonals(card)],
        "angles": [card for card in cards if card.declared.sides == 3 and _shows_equal_angles(card)],
        "unmarked": [card for card in cards if not card.marks],
    }
    yield from (T(key, cards=cite(found)) for key, found in concerned.items() if found)


def _shows_diagonals(card: PikpolyCard) -> bool:
    return card.declared.sides == 4 and any(map(on_diagonals, card.marks))


def _shows_equal_angles(card: PikpolyCard) -> bool:
    return any(mark.kind is Kind.EQUAL_ANGLES for mark in card.marks)
