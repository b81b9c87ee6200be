"""The pen that keeps what is drawn, and where it lands on the page."""

import cmath
import math
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from cardgen.paper.colours import INK, Colour
from cardgen.paper.fonts import CAP_HEIGHT, PT, Fonts
from cardgen.paper.pen import Box, Contour, Drawing, Page, Point, Style, rectangle

Clips = tuple[Sequence[Contour], ...]
"""Each clip in force, outermost first. Ink shows only inside them all."""


@dataclass(frozen=True)
class RecordedPath:
    contours: Sequence[Contour]
    style: Style
    closed: bool
    clips: Clips

    @property
    def points(self) -> list[Point]:
        """Its corners and the ends of its curves."""
        return [(part[-2], part[-1]) for contour in self.contours for part in contour]


@dataclass(frozen=True)
class RecordedText:
    """`points` go round the line, from the start of its baseline and as high as a capital."""

    text: str
    points: list[Point]
    size: float
    angle: float
    colour: Colour
    bold: bool
    clips: Clips


def record(page: Page, fonts: Fonts, grey: bool = False) -> "RecordingPen":
    pen = RecordingPen(fonts, grey)
    page.draw(pen)
    return pen


class RecordingPen:
    """Places, widths and sizes are those on the page, after every move, turn and scaling."""

    def __init__(self, fonts: Fonts, grey: bool = False) -> None:
        self.fonts = fonts
        self.paths: list[RecordedPath] = []
        self.texts: list[RecordedText] = []
        self._grey = grey
        self._clips: Clips = ()
        # As complex numbers, a point lands at `origin + factor * point`.
        self._origin, self._factor = 0j, 1 + 0j

    def path(self, contours: Sequence[Contour], style: Style, closed: bool = True) -> None:
        if contours and (style.fill or style.stroke):
            scale = abs(self._factor)
            stroke, fill = (colour and self._ink(colour) for colour in (style.stroke, style.fill))
            dash = tuple(length * scale for length in style.dash)
            style = style._replace(stroke=stroke, fill=fill, width=style.width * scale, dash=dash)
            self.paths.append(RecordedPath(self._on_page(contours), style, closed, self._clips))

    def text(self, x: float, y: float, text: str, size: float, colour: Colour = INK, bold: bool = False) -> None:
        printed = "".join(run for _, run in self.fonts.runs(text, bold))
        box = Box(x, y, self.fonts.width(printed, size, bold), size * PT * CAP_HEIGHT)
        points = [self._point(*corner) for corner in rectangle(box)]
        scale, turn = cmath.polar(self._factor)
        self.texts.append(
            RecordedText(printed, points, size * scale, math.degrees(turn), self._ink(colour), bold, self._clips)
        )

    @contextmanager
    def placed(self, x: float, y: float, angle: float = 0, scale: float = 1) -> Iterator[None]:
        before = self._origin, self._factor
        self._origin = complex(*self._point(x, y))
        self._factor *= cmath.rect(scale, math.radians(angle))
        yield
        self._origin, self._factor = before

    @contextmanager
    def clipped(self, contours: Sequence[Contour]) -> Iterator[None]:
        self._clips += (self._on_page(contours),)
        yield
        self._clips = self._clips[:-1]

    def stamp(self, key: Hashable, draw: Drawing) -> None:
        draw(self)

    def _ink(self, colour: Colour) -> Colour:
        return colour.greyed() if self._grey else colour

    def _point(self, x: float, y: float) -> Point:
        at = self._origin + self._factor * complex(x, y)
        return at.real, at.imag

    def _on_page(self, contours: Sequence[Contour]) -> list[Contour]:
        def moved(part: tuple[float, ...]) -> tuple[float, ...]:
            return tuple(value for pair in zip(part[::2], part[1::2], strict=True) for value in self._point(*pair))

        return [[moved(part) for part in contour] for contour in contours]
