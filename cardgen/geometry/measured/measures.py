"""The measures that a card gives, such as `largeur = 45 mm`, and what can be wrong with them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.geometry.exact import Exact
from cardgen.geometry.number_parser import NumberError
from cardgen.geometry.spelling import spell_result
from cardgen.geometry.units import LENGTH, Quantity, Unit, UnitError, parse_quantity
from cardgen.words import LANGUAGES, Catalog, Message, excerpt, fold

T = Catalog(__file__, "measures")
WORDS = Catalog(__file__, "steps")


class MeasureName(StrEnum):
    SIDE = "side"
    LENGTH = "length"
    WIDTH = "width"
    BASE = "base"
    HEIGHT = "height"
    DIAGONAL = "diagonal"
    HYPOTENUSE = "hypotenuse"
    RADIUS = "radius"
    DIAMETER = "diameter"


_OTHER_NAMES = {
    MeasureName.SIDE: (
        *("leg", "côté de l'angle droit", "côtés de l'angle droit", "c", "side length", "longueur du côté"),
        *("slant side", "slanted side", "sloping side", "slant height", "côté oblique", "côtés obliques"),
    ),
    MeasureName.LENGTH: ("long",),
    MeasureName.WIDTH: ("breadth", "large", "wide"),
    MeasureName.BASE: ("grande base", "petite base", "long base", "short base", "parallel side", "b"),
    MeasureName.DIAGONAL: ("grande diagonale", "petite diagonale", "long diagonal", "short diagonal"),
    MeasureName.HEIGHT: ("h", "perpendicular height", "vertical height", "altitude", "haut", "high", "tall"),
    MeasureName.RADIUS: ("r",),
}
_MEASURE = re.compile(r"([^=:≈~]+?)\s*(?:[=:]|(?=[≈~]))(.*)|([^0-9√(]+?)\s+([0-9√(].*)", re.DOTALL)


class MeasureError(CardgenError):
    """`code` is the diagnostic's, and `item` the position of the measure at fault, if one is."""

    def __init__(self, code: str, message: Message, item: int | None = None) -> None:
        super().__init__(message)
        self.code, self.item = code, item


class GivenMeasure(NamedTuple):
    name: MeasureName
    quantity: Quantity


class Length(NamedTuple):
    """A length in the card's unit. It has no `typed` if it was worked out."""

    value: Exact
    typed: Quantity | None = None

    def __float__(self) -> float:
        return float(self.value)


def read_measure(text: str, item: int | None = None) -> GivenMeasure:
    """Read `width = 45 mm` or `côté : 3,5`."""
    match = _MEASURE.fullmatch(" ".join(text.split()))
    name = match and measure_named(match[1] or match[3])
    if not match or not name:
        known = [WORDS(name) for name in MeasureName]
        raise MeasureError("bad-figure", T("not-a-measure", text=excerpt(text), known=known), item)
    return measure_of(name, match[2] or match[4] or "", text, item)


def measure_named(word: str) -> MeasureName | None:
    return _names().get(fold(word).removesuffix("s"))


def measure_of(name: MeasureName, value: str, text: str, item: int | None) -> GivenMeasure:
    """An error quotes `text`, in which the value was typed."""
    try:
        quantity = parse_quantity(value.strip(), LENGTH)
    except (NumberError, UnitError) as error:
        raise MeasureError(
            "wrong-unit" if isinstance(error, UnitError) else "bad-number", error.message, item
        ) from None
    if quantity.digits is not None:
        raise MeasureError("bad-number", T("rounded-measure", text=excerpt(text)), item)
    if quantity.number <= 0:
        raise MeasureError("impossible-measures", T("not-positive", text=excerpt(text)), item)
    return GivenMeasure(name, quantity)


@cache
def _names() -> Mapping[str, MeasureName]:
    return {
        fold(word).removesuffix("s"): name
        for name in MeasureName
        for word in (*(WORDS(name).render(lang) for lang in LANGUAGES), *_OTHER_NAMES.get(name, ()))
    }


class Givens:
    """A card's measures by name, in its unit."""

    def __init__(self, measures: Iterable[GivenMeasure], unit: Unit | None) -> None:
        self.unit = unit
        self._lengths = [(name, Length(quantity.to(unit), quantity)) for name, quantity in measures]

    def __contains__(self, name: MeasureName) -> bool:
        return bool(self.all(name))

    def all(self, name: MeasureName, most: int | None = None) -> list[Length]:
        lengths = [length for own, length in self._lengths if own is name]
        if most is not None and len(lengths) > most:
            raise self.impossible("too-many", name=WORDS(name), count=len(lengths), most=most)
        return lengths

    def one(self, name: MeasureName) -> Length | None:
        """The measure of which the shape has one value, however often it is given."""
        first, *others = self.all(name) or (None,)
        for other in others:
            if first and other and other.value != first.value:
                raise self.impossible("two-values", name=WORDS(name), first=first.value, second=other.value)
        return first

    def confirm(self, name: MeasureName, value: Exact) -> Length:
        """The length that the other measures impose. If it is given too, the two must agree."""
        given = self.one(name)
        if given and given.value != value:
            raise self.impossible("disagrees", name=WORDS(name), given=given.value, found=value)
        return given or Length(value)

    def require_reach(self, height: Length | None, sides: Sequence[Length]) -> None:
        for side in sides:
            if height and height.value > side.value:
                raise self.impossible("height-too-long", height=height.value, side=side.value)

    def impossible(self, key: str, **values: object) -> MeasureError:
        spelt = {name: spell_result(each, self.unit) for name, each in values.items() if isinstance(each, Exact)}
        return MeasureError("impossible-measures", T(key, **values | spelt))
