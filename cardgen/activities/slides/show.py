"""Which questions the slides ask, and in what order the slides come."""

from dataclasses import replace
from random import Random

from cardgen.activities.activity import Made
from cardgen.activities.dealing import varied, without
from cardgen.activities.edition import Edition, Part
from cardgen.activities.matching import answerable
from cardgen.activities.questions import NOTHING_TO_ASK, question_json
from cardgen.activities.slides.opening import opening_slides
from cardgen.activities.slides.quiz import Quiz
from cardgen.errors import CardgenError
from cardgen.paper.pen import Page
from cardgen.words import Catalog

T = Catalog(__file__)


def make(edition: Edition, count: int, flash: bool, seed: int) -> Made:
    look = replace(edition.look, hints=False, asks=False)
    briefing = edition.briefing(edition.to_play()) if edition.played else None
    askable = answerable(edition.cards)
    if not askable:
        raise CardgenError(NOTHING_TO_ASK)
    # The examples have shown their answers already.
    unseen = without(askable, briefing.shown if briefing else ())
    cards = varied(unseen if len(unseen) >= count else askable, count, Random(seed))
    quizzes = [
        Quiz(card, [*card.answers][position % len(card.answers)], position + 1, len(cards), look)
        for position, card in enumerate(cards)
    ]

    def pages() -> list[Page]:
        asked = [[quiz.question_slide()] for quiz in quizzes]
        solved = [quiz.answer_slides(edition.fonts) for quiz in quizzes]
        runs = [*asked, *solved] if flash else [run for pair in zip(asked, solved, strict=True) for run in pair]
        opening = opening_slides(briefing, look) if briefing else []
        return [*opening, *(slide for run in runs for slide in run)]

    def to_json(lang: str) -> dict[str, object]:
        return {"questions": [question_json(quiz.card, [quiz.question], lang) for quiz in quizzes]}

    notes = [T("few-figures", count=len(cards))] if len(cards) < count else []
    return Made({"slides": [Part(T("title"), pages)]}, notes, to_json)
