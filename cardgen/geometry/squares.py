"""Figures of whole and half squares, as rows of text and as bits."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from cardgen.geometry.grid import Point, Ring, Rings, from_least, signed_halves

# Top row first, all of one length, in the characters of `SIDES`.
Rows = tuple[str, ...]

EMPTY, FULL, HALVES = ".", "#", "◣◢◥◤"
# The sides of its square that each tile lies along. Two tiles are joined when they lie along the same side.
SIDES = {EMPTY: "", FULL: "NESW", "◣": "SW", "◢": "ES", "◥": "NE", "◤": "NW"}

TILES = {sides: tile for tile, sides in SIDES.items()}
_BITS = [str.maketrans({tile: str(int(side in sides)) for tile, sides in SIDES.items()}) for side in "NESW"]
_MIRROR = str.maketrans(HALVES, "◢◣◤◥")
_CLOCKWISE = str.maketrans(HALVES, "◤◣◢◥")
_HEADINGS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_RIGHTMOST_FIRST = [[(heading + turn) % 8 for turn in range(-3, 4)] for heading in range(8)]
_RIGHTMOST_SQUARE_FIRST = [turns[1::2] for turns in _RIGHTMOST_FIRST]


def orientations(rows: Rows) -> list[Rows]:
    """The eight turns and mirror images of a figure, itself first."""
    views = []
    for _ in range(4):
        views += [rows, tuple(row[::-1].translate(_MIRROR) for row in rows)]
        rows = tuple("".join(column).translate(_CLOCKWISE) for column in zip(*reversed(rows), strict=True))
    return views


def centred(rows: Rows, size: tuple[int, int]) -> Rows:
    """The figure in the middle of so many columns and rows."""
    columns, spare = size[0], size[1] - len(rows)
    padded = ("",) * (spare - spare // 2) + rows + ("",) * (spare // 2)
    return tuple(row.center(columns, EMPTY) for row in padded)


class Board(NamedTuple):
    """For each side, the squares whose tile lies along it: bit `y * stride + x` is the square with that lower left.

    The stride leaves a spare column, so that a shift by one never wraps and a bit can also name a grid point.
    """

    north: int
    east: int
    south: int
    west: int
    stride: int

    @classmethod
    def of(cls, rows: Rows) -> "Board":
        squares = EMPTY.join(row[::-1] for row in rows)
        north, east, south, west = (int(squares.translate(bits), 2) for bits in _BITS)
        return cls(north, east, south, west, len(rows[0]) + 1)

    def rows(self, size: tuple[int, int]) -> Rows:
        def tile(square: int) -> str:
            return TILES["".join(side for side, bits in zip("NESW", self[:4], strict=True) if bits >> square & 1)]

        columns, rows = size
        return tuple("".join(tile(y * self.stride + x) for x in range(columns)) for y in reversed(range(rows)))

    @property
    def tiles(self) -> int:
        return self.north | self.south

    def joins(self) -> tuple[int, int]:
        """The tiles joined to the one on their right, and those joined to the one above."""
        return self.east & self.west >> 1, self.north & self.south >> self.stride

    def first_piece(self) -> int:
        """The tiles that can be reached from the lowest one through joins."""
        (right, up), tiles, stride = self.joins(), self.tiles, self.stride
        piece, grown = 0, tiles & -tiles
        while grown != piece:
            piece = grown
            grown |= (piece & right) << 1 | piece >> 1 & right | (piece & up) << stride | piece >> stride & up
        return piece

    def points(self, tiles: int) -> int:
        """The grid points that these tiles touch."""
        north, east, south, west = (side & tiles for side in self[:4])
        return south | west | (south | east) << 1 | (north | west) << self.stride | (north | east) << self.stride + 1

    def is_pinched(self) -> bool:
        """Whether the border passes twice through some point."""
        border = self._border()
        return sum(points.bit_count() for points in border) > reduce(or_, border).bit_count()

    def rings(self) -> Rings:
        """The border, with the tiles on its left, outline first. The rings of a figure in one piece are simple."""
        walks = list(self._walks())
        return tuple(sorted(walks, key=signed_halves, reverse=True) if len(walks) > 1 else walks)

    def _walks(self) -> Iterator[Ring]:
        border = self._border()
        unwalked = list(border)
        for first_heading in range(8):
            while unwalked[first_heading]:
                yield self._walk(unwalked[first_heading].bit_length() - 1, first_heading, border, unwalked)

    def _walk(self, point: int, heading: int, border: list[int], unwalked: list[int]) -> Ring:
        """Where the border meets itself at a point, turning right keeps to one hole, or to the outside."""
        stride, turns = self.stride, _RIGHTMOST_FIRST if any(border[1::2]) else _RIGHTMOST_SQUARE_FIRST
        corners: list[Point] = []
        while unwalked[heading] >> point & 1:
            unwalked[heading] ^= 1 << point
            right, up = _HEADINGS[heading]
            point += up * stride + right
            for turned in turns[heading]:
                if border[turned] >> point & 1:
                    break
            if turned != heading:
                corners.append((point % stride, point // stride))
                heading = turned
        return from_least(corners)

    def _border(self) -> list[int]:
        """For each of `_HEADINGS`, the grid points that the border leaves that way."""
        north, east, south, west, stride = self
        right, up = self.joins()
        return [
            south & ~(up << stride),
            north & west & ~south,
            (east & ~right) << 1,
            (south & west & ~north) << 1,
            (north & ~up) << stride + 1,
            (south & east & ~north) << stride + 1,
            (west & ~(right << 1)) << stride,
            (north & east & ~south) << stride,
        ]
