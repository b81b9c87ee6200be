"""Reads printed equalities into sympy, units and all. It shares no code with cardgen."""

import re
from typing import NamedTuple

import sympy

MM, SQUARE, SIDE, DIAGONAL = sympy.symbols("mm square side diagonal", positive=True)
INCH = sympy.Rational(254, 10) * MM
UNITS = {
    **{name: MM * 10**rank for rank, name in enumerate(["mm", "cm", "dm", "m", "dam", "hm", "km"])},
    **{"in": INCH, "ft": 12 * INCH, "yd": 36 * INCH, "mi": 63360 * INCH},
    **dict.fromkeys(["carreau", "carreaux", "square", "squares"], SQUARE),
    **dict.fromkeys(["côté", "côtés", "side", "sides", "unit", "units"], SIDE),
    **dict.fromkeys(["diagonale", "diagonales", "diagonal", "diagonals"], DIAGONAL),
}
PLACES = {"dixième": 1, "centième": 2, "millième": 3, "tenth": 1, "hundredth": 2, "thousandth": 3}

_NUMBER = r"[0-9]{1,3}(?:\u202f[0-9]{3})*(?:[.,][0-9]+)?(?![0-9])"
_TOKEN = re.compile(rf"{_NUMBER}|[^\W\d²π]+|\S")
_ROUNDED = re.compile(rf"({_NUMBER})(?:\s(\w+²?))?\s(?:au (\w+) près|to the nearest (\w+)|(?:à|to) ([0-9]+) d.*)")


class Side(NamedTuple):
    """Its value, and each quantity with a unit that it is made of."""

    value: sympy.Expr
    quantities: list


class Equality(NamedTuple):
    """The sides that are in numbers, whether any is in words, and what follows ≈."""

    sides: list
    has_words: bool
    rounded: str


def equalities(text):
    for line in text.split("\n"):
        if "=" in line:
            exact, _, rounded = line.rpartition(": ")[2].partition("≈")
            sides = [read(side) for side in exact.split("=")]
            yield Equality([side for side in sides if side], None in sides, rounded.strip())


def read(text):
    """None if it has words."""
    tokens = _TOKEN.findall(text.replace(" de carreau", ""))
    words = [at for at, token in enumerate(tokens) if token.isalpha() and token != "π"]
    if any(tokens[at] not in UNITS or not at or not re.match(r"[0-9π)]", tokens[at - 1]) for at in words):
        return None
    reader = _Reader(tokens)
    value = reader.sum()
    assert not reader.tokens, text
    return Side(value, reader.quantities)


def same(one, other):
    return sympy.expand(one - other) == 0


def faults(text):
    """The lines' equalities that are false, and their rounded values that are wrong or do not say to what."""
    for equality in equalities(text):
        values = [side.value for side in equality.sides]
        if not all(same(values[0], other) for other in values[1:]):
            yield f"false: {values} in {text}"
        if equality.rounded and not _is_rounded(values[-1], equality.rounded):
            yield f"badly rounded: {text}"


def _is_rounded(value, text):
    if not (match := _ROUNDED.fullmatch(text)):
        return False
    places = int(match[5] or PLACES[match[3] or match[4]])
    unit = read(f"1 {match[2] or ''}").value
    return len(re.split("[.,]", match[1])[1]) == places and bool(
        2 * abs(sympy.expand(value / unit) - _number(match[1])) * 10**places <= 1
    )


def _number(token):
    assert re.fullmatch(_NUMBER, token), token
    return sympy.Rational(token.replace("\u202f", "").replace(",", "."))


class _Reader:
    def __init__(self, tokens):
        self.tokens, self.quantities = tokens, []

    def take(self, *signs):
        return self.tokens.pop(0) if self.tokens and self.tokens[0] in signs else None

    def sum(self):
        value = self.product()
        while sign := self.take("+", "−"):
            value += self.product() if sign == "+" else -self.product()
        return value

    def product(self):
        value = self.quantity()
        while sign := self.take("×", "÷"):
            value = value * self.quantity() if sign == "×" else value / self.quantity()
        return value

    def quantity(self):
        value = self.factor()
        while self.tokens and self.tokens[0] in "π√/":
            value = value / self.factor() if self.take("/") else value * self.factor()
        if unit := self.take(*UNITS):
            value *= UNITS[unit] ** (2 if self.take("²") else 1)
            self.quantities.append(value)
        return value

    def factor(self):
        if self.take("√"):
            return sympy.sqrt(self.factor())
        if self.take("("):
            value = self.sum()
            assert self.take(")")
        else:
            value = sympy.pi if self.take("π") else _number(self.tokens.pop(0))
        return value**2 if self.take("²") else value
