"""A card's figure, turned another way."""

import cmath
import math
from dataclasses import replace
from typing import TYPE_CHECKING

from cardgen.geometry.appearance import outline_of, tilt
from cardgen.geometry.construction import TILTED
from cardgen.geometry.solver import Points

if TYPE_CHECKING:
    from cardgen.figures.marked.card import MarkedCard

# Its first multiples are far apart even for a square or an equilateral triangle, which soon turn onto themselves.
_STEP = math.radians(157)
_NUDGES = [math.radians(degrees) for degrees in (0, 4, -4, 8, -8, 12, -12)]


def turned(card: "MarkedCard", step: int) -> "MarkedCard":
    """Off the upright; but a figure on a grid turns by quarters, with a mirror after the fourth."""
    if not step or not card.points:
        return card
    if card.on_grid:
        return replace(card, points=_moved(card.points, (1, 1j, -1, -1j)[step % 4], mirrored=step // 4 % 2 == 1))
    outline = outline_of(card.sketch or card.points)
    turns = [cmath.rect(1, step * _STEP + nudge) for nudge in _NUDGES]
    turn = max(turns, key=lambda turn: min(tilt(tuple(vertex * turn for vertex in outline)), TILTED))
    return replace(card, points=_moved(card.points, turn), sketch=card.sketch and _moved(card.sketch, turn))


def _moved(points: Points, turn: complex, mirrored: bool = False) -> Points:
    places = {name: complex(x, -y if mirrored else y) * turn for name, (x, y) in points.items()}
    left, bottom = min(place.real for place in places.values()), min(place.imag for place in places.values())
    return {name: (place.real - left, place.imag - bottom) for name, place in places.items()}
