"""Pawns to fold, vertices to win, and the quadrilateral on which a player collects them."""

from functools import partial

from cardgen.activities.pikpoly.track import scale_of
from cardgen.paper.colours import INK, SOFT_INK, WHITE, Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point, Style, circle, line, rectangle
from cardgen.paper.pieces import Piece
from cardgen.paper.sheets import FOLD_LINE
from cardgen.paper.symbols import draw_symbol
from cardgen.paper.text import Type, fit, write
from cardgen.words import Catalog

T = Catalog(__file__, "faces")

_PLAYER_COLOURS = tuple(map(Colour.from_hex, ("#d92b2b", "#1f6fc0", "#2f8f3c", "#e2700f")))
# Crown, flower, arrow and drop: the last of the symbols, which a class of 28 does not use for its sets.
_PLAYER_SYMBOLS = (9, 10, 8, 7)
# One vertex in each quarter of the card, as shares of its sides.
_QUADRILATERAL = ((0.2, 0.74), (0.72, 0.81), (0.84, 0.21), (0.28, 0.3))
_CUT = Style(INK, 0.25)


def token_pieces(look: Look) -> list[Piece]:
    width, height = look.card_size
    inset = 3.2 * scale_of(look)
    pawn_spots = ((inset, inset), (width / 2 + inset, inset))
    corners = tuple((x, y) for x in (inset, width - inset) for y in (inset, height - inset))
    return [
        *(Piece(partial(_draw_pawns, first=first, look=look), pawn_spots) for first in (0, 2)),
        Piece(partial(draw_vertices, look=look), corners),
        *(Piece(partial(draw_mat, player=player, look=look), corners[:1]) for player in range(4)),
    ]


def draw_pawn(pen: Pen, player: int, centre: Point, radius: float, look: Look) -> None:
    colour = look.legible(_PLAYER_COLOURS[player])
    solid = look.ink == "colour"
    pen.path([circle(centre, radius)], Style(colour, radius / 14, colour if solid else WHITE))
    draw_symbol(pen, _PLAYER_SYMBOLS[player], centre, 0.6 * radius, WHITE if solid else colour)


def _draw_pawns(pen: Pen, first: int, look: Look) -> None:
    """Two strips, each folded across its middle to stand like a tent."""
    (width, height), scale = look.card_size, scale_of(look)
    for player, x in ((first, width / 4), (first + 1, 3 * width / 4)):
        for angle in (0, 180):
            with pen.placed(x, height / 2, angle):
                draw_pawn(pen, player, (0, -0.21 * height), 7.5 * scale, look)
                write(pen, 0, 2.2 * scale - height / 2, look.say(T("pawn")), _caption(look))
    line(pen, (0, height / 2), (width, height / 2), FOLD_LINE)
    line(pen, (width / 2, 0), (width / 2, height), _CUT)


def draw_vertices(pen: Pen, look: Look) -> None:
    """Cut in four, each quarter holds one vertex; together they make the quadrilateral again."""
    width, height = look.card_size
    scale, corners = scale_of(look), _corners(look)
    pen.path([corners], Style(look.accent, 0.8 * scale, look.wash(0.3)))
    for letter, (x, y) in zip("ABCD", corners, strict=True):
        radius = 3.8 * scale
        pen.path([circle((x, y), radius)], Style(look.accent, 0.5 * scale, look.wash(1, look.accent) or WHITE))
        ink = look.accent if look.ink == "low" else WHITE
        fit(pen, Box(x - radius, y - radius, 2 * radius, 2 * radius), letter, Type(13 * scale, ink, True, "centre"))
    for x in (width / 4, 3 * width / 4):
        for y in (1.6 * scale, height - 3.4 * scale):
            write(pen, x, y, look.say(T("vertex")), _caption(look))
    pen.path([[(width / 2, 0), (width / 2, height)], [(0, height / 2), (width, height / 2)]], _CUT, closed=False)


def draw_mat(pen: Pen, player: int, look: Look) -> None:
    scale, corners, card = scale_of(look), _corners(look), Box(0, 0, *look.card_size)
    colour = look.legible(_PLAYER_COLOURS[player])
    pen.path([rectangle(card.inset(1.2 * scale), 2 * scale)], Style(fill=look.wash(0.12, colour)))
    pen.path([corners], Style(colour, 0.5 * scale, WHITE))
    pen.path([circle(corner, 3.8 * scale) for corner in corners], Style(colour, 0.35, WHITE, (0.9, 0.7)))
    draw_pawn(pen, player, (0.515 * card.width, 0.525 * card.height), 5.5 * scale, look)
    write(pen, card.width / 2, 3 * scale, look.say(T("my-vertices")), _caption(look))


def _caption(look: Look) -> Type:
    return Type(8 * scale_of(look), SOFT_INK, align="centre")


def _corners(look: Look) -> list[Point]:
    return [(x * look.card_size.width, y * look.card_size.height) for x, y in _QUADRILATERAL]
