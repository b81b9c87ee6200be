"""The cells of a version in rows: two side by side where both fit, or one across the page."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import starmap
from typing import NamedTuple

from cardgen.activities.worksheet.cells import Cell, cell_for, draw_cell
from cardgen.activities.worksheet.marking import Scheme
from cardgen.activities.worksheet.true_size import Room, true_cells
from cardgen.activities.worksheet.versions import Version
from cardgen.paper.flow import Frame
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Pen

GAP = 2
# From the way that writes best, with no half cell, to the one that takes least paper.
_TALLEST_HALVES = (0, 90, 135)


class Row(NamedTuple):
    """`draw` works downwards from the top left corner, and is told its height, which is more if it `stretches`."""

    height: float
    draw: Callable[[Pen, float], None]
    stretches: bool = True


class Rows:
    """A question has the same form in every version."""

    def __init__(
        self, versions: Sequence[Version], schemes: Sequence[Scheme], room: Room, look: Look, fonts: Fonts
    ) -> None:
        self._look, self._schemes, self._room, width = look, schemes, room, room.width
        self._frame = Frame(width, look, fonts)

        @cache
        def cell(slot: int, wide: bool) -> Cell:
            twins = [*dict.fromkeys(version.exercises[version.slots.index(slot)] for version in versions)]
            return cell_for(twins, schemes[slot], width if wide else (width - GAP) / 2, look, fonts)

        self._cell = cell

    def ways(self, version: Version) -> list[list[Row]]:
        return [[*self._rows(version, tallest)] for tallest in _TALLEST_HALVES]

    def _rows(self, version: Version, tallest: float) -> Iterator[Row]:
        position = 0
        while position < len(version.slots):
            if (exercise := version.exercises[position]).true_size:
                scheme = self._schemes[version.slots[position]]
                position += 1
                yield from starmap(Row, true_cells(exercise, position, scheme, self._frame, self._room))
                continue
            pair = zip(version.slots[position : position + 2], version.exercises[position:], strict=False)
            cells = [self._cell(slot, False) for slot, each in pair if not each.true_size]
            if len(cells) < 2 or any(cell.overflows or cell.height > tallest for cell in cells):
                cells = [self._cell(version.slots[position], True)]
            yield Row(max(cell.height for cell in cells), partial(self._draw, version, position, cells))
            position += len(cells)

    def _draw(self, version: Version, first: int, cells: Sequence[Cell], pen: Pen, height: float) -> None:
        for column, cell in enumerate(cells):
            with pen.placed(column * (cell.width + GAP), 0):
                draw_cell(pen, cell, version.exercises[first + column], first + column + 1, height, self._look)
