"""A box to cut out, fold and glue, sized to the pile that it holds."""

from cardgen.paper.colours import INK, SOFT_INK, WHITE
from cardgen.paper.layout import LEGEND_HEIGHT
from cardgen.paper.legend import draw_legend, legend_spot
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Contour, Drawing, Page, Pen, Size, Spot, Style, rectangle
from cardgen.paper.sheets import FOLD_LINE
from cardgen.paper.sizes import SAFE_MARGIN
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog

T = Catalog(__file__)

_EASE = 2.0
_THINNEST = 10.0
_TAB = 10.0
_TUCK = 13.0
_CAPTION_HEIGHT = 14.0
_LABEL = Size(80, 110)
_CUT = Style(INK, 0.3)


def box_page(look: Look, paper: Size, thickness: float, contents: str, picture: Drawing) -> Page:
    """A box; or, for a pile too large for any that fits the paper, a label for an envelope."""
    width, height = (side + _EASE for side in look.card_size)
    net = _Net(look, contents, picture, width, height, max(_THINNEST, thickness + _EASE))
    safe = Box(0, 0, *paper).inset(SAFE_MARGIN)
    area = Box(safe.x + 1, safe.y + LEGEND_HEIGHT, safe.width - 2, safe.height - LEGEND_HEIGHT - _CAPTION_HEIGHT)
    legend = safe._replace(height=LEGEND_HEIGHT)
    draw, caption, spots = net.draw, "box-how", [_front_spot(net.front), net.lid_spot]
    place = _place(net.size, area, 0) or _place(net.size, area, 90)
    if not place:
        net = _Net(look, contents, picture, *_LABEL, 0)
        draw, caption, spots = net.draw_label, "label-how", [_front_spot(Box(0, 0, *_LABEL))]
        place = area.centre[0] - _LABEL.width / 2, area.centre[1] - _LABEL.height / 2, 0

    def draw_page(pen: Pen) -> None:
        fit(pen, Box(15, area.top, paper.width - 30, _CAPTION_HEIGHT - 2), look.say(T(caption)), Type(10, SOFT_INK))
        with pen.placed(*place):
            draw(pen)
        draw_legend(pen, legend, look, T("box-sheet"))

    return Page(paper, draw_page, [*(spot.placed(*place) for spot in spots), legend_spot(legend)])


def _place(size: Size, area: Box, angle: float) -> tuple[float, float, float] | None:
    """In the middle of the area, if it fits."""
    width, height = reversed(size) if angle else size
    if width + 2 > area.width or height + 2 > area.height:
        return None
    return area.centre[0] + (width if angle else -width) / 2, area.centre[1] - height / 2, angle


def _front_spot(panel: Box) -> Spot:
    radius = min(3, panel.width / 21)
    return Spot(panel.right - 1.5 * radius - 1, panel.y + 1.5 * radius + 1.5, radius)


class _Net:
    """From left to right: side, front, side, back and glue tab. Both lids hinge on the back."""

    def __init__(self, look: Look, contents: str, picture: Drawing, width: float, height: float, depth: float) -> None:
        self.look, self.contents, self.picture, self.depth = look, contents, picture, depth
        y = depth + _TUCK
        self.sides = [Box(0, y, depth, height), Box(depth + width, y, depth, height)]
        self.front = Box(depth, y, width, height)
        self.back = Box(2 * depth + width, y, width, height)
        self.size = Size(self.back.right + _TAB, height + 2 * y)
        self.lid_spot = Spot(self.back.centre[0], self.back.top + depth / 2, 3)

    def draw(self, pen: Pen) -> None:
        look, back = self.look, self.back
        pen.path([rectangle(back._replace(x=0, width=back.right))], Style(fill=look.wash(0.16)))
        self._draw_front(pen, self.front)
        room = back.inset(5)
        foot = room._replace(height=0.28 * room.height * bool(look.credits))
        above = room._replace(y=foot.top, height=room.top - foot.top)
        fit(pen, above, f"{look.title}\n{self.contents}", Type(11, INK, align="centre"))
        self._draw_credits(pen, foot)
        for side in self.sides:
            with pen.placed(side.right, side.y, 90):
                fit(pen, Box(0, 0, side.height, side.width).inset(2), look.title, Type(13, look.accent, True, "centre"))
        with pen.placed(back.right + _TAB, back.y, 90):
            fit(pen, Box(0, 0, back.height, _TAB).inset(2), look.say(T("glue-here")), Type(8, SOFT_INK, align="centre"))
        upright = [[(x, back.y), (x, back.top)] for x in (self.front.x, self.front.right, back.x, back.right)]
        pen.path([*upright, *self._end_folds(back.top, 1), *self._end_folds(back.y, -1)], FOLD_LINE, closed=False)
        tab = [(back.right + _TAB, back.top - 4), (back.right + _TAB, back.y + 4)]
        pen.path([[*self._end(back.top, 1), *tab, *reversed(self._end(back.y, -1))]], _CUT)

    def draw_label(self, pen: Pen) -> None:
        label = self.front._replace(y=0)
        pen.path([rectangle(label)], Style(INK, 0.3, self.look.wash(0.16)))
        foot = label._replace(height=12 * bool(self.look.credits))
        self._draw_front(pen, label._replace(y=foot.top, height=label.height - foot.height))
        self._draw_credits(pen, Box(12, 2, label.width - 24, 11))

    def _draw_credits(self, pen: Pen, box: Box) -> None:
        if self.look.credits:
            fit(pen, box, f"{self.look.school}\n{self.look.author}".strip(), Type(8.5, INK, align="centre"))

    def _draw_front(self, pen: Pen, panel: Box) -> None:
        room, card = panel.inset(4), self.look.card_size
        heading = room._replace(y=room.top - 0.22 * room.height, height=0.22 * room.height)
        fit(pen, heading, self.look.title, Type(20, self.look.accent, True, "centre"))
        scale = min(0.72 * room.height / card.height, 0.72 * room.width / card.width)
        with pen.placed(room.centre[0] - scale * card.width / 2, room.y, scale=scale):
            pen.path([rectangle(Box(0, 0, *card))], Style(fill=WHITE))
            self.picture(pen)
            pen.path([rectangle(Box(0, 0, *card))], Style(SOFT_INK, 0.3))

    def _end(self, y: float, outward: int) -> list[tuple[float, float]]:
        """The outline of one end from left to right: two dust flaps, then the lid and its tuck."""
        flap = outward * min(self.depth, 0.45 * self.front.width)
        lid, tuck = y + outward * self.depth, y + outward * (self.depth + _TUCK)
        points = []
        for side in self.sides:
            points += [(side.x, y), (side.x + 2, y + flap), (side.right - 2, y + flap), (side.right, y)]
        left, right = self.back.x, self.back.right
        return [*points, (left, lid), (left + 5, tuck), (right - 5, tuck), (right, lid), (right, y)]

    def _end_folds(self, y: float, outward: int) -> list[Contour]:
        lid = y + outward * self.depth
        hinges: list[Contour] = [[(panel.x, y), (panel.right, y)] for panel in (*self.sides, self.back)]
        return [*hinges, [(self.back.x, lid), (self.back.right, lid)]]
