"""The only door to shapely: three questions about polygons, on plain coordinates.

A ring is its corners in either direction, without the first again at the end. The answers are exact for small whole
coordinates, which floats hold as they are.
"""

from collections.abc import Sequence

import shapely

Corners = Sequence[tuple[int, int]]


def is_valid(rings: Sequence[Corners]) -> bool:
    """Whether an outline and its holes make one piece. Two rings may touch at a point, but none touches itself."""
    return bool(shapely.is_valid(_polygon(rings)))


def is_cut_apart(rings: Sequence[Corners]) -> bool:
    """Whether the fault of an invalid polygon is that its holes part it into pieces."""
    return "disconnected" in shapely.is_valid_reason(_polygon(rings))


def covers(outer: Corners, inner: Corners) -> bool:
    """Whether no point inside the valid ring `inner` lies outside the valid ring `outer`."""
    return bool(shapely.covers(_polygon([outer]), _polygon([inner])))


def _polygon(rings: Sequence[Corners]) -> shapely.Polygon:
    outline, *holes = map(shapely.linearrings, rings)
    return shapely.polygons(outline, holes or None)
