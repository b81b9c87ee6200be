"""A figure from the name of its shape and its measures: all that they fix, and nothing that they leave open."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from cardgen.geometry.exact import InexactError
from cardgen.geometry.natures import Nature
from cardgen.geometry.sides import Role
from cardgen.geometry.terms import Term, number
from cardgen.geometry.units import Unit
from cardgen.measuring.congruence import Likeness, of_polygon, of_sector
from cardgen.measuring.discs import ring, round_shape, sector
from cardgen.measuring.measures import GivenMeasure, Givens, MeasureError, MeasureName
from cardgen.measuring.model import REGULAR_SIDES, MeasuredFigure, ShapeName
from cardgen.measuring.rectangles import rectangle, rhombus, right_triangle, square
from cardgen.measuring.regular import regular
from cardgen.measuring.sketch import Sketch
from cardgen.measuring.special import SPECIAL_SHAPES, implied_sides, special_nature
from cardgen.measuring.trapezoids import parallelogram, trapezoid
from cardgen.measuring.triangles import triangle
from cardgen.proofs.steps import Step, calculating
from cardgen.words import LANGUAGES, Catalog, closest, excerpt, fold

T = Catalog(__file__, "measures")
WORDS = Catalog(__file__, "steps")

_ON_A_BASE = (MeasureName.BASE, MeasureName.HEIGHT, MeasureName.SIDE)
_ROUND = (ShapeName.DISC, ShapeName.HALF_DISC, ShapeName.QUARTER_DISC)

MEASURES: Mapping[ShapeName, tuple[MeasureName, ...]] = {
    ShapeName.SQUARE: (MeasureName.SIDE, MeasureName.DIAGONAL),
    ShapeName.RECTANGLE: (MeasureName.LENGTH, MeasureName.WIDTH, MeasureName.DIAGONAL),
    ShapeName.RIGHT_TRIANGLE: (MeasureName.SIDE, MeasureName.HYPOTENUSE),
    ShapeName.TRIANGLE: _ON_A_BASE,
    ShapeName.PARALLELOGRAM: _ON_A_BASE,
    ShapeName.RHOMBUS: (MeasureName.SIDE, MeasureName.DIAGONAL, MeasureName.HEIGHT),
    ShapeName.TRAPEZOID: _ON_A_BASE,
    **dict.fromkeys(_ROUND, (MeasureName.RADIUS, MeasureName.DIAMETER)),
    ShapeName.SECTOR: (MeasureName.RADIUS, MeasureName.ANGLE, MeasureName.DIAMETER),
    ShapeName.RING: (MeasureName.RADIUS, MeasureName.DIAMETER),
    **dict.fromkeys(REGULAR_SIDES, (MeasureName.SIDE,)),
}
_SOLVERS: Mapping[ShapeName, Callable[[Givens], Sketch]] = {
    ShapeName.SQUARE: square,
    ShapeName.RECTANGLE: rectangle,
    ShapeName.RIGHT_TRIANGLE: right_triangle,
    ShapeName.TRIANGLE: triangle,
    ShapeName.PARALLELOGRAM: parallelogram,
    ShapeName.RHOMBUS: rhombus,
    ShapeName.TRAPEZOID: trapezoid,
    **{shape: partial(round_shape, shape) for shape in _ROUND},
    ShapeName.SECTOR: sector,
    ShapeName.RING: ring,
    **{shape: partial(regular, shape) for shape in REGULAR_SIDES},
}
# Other words for a shape's measures, where they can mean one thing only.
_SYNONYMS = {
    (ShapeName.SQUARE, MeasureName.LENGTH): MeasureName.SIDE,
    (ShapeName.SQUARE, MeasureName.WIDTH): MeasureName.SIDE,
    (ShapeName.RECTANGLE, MeasureName.BASE): MeasureName.LENGTH,
    (ShapeName.RECTANGLE, MeasureName.HEIGHT): MeasureName.WIDTH,
    (ShapeName.RHOMBUS, MeasureName.BASE): MeasureName.SIDE,
    (ShapeName.DISC, MeasureName.LENGTH): MeasureName.PERIMETER,
}
# And those that can only when they come together.
_PAIRED_SYNONYMS = {
    (shape, frozenset(names)): names
    for shape, names in (
        (ShapeName.RECTANGLE, {MeasureName.WIDTH: MeasureName.LENGTH, MeasureName.HEIGHT: MeasureName.WIDTH}),
        (ShapeName.RIGHT_TRIANGLE, {MeasureName.BASE: MeasureName.SIDE, MeasureName.HEIGHT: MeasureName.SIDE}),
    )
}
_UNPAIRED = {MeasureName.DIAGONAL, MeasureName.HYPOTENUSE, MeasureName.AREA, MeasureName.PERIMETER}
_OTHER_NAMES = {
    ShapeName.RIGHT_TRIANGLE: ("right-angled triangle",),
    ShapeName.RECTANGLE: ("oblong",),
    ShapeName.TRIANGLE: ("scalene triangle", "triangle quelconque", "triangle scalène"),
    ShapeName.TRAPEZOID: ("trapezium",),
    ShapeName.DISC: ("disk", "cercle"),
    ShapeName.HALF_DISC: ("half disk", "half circle", "demi-cercle"),
    ShapeName.QUARTER_DISC: ("quarter disk", "quadrant", "quart de cercle"),
    ShapeName.SECTOR: ("circular sector", "secteur circulaire", "secteur angulaire", "secteur de disque"),
    ShapeName.RING: ("annulus", "anneau", "couronne circulaire"),
}


def read_shape(text: str) -> ShapeName:
    if shape := _shapes().get(fold(text)):
        return shape
    if nature := special_nature(text):
        return SPECIAL_SHAPES[nature]
    if near := closest(text, [WORDS(shape).render(lang) for shape in ShapeName for lang in LANGUAGES]):
        raise MeasureError("bad-figure", T("misspelt-shape", text=excerpt(text), near=near))
    raise MeasureError("bad-figure", T("unknown-shape", text=excerpt(text), known=[*map(WORDS, ShapeName)]))


@cache
def _shapes() -> Mapping[str, ShapeName]:
    return {
        fold(word): shape
        for shape in ShapeName
        for word in (shape, *(WORDS(shape).render(lang) for lang in LANGUAGES), *_OTHER_NAMES.get(shape, ()))
    }


def named_figure(
    shape: ShapeName, measures: Sequence[GivenMeasure], unit: Unit | None, nature: Nature | None = None
) -> MeasuredFigure:
    """It raises `MeasureError` unless some figure of this shape, and of this special nature, has all these measures."""
    measures = own_measures(shape, measures, unit)
    typed = [measure.quantity for measure in measures]
    try:
        implied = implied_sides(nature, measures, unit) if nature else []
        # Their roots come from Pythagoras' theorem, and are printed as it gives them.
        implied = [each if each.quantity in typed else _as_found(each) for each in implied]
        sketch = _SOLVERS[shape](Givens([*measures, *implied], unit))
        area, perimeter = (steps[-1].result if steps else None for steps in (sketch.area, sketch.perimeter))
    except InexactError:
        raise MeasureError("bad-number", T("too-involved")) from None
    return MeasuredFigure(
        shape,
        (sketch.border, *sketch.holes),
        tuple(sketch.dimensions),
        area=area,
        perimeter=perimeter,
        area_steps=converted(sketch.area, measures, unit),
        perimeter_steps=converted(sketch.perimeter, measures, unit),
        key=_key(shape, sketch),
        right_angles=tuple(sketch.right_angles),
        equal_sides=sketch.equal_sides,
        cut=sketch.cut,
        told=sketch.told,
        angles=sketch.angles,
    )


def _as_found(measure: GivenMeasure) -> GivenMeasure:
    return measure._replace(quantity=measure.quantity._replace(is_lone_root=True))


def converted(steps: Sequence[Step], measures: Sequence[GivenMeasure], unit: Unit | None) -> tuple[Step, ...]:
    """The steps, after one for each measure that they use and that is given in another unit."""
    foreign = [each for each in dict.fromkeys(measures) if unit and each.quantity.unit not in (None, unit)]
    conversions = (
        calculating(WORDS(name), None, replace(number(quantity.to(unit), quantity.power), typed=quantity))
        for name, quantity in foreign
    )
    used = (each for each in conversions if any(_uses(step, each.term) for step in steps))
    return *used, *steps


def _uses(step: Step, term: Term) -> bool:
    return any((given.number, given.power) == (term.value, term.power) for given in step.term.parts())


def _key(shape: ShapeName, sketch: Sketch) -> Likeness:
    """Measures that leave a value open fix no one figure: only the same measures are then alike."""
    if not sketch.area or not sketch.perimeter or shape in (ShapeName.SECTOR, ShapeName.RING, *REGULAR_SIDES):
        lengths = sorted((each.role, each.value**2) for each in sketch.dimensions)
        form = shape, *(role for role, _ in lengths), *(degrees for _, degrees in sketch.angles)
        return Likeness(form, tuple(square for _, square in lengths))
    if shape in _ROUND:
        radius = next(each.value for each in sketch.dimensions if each.role is Role.RADIUS)
        return of_sector(sum(side.sweep for side in sketch.border), radius**2)
    known = {each.start: each.value**2 for each in sketch.dimensions if each.role is Role.SIDE}
    # A side with no length of its own has that of the opposite side, or else all are equal.
    squares = [
        known.get(sketch.corner(at)) or known.get(sketch.corner(at + 2)) or next(iter(known.values()))
        for at in range(len(sketch.border))
    ]
    return of_polygon(squares, sketch.area[-1].result)


def own_measures(shape: ShapeName, measures: Sequence[GivenMeasure], unit: Unit | None) -> list[GivenMeasure]:
    known = [*map(WORDS, MEASURES[shape])]
    if not measures:
        raise MeasureError("bad-figure", T("no-measures", shape=WORDS(shape), known=known))
    typed = frozenset(measure.name for measure in measures) - _UNPAIRED
    paired = _PAIRED_SYNONYMS.get((shape, typed), {})
    own = [
        measure._replace(name=paired.get(measure.name) or _SYNONYMS.get((shape, measure.name), measure.name))
        for measure in measures
    ]
    names = [measure.name for measure in own]
    if shape is ShapeName.RECTANGLE and names.count(MeasureName.SIDE) == 2:
        pair = iter((MeasureName.LENGTH, MeasureName.WIDTH))
        own = [each._replace(name=next(pair)) if each.name is MeasureName.SIDE else each for each in own]
    if shape is ShapeName.RIGHT_TRIANGLE and names == [MeasureName.SIDE] * 3:
        longest = max(range(3), key=lambda item: own[item].quantity.to(unit))
        own[longest] = own[longest]._replace(name=MeasureName.HYPOTENUSE)
    for item, (name, _) in enumerate(own):
        if name not in (*MEASURES[shape], MeasureName.AREA, MeasureName.PERIMETER):
            message = T("foreign-measure", shape=WORDS(shape), name=WORDS(name), known=known)
            raise MeasureError("bad-figure", message, item)
    return own
