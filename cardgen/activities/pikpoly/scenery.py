"""The place that the creatures race round: a lake in a meadow, under mountains."""

import math
import random
from itertools import product

from cardgen.paper.colours import WHITE, Colour
from cardgen.paper.creatures import draw_creature
from cardgen.paper.lettering import corners
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Contour, Pen, Point, Style, polar, rectangle

_SKY, _GRASS, _WATER, _SAND, _FIR, _BARK, _SUN, _PETAL = map(
    Colour.from_hex, ("#bfe6ff", "#8fd65a", "#3db5f0", "#ffe3a0", "#1f9a5c", "#9a5f35", "#ffcf33", "#ff7aa8")
)
_FACET = 24.0
_BOAT = (
    (WHITE, "-0.6,-3 -0.6,12 -9,-3"),
    (_SUN, "0.6,-3 0.6,9 7.5,-3"),
    (_PETAL, "-11,-4.2 11,-4.2 7,-9 -7,-9"),
    (WHITE, "-13,-10.5 13,-10.5 10,-11.5 -9,-11.5"),
)
_LILY = (
    (_FIR.tint(0.8), "0,-1 9,-5 4,-8 -4,-8 -10,-4 -10,1 -4,4 5,4 10,0"),
    (_PETAL, "-2,-2 -7,0 -8,4 -4.5,3 -2,8 0.5,3 4,4 3,0"),
    (WHITE, "-2,-2 -3.6,1.4 -2,4.6 -0.4,1.4"),
)
_FISH = (
    (_PETAL, "-4,0 -10,4.5 -8.5,0 -10,-4.5"),
    (_SUN, "-6,0 0,5 6,3.6 9,0 6,-3.4 0,-4.6"),
    (_PETAL, "2,0 -2,1.6 -2,-2.4"),
    (_BARK, "5,2 6,1 5,0 4,1"),
)
_AFLOAT = (_BOAT, _FISH, _LILY, _FISH, _LILY, _BOAT, _FISH, _LILY, _FISH, _LILY, _BOAT, _FISH)
# Along the bank, from its foot to the horizon, as shares of its sides.
_FIRS = ((0.2, 0.93), (0.68, 0.9), (0.42, 0.85), (0.24, 0.42), (0.62, 0.39))
_FLOWERS = ((0.15, 0.05), (0.8, 0.04), (0.5, 0.02), (0.85, 0.34), (0.1, 0.36), (0.12, 0.8))


def draw_scenery(pen: Pen, area: Box, lake: Box, look: Look) -> None:
    """The horizon is just above the lake, and the creatures stand on its two banks."""
    land = area._replace(height=lake.top + 3 - area.y)
    with pen.clipped([rectangle(area, 3)]):
        _paint(pen, [rectangle(area)], _SKY, look, outlined=False)
        _draw_mountains(pen, area._replace(y=land.top, height=area.top - land.top), look)
        _draw_facets(pen, rectangle(land), land, _GRASS, look)
        _paint(pen, [_shore(lake.inset(-7))], _SAND, look, outlined=False)
        _draw_facets(pen, _shore(lake.inset(-3.5)), lake.inset(-8), _WATER, look)
        _draw_afloat(pen, lake, look)
        width = lake.x - area.x - 7
        for side, left in enumerate((area.x, area.right - width)):
            _draw_bank(pen, land._replace(x=left, width=width), side, look)


def _paint(pen: Pen, shapes: list[Contour], colour: Colour, look: Look, outlined: bool = True) -> None:
    if look.ink == "colour":
        pen.path(shapes, Style(fill=colour))
    elif outlined:
        # Without hues, only a line tells one thing from the next.
        pen.path(shapes, Style(colour.darkened_to(0.5), 0.2, look.wash(0.45, colour) or WHITE))


def _shore(box: Box) -> Contour:
    """Its corners are cut, and its sides wander outwards."""
    ends, points = [complex(*corner[:2]) for corner in rectangle(box)], []
    for start, end in zip(ends, [*ends[1:], ends[0]], strict=True):
        along = (end - start) / abs(end - start)
        bends = (start + (end - start) * share - 1j * along * out for share, out in ((0.25, 3), (0.5, 0), (0.72, 3.5)))
        points += [start + 6 * along, *bends, end - 6 * along]
    return [(point.real, point.imag) for point in points]


def _draw_facets(pen: Pen, outline: Contour, box: Box, colour: Colour, look: Look) -> None:
    _paint(pen, [outline], colour.tint(0.6), look)
    if look.ink != "colour":
        return
    dice, (columns, rows) = random.Random(0), (math.ceil(side / _FACET) + 2 for side in box[2:])
    mesh = {
        (i, j): (box.x + _FACET * (i - dice.uniform(0, 0.6)), box.y + _FACET * (j - dice.uniform(0, 0.6)))
        for i, j in product(range(columns), range(rows))
    }
    cells = product(range(columns - 1), range(rows - 1), (0, 1))
    triangles = [[mesh[i, j], mesh[i + half, j + 1 - half], mesh[i + 1, j + 1]] for i, j, half in cells]
    dice.shuffle(triangles)
    with pen.clipped([outline]):
        for start, strength in enumerate((0.5, 0.7, 0.8)):
            pen.path(triangles[start::4], Style(fill=colour.tint(strength)))


def _draw_mountains(pen: Pen, sky: Box, look: Look) -> None:
    sun, radius = (sky.x + 0.455 * sky.width, sky.y + 0.62 * sky.height), 0.3 * sky.height
    _paint(pen, [[polar(sun, radius * (1 - 0.25 * (at % 2)), 15 * at) for at in range(24)]], _SUN, look)
    for across, tall in ((0.02, 0.9), (0.39, 0.75), (0.98, 0.9), (0.54, 0.9), (0.09, 0.6), (0.48, 0.45), (0.6, 0.55)):
        x, height = sky.x + across * sky.width, tall * sky.height
        for share, light, shade in ((1, look.colour.tint(0.45), look.colour.tint(0.65)), (0.35, WHITE, _SKY.tint(0.6))):
            top, reach = sky.y + height, share * height
            for side, colour in ((-1.2, light), (1.2, shade)):
                foot = top - reach * (1 if share == 1 else 1.25)
                _paint(pen, [[(x, top), (x + side * reach, top - reach), (x + 0.2 * reach, foot)]], colour, look)


def _draw_afloat(pen: Pen, lake: Box, look: Look) -> None:
    """Each thing lies within the place of one of twelve cards."""
    for place, thing in enumerate(_AFLOAT):
        x, y = lake.x + lake.width * (place % 4 + 0.5) / 4, lake.top - lake.height * (place // 4 + 0.5) / 3
        with pen.placed(x, y, 6 - 4 * (place % 5), min(lake.width / 4, lake.height / 3) / 38):
            for colour, polygon in thing:
                _paint(pen, [corners(polygon)], colour, look)


def _draw_bank(pen: Pen, bank: Box, side: int, look: Look) -> None:
    size = min(0.42 * bank.width, 0.125 * bank.height)
    if size < 4:
        return

    def at(across: float, up: float) -> Point:
        return bank.x + bank.width * (1 - across if side else across), bank.y + bank.height * up

    for spot in _FIRS:
        with pen.placed(*at(*spot), scale=size / 18):
            _paint(pen, [rectangle(Box(-1.2, -2, 2.4, 4))], _BARK, look)
            for (foot, reach), (way, tint) in product(((1, 7), (6, 5.5), (10.5, 4)), ((-1, 0.8), (1, 1))):
                _paint(pen, [[(0, foot - 0.6), (way * reach, foot), (0, foot + 1.35 * reach)]], _FIR.tint(tint), look)
    for spot in _FLOWERS:
        petals = [polar(at(*spot), size * (0.06 if turn % 3 == 0 else 0.15), 24 * turn) for turn in range(15)]
        _paint(pen, [petals], _PETAL, look)
        _paint(pen, [[polar(at(*spot), size * 0.05, 72 * turn) for turn in range(5)]], _SUN, look)
    for creature, up, lean in zip(look.brand.cast[side::2], (0.68, 0.2), (-7, 6), strict=False):
        draw_creature(pen, creature, at(0.5, up), size, look, lean)
