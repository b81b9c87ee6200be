"""What grid and measured figures share: the deck's unit, their declared values, and their answers."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Deck, Record
from cardgen.errors import CardgenError
from cardgen.figures.card import Answer, Grade, Question
from cardgen.geometry.exact import Exact
from cardgen.geometry.measured.steps import WorkedStep
from cardgen.geometry.number_parser import NumberError
from cardgen.geometry.spelling import decimals_of, spell_quantity, spell_result, spell_rounded
from cardgen.geometry.units import (
    AREA,
    LENGTH,
    Power,
    Quantity,
    Unit,
    UnitError,
    convert,
    first_unit,
    parse_quantity,
    parse_unit,
    unit_in,
)
from cardgen.words import Catalog, Message, excerpt

T = Catalog(__file__, "quantities")

POWERS: Mapping[Question, Power] = {Question.AREA: AREA, Question.PERIMETER: LENGTH}

_LABEL = re.compile(r"^(?:[AP𝒜𝒫SC]|aire|area|p[ée]rim[eè]t(?:re|er)) ?(?:[=:] ?|(?=[≈~]))(?=.)", re.IGNORECASE)
_NEXT_VALUE = re.compile(r"(?<=[^≈≃≅~=])(?:=(?=.)|(?=[≈≃≅~]))")
_LAST_UNIT = re.compile(r"[a-z]+(?:²|\^?2)?$")
_TO_SO_MANY_DIGITS = re.compile(r"^[≈~]? ?([^=≈~(]+?) ?\((?:to )?[0-9] ?d\.? ?p\.?\)$")

Values = Mapping[Question, Exact | None]
Slip = Callable[[Question, str, Exact], Message | None]
"""From a wrong value, as typed and in the deck's unit, the message that names the likely slip, if one does."""


def unit_of(deck: Deck) -> Unit | None:
    """The unit of bare numbers, of a grid's square and of the answers: the deck's setting, or the first one typed."""
    if setting := deck.settings.text("unit"):
        with suppress(CardgenError):
            return parse_unit(setting)
    texts = (text for record in deck.cards for text in _quantities(record) if not text.isdigit())
    return next(filter(None, map(first_unit, texts)), None)


def _quantities(record: Record) -> Iterator[str]:
    for name in record.values:
        if name == "measures":
            yield from record.texts(name)
        elif name in POWERS:
            yield record.text(name)


@lru_cache(maxsize=1024)
def answer(question: Question, value: Exact, unit: Unit | None) -> Answer:
    """Its `text` is exact, and its `aside` the rounded value of one that is no decimal."""
    power = POWERS[question]
    rounded = T("about", value=spell_rounded(value, unit, power)) if decimals_of(value) is None else None
    return Answer(str(value), spell_quantity(value, unit, power), float(value), aside=rounded)


def grade_of_steps(steps: Sequence[WorkedStep], unit: Unit | None) -> Grade | None:
    hardest = max(steps, key=lambda step: step.level, default=None)
    return Grade(hardest.level, T("hardest-step", step=hardest.sentence(unit))) if hardest else None


def wrong_values(record: Record, values: Values, unit: Unit | None, slip: Slip) -> Iterator[Diagnostic]:
    """Compare what a card declares with its figure's `values`, which are empty if the figure could not be read."""
    claims = ((question, typed) for question in POWERS for typed in _claims(record.text(question)))
    for question, typed in claims:
        power = POWERS[question]
        try:
            declared = parse_quantity(typed, power)
        except (NumberError, UnitError) as error:
            yield record.problem(
                "wrong-unit" if isinstance(error, UnitError) else "bad-number", error.message, question
            )
            continue
        if question not in values:
            continue
        value = values[question]
        if value is None:
            yield record.problem("undetermined-value", T(f"open-{question}", typed=excerpt(typed)), question)
        elif not declared.agrees_with(value, unit):
            named = slip(question, typed, declared.to(unit)) if declared.digits is None else None
            yield record.problem(
                f"wrong-{question}", named or _wrong(question, typed, declared, values, unit), question
            )


def _claims(typed: str) -> list[str]:
    """Each value of `A = 25π ≈ 78,5 cm²`, with the last one's unit if it has none."""
    if not typed:
        return []
    if typed.isdigit():
        return [typed]
    text = _TO_SO_MANY_DIGITS.sub(r"≈ \1", _LABEL.sub("", typed))
    *firsts, last = (part.strip() for part in _NEXT_VALUE.split(text))
    unit = _LAST_UNIT.search(last) if unit_in(last) else None
    return [*(f"{part} {unit[0]}" if unit and not unit_in(part) else part for part in firsts), last]


def _wrong(question: Question, typed: str, declared: Quantity, values: Values, unit: Unit | None) -> Message:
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
