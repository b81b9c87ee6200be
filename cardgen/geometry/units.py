"""Units of length and their squares, and quantities as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from cardgen.errors import CardgenError
from cardgen.geometry.exact import Exact
from cardgen.geometry.number_parser import MAX_CHARACTERS, NumberError, is_lone_root, parse_number, ungrouped
from cardgen.words import Catalog, excerpt

T = Catalog(__file__, "units")

Power = Literal[1, 2]
LENGTH: Power = 1
AREA: Power = 2


class Unit(StrEnum):
    MM = "mm"
    CM = "cm"
    DM = "dm"
    M = "m"
    DAM = "dam"
    HM = "hm"
    KM = "km"
    IN = "in"
    FT = "ft"
    YD = "yd"
    MI = "mi"

    def symbol(self, power: Power = LENGTH) -> str:
        return self.value + "²" * (power == AREA)


_METRIC = (Unit.MM, Unit.CM, Unit.DM, Unit.M, Unit.DAM, Unit.HM, Unit.KM)
_PREFIXES = ("milli", "centi", "deci", "", "deca", "hecto", "kilo")
_INCHES = {Unit.IN: 1, Unit.FT: 12, Unit.YD: 36, Unit.MI: 63360}
_MILLIMETRES = {unit: Fraction(10**rank) for rank, unit in enumerate(_METRIC)} | {
    unit: inches * Fraction("25.4") for unit, inches in _INCHES.items()
}

UNIT_NAMES: Mapping[str, Unit | None] = {
    **{unit.value: unit for unit in Unit},
    **{
        prefix + metre: unit
        for prefix, unit in zip(_PREFIXES, _METRIC, strict=True)
        for metre in ("metre", "metres", "meter", "meters")
    },
    **dict.fromkeys(("inch", "inches", "pouce", "pouces", "po", '"', "″", "”", "''"), Unit.IN),
    **dict.fromkeys(("foot", "feet", "pied", "pieds", "'", "′", "’"), Unit.FT),
    **dict.fromkeys(("yds", "yard", "yards", "verge", "verges"), Unit.YD),
    **dict.fromkeys(("mile", "miles"), Unit.MI),
    **dict.fromkeys(("u", "unit", "units", "unite", "unites")),
    **dict.fromkeys(("u.l", "u. l", "ul", "unite de longueur", "unites de longueur")),
}
"""Each name of a length, in lower case and without accents. Those of None say that a number has no unit."""

_AREA_NAMES: Mapping[str, Unit | None] = {
    **dict.fromkeys(("ha", "hectare", "hectares"), Unit.HM),
    **dict.fromkeys(("are", "ares"), Unit.DAM),
    **dict.fromkeys(("u.a", "u. a", "ua", *(f"unite{s} d{mark}aire" for s in ("", "s") for mark in "'’"))),
}
_NAMES = {**UNIT_NAMES, **_AREA_NAMES}
_NOT_LENGTHS = ("g", "kg", "l", "ml", "cl", "°")
_FOREIGN = ("µm", "μm", "um", "nm", "acre", "acres", *_NOT_LENGTHS)
_SQUARE, _SQUARED, _CUBED = r"(?:square|sq\.?) ?", r" ?\^?2| ?²| carr[eé]e?s?| squared", r" ?\^?3| ?³| cubes?"


def _any_of(names: Iterable[str]) -> str:
    """The metres are not listed one by one: this goes into many expressions, which would be slow to compile."""
    metres = f"(?:{'|'.join(_PREFIXES)})met(?:re|er)s?"
    others = sorted((name for name in names if not re.fullmatch(metres, name)), key=len, reverse=True)
    return "|".join([metres, *map(re.escape, others)]).replace("e", "[eéè]")


_NAME = _any_of([*_NAMES, *_FOREIGN])
UNIT_PATTERN = rf"(?:{_SQUARE})?(?:{_NAME})(?:\.?(?:{_SQUARED}|{_CUBED})(?![0-9]))?(?![^\W\d_])"
"""A regular expression, with no group, for what may follow a number in lower case: even a unit that is then refused."""

_UNIT = re.compile(
    rf"(?:(?<![^\W\d_])|(?<=pi)|(?<=[π½]))(?P<square>{_SQUARE})?(?P<name>{_NAME})"
    rf"(?:\.?(?:(?P<squared>{_SQUARED})|(?P<cubed>{_CUBED})))?\.?$"
)
# A difference, but also an American way to write 2½.
_HYPHENED_FRACTION = re.compile("[0-9]+-[0-9]+/[0-9]+")
_ABOUT = re.compile(r"(?:[≈≃≅~]=?|environ|env\.?|about|approx\.?) ?")
_LENGTH_NAME = _any_of(name for name, unit in UNIT_NAMES.items() if unit)
_LEADING_PART = re.compile(rf"(?P<whole>[0-9]+) ?(?P<name>{_LENGTH_NAME})(?:\. | )?(?:et |and )?(?P<rest>[0-9].*)")
_LAST_PART = re.compile(rf"([0-9]+(?:[.,][0-9]+| ?½)?) ?({_LENGTH_NAME})\.?")
# « 1 m 20 » leaves out the unit that follows in everyday speech. « 1 m 5 » could mean 5 cm or 50.
_UNSPOKEN = {(Unit.KM, 3): Unit.M, (Unit.M, 2): Unit.CM, (Unit.CM, 1): Unit.MM}
_ROUND_THOUSAND = re.compile(r"\.[0-9]{2}0")
_DECIMAL = re.compile(r"(?:[-−] ?)?[0-9]*(?:[.,]([0-9]+))?")


class UnitError(CardgenError):
    """The unit is not one that cardgen knows, or is a length's where an area's is due, or the reverse."""


class Quantity(NamedTuple):
    """A number as typed. `power` means nothing without a `unit`. `digits` counts the decimals of a rounded value."""

    number: Exact
    unit: Unit | None = None
    power: Power = LENGTH
    digits: int | None = None
    is_lone_root: bool = False

    def to(self, unit: Unit | None) -> Exact:
        """Its value in `unit`, which a bare number is taken to be in already."""
        return convert(self.number, self.unit, unit, self.power)

    def agrees_with(self, value: Exact, unit: Unit | None) -> bool:
        """Whether it is `value`: exactly, or if it is a rounded value, to its own digits in its own unit."""
        value = convert(value, unit, self.unit, self.power)
        return self.number == (value if self.digits is None else value.rounded(self.digits))


def convert(value: Exact, source: Unit | None, target: Unit | None, power: Power = LENGTH) -> Exact:
    if source is None or target is None or source is target:
        return value
    return value * (_MILLIMETRES[source] / _MILLIMETRES[target]) ** power


def parse_unit(text: str) -> Unit | None:
    """Read `cm` or `centimètres`; `u` is none. A unit of area stands for its side: who asks for cm² measures in cm."""
    match = _UNIT.fullmatch(_plain(text))
    if match is None:
        raise UnitError(T("unknown-unit", text=excerpt(text)))
    return _unit_of(match, text)[0]


def symbol_of(text: str) -> str:
    """That of the unit of length or area that a text names, even one that cardgen refuses. Otherwise it is empty."""
    match = _UNIT.fullmatch(_plain(text[:100]))
    if match is None or match["name"] in _NOT_LENGTHS:
        return ""
    return _NAMES.get(match["name"]) or (match["name"] if match["name"] in _FOREIGN else "u")


@lru_cache(maxsize=4096)
def ending_unit(text: str) -> str:
    """The words with which a text ends, if they are a unit or its square."""
    match = _UNIT.search(_plain(text[-40:]))
    return match[0] if match else ""


@lru_cache(maxsize=4096)
def parse_quantity(text: str, power: Power | None = None, *, lang: str = "fr", decimal_point: bool = False) -> Quantity:
    """Read `45 mm`, `5 ft 3 in`, `27cm2`, `10 + 5π` or `≈ 78,5`. A unit not of this `power` is a `UnitError`.

    `lang` and `decimal_point` are as for `parse_number`.
    """
    if len(text) > 2 * MAX_CHARACTERS:
        parse_number(text)
    plain = ungrouped(_plain(text), lang)
    about = _ABOUT.match(plain)
    plain = plain[about.end() if about else 0 :]
    if length := _in_parts(plain):
        _require_power(power, LENGTH, length.unit, text)
        return _to_its_last_part(length, plain, text) if about else length
    match = _UNIT.search(plain)
    digits = plain[: match.start() if match else None].strip()
    if match and _NAMES.get(match["name"]) in _INCHES and _HYPHENED_FRACTION.fullmatch(digits):
        raise NumberError(T("hyphened-fraction", text=excerpt(text), spaced=digits.replace("-", " ")))
    # A figure is thousands of metres or millimetres long, or else a round number: `5.001` and `1.414 cm` are decimals.
    if (not match or _NAMES.get(match["name"]) is Unit.CM) and not _ROUND_THOUSAND.search(digits):
        decimal_point = True
    try:
        number = parse_number(digits, lang=lang, pi=True, decimal_point=decimal_point)
    except NumberError as error:
        if error.message.key == "not-a-number":
            raise NumberError(T("not-a-quantity", text=excerpt(text))) from None
        raise
    decimal = _DECIMAL.fullmatch(digits)
    if about and not decimal:
        raise NumberError(T("not-a-decimal", text=excerpt(text)))
    unit, typed_power = _unit_of(match, text) if match else (None, None)
    _require_power(power, typed_power, unit, text)
    decimals = len(decimal[1] or "") if about and decimal else None
    return Quantity(number, unit, typed_power or power or LENGTH, decimals, is_lone_root(digits))


def _require_power(due: Power | None, typed: Power | None, unit: Unit | None, text: str) -> None:
    if due and typed and typed != due:
        length, area = (unit.symbol(), unit.symbol(AREA)) if unit else ("u", "u²")
        key = "length-for-area" if due == AREA else "area-for-length"
        raise UnitError(T(key, text=excerpt(text), length=length, area=area))


def _plain(text: str) -> str:
    letters = (char for char in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(char))
    return " ".join("".join(letters).split())


def _in_parts(plain: str) -> Quantity | None:
    """A length in several units, such as `3 cm 5 mm`, `1 m 20` or `5 ft 4 in`, as one in the first of them."""
    match = _LEADING_PART.fullmatch(plain)
    # In `27 cm2` and `27 cm 2`, the digit is a power.
    if match is None or match["rest"] in ("2", "3") or not (large := UNIT_NAMES[match["name"]]):
        return None
    rest = match["rest"]
    if rest.isdigit() and (large, len(rest)) in _UNSPOKEN:
        rest += _UNSPOKEN[large, len(rest)]
    last = _LAST_PART.fullmatch(rest)
    part = Quantity(parse_number(last[1], decimal_point=True), UNIT_NAMES[last[2]]) if last else _in_parts(rest)
    if part is None or part.unit is None or (part.unit in _METRIC) != (large in _METRIC):
        return None
    if _MILLIMETRES[part.unit] >= _MILLIMETRES[large] or part.to(large) >= 1:
        return None
    return Quantity(parse_number(match["whole"]) + part.to(large), large)


def _to_its_last_part(length: Quantity, plain: str, text: str) -> Quantity:
    """`≈ 3 m 14 cm` is rounded to the centimetre, so it is `≈ 314 cm`."""
    last = re.search(rf"([0-9]+)(?:[.,]([0-9]+))? ?({_LENGTH_NAME})?\.?$", plain)
    if last is None:
        raise NumberError(T("not-a-decimal", text=excerpt(text)))
    if last[3] is None:
        return length._replace(digits=len(last[1]))
    return Quantity(length.to(UNIT_NAMES[last[3]]), UNIT_NAMES[last[3]], LENGTH, len(last[2] or ""))


def _unit_of(match: re.Match[str], text: str) -> tuple[Unit | None, Power | None]:
    """The power is None for « unités » alone, which may count squares as well as sides."""
    name, is_squared = match["name"], bool(match["square"] or match["squared"])
    if name in _FOREIGN or match["cubed"] or (name in _AREA_NAMES and is_squared):
        raise UnitError(T("unknown-unit", text=excerpt(text)))
    if is_squared or name in _AREA_NAMES:
        return _NAMES[name], AREA
    return _NAMES[name], LENGTH if _NAMES[name] or "l" in name else None
