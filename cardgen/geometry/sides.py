"""Sides and arcs in the plane, to draw. Points are complex numbers, with y upwards."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from cardgen.geometry.figure import Coordinate

_DEGREES_A_CHORD = 15


class Place(complex):
    """A point that remembers its exact coordinates."""

    exact: tuple[Coordinate, Coordinate]

    def __new__(cls, x: Coordinate, y: Coordinate) -> "Place":
        place = super().__new__(cls, float(x), float(y))
        place.exact = x, y
        return place


class Side(NamedTuple):
    """A segment, or an arc that turns by `sweep` degrees, anticlockwise if that is positive."""

    start: complex
    end: complex
    sweep: float = 0

    @property
    def centre(self) -> complex:
        """The centre of an arc, or the middle of a segment."""
        aside = 0.5j * round(1 / math.tan(math.radians(self.sweep / 2)), 12) if self.sweep else 0
        return (self.start + self.end) / 2 + aside * (self.end - self.start)

    def points(self) -> list[complex]:
        """From its start to its end, close enough along an arc for chords to stand for it."""
        start, end, sweep = self
        if not sweep:
            return [start, end]
        centre = self.centre
        return [start, *[centre + (start - centre) * turn for turn in _turns(sweep)], end]


@lru_cache(maxsize=256)
def _turns(sweep: float) -> list[complex]:
    count = math.ceil(abs(sweep) / _DEGREES_A_CHORD)
    return [cmath.rect(1, math.radians(sweep * step / count)) for step in range(1, count)]


Border = tuple[Side, ...]


def polygon(corners: Sequence[complex]) -> Border:
    return tuple(map(Side, corners, [*corners[1:], corners[0]]))


def points_of(borders: Iterable[Border]) -> Iterator[complex]:
    return (point for border in borders for side in border for point in side.points()[:-1])


class Role(StrEnum):
    """What a length lies along. A span is a distance between two points that nothing joins."""

    SIDE = "side"
    HEIGHT = "height"
    DIAGONAL = "diagonal"
    RADIUS = "radius"
    DIAMETER = "diameter"
    SPAN = "span"
