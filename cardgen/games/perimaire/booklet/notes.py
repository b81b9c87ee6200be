"""Aim, level and traps, for the teacher."""

from collections.abc import Callable, Hashable, Iterator, Sequence

from cardgen.games.booklets import SHARED, by_label, cite
from cardgen.games.game import Edition
from cardgen.games.perimaire.booklet.features import Features, features_of
from cardgen.games.perimaire.card import PerimaireCard
from cardgen.paper.blocks import NOTES, Bullets, Heading, Paragraph
from cardgen.paper.flow import Block
from cardgen.words import Catalog, Message

T = Catalog(__file__, "notes")

Measure = Callable[[PerimaireCard], Hashable]


def teacher_notes(edition: Edition[PerimaireCard]) -> list[Block]:
    features = features_of(edition.cards)
    level = "level-slants" if features.slanted else "level-diagonals" if features.diagonal else "level-squares"
    return [
        Heading(SHARED("aim")),
        Paragraph(T("aim"), NOTES),
        Heading(SHARED("level")),
        Paragraph(T(level), NOTES),
        Heading(SHARED("traps")),
        Bullets(list(_traps(edition.cards, features)), NOTES),
    ]


def _traps(cards: Sequence[PerimaireCard], features: Features) -> Iterator[Message]:
    if pair := _pair(cards, lambda card: card.area, lambda card: card.perimeter):
        perimeters = [str(card.perimeter) for card in pair]
        yield T("same-area", cards=cite(pair), area=str(pair[0].area), perimeters=perimeters)
    if pair := _pair(cards, lambda card: card.perimeter, lambda card: card.area):
        areas = [str(card.area) for card in pair]
        yield T("same-perimeter", cards=cite(pair), perimeter=str(pair[0].perimeter), areas=areas)
    yield T("border-squares")
    countable = [card for card in cards if card.sides_and_diagonals] if features.diagonal else []
    if pair := _pair(countable, _steps, lambda card: card.perimeter):
        perimeters = [str(card.perimeter) for card in pair]
        yield T("diagonal-confuses", cards=cite(pair), steps=_steps(pair[0]), perimeters=perimeters)
    elif features.diagonal:
        yield T("diagonal", cards=cite(features.diagonal))
    if features.slanted:
        yield T("slant", cards=cite(features.slanted))
    if features.holed:
        yield T("hole", cards=cite(features.holed))


def _steps(card: PerimaireCard) -> int:
    """The perimeter found by a pupil who counts a diagonal as a side."""
    return sum(card.sides_and_diagonals or ())


def _pair(cards: Sequence[PerimaireCard], same: Measure, different: Measure) -> list[PerimaireCard]:
    """The first two cards that agree on one measure and not on the other, in the order of their labels."""
    seen: dict[Hashable, PerimaireCard] = {}
    for card in cards:
        earlier = seen.setdefault(same(card), card)
        if different(earlier) != different(card):
            return by_label([earlier, card])
    return []
