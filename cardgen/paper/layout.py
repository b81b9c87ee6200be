"""Where cards go on a sheet: the grid that holds the most, and the place of each back."""

import math
from itertools import product
from typing import NamedTuple

from cardgen.errors import UsageError
from cardgen.paper.pen import Box, Size
from cardgen.paper.sizes import SAFE_MARGIN, SMALLEST_SIDE
from cardgen.words import Catalog

T = Catalog(__file__)

LEGEND_HEIGHT = 5.5
_CROP_MARK_ROOM = 2.3
_GUTTER = 3.0
_TIGHTEST = 0.8
_NOTHING = Size(0, 0)

Placement = tuple[float, float, float]
"""An origin and a turn, as `Pen.placed` takes them."""


class SheetSetup(NamedTuple):
    """How the cards are to be printed. `sides` is single, duplex or fold; `flip` is long or short."""

    paper: Size
    sides: str = "single"
    flip: str = "long"
    offset: tuple[float, float] = (0, 0)
    bleed: float = 0
    gap: float = 0

    @property
    def spacing(self) -> float:
        """From one card's edge to the next one's."""
        return 2 * self.bleed + self.gap


class Mirror(NamedTuple):
    """The line about which a sheet is turned over or folded: `x = at` if it is upright, else `y = at`."""

    upright: bool
    at: float

    def box(self, box: Box) -> Box:
        return box._replace(x=2 * self.at - box.right) if self.upright else box._replace(y=2 * self.at - box.top)

    def angle(self, angle: float) -> float:
        """The turn that puts the top of a back behind the top of its front."""
        return (-angle if self.upright else 180 - angle) % 360


class CardGrid(NamedTuple):
    """`slots` are the cards' edges in reading order, turned by `angle`; `area` is the room for them and their marks."""

    slots: list[Box]
    angle: float
    area: Box
    legend: Box
    mirror: Mirror


def plan_layout(card: Size, sheet: SheetSetup) -> CardGrid:
    folds = (True, False) if sheet.sides == "fold" else (None,)
    # Among equals the first wins: upright cards, with the legend along the bottom.
    layouts = [_layout(card, sheet, *choice) for choice in product((0, 90), (False, True), folds)]
    best = max(layouts, key=lambda layout: len(layout.slots))
    if not best.slots:
        rooms = (_room(layout.area, sheet) for layout in layouts)
        short, long = max(
            (sorted(room) for room in rooms), key=lambda room: min(room[0] / min(card), room[1] / max(card))
        )
        fit_width, fit_height = (short, long) if card.width <= card.height else (long, short)
        raise UsageError(T("cards-do-not-fit", **card._asdict(), fit_width=int(fit_width), fit_height=int(fit_height)))
    return best


def plan_beside(card: Size, sheet: SheetSetup, other: Size) -> tuple[CardGrid, Placement] | None:
    """The grid that holds the most cards above or beside something of the `other` size, and where that goes."""
    page, found = _layout(card, sheet, 0, False, None).area, []
    for turn, angle, is_under in product((0, 90), (0, 90), (True, False)):
        width, height = (side + _GUTTER for side in (other[::-1] if turn else other))
        taken = page._replace(height=height) if is_under else page._replace(x=page.right - width, width=width)
        if place := centred(other, taken, turn) if width <= page.width and height <= page.height else None:
            rest = Size(0, height) if is_under else Size(width, 0)
            found.append((_layout(card, sheet, angle, False, None, rest), place))
    return max(found, key=lambda each: len(each[0].slots), default=None)


def centred(size: Size, area: Box, angle: float) -> Placement | None:
    """In the middle of the area, upright or turned by 90°, if it fits."""
    width, height = reversed(size) if angle else size
    if width + 2 > area.width or height + 2 > area.height:
        return None
    return area.centre[0] + (width if angle else -width) / 2, area.centre[1] - height / 2, angle


def tighter(card: Size, count: int, sheet: SheetSetup) -> Size | None:
    """The largest size, a little smaller than this, at which so many cards take a sheet less."""

    def sheets(size: Size) -> int:
        return math.ceil(count / len(plan_layout(size, sheet).slots))

    sides = (range(int(side), max(SMALLEST_SIDE, math.ceil(_TIGHTEST * side)) - 1, -1) for side in card)
    sizes = sorted((Size(*each) for each in product(*sides)), key=math.prod, reverse=True)
    usual = sheets(card)
    return next((size for size in sizes if sheets(size) < usual), None) if sheets(sizes[-1]) < usual else None


def _room(area: Box, sheet: SheetSetup) -> Size:
    inner = area.inset(_CROP_MARK_ROOM + sheet.bleed)
    # Along a fold, cards need no room for crop marks.
    spare = _CROP_MARK_ROOM if sheet.sides == "fold" else 0
    halved_across = area.width < sheet.paper.width / 2
    return Size(inner.width + spare * halved_across, inner.height + spare * (not halved_across))


def _layout(
    card: Size, sheet: SheetSetup, angle: float, legend_at_left: bool, upright_fold: bool | None, taken: Size = _NOTHING
) -> CardGrid:
    """`taken` is the width of a strip on the right, and the height of one at the foot, which cards leave free."""
    safe = Box(0, 0, *sheet.paper).inset(SAFE_MARGIN)
    if legend_at_left:
        legend = safe._replace(width=LEGEND_HEIGHT)
        area = safe._replace(x=legend.right, width=safe.width - LEGEND_HEIGHT)
    else:
        legend = safe._replace(height=LEGEND_HEIGHT)
        area = safe._replace(y=legend.top, height=safe.height - LEGEND_HEIGHT)
    area = Box(area.x, area.y + taken.height, area.width - taken.width, area.height - taken.height)

    if upright_fold is None:
        upright = sheet.flip == "long"
        mirror = Mirror(upright, sheet.paper[not upright] / 2)
    elif upright_fold:
        mirror = Mirror(True, area.centre[0])
        area = area._replace(width=area.width / 2)
    else:
        mirror = Mirror(False, area.centre[1])
        area = area._replace(y=mirror.at, height=area.height / 2)

    size = Size(card.height, card.width) if angle else card
    room, spacing = _room(area, sheet), sheet.spacing
    columns, rows = (
        max(0, int((free + spacing) / (side + spacing) + 1e-9)) for free, side in zip(room, size, strict=True)
    )
    width, height = columns * (size.width + spacing) - spacing, rows * (size.height + spacing) - spacing
    left, bottom = area.centre[0] - width / 2, area.centre[1] - height / 2
    if upright_fold:
        left = mirror.at - sheet.bleed - min(_GUTTER, room.width - width) - width
    elif upright_fold is not None:
        bottom = mirror.at + sheet.bleed + min(_GUTTER, room.height - height)
    slots = [
        Box(left + column * (size.width + spacing), bottom + row * (size.height + spacing), *size)
        for row in reversed(range(rows))
        for column in range(columns)
    ]
    return CardGrid(slots, angle, area, legend, mirror)
