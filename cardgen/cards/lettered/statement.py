"""A card's sentences, read whole: the problem that they set, and all that its figure must show."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardgen.cards.lettered.layouts import Layout
from cardgen.cards.lettered.naming import MOST_POINTS, Namer, fault
from cardgen.cards.lettered.questions import question_of
from cardgen.cards.lettered.stating import Stater
from cardgen.errors import CardgenError
from cardgen.geometry.facts import Defined, Fact, Points, sides_of
from cardgen.geometry.figure import Question, Topic
from cardgen.geometry.units import Unit
from cardgen.notation import facts as f
from cardgen.notation.constructing import circles_ordered
from cardgen.notation.exercises import Exercise, Sentence
from cardgen.notation.values import Value


class Statement(NamedTuple):
    """`names` has its segments and angles as typed, and `words` what some of its marks were typed as.

    It `is_shown` if it says that what is to be proved is true.
    """

    layout: Layout
    question: Question
    typed: Mapping[Fact, Value]
    circles: Sequence[f.Circle]
    names: Sequence[Points]
    words: Sequence[Defined]
    is_shown: bool


class SentenceError(Exception):
    """`sentence` is the one at fault, if one is."""

    def __init__(self, error: CardgenError, sentence: Sentence | None) -> None:
        self.error, self.sentence = error, sentence


def read_statement(exercise: Exercise, unit: Unit | None) -> Statement:
    """It raises `SentenceError`."""
    sentence = None
    try:
        stater = Stater(Namer(exercise.facts), unit)
        for sentence in exercise.sentences:
            for fact in sentence.facts if isinstance(sentence.facts, tuple) else ():
                stater.state(fact)
        sentence = None
        givens = (each.text for each in exercise.sentences if not each.is_question)
        if sum(map(circles_ordered, givens)) > len(stater.circles.all):
            raise fault("merged-circles", "bad-figure")
        sentence = next((each for each in exercise.sentences if each.is_question), None)
        is_round = bool(stater.circles.all) and not any(each.subject or each.claims for each in exercise.asked)
        if is_round:
            stater.finish()
        question = question_of(exercise.asked, stater)
        sentence = None
        if not is_round:
            stater.finish()
        _complete(stater, question)
    except CardgenError as error:
        raise SentenceError(error, sentence) from None
    return _statement(stater, question, any(each.question == "shown" for each in exercise.asked))


def stated_so_far(exercise: Exercise, unit: Unit | None) -> Statement:
    """As much as makes sense, of a card that is being written."""
    with suppress(SentenceError):
        if exercise.asked:
            return read_statement(exercise, unit)
    stater = Stater(Namer(()), unit)
    with suppress(CardgenError):
        stater = Stater(Namer(exercise.facts), unit)
    for fact in exercise.facts:
        with suppress(CardgenError):
            stater.state(fact)
    try:
        stater.finish()
    except CardgenError:
        stater.circles.all = []
    return _statement(stater, Question(Topic.TRUTH), is_shown=False)


def _statement(stater: Stater, question: Question, is_shown: bool) -> Statement:
    typed, circles = stater.relations.typed, stater.circles.all
    return Statement(stater.layout, question, typed, circles, stater.namer.names, stater.words, is_shown)


def _complete(stater: Stater, question: Question) -> None:
    """Three points that are all joined make a triangle, and two diagonals that are drawn cross at a point."""
    layout = stater.layout
    points = layout.points
    if len(points) == 3 and not layout.polygons and not layout.rows and all(map(layout.is_drawn, sides_of(points))):
        layout.polygons.append(points)
    for polygon in (each for each in layout.polygons if len(each) == 4):
        diagonals = polygon[::2], polygon[1::2]
        crossing = layout.line_through(*diagonals[0]) & layout.line_through(*diagonals[1])
        if all(map(layout.is_drawn, diagonals)) and not crossing and len(layout.points) < MOST_POINTS:
            stater.state(f.Centre(stater.namer.spare(), of=f.Polygon(polygon, 4)))
    if len(points) < 2:
        raise fault("no-figure", "bad-figure")
