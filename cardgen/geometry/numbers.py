"""Exact numbers: sums of rational multiples of square roots, as expanded sympy expressions.

Square roots of distinct square-free integers are linearly independent over the rationals, so two expanded numbers of
this kind are equal exactly when they are the same expression.
"""

import re
from functools import lru_cache
from typing import Any, TypeAlias

import sympy

from cardgen.errors import CardgenError
from cardgen.words import Catalog, excerpt

T = Catalog(__file__)

Exact: TypeAlias = Any  # a sympy expression; sympy ships no types

MAX_CHARACTERS = 200
MAX_DIGITS = 20
MAX_RADICAND = 10**9
MAX_TERMS = 8
MAX_BRACKETS = 10

_ROOT_WORDS = re.compile(r"sqrt|racine\s+carr[ée]e\s+de|racine\s+de|racine|rac")
_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+|\S")
_SPELLINGS = str.maketrans({",": ".", "−": "-", "–": "-", "×": "*", "x": "*", "·": "*", "÷": "/", "⁄": "/"})


class NumberError(CardgenError):
    """The text is not a number that cardgen can hold exactly."""


@lru_cache(maxsize=4096)
def parse_number(text: str) -> Exact:
    """Read `4,5`, `9/2`, `6 + 3√2` or `3*sqrt(2)`. The text is never run as code, and the work is bounded."""
    return _Parser(text).parse()


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        if len(text) > MAX_CHARACTERS or text.count("(") > MAX_BRACKETS:
            raise self.error("number-too-large")
        plain = _ROOT_WORDS.sub("√", text.lower()).translate(_SPELLINGS)
        plain = re.sub(r"([0-9]*)\s*½", lambda half: f"({half[1] or 0}+1/2)", plain)
        self.tokens = [*reversed(_TOKEN.findall(plain))]

    def error(self, key: str) -> NumberError:
        return NumberError(T(key, text=excerpt(self.text), digits=MAX_DIGITS, radicand=MAX_RADICAND))

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def take(self) -> str:
        return self.tokens.pop() if self.tokens else ""

    def parse(self) -> Exact:
        value = self.sum()
        if self.tokens:
            raise self.error("not-a-number")
        return value

    def sum(self) -> Exact:
        value = sympy.S.Zero if self.peek() in ("+", "-") else self.product()
        while self.peek() in ("+", "-"):
            value = self.bounded(value + self.product() if self.take() == "+" else value - self.product())
        return value

    def product(self) -> Exact:
        value = self.factor()
        while self.peek() in ("*", "/", "√", "("):
            operator = self.take() if self.peek() in ("*", "/") else "*"
            factor = self.factor()
            if operator == "/":
                if self.peek() in ("√", "("):
                    raise self.error("ambiguous-number")
                factor = self.inverse(factor)
            value = self.bounded(value * factor)
        return value

    def factor(self) -> Exact:
        if self.peek() != "√":
            return self.atom()
        self.take()
        radicand = self.atom()
        if not radicand.is_Rational or radicand < 0:
            raise self.error("bad-root")
        if radicand.p * radicand.q > MAX_RADICAND:
            raise self.error("number-too-large")
        return sympy.sqrt(radicand)

    def atom(self) -> Exact:
        token = self.take()
        if token == "(":
            value = self.sum()
            if self.take() == ")":
                return value
        elif re.fullmatch(r"[0-9.]*[0-9]", token):
            if len(token) > MAX_DIGITS:
                raise self.error("number-too-large")
            return sympy.Rational(token)
        raise self.error("not-a-number")

    def inverse(self, value: Exact) -> Exact:
        if value == 0:
            raise self.error("division-by-zero")
        if len(_terms(value)) > 2:
            raise self.error("number-too-large")
        first, second = value.as_two_terms() if value.is_Add else (value, 0)
        # Times its conjugate, a sum of two terms is rational.
        return sympy.expand((first - second) / (first**2 - second**2))

    def bounded(self, value: Exact) -> Exact:
        value = sympy.expand(value)
        terms = _terms(value)
        sizes = (max(abs(times.p), times.q) > 10**MAX_DIGITS or root > MAX_RADICAND for root, times in terms)
        if len(terms) > MAX_TERMS or any(sizes):
            raise self.error("number-too-large")
        return value


def _terms(value: Exact) -> list[tuple[int, Exact]]:
    """Each radicand (1 for the rational part) with its coefficient, smallest radicand first."""
    return sorted((int(root**2), times) for root, times in value.as_coefficients_dict().items())


@lru_cache(maxsize=4096)
def format_number(value: Exact) -> str:
    """Spell a number as a card does: `12`, `9/2`, `3+√5`, `4+4√2`, `3√2/2`."""
    text = ""
    for root, times in _terms(value):
        whole = "" if abs(times.p) == 1 and root > 1 else str(abs(times.p))
        text += ("-" if times < 0 else "+") + whole + (f"√{root}" if root > 1 else "")
        text += f"/{times.q}" if times.q > 1 else ""
    return text.removeprefix("+")


def sign(value: Exact) -> int:
    """The exact sign, found by squaring roots away: a + b√p has the sign of a or of b, whichever weighs more."""
    value = sympy.expand(value)
    if value.is_Rational:
        return int(value.p > 0) - int(value.p < 0)
    terms = _terms(value)
    prime = min(sympy.primefactors(terms[-1][0]))
    rest = sympy.Add(*(times * sympy.sqrt(root) for root, times in terms if root % prime))
    cofactor = sympy.Add(*(times * sympy.sqrt(root // prime) for root, times in terms if root % prime == 0))
    rest_sign, root_sign = sign(rest), sign(cofactor)
    if rest_sign * root_sign >= 0:
        return rest_sign or root_sign
    return rest_sign * sign(rest**2 - prime * cofactor**2)
