"""The face of a Périmaire card: a figure on a grid and a label, and nothing that gives its values away."""

from functools import partial

from cardgen.games.game import Edition
from cardgen.games.perimaire.card import PerimaireCard
from cardgen.paper.colours import WHITE, Colour
from cardgen.paper.hatching import hatch
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Page, Pen, Style, rectangle
from cardgen.paper.pieces import Piece
from cardgen.paper.sizes import CARD_SIZES
from cardgen.paper.text import Type, fit, label
from cardgen.words import Catalog

T = Catalog(__file__, "faces")

CARD_SIZE = CARD_SIZES["poker"]
COLOUR = Colour.from_hex("#0b8a8a")

# Dark enough to stay when a photocopier reduces the page to black and white.
_GRID_INK = Colour(0.25, 0.25, 0.25)


def pieces(edition: Edition[PerimaireCard]) -> list[Piece]:
    look = edition.look
    inset = 7 * _scale(look)
    spot = (look.card_size.width - inset, look.card_size.height - inset)
    return [
        Piece(partial(_draw_content, card=card, look=look), (spot,), ground=_ground(look)) for card in edition.cards
    ]


def board(edition: Edition[PerimaireCard]) -> list[Page]:
    return []


def draw_face(pen: Pen, card: PerimaireCard, look: Look) -> None:
    pen.path([rectangle(Box(0, 0, *look.card_size))], Style(fill=_ground(look)))
    _draw_content(pen, card, look)


def draw_correction(pen: Pen, card: PerimaireCard, look: Look) -> None:
    room = Box(0, 0, *look.card_size).inset(4 * _scale(look))
    caption = room._replace(height=room.height / 4)
    draw_figure(pen, card, room._replace(y=caption.top, height=room.height - caption.height), look)
    values = T("true-values", area=str(card.area), perimeter=str(card.perimeter))
    fit(pen, caption.inset(1), look.say(values), Type(14 * _scale(look), bold=True, align="centre"))


def draw_figure(pen: Pen, card: PerimaireCard, box: Box, look: Look) -> None:
    """The figure on its grid, as large as `box` allows. The grid shows through, so that squares can be counted."""
    grid, unit = _grid_in(box, card.grid)
    rings = [[(grid.x + x * unit, grid.y + y * unit) for x, y in ring] for ring in card.rings]
    weight = min(1.0, max(0.4, unit / 12))
    pen.path([rectangle(grid)], Style(fill=WHITE))
    pen.path(rings, Style(fill=look.wash(0.22 if look.ink == "grey" else 0.5)))
    if look.ink != "colour":
        hatch(pen, rings, grid, look.accent, spacing=max(1.2, min(3.4 if look.ink == "low" else 2.6, unit / 4)))
    pen.stamp(("grid", grid, unit), partial(_draw_grid, grid=grid, unit=unit, width=0.25 * max(0.7, weight)))
    pen.path(rings, Style(look.accent.darkened_to(0.2), (0.75 if look.ink == "low" else 0.95) * weight))


def _draw_content(pen: Pen, card: PerimaireCard, look: Look) -> None:
    scale, whole = _scale(look), Box(0, 0, *look.card_size)
    panel = whole.inset(2.5 * scale)
    frame = Style(fill=WHITE) if _ground(look) else Style(look.accent, 0.2)
    pen.stamp(("panel", panel, frame), lambda pen: pen.path([rectangle(panel, 3 * scale)], frame))

    room, corner_height, corner_width = whole.inset(5.5 * scale), 10.5 * scale, 13 * scale
    between_rows = Box(room.x, room.y + corner_height, room.width, room.height - 2 * corner_height)
    between_columns = Box(room.x + corner_width, room.y, room.width - 2 * corner_width, room.height)
    box = max(between_rows, between_columns, key=lambda box: _grid_in(box, card.grid)[1])
    draw_figure(pen, card, box, look)

    width = room.width - 6 * scale if box is between_rows else corner_width - scale
    corner = Box(room.x, room.top - 8.5 * scale, width, 9.5 * scale)
    type = Type(26 * scale, look.accent, bold=True)
    label(pen, corner, card.id, type)
    with pen.placed(*look.card_size, angle=180):
        label(pen, corner, card.id, type)


def _draw_grid(pen: Pen, grid: Box, unit: float, width: float) -> None:
    xs = (grid.x + column * unit for column in range(1, round(grid.width / unit)))
    ys = (grid.y + row * unit for row in range(1, round(grid.height / unit)))
    style = Style(_GRID_INK, width)
    pen.path([[(x, grid.y), (x, grid.top)] for x in xs] + [[(grid.x, y), (grid.right, y)] for y in ys], style, False)
    pen.path([rectangle(grid)], style)


def _grid_in(box: Box, grid: tuple[int, int]) -> tuple[Box, float]:
    unit = min(box.width / grid[0], box.height / grid[1])
    width, height = grid[0] * unit, grid[1] * unit
    return Box(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height), unit


def _scale(look: Look) -> float:
    return min(min(look.card_size) / CARD_SIZE.width, max(look.card_size) / CARD_SIZE.height)


def _ground(look: Look) -> Colour | None:
    return look.colour.tint(0.5) if look.ink == "colour" else None
