"""Where to draw a lettered figure's points: legibly, in the order that its proof uses, and giving nothing away."""

import cmath
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from cardgen.geometry.budget import Budget, OutOfBudgetError
from cardgen.geometry.configuration import Configuration
from cardgen.geometry.facts import (
    Angle,
    Defined,
    Equation,
    Expressed,
    Fact,
    HasArea,
    HasNature,
    Length,
    Magnitude,
    Parallel,
    magnitudes_in,
    unfolded,
)
from cardgen.geometry.figure import Figure, Question, Topic
from cardgen.geometry.natures import PLAIN_NATURES
from cardgen.geometry.polygon.definitions import cases_of
from cardgen.geometry.residuals import Places, miss, size_of
from cardgen.paper.lines import area_within, bounds_of, convex_hull
from cardgen.paper.obstacles import point_to_segment
from cardgen.solving.witnesses import Witness, figures

_STEPS = 250_000
# The best of some starts is improved until it reads well, or so many times for each point after the second.
_STARTS, _TRIES_A_POINT, _MOST_TRIES = 10, 20, 60
# By how much a protractor, or a ruler and a sum, must miss the answer: in degrees, and as a logarithm.
_HIDDEN_ANGLE, _HIDDEN_RATIO = 6, 0.09
# What reads well, as shares of the figure's size and in degrees.
_GAP, _MEASURED_GAP, _CLEARANCE, _OPENING, _MEASURED_OPENING = 0.27, 0.36, 0.22, 28, 38
_FULLNESS = 0.3
# What the eye tells apart: an angle from a right angle, in degrees, and two lengths, as a logarithm.
_PLAINLY_OFF, _PLAINLY_SHORTER = 7, 0.05
_TILTS = (0, 8, -7, 15, -14, 172, 187, 24, 180, -22)


class Pose(NamedTuple):
    """One that `is_true` is to scale. One that `is_rough` does not even keep its right angles or its equal lengths."""

    places: Places
    is_true: bool
    is_rough: bool = False


def pose(witness: Witness, question: Question, sketch: Places, seed: int, *, to_scale: bool) -> Pose:
    if question.asks_existence and not to_scale:
        # A figure that exists is sketched as one that does not, or the drawing would answer.
        witness = witness._replace(places={})
    random, figure = Random(seed), witness.as_it_lies() if witness.places else witness.figure
    near = sketch if sketch.keys() >= {*figure.configuration.points} else None
    measured = [*_measured(figure), *_sought(figure, question)]
    # AB = 2 × BC says which is the longer, as two measures would.
    related = (each for each in figure.givens if isinstance(each, Equation) and len(each.terms) == 2 and each.is_sum)
    compared = [*dict.fromkeys([*measured, *(each for fact in related for each in magnitudes_in(fact))])]
    shown = unfolded(_kept(figure.givens, is_rough=False))

    def looks(places: Places) -> float:
        return _legibility(figure.configuration, measured, places) - _unlikeness(places, sketch)

    def hiding(places: Places) -> float:
        return _hiding(witness, question, places) if witness.places else 1

    def score(places: Places) -> float:
        if witness.places:
            drift = _drift(compared, witness.places, places) + 1.5 * miss(places, shown)
        else:
            drift = _misleading(_given_and_drawn(figure, places))
        hidden = _off_scale(figure, places) if question.claims else hiding(places)
        return 1.5 * min(1, hidden) + 2 * looks(places) - drift

    true = [*_found(figure, seed, 6, 2, near), *_found(figure, seed, 6, 3, None), witness.places] * bool(witness.places)
    start = max(true, key=lambda each: round(looks(each), 6), default=None)
    if start and to_scale:
        return Pose(_turned(figure, _improved(figure, start, looks, 0.95, random), sketch, random), is_true=True)
    found = Pose(start or {}, is_true=True)
    # Of the corners that could look right, the one that nearly is.
    claims = min(cases_of(question.claims), key=lambda case: miss(start, case)) if start else question.claims
    for is_rough in (False, True)[not start or question.topic in (Topic.NATURE, Topic.CONSTRUCTION) :]:
        loose = replace(figure, facts=tuple(_kept(figure.givens, is_rough)))
        # A yes and a no look alike: lines look parallel, and a triangle right-angled, whether they are or not.
        for each in dict.fromkeys((loose.assuming(claims), loose)):
            if first := next(_found(each, seed, _STARTS, 1, start), None):
                # Half of these start near it, and half anywhere.
                tried = [first, *_found(each, seed, _STARTS, _STARTS, _shaken(first, random, 0.1))]
                if is_rough or max(map(hiding, tried)) > 1e-3:
                    best = max(tried, key=lambda places: round(score(places), 6))
                    found = Pose(_improved(each, best, score, 3.2, random), False, is_rough)
                break
        if not found.is_true and hiding(found.places) > 0.7:
            break
    return found._replace(places=found.places and _turned(figure, found.places, sketch, random))


def _improved(
    figure: Figure, places: Places, score: Callable[[Places], float], enough: float, random: Random
) -> Places:
    best = round(score(places), 6)
    for at in range(min(_TRIES_A_POINT * (len(places) - 2), _MOST_TRIES)):
        if best >= enough:
            break
        shaken = _shaken(places, random, (0.05, 0.4, 0.12, 0.25)[at % 4])
        # A small change to all the points, or a large one to one of them.
        moved = random.choice([*places])
        for other in _found(figure, at, 1, 1, {**places, moved: shaken[moved]} if at % 2 else shaken):
            if (own := round(score(other), 6)) > best:
                places, best = other, own
    return places


def _found(figure: Figure, seed: int, starts: int, most: int, near: Places | None) -> Iterator[Places]:
    with suppress(OutOfBudgetError):
        yield from islice(figures(figure, seed, starts, Budget(_STEPS), near), most)


def _kept(facts: Sequence[Fact], is_rough: bool) -> Iterator[Fact]:
    """Those that hold at any scale and are no measure. A rough figure keeps only its circles and its parallels."""
    for fact in facts:
        if isinstance(fact, Defined):
            yield from [fact] * ("circle" in fact.name or not (is_rough or fact.name == "perimeter"))
        elif isinstance(fact, Equation):
            is_right = fact.is_measure and fact.is_angular and fact.value == 90
            yield from [fact] * (not is_rough and (is_right or fact.is_equality))
        elif not isinstance(fact, Expressed | HasArea):
            yield from [fact] * (not is_rough or isinstance(fact, Parallel))


def _shaken(places: Places, random: Random, share: float) -> Places:
    box = bounds_of([*places.values()])
    size, stretch = max(box.width, box.height), cmath.rect(share * 1.2, random.uniform(0, math.tau))
    middle = complex(*box.centre)
    return {
        name: at
        + stretch * (at - middle).conjugate()
        + 0.45 * share * size * complex(random.gauss(0, 1), random.gauss(0, 1))
        for name, at in places.items()
    }


def _hiding(witness: Witness, question: Question, places: Places) -> float:
    """From 0, if an instrument reads the answer off it, to 1 or more if none comes near."""
    figure, true = witness.figure, witness.reading
    if isinstance(true, frozenset):
        proved = [each for each in true if each not in PLAIN_NATURES]
        nature = max(sorted(proved), key=lambda each: len(each.broader), default=None)
        return miss(places, [HasNature(question.subject, (nature,))]) / _HIDDEN_RATIO if nature else 1
    # Its sides give an area or a perimeter away by no other road than the one that is asked.
    if isinstance(true, bool) or question.topic in (Topic.AREA, Topic.PERIMETER):
        return 1
    sought = _sought(figure, question)
    if isinstance(sought[0], Angle):
        return min(abs(size_of(places, each) - size_of(witness.places, each)) for each in sought) / _HIDDEN_ANGLE
    given = (each for each in _measured(figure) if isinstance(each, Length) and each not in sought)
    scales = [size_of(places, each) / size_of(witness.places, each) for each in (sought[0], *given)]
    return min((abs(math.log(scales[0] / each)) / _HIDDEN_RATIO for each in scales[1:]), default=1)


def _off_scale(figure: Figure, places: Places) -> float:
    """1 or more if an instrument belies some measure. A "no" cannot be to scale, so a "yes" must not be."""
    sizes = _given_and_drawn(figure, places)
    scales = [math.log(drawn / true) for each, true, drawn in sizes if isinstance(each, Length)]
    gaps = [abs(drawn - true) / _HIDDEN_ANGLE for each, true, drawn in sizes if isinstance(each, Angle) and true != 90]
    return max([*gaps, *[(max(scales) - min(scales)) / _HIDDEN_RATIO for _ in scales[1:2]]], default=1)


def _sought(figure: Figure, question: Question) -> list[Magnitude]:
    topic, subject, _ = question
    if topic is Topic.UNKNOWN:
        return [each.magnitude for each in figure.givens if isinstance(each, Expressed)]
    if topic is Topic.ANGLE:
        return [Angle(subject[1], *subject[::2])]
    return [Length.of(*subject)] if topic is Topic.LENGTH else []


def _measured(figure: Figure) -> dict[Magnitude, float]:
    measures = (each for each in figure.givens if isinstance(each, Equation) and each.is_measure)
    return {each.magnitudes[0]: float(each.value) for each in measures}


def _given_and_drawn(figure: Figure, places: Places) -> list[tuple[Magnitude, float, float]]:
    return [(each, size, size_of(places, each)) for each, size in _measured(figure).items()]


def _misleading(sizes: Sequence[tuple[Magnitude, float, float]]) -> float:
    """More than anything else can make up for, if an angle looks of the wrong kind or a longer side looks shorter."""
    angles = [(true - 90, drawn - 90) for each, true, drawn in sizes if isinstance(each, Angle)]
    lengths = sorted((true, drawn) for each, true, drawn in sizes if isinstance(each, Length))
    # An angle that is about right may look right, since a question may be whether it is.
    faults = [
        ((_PLAINLY_OFF if abs(true) >= _PLAINLY_OFF else 0) - drawn * math.copysign(1, true)) / 45
        for true, drawn in angles
        if abs(true) > 1e-3
    ]
    faults += [
        math.log(drawn / longer_drawn) - _PLAINLY_SHORTER
        for (true, drawn), (longer, longer_drawn) in combinations(lengths, 2)
        if longer > 1.001 * true
    ]
    return sum(4 + each for each in faults if each > 1e-6)


def _drift(measured: Sequence[Magnitude], to_scale: Places, places: Places) -> float:
    """How unlike its measures it looks."""
    sizes = [(each, size_of(to_scale, each), size_of(places, each)) for each in measured]
    angles = [(true, drawn) for each, true, drawn in sizes if isinstance(each, Angle)]
    scales = [math.log(drawn / true) for each, true, drawn in sizes if isinstance(each, Length)] or [0]
    flips = 0
    for (one, true, drawn), (other, other_true, other_drawn) in combinations(sizes, 2):
        plainly = math.log(drawn / other_drawn) * math.copysign(1, true - other_true) > 0.08
        flips += type(one) is type(other) and abs(true / other_true - 1) > 0.1 and not plainly
    worst = max((abs(true - drawn) for true, drawn in angles), default=0)
    return worst / 70 + (max(scales) - min(scales)) / 2 + 0.15 * flips + _misleading(sizes)


def _legibility(configuration: Configuration, measured: Sequence[Magnitude], places: Places) -> float:
    """1 at best."""
    gaps = [abs(one - other) for one, other in combinations(places.values(), 2)]
    size, angles = max(gaps), [size_of(places, each) for each in configuration.angles]
    shares = [min(gaps) / size / _GAP, min(angles, default=90) / _OPENING]
    shares.append(abs(area_within(convex_hull(places.values()))) / size**2 / _FULLNESS)
    for each in measured:
        shares.append(size_of(places, each) / (_MEASURED_OPENING if isinstance(each, Angle) else size * _MEASURED_GAP))
        if isinstance(each, Angle):
            shares.append(sorted(abs(at - places[each.vertex]) for at in places.values())[1] / size / _MEASURED_GAP)
    for line in configuration.lines:
        first, last = configuration.line(*sorted(line)[:2])
        others = (at for name, at in places.items() if name not in line)
        shares += [point_to_segment(at, (places[first], places[last])) / size / _CLEARANCE for at in others]
    # The three worst all count, so that mending one of them is a gain.
    worst = sorted(min(1, each) for each in (*shares, 1))[:3]
    # An angle that only looks right would be taken for one.
    return (2 * worst[0] + sum(worst)) / 5 - 0.15 * any(1e-3 < abs(each - 90) < 4.99 for each in angles)


def _fitted(places: Places, sketch: Places) -> tuple[float, Places]:
    """Turned, and mirrored if need be, to lie on the sketch; with how far from it that leaves them."""
    names = [name for name in places if name in sketch]
    middle, aim = (sum(each[name] for name in names) / len(names) for each in (places, sketch))
    spread, fits = sum(abs(sketch[name] - aim) ** 2 for name in names), []
    for own in (
        {name: at - middle for name, at in places.items()},
        {n: (at - middle).conjugate() for n, at in places.items()},
    ):
        turn = (
            sum((sketch[name] - aim) * own[name].conjugate() for name in names) / sum(abs(own[n]) ** 2 for n in names)
            or 1
        )
        gap = sum(abs(sketch[name] - aim - turn * own[name]) ** 2 for name in names)
        fits.append((math.sqrt(gap / spread), {name: aim + turn * at for name, at in own.items()}))
    return min(fits, key=lambda each: round(each[0], 6))


def _unlikeness(places: Places, sketch: Places) -> float:
    return 2 * _fitted(places, sketch)[0] if len(sketch) > 2 else 0


def _turned(figure: Figure, places: Places, sketch: Places, random: Random) -> Places:
    """As the sketch lies; or else with its longest line, or its parallels, a little off the level."""
    if len(sketch) > 1:
        return _fitted(places, sketch)[1]
    parallels = [fact.first for fact in figure.givens if isinstance(fact, Parallel)]
    first, last = max(
        parallels or [each.points for each in figure.configuration.lengths],
        key=lambda ends: round(
            abs(places[ends[0]] - places[ends[1]])
            / abs(places[figure.configuration.points[0]] - places[figure.configuration.points[1]]),
            4,
        ),
    )
    level = {name: (at - places[first]) / (places[last] - places[first]) for name, at in places.items()}
    # A symmetric figure must not be mirrored by a last digit, which differs between machines.
    up, across = -1 if sum(at.imag for at in level.values()) < -1e-6 else 1, random.choice((1, -1))
    turn = cmath.rect(10, math.radians(random.choice(_TILTS)))
    return {name: turn * complex(across * at.real, up * at.imag) for name, at in level.items()}
