"""A lettered figure and its question, as a card."""

import cmath
import math
import zlib
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

from cardgen.cards.card import Answer, Grade, View
from cardgen.cards.cramped import Cramped
from cardgen.cards.lettered.picture import scene_of, wordy_givens
from cardgen.cards.lettered.posing import Pose, pose
from cardgen.cards.lettered.questions import name_of, prompt
from cardgen.cards.lettered.working import Solution, conversions, is_bare_unknown, power_of, speller_for
from cardgen.cards.quantities import angle_answer
from cardgen.cards.quantities import answer as quantity
from cardgen.diagram.caption import SMALLEST_TYPE
from cardgen.diagram.ink import arrange, draw
from cardgen.diagram.labels import TYPE_SIZE
from cardgen.diagram.scene import Form, Scene, Sign
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Equation, Parallel
from cardgen.geometry.figure import Figure, Topic, Truth
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import PLAIN_NATURES, Nature
from cardgen.geometry.residuals import Places
from cardgen.geometry.spelling import decimals_of, spell_about, spell_quantity, spell_rounded
from cardgen.geometry.surds import Surd, has_root
from cardgen.geometry.terms import DEGREES
from cardgen.geometry.units import AREA, LENGTH, Unit
from cardgen.paper.colours import SOFT_INK
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.paper.text import Type, fit
from cardgen.proofs.rules import rules
from cardgen.proofs.speller import Speller
from cardgen.proofs.steps import Step
from cardgen.proofs.writing import Writer
from cardgen.solving.verdict import Answered, Undetermined
from cardgen.solving.witnesses import Witness
from cardgen.words import Catalog, Message, Text, excerpt, render

T = Catalog(__file__)

# The side of a box in which values have their usual size, in millimetres, for a figure of three points.
_USUAL_SIDE, _MORE_A_POINT = 46, 2.5
_LEAST_ZOOM, _THUMBNAIL_ZOOM = 0.78, 0.62
_TURNS = (0, 180, 35, 205, -40, 150, 90, -90)

_pose = lru_cache(maxsize=1024)(
    lambda solution, witness, guide, seed, to_scale: pose(
        solution.witnesses[witness], solution.statement.question, dict(guide), seed, to_scale=to_scale
    )
)


@dataclass(frozen=True)
class LetteredCard:
    """Its answer is rounded to so many `digits`, if it says. `turn` is in degrees."""

    id: str
    index: int
    found: Solution
    unit: Unit | None
    is_true_to_scale: bool = False
    digits: int | None = None
    turn: int = 0

    @property
    def texts(self) -> Sequence[str]:
        return ()

    @property
    def model(self) -> Figure:
        figure, places, _ = next(iter(self.found.witnesses), Witness(Figure(), {}, False))
        return (
            replace(figure, coordinates={name: (at.real, at.imag) for name, at in places.items()})
            if places
            else Figure()
        )

    @cached_property
    def speller(self) -> Speller:
        return speller_for(self.found.statement, self.found.witnesses[0].figure, self.unit)

    @cached_property
    def answers(self) -> Mapping[Topic, Answer]:
        statement, verdict = self.found.statement, self.found.verdict
        if not isinstance(verdict, Answered) or statement.question.topic is Topic.CONSTRUCTION:
            return {}
        question, value, power = statement.question, verdict.value, power_of(statement)
        if isinstance(value, Nature):
            answer = Answer(question, value, value.label, [*Nature].index(value), value.broader)
        elif isinstance(value, Truth):
            answer = Answer(question, value, T(value), [*Truth].index(value))
        elif power == DEGREES:
            about = (
                T("about-degrees", number=spell_rounded(value, None, digits=1)) if decimals_of(value) is None else None
            )
            answer = replace(angle_answer(question, value), aside=about)
        else:
            unit = None if question.topic is Topic.UNKNOWN and is_bare_unknown(statement) else self.unit
            plain = quantity(Topic.AREA if power == AREA else Topic.PERIMETER, value, unit)
            answer = replace(
                plain,
                question=question,
                text=spell_quantity(self._as_found(value), unit, AREA if power == AREA else LENGTH),
            )
        # A card has no room to say its chevrons in words, but a sheet has.
        figure = verdict.witness.figure
        parallels = (self.speller.fact(each) for each in figure.givens if isinstance(each, Parallel))
        givens = [*wordy_givens(statement, figure, self.speller), *parallels]
        asked = prompt(question, self.speller, statement.is_shown)
        return {question.topic: replace(answer, prompt=asked, givens=givens, grade=cache(self._grade))}

    def _as_found(self, value: Exact) -> Exact | Surd:
        writer = Writer(self.unit)
        forms = (
            [writer.result(each.term) for step in self._steps for each in step.calculations] if has_root(value) else []
        )
        return next((form for form in reversed(forms) if isinstance(form, Surd) and form.value == value), value)

    @cached_property
    def _steps(self) -> Sequence[Step]:
        verdict = self.found.verdict
        return (
            [*conversions(self.found.statement, verdict.witness.figure, self.speller), *verdict.steps]
            if isinstance(verdict, Answered)
            else []
        )

    def steps(self, question: Topic) -> Sequence[Step]:
        return self._steps

    @cached_property
    def _written(self) -> Sequence[Message]:
        return Writer(self.unit, digits=self.digits).paragraphs(self._steps)

    def solution(self, question: Topic) -> Sequence[Message]:
        if (answer := self.answers.get(question)) is None:
            return []
        name, written = name_of(answer.question, self.speller), self._written
        if isinstance(answer.value, Nature) and (answer.value in PLAIN_NATURES or not written):
            return [*written, T("nothing-special", name=name, nature=answer.value.named())]
        if question not in (Topic.LENGTH, Topic.UNKNOWN) or not isinstance(answer.value, Exact):
            return written
        about = answer.power != DEGREES and spell_about(answer.value, answer.unit, digits=self.digits)
        return [*written, T("rounded", name=name, about=about)] if about else written

    def _grade(self) -> Grade:
        hardest = max(self._steps, key=lambda step: (step.level, step.rule in rules()), default=None)
        givens = [each for each in self.found.witnesses[0].figure.givens if isinstance(each, Equation)]
        grades = [Grade(Level.CM1, T("needs-reading"))]
        if hardest:
            grades.append(Grade(hardest.level, T("needs", step=Writer(self.unit).run_on(hardest))))
        if any(each.is_angular and each.value not in (0, 90) for each in givens) or Topic.ANGLE in self.answers:
            grades.append(Grade(Level.SIXIEME, T("needs-degrees")))
        if any(has_root(each.value) for each in givens):
            grades.append(Grade(Level.QUATRIEME, T("needs-roots")))
        return max(grades[1:] or grades, key=lambda grade: grade.level)

    @property
    def effort(self) -> int:
        return 2 * len(self._steps) + len(self.found.statement.layout.points)

    @property
    def conventions(self) -> Sequence[Message]:
        return [T("exact-then-rounded")] * any(answer.aside for answer in self.answers.values())

    def likeness(self) -> Hashable:
        figure = self.found.witnesses[0].figure
        return frozenset(figure.incidences), frozenset(figure.givens), self.unit

    def turned(self, step: int) -> "LetteredCard":
        return replace(self, turn=self.turn + _TURNS[step % len(_TURNS)])

    @property
    def _guide(self) -> Places:
        """What its drawing should look like."""
        return {} if self.found.defies_sketch else self.found.sketch

    def pose(self, witness: int = 0, *, to_scale: bool = False) -> Pose:
        if witness >= len(self.found.witnesses):
            return Pose({}, is_true=True)
        if isinstance(self.found.verdict, Undetermined) and self.found.statement.question.topic is Topic.CONSTRUCTION:
            return Pose(self.found.witnesses[witness].places, is_true=True)
        seed = zlib.crc32(repr((self.id, self.found.statement.layout.points)).encode())
        to_scale = (
            to_scale or (self.is_true_to_scale and not self.found.statement.question.asks_existence) or not self.answers
        )
        found: Pose = _pose(self.found, witness, (*self._guide.items(),), seed, to_scale)
        turn = cmath.rect(1, math.radians(self.turn))
        return found._replace(places={name: at * turn for name, at in found.places.items()})

    @cached_property
    def _posed(self) -> Callable[[str, int, bool], Scene | None]:
        """The card, its key and its solution all show one scene."""

        @cache
        def posed(lang: str, witness: int, to_scale: bool) -> Scene | None:
            if not (found := self.pose(witness, to_scale=to_scale)).places:
                return None
            figure, statement = self.found.witnesses[witness].figure, self.found.statement
            return scene_of(statement, figure, found, speller_for(statement, figure, self.unit), lang)

        return posed

    def scene(self, look: Look, view: View, witness: int = 0) -> Scene | None:
        # Without its marks, a sketch of a nature would be a false figure.
        to_scale = view is View.CORRECTION or (view is View.OUTLINE and Topic.NATURE in self.answers)
        if (scene := self._posed(look.lang, witness, to_scale)) is None:
            return None
        if view is View.QUESTION:
            speller = self.speller._replace(lettering=self.speller.lettering._replace(hats=look.lang == "fr"))
            givens = wordy_givens(self.found.statement, self.found.witnesses[0].figure, speller) if look.asks else []
            words = (Sign(Form.WORDS, (), render(each, look.lang)) for each in givens)
            return scene._replace(signs=(*scene.signs, *words))
        scene = scene._replace(notes=())
        if view is View.OUTLINE:
            hidden = tuple(letter._replace(shown=False) for letter in scene.letters)
            return scene._replace(signs=(), callouts=(), letters=hidden, hand=None)
        return scene

    @property
    def _usual_side(self) -> float:
        return _USUAL_SIDE + _MORE_A_POINT * max(0, len(self.found.statement.layout.points) - 4)

    def least_size(self, view: View, look: Look, fonts: Fonts) -> Size:
        side = self._usual_side * (_THUMBNAIL_ZOOM if view in (View.THUMBNAIL, View.OUTLINE) else 0.88)
        return Size(side, 0.9 * side)

    def too_small(self, rooms: Sequence[Size], card: Text) -> Cramped | None:
        if max(map(min, rooms)) / self._usual_side * TYPE_SIZE >= SMALLEST_TYPE:
            return None
        return Cramped("small-type", T("small-card", card=card, id=excerpt(self.id)), is_cause=False)

    def draw(self, pen: Pen, box: Box, look: Look, view: View = View.QUESTION, keep_out: Box | None = None) -> None:
        verdict = self.found.verdict
        if view is View.CORRECTION and isinstance(verdict, Undetermined):
            is_wide = box.width > box.height
            half = box._replace(width=box.width / 2) if is_wide else box._replace(height=box.height / 2)
            halves = (half, half._replace(x=half.right)) if is_wide else (half._replace(y=half.top), half)
            for at, (value, room) in enumerate(zip(self.found.readings(self.unit), halves, strict=True)):
                foot = room._replace(height=room.height / 6)
                fit(pen, foot, look.say(value), Type(2.2 * foot.height, bold=True, align="centre"))
                self._draw(
                    pen, room._replace(y=foot.top, height=room.height - foot.height).inset(1), look, view, None, at
                )
        else:
            self._draw(pen, box, look, view, keep_out, 0)

    def _draw(self, pen: Pen, box: Box, look: Look, view: View, keep_out: Box | None, witness: int) -> None:
        if min(box.width, box.height) <= 0:
            return
        if (scene := self.scene(look, view, witness)) is None:
            fit(pen, box, "?", Type(min(box.width, box.height), SOFT_INK, align="centre"))
            return
        zoom = min((box.width + box.height) / 2, 1.25 * min(box.width, box.height)) / self._usual_side
        zoom = max(zoom, _LEAST_ZOOM) if view is View.QUESTION and zoom > 0.6 else zoom
        draw(
            pen,
            arrange(
                scene._replace(large_print=look.large_print),
                box,
                min(zoom, max(1.05, 0.85 * zoom)),
                pen.fonts,
                keep_out,
            ),
            look,
        )

    def to_json(self, lang: str) -> dict[str, object]:
        return self._to_json(self.pose(), lang)

    def _to_json(self, drawn: Pose, lang: str) -> dict[str, object]:
        return {
            "id": self.id,
            "unit": self.unit and self.unit.value,
            "points": {name: [round(at.real, 9) + 0.0, round(at.imag, 9) + 0.0] for name, at in drawn.places.items()}
            or None,
            "to_scale": drawn.is_true,
            "proof": [
                {"theorem": step.rule, "text": Writer(self.unit).run_on(step).render(lang)} for step in self._steps
            ],
        }
