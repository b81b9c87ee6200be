"""A card's sentences with other measures in them."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from random import Random
from typing import NamedTuple

from cardgen.cards.card import Card
from cardgen.cards.exercise import WORDED
from cardgen.cards.units import unit_named
from cardgen.decks.model import Value
from cardgen.errors import CardgenError
from cardgen.generators.twins.numbers import DRAWS, nudged, scales, turned, typed_number
from cardgen.generators.twins.rehearsal import Measure, Rehearsal
from cardgen.geometry.exact import Exact
from cardgen.geometry.terms import DEGREES
from cardgen.geometry.units import AREA, LENGTH, UNIT_PATTERN, Unit, convert, parse_quantity

Change = tuple[dict[str, Value], int]

_NUMBER = re.compile(
    r"(?<![\w.,/√^])(?P<digits>[0-9]+(?:[ \u00a0\u202f][0-9]{3})*(?:[.,][0-9]+)?)(?![0-9/]|[.,][0-9])"
    rf"(?P<rest>(?: ?(?:π|pi\b|√[0-9]+))?\s?(?:(?P<degrees>[°º]|deg\w*)|(?P<unit>{UNIT_PATTERN}))?)"
)
# Coefficients, counts, π, and what says how to round.
_NO_MEASURE_BEFORE = re.compile(r"(?:(?:π|\b[Pp]i) ?[=≈:]?|nearest|[÷/]) ?$")
_NO_MEASURE_AFTER = re.compile(r"\s?pr[eè]s")
_COEFFICIENT = re.compile(r"(?!(?:et|and|by|sur|par|x [0-9])\b)(?:[^\W\d]|[×*] ?[^\W\d])")
# Not the hat of « côté », nor « côté de l'angle droit ».
_OF_AN_ANGLE = re.compile(r"(?:(?i:\bangles?\b(?! droit))|[A-Z]\u0302(?![A-Z]{2})|∠)[^0-9]*$|^[A-Z] ?= ?$")
_OF_AN_AREA = re.compile(r"(?i)(?:aire|area|surface)[^0-9]*$")
_POOL = 40
_FIXED = (90, 180, 360)
_SPECIAL = (30, 45, 60, 120)


class _Typed(NamedTuple):
    """A measure, and what one unit of it is as typed."""

    measure: Measure
    one: Fraction


def ways(fields: Mapping[str, Value], model: Card, lang: str, rng: Random) -> Iterator[Iterator[Change]]:
    """From the one that changes most to the one that is surest to keep what the proof relies on."""
    text = _Text(fields, lang)
    lengths = sorted(each for each in text.measures if each.power != DEGREES)
    angles = sorted(each for each in text.measures if each.power == DEGREES and each.value not in _FIXED)
    rehearsal = Rehearsal(model, [*lengths, *angles])

    def freely(changed: list[Measure]) -> Iterator[Change]:
        pools = {
            each: [(turned if each.power == DEGREES else nudged)(each.value, rng) for _ in range(_POOL)]
            for each in changed
        }
        for draw in range(min(DRAWS, 2 * _POOL ** len(changed)) if changed else 0):
            new = {each: rng.choice(pool) for each, pool in pools.items()}
            # A few may stay as they are, once the numbers that all differ have had their turn.
            staying = sum(each.value == value for each, value in new.items())
            if staying <= (len(new) - 1) // 2 * (draw > DRAWS / 2) and rehearsal.goes_well(new):
                yield text.changed(new), 0

    def together() -> Iterator[Change]:
        """Equal angles stay equal, and supplementary ones supplementary."""
        for turn in rng.sample([*range(-14, -2), *range(3, 15)], 24 * bool(angles)):
            yield text.changed({each: each.value + turn * (1 if each.value < 90 else -1) for each in angles}), 0

    def scaled() -> Iterator[Change]:
        plain = [each.value for each in lengths if each.power == LENGTH] or [each.value for each in lengths]
        for scale, more in scales(plain, rng) if lengths else ():
            new = {each: each.value * scale**each.power for each in lengths}
            if more or rehearsal.stays_round(scale):
                yield text.changed(new), more

    yield freely([*lengths, *angles])
    if any(each.value in _SPECIAL for each in angles):
        yield freely([*lengths, *(each for each in angles if each.value not in _SPECIAL)])
    yield together()
    yield freely(lengths if angles else [])
    yield scaled()


class _Text:
    """The worded fields of a card. Equal measures change together, whatever their units."""

    def __init__(self, fields: Mapping[str, Value], lang: str) -> None:
        self._fields, self._lang = {name: fields[name] for name in WORDED if name in fields}, lang
        self._unit = unit_named(str(fields.get("unit", "")))
        self.measures: set[Measure] = set()
        self._replaced(lambda typed: self.measures.add(typed.measure))

    def changed(self, new: Mapping[Measure, Fraction]) -> dict[str, Value]:
        return self._replaced(lambda typed: new.get(typed.measure, typed.measure.value) / typed.one)

    def _replaced(self, number: Callable[[_Typed], Fraction | None]) -> dict[str, Value]:
        def replaced(found: re.Match[str]) -> str:
            typed = _read(found, self._unit)
            value = typed and number(typed)
            return typed_number(value, self._lang) + found["rest"] if value else found[0]

        return {
            name: _NUMBER.sub(replaced, value)
            if isinstance(value, str)
            else [_NUMBER.sub(replaced, str(each)) for each in value]
            for name, value in self._fields.items()
        }


def _read(found: re.Match[str], unit: Unit | None) -> _Typed | None:
    before, after = unicodedata.normalize("NFD", found.string[: found.start()]), found.string[found.end() :]
    is_bare = not found["degrees"] and not found["unit"]
    if _NO_MEASURE_BEFORE.search(before) or _NO_MEASURE_AFTER.match(after) or (is_bare and _COEFFICIENT.match(after)):
        return None
    number = Fraction(re.sub(r"\s", "", found["digits"]).replace(",", "."))
    if not number:
        return None
    if found["degrees"] or (is_bare and _OF_AN_ANGLE.search(before)):
        return _Typed(Measure(DEGREES, number), Fraction(1))
    if is_bare:
        return _Typed(Measure(AREA if _OF_AN_AREA.search(before) else LENGTH, number), Fraction(1))
    try:
        quantity = parse_quantity(f"1 {found['unit']}")
    except CardgenError:
        return None
    one = convert(Exact(1), quantity.unit, unit, quantity.power).fraction
    return _Typed(Measure(quantity.power, number * one), one)
