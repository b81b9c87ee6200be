"""How to count on a grid, each point on a specimen figure."""

from collections.abc import Iterable, Sequence

from cardgen.geometry.units import Unit
from cardgen.paper.blocks import Paragraph
from cardgen.paper.colours import INK, SOFT_INK
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Contour, Pen, Size, Style, rectangle
from cardgen.paper.pictures import Picture
from cardgen.paper.tables import Columns, Gallery
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message

T = Catalog(__file__, "legend")

CELL = 6
ICON = Size(3 * CELL, 3 * CELL)

_SQUARE = rectangle(Box(1, 1, 1, 1))
_HALF = ((1, 1), (2, 1), (2, 2))
_SPECIMENS: dict[str, tuple[Sequence[Contour], Contour]] = {
    "square": ([_SQUARE], ()),
    "side": ([_SQUARE], ((1, 2), (2, 2))),
    "half": ([_HALF], ()),
    "diagonal": ([_HALF], ((1, 1), (2, 2))),
    "slant": ([((0, 1), (2, 1), (2, 2))], ((0, 1), (2, 2))),
    "hole": ([rectangle(Box(0, 0, 3, 3)), _SQUARE], (*_SQUARE, (1, 1))),
}
"""On a small grid, the shape to fill and the part of its border to stress."""


def legend(names: Iterable[str], look: Look, unit: Unit | None) -> Block:
    def words(name: str) -> Message:
        return T(f"{name}-in", unit=unit) if unit and name in ("square", "side") else T(name)

    cells = [
        [Columns([[_specimen(name, look)], [Paragraph(words(name), Type(11))]], (20, 72), gutter=3, centred=True)]
        for name in names
    ]
    return Gallery(cells, 80, gutter=4, gap=3)


def _specimen(name: str, look: Look) -> Picture:
    shape, stressed = _SPECIMENS[name]
    grid = [segment for step in range(4) for segment in (((step, 0), (step, 3)), ((0, step), (3, step)))]

    def draw(pen: Pen) -> None:
        with pen.placed(0, 0, scale=CELL):
            pen.path(shape, Style(fill=look.colour.tint(0.2 if look.ink == "low" else 0.4)))
            pen.path(grid, Style(SOFT_INK, 0.15 / CELL), closed=False)
            pen.path(shape, Style(INK, 0.25 / CELL))
            if stressed:
                pen.path([stressed], Style(INK, 0.9 / CELL), closed=False)

    return Picture(ICON, draw)
