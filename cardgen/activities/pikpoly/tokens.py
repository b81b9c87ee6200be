"""A card for each player, to cut in three: a pawn to fold, a vertex to win, and a quadrilateral to collect them on."""

from dataclasses import replace
from functools import partial

from cardgen.activities.pikpoly.material import CAST
from cardgen.activities.pikpoly.track import scale_of
from cardgen.paper.colours import INK, SOFT_INK, WHITE, Colour
from cardgen.paper.creatures import draw_creature
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point, Size, Style, circle, line, rectangle
from cardgen.paper.pieces import Piece
from cardgen.paper.sheets import FOLD_LINE
from cardgen.paper.text import Type, fit, write
from cardgen.words import Catalog

T = Catalog(__file__, "faces")

_VERTICES = "ABCD"
# One vertex in each quarter of the mat, as shares of its sides.
_QUADRILATERAL = ((0.19, 0.7), (0.66, 0.86), (0.82, 0.21), (0.27, 0.33))
_CUT = Style(INK, 0.25)


def token_pieces(look: Look) -> list[Piece]:
    side, inset = _token_side(look), 2.5 * scale_of(look)
    spots = ((inset, side - inset), (inset, side + inset), (look.card_size.width - inset - 1, inset + 1))
    return [Piece(partial(_draw_player_card, player=player, look=look), spots) for player in range(len(_VERTICES))]


def draw_pawn(pen: Pen, player: int, centre: Point, radius: float, look: Look) -> None:
    draw_creature(pen, CAST[player], centre, radius, look)


def draw_mat(pen: Pen, player: int, look: Look) -> None:
    card, corners, scale = Box(0, 0, *look.card_size), _corners(look), max(look.card_size) / 48
    colour, unit = look.legible(_colour_of(player)), scale_of(look)
    pen.path([rectangle(card.inset(1.2 * unit), 2 * unit)], Style(fill=look.wash(0.3, _colour_of(player))))
    pen.path([corners], Style(colour, 0.6 * unit, WHITE))
    pen.path([circle(corner, 6.3 * unit) for corner in corners], Style(colour, 0.35, WHITE, (0.9, 0.7)))
    draw_pawn(pen, player, (0.49 * card.width, 0.53 * card.height), 7 * unit, look)
    caption = Box(0.08 * card.width, 1.6 * scale, 0.72 * card.width, 3.6 * scale)
    fit(pen, caption, look.say(T("my-vertices")), Type(8 * scale, SOFT_INK))


def _colour_of(player: int) -> Colour:
    return Colour.from_hex(CAST[player].colour)


def _token_side(look: Look) -> float:
    return min(look.card_size) * 0.36


def _draw_player_card(pen: Pen, player: int, look: Look) -> None:
    """On the left, the pawn, which is folded across its middle to stand like a tent, above the vertex."""
    (width, height), side = look.card_size, _token_side(look)
    fold, caption = (height + side) / 2, Type(6.5 * scale_of(look), SOFT_INK, align="centre")
    for angle in (0, 180):
        with pen.placed(side / 2, fold, angle):
            half = Box(-side / 2, side - fold, side, fold - side)
            pen.path([rectangle(half)], Style(fill=look.wash(0.3, _colour_of(player))))
            draw_pawn(pen, player, (0, -0.41 * half.height), 0.31 * side, look)
            write(pen, 0, half.y + 0.075 * side, look.say(T("pawn")), caption)
    _draw_vertex(pen, _VERTICES[player], (0.54 * side, 0.55 * side), 0.28 * side, look)
    write(pen, side / 2, 0.09 * side, look.say(T("vertex")), caption)
    with pen.placed(side, 0):
        draw_mat(pen, player, replace(look, card_size=Size(width - side, height)))
    line(pen, (0, fold), (side, fold), FOLD_LINE)
    pen.path([[(side, 0), (side, height)], [(0, side), (side, side)]], _CUT, closed=False)


def _draw_vertex(pen: Pen, letter: str, centre: Point, radius: float, look: Look) -> None:
    pen.path([circle(centre, radius)], Style(look.accent, radius / 8, look.wash(1, look.accent) or WHITE))
    room = Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
    fit(pen, room, letter, Type(3.4 * radius, look.accent if look.ink == "low" else WHITE, True, "centre"))


def _corners(look: Look) -> list[Point]:
    return [(x * look.card_size.width, y * look.card_size.height) for x, y in _QUADRILATERAL]
