"""Card backs: one pattern with no border, which runs on from card to card so that a shifted cut gives nothing away."""

import math

from cardgen.paper.colours import WHITE
from cardgen.paper.emblem import draw_emblem, draw_rays
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Contour, Pen, Size, Style, polar, rectangle

_TILE = 6.0


def draw_back(pen: Pen, look: Look, caption: str, overshoot: float = 0, spacing: float = 0) -> None:
    """The pattern goes `overshoot` past the card's edges, and repeats with cards that are `spacing` apart."""
    card = Box(0, 0, *look.card_size)
    area = card.inset(-overshoot)
    with pen.clipped([rectangle(area)]):
        triangles = _pinwheels(area, Size(card.width + spacing, card.height + spacing), -spacing / 2)
        if look.ink == "low":
            pen.path([rectangle(area)], Style(fill=WHITE))
            pen.path(triangles, Style(look.accent.tint(0.45), 0.15))
        else:
            colour = look.accent if look.ink == "grey" else look.colour
            light, dark = (0.25, 0.42) if look.ink == "grey" else (0.82, 1)
            pen.path([rectangle(area)], Style(fill=colour.tint(light)))
            pen.path(triangles, Style(fill=colour.tint(dark)))
    _draw_medal(pen, look, card)
    draw_emblem(pen, card.inset(0.115 * min(look.card_size)), look, caption)


def _pinwheels(area: Box, period: Size, start: float) -> list[Contour]:
    width, height = (side / (2 * round(side / (2 * _TILE))) for side in period)
    triangles: list[Contour] = []
    for column in range(math.floor((area.x - start) / width), math.ceil((area.right - start) / width)):
        for row in range(math.floor((area.y - start) / height), math.ceil((area.top - start) / height)):
            corners = [*rectangle(Box(start + column * width, start + row * height, width, height))]
            del corners[((0, 3), (1, 2))[column % 2][row % 2] - 1]
            triangles.append(corners)
    return triangles


def _draw_medal(pen: Pen, look: Look, card: Box) -> None:
    radius = 0.42 * min(card.width, card.height)
    rim = [polar(card.centre, radius, 15 + 30 * at) for at in range(12)]
    if look.ink == "low":
        pen.path([rim], Style(look.accent, 0.3, WHITE))
        return
    # Never white where there is ink to spare: the front would show through.
    strength = 0.5 if look.ink == "colour" else 0.2
    pen.path([rim], Style(fill=look.colour.tint(strength)))
    with pen.clipped([rim]):
        draw_rays(pen, card.centre, 1.1 * radius, look.colour.tint(strength + 0.15))
    pen.path([rim], Style(WHITE, radius / 30))
