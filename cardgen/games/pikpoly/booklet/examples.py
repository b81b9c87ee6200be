"""Finds, in a deck, the cards that illustrate a rule."""

from collections.abc import Sequence

from cardgen.games.pikpoly.card import PikpolyCard
from cardgen.geometry.natures import Nature

Misnamed = tuple[PikpolyCard, Nature]

_NOTHING_SPECIAL = (Nature.SCALENE_TRIANGLE, Nature.QUADRILATERAL)


def one_of_each_nature(cards: Sequence[PikpolyCard]) -> list[PikpolyCard]:
    """The first card of each nature. Unmarked figures, which show the least, come last."""
    firsts: dict[Nature, PikpolyCard] = {}
    for card in cards:
        firsts.setdefault(card.declared, card)
    return sorted(firsts.values(), key=lambda card: not card.marks)


def too_broad(cards: Sequence[PikpolyCard]) -> Misnamed | None:
    """A card with a name that is true of it, but not the most precise. A square called a rectangle is preferred."""
    pairs = [
        (card, name)
        for card, name in _other_names(cards)
        if card.declared.implies(name) and name not in _NOTHING_SPECIAL
    ]
    return max(pairs, key=lambda pair: (_precision(pair[0].declared), _precision(pair[1])), default=None)


def plainly_wrong(cards: Sequence[PikpolyCard]) -> Misnamed | None:
    """A card with a name that is false of it, if possible of a figure with as many sides."""
    pairs = [
        (card, name)
        for card, name in _other_names(cards)
        if not card.declared.implies(name) or name in _NOTHING_SPECIAL
    ]
    return min(pairs, key=lambda pair: pair[0].declared.sides != pair[1].sides, default=None)


def _other_names(cards: Sequence[PikpolyCard]) -> list[Misnamed]:
    firsts = one_of_each_nature(cards)
    return [(card, other.declared) for card in firsts for other in firsts if other is not card]


def _precision(nature: Nature) -> int:
    return sum(map(nature.implies, Nature))
