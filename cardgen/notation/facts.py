"""What a text can state. A point is its name, such as `A` or `B'`; nothing here knows which figure the points make."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from cardgen.geometry.natures import Nature
from cardgen.notation.values import Value

Points = tuple[str, ...]
Segment = Points
"""Its two ends."""
Angle = Points
"""A vertex alone, or three points with the vertex in the middle."""
Extent = Literal["segment", "line", "ray"]


@dataclass(frozen=True)
class Polygon:
    """Each part is empty if it is not said. The nature holds `at` some vertices, or at the one `facing` a side."""

    vertices: Points = ()
    sides: int = 0
    nature: Nature | None = None
    at: Points = ()
    facing: Segment = ()


@dataclass(frozen=True)
class Scalene:
    """No two of its sides are equal."""

    of: Polygon


@dataclass(frozen=True)
class Regular:
    of: Polygon


@dataclass(frozen=True)
class Congruent:
    figures: tuple[Points, ...]


@dataclass(frozen=True)
class Circle:
    """The points lie on one circle, which has this centre and these diameters. Only a `part` of it may be meant."""

    points: Points = ()
    centre: str = ""
    diameters: tuple[Segment, ...] = ()
    part: str = ""


@dataclass(frozen=True)
class Centre:
    """Where the diagonals cross. With no name, it is a centre of `symmetry`, or else says that they are drawn."""

    point: str
    symmetry: bool = False
    of: Polygon | None = None


@dataclass(frozen=True)
class Axis:
    """A line of symmetry."""

    line: Segment
    of: Polygon | None = None


@dataclass(frozen=True)
class Parts:
    """Sides, angles or measures that no letter names: « deux côtés parallèles », « largeur = 4 cm ».

    `count` is 0 if no number is said; `every` if they are all meant. `noun` is empty for values with no name.
    """

    noun: str
    count: int = 0
    plural: bool = False
    every: bool = False
    qualities: frozenset[str] = frozenset()
    values: tuple[Value, ...] = ()
    centre: str = ""
    of: Polygon | None = None


@dataclass(frozen=True)
class Symbol:
    """A letter, as typed, and its value: the angle in `A = 90`, a measure in `h = 4` or in `d1 = 8`."""

    letter: str
    values: tuple[Value, ...]
    numbered: bool = False


@dataclass(frozen=True)
class Diagonal:
    segment: Segment


@dataclass(frozen=True)
class Drawn:
    segment: Segment


@dataclass(frozen=True)
class Traced:
    """A line that is to be drawn and has no letters. Its `subject` is a segment, an angle or a vertex."""

    kind: Literal["height", "median", "perpendicular-bisector", "angle-bisector"]
    subject: Points


@dataclass(frozen=True)
class EqualLengths:
    segments: tuple[Segment, ...]


@dataclass(frozen=True)
class EqualAngles:
    angles: tuple[Angle, ...]


@dataclass(frozen=True)
class Parallel:
    lines: tuple[Segment, ...]


@dataclass(frozen=True)
class Perpendicular:
    lines: tuple[Segment, ...]


@dataclass(frozen=True)
class Length:
    segment: Segment
    value: Value


@dataclass(frozen=True)
class AngleSize:
    """The size of one angle, or of the sum of several."""

    angles: tuple[Angle, ...]
    value: Value


@dataclass(frozen=True)
class Ratio:
    """`segment` is so many `times` the `other`."""

    segment: Segment
    times: Value
    other: Segment


@dataclass(frozen=True)
class SumOfSquares:
    """The squares of the `terms` add up to the square of the `total`."""

    terms: tuple[Segment, ...]
    total: Segment


@dataclass(frozen=True)
class Midpoint:
    """It `is_mirror` if it was said that a half turn about it takes the segment's first end to the other."""

    point: str
    segment: Segment
    is_mirror: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Bisects:
    """The line goes through the midpoint of the segment. It `is_mirror` if it was said to reflect the first end."""

    line: Segment
    segment: Segment
    is_mirror: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class AngleBisector:
    ray: Segment
    angle: Angle


@dataclass(frozen=True)
class Crossing:
    """The point need not be named."""

    point: str
    lines: tuple[Segment, ...]
    extents: tuple[Extent, ...] = field(default=("line", "line"), compare=False)


@dataclass(frozen=True)
class On:
    point: str
    ends: Segment
    extent: Extent


@dataclass(frozen=True)
class Aligned:
    points: Points
    in_order: bool = False


@dataclass(frozen=True)
class OnBisector:
    """The point is on the perpendicular bisector of the segment."""

    point: str
    segment: Segment


@dataclass(frozen=True)
class Cevian:
    """A triangle's height or median. Its `ends` are the vertex and the foot, in any order; or the foot alone."""

    kind: Literal["height", "median"]
    ends: Points
    vertex: str = ""
    side: Segment = ()
    of: Polygon | None = None


@dataclass(frozen=True)
class Inside:
    """The points are inside a polygon, or else outside it. Any of them that is its vertex does not count."""

    points: Points
    polygon: Polygon
    is_inside: bool = True


@dataclass(frozen=True)
class Astride:
    """Two points are on either side of a line, or else on the same side."""

    points: Points
    line: Segment
    is_astride: bool = True


@dataclass(frozen=True)
class AnglePair:
    """How two angles lie: `adjacent`, `vertical`, `alternate` or `corresponding`."""

    kind: str
    angles: tuple[Angle, ...]


@dataclass(frozen=True)
class Linear:
    """Multiples of lengths, of angles or of a shape's measures, and of values, which add up to nothing."""

    terms: tuple[tuple[Fraction, Points | str], ...]
    values: tuple[tuple[Fraction, Value], ...] = ()

    @property
    def is_angular(self) -> bool:
        return any(not isinstance(each, str) and len(each) != 2 and each[0].isupper() for _, each in self.terms)


@dataclass(frozen=True)
class OnGrid:
    pass


@dataclass(frozen=True)
class Asked:
    """What an exercise's closing words ask: `nature`, `area`, `perimeter`, or the noun of one of a shape's measures;
    the `length`, the `angle` or the `unknown` that is its `subject`; whether the figure `exists`; its `construction`;
    or the `truth` of some `claims`, which is `shown` if the words say that they hold.
    """

    question: str
    of: Polygon | None = None
    subject: Points = ()
    claims: tuple["Fact", ...] = ()


Fact = (
    Polygon
    | Scalene
    | Congruent
    | Circle
    | Centre
    | Axis
    | Parts
    | Symbol
    | Diagonal
    | Drawn
    | Traced
    | EqualLengths
    | EqualAngles
    | Parallel
    | Perpendicular
    | Length
    | AngleSize
    | Ratio
    | SumOfSquares
    | Midpoint
    | Bisects
    | AngleBisector
    | Crossing
    | On
    | Aligned
    | Regular
    | OnBisector
    | Cevian
    | Inside
    | Astride
    | AnglePair
    | Linear
    | OnGrid
    | Asked
)
Facts = tuple[Fact, ...]


def names_in(fact: Fact) -> list[Points]:
    """Those of the points, segments, angles and figures that it speaks of."""
    match fact:
        case Polygon(vertices, _, _, at, facing):
            names = [vertices, facing, *zip(at)]
        case Circle(points, centre, diameters):
            names = [*zip(points), (centre,), *diameters]
        case Congruent(several) | EqualLengths(several) | EqualAngles(several) | AngleSize(several):
            names = [*several]
        case Parallel(lines) | Perpendicular(lines):
            names = [*lines]
        case Axis(one) | Diagonal(one) | Drawn(one) | Traced(_, one) | Length(one):
            names = [one]
        case Ratio(one, _, other) | Bisects(one, other) | AngleBisector(one, other):
            names = [one, other]
        case Midpoint(point, one) | On(point, one) | OnBisector(point, one):
            names = [(point,), one]
        case Crossing(point, lines):
            names = [(point,), *lines]
        case SumOfSquares(terms, total):
            names = [*terms, total]
        case Centre(point) | Parts(centre=point) | Symbol(point):
            names = [(point.upper(),)]
        case Aligned(points) | Inside(points):
            names = [*zip(points)]
        case Astride(points, line):
            names = [*zip(points), line]
        case Cevian(_, ends, vertex, side):
            names = [ends, (vertex,), side]
        case AnglePair(_, angles):
            names = [*angles]
        case Linear(terms):
            names = [each for _, each in terms if not isinstance(each, str) and each[0].isupper()]
        case Asked(question, _, subject, claims) if question != "unknown":
            names = [subject, *(name for claim in claims for name in names_in(claim))]
        case _:
            names = []
    return [name for name in names if any(name)]


def lengths_in(facts: Facts) -> list[Value]:
    """The values that may be lengths or areas, in order."""
    found: list[Value] = []
    for fact in facts:
        if isinstance(fact, Length):
            found.append(fact.value)
        elif isinstance(fact, Symbol) or (isinstance(fact, Parts) and fact.noun != "angle"):
            found += fact.values
        elif isinstance(fact, Linear) and not fact.is_angular:
            found += [value for _, value in fact.values]
    areas = [value for fact in facts if isinstance(fact, Parts) and fact.noun == "area" for value in fact.values]
    return [value for value in found if not value.fault or value in areas or (value.letter and value.quantity.unit)]
