"""The formulas that tie a named shape's measures together, to be read in either direction."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardgen.geometry.levels import Level
from cardgen.geometry.natures import Nature
from cardgen.geometry.terms import DEGREES, Term, number, total
from cardgen.measuring.formulas import FOUR, TWO
from cardgen.measuring.measures import MeasureName
from cardgen.measuring.model import REGULAR_SIDES, ShapeName

Slot = tuple[MeasureName, int]
"""A measure, and which of those of that name it is."""
Lookup = Callable[[str], Term]
"""From a measure's name, followed by its rank unless it is the first: `side`, `side 1`."""


class Law(NamedTuple):
    """`sides` gives its two sides. One that `is_aside` serves only to answer a question, never to build the figure.

    A step that undoes a school formula has its `name` for a rule.
    """

    level: Level
    sides: Callable[[Lookup], tuple[Term, Term]]
    is_aside: bool = False
    by_pythagoras: bool = False
    name: str = ""


def laws(shape: ShapeName, nature: Nature | None, has_base: bool, pi: Term) -> Iterator[Law]:
    def law(level: Level, name: str, formula: Callable[[Lookup], Term], is_aside: bool = False) -> Law:
        return Law(level, lambda m: (m(name), formula(m)), is_aside, name=f"{name}-of-{shape}")

    def perimeter(*names: str) -> Law:
        return law(Level.CM2, "perimeter", lambda m: total((1, m(name)) for name in names))

    def right(name: str, squares: Callable[[Lookup], Term]) -> Law:
        return Law(Level.QUATRIEME, lambda m: (m(name).squared(), squares(m)), True, True)

    def halved(one: str, other: str) -> Law:
        return law(Level.CINQUIEME, "area", lambda m: m(one) * m(other) / TWO)

    if count := REGULAR_SIDES.get(shape) or (3 if nature is Nature.EQUILATERAL_TRIANGLE else 0):
        yield law(Level.CM2, "perimeter", lambda m: number(count) * m("side"))
    match shape:
        case ShapeName.SQUARE:
            yield law(Level.CM2, "perimeter", lambda m: FOUR * m("side"))
            yield law(Level.CM2, "area", lambda m: m("side").squared())
            yield right("diagonal", lambda m: TWO * m("side").squared())
        case ShapeName.RECTANGLE:
            yield law(Level.CM2, "area", lambda m: m("length") * m("width"))
            yield law(Level.CM2, "perimeter", lambda m: TWO * (m("length") + m("width")))
            yield right("diagonal", lambda m: m("length").squared() + m("width").squared())
        case ShapeName.RIGHT_TRIANGLE if nature:
            yield law(Level.CINQUIEME, "area", lambda m: m("side").squared() / TWO)
            yield right("hypotenuse", lambda m: TWO * m("side").squared())
        case ShapeName.RIGHT_TRIANGLE:
            yield from (halved("side", "side 1"), perimeter("side", "side 1", "hypotenuse"))
            yield right("hypotenuse", lambda m: m("side").squared() + m("side 1").squared())
        case ShapeName.TRIANGLE:
            yield halved("base", "height")
            if nature is Nature.ISOSCELES_TRIANGLE:
                yield law(Level.CM2, "perimeter", lambda m: m("base") + TWO * m("side"))
                yield right("side", lambda m: m("height").squared() + (m("base") / TWO).squared())
            elif not nature:
                yield perimeter("base" if has_base else "side 2", "side", "side 1")
        case ShapeName.PARALLELOGRAM:
            yield law(Level.CINQUIEME, "area", lambda m: m("base") * m("height"))
            yield law(Level.CINQUIEME, "perimeter", lambda m: TWO * (m("base" if has_base else "side 1") + m("side")))
        case ShapeName.RHOMBUS:
            yield from (law(Level.CM2, "perimeter", lambda m: FOUR * m("side")), halved("diagonal", "diagonal 1"))
            yield law(Level.CINQUIEME, "area", lambda m: m("side") * m("height"))
            yield right("side", lambda m: (m("diagonal") / TWO).squared() + (m("diagonal 1") / TWO).squared())
        case ShapeName.TRAPEZOID:
            yield law(Level.CINQUIEME, "area", lambda m: (m("base") + m("base 1")) * m("height") / TWO)
            yield perimeter("base", "base 1", "side", "side 1")
        case ShapeName.DISC | ShapeName.HALF_DISC | ShapeName.QUARTER_DISC | ShapeName.SECTOR:

            def share(whole: Term, m: Lookup) -> Term:
                if shape is ShapeName.SECTOR:
                    return whole * m("angle") / number(360, DEGREES)
                return whole if shape is ShapeName.DISC else whole / (TWO if shape is ShapeName.HALF_DISC else FOUR)

            yield law(Level.CM2, "diameter", lambda m: TWO * m("radius"), is_aside=True)
            yield law(Level.CINQUIEME, "area", lambda m: share(pi * m("radius").squared(), m))
            if shape is ShapeName.DISC:
                yield law(Level.SIXIEME, "perimeter", lambda m: pi * m("diameter"), is_aside=True)
                yield law(Level.SIXIEME, "perimeter", lambda m: TWO * pi * m("radius"))
            else:
                yield law(Level.SIXIEME, "perimeter", lambda m: (share(TWO * pi, m) + TWO) * m("radius"))
