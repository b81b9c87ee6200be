"""Calculations read back from their printed text, and worked out by sympy, for the second check."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import sympy

# Each kind of unit stands for a large prime, so that a wrong kind or a wrong power gives another number.
_MILLIMETRE, _SQUARE, _DEGREE = map(sympy.Integer, (10_007, 10_009, 10_037))
_INCH = _MILLIMETRE * sympy.Rational(254, 10)
_UNITS = {
    **{name: _MILLIMETRE * 10**power for power, name in enumerate(("mm", "cm", "dm", "m", "dam", "hm", "km"))},
    **{"in": _INCH, "ft": 12 * _INCH, "yd": 36 * _INCH, "mi": 63_360 * _INCH, "°": _DEGREE},
    **dict.fromkeys(("are", "ares"), (_MILLIMETRE * 10**4) ** 2),
    "ha": (_MILLIMETRE * 10**5) ** 2,
    **dict.fromkeys(("square", "squares", "carreau", "carreaux"), _SQUARE),
}
_NUMBER = r"[0-9][0-9\u202f]*(?:[.,][0-9]+)?"
_TOKEN = re.compile(rf"{_NUMBER}|[^\W\d_π²]+|\S")
_ROUNDED = re.compile(rf"\s*({_NUMBER})(?:\s?((?:{'|'.join(_UNITS)})²?)(?!\w))?")
_DIGITS = 60


def is_zero(value: Any) -> bool:
    """Exactly, where that takes no more than multiplying out. Roots of roots are compared to forty decimals."""
    if isinstance(value, (int, sympy.Rational)):
        return not value
    if not (value := sympy.expand(value)):
        return True
    return not value.is_Rational and bool(abs(value.evalf(_DIGITS)) < 10.0 ** (20 - _DIGITS))


@lru_cache(maxsize=16_384)
def false_equalities(line: str) -> list[str]:
    """Those between two numbers, with their units, and what is rounded from them."""
    return [*_false_equalities(line)]


def _false_equalities(line: str) -> Iterator[str]:
    before = None
    for chain in line.rpartition(":")[2].removesuffix(".").split("≈"):
        if before is not None and (rounded := _ROUNDED.match(chain)):
            shown, exact = evaluated(rounded[1]), (before / evaluated(f"1 {rounded[2] or ''}")).evalf(_DIGITS)
            if abs(exact - shown) * 10 ** len("".join(re.findall("[.,](.*)", rounded[1]))) > 0.5 + 1e-12:
                yield line.strip()
        before = None
        for member in chain.split("="):
            value = evaluated(member)
            if before is not None and value is not None and not is_zero(before - value):
                yield line.strip()
            before = value


@lru_cache(maxsize=16_384)
def evaluated(text: str, *, with_units: bool = True) -> Any:
    """None unless it is made of numbers, signs and units alone. It is parsed here, and never run as code."""
    tokens = _TOKEN.findall(text)[::-1]
    if not tokens or not all(each[0].isdecimal() or each in _UNITS or each in "+−×÷/√²π()" for each in tokens):
        return None

    def taken(*signs: str) -> str:
        return str(tokens.pop()) if tokens and tokens[-1] in signs else ""

    def total() -> Any:
        value = 0 if tokens[-1] == "−" else product()
        while sign := taken("+", "−"):
            value = value + product() if sign == "+" else value - product()
        return value

    def product() -> Any:
        value = run()
        while sign := taken("×", "÷"):
            value = value * run() if sign == "×" else value / run()
        return value

    def run() -> Any:
        """Factors with no sign between them, as in 3√2/4 cm."""
        value = factor()
        while tokens and tokens[-1] not in "+−×÷)":
            value = value / factor() if taken("/") else value * factor()
        return value

    def factor() -> Any:
        token = tokens.pop()
        if token == "√":
            return sympy.sqrt(factor())
        if token == "(":
            value = total()
            tokens.pop()
        elif token in _UNITS:
            value = _UNITS[token] if with_units else sympy.Integer(1)
        else:
            value = sympy.pi if token == "π" else _decimal(token)
        return value * value if taken("²") else value

    return total()


@lru_cache(maxsize=4096)
def _decimal(token: str) -> Any:
    return sympy.Rational(token.replace("\u202f", "").replace(",", "."))
