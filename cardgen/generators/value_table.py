"""A table of areas by perimeters, grown until its cells hold a deck in which each card matches another."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from itertools import cycle
from typing import Generic, TypeVar

from cardgen.progress import track
from cardgen.words import Catalog

T = Catalog(__file__, "value_table")

Cell = TypeVar("Cell", bound=tuple[float, ...])
"""Its first number stands for an area, and the others for a perimeter."""
AREA, PERIMETER = 0, 1


def value_of(cell: tuple[float, ...], axis: int) -> Hashable:
    return cell[1:] if axis == PERIMETER else cell[0]


def most_sharing(cards: int) -> int:
    """How many cards may have one value: three in eight, so that guessing does not pay, and three of a smaller deck."""
    return max(3, 3 * cards // 8)


def is_spread(counts: Counter[Cell], axes: Iterable[int]) -> bool:
    """Whether no value along these axes is on too many cards."""
    return max(_sharing(counts.elements(), [*axes]).values(), default=0) <= most_sharing(counts.total())


def _sharing(cards: Iterable[Cell], axes: Collection[int]) -> Counter[tuple[int, Hashable]]:
    return Counter((axis, value_of(cell, axis)) for cell in cards for axis in axes)


def share_out(
    cells: Iterable[Cell],
    cards: int,
    has: Callable[[Cell, int], bool],
    spread: Collection[int] = (),
    others: Collection[Cell] = (),
) -> Counter[Cell]:
    """Deal the cards round the cells, in order, passing over those that run out. It may come short of `cards`.

    Along the axes to `spread`, a value stops at its share of a deck that has the `others` too.
    """
    counts: Counter[Cell] = Counter()
    queue, sharing, most = deque(cells), _sharing(others, spread), most_sharing(cards + len(others))

    def takes_one(cell: Cell) -> bool:
        return all(sharing[axis, value_of(cell, axis)] < most for axis in spread) and has(cell, counts[cell] + 1)

    for _ in track(range(cards), T("finding")):
        while queue and not takes_one(queue[0]):
            queue.popleft()
        if not queue:
            break
        counts[queue[0]] += 1
        sharing.update(_sharing([queue[0]], spread))
        queue.rotate(-1)
    return counts


def is_playable(counts: Counter[Cell], fewest_cards: int) -> bool:
    """Whether there are enough cards, and each shares its area or its perimeter with another."""
    shared = _sharing(counts.elements(), (AREA, PERIMETER))
    matches = (any(shared[axis, value_of(cell, axis)] > 1 for axis in (AREA, PERIMETER)) for cell in counts)
    return counts.total() >= fewest_cards and all(matches)


def is_joined(cells: Iterable[Cell]) -> bool:
    """Whether play can pass from any of these cells to any other."""
    groups: list[set[tuple[int, Hashable]]] = []
    for cell in cells:
        values = set(_sharing([cell], (AREA, PERIMETER)))
        met = [group for group in groups if group & values]
        groups = [*(group for group in groups if not group & values), values.union(*met)]
    return len(groups) == 1


class ValueTable(Generic[Cell]):
    """It gains a row or a column at a time, which has a figure where it crosses one of the others at least.

    `possible` are the cells that may have one, and `has` tells whether a cell has so many. A cell needs `least`.
    """

    def __init__(self, possible: Sequence[Cell], has: Callable[[Cell, int], bool], least: int = 1) -> None:
        self._possible, self._has, self._least = possible, has, least
        self.lines: tuple[set[Hashable], set[Hashable]] = set(), set()
        self.cells: list[Cell] = []

    def best_first(self, lines: Collection[list[Cell]]) -> list[list[Cell]]:
        """The fullest, and then the one with the earliest of the possible cells."""
        return sorted(lines, key=len, reverse=True)

    def grow(self, wanted: dict[int, int]) -> None:
        """To so many lines along each axis, and then until each line that it started with has a figure."""
        for axis in [*wanted] * max(wanted.values()):
            if len(self.lines[axis]) < wanted[axis]:
                self._extend(axis, self.lines[1 - axis])
        for axis in wanted:
            while self._extend(axis, self._unserved(1 - axis)):
                continue

    def deal(
        self,
        axes: list[int],
        cards: Callable[[], int],
        is_enough: Callable[[Counter[Cell]], bool],
        spread: Collection[int] = (),
        others: Collection[Cell] = (),
    ) -> Counter[Cell]:
        """It grows along the `axes` for as long as the deal is not enough. The last two are for `share_out`."""
        turns = cycle([axes, axes[::-1]])
        while True:
            # A small deck may fill its first lines to their share, and leave later ones with nothing to join them by.
            for cells in (self.cells, self.cells[::-1]) if spread else (self.cells,):
                if is_enough(counts := share_out(cells, cards(), self._has, spread, others)):
                    return counts
            if not any(self._extend(axis, self.lines[1 - axis]) for axis in next(turns)):
                return counts

    def _unserved(self, axis: int) -> set[Hashable]:
        return self.lines[axis] - {value_of(cell, axis) for cell in self.cells}

    def _extend(self, axis: int, crossing: set[Hashable]) -> bool:
        """Add the best of the lines that serve most others that are still without a figure."""
        lines, unserved = defaultdict(list), self._unserved(1 - axis)
        for cell in self._possible:
            if value_of(cell, 1 - axis) in crossing and value_of(cell, axis) not in self.lines[axis]:
                lines[value_of(cell, axis)].append(cell)
        best = self.best_first(lines.values())
        for line in sorted(best, key=lambda line: -sum(value_of(cell, 1 - axis) in unserved for cell in line)):
            if filled := [cell for cell in line if self._has(cell, self._least)]:
                self.lines[axis].add(value_of(filled[0], axis))
                self.cells += filled
                return True
        return False
