"""Figures that obey a problem's givens, and what can be read off them. They suggest an answer, or refute one."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from cardgen.geometry.budget import Budget
from cardgen.geometry.facts import Alike, Angle, Expressed, HasNature, Length, sides_of
from cardgen.geometry.figure import Figure, Question, Topic
from cardgen.geometry.natures import Nature
from cardgen.geometry.residuals import Places, area_of, miss, size_of
from cardgen.geometry.solver import arrangements

Reading = float | bool | frozenset[Nature]

# The solver is right to about twelve digits, and to six where two curves only touch.
_SLACK = 2e-5
_CLOSEST = 1e-3


class Witness(NamedTuple):
    figure: Figure
    places: Places
    reading: Reading

    def gap_to(self, other: "Witness") -> float:
        """Between their readings, from 0 to 1. Figures of several natures still share a most precise one."""
        if isinstance(self.reading, float) and isinstance(other.reading, float):
            return abs(self.reading - other.reading) / max(abs(self.reading), abs(other.reading), _CLOSEST**3)
        return isinstance(self.reading, bool) and self.reading != other.reading

    def differs_from(self, other: "Witness") -> bool:
        return self.gap_to(other) > _SLACK

    def as_it_lies(self) -> Figure:
        """Its figure, with the side on which each of its lines leaves each other."""
        classes = self.figure.configuration.turns.classes()
        turning = (each if area_of(self.places, each) > 0 else each[::-1] for each in classes)
        return self.figure.drawing([Alike(tuple(turning))]) if classes[1:] else self.figure


def figures(figure: Figure, seed: int, starts: int, budget: Budget, near: Places | None = None) -> Iterator[Places]:
    """Those in which no two points, and no two lines, fall together."""
    angles = figure.configuration.angles
    for places in arrangements(figure, Random(seed), starts, budget, near):
        gaps = [abs(one - other) for one, other in combinations(places.values(), 2)]
        if min(gaps) > _CLOSEST * max(gaps) / 10 and all(_is_open(places, angle) for angle in angles):
            yield places


def _is_open(places: Places, angle: Angle) -> bool:
    return _CLOSEST < size_of(places, angle) < 180 - _CLOSEST


def reading(figure: Figure, places: Places, question: Question) -> Reading:
    topic, subject, claims = question
    match topic:
        case Topic.LENGTH:
            return size_of(places, Length.of(*subject))
        case Topic.ANGLE:
            return size_of(places, Angle(subject[1], *subject[::2]))
        case Topic.AREA:
            return abs(area_of(places, subject))
        case Topic.PERIMETER:
            return sum(abs(places[start] - places[end]) for start, end in sides_of(subject))
        case Topic.UNKNOWN:
            first = next(fact for fact in figure.facts if isinstance(fact, Expressed))
            return (size_of(places, first.magnitude) - float(first.plus)) / float(first.times)
        case Topic.NATURE:
            natures = (each for each in Nature if each.sides == len(subject))
            return frozenset(each for each in natures if miss(places, [HasNature(subject, (each,))]) < _SLACK)
    return miss(places, claims) < _SLACK / 100
