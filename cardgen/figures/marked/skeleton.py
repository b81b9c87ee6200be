"""A figure's points and lines as they lie on the paper. Points are complex numbers, in millimetres."""

import cmath
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from cardgen.geometry.marks import DIAGONALS, SIDES, VERTICES
from cardgen.paper.obstacles import Segment
from cardgen.paper.pen import Box


class Corner(NamedTuple):
    """A vertex, and the vectors along its two arms."""

    vertex: complex
    first: complex
    second: complex

    @property
    def sweep(self) -> float:
        return cmath.phase(self.second * self.first.conjugate())

    @property
    def inwards(self) -> complex:
        return direction(self.first) * cmath.rect(1, self.sweep / 2)

    @property
    def shortest_arm(self) -> float:
        return min(abs(self.first), abs(self.second))


class Skeleton:
    """A convex figure. Its diagonals are drawn if `points` has their crossing, O."""

    def __init__(self, points: Mapping[str, complex]) -> None:
        self.points = points
        self.sides = len(points) - ("O" in points)
        self.outline = [points[name] for name in VERTICES[self.sides]]
        self.edges = {name: self.segment(name) for name in SIDES[self.sides]}
        self.diagonals = {name: self.segment(name) for name in DIAGONALS if "O" in points}
        self.lines = self.edges | self.diagonals
        self._centre = sum(self.outline) / self.sides

    def segment(self, name: str) -> Segment:
        return self.points[name[0]], self.points[name[1]]

    def corner(self, name: str) -> Corner:
        first, vertex, second = (self.points[letter] for letter in name)
        return Corner(vertex, first - vertex, second - vertex)

    def lines_through(self, points: str) -> set[str]:
        """The lines that hold all these points."""
        return {name for name in self.lines if not points.strip(name + "O" * (name in self.diagonals))}

    def outwards(self, start: complex, along: complex) -> complex:
        """The unit normal of a side that points out of the figure."""
        normal = direction(along) * 1j
        return normal if ((start - self._centre) / normal).real >= 0 else -normal

    def holds(self, box: Box) -> bool:
        x, y, width, height = box
        for normal, limit in self._half_planes:
            across, up = normal.real, normal.imag
            if across * (x + width * (across > 0)) + up * (y + height * (up > 0)) > limit:
                return False
        return True

    @cached_property
    def _half_planes(self) -> list[tuple[complex, float]]:
        normals = [(self.outwards(start, end - start), start) for start, end in self.edges.values()]
        return [(normal, (start / normal).real) for normal, start in normals]


def direction(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1
