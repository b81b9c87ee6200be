"""A box half filled in reading order, reduced to what decides how it can be completed."""

from typing import NamedTuple

from cardgen.geometry.squares import SIDES

# The corners that a half square's diagonal reaches: lower left, upper left, upper right, lower right.
_DIAGONALS = {"◣": (0, 1, 0, 1), "◥": (0, 1, 0, 1), "◢": (1, 0, 1, 0), "◤": (1, 0, 1, 0)}


class Frontier(NamedTuple):
    """The line between the squares that are settled and those that are not, just before the square of `column`.

    `pieces` numbers the piece that lies above the line in each column, then the one left of the next square; or 0.
    `ends` counts the edges of the border that end at each grid point of the line. It is empty if holes are allowed.
    """

    column: int
    pieces: tuple[int, ...]
    ends: tuple[int, ...]
    touches_left: bool = False
    touches_right: bool = False
    row_is_used: bool = False
    is_finished: bool = False

    @classmethod
    def start(cls, width: int, *, holes: bool) -> "Frontier":
        return cls(0, (0,) * (width + 1), () if holes else (0,) * (width + 2))

    def lay(self, tile: str) -> tuple["Frontier", bool] | None:
        """The frontier beyond the next square and whether its tile closes a loop; None if no figure goes this way."""
        column, pieces, sides = self.column, self.pieces, SIDES[tile]
        is_filled, is_last, own = bool(sides), column == len(pieces) - 2, len(pieces) + 1
        above = pieces[column] if "N" in sides else 0
        left = pieces[-1] if "W" in sides else 0
        closes_loop = above == left != 0
        ends = self._ends_after(tile, is_last, closes_loop) if self.ends else ()
        if ends is None or (is_filled and self.is_finished) or (is_last and not is_filled and not self.row_is_used):
            return None

        merged = [own if piece and piece in (above, left) else piece for piece in pieces]
        started = {*merged, own * is_filled} - {0}
        merged[column] = own if "S" in sides else 0
        merged[-1] = own if "E" in sides and not is_last else 0
        # A piece that has left the line can grow no more, so it must be the whole figure.
        loses_piece = not started.issubset(merged)
        if loses_piece and len(started) > 1:
            return None
        numbers = {0: 0}
        following = Frontier(
            0 if is_last else column + 1,
            tuple(numbers.setdefault(piece, len(numbers)) for piece in merged),
            ends,
            self.touches_left or (is_filled and column == 0),
            self.touches_right or (is_filled and is_last),
            not is_last and (self.row_is_used or is_filled),
            self.is_finished or loses_piece,
        )
        return following, closes_loop

    def _ends_after(self, tile: str, is_last: bool, closes_loop: bool) -> tuple[int, ...] | None:
        """None if the tile makes a hole: by a loop round more than a point, or where the border meets itself."""
        column, sides = self.column, SIDES[tile]
        top = ("N" in sides) != bool(self.pieces[column])
        left = ("W" in sides) != bool(self.pieces[-1])
        right = "E" in sides and is_last
        diagonal = _DIAGONALS.get(tile, (0, 0, 0, 0))
        lower_left = self.ends[column] + left + diagonal[0]
        upper_left = self.ends[column + 1] + left + top + diagonal[1]
        upper_right = self.ends[column + 2] + top + right + diagonal[2]
        if max(lower_left, upper_left, upper_right) > 2 or (closes_loop and upper_left):
            return None
        below = (*self.ends[:column], lower_left, right + diagonal[3])
        return (0, *below) if is_last else (*below, upper_right, *self.ends[column + 3 :])

    def completes_figure(self) -> bool:
        """Whether, after the last row, the tiles make one figure that spans the box."""
        bottom = [0, *self.pieces]
        is_pinched = any(ends + bottom[point] + bottom[point + 1] > 2 for point, ends in enumerate(self.ends[1:]))
        return self.touches_left and self.touches_right and max(self.pieces) <= 1 and not is_pinched
