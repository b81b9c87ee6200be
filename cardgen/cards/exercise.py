"""What a card's sentences give and ask, whichever fields they were typed in."""

from contextlib import suppress

from cardgen.decks.model import Record
from cardgen.errors import CardgenError
from cardgen.geometry.exact import Exact
from cardgen.geometry.natures import Nature
from cardgen.geometry.units import AREA, LENGTH, Power, Unit, convert, parse_quantity, parse_unit
from cardgen.notation import facts as f
from cardgen.notation.exercises import Exercise, Sentence, read_exercise
from cardgen.notation.manner import Manner
from cardgen.notation.reading import read
from cardgen.notation.unlettered import placing
from cardgen.words import Catalog, Message, excerpt, fold

T = Catalog(__file__, "asking")

WORDED = ("measures", "marks", "ask")
_USUAL = ("nature", "area", "perimeter")


def exercise_of(record: Record) -> Exercise:
    sentences, manner = [], Manner()
    for name in WORDED:
        texts = record.texts(name) if name != "ask" else [*filter(None, [record.text(name)])]
        own = read_exercise(tuple(texts), record.lang, asks=name == "ask", shape=record.text("shape").lower())
        sentences += [each._replace(field=name) for each in own.sentences]
        manner = manner.updated(own.manner)
    exercise = Exercise(tuple(sentences), manner)
    if not is_to_construct(exercise):
        return exercise
    named = [_shape(record, name) for name in ("shape", "nature") if record.text(name)]
    return exercise._replace(sentences=(*named, *sentences))


def _shape(record: Record, field: str) -> Sentence:
    """By its words, or by its id, such as `right-triangle`."""
    from cardgen.measuring.shapes import read_shape

    text = record.text(field)
    with suppress(CardgenError):
        if read_shape(text) == "disc":
            return Sentence(0, text, (f.Circle(),), field)
    with suppress(CardgenError):
        return Sentence(0, text, read(text.replace("-", " "), record.lang), field)
    try:
        return Sentence(0, text, read(text, record.lang), field)
    except CardgenError as error:
        return Sentence(0, text, error, field)


def is_to_construct(exercise: Exercise) -> bool:
    """Such a card's shape or nature is one more given."""
    return any(each.question == "construction" for each in exercise.asked)


def asks_more(text: str, *, is_question: bool) -> bool:
    """Whether it holds a question that a deck of natures, or one of areas and perimeters, does not ask anyway.

    « Aire de ABM » does, and so does a whole exercise. « Quelle est son aire ? » may be a teacher's note.
    """
    facts = read_exercise(tuple(text.split(";")), "fr", asks=is_question).facts
    asked = [each for each in facts if isinstance(each, f.Asked)]
    nouns = {each.question for each in asked}
    if not nouns or not nouns <= {*_USUAL}:
        return bool(nouns)
    if not is_question:
        return len(nouns) == 1 and nouns != {"nature"}
    has_givens = any(not isinstance(each, f.Asked | f.Polygon | f.Circle) for each in facts)
    is_named = any(each.of and each.of.vertices for each in asked)
    is_bare = fold(text).startswith(("nature", "aire", "area", "perimet"))
    return has_givens or (is_bare and len(nouns) == 1 and (is_named or nouns != {"nature"}))


def is_of_a_shape(exercise: Exercise) -> bool:
    """Whether it gives a shape by its measures, with no need of letters."""
    facts, asked = exercise.facts, exercise.asked
    is_round = any(isinstance(each, f.Circle) for each in facts)
    if not asked or any(each.subject or each.claims or each.question in ("nature", "exists") for each in asked):
        return False
    if not all(map(_needs_no_letter, facts)) or (asked[0].question == "angle" and not is_round):
        return False
    if not is_round and not any(map(_has_formulas, facts)) and any(isinstance(each, f.Polygon) for each in facts):
        return False
    if not is_round and any(isinstance(each, f.Parts) and each.values[4:] for each in facts):
        return False
    if asked[0].question not in _USUAL or not any(isinstance(each, f.Polygon) and each.vertices for each in facts):
        return True
    parts = [each for each in facts if isinstance(each, f.Parts) and each.noun not in _USUAL]
    return any(isinstance(each, f.Linear | f.Symbol) for each in facts) or not all(map(placing, parts))


def _has_formulas(fact: f.Fact) -> bool:
    is_named = isinstance(fact, f.Polygon) and fact.nature not in (None, Nature.QUADRILATERAL, Nature.KITE)
    return is_named or isinstance(fact, f.Regular)


def _needs_no_letter(fact: f.Fact) -> bool:
    if isinstance(fact, f.Circle):
        return not fact.points and not fact.diameters
    if isinstance(fact, f.Linear):
        return all(isinstance(each, str) or len(each) == 1 for _, each in fact.terms)
    return isinstance(fact, f.Polygon | f.Regular | f.Parts | f.Symbol | f.Asked)


def unread_question(text: str, error: CardgenError) -> Message:
    return T("not-a-question", text=excerpt(text, 60), why=error.message)


def digits_wanted(record: Record, unit: Unit | None, power: Power = LENGTH) -> int | None:
    """To how many decimals its answer is rounded, if its words or its own answer say."""
    manner = exercise_of(record).manner
    digits, to = manner.digits, None
    with suppress(CardgenError):
        if digits is None:
            declared = parse_quantity(record.text("answer"), lang=record.lang, decimal_point=True)
            digits, to = declared.digits, declared.unit
        elif manner.to or manner.unit:
            to = parse_unit(manner.to or manner.unit)
    return None if digits is None else decimals_to(to, unit, digits, AREA if power == AREA else LENGTH)


def land_unit(text: str) -> str:
    """`ha` or `a`, if it names the hectare or the are."""
    return {"ha": "ha", "hectare": "ha", "are": "a"}.get(fold(text).removesuffix("s"), "")


def decimals_to(to: Unit | None, unit: Unit | None, digits: int = 0, power: Power = LENGTH) -> int | None:
    """How many decimals of `unit` are as fine as so many `digits` of the unit `to`, if some are."""
    step = convert(Exact(10) ** -digits, to, unit, power)
    return next((count for count in range(7) if step == Exact(10) ** -count), None)
