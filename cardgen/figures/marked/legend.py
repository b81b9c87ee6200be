"""The legend of the marks that a deck uses, each on a specimen figure."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.figures.marked.card import MarkedCard
from cardgen.figures.marked.figure import draw_figure
from cardgen.geometry.marks import DIAGONALS, HALF_DIAGONALS, Kind, Mark, parse_marks
from cardgen.paper.blocks import NOTES, Paragraph
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point, Size
from cardgen.paper.pictures import Picture
from cardgen.paper.tables import Cell, Columns, Gallery
from cardgen.paper.text import Type
from cardgen.words import Catalog

T = Catalog(__file__, "legend")

SIZE = Size(28, 19.5)
SCALE = 0.85


class Specimen(NamedTuple):
    corners: Sequence[Point]
    marks: Sequence[str]
    explains: Callable[[Mark], bool]


def on_diagonals(mark: Mark) -> bool:
    """Of a quadrilateral's mark; in a triangle, AC is a side."""
    return any(subject in DIAGONALS + HALF_DIAGONALS for subject in mark.subjects)


def _right_angle(mark: Mark) -> bool:
    return mark.kind is Kind.PERPENDICULAR or (mark.kind is Kind.ANGLE and mark.value == 90)


_ISOSCELES = ((4, 5), (0, 0), (8, 0))
SPECIMENS = {
    "ticks": Specimen(_ISOSCELES, ["AB = AC"], lambda mark: mark.kind is Kind.EQUAL_LENGTHS),
    "arcs": Specimen(_ISOSCELES, ["angle B = angle C"], lambda mark: mark.kind is Kind.EQUAL_ANGLES),
    "square": Specimen(((0, 0), (8, 0), (0, 5)), ["angle A = 90"], _right_angle),
    "chevrons": Specimen(((0, 0), (9, 0), (6.5, 5), (1, 5)), ["AB // CD"], lambda mark: mark.kind is Kind.PARALLEL),
    "dashes": Specimen(((0, 0), (9, 0), (10, 7.5), (1, 5)), ["OB = OD"], on_diagonals),
    "measures": Specimen(
        ((0, 0), (7, 0), (4.2, 5.005)), ["angle A = 50"], lambda mark: mark.value is not None and not _right_angle(mark)
    ),
}


def legend(cards: Sequence[MarkedCard], look: Look) -> list[Block]:
    used = {(card.declared.sides, mark) for card in cards for mark in card.marks}
    cells = [
        _entry(name, specimen, look)
        for name, specimen in SPECIMENS.items()
        if any(specimen.explains(mark) and (name != "dashes" or sides == 4) for sides, mark in used)
    ]
    return [Paragraph(T("trust-the-marks")), Gallery(cells, 80, gutter=6, gap=3)]


def _entry(name: str, specimen: Specimen, look: Look) -> Cell:
    points = dict(zip("ABCD", specimen.corners, strict=False))
    marks = tuple(mark for text in specimen.marks for mark in parse_marks(text, len(points)))

    def draw(pen: Pen) -> None:
        with pen.placed(0, 0, scale=SCALE):
            draw_figure(pen, points, marks, Box(0, 0, SIZE.width / SCALE, SIZE.height / SCALE), look)

    words = [Paragraph(T(name), Type(10.5, bold=True)), Paragraph(T(f"{name}-mean"), NOTES, gap=0)]
    return [Columns([[Picture(SIZE, draw)], words], (32, 60), gutter=4, centred=True)]
