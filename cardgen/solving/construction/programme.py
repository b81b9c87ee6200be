"""A plan as a pupil writes it: a step for each thing that is drawn, with the thin lines that it leaves on the page."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Points
from cardgen.geometry.levels import Level
from cardgen.geometry.sides import Side
from cardgen.geometry.spelling import spell_result
from cardgen.geometry.units import Unit, convert
from cardgen.proofs.speller import Speller
from cardgen.proofs.steps import Step
from cardgen.proofs.writing import in_degrees
from cardgen.solving.construction.balls import Ball
from cardgen.solving.construction.loci import Circle, Curve, Kind, Line, Locus, Spots, curves_of, meeting
from cardgen.solving.construction.obeying import side_of
from cardgen.solving.construction.planner import Placing, Plan, is_flat, is_halving
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__)

_LEVELS = {
    Kind.ARC: Level.CM2,
    Kind.RAY: Level.SIXIEME,
    Kind.BISECTOR: Level.SIXIEME,
    Kind.PERPENDICULAR_BISECTOR: Level.SIXIEME,
}
_OF_THE_FIGURE = (Kind.PERPENDICULAR, Kind.PARALLEL, Kind.RAY, Kind.BISECTOR)
# How far a thin line runs past its point: as a share of the figure's size, and at most in millimetres or degrees.
_OVERRUN, _LONGEST_OVERRUN, _WIDEST_ARC = 0.12, Exact(8), 25


class Round(NamedTuple):
    """A circle of the figure, with the `points` that are on it. Without a `centre`, the first two end a diameter."""

    centre: str
    points: Points


class Programme:
    """The `steps` of a plan that gives one figure, and its `traces`: the arcs and lines that find its points."""

    def __init__(self, plan: Plan, speller: Speller, circles: Sequence[Round]) -> None:
        self._at, self._speller, self._configuration = plan.figures[0], speller, speller.configuration
        self._placed, self._undrawn = [*plan.base.magnitudes[0].points], [*circles]
        self._circles, self._lines = circles, {self._configuration.on_line(*self._placed)}
        self._whole = set[frozenset[str]]()
        size = max(abs(complex(a - b)) for a, b in combinations(self._at.values(), 2))
        self._overrun = min(_OVERRUN * size, float(convert(_LONGEST_OVERRUN, Unit.MM, speller.lettering.unit)))
        self.traces: list[Side] = []
        self.steps = [self._step("segment", ends=speller.shape((*self._placed,)), length=self._length(plan.base.value))]
        for placing in plan.placings:
            self.steps += self._place(placing)
            self._placed.append(placing.point)
            self.steps += self._join(placing.point)
        self.steps += [*map(self._circle, [*self._undrawn])]

    def _step(self, key: str, level: Level = Level.CM1, **values: object) -> Step:
        return Step(f"construct-{key.partition('/')[0]}", level, [T(key, **values)])

    def _name(self, *points: str) -> str:
        return self._speller.name(points)

    def _length(self, value: Exact) -> Text:
        return spell_result(value, self._speller.lettering.unit)

    def _radius(self, locus: Locus) -> Text:
        return self._speller.shape(locus.points[1:]) if locus.points[1:] else self._length(locus.size)

    def _place(self, placing: Placing) -> list[Step]:
        point, (first, second) = placing
        name, spot = self._name(point), self._at[point]
        if is_halving(first, second, self._configuration):
            return [self._step("midpoint", point=name, ends=self._speller.shape(second.points))]
        one, other = (self._through(locus, spot) for locus in placing.loci)
        spots = meeting(one, other) or []
        for locus in (each for each in placing.loci if self._is_within(each, point)):
            start, end = map(self._at.__getitem__, locus.points)
            spots = [each for each in spots if ((start - each) * (end - each).conjugate).sign < 0]
        where, steps = self._where(placing, spots), [*self._draw(first, one, point)]
        # Along a line that runs through its centre, a ruler does a compass's work.
        is_along = isinstance(one, Line) and second.kind is Kind.ARC and not one.seen(other[0]).imag.sign
        if is_along and not self._round_of(second, point):
            on, ends = self._noun(first, point), self._name(second.points[0], point)
            return [
                *steps,
                self._step("length", point=name, on=on, ends=ends, length=self._radius(second), where=where),
            ]
        steps += self._draw(second, other, point, beside=first)
        nouns = [self._noun(locus, point) for locus in placing.loci]
        key = f"meet/{nouns[0].key}" if nouns[0].key == nouns[1].key and not nouns[0].values else "meet"
        closing = T(key, point=name, first=nouns[0], second=nouns[1], where=where)
        if not steps:
            return [Step("construct-point", Level.CM1, [closing])]
        return [*steps[:-1], steps[-1]._replace(closing=[closing])]

    def _through(self, locus: Locus, spot: Ball) -> Curve:
        curves = curves_of(locus, self._at)
        return next((each for each in curves if isinstance(each, Line) and not each.seen(spot).imag.sign), curves[0])

    def _is_within(self, locus: Locus, point: str) -> bool:
        return locus.kind is Kind.LINE and (locus.points[0], point, locus.points[1]) in self._configuration.between

    def _round_of(self, locus: Locus, point: str) -> Round | None:
        """The figure's own circle, if the locus is one."""
        own = (each for each in self._circles if point in each.points)
        if locus.kind is Kind.CIRCLE:
            return next((each for each in own if {*locus.points} <= {*each.points}), None)
        return next((each for each in own if locus.kind is Kind.ARC and each.centre == locus.points[0]), None)

    def _noun(self, locus: Locus, point: str) -> Message:
        if locus.kind is Kind.LINE:
            return T(
                "the-segment" if self._is_within(locus, point) else "the-line", ends=self._speller.shape(locus.points)
            )
        if self._round_of(locus, point):
            return T("the-circle")
        return T({Kind.ARC: "this-arc", Kind.RAY: "this-ray", Kind.BISECTOR: "this-ray"}.get(locus.kind, "this-line"))

    def _draw(self, locus: Locus, curve: Curve, point: str, beside: Locus | None = None) -> Iterator[Step]:
        """Nothing for a segment or a circle that is there already."""
        kind, (first, *others), level = locus.kind, locus.points, _LEVELS.get(locus.kind, Level.CM1)
        if circle := self._round_of(locus, point):
            yield from [self._circle(circle, locus)] if circle in self._undrawn else []
            return
        if self._is_within(locus, point):
            return
        # A line of the figure that ends on a side shows its point without running on.
        if not (beside and self._is_within(beside, point) and isinstance(curve, Line) and kind in _OF_THE_FIGURE):
            self.traces.append(self._trace(curve, complex(self._at[point])))
        if kind is Kind.LINE and self._configuration.on_line(first, point) in self._whole:
            return
        if kind in (Kind.LINE, Kind.PERPENDICULAR, Kind.PARALLEL):
            self._whole.add(self._configuration.on_line(first, point))
        values: dict[str, object] = {"first": self._name(first), "ends": self._speller.shape(locus.points[-2:])}
        if kind is Kind.ARC:
            values["radius"] = self._radius(locus)
        elif kind is Kind.BISECTOR:
            values["angle"] = self._speller.letters((others[0], first, others[1]))
        elif kind is Kind.RAY:
            side = self._side(first, others[0], point)
            if not side and beside and beside.kind is Kind.RAY:
                side = T("same-side-as-the-first")
            values |= {"arm": self._name(first, *others), "last": self._name(*others), "size": in_degrees(locus.size)}
            values["where"] = side or ""
        if isinstance(curve, Line) and kind is not Kind.PERPENDICULAR_BISECTOR:
            self._lines.add(self._configuration.on_line(first, point))
        yield self._step(kind.value, level, **values)

    def _trace(self, curve: Curve, spot: complex) -> Side:
        if isinstance(curve, Circle):
            centre = complex(curve.centre)
            half = min(math.radians(_WIDEST_ARC), self._overrun / abs(spot - centre))
            start, end = (centre + (spot - centre) * cmath.rect(1, each) for each in (-half, half))
            return Side(start, end, 2 * math.degrees(half))
        origin, way = complex(curve.origin), complex(curve.way)
        return Side(origin, spot + way * math.copysign(self._overrun, ((spot - origin) / way).real))

    def _side(self, first: str, last: str, point: str, at: Spots | None = None) -> Message | None:
        """Of this line, as the last point that was placed off it tells."""
        for other in reversed(self._placed):
            if sign := side_of(self._at, first, last, other) * side_of(at or self._at, first, last, point):
                ends = self._speller.shape((first, last))
                return T("same-side" if sign > 0 else "other-side", ends=ends, other=self._name(other))
        return None

    def _where(self, placing: Placing, spots: Sequence[Ball]) -> Text:
        """What tells its point from the other one at which its loci meet, unless either will do."""
        point, spot, placed = placing.point, self._at[placing.point], {each: self._at[each] for each in self._placed}
        rival = next((each for each in spots if not (each - spot).is_nil), None)
        if rival is None or (is_flat(placed) and (rival.conjugate - spot).is_nil):
            return ""
        if twin := next((name for name, at in placed.items() if (at - rival).is_nil), None):
            return T("other-than", other=self._name(twin))
        first, second = placing.loci
        lines = [first.points[-2:], (first.points[0], second.points[0]), *combinations(self._placed, 2)]
        for ends in (each for each in lines if len({*each}) == 2):
            sides = (self._side(ends[0], ends[1], point, {**placed, point: each}) for each in (spot, rival))
            if (side := next(sides)) and side != next(sides):
                return side
        gaps = ((name, ((spot - at).squared - (rival - at).squared).sign) for name, at in placed.items())
        other, sign = next(each for each in gaps if each[1])
        return T("farther" if sign > 0 else "nearer", other=self._name(other))

    def _join(self, point: str) -> Iterator[Step]:
        """The lines that this point has made it possible to draw."""
        new = [line for line in self._configuration.lines if point in line and line not in self._lines]
        pairs = [(other, point) for other in self._placed[:-1] for line in new if other in line]
        self._lines |= {self._configuration.on_line(*each) for each in pairs}
        if pairs:
            ends = [T("between", ends=self._speller.shape(each)) for each in pairs]
            yield self._step("sides", ends=ends, count=len(ends))

    def _circle(self, circle: Round, locus: Locus | None = None) -> Step:
        self._undrawn.remove(circle)
        if not circle.centre or (locus and locus.kind is Kind.CIRCLE):
            return self._step("circle", ends=self._speller.shape(locus.points if locus else circle.points[:2]))
        if through := next((each for each in circle.points if each in self._placed), None):
            return self._step("circle/through", centre=self._name(circle.centre), point=self._name(through))
        assert locus
        return self._step("circle/radius", centre=self._name(circle.centre), radius=self._radius(locus))
