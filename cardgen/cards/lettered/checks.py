"""Each lettered card judged: its sentences are read, and its question is settled or refused."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from cardgen.cards.asking import nature_typed
from cardgen.cards.card import Card
from cardgen.cards.exercise import WORDED, digits_wanted, exercise_of, is_to_construct, unread_question
from cardgen.cards.kind import Judged
from cardgen.cards.lettered.card import LetteredCard
from cardgen.cards.lettered.completing import lettered, with_a_parallelogram
from cardgen.cards.lettered.construction import ConstructionCard
from cardgen.cards.lettered.layouts import TooOpenError
from cardgen.cards.lettered.naming import StatementError, fault
from cardgen.cards.lettered.open_apex import by_cases
from cardgen.cards.lettered.statement import SentenceError, Statement, read_statement
from cardgen.cards.lettered.working import Solution, read_off, speller_for
from cardgen.cards.quantities import units_of
from cardgen.cards.units import bad_unit
from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Deck, Record
from cardgen.errors import CardgenError
from cardgen.geometry.configuration import NoSuchAngleError
from cardgen.geometry.figure import Topic
from cardgen.geometry.natures import STANDARD_NATURES, Nature
from cardgen.geometry.number_parser import NumberError, parse_number
from cardgen.geometry.residuals import Places
from cardgen.geometry.units import AREA, LENGTH, Unit, UnitError
from cardgen.notation.exercises import Exercise, Sentence
from cardgen.notation.reading import NotationError
from cardgen.progress import track
from cardgen.proofs.writing import Writer
from cardgen.solving.construction.programme import Round
from cardgen.solving.construction.verdict import construct, has_size
from cardgen.solving.verdict import Answered, Problem, Refuted, Undecided, Undetermined, settle
from cardgen.words import Catalog, excerpt, fold

T = Catalog(__file__)

_Sketch = tuple[tuple[str, complex], ...]


def judge(deck: Deck, records: Sequence[Record], is_true_to_scale: bool) -> Judged:
    units, cards, problems = units_of(deck), list[Card](), [*bad_unit(deck.settings)]
    natures = STANDARD_NATURES.union(
        filter(None, (nature_typed(each.text("answer")) for each in records if "answer" in each.values))
    )
    for record in track(records, T("solving")):
        exercise, unit = exercise_of(record), units.of(record)
        faults = [*filter(None, [units.doubt(record)]), *_foreign_fields(record, exercise)]
        faults += [
            _problem(record, each.facts, each) for each in exercise.sentences if isinstance(each.facts, CardgenError)
        ]
        problems += faults
        if faults or not record.unreadable.isdisjoint((*WORDED, "sketch")):
            continue
        if not exercise.sentences:
            problems.append(record.problem("bad-figure", T("no-figure")))
            continue
        try:
            exercise = lettered(exercise) if is_to_construct(exercise) else exercise
            solution = _solved(exercise, unit, sketch_of(record), natures)
        except SentenceError as error:
            problems.append(_problem(record, error.error, error.sentence))
            continue
        power = AREA if solution.statement.question.topic is Topic.AREA else LENGTH
        digits = digits_wanted(record, unit, power)
        card = LetteredCard(record.id, record.index or 0, solution, unit, is_true_to_scale, digits)
        is_built = solution.statement.question.topic is Topic.CONSTRUCTION and isinstance(solution.verdict, Answered)
        cards.append(_to_construct(card, record, problems) if is_built else card)
        problems += [*_faults(record, solution, unit), *_not_constructed(record, exercise)]
    return Judged(cards, problems)


def _to_construct(card: LetteredCard, record: Record, problems: list[Diagnostic]) -> Card:
    """One that cannot be drawn at true size stays a card with no answer."""
    field = next(name for name in WORDED if name in record.values)
    if card.unit is None:
        problems.append(record.problem("missing-unit", T("no-true-size"), field))
        return card
    built = ConstructionCard(card.id, card.index, card.found, card.unit)
    if message := built.size_problem():
        problems.append(record.problem("bad-size", message, field))
    return card if message else built


def _not_constructed(record: Record, exercise: Exercise) -> Iterator[Diagnostic]:
    """« Trace [AC] » is a given like any other, but « Construis… » is work that the card will not ask for."""
    orders = (each for each in exercise.sentences if fold(each.text).startswith("constru"))
    if (order := next(orders, None)) and not is_to_construct(exercise):
        yield record.problem("not-constructed", T("not-constructed"), order.field, severity=Severity.NOTE)


def _foreign_fields(record: Record, exercise: Exercise) -> Iterator[Diagnostic]:
    for name in ("nature", "points", "property"):
        if name in record.values and not (name == "nature" and is_to_construct(exercise)):
            yield record.problem("bad-question", T("foreign-field", name=T(f"field-{name}")), name)


def _problem(record: Record, error: CardgenError, sentence: Sentence | None) -> Diagnostic:
    field, item = (
        (sentence.field, sentence.item) if sentence else ("marks" if "marks" in record.values else "ask", None)
    )
    code = "wrong-unit" if isinstance(error, UnitError) else "bad-number"
    message = error.message
    if isinstance(error, StatementError):
        code, field = error.code, "sketch" if message.key.startswith("sketch") else field
    elif isinstance(error, NotationError) and sentence:
        is_question = field == "ask" or sentence.text.endswith("?")
        code = "bad-question" if is_question else "bad-mark"
        message = (
            unread_question(sentence.text, error)
            if is_question
            else T("not-a-given", text=excerpt(sentence.text, 60), why=message)
        )
    return record.problem(code, message, field, item if field == "marks" else None)


def sketch_of(record: Record) -> _Sketch:
    if record.letters("sketch"):
        raise SentenceError(fault("sketch-without-places", "bad-figure"), None)
    try:
        return tuple(
            (
                name.upper().replace("’", "'"),
                complex(*(float(parse_number(each, decimal_point=True)) for each in place)),
            )
            for name, place in record.points("sketch").items()
        )
    except NumberError as error:
        raise SentenceError(fault("sketch-number", "bad-number", why=error.message), None) from None


@lru_cache(maxsize=1024)
def _solved(exercise: Exercise, unit: Unit | None, places: _Sketch, natures: frozenset[Nature]) -> Solution:
    """A sketch that no figure can follow is set aside, if the givens settle the question without it."""
    statement = read_statement(exercise, unit)
    points = statement.layout.points
    sketch = {name: place for name, place in places if name in points}
    if len({*sketch.values()}) < len(sketch):
        raise SentenceError(fault("sketch-overlaps", "bad-figure"), None)
    solution = _settled(statement, unit, sketch, natures)
    verdict = solution.verdict
    is_drawn = statement.question.topic is Topic.CONSTRUCTION
    is_stuck = is_drawn and isinstance(verdict, Undecided)
    if is_stuck and (helped := with_a_parallelogram(exercise, statement.layout)):
        found = _settled(read_statement(helped, unit), unit, sketch, natures)
        return found if isinstance(found.verdict, Answered) else solution
    if sketch and (isinstance(verdict, Refuted) or (isinstance(verdict, Undecided) and not verdict.witness)):
        free = _settled(statement, unit, {}, natures)
        if not isinstance(free.verdict, Refuted):
            return replace(free if isinstance(free.verdict, Answered) else solution, defies_sketch=True)
    if isinstance(verdict, Answered) and statement.layout.choices and verdict.witness.places and not is_drawn:
        speller = speller_for(statement, verdict.witness.figure, unit)
        return by_cases(solution, speller, lambda each: _settled(statement._replace(layout=each), unit, {}, natures))
    return solution


def _settled(statement: Statement, unit: Unit | None, sketch: Places, natures: frozenset[Nature]) -> Solution:
    layout, question = statement.layout, statement.question
    try:
        cases = layout.cases(sketch)
        if not cases:
            return Solution(statement, None, sketch, Refuted(()))
        speller = speller_for(statement, cases[0], unit)
        for case in cases:
            [*map(case.configuration.canonical, (*case.facts, *question.claims))]
    except TooOpenError:
        return Solution(statement, None, sketch, Undecided(None, is_open=True))
    except NoSuchAngleError as error:
        raise SentenceError(fault("flat-angle", name=error.args[0]), None) from None
    if question.topic is Topic.CONSTRUCTION:
        circles = [Round(each.centre, each.points) for each in statement.circles]
        return Solution(statement, cases[0], sketch, construct(cases, speller, circles))
    near = sketch if sketch.keys() >= {*layout.points} else None
    return Solution(statement, cases[0], sketch, settle(Problem(cases, question, speller, near, natures)))


def _faults(record: Record, solution: Solution, unit: Unit | None) -> Iterator[Diagnostic]:
    verdict, question = solution.verdict, solution.statement.question
    givens, asked = (
        next(name for name in WORDED if name in record.values),
        ("ask" if "ask" in record.values else "marks"),
    )
    if solution.defies_sketch:
        severity = Severity.WARNING if isinstance(verdict, Answered) else Severity.ERROR
        code = "misleading-sketch" if isinstance(verdict, Answered) else "impossible-marks"
        yield record.problem(code, T("sketch-defied"), "sketch", severity=severity)
    elif isinstance(verdict, Refuted):
        why = [Writer(unit).run_on(step) for step in verdict.steps[-1:]]
        yield record.problem("impossible-marks", T("impossible/why" if why else "impossible", why=why), givens)
    elif isinstance(verdict, Undetermined):
        first, second = solution.readings(unit)
        key = "undetermined/sketch" if solution.hangs_on_the_sketch else "undetermined"
        if question.topic is Topic.CONSTRUCTION:
            key = f"construction-{key}" if has_size(verdict.first.figure) else "no-length"
        figures = [
            {name: [round(at.real, 4), round(at.imag, 4)] for name, at in each.places.items()} for each in verdict
        ]
        yield record.problem("undetermined-value", T(key, first=first, second=second), asked, figures=figures)
    elif isinstance(verdict, Undecided):
        if verdict.is_open or verdict.witness is None:
            key = "undecided/sketched" if solution.sketch else "undecided/open"
            message = T(key if verdict.is_open else "undecided/no-figure")
        elif question.topic is Topic.CONSTRUCTION:
            message = T("no-construction")
        else:
            message = T("undecided", value=read_off(question, verdict.witness.reading, unit))
        yield record.problem("undecided", message, asked)
