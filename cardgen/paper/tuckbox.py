"""A box to cut out, fold and glue, sized to the pile that it holds."""

from cardgen.paper.colours import INK, SOFT_INK, WHITE
from cardgen.paper.emblem import draw_emblem, draw_logo, draw_rays, draw_ribbon, own_title
from cardgen.paper.layout import LEGEND_HEIGHT, centred
from cardgen.paper.legend import draw_legend, legend_spot
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Contour, Drawing, Page, Pen, Size, Spot, Style, rectangle
from cardgen.paper.pieces import Cutout
from cardgen.paper.sheets import FOLD_LINE
from cardgen.paper.sizes import SAFE_MARGIN
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog

T = Catalog(__file__)

_EASE = 2.0
_THINNEST = 10.0
_TAB = 10.0
_TUCK = 13.0
_LABEL = Size(80, 110)
_CUT = Style(INK, 0.3)
_HOW = Type(9.5, SOFT_INK, align="centre")


def box_cutout(look: Look, thickness: float, contents: str, picture: Drawing) -> Cutout:
    width, height = (side + _EASE for side in look.card_size)
    net = _Net(look, contents, picture, width, height, max(_THINNEST, thickness + _EASE))
    return Cutout(net.size, net.draw, (_front_spot(net.front), net.lid_spot))


def box_page(look: Look, paper: Size, thickness: float, contents: str, picture: Drawing) -> Page:
    """A box; or, for a pile too large for any that fits the paper, a label for an envelope."""
    safe = Box(0, 0, *paper).inset(SAFE_MARGIN)
    area = Box(safe.x + 1, safe.y + LEGEND_HEIGHT, safe.width - 2, safe.height - LEGEND_HEIGHT)
    legend, cutout = safe._replace(height=LEGEND_HEIGHT), box_cutout(look, thickness, contents, picture)
    place = centred(cutout.size, area, 0) or centred(cutout.size, area, 90)
    if not place:
        net = _Net(look, contents, picture, *_LABEL, 0)
        cutout = Cutout(_LABEL, net.draw_label, (_front_spot(Box(0, 0, *_LABEL)),))
        place = area.centre[0] - _LABEL.width / 2, area.centre[1] - _LABEL.height / 2, 0

    def draw_page(pen: Pen) -> None:
        with pen.placed(*place):
            cutout.draw(pen)
        draw_legend(pen, legend, look, T("box-sheet"))

    return Page(paper, draw_page, [*(spot.placed(*place) for spot in cutout.spots), legend_spot(legend)])


def _front_spot(panel: Box) -> Spot:
    radius = min(3, panel.width / 21)
    return Spot(panel.right - 1.5 * radius - 1, panel.y + 1.5 * radius + 1.5, radius)


def _peaks(panel: Box, edge: float, inward: int) -> Contour:
    """A row of triangles along the top or the foot of a panel."""
    tooth = 0.07 * panel.height
    return [(panel.x + panel.width * at / 14, edge + inward * tooth * (at % 2)) for at in range(15)]


class _Net:
    """From left to right: side, front, side, back and glue tab. Both lids hinge on the back."""

    def __init__(self, look: Look, contents: str, picture: Drawing, width: float, height: float, depth: float) -> None:
        self.look, self.contents, self.picture, self.depth = look, contents, picture, depth
        self.ground = look.wash(1 if look.ink == "colour" else 0.3)
        y = depth + _TUCK
        self.sides = [Box(0, y, depth, height), Box(depth + width, y, depth, height)]
        self.front = Box(depth, y, width, height)
        self.back = Box(2 * depth + width, y, width, height)
        self.size = Size(self.back.right + _TAB, height + 2 * y)
        self.lid_spot = Spot(self.back.right - 5, self.back.top + depth / 2, 3)

    def draw(self, pen: Pen) -> None:
        look, back = self.look, self.back
        lids = [back._replace(y=y, height=self.depth) for y in (back.top, back.y - self.depth)]
        pen.path([rectangle(panel) for panel in (back._replace(x=0, width=back.right), *lids)], Style(fill=self.ground))
        self._draw_front(pen, self.front)
        self._draw_back(pen, back.inset(2.5))
        for side in self.sides:
            with pen.placed(side.right, side.y, 90):
                self._draw_spine(pen, Box(0, 0, side.height, side.width).inset(1.5))
        # The set's symbol stands at the right end of the top lid.
        draw_logo(pen, lids[0]._replace(x=back.x + 9, width=back.width - 18).inset(1), look)
        self._draw_spine(pen, lids[1].inset(1.5))
        with pen.placed(back.right + _TAB, back.y, 90):
            fit(pen, Box(0, 0, back.height, _TAB).inset(2), look.say(T("glue-here")), Type(8, SOFT_INK, align="centre"))
        upright = [[(x, back.y), (x, back.top)] for x in (self.front.x, self.front.right, back.x, back.right)]
        folds = [*upright, *self._end_folds(back.top, 1), *self._end_folds(back.y, -1)]
        # On a photocopy, dark dashes would be lost in a dark panel.
        pen.path(folds, Style(WHITE, 3 * FOLD_LINE.width), closed=False)
        pen.path(folds, FOLD_LINE, closed=False)
        tab = [(back.right + _TAB, back.top - 4), (back.right + _TAB, back.y + 4)]
        pen.path([[*self._end(back.top, 1), *tab, *reversed(self._end(back.y, -1))]], _CUT)
        scrap = Box(self.front.x, back.top, self.front.width, self.depth + _TUCK)
        fit(pen, scrap.inset(2), look.say(T("box-how")), _HOW)

    def draw_label(self, pen: Pen) -> None:
        label = self.front._replace(y=0)
        foot = label._replace(height=14 * bool(self.look.credits))
        self._draw_front(pen, label._replace(y=foot.top, height=label.height - foot.height))
        self._draw_credits(pen, Box(label.x + 12, 1.5, label.width - 24, 11))
        pen.path([rectangle(label)], _CUT)
        fit(pen, Box(0, label.top + 2, label.width, 20), self.look.say(T("label-how")), _HOW)

    def _draw_credits(self, pen: Pen, box: Box) -> None:
        if self.look.credits:
            fit(pen, box, f"{self.look.school}\n{self.look.author}".strip(), Type(8.5, INK, align="centre"))

    def _draw_front(self, pen: Pen, panel: Box) -> None:
        look = self.look
        if look.ink == "low":
            pen.path([rectangle(panel.inset(1.5), 2)], Style(look.accent, 0.3))
        else:
            strength = 0.78 if look.ink == "colour" else 0.15
            pen.path([rectangle(panel)], Style(fill=look.wash(strength)))
            with pen.clipped([rectangle(panel)]):
                draw_rays(pen, panel.centre, max(panel[2:]), look.wash(0.72 * strength))
                pen.path([_peaks(panel, panel.y, 1), _peaks(panel, panel.top, -1)], Style(fill=self.ground))
        draw_emblem(pen, panel.inset(0.06 * min(panel[2:])), look)

    def _draw_back(self, pen: Pen, panel: Box) -> None:
        """A card of the deck, above the game's goal, who plays and who made it."""
        look, card, room = self.look, self.look.card_size, panel.inset(2.5)
        pen.path([rectangle(panel, 3)], Style(fill=look.wash(0.1)))
        foot = room._replace(height=0.2 * room.height * bool(look.credits))
        words = room._replace(y=foot.top, height=0.38 * room.height)
        self._draw_credits(pen, foot)
        fit(pen, words, self.contents, Type(10, look.accent, True, "centre"))
        scale = 0.82 * min((room.top - words.top) / card.height, room.width / card.width)
        with pen.placed(room.centre[0], (room.top + words.top) / 2, 5, scale), pen.placed(-card[0] / 2, -card[1] / 2):
            pen.path([rectangle(Box(0, 0, *card))], Style(fill=WHITE))
            self.picture(pen)
            pen.path([rectangle(Box(0, 0, *card))], Style(SOFT_INK, 0.3))

    def _draw_spine(self, pen: Pen, room: Box) -> None:
        """On a shelf, only the title tells two decks of one game apart."""
        if own_title(self.look):
            height = min(room.height, 9)
            draw_ribbon(pen, room._replace(y=room.centre[1] - height / 2, height=height), self.look.title, self.look)
        else:
            draw_logo(pen, room, self.look)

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
