"""A card that asks one question of its own, whatever its kind of figure: the question in print, and its answer."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from string import ascii_uppercase
from typing import Any

from cardgen.cards.card import Answer, Card, View, is_construction, level_of
from cardgen.cards.cramped import Cramped, shrinking
from cardgen.cards.duplicates import likeness_of
from cardgen.cards.exercise import digits_wanted, exercise_of, land_unit, unread_question
from cardgen.cards.final_answer import Final, Wanted, decimals_for
from cardgen.cards.quantities import POWERS, claims_in, units_given
from cardgen.cards.units import unit_named
from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Record
from cardgen.errors import CardgenError
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Figure, Topic, Truth
from cardgen.geometry.natures import Nature, parse_nature
from cardgen.geometry.spelling import decimals_of, spell_rounded
from cardgen.geometry.terms import DEGREES
from cardgen.geometry.units import AREA, UnitError, convert, parse_quantity
from cardgen.notation.facts import Polygon
from cardgen.notation.reading import read
from cardgen.notation.tokens import DEGREES as DEGREE_SIGN
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.paper.text import Type, fit, wrap
from cardgen.proofs.steps import Step
from cardgen.words import Catalog, Message, Text, excerpt, fold, render

T = Catalog(__file__, "asking")

_TRUTHS = {
    **dict.fromkeys(("yes", "oui", "true", "vrai"), Truth.YES),
    **dict.fromkeys(("no", "non", "false", "faux"), Truth.NO),
}
_NAMED = re.compile(r"^[^=≈~0-9√]{1,20}?(?:= ?|(?=[≈~]))(?=.)")
_QUESTION = Type(10, bold=True, align="centre")
# The width of a box in which the question has that size, in millimetres.
_USUAL_WIDTH = 54


@dataclass(frozen=True)
class Asking:
    """`inner` answers the question on the `topic`, unless it is at fault. `ask` is that question as it was typed.

    What is `wanted` of the answer follows the question.
    """

    id: str
    index: int
    inner: Card
    topic: Topic | None
    ask: str = ""
    wanted: Wanted = field(default_factory=Wanted)

    @cached_property
    def _final(self) -> Final | None:
        answer = self.inner.answers.get(self.topic) if self.topic else None
        if answer is None or not isinstance(answer.value, Exact):
            return None
        takes_pi = bool(answer.pi) and any(curve.sweep for border in self.model.borders for curve in border)
        return Final(answer, self.wanted, takes_pi)

    @cached_property
    def answers(self) -> Mapping[Topic, Answer]:
        if self.topic is None or (answer := self.inner.answers.get(self.topic)) is None:
            return {}
        is_round = self.topic is Topic.PERIMETER and self.model.is_circle
        prompt = answer.prompt or T("ask-circumference" if is_round else f"ask-{self.topic}")
        if self._final:
            answer, instructions = self._final.answer(), [*self._final.instructions()]
            prompt = T("sentences", sentences=[prompt, *instructions]) if instructions else prompt
        return {self.topic: replace(answer, prompt=prompt)}

    @property
    def model(self) -> Figure:
        return self.inner.model

    @property
    def texts(self) -> Sequence[str]:
        return self.inner.texts

    @property
    def effort(self) -> int:
        return self.inner.effort

    @property
    def conventions(self) -> Sequence[Message]:
        """A unit is no convention of a deck whose cards each have their own."""
        own = [each for each in self.inner.conventions if each.key not in ("in-unit", "no-unit", "trust-the-marks")]
        is_rounded = not self.wanted.is_exact and any(answer.remark for answer in self.answers.values())
        if is_construction(self):
            return own
        return [T("do-not-measure"), *(each for each in own if is_rounded or each.key != "exact-then-rounded")]

    def likeness(self) -> Hashable:
        asked = [answer.prompt.render("en") for answer in self.answers.values() if answer.prompt]
        return (likeness_of(self.inner), *asked) if asked else self.index

    def turned(self, step: int) -> "Asking":
        return replace(self, inner=self.inner.turned(step))

    def steps(self, question: Topic) -> Sequence[Step]:
        return self.inner.steps(question)

    def solution(self, question: Topic) -> Sequence[Message]:
        steps, final = self.inner.solution(question), self._final
        if final is None or question is not self.topic or (final.digits is None and not final.is_converted):
            return steps
        ending = final.about() if final.digits is not None else self.answers[question].text
        is_said = bool(steps) and render(ending, "en") in steps[-1].render("en")
        return steps if is_said else [*steps, final.last_line()]

    def least_size(self, view: View, look: Look, fonts: Fonts) -> Size:
        size = self.inner.least_size(view, look, fonts)
        return size._replace(height=size.height + 7) if view is View.QUESTION and look.asks else size

    def too_small(self, rooms: Sequence[Size], card: Text) -> Cramped | None:
        rooms = [Size(room.width, 0.88 * room.height) for room in rooms]
        return next((each.too_small(rooms, card) for each in shrinking([self.inner])), None)

    def draw(self, pen: Pen, box: Box, look: Look, view: View = View.QUESTION, keep_out: Box | None = None) -> None:
        prompts = [answer.prompt for answer in self.answers.values()] if view is View.QUESTION and look.asks else []
        for text in map(look.say, prompts):
            box = _draw_question(pen, text, box, keep_out)
        self.inner.draw(pen, box, look, view, keep_out)

    def to_json(self, lang: str) -> dict[str, object]:
        own: dict[str, Any] = self.inner.to_json(lang)
        answer, level = next(iter(self.answers.values()), None), level_of(self)
        corners = dict(zip(ascii_uppercase, own.get("rings", [[]])[0], strict=False))
        return {
            **own,
            "ask": self.ask or (self.topic and self.topic.value),
            "prompt": answer.prompt.render(lang) if answer and answer.prompt else None,
            "answer": answer and answer.to_json(),
            "level": level and level.code,
            "points": own.get("points", corners),
        }


def _draw_question(pen: Pen, text: str, box: Box, keep_out: Box | None) -> Box:
    """At the top of the box, beside a corner that is taken. Gives the room that is left under it."""
    share = min(box.width, 1.1 * box.height) / _USUAL_WIDTH
    type = _QUESTION._replace(size=_QUESTION.size * max(share, min(share**0.5, 1.15 * share)))
    taken = max(0, keep_out.right + 0.5 - box.x) if keep_out else 0
    is_centred = pen.fonts.width(text, type.size, bold=True) <= box.width - 2 * taken
    width = box.width - taken * (1 + is_centred)
    height = min(0.3 * box.height, (len(wrap(pen.fonts, text, width, type)) + 0.35) * type.line_height)
    fit(pen, Box(box.x + taken, box.top - height, width, height), text, type)
    return box._replace(height=box.height - height)


def asking(record: Record, card: Card, problems: list[Diagnostic]) -> Card:
    """A card that asks both its area and its perimeter, as those of Périmaire do, stays as it is."""
    exercise = exercise_of(record)
    topics = [*dict.fromkeys(each.question for each in exercise.asked)]
    is_faulty = any(each.index == record.index and each.severity == "error" for each in problems)
    unread = [each for each in exercise.sentences if each.field == "ask" and isinstance(each.facts, CardgenError)]
    topic = next(iter(card.answers), None) if len(card.answers) == 1 else None
    if len(topics) == 1 and topics[0] in POWERS:
        topic = Topic(topics[0])
    elif len(card.answers) > 1 and {*topics} <= {*POWERS} and "answer" not in record.values and not unread:
        problems += _unheeded(card, record)
        return card
    answer = card.answers.get(topic) if topic else None
    if not is_faulty:
        if unread and isinstance(error := unread[0].facts, CardgenError):
            problems.append(record.problem("bad-question", unread_question(unread[0].text, error), "ask"))
        elif Topic.CONSTRUCTION in topics and topic is not Topic.CONSTRUCTION:
            problems.append(record.problem("bad-question", T("not-to-construct"), "ask"))
        elif not topics and not card.answers:
            problems.append(record.problem("undetermined-value", T("open-area"), "measures"))
        elif topic is None or (Topic.NATURE in topics) != (topic is Topic.NATURE and bool(topics)):
            problems.append(
                record.problem("bad-question", T("not-of-this-figure" if topics else "which-answer"), "ask")
            )
        elif answer is None:
            problems.append(record.problem("undetermined-value", T(f"open-{topic}"), "ask"))
    wanted = Wanted()
    if answer:
        try:
            wanted = _wanted(card, answer, record)
        except CardgenError as error:
            problems.append(record.problem("bad-question", error.message, "ask"))
        is_shown = any(each.question == "shown" for each in exercise.asked)
        problems += _wrong_answers(record, _as_declared(answer, wanted), is_shown)
        if wanted.figures and isinstance(answer.value, Exact) and hasattr(card, "digits"):
            digits = max(0, decimals_for(answer.value.with_pi(answer.pi), wanted.figures))
            card = replace(card, digits=digits)  # type: ignore[type-var]
    typed = [each.text for each in exercise.sentences if each.is_question]
    return Asking(card.id, card.index, card, topic, typed[-1] if typed else "", wanted)


def _wanted(card: Card, answer: Answer, record: Record) -> Wanted:
    """An unknown that is a bare number counts the card's unit. It raises `CardgenError`."""
    manner, power = exercise_of(record).manner, answer.dimension
    is_bare = answer.question.topic is Topic.UNKNOWN and answer.power != DEGREES
    land = land_unit(manner.unit or manner.to) if answer.unit else ""
    unit = answer.unit and (unit_named(manner.unit or manner.to * bool(land)) or answer.unit)
    digits = digits_wanted(record, getattr(card, "unit", None) if is_bare else unit, power)
    if is_bare and not unit and manner.unit and units_given(record) - {unit_named(manner.unit)}:
        raise CardgenError(T("unknown-has-no-unit"))
    if land and power != AREA:
        raise CardgenError(T("land-is-an-area"))
    if unit and manner.digits is not None and digits is None:
        raise CardgenError(T("cannot-round", unit=unit))
    is_unclear = (manner.unit or digits is not None) and {answer.unit, *units_given(record)} != {unit}
    wanted = Wanted(unit if is_unclear or land else None, land, digits, manner.figures, manner.is_exact)
    if isinstance(answer.value, Exact) and Final(answer, wanted, takes_pi=False).is_too_coarse:
        raise CardgenError(T("too-coarse"))
    return wanted


def _unheeded(card: Card, record: Record) -> Iterator[Diagnostic]:
    """What cannot be asked of both an area and a perimeter."""
    manner, units = exercise_of(record).manner, {answer.unit for answer in card.answers.values()}
    is_converted = manner.unit and (land_unit(manner.unit) or units != {unit_named(manner.unit)})
    is_whole = all(isinstance(each.value, Exact) and each.value.is_integer for each in card.answers.values())
    is_left_unrounded = manner.digits is not None and getattr(card, "digits", None) is None and not is_whole
    if is_converted or manner.figures or is_left_unrounded:
        yield record.problem("bad-question", T("one-question-for-a-manner"), "ask")


def _as_declared(answer: Answer, wanted: Wanted) -> Answer:
    """In the unit that is asked, which is that of a bare number in its `answer`."""
    if not wanted.unit or not isinstance(answer.value, Exact):
        return answer
    value = convert(answer.value, answer.unit, wanted.unit, answer.dimension)
    unrounded = Final(answer, Wanted(wanted.unit, wanted.land), takes_pi=False).answer()
    return replace(unrounded, value=value, unit=wanted.unit)


def _wrong_answers(record: Record, answer: Answer, is_shown: bool) -> Iterator[Diagnostic]:
    typed = record.text("answer")
    if answer.true_size:
        yield from [record.problem("wrong-answer", T("answer-to-a-construction"), "answer")] * bool(typed)
        return
    if is_shown and answer.value is Truth.NO:
        yield record.problem("wrong-answer", T("cannot-be-shown"), "ask")
    try:
        if typed and (message := _fault(typed, answer, record.lang)):
            yield record.problem("wrong-answer", message, "answer")
    except CardgenError as error:
        yield record.problem("wrong-unit" if isinstance(error, UnitError) else "bad-number", error.message, "answer")


def _fault(typed: str, answer: Answer, lang: str) -> Message | None:
    found = T("found", text=answer.spoken, other=answer.remark) if answer.remark else answer.spoken
    wrong = T("wrong-answer", typed=excerpt(typed), found=found)
    if not isinstance(answer.value, Exact):
        return None if (_TRUTHS.get(fold(typed)) or nature_typed(typed)) is answer.value else wrong
    value = answer.value.with_pi(answer.pi)
    for claim in claims_in(_NAMED.sub("", typed)):
        bare = re.sub(f" ?{DEGREE_SIGN}$", "", claim)
        power = None if answer.power == DEGREES else answer.dimension
        declared = parse_quantity(bare, power, lang=lang, decimal_point=True)
        if (bare != claim and power) or (declared.unit and not power):
            return wrong
        declared = declared._replace(number=declared.number.with_pi(answer.pi))
        if not declared.agrees_with(value, answer.unit):
            digits = decimals_of(declared.number)
            if digits is not None and declared._replace(digits=digits).agrees_with(value, answer.unit):
                rounded = spell_rounded(declared.number, declared.unit, declared.power, digits)
                return T("only-rounded", typed=excerpt(typed), found=found, rounded=rounded)
            return wrong
    return None


def nature_typed(text: str) -> Nature | None:
    """Alone, or in a sentence: « un losange », « triangle rectangle en A »."""
    with suppress(CardgenError):
        return parse_nature(text) or next((each.nature for each in read(text) if isinstance(each, Polygon)), None)
    return None
