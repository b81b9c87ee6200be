"""A measured figure: its exact values, their working, and the lengths that its card prints.

Coordinates are in the card's unit, and to scale. Where the measures leave the shape open, they are those of one figure
that has these measures.
"""

from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Fact, Joined, Length, Parallel, Perpendicular, Points, equality, measure
from cardgen.geometry.figure import Curve, Figure
from cardgen.geometry.levels import Level
from cardgen.geometry.sides import Border, Place, Role
from cardgen.geometry.units import Quantity
from cardgen.measuring.congruence import Likeness
from cardgen.proofs.steps import Step
from cardgen.words import Text


class ShapeName(StrEnum):
    SQUARE = "square"
    RECTANGLE = "rectangle"
    RIGHT_TRIANGLE = "right-triangle"
    TRIANGLE = "triangle"
    PARALLELOGRAM = "parallelogram"
    RHOMBUS = "rhombus"
    TRAPEZOID = "trapezoid"
    DISC = "disc"
    HALF_DISC = "half-disc"
    QUARTER_DISC = "quarter-disc"
    SECTOR = "sector"
    RING = "ring"
    PENTAGON = "regular-pentagon"
    HEXAGON = "regular-hexagon"
    HEPTAGON = "regular-heptagon"
    OCTAGON = "regular-octagon"


REGULAR_SIDES = {ShapeName.PENTAGON: 5, ShapeName.HEXAGON: 6, ShapeName.HEPTAGON: 7, ShapeName.OCTAGON: 8}
ROUND = (ShapeName.DISC, ShapeName.HALF_DISC, ShapeName.QUARTER_DISC, ShapeName.SECTOR, ShapeName.RING)
ARC = "arc"
"""What may be sought besides a measure."""


class Dimension(NamedTuple):
    """A length, in the card's unit. The card must print those that are `needed`; a pupil can find the others.

    A side's runs as the border does. A radius starts at the centre. A height ends at its foot, on the line of `base`.
    `typed` is the measure as the deck gives it, perhaps in another unit, which is how the card should print it.
    `ring` is the position of the border that it helps to measure.
    """

    role: Role
    value: Exact
    start: complex
    end: complex
    needed: bool = True
    typed: Quantity | None = None
    base: tuple[complex, complex] | None = None
    ring: int = 0


class Corner(NamedTuple):
    """An angle at `corner`, between the directions of two other points."""

    corner: complex
    first: complex
    second: complex


class Portion(NamedTuple):
    """A simple figure in the cut of a compound one. Its area is added if `sign` is 1, and taken away if it is -1."""

    shape: ShapeName
    border: Border
    sign: int
    area: Exact


class Sought(NamedTuple):
    """A measure that is asked: its name in a deck, what a pupil calls it, and the steps that find it."""

    measure: str
    name: Text
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class MeasuredFigure:
    """`borders` is the outline anticlockwise, then the holes clockwise. `shape` is None for a figure typed by outline.

    A value that the measures leave open is None, and has no steps. `equal_sides` groups the outline's sides, by
    position, that the card must tick. The steps number the portions of `cut` from 1. Two figures with the same `key`
    are the same but for a turn or a mirror. Its card also prints what is `told` in words, and some `angles` in degrees.
    """

    shape: ShapeName | None
    borders: tuple[Border, ...]
    dimensions: tuple[Dimension, ...]
    area: Exact | None
    perimeter: Exact | None
    area_steps: tuple[Step, ...]
    perimeter_steps: tuple[Step, ...]
    key: Likeness
    right_angles: tuple[Corner, ...] = ()
    equal_sides: tuple[tuple[int, ...], ...] = ()
    cut: tuple[Portion, ...] = ()
    told: tuple[Text, ...] = ()
    angles: tuple[tuple[Corner, Exact], ...] = ()
    sought: Sought | None = None

    @property
    def level(self) -> Level:
        """The first school level at which a pupil can find its values from the needed dimensions."""
        return max((step.level for step in self.area_steps + self.perimeter_steps), default=Level.CM2)

    @property
    def asked(self) -> Dimension | None:
        """The length that is sought, if it is one that the figure draws."""
        if self.sought is None or self.sought.measure == ARC:
            return None
        name, value = self.sought.measure, self.sought.steps[-1].result
        role = name if name in [*Role] and self.shape is not ShapeName.SECTOR else "side"
        own = (each for each in self.dimensions if each.value == value and each.role == role)
        return min(own, key=lambda each: each.needed, default=None)

    @property
    def sought_points(self) -> Points:
        """Those of the length or the angle that is sought, in its `model`. An arc is not named."""
        if self.sought and self.sought.measure == ARC:
            return ()
        ends = (self.asked.start, self.asked.end) if self.asked else (self.borders[0][at].start for at in (1, 0, -1))
        return tuple(map(self._names.__getitem__, ends)) if self.model else ()

    @cached_property
    def _names(self) -> defaultdict[complex, str]:
        return defaultdict(lambda: f"P{len(self._names) + 1}")

    @cached_property
    def model(self) -> Figure:
        """With a fact for each thing that its card says. Its points are numbered, since it prints no letters."""
        names = self._names

        def line(*ends: complex) -> Points:
            return tuple(names[end] for end in ends)

        borders = tuple(
            tuple(Curve(names[start], names[end], sweep) for start, end, sweep in each) for each in self.borders
        )
        sides = [curve[:2] for curve in borders[0]]
        facts: list[Fact] = [Perpendicular(line(at, one), line(at, other)) for at, one, other in self.right_angles]
        facts += [
            equality(*(Length.of(*sides[at]) for at in pair)) for each in self.equal_sides for pair in pairwise(each)
        ]
        facts += [Parallel(*sides[::2])] if self.shape is ShapeName.TRAPEZOID else []
        for _, value, start, end, _, _, base, _ in self.dimensions:
            facts.append(measure(Length.of(*line(start, end)), value))
            facts += (
                [Perpendicular(line(start, end), line(*base)), Parallel(line(base[0], end), line(*base))]
                if base
                else []
            )
        drawn = (Joined(*curve[:2]) for border in borders for curve in border if not curve.sweep)
        places = {name: place.exact for place, name in names.items() if isinstance(place, Place)}
        return Figure(tuple(drawn), tuple(facts), borders, places)
