"""The formulas of school, each as a line of a calculation with the level at which it is taught."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.geometry.exact import PI, Exact
from cardgen.geometry.levels import Level
from cardgen.geometry.measured.model import ShapeName
from cardgen.geometry.measured.steps import WorkedStep, Working, number, step, total
from cardgen.geometry.units import AREA
from cardgen.words import Catalog, Message, render

T = Catalog(__file__, "steps")

TWO, FOUR = number(2), number(4)
_PI = number(PI)


def area_of(shape: ShapeName, *lengths: Exact) -> WorkedStep:
    """From the lengths that its formula names, in that order."""
    first, *others = map(number, lengths)
    match shape:
        case ShapeName.SQUARE:
            working = first * first
        case ShapeName.RECTANGLE | ShapeName.PARALLELOGRAM:
            working = first * others[0]
        case ShapeName.TRIANGLE | ShapeName.RIGHT_TRIANGLE | ShapeName.RHOMBUS:
            working = first * others[0] / TWO
        case ShapeName.TRAPEZOID:
            working = (first + others[0]) * others[1] / TWO
        case ShapeName.DISC:
            working = _PI * first.squared()
        case ShapeName.HALF_DISC | ShapeName.QUARTER_DISC:
            working = _PI * first.squared() / (TWO if shape is ShapeName.HALF_DISC else FOUR)
    level = Level.CM2 if shape in (ShapeName.SQUARE, ShapeName.RECTANGLE) else Level.CINQUIEME
    return step(T("area"), T(f"{shape}-area"), working, level, AREA)


def perimeter_of(lengths: Sequence[Exact]) -> WorkedStep:
    return step(T("perimeter"), None, total((1, number(length)) for length in lengths), Level.CM2)


def four_sides(side: Exact) -> WorkedStep:
    return step(T("perimeter"), T("four-sides"), FOUR * number(side), Level.CM2)


def two_pairs(first: Exact, second: Exact, formula: Message) -> WorkedStep:
    return step(T("perimeter"), formula, TWO * (number(first) + number(second)), Level.CM2)


def arc_of(shape: ShapeName, radius: Exact) -> WorkedStep:
    """The curved part of the border of a disc, a half disc or a quarter disc."""
    working = TWO * _PI * number(radius)
    if shape is not ShapeName.DISC:
        working /= TWO if shape is ShapeName.HALF_DISC else FOUR
    return step(T(f"{shape}-arc"), T(f"{shape}-arc-formula"), working, Level.SIXIEME)


def radius_of(diameter: Exact) -> WorkedStep:
    return step(T("radius"), T("half-diameter"), number(diameter) / TWO, Level.CM2)


def hypotenuse(sought: Message, first: Working, second: Working) -> WorkedStep:
    return _by_pythagoras(sought, first.squared() + second.squared())


def leg(sought: Message, longest: Working, other: Working) -> WorkedStep:
    return _by_pythagoras(sought, longest.squared() - other.squared())


def _by_pythagoras(sought: Message, square: Working) -> WorkedStep:
    """« √(6² + 8²) = √100 », unless that root is already the result."""
    root, summed = square.root(), number(square.value).root()
    if render(summed.text, "en") != render(number(root.value).text, "en"):
        root = replace(root, text=T("row", items=[root.text, "=", summed.text]))
    return step(T("by-pythagoras", sought=sought), None, root, Level.QUATRIEME)
