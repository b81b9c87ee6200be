"""Small symbols that tell sets apart without colour. None is a figure that a game asks to name."""

import math
from collections.abc import Iterable
from functools import partial

from cardgen.paper.colours import INK, WHITE, Colour
from cardgen.paper.pen import Contour, Pen, Point, Spot, Style, arc, circle, polar

_ORIGIN = (0.0, 0.0)
_ARM = 0.33

# Each fills the circle of radius 1.
_SHAPES: tuple[Contour, ...] = (
    [polar(_ORIGIN, 0.47 if tip % 2 else 1.1, 90 + 36 * tip) for tip in range(10)],
    [(0, -0.95), (-1.7, 0.25, -0.6, 1.45, 0, 0.45), (0.6, 1.45, 1.7, 0.25, 0, -0.95)],
    [*arc(_ORIGIN, 1, 60, 240), (-0.55, -0.6, -0.55, 0.6, *polar(_ORIGIN, 1, 60))],
    [
        polar(_ORIGIN, radius, 90 * arm + angle)
        for arm in range(4)
        for radius, angle in ((1, -19.3), (1, 19.3), (_ARM * math.sqrt(2), 45))
    ],
    circle(_ORIGIN, 0.85),
    [(0.4, 1.1), (-0.75, -0.2), (-0.1, -0.2), (-0.4, -1.1), (0.75, 0.25), (0.1, 0.25)],
    [(-0.9, 0.9), (0.9, 0.9), (0.15, 0), (0.9, -0.9), (-0.9, -0.9), (-0.15, 0)],
    [(0, 1.1), *arc((0, -0.3), 0.7, 150, 240)],
    [(0, 1), (-0.95, 0), (-_ARM, 0), (-_ARM, -0.95), (_ARM, -0.95), (_ARM, 0), (0.95, 0)],
    [(-0.9, -0.7), (0.9, -0.7), (1, 0.7), (0.45, 0.05), (0, 0.85), (-0.45, 0.05), (-1, 0.7)],
    [part for petal in range(5) for part in arc(polar(_ORIGIN, 0.6, 90 + 72 * petal), 0.4, 72 * petal - 8, 196)],
)

# The shapes come solid, then hollow, then both again with a bar beneath: enough for this many.
SYMBOL_COUNT = 40


def draw_symbol(pen: Pen, index: int, centre: Point, radius: float, colour: Colour) -> None:
    series, shape = divmod(index, len(_SHAPES))
    with pen.placed(*centre, scale=radius):
        pen.path([_SHAPES[shape]], Style(colour, 0.2, WHITE) if series % 2 else Style(fill=colour))
        if series >= 2:
            pen.path([[(-1, -1.35), (1, -1.35)]], Style(colour, 0.25), closed=False)


def draw_spots(pen: Pen, index: int, spots: Iterable[Spot]) -> None:
    """A set's symbol, on a white disc."""
    for spot in spots:
        with pen.placed(spot.x, spot.y, spot.angle, spot.radius):
            pen.stamp(("symbol", index), partial(_draw_on_disc, index))


def _draw_on_disc(index: int, pen: Pen) -> None:
    pen.path([circle(_ORIGIN, 1.5)], Style(fill=WHITE))
    draw_symbol(pen, index, _ORIGIN, 1, INK)
