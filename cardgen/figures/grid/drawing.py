"""A figure on its grid."""

from functools import partial

from cardgen.geometry.grid import Rings
from cardgen.paper.colours import WHITE, Colour
from cardgen.paper.hatching import hatch
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Style, rectangle
from cardgen.paper.text import Type, fit

# Dark enough to stay when a photocopier reduces the page to black and white.
_GRID_INK = Colour(0.25, 0.25, 0.25)


def draw_figure(pen: Pen, corners: Rings, squares: tuple[int, int], box: Box, look: Look) -> None:
    """The figure on its grid, as large as `box` allows. The grid shows through, so that squares can be counted."""
    grid, unit = _grid_in(box, squares)
    rings = [[(grid.x + x * unit, grid.y + y * unit) for x, y in ring] for ring in corners]
    weight = min(1.0, max(0.4, unit / 12))
    pen.path([rectangle(grid)], Style(fill=WHITE))
    pen.path(rings, Style(fill=look.wash(0.22 if look.ink == "grey" else 0.5)))
    if look.ink != "colour":
        hatch(pen, rings, grid, look.accent, spacing=max(1.2, min(3.4 if look.ink == "low" else 2.6, unit / 4)))
    pen.stamp(("grid", grid, unit), partial(_draw_grid, grid=grid, unit=unit, width=0.25 * max(0.7, weight)))
    pen.path(rings, Style(look.accent.darkened_to(0.2), (0.75 if look.ink == "low" else 0.95) * weight))


def draw_true_values(pen: Pen, box: Box, values: str) -> Box:
    """Write them at the foot of `box`, and return the room that is left for the figure."""
    scale = min(box.width, box.height) / 63
    room = box.inset(4 * scale)
    caption = room._replace(height=room.height / 4)
    fit(pen, caption.inset(1), values, Type(14 * scale, bold=True, align="centre"))
    return room._replace(y=caption.top, height=room.height - caption.height)


def _draw_grid(pen: Pen, grid: Box, unit: float, width: float) -> None:
    xs = (grid.x + column * unit for column in range(1, round(grid.width / unit)))
    ys = (grid.y + row * unit for row in range(1, round(grid.height / unit)))
    style = Style(_GRID_INK, width)
    pen.path([[(x, grid.y), (x, grid.top)] for x in xs] + [[(grid.x, y), (grid.right, y)] for y in ys], style, False)
    pen.path([rectangle(grid)], style)


def _grid_in(box: Box, grid: tuple[int, int]) -> tuple[Box, float]:
    unit = min(box.width / grid[0], box.height / grid[1])
    width, height = grid[0] * unit, grid[1] * unit
    return Box(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height), unit
