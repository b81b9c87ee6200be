"""A deck of questions: a board to sketch on, and each card's answer and working."""

from contextlib import suppress

from cardgen.cards.card import Card, is_construction, whole_solution
from cardgen.cards.exercise import exercise_of, is_of_a_shape
from cardgen.cards.families import unwrapped
from cardgen.cards.lettered.card import LetteredCard
from cardgen.cards.lettered.checks import sketch_of
from cardgen.cards.lettered.naming import MOST_POINTS
from cardgen.cards.lettered.statement import SentenceError, stated_so_far
from cardgen.cards.units import unit_named
from cardgen.decks.model import Record
from cardgen.editor.panels.board import SIZE, board, fitted, spelt
from cardgen.editor.panels.panel import Fix, Json, Search
from cardgen.geometry.units import Unit
from cardgen.solving.verdict import Undetermined
from cardgen.verify import Report
from cardgen.words import Catalog

PAGE = Catalog(__file__, "dominoes")
BLANK_SETTINGS: Json = {}
BLANK_CARD: Json = {}
SEARCHES: dict[str, Search] = {}


def setup() -> Json:
    drawings = [{"value": value, "label": PAGE(f"figures-{value or 'untrue'}")} for value in ("", "exact")]
    pis = [
        {"value": value, "label": PAGE(f"pi-{name}")}
        for name, value in (("kept", ""), ("decimal", "3.14"), ("fraction", "22/7"))
    ]
    return {
        "new": PAGE("new-questions"),
        "size": SIZE,
        "most_points": MOST_POINTS,
        "units": [*Unit],
        "choices": {"drawing": drawings, "pi": pis},
    }


def card_view(report: Report, record: Record, card: Card | None) -> Json:
    inner, answers = card and unwrapped(card), [*card.answers.values()] if card else []
    said = [
        PAGE("with-remark", text=each.spoken, remark=each.remark) if each.remark else each.spoken for each in answers
    ]
    key = "can-be-drawn" if card and is_construction(card) else "answer-is"
    view: Json = {
        "answered": bool(answers),
        "proved": PAGE(key, answers=said) if answers else PAGE("no-answer"),
        "proof": whole_solution(card) if card and answers else [],
        "is_twofold": isinstance(inner, LetteredCard) and isinstance(inner.found.verdict, Undetermined),
    }
    exercise, sketch = exercise_of(record), {}
    is_drawn = not record.values.keys().isdisjoint(("figure", "outline", "shape", "nature"))
    view["is_asked"] = is_drawn or bool(exercise.asked) or "ask" in record.values
    if is_of_a_shape(exercise):
        return view
    with suppress(SentenceError):
        sketch = dict(sketch_of(record))
    unit = inner.unit if isinstance(inner, LetteredCard) else unit_named(report.deck.settings.text("unit"))
    statement = stated_so_far(exercise, unit)
    is_posed = isinstance(inner, LetteredCard) and not sketch.keys() >= {*statement.layout.points}
    posed = inner.pose().places if isinstance(inner, LetteredCard) and is_posed else {}
    return view | {
        "board": board(
            statement, sketch, posed if posed.keys() >= {*statement.layout.points} else {}, unit, report.lang
        )
    }


def fixes(report: Report, record: Record, card: Card | None, codes: set[str]) -> list[Fix]:
    inner = card and unwrapped(card)
    if card and card.answers and "answer" in record.values and "wrong-answer" in codes:
        return [Fix(label=PAGE("use-true-answer"), fields={"answer": None})]
    if not isinstance(inner, LetteredCard) or not inner.found.hangs_on_the_sketch:
        return []
    return [
        Fix(
            label=PAGE("take-figure", value=value),
            fields={"sketch": spelt(fitted(inner.pose(at).places))},
        )
        for at, value in enumerate(inner.found.readings(inner.unit))
    ]


def overview(report: Report) -> Json:
    return {}
