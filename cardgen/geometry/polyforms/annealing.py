"""Figures that span a box too large for a census, found by changing one square at a time.

The work is counted in steps, never in seconds, so a seed always gives the same figures. Finding none proves nothing.
"""

from collections.abc import Iterator
from math import exp
from random import Random

from cardgen.geometry.polyforms.measure import Box, Measure
from cardgen.geometry.squares import EMPTY, FULL, HALVES, SIDES, Board, Rows

STEPS_A_SQUARE = 100
HOT, COLD = 0.9, 0.2

_SIDE_BITS = {tile: [int(side in sides) for side in "NESW"] for tile, sides in SIDES.items()}


def attempts(box: Box, measure: Measure, rng: Random, *, holes: bool) -> Iterator[Rows | None]:
    """Without end, what each cooling finds: a figure of this measure, or None. Each starts where the last stopped."""
    columns, rows = box
    board = Board.of((FULL * columns,) * rows)
    squares = [y * board.stride + x for y in range(rows) for x in range(columns)]
    rims = [sum(1 << square for square in rim) for rim in _rims(squares, columns)]
    palette = [_SIDE_BITS[tile] for tile in (EMPTY * 2 + FULL * 2 + HALVES if measure.diagonals else EMPTY + FULL)]
    steps = STEPS_A_SQUARE * len(squares)
    error = _error(board, measure)
    while True:
        for step in range(steps):
            changed = _with_tile(board, rng.choice(squares), rng.choice(palette))
            if changed != board:
                new_error = _error(changed, measure)
                heat = HOT + (COLD - HOT) * step / steps
                is_welcome = new_error <= error or rng.random() < exp((error - new_error) / heat)
                if is_welcome and _is_figure(changed, rims, holes):
                    board, error = changed, new_error
            # The first steps only carry the figure away from the last one found.
            if not error and step > steps // 8:
                break
        yield None if error else board.rows(box)


def _rims(squares: list[int], columns: int) -> list[list[int]]:
    return [squares[:columns], squares[-columns:], squares[::columns], squares[columns - 1 :: columns]]


def _with_tile(board: Board, square: int, bits: list[int]) -> Board:
    north, east, south, west, stride = board
    others = ~(1 << square)
    return Board(
        north & others | bits[0] << square,
        east & others | bits[1] << square,
        south & others | bits[2] << square,
        west & others | bits[3] << square,
        stride,
    )


def _error(board: Board, wanted: Measure) -> float:
    right, up = board.joins()
    halves = board.north.bit_count() + board.south.bit_count()
    sides = 2 * (halves - right.bit_count() - up.bit_count())
    diagonals = (board.north ^ board.south).bit_count()
    return (abs(halves - wanted.halves) + abs(sides - wanted.sides)) / 2 + abs(diagonals - wanted.diagonals)


def _is_figure(board: Board, rims: list[int], holes: bool) -> bool:
    tiles = board.tiles
    if not all(tiles & rim for rim in rims):
        return False
    right, up = board.joins()
    inner_points = right & right >> board.stride & up & up >> 1
    # By Euler's formula, this is the number of pieces less the number of holes that no pinch opens to the outside.
    euler = tiles.bit_count() - right.bit_count() - up.bit_count() + inner_points.bit_count()
    return (holes or (euler == 1 and not board.is_pinched())) and board.first_piece() == tiles
