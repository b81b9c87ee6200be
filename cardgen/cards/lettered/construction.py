"""A card that asks for its figure: a freehand sketch of the givens, and the figure itself at true size."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import combinations
from typing import NamedTuple

from cardgen.cards.card import Answer, TrueSize, View
from cardgen.cards.lettered.card import LetteredCard
from cardgen.cards.lettered.picture import scene_of, wordy_givens
from cardgen.cards.lettered.posing import Pose
from cardgen.cards.lettered.working import measured
from cardgen.diagram.scene import Scene
from cardgen.diagram.to_scale import draw_to_scale, extent_of, size_to_scale
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Equation, Length, Magnitude, corner
from cardgen.geometry.figure import Topic, Truth
from cardgen.geometry.residuals import Places, size_of
from cardgen.geometry.sides import Side
from cardgen.geometry.spelling import spell_rounded
from cardgen.geometry.units import Unit, convert
from cardgen.paper.fonts import standard_fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.solving.verdict import Answered
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__)

# In millimetres: what A4 leaves for a figure, and what a pupil can draw.
_LARGEST = Size(160, 200)
_LEAST_SIZE, _LEAST_GAP = 15, 2
_ROOM_FOR_LABELS = 13


class _Sheet(NamedTuple):
    """The figure and its thin lines as they lie on paper, in the card's unit."""

    places: Places
    traces: Sequence[Side]


@dataclass(frozen=True)
class ConstructionCard(LetteredCard):
    """Its givens fix its figure, and its `unit` is a real one."""

    @property
    def _verdict(self) -> Answered:
        assert isinstance(self.found.verdict, Answered)
        return self.found.verdict

    @property
    def _millimetres(self) -> float:
        return float(convert(Exact(1), self.unit, Unit.MM))

    @cached_property
    def _sheet(self) -> _Sheet:
        """On its first segment, the way up that is most like its sketch, or upright if it is too wide for the page."""
        places, traces, sketch = self._verdict.witness.places, self._verdict.traces, self.found.sketch

        def moved(turn: complex, is_mirrored: bool) -> _Sheet:
            def move(at: complex) -> complex:
                return turn * (at.conjugate() if is_mirrored else at)

            thin = [Side(move(start), move(end), -sweep if is_mirrored else sweep) for start, end, sweep in traces]
            return _Sheet({name: move(at) for name, at in places.items()}, thin)

        def awkwardness(sheet: _Sheet) -> tuple[bool, float]:
            box = extent_of(self._scene(sheet, "en"))
            is_cut = any(self._millimetres * side > most + 1e-6 for side, most in zip(box[2:], _LARGEST, strict=True))
            middle = sum(sketch.values()) / len(sketch) if sketch else 0
            likeness = sum((sheet.places[name] * (at - middle).conjugate()).real for name, at in sketch.items())
            return is_cut, -round(likeness, 6)

        ways = [moved(turn, each) for turn in (1, -1, 1j, -1j) for each in (turn == -1, turn != -1)]
        level = min(ways[:4], key=awkwardness)
        return min(level, min(ways[4:], key=awkwardness), key=lambda each: awkwardness(each)[0])

    def _scene(self, sheet: _Sheet, lang: str) -> Scene:
        figure, drawn = self._verdict.witness.figure, Pose(sheet.places, is_true=True)
        return scene_of(self.found.statement, figure, drawn, self.speller, lang)

    def size_problem(self) -> Message | None:
        """Why it cannot be drawn on a sheet of A4, if it cannot."""
        scale, box = self._millimetres, extent_of(self._scene(self._sheet, "en"))
        width, height = (measured(side * scale / 10, Unit.CM) for side in box[2:])
        if any(scale * side > most + 1e-6 for side, most in zip(box[2:], _LARGEST, strict=True)):
            most = [measured(side / 10, Unit.CM) for side in _LARGEST]
            return T("too-large", width=width, height=height, most_width=most[0], most_height=most[1])
        if scale * max(box[2:]) < _LEAST_SIZE:
            return T("too-small", width=width, height=height)
        places = self._sheet.places
        first, last = min(combinations(places, 2), key=lambda ends: abs(places[ends[0]] - places[ends[1]]))
        if (gap := scale * abs(places[first] - places[last])) < _LEAST_GAP:
            names = [self.speller.name([each]) for each in (first, last)]
            return T("too-close", names=names, gap=measured(gap, Unit.MM))
        return None

    @cached_property
    def answers(self) -> Mapping[Topic, Answer]:
        statement, figure, scale = self.found.statement, self._verdict.witness.figure, self._millimetres
        size = size_to_scale(self._scene(self._sheet, "en"), standard_fonts(), scale, traces=self._sheet.traces)
        polygon, *others = statement.layout.polygons or [()]
        is_alone = polygon and len(polygon) == len(self._sheet.places) < 5 and not others and not statement.circles
        key = f"ask-construction/{len(polygon)}" if is_alone else "ask-construction"
        answer = Answer(
            statement.question,
            Truth.YES,
            self._test_measure(),
            0,
            grade=self._grade,
            identity=str(sorted(round(scale * abs(a - b), 3) for a, b in combinations(self._sheet.places.values(), 2))),
            prompt=T(key, name=self.speller.name(polygon)),
            givens=wordy_givens(statement, figure, self.speller),
            true_size=TrueSize(size, partial(self._draw_true, scale=scale)),
        )
        return {Topic.CONSTRUCTION: answer}

    def _test_measure(self) -> Text:
        """One that is not given, by which a drawing can be checked: a side, or else a diagonal, or else an angle."""
        figure, places = self._verdict.witness.figure, self._sheet.places
        facts = [each for each in figure.givens if isinstance(each, Equation) and each.is_measure]
        given = {(each.is_angular, round(float(each.value), 6)) for each in facts}
        lengths = [*figure.configuration.lengths, *(Length.of(*ends) for ends in combinations(places, 2))]
        angles = [corner(each, vertex) for each in figure.configuration.polygons for vertex in each]
        magnitudes: list[Magnitude] = [*lengths, *angles]
        new = (each for each in magnitudes if (each in angles, round(size_of(places, each), 6)) not in given)
        size = size_of(places, chosen := next(new, lengths[0]))
        is_angle = chosen in angles
        digits = 0 if is_angle else next(count for count in range(9) if self._millimetres / 10**count < 3)
        value = Exact(round(size * 10**digits), 10**digits)
        is_exact = abs(float(value) - size) < 1e-9
        text = (
            self.speller.value(chosen, value)
            if is_exact or is_angle
            else spell_rounded(value, self.unit, digits=digits)
        )
        return T("test-measure", name=self.speller.magnitude(chosen), sign="=" if is_exact else "≈", value=text)

    @property
    def conventions(self) -> Sequence[Message]:
        return [T("leave-the-arcs")]

    def turned(self, step: int) -> LetteredCard:
        """By half turns only, so that its sketch has the shape of the frame that it is drawn in."""
        return super().turned(step % 2)

    def pose(self, witness: int = 0, *, to_scale: bool = False) -> Pose:
        return Pose(self._sheet.places, is_true=True) if to_scale else super().pose()

    @property
    def _guide(self) -> Places:
        return self._sheet.places

    def draw(self, pen: Pen, box: Box, look: Look, view: View = View.QUESTION, keep_out: Box | None = None) -> None:
        if view is View.QUESTION or keep_out or min(box[2:]) <= 0:
            return super().draw(pen, box, look, view, keep_out)
        zoom = min(1, min(box[2:]) / self._usual_side)
        scene, traces = self._scene(self._sheet, look.lang), self._sheet.traces
        sides = zip(box[2:], extent_of(scene, traces)[2:], strict=True)
        scale = min((room - _ROOM_FOR_LABELS * zoom) / max(side, 1e-9) for room, side in sides)
        size = size_to_scale(scene, pen.fonts, scale, zoom, traces)
        shrunk = min(1, box.width / size.width, box.height / size.height)
        return self._draw_true(pen, box, look, scale * shrunk, zoom * shrunk)

    def _draw_true(self, pen: Pen, box: Box, look: Look, scale: float, zoom: float = 1) -> None:
        draw_to_scale(pen, self._scene(self._sheet, look.lang), box, look, scale, zoom, self._sheet.traces)

    def to_json(self, lang: str) -> dict[str, object]:
        return self._to_json(self.pose(to_scale=True), lang)
