"""Sheets of cards: fronts, backs, crop marks and fold lines."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial

from cardgen.paper.backs import draw_back
from cardgen.paper.colours import BLACK, INK, WHITE, Colour
from cardgen.paper.layout import CardGrid, SheetSetup, plan_layout
from cardgen.paper.legend import draw_legend
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Contour, Page, Pen, Style, circle, line, rectangle
from cardgen.paper.pieces import Piece
from cardgen.paper.symbols import draw_symbol
from cardgen.words import Catalog, Message

T = Catalog(__file__)

CUT_LINE = Style(Colour(0.35, 0.35, 0.35), 0.12)
FOLD_LINE = Style(INK, 0.2, dash=(1.6, 1.2))

_CROP_MARK = Style(BLACK, 0.2)
_CROP_MARK_FROM, _CROP_MARK_TO = 0.6, 5.0
# Office printers shift the second side by up to this much.
_BACK_OVERSHOOT = 4.0
_SYMBOL_RADIUS = 1.5


def card_sheets(pieces: Sequence[Piece], sets: int, look: Look, sheet: SheetSetup) -> list[Page]:
    """Every piece of every set, one set running on from the last so that only the final sheet can be part empty."""
    layout = plan_layout(look.card_size, sheet)
    imposer, each = _Imposer(pieces, sets, look, sheet, layout), len(layout.slots)
    total = len(pieces) * sets
    starts = range(0, total, each)
    pages = []
    for number, start in enumerate(starts, 1):
        batch = range(start, min(start + each, total))
        name = partial(T, number=number, count=len(starts))
        front = name({"single": "sheet", "duplex": "sheet-front", "fold": "sheet-fold"}[sheet.sides])
        pages.append(Page(sheet.paper, partial(imposer.draw_front, batch=batch, name=front)))
        if sheet.sides == "duplex":
            pages.append(Page(sheet.paper, partial(imposer.draw_reverse, batch=batch, name=name("sheet-back"))))
    return pages


@dataclass(frozen=True)
class _Imposer:
    """A batch is a range of positions in the run of all the sets."""

    pieces: Sequence[Piece]
    sets: int
    look: Look
    sheet: SheetSetup
    layout: CardGrid

    def draw_front(self, pen: Pen, batch: range, name: Message) -> None:
        slots = self.layout.slots[: len(batch)]
        for position, slot in zip(batch, slots, strict=True):
            with self._on_card(pen, slot, self.layout.angle):
                self._draw_piece(pen, *divmod(position, len(self.pieces)))
        pen.stamp(("cuts", len(slots)), partial(self._draw_cuts, slots=slots))
        if self.sheet.sides == "fold":
            self._draw_backs(pen, batch, (0, 0))
            area = self.layout.area
            start = (area.right, area.top) if self.layout.mirror.upright else (area.x, area.y)
            line(pen, start, (area.right, area.y), FOLD_LINE)
        draw_legend(pen, self.layout.legend, self.look, name)

    def draw_reverse(self, pen: Pen, batch: range, name: Message) -> None:
        self._draw_backs(pen, batch, self.sheet.offset)
        draw_legend(pen, self.layout.mirror.box(self.layout.legend), self.look, name)

    def _draw_piece(self, pen: Pen, set_index: int, index: int) -> None:
        piece = self.pieces[index]
        if piece.ground:
            pen.path([rectangle(Box(0, 0, *self.look.card_size).inset(-self.sheet.bleed))], Style(fill=piece.ground))
        if self.sets == 1:
            piece.draw(pen)
            return
        pen.stamp(("piece", index), piece.draw)
        radius = _SYMBOL_RADIUS * min(1, min(self.look.card_size) / 48)
        for spot in piece.symbol_spots:
            pen.path([circle(spot, 1.55 * radius)], Style(fill=WHITE))
            draw_symbol(pen, set_index, spot, radius, INK)

    def _draw_backs(self, pen: Pen, batch: range, offset: tuple[float, float]) -> None:
        mirror, look = self.layout.mirror, self.look
        overshoot = self.sheet.spacing / 2 + _BACK_OVERSHOOT
        with pen.clipped([rectangle(mirror.box(self.layout.area))]), pen.placed(*offset):
            for position, slot in zip(batch, self.layout.slots, strict=False):
                caption = self.pieces[position % len(self.pieces)].caption
                back = partial(draw_back, look=look, caption=caption, overshoot=overshoot, spacing=self.sheet.spacing)
                with self._on_card(pen, mirror.box(slot), mirror.angle(self.layout.angle)):
                    pen.stamp(("back", caption), back)

    def _draw_cuts(self, pen: Pen, slots: Sequence[Box]) -> None:
        # Scissors need a line to follow; a print shop's trim must show none.
        if not self.sheet.bleed:
            pen.path([rectangle(slot) for slot in slots], CUT_LINE)
        pen.path([*_crop_marks(slots, self.layout.area, self.sheet.bleed)], _CROP_MARK, closed=False)

    @staticmethod
    def _on_card(pen: Pen, slot: Box, angle: float) -> AbstractContextManager[None]:
        """Put the origin at the lower left corner of a card turned by `angle` in its slot."""
        x, y = rectangle(slot)[round(angle / 90)]
        return pen.placed(x, y, angle)


def _crop_marks(slots: Sequence[Box], area: Box, bleed: float) -> Iterator[Contour]:
    xs = sorted({round(x, 3) for slot in slots for x in (slot.x, slot.right)})
    ys = sorted({round(y, 3) for slot in slots for y in (slot.y, slot.top)})
    for start, end in _reaches(ys[0] - bleed, ys[-1] + bleed, area.y, area.top):
        yield from ([(x, start), (x, end)] for x in xs)
    for start, end in _reaches(xs[0] - bleed, xs[-1] + bleed, area.x, area.right):
        yield from ([(start, y), (end, y)] for y in ys)


def _reaches(low: float, high: float, floor: float, ceiling: float) -> list[tuple[float, float]]:
    """How far marks go on each side of the cards, without leaving what a printer can reach."""
    below = (max(floor, low - _CROP_MARK_TO), low - _CROP_MARK_FROM)
    above = (high + _CROP_MARK_FROM, min(ceiling, high + _CROP_MARK_TO))
    return [(start, end) for start, end in (below, above) if end - start > 1]
