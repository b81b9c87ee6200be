"""Drawings as blocks, and the signs that diagrams share."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.paper.colours import INK, SOFT_INK, WHITE, Colour
from cardgen.paper.flow import TALLEST_STRIP, Frame, Strip
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Drawing, Pen, Point, Size, Style, circle, polar, rectangle

RIGHT = Colour.from_hex("#1b7f46")
WRONG = Colour.from_hex("#c62f2f")
GOLD = Colour.from_hex("#f5b800")


class Picture(NamedTuple):
    """A drawing from (0, 0) to `size`, centred, and reduced if it is too wide or taller than `max_height`."""

    size: Size
    draw: Drawing
    max_height: float = TALLEST_STRIP
    gap: float = 2

    def at_most(self, height: float) -> "Picture":
        return self._replace(max_height=height)

    def strips(self, frame: Frame) -> Iterator[Strip]:
        scale = min(1.0, frame.width / self.size.width, self.max_height / self.size.height)
        width, height = self.size.width * scale, self.size.height * scale

        def draw(pen: Pen) -> None:
            with pen.placed((frame.width - width) / 2, -height, scale=scale):
                self.draw(pen)

        yield Strip(height, draw, self.gap)


def draw_card(pen: Pen, face: Drawing, size: Size, box: Box) -> None:
    """A card of `size`, reduced to stand in the middle of `box`, with its edge drawn."""
    scale = min(box.width / size.width, box.height / size.height)
    edge = [rectangle(Box(0, 0, *size), min(size) / 24)]
    x, y = box.centre
    with pen.placed(x - size.width * scale / 2, y - size.height * scale / 2, scale=scale):
        pen.path(edge, Style(fill=WHITE))
        with pen.clipped(edge):
            face(pen)
        pen.path(edge, Style(SOFT_INK, 0.25 / scale))


def draw_arrow(pen: Pen, start: Point, bend: Point, end: Point, colour: Colour = INK) -> None:
    """An arrow that leaves towards `bend` and arrives from it."""
    back = math.degrees(math.atan2(bend[1] - end[1], bend[0] - end[0]))
    neck = polar(end, 1.6, back)
    # Handles two thirds of the way to `bend` make the curve a parabola.
    first, last = (((x + 2 * bend[0]) / 3, (y + 2 * bend[1]) / 3) for x, y in (start, neck))
    pen.path([(start, (*first, *last, *neck))], Style(colour, 0.55), closed=False)
    pen.path([(end, polar(end, 2.6, back - 24), polar(end, 2.6, back + 24))], Style(fill=colour))


def draw_verdict(pen: Pen, centre: Point, right: bool, look: Look) -> None:
    """A tick or a cross in a ring."""
    colour = look.legible(RIGHT if right else WRONG)
    tick = [((-1.7, 0), (-0.5, -1.3), (1.7, 1.4))]
    cross = [((-1.4, -1.4), (1.4, 1.4)), ((-1.4, 1.4), (1.4, -1.4))]
    with pen.placed(*centre):
        pen.path([circle((0, 0), 3.3)], Style(colour, 0.5, WHITE))
        pen.path([*(tick if right else cross)], Style(colour, 0.8), closed=False)


def draw_cup(pen: Pen, foot: Point, height: float, look: Look) -> None:
    """A winner's cup, made of polygons."""
    style = Style(INK, 0.45, look.wash(0.8, GOLD) or WHITE)
    handles = [[(side * x, y) for x, y in ((8, 27), (16, 27), (14, 18), (6, 15))] for side in (-1, 1)]
    bowl = [(-11, 30), (11, 30), (8, 16), (2, 11), (2, 6), (8, 3), (8, 0)]
    star = [polar((0, 22), 2.2 if point % 2 else 5.2, 90 + 36 * point) for point in range(10)]
    with pen.placed(*foot, scale=height / 30):
        pen.path(handles, Style(INK, 0.9), closed=False)
        pen.path([[*bowl, *((-x, y) for x, y in bowl[:1:-1])]], style)
        pen.path([star], style._replace(fill=WHITE))
