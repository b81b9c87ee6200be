"""A card that asks one question of its own, whatever its kind of figure: the question in print, and its answer."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_uppercase
from typing import Any

from cardgen.cards.card import Answer, Card, View, is_construction, level_of
from cardgen.cards.cramped import Cramped, shrinking
from cardgen.cards.duplicates import likeness_of
from cardgen.cards.exercise import digits_wanted, exercise_of, unread_question
from cardgen.cards.quantities import POWERS, claims_in, units_given
from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Record
from cardgen.errors import CardgenError
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Figure, Topic, Truth
from cardgen.geometry.natures import Nature, parse_nature
from cardgen.geometry.spelling import decimals_of, spell_about, spell_rounded, usual_decimals
from cardgen.geometry.terms import DEGREES
from cardgen.geometry.units import AREA, LENGTH, UnitError, parse_quantity
from cardgen.notation.facts import Polygon
from cardgen.notation.reading import read
from cardgen.notation.tokens import DEGREES as DEGREE_SIGN
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.paper.text import Type, fit, wrap
from cardgen.proofs.steps import Step
from cardgen.proofs.writing import in_degrees
from cardgen.words import Catalog, Message, Text, excerpt, fold

T = Catalog(__file__, "asking")

_TRUTHS = {
    **dict.fromkeys(("yes", "oui", "true", "vrai"), Truth.YES),
    **dict.fromkeys(("no", "non", "false", "faux"), Truth.NO),
}
_LAND = {"ha": "answer-in-hectares", "hectare": "answer-in-hectares", "are": "answer-in-ares"}
_NAMED = re.compile(r"^[^=≈~0-9√]{1,20}?(?:= ?|(?=[≈~]))(?=.)")
_QUESTION = Type(10, bold=True, align="centre")
# The width of a box in which the question has that size, in millimetres.
_USUAL_WIDTH = 54


@dataclass(frozen=True)
class Asking:
    """`inner` answers the question on the `topic`, unless it is at fault. `ask` is that question as it was typed.

    Its `unit_wanted` follows the question where a pupil could not tell which the answer is in, or is rounded in.
    """

    id: str
    index: int
    inner: Card
    topic: Topic | None
    ask: str = ""
    digits: int | None = None
    unit_wanted: Message | None = None

    @cached_property
    def answers(self) -> Mapping[Topic, Answer]:
        if self.topic is None or (answer := self.inner.answers.get(self.topic)) is None:
            return {}
        is_round = self.topic is Topic.PERIMETER and self.model.is_circle
        prompt = answer.prompt or T("ask-circumference" if is_round else f"ask-{self.topic}")
        answer, digits = self._rounded(answer)
        if self.unit_wanted:
            prompt = T("sentences", sentences=[prompt, self.unit_wanted])
        if digits is not None:
            prompt = T("sentences", sentences=[prompt, T(f"round-{min(digits, 3)}", digits=digits)])
        return {self.topic: replace(answer, prompt=prompt)}

    def _rounded(self, answer: Answer) -> tuple[Answer, int | None]:
        """With the decimals that a pupil is told to round it to, if that changes it."""
        if not isinstance(answer.value, Exact):
            return answer, None
        value, power = answer.value.with_pi(answer.pi), AREA if answer.power == AREA else LENGTH
        takes_pi = answer.pi and any(curve.sweep for border in self.model.borders for curve in border)
        if takes_pi and decimals_of(value) is None:
            # A fraction or a root that comes from 3.14 is the exact value of nothing.
            digits = usual_decimals(value) if self.digits is None else self.digits
            return replace(answer, text=_about(answer, value, digits), aside=None), digits
        if self.digits is None:
            return answer, None
        aside = spell_about(value, answer.unit, power, self.digits)
        if aside and answer.power == DEGREES:
            aside = _about(answer, value, self.digits)
        answer = replace(answer, aside=aside)
        return answer, self.digits if answer.remark else None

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
        is_rounded = self.digits is None and any(answer.remark for answer in self.answers.values())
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
        return self.inner.solution(question)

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


def _about(answer: Answer, value: Exact, digits: int) -> Message:
    if answer.power == DEGREES:
        return T("about", rounded=in_degrees(value.rounded(digits)))
    return T("about", rounded=spell_rounded(value, answer.unit, AREA if answer.power == AREA else LENGTH, digits))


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
    topic = next(iter(card.answers), None) if len(card.answers) == 1 else None
    if len(topics) == 1 and topics[0] in POWERS:
        topic = Topic(topics[0])
    elif len(card.answers) > 1 and {*topics} <= {*POWERS} and "answer" not in record.values:
        return card
    unread = [each for each in exercise.sentences if each.field == "ask" and isinstance(each.facts, CardgenError)]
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
    if answer:
        problems += _wrong_answers(record, answer, any(each.question == "shown" for each in exercise.asked))
    typed = [each.text for each in exercise.sentences if each.is_question]
    asked = Asking(card.id, card.index, card, topic, typed[-1] if typed else "")
    return _in_its_manner(asked, answer, record, problems) if answer else asked


def _in_its_manner(card: Asking, answer: Answer, record: Record, problems: list[Diagnostic]) -> Asking:
    """With the rounding and the unit that it asks for. An unknown that is a bare number counts the card's unit."""
    manner, power = exercise_of(record).manner, AREA if answer.power == AREA else LENGTH
    is_bare = answer.question.topic is Topic.UNKNOWN and answer.power != DEGREES
    digits = digits_wanted(record, getattr(card.inner, "unit", None) if is_bare else answer.unit, power)
    if answer.unit is None:
        return replace(card, digits=digits)
    if manner.digits is not None and digits is None:
        problems.append(record.problem("bad-question", T("cannot-round", unit=answer.unit), "ask"))
    is_unclear = (manner.unit or digits is not None) and units_given(record) - {answer.unit}
    wanted = T(_LAND.get(fold(manner.unit).removesuffix("s"), "answer-in"), unit=answer.unit.symbol(power))
    return replace(card, digits=digits, unit_wanted=wanted if is_unclear else None)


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
        power = None if answer.power == DEGREES else AREA if answer.power == AREA else LENGTH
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
