"""What is gathered while a named shape is worked out."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Coordinate
from cardgen.geometry.sides import Border, Place, Role, polygon
from cardgen.geometry.terms import Term, length
from cardgen.measuring.measures import Length
from cardgen.measuring.model import Corner, Dimension, Portion
from cardgen.proofs.steps import Step
from cardgen.words import Text


@dataclass
class Sketch:
    """The last step of `area` and of `perimeter` gives that value. A value with no step is left open."""

    border: Border
    area: list[Step] = field(default_factory=list)
    perimeter: list[Step] = field(default_factory=list)
    dimensions: list[Dimension] = field(default_factory=list)
    right_angles: list[Corner] = field(default_factory=list)
    equal_sides: tuple[tuple[int, ...], ...] = ()
    cut: tuple[Portion, ...] = ()
    holes: tuple[Border, ...] = ()
    told: tuple[Text, ...] = ()
    angles: tuple[tuple[Corner, Exact], ...] = ()

    def corner(self, position: int) -> complex:
        return self.border[position % len(self.border)].start

    def mark(self, role: Role, length: Length | None, start: complex, end: complex) -> None:
        if length:
            self.dimensions.append(Dimension(role, length.value, start, end, bool(length.typed), length.typed))

    def mark_sides(self, lengths: Sequence[Length | None]) -> None:
        for side, each in zip(self.border, lengths, strict=False):
            self.mark(Role.SIDE, each, side.start, side.end)

    def mark_height(self, length: Length | None, tops: Sequence[int], *, needed: bool = False) -> None:
        """On the first side, which is level, from whichever of these corners is most nearly above its middle.

        If that one is past the end of the base, a quadrilateral's outer corner is taken: its height crosses no side.
        """
        if length:
            base = self.border[0]
            top = min(map(self.corner, tops), key=lambda each: abs(each.real - base.centre.real))
            if len(self.border) == 4 and not 0 <= top.real <= base.end.real:
                top = self.corner(3 if top.real < 0 else 2)
            assert isinstance(top, Place)
            foot, is_needed = Place(top.exact[0], 0), needed or bool(length.typed)
            self.dimensions.append(Dimension(Role.HEIGHT, length.value, top, foot, is_needed, length.typed, base[:2]))

    def mark_right_angles(self, *positions: int) -> None:
        self.right_angles += [Corner(self.corner(at), self.corner(at + 1), self.corner(at - 1)) for at in positions]


def first_two(lengths: Sequence[Length]) -> tuple[Length | None, Length | None]:
    return lengths[0] if lengths else None, lengths[1] if len(lengths) > 1 else None


def outline(*corners: tuple[Coordinate, Coordinate]) -> Border:
    return polygon([Place(*corner) for corner in corners])


def other_leg(longest: Term, leg: Term) -> Term:
    return (longest.squared() - leg.squared()).root()


def foot_of_height(base: Exact, left: Exact, right: Exact) -> Exact:
    """How far along the base it is, by Pythagoras' theorem on either side of it."""
    return (base**2 + left**2 - right**2) / (2 * base)


def shortest(lengths: Sequence[Length]) -> Term:
    return length(min(each.value for each in lengths))


def term_of(given: Length | None) -> Term:
    """Of a length that a figure must have, for lack of any other."""
    assert given
    return given.term
