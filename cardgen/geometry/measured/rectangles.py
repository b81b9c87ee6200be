"""Shapes that right triangles make: the right triangle itself, the rectangle, the square and the rhombus."""

from cardgen.geometry.exact import sqrt
from cardgen.geometry.levels import Level
from cardgen.geometry.measured.formulas import TWO, area_of, four_sides, hypotenuse, leg, perimeter_of, two_pairs
from cardgen.geometry.measured.measures import Givens, Length, MeasureName
from cardgen.geometry.measured.model import RightAngle, Role, ShapeName, polygon
from cardgen.geometry.measured.sketch import Sketch, first_two, other_leg
from cardgen.geometry.measured.steps import WorkedStep, number, step
from cardgen.geometry.units import AREA
from cardgen.words import Catalog

T = Catalog(__file__, "steps")

_ALL_EQUAL = ((0, 1, 2, 3),)
# How a shape that its measures leave open is drawn: this much higher than it is wide.
_USUAL_RATIO = 0.6


def square(givens: Givens) -> Sketch:
    side, diagonal, found = givens.one(MeasureName.SIDE), givens.one(MeasureName.DIAGONAL), []
    if side is None:
        assert diagonal
        working = (number(diagonal.value).squared() / TWO).root()
        found = [step(T("by-pythagoras", sought=T("side")), None, working, Level.QUATRIEME)]
        side = Length(working.value)
    givens.confirm(MeasureName.DIAGONAL, side.value * sqrt(2))
    sketch = _box(float(side), float(side), [side], diagonal)
    sketch.area, sketch.perimeter = [*found, area_of(ShapeName.SQUARE, side.value)], [*found, four_sides(side.value)]
    sketch.equal_sides = _ALL_EQUAL
    return sketch


def rectangle(givens: Givens) -> Sketch:
    diagonal = givens.one(MeasureName.DIAGONAL)
    length, width = givens.one(MeasureName.LENGTH), givens.one(MeasureName.WIDTH)
    length, width, found = _legs(givens, length, width, MeasureName.DIAGONAL, ("length", "width"))
    sketch = _box(*_drawn_legs(length, width, diagonal), [length, width], diagonal)
    if length and width:
        sketch.area = [*found, area_of(ShapeName.RECTANGLE, length.value, width.value)]
        sketch.perimeter = [*found, two_pairs(length.value, width.value, T("rectangle-perimeter"))]
    return sketch


def right_triangle(givens: Givens) -> Sketch:
    first, second = first_two(givens.all(MeasureName.SIDE, 2))
    longest = givens.one(MeasureName.HYPOTENUSE)
    first, second, found = _legs(givens, first, second, MeasureName.HYPOTENUSE, ("other-side", "other-side"))
    width, height = _drawn_legs(first, second, longest)
    sketch = Sketch(polygon([(0, 0), (width, 0), (0, height)]))
    if first and second:
        sketch.area = [*found, area_of(ShapeName.RIGHT_TRIANGLE, first.value, second.value)]
        if longest is None:
            found = [hypotenuse(T("hypotenuse"), number(first.value), number(second.value))]
            longest = Length(found[0].result)
        sketch.perimeter = [*found, perimeter_of([first.value, second.value, longest.value])]
    sketch.mark_sides([first, longest, second])
    sketch.mark_right_angles(0)
    return sketch


def _legs(
    givens: Givens, first: Length | None, second: Length | None, across: MeasureName, names: tuple[str, str]
) -> tuple[Length | None, Length | None, list[WorkedStep]]:
    """The two sides of a right angle, as far as they and the length `across` them are given, and how one was found."""
    longest, known = givens.one(across), first or second
    if longest is None or known is None:
        return first, second, []
    for side in (first, second):
        if side and side.value >= longest.value:
            raise givens.impossible("not-longest", name=T(across), longest=longest.value, side=side.value)
    if first and second:
        givens.confirm(across, sqrt(first.value**2 + second.value**2))
        return first, second, []
    found = leg(T(names[first is not None]), number(longest.value), number(known.value))
    return first or Length(found.result), second or Length(found.result), [found]


def _drawn_legs(first: Length | None, second: Length | None, across: Length | None) -> tuple[float, float]:
    if first:
        return float(first), float(second) if second else float(first) * _USUAL_RATIO
    if second:
        return float(second) / _USUAL_RATIO, float(second)
    assert across
    return 0.85 * float(across), other_leg(float(across), 0.85 * float(across))


def _box(width: float, height: float, sides: list[Length | None], diagonal: Length | None) -> Sketch:
    sketch = Sketch(polygon([(0, 0), (width, 0), (width, height), (0, height)]))
    sketch.mark_sides(sides)
    sketch.mark(Role.DIAGONAL, diagonal, sketch.corner(0), sketch.corner(2))
    sketch.mark_right_angles(0, 1, 2, 3)
    return sketch


def rhombus(givens: Givens) -> Sketch:
    """Any two of its side, its height and its diagonals fix it."""
    side, height = givens.one(MeasureName.SIDE), givens.one(MeasureName.HEIGHT)
    diagonals = givens.all(MeasureName.DIAGONAL, 2)
    givens.require_reach(height, [side] if side else [])
    to_side = _rhombus_side(givens, diagonals, height) if len(diagonals) == 2 or not side else []
    side = givens.confirm(MeasureName.SIDE, to_side[-1].result) if to_side else side
    to_side = [] if side and side.typed else to_side
    area = []
    if side and len(diagonals) == 1:
        if diagonals[0].value >= 2 * side.value:
            raise givens.impossible("diagonal-too-long", diagonal=diagonals[0].value, side=side.value)
        half = leg(T("half-other-diagonal"), number(side.value), number(diagonals[0].value / 2))
        area = [half, step(T("other-diagonal"), None, TWO * number(half.result), Level.CM2)]
        diagonals.append(Length(area[-1].result))
    if side and diagonals:
        area.append(area_of(ShapeName.RHOMBUS, *(diagonal.value for diagonal in diagonals)))
        if height:
            givens.confirm(MeasureName.HEIGHT, area[-1].result / side.value)
    if side and height and not (diagonals and diagonals[1].typed):
        by_height = number(side.value) * number(height.value)
        area = [*to_side, step(T("area"), T("parallelogram-area"), by_height, Level.CINQUIEME, AREA)]
    sketch = (
        _rhombus_on_point(side, diagonals) if diagonals and not height else _rhombus_on_side(side, height, diagonals)
    )
    sketch.area, sketch.perimeter = area, [*to_side, four_sides(side.value)] if side else []
    sketch.equal_sides = _ALL_EQUAL
    return sketch


def _rhombus_side(givens: Givens, diagonals: list[Length], height: Length | None) -> list[WorkedStep]:
    if len(diagonals) == 2:
        return [hypotenuse(T("side"), number(diagonals[0].value / 2), number(diagonals[1].value / 2))]
    if not diagonals or not height:
        return []
    diagonal = diagonals[0].value
    if diagonal <= height.value:
        raise givens.impossible("diagonal-too-short", diagonal=diagonal, height=height.value)
    # The diagonal, the height and this run make a right triangle, similar to a quarter of the rhombus.
    run = leg(T("to-foot"), number(diagonal), number(height.value))
    working = number(diagonal).squared() / (TWO * number(run.result))
    return [run, step(T("side"), T("rhombus-side"), working, Level.QUATRIEME)]


def _rhombus_on_point(side: Length | None, diagonals: list[Length]) -> Sketch:
    x = float(diagonals[0]) / 2
    y = float(diagonals[1]) / 2 if len(diagonals) == 2 else x * _USUAL_RATIO
    sketch = Sketch(polygon([(0, y), (x, 0), (2 * x, y), (x, 2 * y)]))
    sketch.mark_sides([side])
    for position, diagonal in enumerate(diagonals):
        sketch.mark(Role.DIAGONAL, diagonal, sketch.corner(position), sketch.corner(position + 2))
    if diagonals[-1].typed and len(diagonals) == 2:
        sketch.right_angles.append(RightAngle((x, y), sketch.corner(2), sketch.corner(3)))
    return sketch


def _rhombus_on_side(side: Length | None, height: Length | None, diagonals: list[Length]) -> Sketch:
    width = float(side) if side else float(height or 0) / 0.85
    tall = float(height) if height else 0.85 * width
    lean = other_leg(width, tall)
    sketch = Sketch(polygon([(0, 0), (width, 0), (width + lean, tall), (lean, tall)]))
    sketch.mark_sides([side])
    sketch.mark_height(height, [3])
    for position, diagonal in enumerate(sorted(diagonals, key=lambda each: each.value, reverse=True)):
        sketch.mark(Role.DIAGONAL, diagonal, sketch.corner(position), sketch.corner(position + 2))
    return sketch
