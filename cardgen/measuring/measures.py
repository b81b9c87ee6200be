"""The measures that a card gives, such as `largeur = 45 mm`, and what can be wrong with them."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.geometry.exact import Exact
from cardgen.geometry.spelling import spell_result
from cardgen.geometry.terms import Term, length
from cardgen.geometry.units import Quantity, Unit
from cardgen.words import Catalog, Message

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
    ANGLE = "angle"
    AREA = "area"
    PERIMETER = "perimeter"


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

    @property
    def term(self) -> Term:
        return length(self.value)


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
