"""A figure, and what can be asked of it. Grid, marked and measured cards are three ways to type one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from cardgen.geometry.configuration import Configuration, configuration_of
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Fact, Incidence, Points, Rational
from cardgen.geometry.natures import Nature
from cardgen.geometry.terms import Term

Coordinate = Term | Rational | float


class Curve(NamedTuple):
    """From one point to the next of a border: straight, or an arc that turns anticlockwise by `sweep` degrees."""

    start: str
    end: str
    sweep: float = 0


@dataclass(frozen=True)
class Figure:
    """Its points are those that its incidences, its facts and its borders name.

    `borders` bound its region: the outline anticlockwise, then the holes clockwise.
    `coordinates` are those of one example, if its facts leave it some freedom. They are exact, unless it had to be
    constructed in floating point.
    """

    incidences: tuple[Incidence, ...] = ()
    facts: tuple[Fact, ...] = ()
    borders: tuple[tuple[Curve, ...], ...] = ()
    coordinates: Mapping[str, tuple[Coordinate, Coordinate]] = field(default_factory=dict, compare=False)

    @cached_property
    def configuration(self) -> Configuration:
        return configuration_of(self.incidences)

    @cached_property
    def givens(self) -> tuple[Fact, ...]:
        """Its facts, each once and in its one form."""
        return tuple(dict.fromkeys(fact for each in self.facts if (fact := self.configuration.canonical(each))))

    @property
    def is_circle(self) -> bool:
        return [[curve.sweep for curve in border] for border in self.borders] == [[180, 180]]

    def drawing(self, incidences: Iterable[Incidence]) -> "Figure":
        return replace(self, incidences=(*self.incidences, *incidences))

    def assuming(self, facts: Iterable[Fact]) -> "Figure":
        return replace(self, facts=(*self.facts, *facts))


class Topic(StrEnum):
    NATURE = "nature"
    AREA = "area"
    PERIMETER = "perimeter"
    LENGTH = "length"
    ANGLE = "angle"
    UNKNOWN = "unknown"
    TRUTH = "truth"
    CONSTRUCTION = "construction"


class Truth(StrEnum):
    YES = "yes"
    NO = "no"


Value = Exact | Nature | Truth


class Question(NamedTuple):
    """Its `subject` is a polygon, a segment or an angle, by its points. With none, it is the figure's region.

    It may ask the `TRUTH` of some `claims`. With none, it asks whether the figure exists.
    """

    topic: Topic
    subject: Points = ()
    claims: tuple[Fact, ...] = ()

    @property
    def asks_existence(self) -> bool:
        return self.topic is Topic.TRUTH and not self.claims
