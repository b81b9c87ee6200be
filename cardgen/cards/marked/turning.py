"""A card's figure, turned another way."""

import cmath
import math
from dataclasses import replace
from typing import TypeVar

from cardgen.cards.marked.grid_evidence import counting
from cardgen.cards.marked.judged import MarkedPolygon
from cardgen.geometry.exact import Exact
from cardgen.geometry.polygon.appearance import outline_of, tilt
from cardgen.geometry.polygon.construction import TILTED
from cardgen.geometry.polygon.examples import Corners

_Polygon = TypeVar("_Polygon", bound=MarkedPolygon)
# Its first multiples are far apart even for a square or an equilateral triangle, which soon turn onto themselves.
_STEP = math.radians(157)
_NUDGES = [math.radians(degrees) for degrees in (0, 4, -4, 8, -8, 12, -12)]


def turned(card: _Polygon, step: int) -> _Polygon:
    """Off the upright; but a figure on a grid turns by quarters, with a mirror after the fourth."""
    if not step or not card.points:
        return card
    if card.on_grid:
        points = _moved(card.points, (1, 1j, -1, -1j)[step % 4], mirrored=step // 4 % 2 == 1)
        exact = {name: (Exact(round(x)), Exact(round(y))) for name, (x, y) in points.items()}
        proof = (counting(exact, card.lettering), *card.proof[1:]) if card.proof else ()
        return replace(card, points=points, exact=exact, proof=proof)
    outline = outline_of(card.sketch or card.points)
    turns = [cmath.rect(1, step * _STEP + nudge) for nudge in _NUDGES]
    turn = max(turns, key=lambda turn: min(tilt(tuple(vertex * turn for vertex in outline)), TILTED))
    return replace(card, points=_moved(card.points, turn), sketch=card.sketch and _moved(card.sketch, turn))


def _moved(points: Corners, turn: complex, mirrored: bool = False) -> Corners:
    places = {name: complex(x, -y if mirrored else y) * turn for name, (x, y) in points.items()}
    left, bottom = min(place.real for place in places.values()), min(place.imag for place in places.values())
    return {name: (place.real - left, place.imag - bottom) for name, place in places.items()}
