"""What a card's words say of where its points lie, and each way in which they then can."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, permutations, product
from typing import NamedTuple

from cardgen.geometry.configuration import Configuration
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import (
    Alike,
    Angle,
    Between,
    Equation,
    Fact,
    HasNature,
    Incidence,
    Joined,
    Parallel,
    Perpendicular,
    Points,
    Polygon,
    measure,
    segments_in,
    sides_of,
    unfolded,
)
from cardgen.geometry.figure import Figure
from cardgen.geometry.natures import Nature
from cardgen.geometry.residuals import Places, area_of

MOST_CASES = 64
MOST_ON_A_LINE = 7
# In a sketch, two lines that make a smaller sine than this do not show on which side one leaves the other.
_PLAINLY_ASIDE = 0.06


class TooOpenError(Exception):
    """The points can lie in too many ways to try each."""


class Way(NamedTuple):
    """One of several things that some words may mean."""

    facts: tuple[Fact, ...] = ()
    incidences: tuple[Incidence, ...] = ()


@dataclass
class Layout:
    """`rows` are points that are aligned, those that name the line first and last.

    In each of `inner`, the middle point is between the others; in each of `not_inner`, it is not.
    `choices` has the ways to read each thing that can be read in several.
    """

    polygons: list[Points] = field(default_factory=list)
    segments: list[Points] = field(default_factory=list)
    rows: list[Points] = field(default_factory=list)
    inner: list[Points] = field(default_factory=list)
    not_inner: list[Points] = field(default_factory=list)
    sides: list[Alike] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    choices: list[Sequence[Way]] = field(default_factory=list)

    @property
    def points(self) -> Points:
        named = (*self.polygons, *self.drawn, *self.rows, *(triple for each in self.sides for triple in each.triples))
        return tuple(dict.fromkeys(point for each in named for point in each))

    @property
    def drawn(self) -> list[Points]:
        facts = (*self.facts, *(fact for ways in self.choices for way in ways for fact in way.facts))
        return [*self.segments, *(ends for fact in facts for ends in segments_in(fact))]

    @property
    def joined(self) -> list[Points]:
        """Two points of each line."""
        sides = (side for each in self.polygons for side in sides_of(each))
        return [*(line[:2] for line in self._lines()), *self.drawn, *sides]

    def is_drawn(self, ends: Points) -> bool:
        return any({*ends} <= self.line_through(*each) for each in self.joined)

    def line_through(self, first: str, last: str) -> set[str]:
        return next(({*line} for line in self._lines() if {first, last} <= {*line}), {first, last})

    def cases(self, sketch: Places | None = None) -> list[Figure]:
        """The likeliest first. There is none if the givens, or the sketch, leave some line no order."""
        orders = [[*self._orders(line, sketch or {})] for line in self._lines()]
        choices = [[way for way in ways if self._is_given(way)][:1] or ways for ways in self.choices]
        if math.prod(map(len, (*orders, *choices))) > MOST_CASES:
            raise TooOpenError
        return [self._case(rows, ways, sketch or {}) for rows in product(*orders) for ways in product(*choices)]

    def _is_given(self, way: Way) -> bool:
        def form(fact: Fact) -> object:
            return frozenset(map(frozenset, (fact.first, fact.second))) if isinstance(fact, Parallel) else fact

        return bool(way.facts) and not way.incidences and {*map(form, way.facts)} <= {*map(form, self.facts)}

    def _lines(self) -> list[Points]:
        lines: list[Points] = []
        for row in self.rows:
            while same := [line for line in lines if len({*line} & {*row}) > 1]:
                lines = [line for line in lines if line not in same]
                row = (*dict.fromkeys(point for line in (*same, row) for point in line),)
            lines.append(row)
        return lines

    def _orders(self, line: Points, sketch: Places) -> Iterator[Points]:
        if len(line) > MOST_ON_A_LINE:
            raise TooOpenError

        def is_inner(order: Points, row: Points) -> bool:
            first, point, last = map(order.index, row)
            return (point - first) * (last - point) > 0

        inner, not_inner, rows = (
            [row for row in rows if {*row} <= {*line}] for rows in (self.inner, self.not_inner, self.rows)
        )
        if len(sketched := [point for point in line if point in sketch]) > 2:
            start, end = max(
                combinations(map(sketch.__getitem__, sketched), 2), key=lambda ends: abs(ends[1] - ends[0])
            )
            inner += combinations(
                sorted(sketched, key=lambda point: ((sketch[point] - start) * (end - start).conjugate()).real), 3
            )
        orders = (order for order in permutations(line) if line.index(order[0]) < line.index(order[-1]))
        fitting = (
            each
            for each in orders
            if all(is_inner(each, row) for row in inner) and not any(is_inner(each, row) for row in not_inner)
        )
        yield from sorted(fitting, key=lambda order: -sum(is_inner(order, row[:3]) for row in rows))

    def _case(self, rows: Sequence[Points], ways: Sequence[Way], sketch: Places) -> Figure:
        facts = [*self.facts, *(fact for way in ways for fact in way.facts)]
        # A sketch may show that a polygon has a dent.
        convex = [each for each in self.polygons if not _is_dented(each, sketch)]
        incidences: list[Incidence] = [*map(Polygon, convex)]
        incidences += [Between(*triple) for row in rows for triple in combinations(row, 3)]
        segments = [*(side for each in self.polygons for side in sides_of(each)), *self.drawn]
        on_lines = [*rows, *(side for each in convex for side in sides_of(each))]
        for ends in dict.fromkeys(map(frozenset, segments)):
            incidences += [] if any(ends <= {*line} for line in on_lines) else [Joined(min(ends), max(ends))]
        incidences += [*self.sides, *(each for way in ways for each in way.incidences)]
        # A line lies wholly on one side of its parallel.
        for one, other in (pair[::way] for pair in _parallels(facts) for way in (1, -1)):
            incidences.append(Alike(tuple((*one, point) for point in sorted(self.line_through(*other)))))
        figure = Figure(tuple(incidences))
        figure = figure.drawing(_sketched_sides(figure.configuration, sketch))
        return figure.assuming(
            [*facts, *(each for fact in facts for each in _right_angles(figure.configuration, fact))]
        )


def _parallels(facts: Sequence[Fact]) -> Iterator[tuple[Points, Points]]:
    for fact in unfolded(facts):
        if isinstance(fact, Parallel):
            yield fact.first, fact.second
        elif isinstance(fact, HasNature) and fact.natures[0].implies(Nature.PARALLELOGRAM):
            sides = sides_of(fact.polygon)
            yield from zip(sides[:2], sides[2:], strict=True)


def _is_dented(polygon: Points, sketch: Places) -> bool:
    if not sketch.keys() >= {*polygon} or len(polygon) < 4:
        return False
    sines = [_sine(sketch, (polygon[at - 1], polygon[at], polygon[at - 2])) for at in range(len(polygon))]
    return min(sines) < -_PLAINLY_ASIDE and max(sines) > _PLAINLY_ASIDE


def _sine(sketch: Places, corner: Points) -> float:
    vertex, first, last = map(sketch.__getitem__, corner)
    return 2 * area_of(sketch, corner) / (abs(first - vertex) * abs(last - vertex) or math.inf)


def _sketched_sides(configuration: Configuration, sketch: Places) -> list[Alike]:
    """Where two lines meet, on which side of one the other leaves."""
    corners = (
        [(vertex, *ends) for vertex in configuration.points for ends in combinations(configuration.rays(vertex), 2)]
        if sketch
        else []
    )
    corners = [each for each in corners if sketch.keys() >= {*each} and each[2] not in configuration.on_line(*each[:2])]
    plain = tuple(
        each if sine > 0 else each[::-1] for each in corners if abs(sine := _sine(sketch, each)) > _PLAINLY_ASIDE
    )
    return [Alike(plain)] if plain else []


def _right_angles(configuration: Configuration, fact: Fact) -> Iterator[Fact]:
    """One square on a figure gives a pupil all the right angles that its two lines make."""
    if isinstance(fact, Equation) and fact.is_measure and fact.is_angular and fact.value == 90:
        first, vertex, last = fact.magnitudes[0].points
        fact = Perpendicular((vertex, first), (vertex, last))
    if isinstance(fact, Perpendicular):
        one, other = (configuration.on_line(*line) for line in (fact.first, fact.second))
        for vertex in one & other if one != other else ():
            rays = configuration.rays(vertex)
            yield fact
            yield from (measure(Angle(vertex, a, b), Exact(90)) for a in rays if a in one for b in rays if b in other)
