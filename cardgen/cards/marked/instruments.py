"""A bare figure at true size, which a pupil tests with a set square and a ruler, then marks and names.

The figures of one family look alike, so that only the instruments tell them apart. What is not equal misses by 5 mm or
more, and what is not right by 8° or more.
"""

import cmath
import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from cardgen.cards.card import Specimen, TrueSize
from cardgen.cards.marked.card import MarkedCard
from cardgen.diagram.scene import Scene
from cardgen.diagram.signs import scene_of
from cardgen.diagram.to_scale import draw_to_scale, size_to_scale
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Fact, Length, Polygon, corner, equality, measure, sides_of
from cardgen.geometry.figure import Figure
from cardgen.geometry.lettering import Lettering
from cardgen.geometry.natures import Nature
from cardgen.geometry.units import Unit
from cardgen.paper.fonts import standard_fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen
from cardgen.words import Catalog, Message

T = Catalog(__file__, "instruments")

# In millimetres: a triangle's sides, or two sides of a parallelogram and the angle between them.
_TRIANGLES = {
    Nature.RIGHT_TRIANGLE: ((60, 75, 45), (80, 100, 60), (75, 85, 40)),
    Nature.ISOSCELES_TRIANGLE: ((60, 75, 60), (70, 60, 70), (65, 75, 65), (75, 65, 75)),
    Nature.EQUILATERAL_TRIANGLE: ((65, 65, 65), (70, 70, 70), (60, 60, 60), (75, 75, 75)),
}
_QUADRILATERALS = {
    Nature.SQUARE: ((55, 55, 90), (60, 60, 90), (50, 50, 90), (65, 65, 90)),
    Nature.RHOMBUS: ((55, 55, 80), (60, 60, 78), (50, 50, 76), (65, 65, 80)),
    Nature.RECTANGLE: ((60, 50, 90), (65, 55, 90), (60, 55, 90), (70, 60, 90)),
}
_TILTS = (24, -33, 62, 148, -17, 203, 37, -58)
_MILLIMETRES = 10
# Its letters are of 15 points, which suits large print too.
_ZOOM = 1.5


def specimen(card: MarkedCard, turn: int) -> Specimen | None:
    """It has the card's nature at turn 0, and another of its family at each next one."""
    family = _TRIANGLES if card.sides == 3 else _QUADRILATERALS
    if card.nature not in family:
        return None
    nature = [*family][([*family].index(card.nature) + turn) % len(family)]
    one, two, third = family[nature][(card.index + turn) % len(family[nature])]
    polygon, lettering = tuple("ABCD"[: card.sides]), Lettering(card.lettering.vertices, "", Unit.CM)
    if card.sides == 3:
        sides, is_right = [one, two, third], one**2 + third**2 == two**2
        corners = [0, one, cmath.rect(third, math.acos((one**2 + third**2 - two**2) / (2 * one * third)))]
    else:
        sides, is_right = [one, two] * 2, third == 90
        corners = [0, one, one + (last := cmath.rect(two, math.radians(third))), last]
    tilt = cmath.rect(1 / _MILLIMETRES, math.radians(_TILTS[(card.index + turn) % len(_TILTS)]))
    places = {name: tilt * at for name, at in zip(polygon, corners, strict=True)}
    lengths = {side: Exact(size, _MILLIMETRES) for side, size in zip(sides_of(polygon), sides, strict=True)}
    right = polygon[: is_right * (1 if card.sides == 3 else 4)]
    facts = (*_marks(lengths), *(measure(corner(polygon, each), Exact(90)) for each in right))
    coordinates = {name: (at.real, at.imag) for name, at in places.items()}
    figure = Figure((Polygon(polygon),), facts, coordinates=coordinates)
    name, whole = card.name_of(nature), lettering.outer("".join(polygon))
    measured = [
        T("side", name=lettering.outer("".join(side)), length=lettering.length(x)) for side, x in lengths.items()
    ]
    steps: list[Message] = [
        T("by-ruler", sides=measured),
        T(f"by-set-square/{len(right)}", vertex=lettering.outer(polygon[0])),
        T(nature.value, figure=whole, nature=name),
    ]

    def true_size(shown: Figure) -> TrueSize:
        scene = partial(scene_of, shown, places, lettering=lettering)
        return TrueSize(size_to_scale(scene("en"), standard_fonts(), _MILLIMETRES, _ZOOM), partial(_draw, scene))

    names, drawings = [*map(card.name_of, family)], map(true_size, (Figure(figure.incidences), figure))
    return Specimen(figure, lettering.points(places), nature, name, names, T("prompt"), steps, *drawings)


def _marks(lengths: dict[tuple[str, ...], Exact]) -> Iterator[Fact]:
    for value in dict.fromkeys(lengths.values()):
        equal = [Length.of(*side) for side, each in lengths.items() if each == value]
        yield from (measure(each, value) for each in equal)
        yield from (equality(*pair) for pair in pairwise(equal))


def _draw(scene: partial[Scene], pen: Pen, box: Box, look: Look) -> None:
    draw_to_scale(pen, scene(look.lang), box, look, _MILLIMETRES, _ZOOM)
