"""A card for each player, to cut in three: a pawn to fold, a vertex to win, and a quadrilateral to collect them on."""

from dataclasses import replace
from functools import partial

from cardgen.activities.pikpoly.material import CAST
from cardgen.activities.pikpoly.track import scale_of
from cardgen.paper.colours import INK, WHITE, Colour
from cardgen.paper.creatures import draw_creature
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point, Size, Style, circle, line, rectangle
from cardgen.paper.pieces import Piece
from cardgen.paper.sheets import FOLD_LINE
from cardgen.paper.text import Type, fit, write
from cardgen.words import Catalog

T = Catalog(__file__, "faces")

_VERTICES = "ABCD"
# As shares of the mat's sides. A token covers each corner, and juts out.
_QUADRILATERAL = ((0.15, 0.78), (0.8, 0.87), (0.86, 0.14), (0.19, 0.2))
_CUT = Style(INK, 0.25)


def token_pieces(look: Look) -> list[Piece]:
    width, (pawn, side), inset = look.card_size.width, _cuts(look), 2.4 * scale_of(look)
    spots = ((inset, inset), (width - side + inset, side - inset), (pawn + inset, inset))
    return [Piece(partial(_draw_player_card, player=player, look=look), spots) for player in range(len(_VERTICES))]


def draw_pawn(pen: Pen, player: int, centre: Point, radius: float, look: Look) -> None:
    draw_creature(pen, CAST[player], centre, radius, look)


def _draw_mat(pen: Pen, player: int, look: Look) -> None:
    card, corners = Box(0, 0, *look.card_size), _corners(look)
    colour, unit = look.legible(_colour_of(player)), scale_of(look)
    pen.path([corners], Style(colour, 1.4 * unit, WHITE))
    pen.path([circle(corner, 4.4 * unit) for corner in corners], Style(colour, 0.35, WHITE, (0.9, 0.7)))
    draw_pawn(pen, player, (0.5 * card.width, 0.5 * card.height), 9 * unit, look)


def _colour_of(player: int) -> Colour:
    return Colour.from_hex(CAST[player].colour)


def _cuts(look: Look) -> tuple[float, float]:
    """The width of a pawn, and the side of a vertex's square."""
    return 0.44 * min(look.card_size), 0.33 * min(look.card_size)


def _draw_player_card(pen: Pen, player: int, look: Look) -> None:
    """On the left, the pawn, which is folded across its middle to stand like a tent. The vertex is cut from the mat."""
    (width, height), (pawn, side) = look.card_size, _cuts(look)
    caption, half = Type(7 * scale_of(look), INK, align="centre"), Box(-pawn / 2, -height / 2, pawn, height / 2)
    for angle in (0, 180):
        with pen.placed(pawn / 2, height / 2, angle):
            pen.path([rectangle(half)], Style(fill=look.wash(0.3, _colour_of(player))))
            draw_pawn(pen, player, (0, -0.42 * half.height), 0.4 * pawn, look)
            write(pen, 0, half.y + 0.06 * pawn, look.say(T("pawn")), caption)
    left = width - side
    notch = [(left, 0), (left, side), (width, side)]
    pen.path([[(pawn, 0), *notch, (width, height), (pawn, height)]], Style(fill=look.wash(0.3, _colour_of(player))))
    fit(pen, Box(pawn, 0.25 * side, left - pawn, 0.75 * side).inset(1), look.say(T("my-mat")), caption)
    _draw_vertex(pen, _VERTICES[player], (left + 0.56 * side, 0.6 * side), 0.32 * side, look)
    write(pen, left + side / 2, 0.08 * side, look.say(T("vertex")), caption)
    with pen.placed(pawn, side):
        _draw_mat(pen, player, replace(look, card_size=Size(width - pawn, height - side)))
    line(pen, (0, height / 2), (pawn, height / 2), FOLD_LINE)
    pen.path([[(pawn, 0), (pawn, height)], notch], _CUT, closed=False)


def _draw_vertex(pen: Pen, letter: str, centre: Point, radius: float, look: Look) -> None:
    pen.path([circle(centre, radius)], Style(look.accent, radius / 8, look.wash(1, look.accent) or WHITE))
    room = Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
    fit(pen, room, letter, Type(3.4 * radius, look.accent if look.ink == "low" else WHITE, True, "centre"))


def _corners(look: Look) -> list[Point]:
    return [(x * look.card_size.width, y * look.card_size.height) for x, y in _QUADRILATERAL]
