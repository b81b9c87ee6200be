"""Shapes whose name says something of their sides, as "isosceles triangle" does: that is added to their measures."""

import re
from collections.abc import Callable, Sequence

from cardgen.geometry.exact import sqrt
from cardgen.geometry.natures import Nature, parse_nature
from cardgen.geometry.terms import length
from cardgen.geometry.units import Quantity, Unit
from cardgen.measuring.formulas import TWO, half_of, hypotenuse
from cardgen.measuring.measures import WORDS, GivenMeasure, Givens, Length, MeasureError, MeasureName
from cardgen.measuring.model import ShapeName
from cardgen.proofs.steps import Step, calculating
from cardgen.words import Catalog

T = Catalog(__file__, "measures")

SPECIAL_SHAPES = {
    Nature.EQUILATERAL_TRIANGLE: ShapeName.TRIANGLE,
    Nature.ISOSCELES_TRIANGLE: ShapeName.TRIANGLE,
    Nature.RIGHT_ISOSCELES_TRIANGLE: ShapeName.RIGHT_TRIANGLE,
    Nature.ISOSCELES_TRAPEZOID: ShapeName.TRAPEZOID,
    Nature.RIGHT_TRAPEZOID: ShapeName.TRAPEZOID,
}


def special_nature(text: str) -> Nature | None:
    """Its name may leave out "triangle", and join its adjectives: « isocèle et rectangle »."""
    name = re.sub(r"(?i)\b(?:triangle|et|and)\b", "", text)
    natures = map(parse_nature, (f"triangle {name}", f"{name} triangle", text))
    return next((nature for nature in natures if nature in SPECIAL_SHAPES), None)


def implied_sides(nature: Nature, measures: Sequence[GivenMeasure], unit: Unit | None) -> list[GivenMeasure]:
    """The sides that this nature adds. The card prints them, since it does not print the nature."""
    sides = _IMPLIED[nature](Givens(measures, unit), nature)
    return [GivenMeasure(MeasureName.SIDE, side.typed or Quantity(side.value, unit)) for side in sides]


def _equilateral(givens: Givens, nature: Nature) -> list[Length]:
    sides = givens.all(MeasureName.BASE)[:1] + givens.all(MeasureName.SIDE)
    _require(len({side.value for side in sides}) < 2, nature)
    if sides:
        return sides[:1] * (3 - len(sides))
    height = givens.one(MeasureName.HEIGHT)
    return [Length(2 * height.value / sqrt(3))] * 3 if height else []


def _isosceles(givens: Givens, nature: Nature) -> list[Length]:
    base, sides = givens.one(MeasureName.BASE), givens.all(MeasureName.SIDE)
    values = [each.value for each in (*sides, base) if each]
    if len(sides) < 2:
        return sides or _slanted(givens, nature)
    if len(set(values)) == len(values) == 2:
        raise MeasureError("bad-figure", T("which-base"))
    _require(len(set(values)) < len(values), nature)
    return []


def _right_isosceles(givens: Givens, nature: Nature) -> list[Length]:
    legs, longest = givens.all(MeasureName.SIDE), givens.one(MeasureName.HYPOTENUSE)
    _require(len({leg.value for leg in legs}) < 2, nature)
    return legs[:1] * (2 - len(legs)) if legs else [Length(longest.value / sqrt(2))] * 2 if longest else []


def _isosceles_trapezoid(givens: Givens, nature: Nature) -> list[Length]:
    sides = givens.all(MeasureName.SIDE, 2)
    _require(len({side.value for side in sides}) < 2, nature)
    if sides:
        return sides * (2 - len(sides))
    return _slanted(givens, nature)


def _right_trapezoid(givens: Givens, nature: Nature) -> list[Length]:
    height, sides = givens.one(MeasureName.HEIGHT), givens.all(MeasureName.SIDE, 2)
    if height is None:
        raise MeasureError("bad-figure", T("which-upright"))
    is_given = height.value in [side.value for side in sides]
    _require(is_given or len(sides) < 2, nature)
    return [] if is_given else [height]


def _slanted(givens: Givens, nature: Nature) -> list[Length]:
    return [Length(step.result) for step in to_equal_sides(nature, givens)[-1:]] * 2


def to_equal_sides(nature: Nature | None, givens: Givens) -> list[Step]:
    """The steps from an isosceles shape's height and bases to its two equal sides, unless those are given."""
    if nature not in (Nature.ISOSCELES_TRIANGLE, Nature.ISOSCELES_TRAPEZOID) or MeasureName.SIDE in givens:
        return []
    height, bases = givens.one(MeasureName.HEIGHT), sorted(each.value for each in givens.all(MeasureName.BASE))
    if not height or len(bases) < nature.sides - 2:
        return []
    if nature is Nature.ISOSCELES_TRIANGLE:
        run = half_of(WORDS("half-base"), bases[0]).after(WORDS("cut-by-height"))
    else:
        overhang = (length(bases[-1]) - length(bases[0])) / TWO
        run = calculating(WORDS("triangle-base"), None, overhang).after(WORDS("two-heights"))
    legs = (run.sought, run.result), (WORDS("height"), height.value)
    return [run, hypotenuse(WORDS("in-one-triangle"), WORDS("side"), *legs)]


def _require(holds: bool, nature: Nature) -> None:
    if not holds:
        raise MeasureError("impossible-measures", T(f"not-{nature.value}"))


_IMPLIED: dict[Nature, Callable[[Givens, Nature], list[Length]]] = {
    Nature.EQUILATERAL_TRIANGLE: _equilateral,
    Nature.ISOSCELES_TRIANGLE: _isosceles,
    Nature.RIGHT_ISOSCELES_TRIANGLE: _right_isosceles,
    Nature.ISOSCELES_TRAPEZOID: _isosceles_trapezoid,
    Nature.RIGHT_TRAPEZOID: _right_trapezoid,
}
