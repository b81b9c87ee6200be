"""Measures spelt as pupils write them."""

from decimal import Decimal

from cardgen.geometry.numbers import Exact, format_number
from cardgen.words import Catalog, Text

T = Catalog(__file__, "decimals")

MAX_DECIMALS = 12


def spell_measure(value: Exact) -> Text:
    """As a decimal where that is exact and short, with each language's own separator; otherwise as `4/3` or `3√2`."""
    if not value.is_Rational or value.q == 1 or 10**MAX_DECIMALS % value.q:
        return format_number(value)
    units, decimals = f"{Decimal(value.p) / value.q:f}".split(".")
    return T("decimal", units=units, decimals=decimals)
