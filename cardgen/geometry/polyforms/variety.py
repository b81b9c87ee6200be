"""Choosing figures that look unlike each other."""

from collections.abc import Sequence

from cardgen.geometry.squares import Board, Rows, centred, orientations

# Each pick weighs so many candidates against so many earlier picks, which keeps the work linear.
CANDIDATES, RECENT = 12, 8


def pool_size(count: int) -> int:
    """How many figures are worth finding in order to choose `count`."""
    return count + min(2 * count + 1, CANDIDATES)


def most_varied(pool: Sequence[Rows], count: int) -> list[Rows]:
    """Pick, each time, the figure least like the others, passing over those that are pinched to a point."""
    if len(pool) <= count:
        return list(pool)
    side = max(max(len(rows), len(rows[0])) for rows in pool)
    views = {rows: [_quarters(view, side) for view in orientations(rows)] for rows in pool}
    pinched = {rows for rows in pool if Board.of(rows).is_pinched()}
    waiting = sorted(pool, key=pinched.__contains__)
    picked: list[Rows] = []

    def merit(rows: Rows) -> tuple[bool, int]:
        differences = ((view ^ views[other][0]).bit_count() for other in picked[-RECENT:] for view in views[rows])
        return rows not in pinched, min(differences, default=0)

    for _ in range(count):
        picked.append(max(waiting[:CANDIDATES], key=merit))
        waiting.remove(picked[-1])
    return picked


def _quarters(rows: Rows, side: int) -> int:
    """One bit for each quarter of a square that the figure covers, once centred in a square frame."""
    board = Board.of(centred(rows, (side, side)))
    return sum(bits << place * side * board.stride for place, bits in enumerate(board[:4]))
