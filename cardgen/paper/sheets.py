"""Sheets of cards: fronts, backs, crop marks and fold lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cardgen.errors import UsageError
from cardgen.paper.backs import draw_back
from cardgen.paper.colours import BLACK, INK, Colour
from cardgen.paper.layout import CardGrid, Placement, SheetSetup, plan_beside, plan_layout
from cardgen.paper.legend import draw_legend, legend_spot
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Contour, Page, Pen, Point, Size, Spot, Style, line, rectangle
from cardgen.paper.pieces import Cutout, Piece
from cardgen.words import Catalog, Message

T = Catalog(__file__)

CUT_LINE = Style(Colour(0.35, 0.35, 0.35), 0.12)
FOLD_LINE = Style(INK, 0.2, dash=(1.6, 1.2))

_CROP_MARK = Style(BLACK, 0.2)
_CROP_MARK_FROM, _CROP_MARK_TO = 0.6, 5.0
# Office printers shift the second side by up to this much.
_BACK_OVERSHOOT = 4.0
_SYMBOL_RADIUS = 1.5


class LastSheet(NamedTuple):
    """A few cards, and a cutout at its `place`."""

    layout: CardGrid
    place: Placement
    cutout: Cutout


def card_sheets(
    pieces: Sequence[Piece], look: Look, sheet: SheetSetup, spare: Piece | None = None, last: LastSheet | None = None
) -> list[Page]:
    """One set, on sheets of its own. `spare` fills what is left of the last one."""
    usual = _Imposer(look, sheet, plan_layout(look.card_size, sheet), spare)
    each = len(usual.layout.slots)
    starts = range(0, len(pieces), each)
    pages = []
    for number, start in enumerate(starts, 1):
        imposer = _Imposer(look, sheet, last.layout, spare, last) if last and number == len(starts) else usual
        batch = [*pieces[start : start + each], *[spare] * each] if spare else pieces[start : start + each]
        batch = batch[: len(imposer.layout.slots)]
        name = partial(T, number=number, count=len(starts))
        front = name({"single": "sheet", "duplex": "sheet-front", "fold": "sheet-fold"}[sheet.sides])
        pages.append(Page(sheet.paper, partial(imposer.draw_front, batch=batch, name=front), imposer.spots(batch)))
        if sheet.sides == "duplex":
            pages.append(Page(sheet.paper, partial(imposer.draw_reverse, batch=batch, name=name("sheet-back"))))
    return pages


def left_over(count: int, card: Size, sheet: SheetSetup) -> tuple[int, int]:
    """How many of these cards are on a sheet that they do not fill, and how many a sheet holds."""
    try:
        each = len(plan_layout(card, sheet).slots)
    except UsageError:  # it is told when the cards are printed, if they are
        return 0, 0
    return count % each, each


def share_last_sheet(count: int, card: Size, sheet: SheetSetup, cutout: Cutout) -> LastSheet | None:
    """Where the last of several sheets is more than half empty, and has room for the cutout too."""
    left, each = left_over(count, card, sheet)
    shared = plan_beside(card, sheet, cutout.size) if 0 < 2 * left < each < count and sheet.sides != "fold" else None
    return LastSheet(*shared, cutout) if shared and len(shared[0].slots) >= left else None


@dataclass(frozen=True, eq=False)
class _Imposer:
    """A batch is the pieces of one sheet."""

    look: Look
    sheet: SheetSetup
    layout: CardGrid
    spare: Piece | None
    shared: LastSheet | None = None

    def spots(self, batch: Sequence[Piece]) -> list[Spot]:
        radius, angle = _SYMBOL_RADIUS * min(self.look.card_size) / 48, self.layout.angle
        on_pieces = (
            Spot(x, y, radius).placed(*_origin(slot, angle), angle)
            for piece, slot in zip(batch, self.layout.slots, strict=False)
            for x, y in piece.symbol_spots
        )
        beside = [spot.placed(*self.shared.place) for spot in self.shared.cutout.spots] if self.shared else []
        return [*on_pieces, *beside, legend_spot(self.layout.legend)]

    def draw_front(self, pen: Pen, batch: Sequence[Piece], name: Message) -> None:
        slots, angle = self.layout.slots[: len(batch)], self.layout.angle
        for piece, slot in zip(batch, slots, strict=True):
            with pen.placed(*_origin(slot, angle), angle):
                self._draw_piece(pen, piece)
        pen.stamp((self, "cuts", len(slots)), partial(self._draw_cuts, slots=slots))
        if self.shared:
            with pen.placed(*self.shared.place):
                self.shared.cutout.draw(pen)
        if self.sheet.sides == "fold":
            self._draw_backs(pen, batch, (0, 0))
            area = self.layout.area
            start = (area.right, area.top) if self.layout.mirror.upright else (area.x, area.y)
            line(pen, start, (area.right, area.y), FOLD_LINE)
        draw_legend(pen, self.layout.legend, self.look, name)

    def draw_reverse(self, pen: Pen, batch: Sequence[Piece], name: Message) -> None:
        self._draw_backs(pen, batch, self.sheet.offset)
        draw_legend(pen, self.layout.mirror.box(self.layout.legend), self.look, name)

    def _draw_piece(self, pen: Pen, piece: Piece) -> None:
        if piece.ground:
            pen.path([rectangle(Box(0, 0, *self.look.card_size).inset(-self.sheet.bleed))], Style(fill=piece.ground))
        if piece is self.spare:
            pen.stamp((self, "spare"), piece.draw)
        else:
            piece.draw(pen)

    def _draw_backs(self, pen: Pen, batch: Sequence[Piece], offset: tuple[float, float]) -> None:
        mirror, spacing = self.layout.mirror, self.sheet.spacing
        angle, captions = mirror.angle(self.layout.angle), tuple((piece.caption, piece.sign) for piece in batch)
        back = partial(draw_back, look=self.look, overshoot=spacing / 2 + _BACK_OVERSHOOT, spacing=spacing)

        def draw(pen: Pen) -> None:
            for (caption, sign), slot in zip(captions, self.layout.slots, strict=False):
                with pen.placed(*_origin(mirror.box(slot), angle), angle):
                    pen.stamp((self, "back", caption, sign), partial(back, caption=caption, sign=sign))

        with pen.clipped([rectangle(mirror.box(self.layout.area))]), pen.placed(*offset):
            pen.stamp((self, "backs", captions), draw)

    def _draw_cuts(self, pen: Pen, slots: Sequence[Box]) -> None:
        # Scissors need a line to follow; a print shop's trim must show none.
        if not self.sheet.bleed:
            pen.path([rectangle(slot) for slot in slots], CUT_LINE)
        pen.path([*_crop_marks(slots, self.layout.area, self.sheet.bleed)], _CROP_MARK, closed=False)


def _origin(slot: Box, angle: float) -> Point:
    """The lower left corner of a card that is turned by `angle` in its slot."""
    x, y = rectangle(slot)[round(angle / 90)]
    return x, y


def _crop_marks(slots: Sequence[Box], area: Box, bleed: float) -> Iterator[Contour]:
    """At both ends of each cut, which stops with its last card."""
    corners = {(round(x, 3), round(y, 3)) for slot in slots for x, y in rectangle(slot)}
    for x in sorted({x for x, _ in corners}):
        ys = [y for at, y in corners if at == x]
        yield from ([(x, a), (x, b)] for a, b in _reaches(min(ys) - bleed, max(ys) + bleed, area.y, area.top))
    for y in sorted({y for _, y in corners}):
        xs = [x for x, at in corners if at == y]
        yield from ([(a, y), (b, y)] for a, b in _reaches(min(xs) - bleed, max(xs) + bleed, area.x, area.right))


def _reaches(low: float, high: float, floor: float, ceiling: float) -> list[tuple[float, float]]:
    """How far marks go on each side of the cards, without leaving what a printer can reach."""
    below = (max(floor, low - _CROP_MARK_TO), low - _CROP_MARK_FROM)
    above = (high + _CROP_MARK_FROM, min(ceiling, high + _CROP_MARK_TO))
    return [(start, end) for start, end in (below, above) if end - start > 1]
