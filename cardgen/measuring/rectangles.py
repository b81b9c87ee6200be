"""Shapes that right triangles make: the right triangle itself, the rectangle, the square and the rhombus."""

from cardgen.geometry.exact import sqrt
from cardgen.geometry.levels import Level
from cardgen.geometry.sides import Role
from cardgen.geometry.terms import Term, area, length, number
from cardgen.measuring.formulas import FOUR, area_of, half_of, hypotenuse, leg, perimeter_of
from cardgen.measuring.measures import Givens, Length, MeasureName
from cardgen.measuring.model import ShapeName
from cardgen.measuring.sketch import Sketch, first_two, other_leg, outline, term_of
from cardgen.proofs.steps import Step, calculating
from cardgen.words import Catalog, Message

T = Catalog(__file__, "steps")

_ALL_EQUAL = ((0, 1, 2, 3),)
# How a shape that its measures leave open is drawn: this much higher than it is wide.
_USUAL_RATIO = 0.6
_RHOMBUS_AREA = T("area-of", shape=T("the", shape=T("rhombus")))


def square(givens: Givens) -> Sketch:
    side, diagonal, found = givens.one(MeasureName.SIDE), givens.one(MeasureName.DIAGONAL), []
    if side is None:
        assert diagonal
        found = [leg(T("cut-by-diagonal", shape=T("square")), T("side"), (T("diagonal"), diagonal.value))]
        side = Length(found[0].result)
    givens.confirm(MeasureName.DIAGONAL, side.value * sqrt(2))
    sketch = _box(side.term, side.term, [side], diagonal)
    sketch.area = [*found, area_of(ShapeName.SQUARE, side.value)]
    sketch.perimeter = [*found, perimeter_of([side.value] * 4)]
    sketch.equal_sides = _ALL_EQUAL
    return sketch


def rectangle(givens: Givens) -> Sketch:
    diagonal = givens.one(MeasureName.DIAGONAL)
    long, wide = givens.one(MeasureName.LENGTH), givens.one(MeasureName.WIDTH)
    triangle = T("cut-by-diagonal", shape=T("rectangle"))
    long, wide, found = _legs(givens, long, wide, MeasureName.DIAGONAL, ("length", "width"), triangle)
    sketch = _box(*_drawn_legs(long, wide, diagonal), [long, wide], diagonal)
    if long and wide:
        sketch.area = [*found, area_of(ShapeName.RECTANGLE, long.value, wide.value)]
        sketch.perimeter = [*found, perimeter_of([long.value, wide.value] * 2)]
    return sketch


def right_triangle(givens: Givens) -> Sketch:
    first, second = first_two(givens.all(MeasureName.SIDE, 2))
    longest = givens.one(MeasureName.HYPOTENUSE)
    first, second, found = _legs(givens, first, second, MeasureName.HYPOTENUSE, ("base", "height"), T("is-right"))
    width, height = _drawn_legs(first, second, longest)
    sketch = Sketch(outline((0, 0), (width, 0), (0, height)))
    if first and second:
        sketch.area = [*found, area_of(ShapeName.RIGHT_TRIANGLE, first.value, second.value)]
        if longest is None:
            found = [hypotenuse(T("is-right"), T("hypotenuse"), (T("base"), first.value), (T("height"), second.value))]
            longest = Length(found[0].result)
        sketch.perimeter = [*found, perimeter_of([first.value, second.value, longest.value])]
    sketch.mark_sides([first, longest, second])
    sketch.mark_right_angles(0)
    return sketch


def _legs(
    givens: Givens,
    first: Length | None,
    second: Length | None,
    across: MeasureName,
    names: tuple[str, str],
    triangle: Message,
) -> tuple[Length | None, Length | None, list[Step]]:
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
    given, sought = names if first else names[::-1]
    found = leg(triangle, T(sought), (T(across), longest.value), (T(given), known.value))
    return first or Length(found.result), second or Length(found.result), [found]


def _drawn_legs(first: Length | None, second: Length | None, across: Length | None) -> tuple[Term, Term]:
    if first:
        return first.term, second.term if second else _USUAL_RATIO * first.term
    if second:
        return second.term / (_USUAL_RATIO * number(1)), second.term
    return 0.85 * term_of(across), other_leg(term_of(across), 0.85 * term_of(across))


def _box(width: Term, height: Term, sides: list[Length | None], diagonal: Length | None) -> Sketch:
    sketch = Sketch(outline((0, 0), (width, 0), (width, height), (0, height)))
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
    halves = _halves(diagonals)
    steps: list[Step] = []
    if side and len(diagonals) == 1:
        if diagonals[0].value >= 2 * side.value:
            raise givens.impossible("diagonal-too-long", diagonal=diagonals[0].value, side=side.value)
        known = halves[0].sought, halves[0].result
        halves.append(leg(T("in-one-triangle"), T("other-half-diagonal"), (T("side"), side.value), known))
        diagonals.append(Length(2 * halves[1].result))
    if side and diagonals:
        quarter = area_of(ShapeName.RIGHT_TRIANGLE, halves[0].result, halves[1].result)
        whole = calculating(_RHOMBUS_AREA, T("four-triangles"), FOUR * area(quarter.result))
        steps = [*halves, quarter.seeking(T("one-triangle")), whole]
        if height:
            givens.confirm(MeasureName.HEIGHT, whole.result / side.value)
    if side and height and not (diagonals and diagonals[1].typed):
        by_height = area_of(ShapeName.PARALLELOGRAM, side.value, height.value).seeking(_RHOMBUS_AREA)
        steps = [*to_side, by_height.after(T("is-parallelogram"))]
    sketch = (
        _rhombus_on_point(side, diagonals) if diagonals and not height else _rhombus_on_side(side, height, diagonals)
    )
    sketch.area, sketch.perimeter = steps, [*to_side, perimeter_of([side.value] * 4)] if side else []
    sketch.equal_sides = _ALL_EQUAL
    return sketch


def _halves(diagonals: list[Length]) -> list[Step]:
    names = T("half-diagonal"), T("other-half-diagonal")
    halves = [half_of(name, diagonal.value) for name, diagonal in zip(names, diagonals, strict=False)]
    return [halves[0].after(T("cut-by-diagonals"))._replace(taught=Level.CINQUIEME), *halves[1:]] if halves else []


def _rhombus_side(givens: Givens, diagonals: list[Length], height: Length | None) -> list[Step]:
    if len(diagonals) == 2:
        halves = _halves(diagonals)
        return [*halves, hypotenuse(T("in-one-triangle"), T("side"), *((half.sought, half.result) for half in halves))]
    if not diagonals or not height:
        return []
    diagonal = diagonals[0].value
    if diagonal <= height.value:
        raise givens.impossible("diagonal-too-short", diagonal=diagonal, height=height.value)
    run = leg(T("on-diagonal"), T("triangle-base"), (T("diagonal"), diagonal), (T("height"), height.value))
    half = half_of(T("half-diagonal"), diagonal).after(T("is-similar"))
    working = length(diagonal) * length(half.result) / length(run.result)
    return [run, half, calculating(T("side"), T("rhombus-side"), working, Level.BEYOND)]


def _rhombus_on_point(side: Length | None, diagonals: list[Length]) -> Sketch:
    x = 0.5 * diagonals[0].term
    y = 0.5 * diagonals[1].term if len(diagonals) == 2 else _USUAL_RATIO * x
    sketch = Sketch(outline((0, y), (x, 0), (2 * x, y), (x, 2 * y)))
    sketch.mark_sides([side])
    for position, diagonal in enumerate(diagonals):
        sketch.mark(Role.DIAGONAL, diagonal, sketch.corner(position), sketch.corner(position + 2))
    return sketch


def _rhombus_on_side(side: Length | None, height: Length | None, diagonals: list[Length]) -> Sketch:
    width = side.term if side else term_of(height) / (0.85 * number(1))
    tall = height.term if height else 0.85 * width
    lean = other_leg(width, tall)
    sketch = Sketch(outline((0, 0), (width, 0), (width + lean, tall), (lean, tall)))
    sketch.mark_sides([side])
    sketch.mark_height(height, [2])  # Outside, so that its foot parts no ticked side.
    for position, diagonal in enumerate(sorted(diagonals, key=lambda each: each.value, reverse=True)):
        sketch.mark(Role.DIAGONAL, diagonal, sketch.corner(position), sketch.corner(position + 2))
    return sketch
