"""Puts signs on a figure so that no two collide. Points are complex numbers here, in millimetres."""

import cmath
import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import shapely

from cardgen.games.pikpoly.signs import Form, Sign, corner_at
from cardgen.geometry.marks import VERTICES
from cardgen.paper.fonts import Fonts
from cardgen.paper.pen import Box
from cardgen.paper.text import Type

_CLEARANCE = 0.55
_ALONG = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)


@dataclass(frozen=True)
class Glyph:
    """Lines, or a text centred on `at`, with the `footprint` that others must keep clear of."""

    footprint: Any
    strokes: tuple[tuple[complex, ...], ...] = ()
    text: str = ""
    at: complex = 0


@dataclass
class Placer:
    """`unit` scales the signs: 1 suits a figure about 35 mm across."""

    points: Mapping[str, complex]
    sides: int
    lines: Iterable[tuple[complex, complex]]
    room: Box
    unit: float
    type: Type
    fonts: Fonts
    glyphs: list[Glyph] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._lines = shapely.MultiLineString([_coordinates(line) for line in self.lines])
        self._room = shapely.box(self.room.x, self.room.y, self.room.right, self.room.top)
        self._centre = sum(self.points.values()) / len(self.points)
        self._has_arc: set[str] = set()

    def place(self, sign: Sign) -> bool:
        """Whether there was room for the sign on each of its subjects."""
        return all(self._place_on(subject, sign) for subject in sign.on)

    def letter(self, name: str) -> None:
        """Name a point. A letter is needed to read the words under the figure, so it is written even where tight."""
        if name == "O":
            directions = [self._bisector(corner) for corner in ("COD", "BOC", "AOD", "AOB")]
        else:
            directions = [-self._bisector(corner_at(name, self.sides)) * cmath.rect(1, turn) for turn in (0, 0.9, -0.9)]
        candidates = [
            self._text(name, self.points[name], towards, gap) for gap in (0.7, 1.5, 2.8) for towards in directions
        ]
        if not self._take(candidates):
            self.glyphs.append(candidates[0])

    def _place_on(self, subject: str, sign: Sign) -> bool:
        match sign.form:
            case Form.SQUARE:
                return self._take(self._squares(subject))
            case Form.ARCS:
                self._has_arc.add(subject)
                return self._take(self._arcs(subject, sign.count))
            case Form.ANGLE:
                arc_drawn = subject in self._has_arc or self._take(self._arcs(subject, 1))
                return arc_drawn and self._take(self._angle_texts(subject, sign.text))
            case Form.LENGTH:
                return self._take(self._length_texts(subject, sign.text))
            case _:
                # Ticks right beside chevrons read as one blot, so ample room is sought first.
                return any(self._take(self._crossings(subject, sign), room) for room in (2.0, _CLEARANCE))

    def _take(self, candidates: Iterable[Glyph], clearance: float = _CLEARANCE) -> bool:
        clearance *= self.unit
        for glyph in candidates:
            if any(glyph.footprint.distance(other.footprint) < clearance for other in self.glyphs):
                continue
            if glyph.text and (
                glyph.footprint.distance(self._lines) < clearance or not self._room.covers(glyph.footprint)
            ):
                continue
            self.glyphs.append(glyph)
            return True
        return False

    def _arms(self, corner: str) -> tuple[complex, complex, complex]:
        first, vertex, second = (self.points[name] for name in corner)
        return vertex, first - vertex, second - vertex

    def _bisector(self, corner: str) -> complex:
        _, first, second = self._arms(corner)
        return _direction(_direction(first) + _direction(second))

    def _squares(self, corner: str) -> Iterator[Glyph]:
        polygon_corners = [corner_at(name, self.sides) for name in VERTICES[self.sides]]
        # Where diagonals cross, any of the four corners will do.
        for each in ("AOB", "COD", "BOC", "AOD") if corner == "AOB" else (corner,):
            vertex, first, second = self._arms(each)
            side = (2.5 if corner == "AOB" else 3) * self.unit
            if min(abs(first), abs(second)) > 1.5 * side:
                u, v = side * _direction(first), side * _direction(second)
                outer = (vertex + u, vertex + u + v, vertex + v)
                # Along dashed diagonals, a square needs all four sides to look like one.
                yield _lines(outer if each in polygon_corners else (vertex, *outer, vertex))

    def _arcs(self, name: str, count: int) -> Iterator[Glyph]:
        vertex, first, second = self._arms(corner_at(name, self.sides))
        sweep = cmath.phase(second / first)
        # A narrow angle needs a longer radius for its arc to show.
        shortest = min(7.0, max(3.4, 4.2 / max(abs(sweep), 0.1)))
        for radius in (shortest, shortest + 1.8, 3.0):
            radii = [(radius + 0.9 * ring) * self.unit for ring in range(count)]
            if radii[-1] < 0.6 * min(abs(first), abs(second)):
                turns = [_direction(first) * cmath.rect(1, sweep * step / 16) for step in range(17)]
                yield _lines(*(tuple(vertex + each * turn for turn in turns) for each in radii))

    def _crossings(self, segment: str, sign: Sign) -> Iterator[Glyph]:
        start, end = (self.points[name] for name in segment)
        along = _direction(end - start) * self.unit
        if sign.form is Form.CHEVRONS:
            # Chevrons on parallel sides all point the same way.
            leader = self.points[sign.on[0][1]] - self.points[sign.on[0][0]]
            along *= math.copysign(1, (along / leader).real)
            shape, spacing = (-0.75 + 1.4j, 0.75, -0.75 - 1.4j), 1.7
        else:
            shape, spacing = (0.4 + 1.4j, 0, -0.4 - 1.4j), 0.95
        offsets = [spacing * (index - (sign.count - 1) / 2) for index in range(sign.count)]
        for share in _ALONG:
            if min(share, 1 - share) * abs(end - start) > (offsets[-1] + 1.6) * self.unit:
                at = start + share * (end - start)
                yield _lines(*(tuple(at + (offset + point) * along for point in shape) for offset in offsets))

    def _angle_texts(self, name: str, text: str) -> Iterator[Glyph]:
        inwards = self._bisector(corner_at(name, self.sides))
        for gap in (4, 5, 6, 7.5, 9):
            for turn in (0, 0.35, -0.35):
                yield self._text(text, self.points[name], inwards * cmath.rect(1, turn), gap)
        for turn in (0, 0.9, -0.9, 1.5, -1.5):
            yield self._text(text, self.points[name], -inwards * cmath.rect(1, turn), 0.9)

    def _length_texts(self, segment: str, text: str) -> Iterator[Glyph]:
        start, end = (self.points[name] for name in segment)
        normal = _direction(end - start) * 1j
        outwards = normal * math.copysign(1, ((start - self._centre) / normal).real)
        for share in _ALONG[:5]:
            for gap in (0.9, 2.2):
                yield self._text(text, start + share * (end - start), outwards, gap)

    def _text(self, text: str, anchor: complex, towards: complex, gap: float) -> Glyph:
        half = complex(self.fonts.width(text, self.type.size, self.type.bold), self.type.cap_height) / 2
        at = anchor + towards * (gap * self.unit + abs(towards.real) * half.real + abs(towards.imag) * half.imag)
        low, high = at - half, at + half
        return Glyph(shapely.box(low.real, low.imag, high.real, high.imag), text=text, at=at)


def _direction(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def _coordinates(points: Iterable[complex]) -> list[tuple[float, float]]:
    return [(point.real, point.imag) for point in points]


def _lines(*strokes: tuple[complex, ...]) -> Glyph:
    return Glyph(shapely.multilinestrings([_coordinates(stroke) for stroke in strokes]), strokes)
