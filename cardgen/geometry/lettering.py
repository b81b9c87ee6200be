"""A card's own letters and unit. The mathematics knows only ABCD, O and bare numbers, and translates at its edges."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from cardgen.geometry.exact import Exact
from cardgen.geometry.spelling import spell_quantity
from cardgen.geometry.surds import Surd
from cardgen.geometry.units import LENGTH, Power, Unit
from cardgen.words import Text

HAT = "\u0302"

_Place = TypeVar("_Place")


class Lettering(NamedTuple):
    """`vertices` stand for ABC or ABCD, and `centre` for O. With `hats`, an angle is written as in French schools.

    `roots` are square roots that were typed or found, and which a pupil does not simplify: √27, not 3√3.
    Only a figure that `has_lone_polygon` names an angle by its vertex alone.
    """

    vertices: str = "ABCD"
    centre: str = "O"
    unit: Unit | None = None
    hats: bool = False
    roots: tuple[Exact, ...] = ()
    has_lone_polygon: bool = True

    def outer(self, name: str) -> str:
        """A name in A, B, C, D and O, as the card spells it."""
        return name.replace("'", "’").translate(
            str.maketrans("O" + "ABCD"[: len(self.vertices)], (self.centre or "O") + self.vertices)
        )

    def inner(self, name: str) -> str | None:
        """The reverse; None if a letter is not the card's."""
        letters = {self.centre: "O"} | dict(zip(self.vertices, "ABCD", strict=False))
        return "".join(map(letters.__getitem__, name)) if letters.keys() >= set(name) else None

    def points(self, points: Mapping[str, _Place]) -> dict[str, _Place]:
        return {self.outer(name): place for name, place in points.items()}

    def length(self, value: Exact, power: Power = LENGTH) -> Text:
        return spell_quantity(self.as_found(value), self.unit, power)

    def as_found(self, value: Exact) -> Surd:
        """As the simplest multiple of one of the `roots`, if it is one."""
        ratios = [(ratio, root) for root in self.roots if (ratio := value / root).is_rational]
        if not ratios:
            return Surd.of(value)
        ratio, root = min(ratios, key=lambda pair: (not pair[0].is_integer, pair[0]))
        return Surd.of(ratio) * Surd.root_of(root**2)

    def angle(self, points: Sequence[str]) -> str:
        names = [self.outer(point) for point in points]
        vertex = names[len(names) // 2]
        names[len(names) // 2] = vertex[0] + HAT * self.hats + vertex[1:]
        return "".join(names) if self.hats else f"angle {''.join(names)}"


PLAIN = Lettering()
