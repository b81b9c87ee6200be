"""The lines and circles on which a fact puts a point, and where two of them meet."""

from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from cardgen.geometry.configuration import Configuration
from cardgen.geometry.exact import ZERO, Exact
from cardgen.geometry.facts import Angle, Defined, Equation, Fact, Length, Parallel, Perpendicular, Points
from cardgen.solving.construction.balls import HALF, QUARTER_TURN, Ball, ball, rotation

Spots = Mapping[str, Ball]


class Kind(StrEnum):
    """Each says what the `points` of its locus are."""

    LINE = "line"  # two of its points
    ARC = "arc"  # its centre, then the ends of its radius if that is taken from the figure
    PERPENDICULAR = "perpendicular"  # one of its points, then two of the other line
    PARALLEL = "parallel"  # the same
    RAY = "ray"  # its origin, then a point of the angle's other arm
    BISECTOR = "bisector"  # the angle's vertex, then a point of each arm
    PERPENDICULAR_BISECTOR = "perpendicular-bisector"  # the ends of the segment
    CIRCLE = "circle"  # the ends of a diameter


class Locus(NamedTuple):
    """The point is on it because of a `fact`. `size` is an arc's radius or a ray's angle."""

    kind: Kind
    points: Points
    fact: Fact | None = None
    size: Exact = ZERO


class Circle(NamedTuple):
    centre: Ball
    radius: Ball


class Line(NamedTuple):
    """Its `way` is of length 1."""

    origin: Ball
    way: Ball
    is_ray: bool = False

    def seen(self, point: Ball) -> Ball:
        """How far along it the point is, and how far to its left."""
        return (point - self.origin) * self.way.conjugate


Curve = Circle | Line


def loci_of(point: str, placed: Collection[str], facts: Collection[Fact], drawn: Configuration) -> Iterator[Locus]:
    """Those that can be drawn from the points that are `placed`."""

    def known(first: str, last: str) -> list[str]:
        return [each for each in placed if each in drawn.on_line(first, last)]

    def along(vertex: str, end: str) -> list[str]:
        return [each for each in known(vertex, end) if each != vertex and drawn.ray(vertex, each) == end]

    def is_on(vertex: str, end: str) -> bool:
        return vertex in placed and point in drawn.on_line(vertex, end) and drawn.ray(vertex, point) == end

    for line in drawn.lines:
        if point in line and len(ends := [each for each in placed if each in line]) > 1:
            around = ((a, b) for a in ends for b in ends if (a, point, b) in drawn.between)
            yield Locus(Kind.LINE, next(around, (ends[0], ends[1])))
    for fact in facts:
        match fact:
            case Equation(((Length(first, last, 1), 1),), value) if point in (first, last):
                if (centre := last if first == point else first) in placed:
                    yield Locus(Kind.ARC, (centre,), fact, value)
            case Equation(((Angle(vertex, first, last), 1),), value):
                for own, other in ((first, last), (last, first)):
                    if is_on(vertex, own) and value == 90 and (ends := known(vertex, other))[1:]:
                        yield Locus(Kind.PERPENDICULAR, (vertex, *ends[:2]), fact)
                    elif is_on(vertex, own) and (ends := along(vertex, other)):
                        yield Locus(Kind.RAY, (vertex, ends[0]), fact, value)
            case Equation(((Length(power=1) as one, 1), (Length(power=1) as two, -1))) if not fact.value:
                for radius, copied in ((one.points, two.points), (two.points, one.points)):
                    if point in radius and {*radius, *copied} - {point} <= {*placed}:
                        (centre,), (end, *_) = {*radius} - {point}, [each for each in copied if each != point]
                        if point not in copied:
                            yield Locus(Kind.ARC, (centre, *copied), fact)
                        elif centre < end:
                            yield Locus(Kind.PERPENDICULAR_BISECTOR, (centre, end), fact)
            case Parallel(one, two) | Perpendicular(one, two):
                kind = Kind.PARALLEL if isinstance(fact, Parallel) else Kind.PERPENDICULAR
                for its, reference in ((one, two), (two, one)):
                    if point in drawn.on_line(*its) and known(*its) and (ends := known(*reference))[1:]:
                        yield Locus(kind, (known(*its)[0], *ends[:2]), fact)
            case Defined("angle-bisector", (vertex, end, first, _, last)) if is_on(vertex, drawn.ray(vertex, end)):
                arms = [along(vertex, drawn.ray(vertex, each)) for each in (first, last)]
                yield from [Locus(Kind.BISECTOR, (vertex, arms[0][0], arms[1][0]), fact)] if all(arms) else []
            case Defined("on-a-half-circle", (on, first, last)) if on == point and {first, last} <= {*placed}:
                yield Locus(Kind.CIRCLE, (first, last), fact)


def curves_of(locus: Locus, at: Spots) -> list[Curve]:
    """A ray can leave on either side."""
    first, *others = map(at.__getitem__, locus.points)
    match locus.kind:
        case Kind.ARC:
            return [Circle(first, abs(others[1] - others[0]) if others else ball(locus.size))]
        case Kind.CIRCLE:
            return [Circle((first + others[0]) * HALF, abs(others[0] - first) * HALF)]
        case Kind.RAY:
            turn = rotation(locus.size)
            return [Line(first, (others[0] - first).unit * each, is_ray=True) for each in (turn, turn.conjugate)]
        case Kind.BISECTOR:
            return [Line(first, ((others[0] - first).unit + (others[1] - first).unit).unit, is_ray=True)]
        case Kind.PERPENDICULAR_BISECTOR:
            return [Line((first + others[0]) * HALF, (others[0] - first).unit * QUARTER_TURN)]
    way = (others[-1] - at[locus.points[-2]]).unit
    return [Line(first, way * QUARTER_TURN if locus.kind is Kind.PERPENDICULAR else way)]


def meeting(one: Curve, other: Curve) -> list[Ball] | None:
    """None if they run along each other."""
    if isinstance(one, Circle):
        found = _of_circles(one, other) if isinstance(other, Circle) else _on_circle(other, one)
    else:
        found = _on_circle(one, other) if isinstance(other, Circle) else _of_lines(one, other)
    rays = [each for each in (one, other) if isinstance(each, Line) and each.is_ray]
    return found and [point for point in found if all(ray.seen(point).sign > 0 for ray in rays)]


def _of_lines(one: Line, other: Line) -> list[Ball] | None:
    aside, slope = one.seen(other.origin).imag, (other.way * one.way.conjugate).imag
    if not slope.sign:
        return [] if aside.sign else None
    return [other.origin - other.way * (aside / slope)]


def _on_circle(line: Line, circle: Circle) -> list[Ball]:
    centre = line.seen(circle.centre)
    foot, square = line.origin + line.way * centre.real, circle.radius.squared - centre.imag.squared
    if square.sign <= 0:
        return [] if square.sign else [foot]
    return [foot + line.way * square.root, foot - line.way * square.root]


def _of_circles(one: Circle, other: Circle) -> list[Ball] | None:
    """They meet on their radical axis."""
    gap = other.centre - one.centre
    if gap.is_nil:
        return [] if (one.radius - other.radius).sign else None
    share = (gap.squared + one.radius.squared - other.radius.squared) * HALF / gap.squared
    return _on_circle(Line(one.centre + gap * share, gap.unit * QUARTER_TURN), one)
