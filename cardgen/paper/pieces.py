"""Things to cut out."""

from typing import NamedTuple

from cardgen.paper.colours import SOFT_INK, Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Drawing, Pen, Point, Size, Spot, Style, rectangle
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog

T = Catalog(__file__)

_DOT_PITCH = 5.0
_DOT = 0.45


class Piece(NamedTuple):
    """The size of a card. `caption` names its kind on the back, and `ground` runs into the bleed.

    A set's symbol goes at `symbol_spots`. A `sign` takes the emblem's place on the back, to tell its pile from others.
    """

    draw: Drawing
    symbol_spots: tuple[Point, ...]
    caption: str = ""
    ground: Colour | None = None
    sign: str = ""


class Cutout(NamedTuple):
    """Something of another size to cut from card, drawn from (0, 0)."""

    size: Size
    draw: Drawing
    spots: tuple[Spot, ...]


def draw_dots(pen: Pen, box: Box, look: Look) -> None:
    """Dotted paper, on which a pupil draws a figure of their own."""
    caption = box._replace(height=min(box.height / 10, 5))
    fit(pen, caption, look.say(T("my-figure")), Type(9, SOFT_INK, align="centre"))
    room = Box(box.x, caption.top + 1, box.width, box.height - caption.height - 1)
    columns, rows = int(room.width // _DOT_PITCH), int(room.height // _DOT_PITCH)
    x, y = room.centre[0] - (columns * _DOT_PITCH + _DOT) / 2, room.centre[1] - (rows * _DOT_PITCH + _DOT) / 2
    dots = (
        Box(x + i * _DOT_PITCH, y + j * _DOT_PITCH, _DOT, _DOT) for i in range(columns + 1) for j in range(rows + 1)
    )
    pen.path([rectangle(dot) for dot in dots], Style(fill=SOFT_INK))
