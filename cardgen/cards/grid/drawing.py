"""A figure on its grid."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from cardgen.cards.grid.layout import Grid
from cardgen.diagram.portions import BADGE_RADIUS, MOST_PORTIONS, Polygon, draw_badge, spots_in
from cardgen.geometry.grid import Rings
from cardgen.geometry.units import Unit
from cardgen.paper.colours import INK, WHITE, Colour
from cardgen.paper.hatching import hatch
from cardgen.paper.lines import uncovered
from cardgen.paper.look import Look
from cardgen.paper.obstacles import Segment
from cardgen.paper.pen import Box, Pen, Size, Style, rectangle
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog

T = Catalog(__file__, "card")

CENTIMETRE = 10
# Dark enough to stay when a photocopier reduces the page to black and white.
_GRID_INK = Colour(0.25, 0.25, 0.25)


def square_in(room: Size, squares: Grid, unit: Unit | None) -> float:
    """The side of the largest squares that leave room for the scale, if there is one to give."""
    return min(room.width / squares[0], (room.height - (caption_height(room) if unit else 0)) / squares[1])


def caption_height(room: Size) -> float:
    return min(room.height / 5, max(3.8, min(room) / 11))


def draw_figure(
    pen: Pen, corners: Rings, squares: Grid, box: Box, look: Look, unit: Unit | None, cut: Sequence[Polygon] = ()
) -> None:
    """The figure on its grid, which shows through so that squares can be counted.

    It is as large as `box` allows, with its scale if it has a `unit`; but centimetres are true ones where they can be.
    """
    room = Size(box.width, box.height)
    is_true = unit is Unit.CM and look.full_size and square_in(room, squares, None) > CENTIMETRE - 1e-6
    side = CENTIMETRE if is_true else square_in(room, squares, unit)
    width, height = squares[0] * side, squares[1] * side
    caption = caption_height(room) if unit and side <= square_in(room, squares, unit) else 0
    # The grid stays in the middle of the box if the caption lets it.
    grid = Box(box.centre[0] - width / 2, max(box.centre[1] - height / 2, box.y + caption), width, height)
    rings = [[(grid.x + x * side, grid.y + y * side) for x, y in ring] for ring in corners]
    weight = min(1.0, max(0.4, side / 12))
    pen.path([rectangle(grid)], Style(fill=WHITE))
    pen.path(rings, Style(fill=look.wash(0.22 if look.is_hatched else 0.5)))
    if look.is_hatched:
        hatch(pen, rings, grid, look.accent, spacing=max(1.2, min(3.4 if look.ink == "low" else 2.6, side / 4)))
    pen.stamp(("grid", grid, side), partial(_draw_grid, grid=grid, unit=side, width=0.25 * max(0.7, weight)))
    pen.path(rings, Style(look.accent.darkened_to(0.2), (0.75 if look.ink == "low" else 0.95) * weight))
    if 0 < len(cut) <= MOST_PORTIONS:
        portions = [[complex(grid.x, grid.y) + side * corner for corner in portion] for portion in cut]
        _draw_cut(pen, portions, [[complex(*point) for point in ring] for ring in rings], side, look)
    if caption:
        text = look.say(T("true-size" if is_true else "scale", unit=unit))
        fit(pen, Box(box.x, grid.y - caption, box.width, 0.8 * caption), text, Type(1.9 * caption, align="centre"))


def _draw_grid(pen: Pen, grid: Box, unit: float, width: float) -> None:
    xs = (grid.x + column * unit for column in range(1, round(grid.width / unit)))
    ys = (grid.y + row * unit for row in range(1, round(grid.height / unit)))
    style = Style(_GRID_INK, width)
    pen.path([[(x, grid.y), (x, grid.top)] for x in xs] + [[(grid.x, y), (grid.right, y)] for y in ys], style, False)
    pen.path([rectangle(grid)], style)


def _draw_cut(pen: Pen, portions: Sequence[Polygon], rings: Sequence[Polygon], side: float, look: Look) -> None:
    border = [edge for ring in rings for edge in pairwise([*ring, ring[0]])]
    cuts: list[Segment] = []
    for portion in portions:
        for edge in pairwise([*portion, portion[0]]):
            cuts += uncovered(edge, border + cuts)
    weight = min(0.75, max(0.45, side / 12))
    lines = [[(end.real, end.imag) for end in cut] for cut in cuts]
    pen.path(lines, Style(INK, weight, dash=(2 * weight, 1.5 * weight)), closed=False)
    scale = max(0.7, min(1.6, 0.3 * side / BADGE_RADIUS))
    taken: list[complex] = []
    for number, portion in enumerate(portions, 1):
        spots = spots_in(portion, portions)
        free = (spot for spot in spots if all(abs(spot - other) > 2.2 * BADGE_RADIUS * scale for other in taken))
        taken.append(next(free, spots[0]))
        draw_badge(pen, taken[-1], str(number), look, scale)
