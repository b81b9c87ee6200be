"""The area and perimeter of a figure of squares, as integers, and the bounds that they obey."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.geometry.exact import Exact, sqrt

Box = tuple[int, int]  # columns, rows


def border_of(perimeter: Exact) -> tuple[int, int] | None:
    """The sides and diagonals of a square that add up to this length, if any do."""
    sides, diagonals = int(perimeter.coefficient()), int(perimeter.coefficient(2))
    return (sides, diagonals) if min(sides, diagonals) >= 0 and perimeter == sides + diagonals * sqrt(2) else None


class Measure(NamedTuple):
    """An area of so many half squares, and a border of so many sides and diagonals of a square."""

    halves: int
    sides: int
    diagonals: int

    @classmethod
    def of(cls, area: Exact, perimeter: Exact) -> "Measure | None":
        """None unless the area is a number of half squares and the perimeter one of sides and diagonals."""
        border = border_of(perimeter)
        return cls(int(2 * area), *border) if border and (2 * area).is_integer else None

    @property
    def area(self) -> Exact:
        return Exact(self.halves, 2)

    @property
    def perimeter(self) -> Exact:
        return self.sides + self.diagonals * sqrt(2)

    @property
    def border(self) -> tuple[int, int]:
        return self.sides, self.diagonals

    @property
    def full(self) -> int:
        """The whole squares. Each half square puts one diagonal on the border, and nothing else does."""
        return (self.halves - self.diagonals) // 2

    @property
    def joins(self) -> int:
        """The sides that two tiles share. Tiles have two sides for each half square, and a join hides two."""
        return self.halves - self.sides // 2

    @property
    def loops(self) -> int:
        """The joins beyond those that it takes to hold the tiles together."""
        return self.joins - (self.full + self.diagonals - 1)

    def may_span(self, box: Box) -> bool:
        """False proves that no figure of this measure touches the four sides of the box. True proves nothing."""
        columns, rows = box
        tiles = self.full + self.diagonals
        empty = columns * rows - tiles
        return (
            self.sides % 2 == (self.halves - self.diagonals) % 2 == 0
            and min(self.full, self.loops, empty) >= 0
            # A chain of tiles reaches each new column or row with a new tile.
            and tiles >= columns + rows - 1
            # The border goes there and back, across and up; a diagonal advances both ways.
            and self.sides + 2 * self.diagonals >= 2 * (columns + rows)
            # Each row and each column of tiles has a last one, which is joined to no next one.
            and self.joins <= 2 * tiles - columns - rows
            # From a full box, emptying a square undoes at most four joins, and halving one at most two.
            and self.joins >= 2 * columns * rows - columns - rows - 4 * empty - 2 * self.diagonals
        )


def measures_within(grid: Box, *, halves: bool) -> Iterator[Measure]:
    """Every measure that a figure on this grid has, among many that none has."""
    squares = grid[0] * grid[1]
    for diagonals in range(squares + 1 if halves else 1):
        for full in range(0 if diagonals else 1, squares - diagonals + 1):
            for sides in range(0, 2 * full + 3, 2):
                yield Measure(2 * full + diagonals, sides, diagonals)
