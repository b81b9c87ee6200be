"""What each card is asked, and which answers count as the same."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from operator import attrgetter

from cardgen.cards.card import Answer, Card, View
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Topic
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import Nature
from cardgen.geometry.terms import DEGREES, Operation
from cardgen.proofs.steps import Step
from cardgen.proofs.writing import Writer
from cardgen.words import Catalog, Text, render

T = Catalog(__file__, "matching")

_LONGEST_CALCULATION = 48
"""In characters, for a speech bubble."""


def answerable(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.answers]


def topic_of(card: Card) -> Topic:
    """A card with several answers is asked its first."""
    return next(iter(card.answers))


def answer_of(card: Card) -> Answer:
    return card.answers[topic_of(card)]


def label_of(card: Card) -> Text:
    """A number says that it is a label, so that nobody takes it for an answer."""
    return T("label", id=card.id) if card.id[:1].isdigit() else card.id


def question_of(card: Card) -> Text:
    """A card with one answer shows its own question, or has no need of one."""
    key = f"ask-{topic_of(card)}"
    return T(key) if len(card.answers) > 1 and key in T.entries else ""


def has_prompt(card: Card) -> bool:
    return any(answer.prompt for answer in card.answers.values())


def in_passing(card: Card) -> View:
    """How the rules show a card that need not be read: a question's many words would be counted among theirs."""
    return View.OUTLINE if has_prompt(card) else View.QUESTION


def announcement(answer: Answer, steps: Sequence[Step] = ()) -> Text:
    """What a player says: the answer, with what shows it, or with the calculation of its `steps` if one is enough."""
    why = "" if answer.prompt else answer.evidence
    terms = [each.term for step in steps for each in step.calculations]
    if len(terms) == 1 and terms[0].operands and terms[0].operation is not Operation.ROOT:
        numbers = Writer(answer.unit).in_numbers(terms[0])
        if terms[0].value == answer.value and len(render(numbers, "en")) <= _LONGEST_CALCULATION:
            why = numbers
    return T("shout-why" if why else "shout", name=answer.spoken, why=why)


def explained(card: Card) -> Text:
    """Its answer as a player announces it. A name needs no proof written out."""
    answer = answer_of(card)
    return announcement(answer, card.steps(topic_of(card)) if isinstance(answer.value, Exact) else ())


def quantity_of(card: Card) -> Topic:
    """Answers compare only within one of these: 5 cm may be a side or a perimeter, but is neither 5 cm² nor 5°."""
    return Topic.LENGTH if topic_of(card) is Topic.PERIMETER else topic_of(card)


def mostly_calculated(answers: Sequence[Answer]) -> bool:
    """Whether half or more take a calculation of 6e or later, where the others are seen or counted."""
    calculated = sum(
        not isinstance(each.value, Nature) and (each.level or Level.CM1) >= Level.SIXIEME for each in answers
    )
    return 2 * calculated >= len(answers)


def comparable(answer: Answer) -> Answer:
    """Equal to those that a pupil would match with it: 5 cm is 50 mm, but neither 5 cm² nor a bare 5.

    With no unit, only the words count, since nobody can tell which question a printed 5 came from.
    """
    if not isinstance(answer.value, Exact) or answer.power == DEGREES:
        return answer
    if answer.unit:
        return replace(answer, identity=f"{answer.identity} cm^{answer.power}")
    return replace(answer, identity=render(answer.written.plain if answer.written else answer.spoken, "en"))


def in_each_form(answers: Iterable[Answer], said: Callable[[Answer], Text] = attrgetter("spoken")) -> Text:
    """One answer as each of the cards that share it says it, the largest unit first: 9 cm² = 900 mm²."""
    by_unit = sorted(answers, key=lambda each: -each.unit_rank)
    texts = {render(said(each), "en"): said(each) for each in by_unit}
    if len(texts) > 1:
        # Once rounded, they are equal.
        plain = (each.written.plain if each.written else said(each) for each in by_unit)
        texts = {render(text, "en"): text for text in plain}
    key = "equal" if isinstance(by_unit[0].value, Exact) else "either"
    return reduce(lambda one, other: T(key, one=one, other=other), texts.values())


def numbered(cards: Sequence[Card]) -> list[int]:
    """A number for each card's answer, shared by those that are the same."""
    numbers: dict[Answer, int] = {}
    return [numbers.setdefault(comparable(answer_of(card)), len(numbers)) for card in cards]
