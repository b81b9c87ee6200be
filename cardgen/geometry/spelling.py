"""Values with their unit, spelt as a textbook does: `4,5 cm`, `6,25π cm² ≈ 19,6 cm²`, `(10 + 5π) cm`."""

import re
from fractions import Fraction
from functools import lru_cache

from cardgen.geometry.exact import PI, Exact, Term, sqrt
from cardgen.geometry.units import LENGTH, Power, Unit
from cardgen.words import Catalog, Text

T = Catalog(__file__, "units")

MOST_DECIMALS = 12
SIGNIFICANT_DIGITS = 3


def decimals_of(value: Exact) -> int | None:
    """How many decimals spell this number exactly, if a few do."""
    if not value.is_rational:
        return None
    denominator = value.fraction.denominator
    return next((digits for digits in range(MOST_DECIMALS + 1) if 10**digits % denominator == 0), None)


@lru_cache(maxsize=4096)
def spell_number(value: Exact) -> Text:
    """With decimals where they are exact, and with what is added before what is taken away."""
    items: list[Text] = []
    for term in sorted(value.terms, key=lambda term: term.times < 0):
        items += ["−" if term.times < 0 else "+", _spell_term(term)]
    items = items[1:] if items[:1] == ["+"] else items or ["0"]
    return items[0] if len(items) == 1 else T("row", items=items)


def spell_quantity(value: Exact, unit: Unit | None, power: Power = LENGTH) -> Text:
    number = spell_number(value)
    return _with_unit(T("bracketed", inside=number) if unit and len(value.terms) > 1 else number, unit, power)


def spell_rounded(value: Exact, unit: Unit | None, power: Power = LENGTH, digits: int | None = None) -> Text:
    """A positive value to so many decimals: by default one, or enough for three significant digits."""
    if digits is None:
        digits = 1
        while value and value * 10**digits < 10 ** (SIGNIFICANT_DIGITS - 1):
            digits += 1
    return _with_unit(_spell_decimal(value.rounded(digits).fraction, digits), unit, power)


def spell_result(value: Exact, unit: Unit | None, power: Power = LENGTH) -> Text:
    """The exact value, and the rounded one after it unless it is a decimal."""
    exact = spell_quantity(value, unit, power)
    if decimals_of(value) is not None:
        return exact
    return T("exact-and-rounded", exact=exact, rounded=spell_rounded(value, unit, power))


def _spell_term(term: Term) -> Text:
    times, symbol = abs(term.times), sqrt(term.radicand) * PI**term.pi_power
    digits = decimals_of(Exact(times))
    if not digits or term.radicand > 1:
        # With no bar over the root, √2π would read as √(2π).
        return re.sub("(√[0-9]+)π", r"π\1", str(times * symbol))
    decimal = _spell_decimal(times, digits)
    return decimal if symbol == 1 else T("term", times=decimal, symbol=str(symbol))


def _spell_decimal(value: Fraction, digits: int) -> Text:
    units, decimals = divmod(int(value * 10**digits), 10**digits)
    return T("decimal", units=units, decimals=f"{decimals:0{digits}}") if digits else str(units)


def _with_unit(number: Text, unit: Unit | None, power: Power) -> Text:
    return T("with-unit", number=number, unit=unit.symbol(power)) if unit else number
