"""Measures spelt as pupils write them."""

from decimal import Decimal

from cardgen.geometry.exact import Exact
from cardgen.words import Catalog, Text

T = Catalog(__file__, "decimals")

MAX_DECIMALS = 12


def spell_measure(value: Exact) -> Text:
    """As a decimal where that is exact and short, with each language's own separator; otherwise as `4/3` or `3√2`."""
    if not value.is_rational or value.is_integer or 10**MAX_DECIMALS % value.fraction.denominator:
        return str(value)
    units, decimals = f"{Decimal(value.fraction.numerator) / value.fraction.denominator:f}".split(".")
    return T("decimal", units=units, decimals=decimals)
