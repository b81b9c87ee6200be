"""How a figure's points lie: what is drawn, what is on which line, and on which side of which.

All of it follows from the incidences, and nothing from a drawing. What they leave open stays unknown, and no rule that
needs it applies. Two letters are two points, and lines that are not said to be one are two.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import chain, combinations, permutations, product
from typing import TypeGuard

from cardgen.geometry.facts import (
    IMPOSSIBLE,
    Alike,
    Angle,
    Between,
    Defined,
    Equation,
    Expressed,
    Fact,
    HasNature,
    Incidence,
    Inequality,
    Joined,
    Length,
    Magnitude,
    Not,
    Parallel,
    Perpendicular,
    Points,
    Polygon,
    Proportion,
    collected,
    sides_of,
)
from cardgen.geometry.turns import Turns


class NoSuchAngleError(LookupError):
    """Its arms are not drawn, or lie on one line."""


@lru_cache(maxsize=256)
def configuration_of(incidences: tuple[Incidence, ...]) -> "Configuration":
    """Figures that differ only by their measures share one, and with it all the ways to apply the rules."""
    return Configuration(incidences)


class Configuration:
    def __init__(self, incidences: tuple[Incidence, ...]) -> None:
        self.incidences = incidences
        self.polygons = [each.vertices for each in incidences if isinstance(each, Polygon)]
        self.segments = [segment for each in incidences for segment in _segments_of(each)]
        self.alike = [each.triples for each in incidences if isinstance(each, Alike)]
        self.points = tuple(dict.fromkeys(chain(*self.segments, *chain(*self.alike))))
        self.between = _in_order({(each.first, each.point, each.last) for each in incidences if type(each) is Between})
        # Fitting the rules asks these again and again.
        self.line, self.ray, self.rays = cache(self._line), cache(self._ray), cache(self._rays)
        self.angle = cache(self._angle)

    @cached_property
    def lines(self) -> list[frozenset[str]]:
        """The points of each line that is drawn."""
        lines: list[frozenset[str]] = []
        for points in map(frozenset, (*sorted(self.between), *self.segments)):
            while same := [line for line in lines if len(line & points) > 1]:
                lines, points = [line for line in lines if line not in same], points.union(*same)
            lines.append(points)
        return lines

    @cached_property
    def aids(self) -> set[frozenset[str]]:
        """The lines that only serve a proof."""
        return {self.on_line(each.first, each.last) for each in self.incidences if _is_aid(each)}

    @cached_property
    def turns(self) -> Turns:
        own = [line for line in self.lines if line not in self.aids]
        corners = (
            (min(one - other), *one & other, min(other - one)) for one, other in combinations(own, 2) if one & other
        )
        alike = [*([*combinations(polygon, 3)] for polygon in self.polygons), *self.alike]
        return Turns(self.points, self.lines, self.between, alike, corners)

    @cached_property
    def _lines_through(self) -> dict[Points, frozenset[str]]:
        return {ends: line for line in self.lines for ends in product(line, repeat=2)}

    def on_line(self, first: str, last: str) -> frozenset[str]:
        """The points of the line through these two. It has none if it is not drawn."""
        return self._lines_through.get((first, last), frozenset())

    def _line(self, first: str, last: str) -> Points:
        """Its one name: the two points that are farthest out."""
        points = self.on_line(first, last) or {first, last}
        inner = {point for one, point, other in self.between if one in points and other in points}
        return tuple(sorted(points - inner)[:2])

    def _ray(self, vertex: str, through: str) -> str:
        """The point that names it: the farthest that is known to be that way."""
        line = self.on_line(vertex, through) - {vertex}
        behind = [point for point in line if (point, vertex, through) in self.between]
        ahead = {through} | {point for point in line for back in behind if (back, vertex, point) in self.between}
        for _ in range(2):
            ahead |= {
                point
                for point, other in product(line, ahead)
                if (vertex, point, other) in self.between or (vertex, other, point) in self.between
            }
        return min(point for point in ahead if not any((vertex, point, other) in self.between for other in ahead))

    def _rays(self, vertex: str) -> list[str]:
        return sorted({self.ray(vertex, point) for line in self.lines if vertex in line for point in line - {vertex}})

    def _angle(self, first: str, vertex: str, last: str) -> Angle:
        """Its one name. In a triangle with M on [AB], CAM and BAC are the same angle."""
        arm, other = self.on_line(vertex, first), self.on_line(vertex, last)
        if not arm or not other or arm == other:
            raise NoSuchAngleError(first + vertex + last)
        return Angle(vertex, *sorted((self.ray(vertex, first), self.ray(vertex, last))))

    def magnitude(self, magnitude: Magnitude) -> Magnitude:
        if isinstance(magnitude, Angle):
            return self.angle(magnitude.first, magnitude.vertex, magnitude.last)
        first, last, power = magnitude
        return magnitude if first <= last else Length(last, first, power)

    def canonical(self, fact: Fact) -> Fact | None:
        """The one form of a fact, or None if it says nothing. It raises `NoSuchAngleError`."""
        match fact:
            case Equation(terms, value):
                equation = Equation.of([(self.magnitude(each), times) for each, times in terms], value)
                return equation if equation.terms or value else None
            case Inequality(terms, value):
                return Inequality(collected((self.magnitude(each), times) for each, times in terms), value)
            case Parallel(first, second) | Perpendicular(first, second):
                first, second = sorted((self.line(*first), self.line(*second)))
                return None if first == second and isinstance(fact, Parallel) else type(fact)(first, second)
            case HasNature(polygon, natures, at):
                named = next((each for each in self.polygons if polygon in letterings(each)), polygon)
                return HasNature(named, natures, tuple(sorted(at)))
            case Proportion(one, other):
                return Proportion(*sorted((Length.of(*a.points), Length.of(*b.points)) for a, b in (one, other)))
            case Expressed(magnitude):
                return replace(fact, magnitude=self.magnitude(magnitude))
            case Defined(means=means):
                return replace(fact, means=tuple(dict.fromkeys(filter(None, map(self.canonical, means)))))
            case Not(denied):
                return Not(form) if (form := self.canonical(denied)) else IMPOSSIBLE
        return fact

    def meet(self, first: Points, second: Points) -> bool:
        """Whether two lines have a named point in common."""
        return not self.on_line(*first).union(first).isdisjoint(self.on_line(*second).union(second))

    @cached_property
    def turning(self) -> dict[Points, int]:
        """The turn of each three points that are known not to be on one line."""
        return {points: turn for points in combinations(self.points, 3) if (turn := self.turns.of(*points))}

    @cached_property
    def triangles(self) -> list[Points]:
        """Those whose sides are drawn, and that are known not to be flat."""
        return [points for points in self.turning if all(self.on_line(*side) for side in sides_of(points))]

    @cached_property
    def corners(self) -> list[Points]:
        """Each X, Y and Z such that (XY) and (XZ) are two lines that are drawn."""
        orders = (order for points in self.turning for order in permutations(points))
        return [(x, y, z) for x, y, z in orders if self.on_line(x, y) and self.on_line(x, z)]

    @cached_property
    def angles(self) -> list[Angle]:
        """Those of its corners, each by its one name."""
        return [*dict.fromkeys(self.angle(first, vertex, last) for vertex, first, last in self.corners)]

    def angles_of(self, triangle: Points) -> list[Angle]:
        return [self.angle(triangle[at - 1], triangle[at], triangle[at - 2]) for at in range(3)]

    @cached_property
    def lengths(self) -> list[Length]:
        return sorted(Length.of(*ends) for line in self.lines for ends in combinations(line, 2))

    def adjacent_angles(self) -> Iterator[Points]:
        """Each A, O, B and C such that the ray OB lies inside the angle AOC."""
        turn = self.turns.of
        for vertex in self.points:
            for first, inner, last in permutations(self.rays(vertex), 3):
                if 0 != turn(vertex, first, inner) == turn(vertex, inner, last) == turn(vertex, first, last):
                    yield first, vertex, inner, last

    def full_turns(self) -> Iterator[Points]:
        """Each O, A, B and C such that the angles AOB, BOC and COA go all the way round."""
        turn = self.turns.of
        for vertex in self.points:
            for a, b, c in combinations(self.rays(vertex), 3):
                if 0 != turn(vertex, a, b) == turn(vertex, b, c) == turn(vertex, c, a):
                    yield vertex, a, b, c

    def transversals(self, side: int) -> Iterator[Points]:
        """Each drawn path ABCD with A and D on the same `side` of (BC), if that is 1, or on either side, if -1."""
        for line in self.lines:
            for one, other in permutations(sorted(line), 2):
                for first, last in product(self.rays(one), self.rays(other)):
                    if 0 != self.turns.of(one, other, first) == side * self.turns.of(one, other, last):
                        yield first, one, other, last


def letterings(polygon: Points) -> list[Points]:
    """From each vertex, either way round."""
    return [order[start:] + order[:start] for order in (polygon, polygon[::-1]) for start in range(len(polygon))]


def _segments_of(incidence: Incidence) -> list[Points]:
    if isinstance(incidence, Polygon):
        return sides_of(incidence.vertices)
    if isinstance(incidence, Between):
        return [(incidence.first, incidence.point), (incidence.point, incidence.last)]
    return [(incidence.first, incidence.last)] if isinstance(incidence, Joined) else []


def _is_aid(incidence: Incidence) -> TypeGuard[Joined]:
    return isinstance(incidence, Joined) and incidence.is_aid


def _in_order(given: set[Points]) -> frozenset[Points]:
    """With all that follows along a line: ABC and BCD give ABD and ACD, and so do ABC and ACD."""
    known = given | {triple[::-1] for triple in given}
    while True:
        rows = [(a, b, c, d) for a, b, c in known for x, y, d in known if y == c and x in (a, b)]
        found = {triple[::way] for row in rows for triple in combinations(row, 3) for way in (1, -1)}
        if found <= known:
            return frozenset(known)
        known |= found
