"""Card backs: one pattern with no border, which runs on from card to card so that a shifted cut gives nothing away."""

import math

from cardgen.paper.colours import WHITE
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Contour, Pen, Size, Style, rectangle
from cardgen.paper.text import Type, fit

_TILE = 6.0


def draw_back(pen: Pen, look: Look, caption: str, overshoot: float = 0, spacing: float = 0) -> None:
    """The pattern goes `overshoot` past the card's edges, and repeats with cards that are `spacing` apart."""
    card = Box(0, 0, *look.card_size)
    area = card.inset(-overshoot)
    with pen.clipped([rectangle(area)]):
        triangles = _pinwheels(area, Size(card.width + spacing, card.height + spacing), -spacing / 2)
        if look.ink == "low":
            pen.path([rectangle(area)], Style(fill=WHITE))
            pen.path(triangles, Style(look.accent, 0.18))
        else:
            light, dark = (0.15, 0.55) if look.ink == "grey" else (0.35, 0.7)
            pen.path([rectangle(area)], Style(fill=look.accent.tint(light)))
            pen.path(triangles, Style(fill=look.accent.tint(dark)))
    _draw_plate(pen, look, caption, card)


def _pinwheels(area: Box, period: Size, start: float) -> list[Contour]:
    width, height = (side / (2 * round(side / (2 * _TILE))) for side in period)
    triangles: list[Contour] = []
    for column in range(math.floor((area.x - start) / width), math.ceil((area.right - start) / width)):
        for row in range(math.floor((area.y - start) / height), math.ceil((area.top - start) / height)):
            corners = [*rectangle(Box(start + column * width, start + row * height, width, height))]
            del corners[((0, 3), (1, 2))[column % 2][row % 2] - 1]
            triangles.append(corners)
    return triangles


def _draw_plate(pen: Pen, look: Look, caption: str, card: Box) -> None:
    scale = min(card.width, card.height) / 48
    x, y = card.centre
    plate = Box(x - 17 * scale, y - 8 * scale, 34 * scale, 16 * scale)
    # Dark where there is ink to spare: a white plate would let the front show through.
    fill, ink = (WHITE, look.accent) if look.ink == "low" else (look.accent, WHITE)
    pen.path([rectangle(plate, 3 * scale)], Style(ink, 0.5, fill))
    room = plate.inset(2 * scale)
    if caption:
        fit(pen, room._replace(height=4 * scale), caption, Type(9 * scale, ink, align="centre"))
        room = room._replace(y=room.y + 4.5 * scale, height=room.height - 4.5 * scale)
    fit(pen, room, look.title, Type(15 * scale, ink, True, "centre"))
