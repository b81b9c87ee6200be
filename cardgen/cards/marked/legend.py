"""The legend of the marks that a deck uses, each on a specimen figure."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardgen.cards.marked.card import MarkedCard
from cardgen.cards.marked.figure import RULED, Manner, draw_figure, on_diagonals
from cardgen.cards.marked.judged import SCALENE
from cardgen.cards.marked.notation.givens import parse_marks
from cardgen.geometry.natures import Nature
from cardgen.geometry.polygon.marks import Kind, Mark
from cardgen.paper.blocks import Paragraph
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point, Size
from cardgen.paper.pictures import Picture
from cardgen.paper.tables import Cell, Columns, Gallery
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message

T = Catalog(__file__, "legend")

_SCALE = 1.3
_PICTURE = Size(31, 23)
_ABREAST = 5


class Specimen(NamedTuple):
    corners: Sequence[Point]
    marks: Sequence[str]
    explains: Callable[[MarkedCard], bool]
    manner: Manner = RULED


def _has(test: Callable[[Mark], bool]) -> Callable[[MarkedCard], bool]:
    return lambda card: any(map(test, card.marks))


def _is_measure(mark: Mark) -> bool:
    return mark.kind in (Kind.LENGTH, Kind.ANGLE) and not _right_angle(mark)


def _is_in_degrees(mark: Mark) -> bool:
    return mark.kind is Kind.ANGLE and not _right_angle(mark)


def _right_angle(mark: Mark) -> bool:
    return mark.kind is Kind.PERPENDICULAR or (mark.kind is Kind.ANGLE and mark.value == 90)


_ISOSCELES = ((4, 5), (0, 0), (8, 0))
SPECIMENS = {
    "ticks": Specimen(_ISOSCELES, ["AB = AC"], _has(lambda mark: mark.kind is Kind.EQUAL_LENGTHS)),
    "arcs": Specimen(_ISOSCELES, ["angle B = angle C"], _has(lambda mark: mark.kind is Kind.EQUAL_ANGLES)),
    "square": Specimen(((0, 0), (8, 0), (0, 5)), ["angle A = 90"], _has(_right_angle)),
    "chevrons": Specimen(
        ((0, 0), (9, 0), (6.5, 5), (1, 5)), ["AB // CD"], _has(lambda mark: mark.kind is Kind.PARALLEL)
    ),
    "dashes": Specimen(
        ((0, 0), (9, 0), (10, 7.5), (1, 5)), ["OB = OD"], lambda card: card.sides == 4 and _has(on_diagonals)(card)
    ),
    "measures": Specimen(((0, 0), (7, 0), (4.2, 5.005)), ["angle A = 50"], _has(_is_in_degrees)),
    "lengths": Specimen(((0, 0), (7, 0), (4.2, 5.005)), ["AB = 7"], _has(lambda mark: mark.kind is Kind.LENGTH)),
    "grid": Specimen(((0, 0), (4, 1), (1, 3)), [], lambda card: card.on_grid, Manner(on_grid=True)),
    "sketch": Specimen(((2.6, 4.6), (0, 0), (9, 0.5)), ["AB = AC"], lambda card: card.freehand, Manner(hand="legend")),
}


def legend(cards: Sequence[MarkedCard], look: Look) -> list[Block]:
    used = {name: each for name, each in SPECIMENS.items() if any(map(each.explains, cards))}
    if "measures" in used:
        used.pop("lengths", None)
    is_one_row = len(used) <= _ABREAST
    cells = [_entry(name, each, look, is_one_row) for name, each in used.items()]
    advice = T("sentences", sentences=[*_advice(cards)])
    specimens = Columns(cells, gutter=2, gap=3) if is_one_row else Gallery(cells, 80, gutter=2, gap=2)
    return [Paragraph(advice, Type(11), gap=1, keep_with_next=True), *([specimens] if cells else [])]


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


def _entry(name: str, specimen: Specimen, look: Look, words_below: bool) -> Cell:
    points = dict(zip("ABCD", specimen.corners, strict=False))
    marks = tuple(mark for text in specimen.marks for mark in parse_marks(text, len(points)))
    box = Box(0, 0, _PICTURE.width / _SCALE, _PICTURE.height / _SCALE)

    def draw(pen: Pen) -> None:
        with pen.placed(0, 0, scale=_SCALE):
            draw_figure(pen, points, marks, box, look, manner=specimen.manner)

    align, picture = "centre" if words_below else "left", Picture(_PICTURE, draw)
    words = [
        Paragraph(T(name), Type(10.5, bold=True, align=align), gap=0.3),
        Paragraph(T(f"{name}-mean"), Type(10, align=align), gap=0),
    ]
    return [picture, *words] if words_below else [Columns([[picture], words], (33, 56), gutter=2, centred=True)]
