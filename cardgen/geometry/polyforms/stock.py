"""The distinct figures that a grid holds for each measure, fetched only as far as they are needed."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random

from cardgen.geometry.polyforms.annealing import attempts
from cardgen.geometry.polyforms.census import Census, is_countable
from cardgen.geometry.polyforms.measure import Box, Measure
from cardgen.geometry.squares import Rows, orientations

LARGEST_SIDE = 8
# How many tries in a row may bring nothing new, before random draws give way to listing, or a search gives up.
DRAWS, COOLINGS = 20, 8
BOXES_AT_ONCE = 3

Found = tuple[Measure, Rows]


def shape(rows: Rows) -> Rows:
    """What congruent figures of squares share, if they span their rows. No other turn keeps their sides whole."""
    return min(orientations(rows))


class Stock:
    """The figures of a grid that are not congruent to each other. Each spans its own rows, in no particular turn."""

    def __init__(self, grid: Box, rng: Random, *, spanning: bool, holes: bool) -> None:
        self._rng, self._holes = rng, holes
        narrow, long = sorted(grid if spanning else (min(side, LARGEST_SIDE) for side in grid))
        inner = [(across, down) for across in range(1, narrow + 1) for down in range(across, long + 1)]
        self._boxes = ((narrow, long),) if spanning else tuple(reversed(inner))
        self._censuses: dict[tuple[Box, bool], Census] = {}
        self._shelves: dict[Measure, tuple[list[Rows], Iterator[Rows]]] = {}

    def boxes(self, measure: Measure) -> list[Box]:
        """The sizes that a figure of this measure may have, for all that the bounds say."""
        return _within_bounds(measure, self._boxes)

    def is_certain(self, measure: Measure) -> bool:
        """Whether coming short of this measure proves that there are no more."""
        return all(is_countable(box, halves=measure.diagonals > 0) for box in self.boxes(measure))

    def take(self, measure: Measure, count: int) -> list[Rows]:
        """The first `count` figures of this measure, or as many as can be found."""
        return self._shelf(measure, count)[:count]

    def has(self, measure: Measure, count: int) -> bool:
        return len(self._shelf(measure, count)) >= count

    def every(self, measures: Sequence[Measure], limit: int) -> list[Found] | None:
        """All the figures of these measures, which must be certain, or None if there are more than `limit`."""
        cells = sorted((box, measure) for measure in measures for box in self.boxes(measure))
        at_least = 0
        for box, measure in cells:
            copies = 8 if box[0] == box[1] else 4
            at_least += self._census(box, measure).count(measure, copies * (limit + 1)) // copies
            if at_least > limit:
                return None
        found = {shape(rows): measure for box, measure in cells for rows in self._census(box, measure).figures(measure)}
        return [(measure, rows) for rows, measure in found.items()] if len(found) <= limit else None

    def _shelf(self, measure: Measure, count: int) -> list[Rows]:
        found, supply = self._shelves.setdefault(measure, ([], self._supply(measure)))
        found += islice(supply, max(0, count - len(found)))
        return found

    def _census(self, box: Box, measure: Measure) -> Census:
        halves = measure.diagonals > 0
        if (box, halves) not in self._censuses:
            self._censuses[box, halves] = Census(box, halves=halves, holes=self._holes)
        return self._censuses[box, halves]

    def _supply(self, measure: Measure) -> Iterator[Rows]:
        """The largest few boxes take turns, and a smaller one steps in for each that runs out."""
        waiting = (self._spanning(box, measure) for box in self.boxes(measure))
        sources = deque(islice(waiting, BOXES_AT_ONCE))
        while sources:
            if rows := next(sources[0], None):
                yield rows
                sources.rotate(-1)
            else:
                sources.popleft()
                sources.extend(islice(waiting, 1))

    def _spanning(self, box: Box, measure: Measure) -> Iterator[Rows]:
        seen: set[Rows] = set()
        if is_countable(box, halves=measure.diagonals > 0):
            census = self._census(box, measure)
            yield from _unseen(census.samples(measure, self._rng), seen, DRAWS)
            yield from _unseen(census.figures(measure), seen)
        else:
            yield from _unseen(attempts(box, measure, self._rng, holes=self._holes), seen, COOLINGS)


@lru_cache(maxsize=4096)
def _within_bounds(measure: Measure, boxes: tuple[Box, ...]) -> list[Box]:
    return [box for box in boxes if measure.may_span(box)]


def _unseen(tries: Iterable[Rows | None], seen: set[Rows], patience: int | None = None) -> Iterator[Rows]:
    misses = 0
    for rows in tries:
        if rows and (key := shape(rows)) not in seen:
            seen.add(key)
            misses = 0
            yield key
        elif (misses := misses + 1) == patience:
            return
