"""How to read a measured figure's signs, and the formulas of its shapes, each beside a specimen."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cardgen.diagram.ink import contours
from cardgen.geometry.sides import Border, Side, polygon
from cardgen.measuring.formulas import T as WORDS
from cardgen.measuring.model import ShapeName
from cardgen.paper.blocks import Paragraph
from cardgen.paper.colours import INK
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.pen import Contour, Pen, Point, Size, Style, circle
from cardgen.paper.pictures import Picture
from cardgen.paper.tables import Cell, Columns, Gallery
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message

T = Catalog(__file__, "legend")

_ZOOM = 1.25
ICON = Size(14 * _ZOOM, 10 * _ZOOM)
_WORDS = Type(10)


class _Specimen(NamedTuple):
    border: Border
    dashed: Sequence[Contour] = ()
    signs: Sequence[Contour] = ()
    centre: Point | None = None


def _polygon(*corners: complex) -> Border:
    return polygon(corners)


def _square_at(x: float, y: float) -> Contour:
    return [(x + 1.6, y), (x + 1.6, y + 1.6), (x, y + 1.6)]


def _with_height(x: float, *corners: complex) -> _Specimen:
    return _Specimen(_polygon(*corners), [[(x, 9), (x, 1)]], [_square_at(x, 1)])


_TRIANGLE = _with_height(5, 1 + 1j, 13 + 1j, 5 + 9j)
_RIGHT_TRIANGLE = _Specimen(_polygon(1 + 1j, 13 + 1j, 1 + 9j), signs=[_square_at(1, 1)])
_DISC = _Specimen((Side(2.5 + 5j, 11.5 + 5j, 180), Side(11.5 + 5j, 2.5 + 5j, 180)), (), [[(7, 5), (10.7, 7.6)]], (7, 5))
_SIGNS = {
    "right-angle": _RIGHT_TRIANGLE,
    "ticks": _Specimen(_polygon(2 + 1j, 12 + 1j, 7 + 9j), signs=[[(3.6, 5.5), (5.4, 4.5)], [(8.6, 4.5), (10.4, 5.5)]]),
    "chevrons": _Specimen(
        _polygon(0.5 + 1.5j, 13.5 + 1.5j, 10 + 8.5j, 4 + 8.5j),
        signs=[[(6.3, y + 1), (7.7, y), (6.3, y - 1)] for y in (1.5, 8.5)],
    ),
    "height": _TRIANGLE,
    "centre": _DISC,
}
_SHAPES = {
    ShapeName.SQUARE: _Specimen(_polygon(3 + 1j, 11 + 1j, 11 + 9j, 3 + 9j)),
    ShapeName.RECTANGLE: _Specimen(_polygon(1 + 1.5j, 13 + 1.5j, 13 + 8.5j, 1 + 8.5j)),
    ShapeName.RIGHT_TRIANGLE: _RIGHT_TRIANGLE,
    ShapeName.TRIANGLE: _TRIANGLE,
    ShapeName.PARALLELOGRAM: _with_height(4.5, 0.5 + 1j, 9.5 + 1j, 13.5 + 9j, 4.5 + 9j),
    ShapeName.RHOMBUS: _Specimen(
        _polygon(0.5 + 5j, 7 + 1j, 13.5 + 5j, 7 + 9j), [[(0.5, 5), (13.5, 5)], [(7, 1), (7, 9)]]
    ),
    ShapeName.TRAPEZOID: _Specimen(_polygon(0.5 + 1j, 13.5 + 1j, 9 + 9j, 4 + 9j), [[(0.5, 1), (9, 9)]]),
    ShapeName.DISC: _DISC,
    ShapeName.HALF_DISC: _Specimen((Side(1 + 2j, 13 + 2j), Side(13 + 2j, 1 + 2j, 180)), centre=(7, 2)),
    ShapeName.QUARTER_DISC: _Specimen(
        (Side(3 + 1j, 11 + 1j), Side(11 + 1j, 3 + 9j, 90), Side(3 + 9j, 3 + 1j)), centre=(3, 1)
    ),
    ShapeName.SECTOR: _Specimen(
        (Side(2 + 1j, 12 + 1j), Side(12 + 1j, 8 + 9j, 53.13), Side(8 + 9j, 2 + 1j)), centre=(2, 1)
    ),
    ShapeName.RING: _Specimen(_DISC.border, signs=[circle((7, 5), 2.2)], centre=(7, 5)),
}
_CUT = (ShapeName.RHOMBUS, ShapeName.TRAPEZOID)


def signs(names: Collection[str], look: Look) -> Block:
    entries = [_entry(each, [Paragraph(T(name), _WORDS)], look, 40) for name, each in _SIGNS.items() if name in names]
    return Gallery(entries, 56, 2, gap=1.2)


def formulas(areas: Collection[ShapeName], arcs: Collection[ShapeName], look: Look) -> Block:
    """The areas that a deck takes, and a circle's length if it has `arcs`, in the words of the worked solutions."""

    def entry(shape: ShapeName, name: Message, *lines: Message) -> Cell:
        title = Paragraph(T("name", shape=name), _WORDS._replace(bold=True))
        return _entry(_SHAPES[shape], [title, *(Paragraph(line, _WORDS, gap=0) for line in lines)], look, 72)

    entries = [
        entry(shape, WORDS(shape), T(f"cut-{shape}") if shape in _CUT else T("area", formula=WORDS(f"{shape}-area")))
        for shape in ShapeName
        if shape in areas
    ]
    if arcs:
        circle = T("circle", by_diameter=WORDS("by-diameter"), by_radius=WORDS("by-radius"))
        parts = [T("part-of-circle")] * any(shape is not ShapeName.DISC for shape in arcs)
        entries.append(entry(ShapeName.DISC, WORDS("circle"), circle, *parts))
    return Gallery(entries, 80, 2, gap=0.8)


def _entry(specimen: _Specimen, words: Cell, look: Look, width: float) -> Cell:
    def draw(pen: Pen) -> None:
        with pen.placed(0, 0, scale=_ZOOM):
            pen.path(contours([specimen.border]), Style(look.accent.darkened_to(0.2), 0.35, look.wash(0.26)))
            pen.path(specimen.dashed, Style(INK, 0.2, dash=(0.9, 0.6)), closed=False)
            pen.path(specimen.signs, Style(INK, 0.25), closed=False)
            if specimen.centre:
                pen.path([circle(specimen.centre, 0.5)], Style(fill=INK))

    return [Columns([[Picture(ICON, draw)], words], (ICON.width, width), gutter=1.5, centred=True)]
