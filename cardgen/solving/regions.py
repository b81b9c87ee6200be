"""The formulas that could give the area of a polygon, from the lines that its figure has."""

from collections.abc import Callable, Iterator
from itertools import combinations, pairwise, product
from typing import NamedTuple

from cardgen.geometry.configuration import Configuration, letterings
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Fact, HasNature, Length, Parallel, Perpendicular, Points, measure, sides_of
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import Nature
from cardgen.geometry.terms import Term, number

_TWO = number(2)


class Formula(NamedTuple):
    """Once the facts that it `needs` are known, it gives the area of the polygon from some lengths."""

    name: str
    level: Level
    polygon: Points
    needs: tuple[Fact, ...]
    lengths: tuple[Length, ...]
    area: Callable[..., Term]


def formulas(configuration: Configuration, polygon: Points) -> Iterator[Formula]:
    sides, year = sides_of(polygon), Level.CINQUIEME
    if len(polygon) == 3:
        for base, apex in zip(sides, (polygon[2], *polygon[:2]), strict=True):
            for needs, height in _heights(configuration, base, apex):
                yield Formula("triangle", year, polygon, needs, (Length.of(*base), height), _half_product)
        yield Formula("heron", Level.BEYOND, polygon, (), tuple(Length.of(*side) for side in sides), _heron)
    if len(polygon) != 4:
        return
    lengths, diagonals = [Length.of(*side) for side in sides], (polygon[::2], polygon[1::2])

    def having(nature: Nature) -> tuple[Fact, ...]:
        return (HasNature(polygon, (nature,)),)

    for at, (base, across) in enumerate(zip(sides, sides[2:] + sides[:2], strict=True)):
        yield Formula("square", Level.CM2, polygon, having(Nature.SQUARE), (lengths[at],), lambda side: side * side)
        both = lengths[at], lengths[(at + 1) % 4]
        yield Formula("rectangle", Level.CM2, polygon, having(Nature.RECTANGLE), both, Term.__mul__)
        for needs, height in _heights(configuration, base, across[0]):
            needs_more = (*having(Nature.PARALLELOGRAM), *needs[:1])
            yield Formula("parallelogram", year, polygon, needs_more, (lengths[at], height), Term.__mul__)
            bases = lengths[at], lengths[at - 2], height
            yield Formula("trapezoid", year, polygon, (Parallel(base, across), *needs[:1]), bases, _trapezoid)
    halves = tuple(Length.of(*each) for each in diagonals)
    yield Formula("diagonals", year, polygon, (Perpendicular(*diagonals),), halves, _half_product)


def _rim(configuration: Configuration, polygon: Points) -> list[str]:
    """Its vertices, and the points of its sides between them."""
    rim: list[str] = []
    for start, end in sides_of(polygon):
        inner = [point for first, point, last in configuration.between if (first, last) == (start, end)]
        rim += [start, *sorted(inner, key=lambda at: sum((start, e, at) in configuration.between for e in inner))]
    return rim


def corners_left(configuration: Configuration, whole: Points, polygon: Points) -> list[Points]:
    """The pieces that remain of the whole without a polygon whose vertices are on its sides; none if they are not."""
    rim = _rim(configuration, whole)
    stops = [at for at, point in enumerate(rim) if point in polygon]
    if tuple(rim[at] for at in stops) not in letterings(polygon):
        return []
    runs = ((rim * 2)[start : end + 1] for start, end in pairwise([*stops, stops[0] + len(rim)]))
    pieces = ((first, *(each for each in inner if each in whole), last) for first, *inner, last in runs)
    return [piece for piece in pieces if len(piece) > 2]


def cuts(configuration: Configuration, polygon: Points) -> Iterator[tuple[Points, Points]]:
    """Each way in which a line that is drawn parts it in two."""
    rim = _rim(configuration, polygon)
    for (first, one), (last, other) in combinations(enumerate(rim), 2):
        line = configuration.on_line(one, other)
        if line and not any(line >= {*side} for side in sides_of(polygon)):
            parts = rim[first : last + 1], [*rim[last:], *rim[: first + 1]]
            left, right = (tuple(each for each in part if each in (*polygon, one, other)) for part in parts)
            yield left, right


def _heights(configuration: Configuration, base: Points, apex: str) -> Iterator[tuple[tuple[Fact, ...], Length]]:
    """From the apex, or from a point of a parallel through it. The right angle comes first in what each needs."""
    line = configuration.on_line(*base)
    for foot, top in product(sorted(line), configuration.points):
        if top not in line and configuration.on_line(foot, top) and configuration.on_line(apex, top):
            if top != apex and configuration.meet((apex, top), base):
                continue
            level = () if top == apex else (Parallel((apex, top), base),)
            for end in (each for each in configuration.rays(foot) if each in line):
                yield (measure(configuration.angle(top, foot, end), Exact(90)), *level), Length.of(foot, top)


def _half_product(one: Term, other: Term) -> Term:
    return one * other / _TWO


def _trapezoid(one: Term, other: Term, height: Term) -> Term:
    return (one + other) * height / _TWO


def _heron(*sides: Term) -> Term:
    a, b, c = sides
    return ((a + b + c) * (b + c - a) * (a + c - b) * (a + b - c) / number(16)).root()
