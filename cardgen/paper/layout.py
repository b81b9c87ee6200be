"""Where cards go on a sheet: the grid that holds the most, and the place of each back."""

from itertools import product
from typing import NamedTuple

from cardgen.errors import UsageError
from cardgen.paper.pen import Box, Size
from cardgen.paper.sizes import SAFE_MARGIN
from cardgen.words import Catalog

T = Catalog(__file__)

LEGEND_HEIGHT = 5.5
_CROP_MARK_ROOM = 2.3
_GUTTER = 3.0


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


def _room(area: Box, sheet: SheetSetup) -> Size:
    inner = area.inset(_CROP_MARK_ROOM + sheet.bleed)
    # Along a fold, cards need no room for crop marks.
    spare = _CROP_MARK_ROOM if sheet.sides == "fold" else 0
    halved_across = area.width < sheet.paper.width / 2
    return Size(inner.width + spare * halved_across, inner.height + spare * (not halved_across))


def _layout(card: Size, sheet: SheetSetup, angle: float, legend_at_left: bool, upright_fold: bool | None) -> CardGrid:
    safe = Box(0, 0, *sheet.paper).inset(SAFE_MARGIN)
    if legend_at_left:
        legend = safe._replace(width=LEGEND_HEIGHT)
        area = safe._replace(x=legend.right, width=safe.width - LEGEND_HEIGHT)
    else:
        legend = safe._replace(height=LEGEND_HEIGHT)
        area = safe._replace(y=legend.top, height=safe.height - LEGEND_HEIGHT)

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
