"""Figures of whole and half squares, each a few squares away from a given one."""

from collections.abc import Iterator
from random import Random

from cardgen.cards.grid.turning import at_origin
from cardgen.generators.twins.numbers import DRAWS
from cardgen.geometry.figures import FigureError, trace
from cardgen.geometry.grid import Rings, area, extent, steps
from cardgen.geometry.squares import EMPTY, FULL, HALVES, TILES, Board, Rows, orientations
from cardgen.paper.lines import encloses

_MOST_CHANGES, _WANDER = 3, 12
_MIDDLES = {"N": 0.5 + 0.8j, "E": 0.8 + 0.5j, "S": 0.5 + 0.2j, "W": 0.2 + 0.5j}


def others(model: Rings, rng: Random) -> Iterator[str]:
    """Their rows, on a grid one square larger. Each has about as many corners, diagonals and squares, and its holes."""
    model = at_origin(model)
    side = max(3, max(extent(model[0])) + 1)
    start = rows = _rows_of(model, side)
    tiles = [EMPTY, EMPTY, FULL, FULL, *(HALVES if steps(model)[2] else ())]
    seen, is_pinched = {*map(at_origin, map(trace, orientations(start)))}, Board.of(start).is_pinched()
    for draw in range(4 * DRAWS):
        changed = [[*row] for row in (rows if draw % _WANDER else start)]
        for _ in range(rng.randint(1, _MOST_CHANGES)):
            changed[rng.randrange(side)][rng.randrange(side)] = rng.choice(tiles)
        candidate = tuple(map("".join, changed))
        try:
            rings = trace(candidate) if Board.of(candidate).tiles else ()
        except FigureError:
            continue
        if len(rings) == len(model) and (is_pinched or not Board.of(candidate).is_pinched()):
            rows = candidate
            if at_origin(rings) not in seen and _is_like(rings, model):
                seen |= {*map(at_origin, map(trace, orientations(rows)))}
                yield "/".join(rows)


def _is_like(rings: Rings, model: Rings) -> bool:
    size, own = float(area(rings)), float(area(model))
    return (
        abs(sum(map(len, rings)) - sum(map(len, model))) <= 1
        and abs(steps(rings)[2] - steps(model)[2]) <= 1
        and 0.75 * own <= size <= 1.25 * own + 3
    )


def _rows_of(rings: Rings, side: int) -> Rows:
    polygons = [[complex(*corner) for corner in ring] for ring in rings]

    def tile(corner: complex) -> str:
        inside = (name for name, at in _MIDDLES.items() if sum(encloses(each, corner + at) for each in polygons) % 2)
        return TILES["".join(inside)]

    return tuple("".join(tile(complex(x, y)) for x in range(side)) for y in reversed(range(side)))
