"""What the activities of a lesson ask about a figure, and how they say it: to a pupil, in a key and in JSON."""

from collections.abc import Iterable, Sequence

from cardgen.figures.card import Answer, Card, Question, View
from cardgen.words import Catalog, Message, Text, render

T = Catalog(__file__, "questions")

NOTHING_TO_ASK = T("nothing-to-ask")


def wording(questions: Sequence[Question]) -> Message:
    """One sentence that asks these of a figure: some or all of its `answers`, in their order."""
    return T("ask-" + "-".join(questions))


def heading(question: Question) -> Message:
    return T(question.value)


def conventions(cards: Iterable[Card]) -> list[Message]:
    """What a pupil must be told before answering about any of these, each once."""
    return [*{each.render("en"): each for card in cards for each in card.conventions}.values()]


def stated(answer: Answer) -> Text:
    """In full: with its unit, and in other words if its notation may be new."""
    text = answer.in_units or answer.text
    return T("with-aside", text=text, other=answer.aside) if answer.aside else text


def reasons(card: Card, question: Question) -> Sequence[Message]:
    """Why, as briefly as the figure allows. They speak of the figure as `answered_view` shows it."""
    reason = card.answers[question].reason
    return [reason] if reason else card.solution(question)


def answered_view(card: Card) -> View:
    return View.QUESTION if all(answer.reason for answer in card.answers.values()) else View.SOLUTION


def question_json(card: Card, questions: Sequence[Question], lang: str) -> dict[str, object]:
    """`answer` is spelt as in the figure's own JSON, and `text` as printed. Further questions on it are in `also`."""
    first, *others = (
        {
            "ask": question.value,
            "answer": card.answers[question].key,
            "text": render(stated(card.answers[question]), lang),
            "reasons": [reason.render(lang) for reason in reasons(card, question)],
        }
        for question in questions
    )
    return {**first, "also": others, "figure": card.to_json(lang)}
