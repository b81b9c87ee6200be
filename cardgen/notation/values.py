"""The numbers of a sentence, alone and in lists."""

import re
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import reduce
from operator import mul
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.geometry.exact import Exact
from cardgen.geometry.number_parser import NumberError
from cardgen.geometry.units import LENGTH, Quantity, Unit, UnitError, parse_quantity
from cardgen.notation.tokens import DEGREES, UNKNOWN
from cardgen.words import Catalog, excerpt

T = Catalog(__file__)

_IN_DEGREES = re.compile(f" ?{DEGREES}$", re.IGNORECASE)
_IN_CAPITALS = re.compile(r"(?<![A-Z])[A-Z]{2}$")


@dataclass(frozen=True)
class Value:
    """A number as typed. `fault` is what would be wrong with it as a length, which it may not be meant for.

    With a `letter`, it is so many `times` that unknown, plus the `quantity`.
    """

    quantity: Quantity
    degrees: bool = False
    text: str = field(default="", compare=False)
    fault: CardgenError | None = field(default=None, compare=False)
    letter: str = ""
    times: Fraction = Fraction()

    @property
    def also_points(self) -> str:
        """Its unit, if that could be a segment instead, as in `2 DM`."""
        return "".join(_IN_CAPITALS.findall(self.text))

    def length(self) -> Quantity:
        if self.fault:
            raise type(self.fault)(self.fault.message)
        return self.quantity


RIGHT_ANGLE, STRAIGHT_ANGLE = (Value(Quantity(Exact(size)), True, f"{size}°") for size in (90, 180))


def read_value(text: str, lang: str, words_lang: str) -> Value:
    """`lang` is the deck's, and `words_lang` that of the words round the number. They must agree on what it is."""
    if letter := UNKNOWN.search(text):
        return _expression(text, letter[0], lang)
    number = _IN_DEGREES.sub("", text)
    if number != text:
        fault = UnitError(T("degrees-for-length", text=excerpt(text)))
        return Value(parse_quantity(number, decimal_point=True), True, text, fault)
    quantity = parse_quantity(text, lang=lang, decimal_point=True)
    if lang != words_lang and "," in text and parse_quantity(text, lang=words_lang, decimal_point=True) != quantity:
        raise NumberError(T("comma-in-two-languages", text=excerpt(text), thousands=text.replace(",", " ")))
    try:
        return Value(parse_quantity(text, LENGTH, lang=lang), text=text)
    except (NumberError, UnitError) as error:
        return Value(quantity, text=text, fault=error)


def _expression(text: str, letter: str, lang: str) -> Value:
    """`2x + 20°`, `(3x − 1) cm`. Its one unit stands anywhere."""
    times, plus, units = Fraction(), Exact(), set[Unit | None]()
    for sign, addend in re.findall(r"([-+−–]?) ?([^-+−–]+)", re.sub(f"[()]|{DEGREES}", " ", text).strip()):
        factor, found, rest = addend.partition(letter) if UNKNOWN.search(addend) else ("", "", addend)
        if found != letter * bool(UNKNOWN.search(addend)):
            raise NumberError(T("two-unknowns", text=excerpt(text)))
        quantity = parse_quantity(f"{factor.strip(' ×*') or 1}{rest}" if found else rest, lang=lang, decimal_point=True)
        number = -quantity.number if sign not in ("", "+") else quantity.number
        times, plus = (times + number.fraction, plus) if found else (times, plus + number)
        units |= {quantity.unit} - {None}
    if len(units) > 1 or not times:
        raise NumberError(T("bad-expression", text=excerpt(text)))
    fault, degrees = NumberError(T("has-unknown", text=excerpt(text))), bool(re.search(DEGREES, text))
    return Value(Quantity(plus, units.pop() if units else None), degrees, text, fault, letter, times)


class Values(NamedTuple):
    """`parted` has the kinds of the words between them, such as TIMES."""

    typed: tuple[Value, ...]
    parted: frozenset[str] = frozenset()

    def each(self) -> tuple[Value, ...]:
        """In « 3, 4 et 5 cm », the unit is that of all three. A bare number takes the next unit, or else the last."""
        with_unit = [(at, value) for at, value in enumerate(self.typed) if value.quantity.unit or value.degrees]

        def shared(at: int, value: Value) -> Value:
            model = next((each for place, each in with_unit if place >= at), with_unit[-1][1])
            return replace(value, quantity=value.quantity._replace(unit=model.quantity.unit), degrees=model.degrees)

        return tuple(shared(*each) for each in enumerate(self.typed)) if with_unit else self.typed

    def one(self) -> Value | None:
        """The single value that they can be: `2 × 3 cm`, or « 3 cm et 5 mm »."""
        *firsts, last = self.typed
        if not firsts:
            return last
        if self.parted == {"TIMES"} and not any(each.quantity.unit or each.degrees or each.fault for each in firsts):
            product = reduce(mul, (each.quantity.number for each in self.typed))
            return replace(last, quantity=last.quantity._replace(number=product, digits=firsts[0].quantity.digits))
        large, small = firsts[0].quantity, last.quantity
        is_remainder = large.unit and small.unit not in (None, large.unit) and small.to(large.unit) < 1
        if len(firsts) == 1 and not self.parted and is_remainder and large.number.is_integer and not last.fault:
            return replace(firsts[0], quantity=large._replace(number=large.number + small.to(large.unit)))
        return None
