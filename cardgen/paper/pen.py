"""The one drawing protocol. Lengths are millimetres, y goes up, angles are degrees and font sizes are points."""

import math
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, Protocol

from cardgen.paper.colours import INK, Colour

if TYPE_CHECKING:
    from cardgen.paper.fonts import Fonts

Point = tuple[float, float]
Contour = Sequence[tuple[float, ...]]
"""A starting point, then `(x, y)` for a line or `(x1, y1, x2, y2, x, y)` for a Bézier curve."""


class Size(NamedTuple):
    width: float
    height: float


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Box":
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)


class Style(NamedTuple):
    stroke: Colour | None = None
    width: float = 0.3
    fill: Colour | None = None
    dash: tuple[float, ...] = ()


class Pen(Protocol):
    fonts: "Fonts"

    def path(self, contours: Sequence[Contour], style: Style, closed: bool = True) -> None:
        """Fill (even-odd) and stroke."""

    def text(self, x: float, y: float, text: str, size: float, colour: Colour = INK, bold: bool = False) -> None:
        """One line from the start of its baseline. `paper.text` aligns, wraps and fits."""

    def placed(self, x: float, y: float, angle: float = 0, scale: float = 1) -> AbstractContextManager[None]:
        """Move the origin, then turn and scale about it."""

    def clipped(self, contours: Sequence[Contour]) -> AbstractContextManager[None]: ...

    def stamp(self, key: Hashable, draw: "Drawing") -> None:
        """Draw art that is the same wherever `key` is, so that a file need hold it only once."""


Drawing = Callable[[Pen], None]


class Spot(NamedTuple):
    """Where a small symbol goes."""

    x: float
    y: float
    radius: float
    angle: float = 0

    def placed(self, x: float, y: float, angle: float = 0) -> "Spot":
        """Where it lands if it is drawn within `Pen.placed`."""
        at = complex(x, y) + complex(self.x, self.y) * complex(*polar((0, 0), 1, angle))
        return Spot(at.real, at.imag, self.radius, self.angle + angle)


class Page(NamedTuple):
    """The copy that one table of a class gets has its symbol at each of the `spots`."""

    size: Size
    draw: Drawing
    spots: Sequence[Spot] = ()


def line(pen: Pen, start: Point, end: Point, style: Style) -> None:
    pen.path([(start, end)], style, closed=False)


def rectangle(box: Box, radius: float = 0) -> Contour:
    if not radius:
        return [(box.x, box.y), (box.right, box.y), (box.right, box.top), (box.x, box.top)]
    inner = box.inset(radius)
    corners = [(inner.right, inner.top), (inner.x, inner.top), (inner.x, inner.y), (inner.right, inner.y)]
    return [part for turn, centre in enumerate(corners) for part in arc(centre, radius, 90 * turn, 90)]


def circle(centre: Point, radius: float) -> Contour:
    return arc(centre, radius, 0, 360)


def polar(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * math.cos(math.radians(angle)), centre[1] + radius * math.sin(math.radians(angle))


def arc(centre: Point, radius: float, start: float, sweep: float) -> Contour:
    x, y = centre
    curves = [
        (x + radius * x1, y + radius * y1, x + radius * x2, y + radius * y2, x + radius * x3, y + radius * y3)
        for x1, y1, x2, y2, x3, y3 in _unit_curves(start, sweep)
    ]
    return [polar(centre, radius, start), *curves]


@lru_cache(maxsize=64)
def _unit_curves(start: float, sweep: float) -> Contour:
    count = max(1, math.ceil(abs(sweep) / 90))
    step = sweep / count
    # This handle length puts the middle of each curve on the circle.
    handle = 4 / 3 * math.tan(math.radians(step) / 4)
    curves = []
    for index in range(count):
        begin, end = start + index * step, start + (index + 1) * step
        first, last = polar((0, 0), 1, begin), polar((0, 0), 1, end)
        curves.append((*polar(first, handle, begin + 90), *polar(last, handle, end - 90), *last))
    return curves
