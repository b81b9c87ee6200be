"""The signs that a legend explains, each on a specimen figure."""

from collections.abc import Collection, Sequence
from typing import Any

from cardgen.diagram.ink import arrange, draw
from cardgen.diagram.scene import Callout, Form, Letter, Scene, Sign
from cardgen.geometry.sides import Role, polygon
from cardgen.paper.blocks import Paragraph
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.paper.pictures import Picture
from cardgen.paper.tables import Cell, Columns, Gallery
from cardgen.paper.text import Type
from cardgen.words import Catalog

T = Catalog(__file__, "legend")

_PICTURE, _ZOOM = Size(34, 25), 0.9
_MOST_AT_FULL_SIZE = 6
"""More stand three abreast, to leave room for the legends of other figures."""


def _figure(corners: Sequence[complex], *signs: Sign, **more: Any) -> Scene:
    return Scene("", (polygon(corners),) if corners else (), signs=signs, **more)


_APEX, _TOP = 4 + 5j, 4.2 + 5.005j
_LINES = ((0j, 9 + 2j), (3j, 9 + 5j))
_SPECIMENS = {
    "ticks": _figure((0, 8, _APEX), Sign(Form.TICKS, ((0, _APEX), (8, _APEX)))),
    "arcs": _figure((0, 8, _APEX), Sign(Form.ARCS, ((0, 8, _APEX), (8, _APEX, 0)))),
    "double-arcs": _figure((0, 8, _APEX), Sign(Form.ARCS, ((0, 8, _APEX), (8, _APEX, 0)), strokes=2)),
    "square": _figure((0, 8, 5j), Sign(Form.SQUARE, ((0, 8, 5j),))),
    "chevrons": _figure((0, 9, 6.5 + 5j, 1 + 5j), Sign(Form.CHEVRONS, ((0, 9), (1 + 5j, 6.5 + 5j)))),
    "parallels": _figure(
        (),
        Sign(Form.CHEVRONS, _LINES),
        lines=_LINES,
        letters=tuple(Letter(at, "", False) for line in _LINES for at in line),
    ),
    "dashes": _figure((0, 9, 10 + 7.5j, 1 + 5j), guides=((0, 10 + 7.5j), (9, 1 + 5j))),
    "measures": _figure((0, 7, _TOP), Sign(Form.ANGLE, ((0, 7, _TOP),), text="50°")),
    "lengths": _figure((0, 7, _TOP), callouts=(Callout(Role.SIDE, 0, 7, "7"),)),
    "asked": _figure((0, 7, _TOP), Sign(Form.ANGLE, ((0, 7, _TOP),), text="?")),
    "vertex": _figure(
        (),
        Sign(Form.ARCS, ((0, 8, 6 + 5j),)),
        lines=((0, 8), (0, 6 + 5j)),
        letters=(Letter(4.8 + 4j, "A"), Letter(0, "B"), Letter(6.5, "C")),
        dots=(4.8 + 4j, 6.5),
    ),
    "grid": _figure((0, 4 + 1j, 1 + 3j), grid=(0, 1)),
    "sketch": _figure(
        (0, 9 + 0.5j, 2.6 + 4.6j), Sign(Form.TICKS, ((0, 2.6 + 4.6j), (9 + 0.5j, 2.6 + 4.6j))), hand="legend"
    ),
}
_COVERED_BY = {"lengths": "measures", "chevrons": "parallels"}


def specimens(signs: Collection[str], look: Look) -> list[Block]:
    """One for each of these `signs`, unless another explains it too."""
    shown = [name for name in _SPECIMENS if name in signs and _COVERED_BY.get(name) not in signs]
    scale = 1 if len(shown) <= _MOST_AT_FULL_SIZE else 0.68
    return [Gallery([_entry(name, look, scale) for name in shown], 80 * scale, gutter=2, gap=3)] if shown else []


def _entry(name: str, look: Look, scale: float) -> Cell:
    def draw_specimen(pen: Pen) -> None:
        scene = _SPECIMENS[name]._replace(lang=look.lang, large_print=look.large_print)
        draw(pen, arrange(scene, Box(0, 0, *_PICTURE), _ZOOM, pen.fonts), look)

    type = Type(max(9.5, 11 * scale))
    words = [Paragraph(T(name), type._replace(bold=True), gap=0.3), Paragraph(T(f"{name}-mean"), type, gap=0)]
    return [Columns([[Picture(_PICTURE, draw_specimen)], words], (36, 53), gutter=2, centred=True)]
