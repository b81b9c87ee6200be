"""Reading an exact number as people type it."""

import re
from fractions import Fraction
from functools import lru_cache
from unicodedata import normalize

from cardgen.errors import CardgenError
from cardgen.geometry.exact import PI, ZERO, Exact, InexactError
from cardgen.words import Catalog, excerpt

T = Catalog(__file__)
UNITS = Catalog(__file__, "units")

MAX_CHARACTERS = 200
MAX_DIGITS = 20
MAX_RADICAND = 10**9
MAX_TERMS = 8
MAX_BRACKETS = 10
FRACTIONS = "½⅓⅔¼¾⅛⅜⅝⅞"

_ROOT_WORDS = re.compile(r"sqrt|racine\s+carr[ée]e\s+de|racine\s+de|racine|rac")
_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+|\S")
_SPELLINGS = str.maketrans({",": ".", "−": "-", "–": "-", "×": "*", "x": "*", "·": "*", "÷": "/", "⁄": "/"})
_SPACED_THOUSANDS = re.compile(r"(?<![0-9.,·])[0-9]{1,3}(?:\s[0-9]{3})+(?![0-9])")
# `1 125/1000` may be a whole number and a fraction.
_MIXED_NUMBER = re.compile(r"[0-9]\s([0-9]{3})/([0-9]{3,20})")
_SIGNED_FRACTION = re.compile(rf"([0-9]*)\s*([{FRACTIONS}])")
# Only as the whole of a text: beside a root or another sign, it would not be clear what the fraction is added to.
_WHOLE_AND_FRACTION = re.compile(r"\s*([0-9]+)\s+([1-9][0-9]?)/([1-9][0-9]?)\s*")
_LONE_ROOT = re.compile(r"√ ?\(?[0-9][0-9.,]*\)?")
_COMMA_THOUSANDS = re.compile(r"(?<![0-9.,·])[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9,])")
_DOTTED_THOUSAND = re.compile(r"(?<![0-9.,])([1-9][0-9]{0,2})\.([0-9]{3})(?![0-9.,])")
_OTHER_THOUSANDS = re.compile(r"[0-9][.,][0-9]{3}[.,][0-9]")
_RAISED_POINT = re.compile(r"(?<=[0-9])·(?=[0-9])")
_DOT_OR_TIMES = re.compile(r"([0-9]+)(?:·\s*|\s+·)([0-9]+)")


class NumberError(CardgenError):
    """The text is not a number that cardgen can hold exactly."""


class DottedThousandError(NumberError):
    """In French, `1.200` may be a decimal or a thousand."""


@lru_cache(maxsize=4096)
def parse_number(text: str, *, lang: str = "fr", pi: bool = False, decimal_point: bool = False) -> Exact:
    """Read `4,5`, `9/2`, `4 1/2`, `6 + 3√2` or `3*sqrt(2)`, and with `pi` also `10 + 5π` or `25*pi/4`.

    `lang` is the deck's language. `decimal_point` is for where nobody parts thousands with a dot, as in an angle.
    The text is never run as code, and the work is bounded.
    """
    return _NumberParser(text, lang, pi, decimal_point).parse()


def parse_coordinate(text: str, lang: str) -> Exact:
    return parse_number(text, lang=lang, decimal_point=True)


def is_lone_root(text: str) -> bool:
    """Whether it is one root with no factor: `√27` or `racine de 27`, but not `3√3`."""
    return _LONE_ROOT.fullmatch(_ROOT_WORDS.sub("√", text.lower())) is not None


def ungrouped(text: str, lang: str) -> str:
    """Without what parts its thousands, so that any comma or dot that is left is a decimal sign."""
    if not any(int(above) < int(below) for above, below in _MIXED_NUMBER.findall(text)):
        text = _SPACED_THOUSANDS.sub(lambda groups: "".join(groups[0].split()), text)
    if lang != "en":
        return text
    return _RAISED_POINT.sub(".", _COMMA_THOUSANDS.sub(lambda groups: groups[0].replace(",", ""), text))


class _NumberParser:
    def __init__(self, text: str, lang: str, pi: bool, decimal_point: bool) -> None:
        self.text, self.pi = text, pi
        if len(text) > MAX_CHARACTERS or text.count("(") > MAX_BRACKETS:
            raise self.error("number-too-large")
        plain = ungrouped(text.lower(), lang)
        if doubt := _DOT_OR_TIMES.search(plain):
            raise NumberError(UNITS("decimal-or-product", text=excerpt(text), left=doubt[1], right=doubt[2]))
        if _OTHER_THOUSANDS.search(plain):
            raise NumberError(UNITS("other-thousands", text=excerpt(text)))
        if lang != "en" and not decimal_point and (doubt := _DOTTED_THOUSAND.search(plain)):
            whole, rest = doubt.groups()
            decimal = f"{whole},{rest}".rstrip("0").rstrip(",")
            raise DottedThousandError(UNITS("decimal-or-thousand", text=doubt[0], decimal=decimal, whole=whole + rest))
        plain = _ROOT_WORDS.sub("√", plain).replace("pi", "π")
        if re.search(rf"[√/] ?[0-9.,]+\s*[{FRACTIONS}]", plain):
            raise self.error("not-a-number")
        plain = _SIGNED_FRACTION.sub(lambda found: f"({found[1] or 0}+{normalize('NFKD', found[2])})", plain)
        plain = plain.translate(_SPELLINGS)
        if (mixed := _WHOLE_AND_FRACTION.fullmatch(plain)) and int(mixed[2]) < int(mixed[3]):
            plain = f"{mixed[1]}+{mixed[2]}/{mixed[3]}"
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
        value = ZERO if self.peek() in ("+", "-") else self.product()
        while self.peek() in ("+", "-"):
            value = self.bounded(value + self.product() if self.take() == "+" else value - self.product())
        return value

    def product(self) -> Exact:
        value = self.factor()
        while self.peek() in ("*", "/", "√", "(", "π"):
            operator = self.take() if self.peek() in ("*", "/") else "*"
            factor = self.factor()
            if operator == "/":
                if self.peek() in ("√", "(") or (self.pi and self.peek() == "π"):
                    raise self.error("ambiguous-number")
                value = self.bounded(self.quotient(value, factor))
            else:
                value = self.bounded(value * factor)
        return value

    def factor(self) -> Exact:
        if self.peek() != "√":
            return self.atom()
        self.take()
        radicand = self.atom()
        if not radicand.is_rational or radicand < 0:
            raise self.error("bad-root")
        if radicand.fraction.numerator * radicand.fraction.denominator > MAX_RADICAND:
            raise self.error("number-too-large")
        return radicand.sqrt()

    def atom(self) -> Exact:
        token = self.take()
        if token == "(":
            value = self.sum()
            if self.take() == ")":
                return value
        elif token == "π" and self.pi:
            return PI
        elif re.fullmatch(r"[0-9.]*[0-9]", token):
            if len(token) > MAX_DIGITS:
                raise self.error("number-too-large")
            return Exact(Fraction(token))
        raise self.error("not-a-number")

    def quotient(self, value: Exact, divisor: Exact) -> Exact:
        if not divisor:
            raise self.error("division-by-zero")
        if len(divisor.terms) > 2:
            raise self.error("number-too-large")
        try:
            return value / divisor
        except InexactError:
            raise self.error("number-too-large") from None

    def bounded(self, value: Exact) -> Exact:
        terms = value.terms
        sizes = (
            max(abs(times.numerator), times.denominator) > 10**MAX_DIGITS
            or radicand > MAX_RADICAND
            or abs(pi_power) > 1
            for times, radicand, pi_power in terms
        )
        if len(terms) > MAX_TERMS or any(sizes):
            raise self.error("number-too-large")
        return value
