"""What grid and measured figures share: their units, their declared values, and their answers."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from cardgen.cards.card import Answer
from cardgen.cards.units import DeckUnits, Typed, unit_named
from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Deck, Point, Record
from cardgen.errors import CardgenError
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Question, Topic
from cardgen.geometry.number_parser import DottedThousandError, NumberError, ungrouped
from cardgen.geometry.spelling import decimals_of, spell_about, spell_quantity, spell_result, spell_rounded
from cardgen.geometry.terms import DEGREES
from cardgen.geometry.units import (
    AREA,
    LENGTH,
    Power,
    Quantity,
    Unit,
    UnitError,
    convert,
    ending_unit,
    parse_quantity,
)
from cardgen.proofs.writing import in_degrees
from cardgen.words import Catalog, Message, excerpt

T = Catalog(__file__, "quantities")

POWERS: Mapping[Topic, Power] = {Topic.AREA: AREA, Topic.PERIMETER: LENGTH}

_COMMON_UNIT = Unit.CM
_LABEL = re.compile(r"^(?:[AP𝒜𝒫SC]|aire|area|p[ée]rim[eè]t(?:re|er)) ?(?:[=:] ?|(?=[≈~]))(?=.)", re.IGNORECASE)
_NEXT_VALUE = re.compile(r"(?<=[^≈≃≅~=])(?:=(?=.)|(?=[≈≃≅~]))")
_TO_SO_MANY_DIGITS = re.compile(r"^[≈~]? ?([^=≈~(]+?) ?\((?:to )?[0-9] ?d\.? ?p\.?\)$")

Values = Mapping[Topic, Exact | None]
Slip = Callable[[Topic, str, Exact], Message | None]
"""From a wrong value, as typed and in the card's unit, the message that names the likely slip, if one does."""


def units_of(deck: Deck) -> DeckUnits:
    return DeckUnits(deck.settings, deck.cards, _typed_on)


def _typed_on(record: Record) -> list[Typed]:
    """A bare area or perimeter is an answer, so it is in the card's unit. A drawing has no unit but theirs."""
    declared, has_none = [], False
    for question, typed in _claims_of(record):
        with suppress(CardgenError):
            if unit := parse_quantity(typed, POWERS[question], lang=record.lang, decimal_point=True).unit:
                declared.append(Typed(unit, question))
            has_none |= not unit and bool(ending_unit(typed))
    if record.values.keys() & {"measures", "marks", "ask"}:
        return [*_in_sentences(record), *declared]
    return (
        declared
        if declared or has_none
        else [Typed(None, name) for name in ("figure", "outline") if name in record.values]
    )


def _in_sentences(record: Record) -> list[Typed]:
    """The unit in which the answer is asked comes first, but a field is not measured in hectometres to give hectares.

    Among marks, `A = 90` is an angle.
    """
    from cardgen.cards.exercise import decimals_to, exercise_of, land_unit
    from cardgen.notation.facts import Symbol, lengths_in

    exercise = exercise_of(record)
    typed = [Typed(unit, "ask", is_asked=True) for unit in [unit_named(exercise.manner.unit)] if unit]
    with suppress(CardgenError):
        answered = parse_quantity(record.text("answer").rpartition("=")[2], lang=record.lang, decimal_point=True).unit
        typed += [Typed(answered, "answer")] * bool(answered)
    of_the_answer = len(typed)
    for item, text, facts, field in exercise.sentences:
        if not isinstance(facts, CardgenError):
            own = tuple(each for each in facts if field == "measures" or not isinstance(each, Symbol))
            lengths = (each for each in lengths_in(own) if each.quantity.unit or not ending_unit(each.text))
            typed += [Typed(value.quantity.unit, field, item, text) for value in lengths]
    if land_unit(exercise.manner.unit or exercise.manner.to):
        return typed[of_the_answer:] or [each._replace(is_asked=False) for each in typed]
    to, first = unit_named(exercise.manner.to), next((each.unit for each in typed[of_the_answer:] if each.unit), None)
    # Metres cannot be counted in decimals of centimetres, nor inches in those of feet.
    if (
        to
        and first
        and not exercise.manner.unit
        and all(each.unit for each in typed)
        and decimals_to(to, first) is None
    ):
        typed.insert(0, Typed(to, "ask", is_asked=True))
    return typed


def units_given(record: Record) -> set[Unit]:
    """Those that its figure shows."""
    return {each.unit for each in _in_sentences(record) if each.unit and each.item is not None}


def rings_of(record: Record) -> list[list[Point]]:
    """Its outline, then its holes, with coordinates that read alike in any language."""
    rings = (record.ring("outline"), *record.rings("holes"))
    return [[[ungrouped(text, record.lang) for text in item] for item in ring] for ring in rings]


def with_units(fields: Mapping[str, object], unit: Unit | None) -> dict[str, object]:
    """A generated card, for a deck whose cards differ in unit."""
    return {**fields, "unit": unit.value} if unit else dict(fields)


@lru_cache(maxsize=1024)
def answer(question: Topic, value: Exact, unit: Unit | None) -> Answer:
    """Its `text` is exact, and its `aside` the rounded value of one that is no decimal."""
    power = POWERS[question]
    rounded = spell_about(value, unit, power)
    common, one = (convert(each, unit, _COMMON_UNIT, power) for each in (value, Exact(1)))
    text = spell_quantity(value, unit, power)
    return Answer(
        Question(question),
        value,
        text,
        float(common),
        aside=rounded,
        identity=str(common),
        unit_rank=float(one),
        unit=unit,
        power=power,
    )


def angle_answer(question: Question, degrees: Exact) -> Answer:
    return Answer(question, degrees, in_degrees(degrees), float(degrees), identity=f"{degrees}°", power=DEGREES)


def wrong_values(
    record: Record, values: Values, unit: Unit | None, slip: Slip, pi: Exact | None = None
) -> Iterator[Diagnostic]:
    """Compare what a card declares with its figure's `values`, which are empty if the figure could not be read."""
    values = {question: value and value.with_pi(pi) for question, value in values.items()}
    for question, typed in _claims_of(record):
        try:
            declared = _read_against(values.get(question), unit, typed, question, record.lang)
        except (NumberError, UnitError) as error:
            yield record.problem(
                "wrong-unit" if isinstance(error, UnitError) else "bad-number", error.message, question
            )
            continue
        if question not in values:
            continue
        value, declared = values[question], declared._replace(number=declared.number.with_pi(pi))
        if value is None:
            yield record.problem("undetermined-value", T(f"open-{question}", typed=excerpt(typed)), question)
        elif not declared.agrees_with(value, unit):
            named = slip(question, typed, declared.to(unit)) if declared.digits is None else None
            yield record.problem(
                f"wrong-{question}", named or _wrong(question, typed, declared, values, unit), question
            )


def _read_against(value: Exact | None, unit: Unit | None, typed: str, question: Topic, lang: str) -> Quantity:
    """The figure tells that a French `1.125` is a decimal, if that is its value."""
    try:
        return parse_quantity(typed, POWERS[question], lang=lang)
    except DottedThousandError:
        decimal = parse_quantity(typed, POWERS[question], lang=lang, decimal_point=True)
        if value is None or not decimal.agrees_with(value, unit):
            raise
        return decimal


def _claims_of(record: Record) -> Iterator[tuple[Topic, str]]:
    return ((question, typed) for question in POWERS for typed in claims_in(record.text(question)))


def claims_in(typed: str) -> list[str]:
    """Each value of `A = 25π ≈ 78,5 cm²`, with the last one's unit if it has none."""
    if not typed:
        return []
    if typed.isdigit():
        return [typed]
    text = _TO_SO_MANY_DIGITS.sub(r"≈ \1", _LABEL.sub("", typed))
    *firsts, last = (part.strip() for part in _NEXT_VALUE.split(text))
    unit = ending_unit(last)
    return [*(f"{part} {unit}" if unit and not ending_unit(part) else part for part in firsts), last]


def _wrong(question: Topic, typed: str, declared: Quantity, values: Values, unit: Unit | None) -> Message:
    power, shown_in = POWERS[question], declared.unit or unit
    value = convert(values[question] or Exact(), unit, shown_in, power)
    digits = decimals_of(declared.number) if declared.digits is None else declared.digits
    found = T(f"wrong-{question}", typed=excerpt(typed), exact=spell_result(value, shown_in, power))
    written = f"{value} {declared.unit.symbol(power)}" if declared.unit else str(value)
    other = next(each for name, each in values.items() if name is not question)
    rounded = spell_rounded(value, declared.unit, power, digits)
    if other is not None and declared._replace(unit=None).agrees_with(other, None):
        return T(f"not-{question}", found=found, written=written)
    if declared.digits is not None:
        return T("badly-rounded", found=found, written=written, rounded=rounded)
    if decimals_of(value) is None and digits is not None and abs(declared.number - value) < value / 100:
        return T("only-rounded", typed=excerpt(typed), written=written, rounded=rounded)
    return T("wrong", found=found, written=written)
