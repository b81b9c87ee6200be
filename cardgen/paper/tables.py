"""Blocks that set other blocks side by side: columns, panels, galleries and tables."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, zip_longest
from typing import NamedTuple

from cardgen.paper.colours import RULE, SOFT_INK, Colour
from cardgen.paper.flow import TALLEST_STRIP, Block, Frame, Strip, draw_strips, height_of, strips_of
from cardgen.paper.pen import Box, Pen, Style, line, rectangle

Cell = Sequence[Block]
SLICE = 45
"""A row too tall for one strip is cut into slices of this height, short enough to fill the foot of a page."""


class Columns(NamedTuple):
    """`shares` are the columns' relative widths, equal by default."""

    cells: Sequence[Cell]
    shares: Sequence[float] = ()
    gutter: float = 6
    gap: float = 2.5
    centred: bool = False

    def strips(self, frame: Frame) -> Iterator[Strip]:
        widths = _widths(self.shares or [1] * len(self.cells), frame.width + self.gutter)
        for index, strip in enumerate(_side_by_side(self.cells, widths, self.gutter, frame, self.centred)):
            yield strip if index else strip._replace(gap=self.gap)


class Panel(NamedTuple):
    """Blocks in a tinted box."""

    blocks: Cell
    gap: float = 3

    def strips(self, frame: Frame) -> Iterator[Strip]:
        style = Style(frame.look.accent.tint(0.55), 0.25, frame.look.wash(0.07))

        def draw(content: Strip, pen: Pen) -> None:
            pen.path([rectangle(Box(0, -content.height - 5, frame.width, content.height + 5), 2)], style)
            draw_strips(pen, [content], 4, -2.4)

        for content in _side_by_side([self.blocks], [frame.width], 8, frame, centred=False):
            yield Strip(content.height + 5, partial(draw, content), self.gap)


class Gallery(NamedTuple):
    """Cells in rows, as many to a row as fit at `width` or more."""

    cells: Sequence[Cell]
    width: float
    gutter: float = 4
    gap: float = 2.5

    def strips(self, frame: Frame) -> Iterator[Strip]:
        count = max(1, int((frame.width + self.gutter) // (self.width + self.gutter)))
        for start in range(0, len(self.cells), count):
            yield from Columns(self.cells[start : start + count], [1] * count, self.gutter, self.gap).strips(frame)


class Row(NamedTuple):
    """A `shaded` row is a header or a total."""

    cells: Sequence[Cell]
    shaded: bool = False
    min_height: float = 0
    centred: bool = True


class Table(NamedTuple):
    """The header is repeated on each page. A `ruled` table has lines between its columns too.

    A strong line stands before each column of `parted_at`.
    """

    header: Row
    rows: Iterable[Row]
    shares: Sequence[float]
    ruled: bool = False
    padding: float = 1.3
    gutter: float = 4
    parted_at: Sequence[int] = ()

    def strips(self, frame: Frame) -> Iterator[Strip]:
        header = list(self._row(self.header, frame, Style(frame.look.accent, 0.45)))
        for index, strip in enumerate(header):
            yield strip._replace(gap=0 if index else 2.5, keep_with_next=True)
        for row in self.rows:
            for strip in self._row(row, frame, Style(RULE.darkened_to(0.55), 0.2)):
                yield strip._replace(header=header[0], keep_with_next=False)

    def _row(self, row: Row, frame: Frame, rule: Style) -> Iterator[Strip]:
        widths = _widths(self.shares, frame.width)
        fill = frame.look.wash(0.12) if row.shaded else None
        slices = _side_by_side(row.cells, widths, self.gutter, frame, row.centred)
        for content in slices:
            above = self.padding if content is slices[0] else 0
            below = self.padding if content is slices[-1] else 0
            spare = max(0.0, row.min_height - above - content.height - below) / 2
            box = Box(0, -(height := above + content.height + below + 2 * spare), frame.width, height)
            yield Strip(height, partial(self._draw, content, box, above + spare, fill, rule if below else None))

    def _draw(self, content: Strip, box: Box, above: float, fill: Colour | None, rule: Style | None, pen: Pen) -> None:
        if fill:
            pen.path([rectangle(box._replace(height=box.height - 0.1))], Style(fill=fill))
        edges = list(accumulate(_widths(self.shares, box.width)))[:-1]
        for column in self.parted_at:
            line(pen, (edges[column - 1], 0), (edges[column - 1], box.y), Style(SOFT_INK, 0.45))
        if self.ruled:
            pen.path([((x, 0), (x, box.y)) for x in edges], Style(RULE.darkened_to(0.55), 0.2), closed=False)
        if rule:
            line(pen, (0, box.y), (box.width, box.y), rule)
        draw_strips(pen, [content], self.gutter / 2, -above)


def _widths(shares: Sequence[float], total: float) -> list[float]:
    whole = sum(shares)
    return [total * share / whole for share in shares]


def _side_by_side(
    cells: Sequence[Cell], widths: Sequence[float], gutter: float, frame: Frame, centred: bool
) -> list[Strip]:
    """One strip, or several where a cell is too tall. Each width includes a gutter."""
    narrowed = (frame.narrowed(width - gutter) for width in widths)
    columns = [list(strips_of(cell, inner)) for cell, inner in zip(cells, narrowed, strict=False)]
    lefts = [0.0, *accumulate(widths)]
    if all(height_of(column) <= TALLEST_STRIP for column in columns):
        return [_joined(columns, lefts, centred)]
    slices = zip_longest(*map(_slices, columns), fillvalue=list[Strip]())
    return [_joined(parts, lefts, centred=False) for parts in slices]


def _joined(columns: Sequence[Sequence[Strip]], lefts: Sequence[float], centred: bool) -> Strip:
    heights = [height_of(column) for column in columns]
    tallest = max(heights, default=0)

    def draw(pen: Pen) -> None:
        for column, left, height in zip(columns, lefts, heights, strict=False):
            draw_strips(pen, column, left, (height - tallest) / 2 if centred else 0)

    return Strip(tallest, draw)


def _slices(strips: Iterable[Strip]) -> list[list[Strip]]:
    slices: list[list[Strip]] = []
    left = 0.0
    for strip in strips:
        if not slices or strip.gap + strip.height > left:
            slices.append([])
            left = SLICE
        slices[-1].append(strip)
        left -= strip.gap + strip.height
    return slices
