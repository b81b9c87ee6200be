"""A figure with its dimensions, as cardgen worked it out."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

from cardgen.cards.card import Answer, Card, Grade, View, level_of
from cardgen.cards.cramped import Cramped
from cardgen.cards.final_answer import rounding
from cardgen.cards.measured.drawing import MeasuredDrawing, signs_of, usual_turn
from cardgen.cards.quantities import Values, angle_answer
from cardgen.cards.worked import grade_of_steps, worked_answer
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Figure, Question, Topic
from cardgen.geometry.levels import Level
from cardgen.geometry.sides import Role
from cardgen.geometry.spelling import spell_number
from cardgen.geometry.surds import has_root
from cardgen.geometry.units import Unit
from cardgen.measuring.measures import WORDS
from cardgen.measuring.model import ARC, MeasuredFigure, Sought
from cardgen.measuring.roots import printed_roots
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.proofs.steps import Step
from cardgen.proofs.writing import Writer
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__, "card")

# In degrees. An outline's sides stay level or upright, as its spans are.
_TURNS_OF_A_SHAPE, _TURNS_OF_AN_OUTLINE = (0, 110, 200, 290, 45, 155, 245, 335), (0, 90, 180, 270)


@dataclass(frozen=True)
class MeasuredCard:
    """Its values are in `unit`. `turn` is in degrees; without one, the drawing chooses.

    Pupils may be told to take a number for `pi`, and to round to so many `digits`. One that `hides` the measure that it
    asks is drawn out of scale. It may ask `only` its area or its perimeter.
    """

    id: str
    index: int
    figure: MeasuredFigure
    unit: Unit | None
    turn: int | None = None
    pi: Exact | None = None
    digits: int | None = None
    hides: bool = False
    only: Topic | None = None

    @property
    def texts(self) -> Sequence[str]:
        return ()

    @property
    def model(self) -> Figure:
        return self.figure.model

    @property
    def area(self) -> Exact | None:
        return self.figure.area

    @property
    def perimeter(self) -> Exact | None:
        return self.figure.perimeter

    @property
    def values(self) -> Values:
        return {Topic.AREA: self.area, Topic.PERIMETER: self.perimeter}

    @cached_property
    def answers(self) -> Mapping[Topic, Answer]:
        if self.figure.sought:
            return {(answer := self._sought(self.figure.sought)).question.topic: answer}
        return {
            question: replace(
                worked_answer(question, value, self.steps(question), self._writer(), self.pi),
                grade=cache(partial(self._grade, question)),
            )
            for question, value in self.values.items()
            if value
        }

    @property
    def asked(self) -> list[Topic]:
        return [topic for topic in self.answers if self.figure.sought or self.only in (None, topic)]

    def _sought(self, sought: Sought) -> Answer:
        value, topic = sought.steps[-1].result, Topic.ANGLE if sought.measure == "angle" else Topic.LENGTH
        question, is_arc = Question(topic, self.figure.sought_points), sought.measure == ARC
        prompt = T(f"ask-{self.figure.shape}-arc" if is_arc else f"ask-{sought.measure}")
        if topic is Topic.ANGLE:
            answer = replace(angle_answer(question, value), pi=self.pi)
        else:
            answer = worked_answer(Topic.PERIMETER, value, self.steps(topic), self._writer(), self.pi)
        name, grade = None if is_arc else WORDS(sought.measure), cache(partial(self._grade, topic))
        return replace(answer, question=question, prompt=prompt, name=name, grade=grade)

    @property
    def effort(self) -> int:
        """Arcs that cancel take few steps, but have to be seen to."""
        figure = self.figure
        steps, arcs = (
            len(figure.area_steps + figure.perimeter_steps),
            sum(bool(side.sweep) for side in figure.borders[0]),
        )
        return 2 * steps + sum(each.needed for each in figure.dimensions) + 3 * arcs

    @property
    def conventions(self) -> Sequence[Message]:
        told = [T("in-unit", unit=self.unit) if self.unit else T("no-unit")]
        told += [T("chevrons")] * ("chevrons" in signs_of(self.figure))
        told += (
            [T("take-pi", pi=spell_number(self.pi))] if self.pi and any(s.sweep for s in self.figure.borders[0]) else []
        )
        return told + [T("exact-then-rounded")] * (
            self.digits is None and any(each.aside for each in self.answers.values())
        )

    def likeness(self) -> Hashable:
        return self.figure.key.measured_in(self.unit)

    def turned(self, step: int) -> "MeasuredCard":
        turns = _TURNS_OF_A_SHAPE if self.figure.shape else _TURNS_OF_AN_OUTLINE
        return replace(self, turn=(self._angle + turns[step % len(turns)]) % 360) if step else self

    def solution(self, question: Topic) -> Sequence[Message]:
        return self._solutions(question)

    @cached_property
    def _solutions(self) -> Callable[[Topic], Sequence[Message]]:
        return cache(lambda question: self._writer().paragraphs(self.steps(question)))

    def _writer(self) -> Writer:
        return Writer(self.unit, printed_roots(self.figure), self.digits)

    def _grade(self, question: Topic) -> Grade:
        grade = grade_of_steps(self.steps(question), self._writer())
        prints_root = any(each.needed and has_root(each.value) for each in self.figure.dimensions)
        return Grade(Level.QUATRIEME, T("prints-root")) if prints_root and grade.level < Level.QUATRIEME else grade

    def steps(self, question: Topic) -> Sequence[Step]:
        return [step.with_pi(self.pi) for step in self._exact_steps(question)]

    def _exact_steps(self, question: Topic) -> Sequence[Step]:
        steps = {Topic.AREA: self.figure.area_steps, Topic.PERIMETER: self.figure.perimeter_steps}
        return steps.get(question, self.figure.sought.steps if self.figure.sought else ())

    @property
    def _angle(self) -> int:
        return usual_turn(self.figure, self.id) if self.turn is None else self.turn

    @cached_property
    def _drawing(self) -> MeasuredDrawing:
        return MeasuredDrawing(self._as_asked, self.unit, self._angle, self.pi, self.hides, self._rounding)

    @property
    def _rounding(self) -> Message | None:
        """A card that asks one thing says this with its question."""
        is_needed = self.digits is not None and len(self.asked) > 1
        return rounding(self.digits or 0) if is_needed and any(each.aside for each in self.answers.values()) else None

    @property
    def _as_asked(self) -> MeasuredFigure:
        """A card with one question shows no length that its working does not find."""
        figure = self.figure
        if not figure.sought and not self.only:
            return figure
        steps = [step for topic in self.asked for step in self._exact_steps(topic)]
        used = {part.number for step in steps for part in step.term.parts()} | {step.result for step in steps}
        dimensions = tuple(each for each in figure.dimensions if each.needed or each.value in used)
        return replace(figure, dimensions=dimensions, cut=figure.cut * (self.only is Topic.AREA))

    @cached_property
    def _uncut(self) -> MeasuredDrawing:
        """With the lengths that a pupil finds on the way round, and none of those that serve only the area."""
        figure = self._as_asked
        dimensions = tuple(each for each in figure.dimensions if each.needed or each.role is Role.SIDE or figure.sought)
        return replace(self._drawing, figure=replace(figure, cut=(), dimensions=dimensions))

    def _shown(self, view: View) -> tuple[MeasuredDrawing, View]:
        return (self._uncut, View.SOLUTION) if view is View.ANSWERED else (self._drawing, view)

    def least_size(self, view: View, look: Look, fonts: Fonts) -> Size:
        drawing, view = self._shown(view)
        return drawing.least_size(view, look, fonts)

    def draw(self, pen: Pen, box: Box, look: Look, view: View = View.QUESTION, keep_out: Box | None = None) -> None:
        drawing, view = self._shown(view)
        drawing.draw(pen, box, look, view, keep_out)

    def too_small(self, rooms: Sequence[Size], card: Text) -> Cramped | None:
        return self._drawing.too_small(self.id, max(rooms, key=min), card)

    def to_json(self, lang: str) -> dict[str, object]:
        figure = self.figure
        return {
            "id": self.id,
            **{question.value: str(value) if value else None for question, value in self.values.items()},
            "unit": self.unit and self.unit.value,
            "shape": figure.shape and figure.shape.value,
            "level": (level_of(self) or figure.level).code,
            "turn": self._angle,
            "rings": [[_point(self._drawing.stretched(side.start)) for side in border] for border in figure.borders],
            "arcs": [[side.sweep for side in border] for border in figure.borders],
            "dimensions": [
                {
                    "role": each.role.value,
                    "value": str(each.value),
                    "from": _point(self._drawing.stretched(each.start)),
                    "to": _point(self._drawing.stretched(each.end)),
                }
                for each in figure.dimensions
                if each.needed
            ],
        }


def _point(point: complex) -> list[float]:
    return [float(f"{coordinate + 0.0:.12g}") for coordinate in (point.real, point.imag)]


def measured_among(cards: Iterable[Card]) -> list[MeasuredCard]:
    return [card for card in cards if isinstance(card, MeasuredCard)]
