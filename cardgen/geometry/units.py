"""Units of length and their squares, and quantities as people type them."""

import re
import unicodedata
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from cardgen.errors import CardgenError
from cardgen.geometry.exact import Exact
from cardgen.geometry.number_parser import MAX_CHARACTERS, NumberError, parse_number
from cardgen.words import Catalog, excerpt

T = Catalog(__file__, "units")

Power = Literal[1, 2]
LENGTH: Power = 1
AREA: Power = 2


class Unit(StrEnum):
    """Each is ten times the one before."""

    MM = "mm"
    CM = "cm"
    DM = "dm"
    M = "m"
    DAM = "dam"
    HM = "hm"
    KM = "km"

    def symbol(self, power: Power = LENGTH) -> str:
        return self.value + "²" * (power == AREA)


_PREFIXES = ("milli", "centi", "deci", "", "deca", "hecto", "kilo")
_RANKS = {unit: rank for rank, unit in enumerate(Unit)}
_NAMES = {unit.value: unit for unit in Unit} | {
    prefix + metre: unit
    for prefix, unit in zip(_PREFIXES, Unit, strict=True)
    for metre in ("metre", "metres", "meter", "meters")
}
_LAND = dict.fromkeys(("ha", "hectare", "hectares"), Unit.HM) | dict.fromkeys(("are", "ares"), Unit.DAM)
_FOREIGN = ("in", "inch", "inches", "ft", "feet", "pouce", "pouces", "g", "kg", "l", "ml", "cl", "°")
_UNIT = re.compile(
    rf"(?:(?<![a-z])|(?<=pi))(?P<square>(?:square|sq\.?) ?)?(?P<name>{'|'.join([*_NAMES, *_LAND, *_FOREIGN])})"
    r"(?: ?\^?(?P<power>[23])| ?(?P<squared>²| carres?| squared)|(?P<cubed>³| cubes?))?\.?$"
)
_ABOUT = re.compile(r"(?:[≈≃≅~]=?|environ|env\.?|about|approx\.?) ?")
_THOUSANDS = re.compile(r"(?<![0-9.,/√])[0-9]{1,3}(?: [0-9]{3})+(?![0-9/])")
_SYMBOL = "|".join(Unit)
_COMPOUND = re.compile(rf"(?<![0-9.,/√])([0-9]+) ?({_SYMBOL}) ?(?:et |and )?([0-9]+(?:[.,][0-9]+)?) ?({_SYMBOL})?$")
# « 1 m 20 » leaves out the unit that follows in everyday speech. « 1 m 5 » could mean 5 cm or 50.
_UNSPOKEN = {(Unit.KM, 3): Unit.M, (Unit.M, 2): Unit.CM, (Unit.CM, 1): Unit.MM}
_DECIMAL = re.compile(r"-?[0-9]*(?:[.,]([0-9]+))?")


class UnitError(CardgenError):
    """The unit is not one from mm to km, or is a length's where an area's is due, or the reverse."""


class Quantity(NamedTuple):
    """A number as typed. `power` means nothing without a `unit`. `digits` counts the decimals of a rounded value."""

    number: Exact
    unit: Unit | None = None
    power: Power = LENGTH
    digits: int | None = None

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
    return value * Fraction(10) ** ((_RANKS[source] - _RANKS[target]) * power)


def parse_unit(text: str) -> Unit:
    """Read `cm` or `centimètres`. A unit of area stands for its side: one who asks for cm² measures in cm."""
    match = _UNIT.fullmatch(_plain(text))
    if match is None:
        raise UnitError(T("unknown-unit", text=excerpt(text)))
    return _unit_of(match, text)[0]


def unit_in(text: str) -> Unit | None:
    """The unit with which a text ends, whatever comes before."""
    match = None if text.isdigit() else _UNIT.search(_in_one_unit(_plain(text[-40:])))
    return _NAMES.get(match["name"]) or _LAND.get(match["name"]) if match else None


def first_unit(text: str) -> Unit | None:
    """In a text that may give several lengths, or name one after its value: « 2 m de long sur 50 cm de large »."""
    ends = (word.end() for word in re.finditer(r"[^\W\d_]+", text[: 2 * MAX_CHARACTERS]))
    return next(filter(None, (unit_in(text[:end]) for end in ends if re.search("[0-9π½]", text[:end]))), None)


@lru_cache(maxsize=4096)
def parse_quantity(text: str, power: Power | None = None) -> Quantity:
    """Read `45 mm`, `3 cm 5 mm`, `27cm2`, `10 + 5π` or `≈ 78,5`. A unit not of this `power` is a `UnitError`."""
    if len(text) > 2 * MAX_CHARACTERS:
        parse_number(text)
    plain = _in_one_unit(_plain(text))
    about = _ABOUT.match(plain)
    match = _UNIT.search(plain)
    digits = plain[about.end() if about else 0 : match.start() if match else None].strip()
    digits = _THOUSANDS.sub(lambda groups: groups[0].replace(" ", ""), digits)
    try:
        number = parse_number(digits, pi=True)
    except NumberError as error:
        if error.message.key == "not-a-number":
            raise NumberError(T("not-a-quantity", text=excerpt(text))) from None
        raise
    decimal = _DECIMAL.fullmatch(digits)
    if about and not decimal:
        raise NumberError(T("not-a-decimal", text=excerpt(text)))
    unit, typed_power = _unit_of(match, text) if match else (None, power or LENGTH)
    if unit and power and typed_power != power:
        key = "length-for-area" if power == AREA else "area-for-length"
        raise UnitError(T(key, text=excerpt(text), length=unit.symbol(), area=unit.symbol(AREA)))
    return Quantity(number, unit, typed_power, len(decimal[1] or "") if about and decimal else None)


def _plain(text: str) -> str:
    letters = (char for char in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(char))
    return " ".join("".join(letters).split())


def _in_one_unit(plain: str) -> str:
    """`3 cm 5 mm` becomes `3.5 cm`."""
    match = _COMPOUND.search(plain)
    # In `27 cm2` and `27 cm 2`, the digit is a power.
    if match is None or (not match[4] and match[3] in ("2", "3")):
        return plain
    large = Unit(match[2])
    small = Unit(match[4]) if match[4] else _UNSPOKEN.get((large, len(match[3])))
    if small is None or _RANKS[small] >= _RANKS[large]:
        return plain
    whole, _, decimals = match[3].replace(",", ".").partition(".")
    places = _RANKS[large] - _RANKS[small]
    if len(whole) > places:
        return plain
    return _in_one_unit(f"{plain[: match.start()]}{match[1]}.{whole.zfill(places)}{decimals} {large}")


def _unit_of(match: re.Match[str], text: str) -> tuple[Unit, Power]:
    name, is_squared = match["name"], bool(match["square"] or match["squared"] or match["power"] == "2")
    if name in _FOREIGN or match["cubed"] or match["power"] == "3" or (name in _LAND and is_squared):
        raise UnitError(T("unknown-unit", text=excerpt(text)))
    return (_LAND[name], AREA) if name in _LAND else (_NAMES[name], AREA if is_squared else LENGTH)
