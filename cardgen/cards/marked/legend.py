"""The legend of the marks that a deck uses."""

from collections.abc import Callable, Iterator, Sequence

from cardgen.cards.marked.card import MarkedCard
from cardgen.cards.marked.figure import on_diagonals
from cardgen.cards.marked.judged import SCALENE
from cardgen.geometry.natures import Nature
from cardgen.geometry.polygon.marks import Kind, Mark
from cardgen.paper.blocks import Paragraph
from cardgen.paper.flow import Block
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message

T = Catalog(__file__, "legend")


def _has(test: Callable[[Mark], bool]) -> Callable[[MarkedCard], bool]:
    return lambda card: any(map(test, card.marks))


def _is_measure(mark: Mark) -> bool:
    return mark.kind in (Kind.LENGTH, Kind.ANGLE) and not _right_angle(mark)


def _is_in_degrees(mark: Mark) -> bool:
    return mark.kind is Kind.ANGLE and not _right_angle(mark)


def _right_angle(mark: Mark) -> bool:
    return mark.kind is Kind.PERPENDICULAR or (mark.kind is Kind.ANGLE and mark.value == 90)


_has_equal_angles = _has(lambda mark: mark.kind is Kind.EQUAL_ANGLES)
_SHOWS: dict[str, Callable[[MarkedCard], bool]] = {
    "ticks": _has(lambda mark: mark.kind is Kind.EQUAL_LENGTHS),
    "arcs": lambda card: _has_equal_angles(card) and not _has(_is_in_degrees)(card),
    "double-arcs": lambda card: _has_equal_angles(card) and _has(_is_in_degrees)(card),
    "square": _has(_right_angle),
    "chevrons": _has(lambda mark: mark.kind is Kind.PARALLEL),
    "dashes": lambda card: card.sides == 4 and _has(on_diagonals)(card),
    "measures": _has(_is_in_degrees),
    "lengths": _has(lambda mark: mark.kind is Kind.LENGTH),
    "grid": lambda card: card.on_grid,
    "sketch": lambda card: card.freehand,
}


def legend(cards: Sequence[MarkedCard]) -> list[Block]:
    return [Paragraph(T("sentences", sentences=[*_advice(cards)]), Type(11), gap=1)]


def signs_in(cards: Sequence[MarkedCard]) -> list[str]:
    return [name for name, shows in _SHOWS.items() if any(map(shows, cards))]


def _advice(cards: Sequence[MarkedCard]) -> Iterator[Message]:
    """It names only answers that the deck has."""
    variant = "/grid" if any(card.on_grid for card in cards) else ""
    yield T(f"trust-the-marks{variant}")
    names = {card.declared: card.name_of(card.declared) for card in cards}
    bare = {card.declared for card in cards if not card.marks and not card.on_grid}
    plain = [T("quoted", name=names[nature]) for nature in reversed(Nature) if nature in bare]
    yield T("so-answer" if plain else "full-stop", warning=T(f"nothing-is-sure{variant}"), names=plain)
    right = [card for card in cards if card.declared is Nature.RIGHT_TRIANGLE]
    if names.get(Nature.SCALENE_TRIANGLE) is SCALENE and any(card.on_grid or _has(_is_measure)(card) for card in right):
        yield T("right-before-scalene", right=names[Nature.RIGHT_TRIANGLE])
