"""One sheet of a mat: what stands in which row and column, and where that is on the paper."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.activities.sorting.material import CARD_SIZE
from cardgen.activities.sorting.places import Place
from cardgen.paper.layout import LEGEND_HEIGHT
from cardgen.paper.pen import Box, Size
from cardgen.paper.sizes import SAFE_MARGIN
from cardgen.words import Text

# In millimetres. A place's band stays in sight above its pile, and a table's needs to hold only a count.
BAND, TABLE_BAND, TABLE_HEAD, TITLE = 12.0, 7.0, 13.0, 13.0
_PLAY = 2.0
_LEAST_GUTTER, _WIDEST_GUTTER, TREE_GUTTER = 2.0, 18.0, 7.0
_MOST_GROWTH, _MOST_ZOOM = 1.2, 1.5


class Slot(NamedTuple):
    """With no place, it is an empty cell of a table. A tree's may stand between two columns."""

    place: Place | None
    column: float
    row: int


class Sheet(NamedTuple):
    """Only a table has heads. Rows start at the top, unless it `is_centred`."""

    title: Text
    slots: Sequence[Slot]
    arrows: Sequence[tuple[Slot, Slot]] = ()
    column_heads: Sequence[Place] = ()
    row_heads: Sequence[Place] = ()
    is_centred: bool = False


class Room(NamedTuple):
    """What a sheet of this paper offers to cards of this size."""

    paper: Size
    card: Size

    @property
    def legend(self) -> Box:
        return Box(0, 0, *self.paper).inset(SAFE_MARGIN)._replace(height=LEGEND_HEIGHT)

    @property
    def title(self) -> Box:
        return self.legend._replace(y=self.paper.height - SAFE_MARGIN - TITLE, height=TITLE)

    @property
    def zoom(self) -> float:
        """Whoever needs large cards needs the names of their places enlarged too."""
        return min(_MOST_ZOOM, max(1, min(self.card) / CARD_SIZE.width))

    def body(self, is_table: bool) -> Box:
        head, legend, foot = (TABLE_HEAD + _LEAST_GUTTER) * is_table, self.legend, self.legend.top + 1
        return Box(legend.x + head, foot, legend.width - head, self.title.y - foot - head)

    def place(self, is_table: bool) -> Size:
        """The smallest that holds a pile under its band."""
        return Size(self.card.width + _PLAY, self.card.height + _PLAY + (TABLE_BAND if is_table else BAND * self.zoom))

    def capacity(self, is_table: bool = False, gutter: float = _LEAST_GUTTER) -> tuple[int, int]:
        """Columns and rows. A card that is larger than the sheet overhangs its one place."""
        body, place = self.body(is_table), self.place(is_table)
        columns, rows = (
            (body.width + gutter) // (place.width + gutter),
            (body.height + gutter) // (place.height + gutter),
        )
        return max(1, int(columns)), max(1, int(rows))

    def boxes(self, sheet: Sheet) -> list[Box]:
        """Those of its slots. Spare room widens the gutters for the arrows, then the places."""
        is_table = bool(sheet.row_heads)
        body, least = self.body(is_table), self.place(is_table)
        columns, rows = max(slot.column for slot in sheet.slots) + 1, max(slot.row for slot in sheet.slots) + 1
        widest = _WIDEST_GUTTER if sheet.arrows else _LEAST_GUTTER if is_table else TREE_GUTTER
        width, across = _spread(body.width, columns, least.width, widest)
        height, down = _spread(body.height, rows, least.height, widest)
        left = body.centre[0] - ((columns - 1) * across + width) / 2
        top = body.centre[1] + ((rows - 1) * down + height) / 2 if sheet.is_centred else body.top
        return [Box(left + slot.column * across, top - slot.row * down - height, width, height) for slot in sheet.slots]


def _spread(length: float, count: float, least: float, widest: float) -> tuple[float, float]:
    """A place's side, and the step from one to the next."""
    gutter = min(widest, (length - count * least) / (count - 1)) if count > 1 else 0
    side = min(_MOST_GROWTH * least, (length - (count - 1) * gutter) / count)
    return side, side + gutter
