"""The formulas of school, each as a step of a calculation with the level at which it is taught."""

from collections.abc import Sequence

from cardgen.geometry.exact import PI, ZERO, Exact
from cardgen.geometry.levels import Level
from cardgen.geometry.terms import Term, area, length, number, total
from cardgen.measuring.model import Portion, ShapeName
from cardgen.proofs.pythagoras import third_side
from cardgen.proofs.steps import Step, calculating
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__, "steps")

TWO, FOUR = number(2), number(4)
_PI = number(PI)
_SHARES = {ShapeName.HALF_DISC: TWO, ShapeName.QUARTER_DISC: FOUR}

NamedLength = tuple[Text, Exact]


def area_of(shape: ShapeName, *lengths: Exact) -> Step:
    """From the lengths that its formula names, in that order. A trapezoid and a rhombus have none: they are cut."""
    first, last = length(lengths[0]), length(lengths[-1])
    match shape:
        case ShapeName.SQUARE | ShapeName.RECTANGLE | ShapeName.PARALLELOGRAM:
            working = first * last
        case ShapeName.TRIANGLE | ShapeName.RIGHT_TRIANGLE:
            working = first * last / TWO
        case _:
            working = _share(shape, _PI * first.squared())
    level = Level.CM2 if shape in (ShapeName.SQUARE, ShapeName.RECTANGLE) else Level.CINQUIEME
    return calculating(T("area-of", shape=T("the", shape=T(shape))), T(f"{shape}-area"), working, level)


def numbered(step: Step, shape: ShapeName, position: int) -> Step:
    """The area of a portion of a cut."""
    return step.seeking(T("area-of", shape=T("numbered", shape=T(shape), number=position)))


def sum_of_areas(sought: Message, portions: Sequence[tuple[int, Portion]]) -> Step:
    """Each portion comes with its number."""
    words = [
        word for at, portion in portions for word in ("+" if portion.sign > 0 else "−", T("numbered-area", number=at))
    ]
    if len(portions) == 1:
        words[1] = T("area-of", shape=T("numbered", shape=T(portions[0][1].shape), number=portions[0][0]))
    whole = total((portion.sign, area(portion.area)) for _, portion in portions)
    return calculating(sought, T("row", items=words[1:]), whole, Level.SIXIEME)


def perimeter_of(lengths: Sequence[Exact], *, has_arcs: bool = False) -> Step:
    """Always as a sum, since a polygon's perimeter is taught with no formula."""
    whole = total((1, length(each)) for each in lengths)
    return calculating(T("perimeter"), T("sum-of-lengths" if has_arcs else "sum-of-sides"), whole, Level.CM2)


def arc_of(shape: ShapeName, radius: Exact, *, by_diameter: bool) -> Step:
    """The curved part of the border of a disc, a half disc or a quarter disc."""
    circle = _PI * length(2 * radius) if by_diameter else TWO * _PI * length(radius)
    formula = T(f"{shape}-arc-formula", circle=T("by-diameter" if by_diameter else "by-radius"))
    return calculating(T(f"{shape}-arc"), formula, _share(shape, circle), Level.SIXIEME)


def _share(shape: ShapeName, whole: Term) -> Term:
    return whole / _SHARES[shape] if shape in _SHARES else whole


def radius_of(diameter: Exact) -> Step:
    return calculating(T("radius"), T("half-diameter"), length(diameter) / TWO)


def half_of(sought: Message, whole: Exact) -> Step:
    return calculating(sought, None, length(whole) / TWO)


def hypotenuse(triangle: Message, sought: Message, first: NamedLength, second: NamedLength) -> Step:
    """`triangle` says which triangle is right-angled."""
    longest = _named((sought, ZERO))
    return third_side(longest, [_named(first), _named(second)], longest).after(T("by-pythagoras", triangle=triangle))


def leg(triangle: Message, sought: Message, longest: NamedLength, other: NamedLength | None = None) -> Step:
    """Without the `other`, the two are equal."""
    legs = [_named(other or (sought, ZERO)), _named((sought, ZERO))]
    return third_side(_named(longest), legs, *legs[bool(other) :]).after(T("by-pythagoras", triangle=triangle))


def _named(side: NamedLength) -> Term:
    return length(side[1]).named(side[0])
