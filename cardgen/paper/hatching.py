"""Shading by fine lines, which a photocopier keeps where it would drop a tint."""

import math
from collections.abc import Sequence

from cardgen.paper.colours import Colour
from cardgen.paper.pen import Box, Contour, Pen, Style

# Steeper than a square's diagonal, so that no hatch is taken for an edge.
_SLOPE = 2.0


def hatch(pen: Pen, contours: Sequence[Contour], within: Box, colour: Colour, spacing: float = 1.8) -> None:
    """Hatch the inside of `contours`, which lie `within` a box."""

    def draw_lines(pen: Pen) -> None:
        run = within.height / _SLOPE
        starts = (within.x - run + step * spacing for step in range(math.ceil((within.width + run) / spacing)))
        pen.path([[(x, within.y), (x + run, within.top)] for x in starts], Style(colour, 0.11), closed=False)

    with pen.clipped(contours):
        pen.stamp(("hatching", within, colour, spacing), draw_lines)
