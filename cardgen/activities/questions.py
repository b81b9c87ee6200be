"""What the activities of a lesson ask about a figure, and how they say it: to a pupil, in a key and in JSON."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from cardgen.cards.card import Answer, Card, View, working_of
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Topic
from cardgen.paper.look import Look
from cardgen.paper.reasoning import Reasoning
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message, Text, render

T = Catalog(__file__, "questions")

NOTHING_TO_ASK = T("nothing-to-ask")


class Answered(NamedTuple):
    """An answer as a key heads it, and the steps that find it. In a test, the heading and each step have `points`."""

    heading: Text
    steps: Sequence[Text]
    points: Sequence[Fraction] = ()


def wording(card: Card, question: Topic) -> Message:
    return own_prompt(card) or T(f"ask-{question}")


def own_prompt(card: Card) -> Message | None:
    """The question of a card that has one of its own, after the givens that its figure cannot show."""
    for answer in card.answers.values():
        if answer.prompt:
            return T("sentences", sentences=[*(T("given", text=each) for each in answer.givens), answer.prompt])
    return None


def heading(question: Topic, name: Message | None = None) -> Message:
    return T("named", name=name) if name else T(question.value)


def conventions(cards: Sequence[Card]) -> list[Message]:
    """What a pupil must be told before answering about any of these, each once."""
    told = [each for card in cards for each in card.conventions]
    answers = [answer for card in cards for answer in card.answers.values()]
    units = {each.written.unit if each.written else each.unit for each in answers} - {None}
    if len(units) > 1 or len({each.render("en") for each in told if each.key == "in-unit"}) > 1:
        told = [T("with-units") if each.key == "in-unit" else each for each in told]
    distinct = [*{each.render("en"): each for each in told}.values()]
    # A card that has a value of π prints it, and that is no instruction for the others.
    keeps_pi = any(isinstance(each.value, Exact) and each.value.has_pi and not each.pi for each in answers)
    if keeps_pi + sum(each.key == "take-pi" for each in distinct) > 1:
        return [each for each in distinct if each.key != "take-pi"]
    return distinct


def stated(answer: Answer) -> Text:
    """In full: with its unit, and with its rounded value if it has one."""
    return T("with-aside", text=answer.spoken, other=answer.remark) if answer.remark else answer.spoken


def headed(question: Topic, answer: Text, name: Message | None = None) -> Message:
    return T("answered-named", name=name, answer=answer) if name else T(f"answered-{question}", answer=answer)


def answered(card: Card, questions: Sequence[Topic]) -> list[Answered]:
    """The steps speak of the figure as `answered_view` shows it."""
    return [
        Answered(headed(question, stated(card.answers[question]), card.answers[question].name), steps)
        for question, steps in working_of(card, questions).items()
    ]


def answered_view(questions: Sequence[Topic]) -> View:
    return View.SOLUTION if Topic.AREA in questions else View.ANSWERED


def set_out(steps: Iterable[Text], look: Look, type: Type, gap: float = 0) -> list[Reasoning]:
    leads = look.say(T("leads")).split("|")
    return [Reasoning(step, type, leads, gap) for step in steps]


def question_json(card: Card, questions: Sequence[Topic], lang: str) -> dict[str, object]:
    """`answer` is spelt as in the figure's own JSON, and `text` as printed. Further questions on it are in `also`."""
    first, *others = (
        {
            "ask": question.value,
            "answer": card.answers[question].to_json(),
            "text": render(stated(card.answers[question]), lang),
            "reasons": [step.render(lang) for step in steps],
        }
        for question, steps in working_of(card, questions).items()
    )
    return {**first, "also": others, "figure": card.to_json(lang)}
