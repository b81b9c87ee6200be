"""Card backs: one pattern with no border, which runs on from card to card so that a shifted cut gives nothing away."""

import math

from cardgen.paper.colours import INK, NIGHT, WHITE
from cardgen.paper.emblem import draw_emblem, draw_rays, draw_ribbon, own_title
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Contour, Pen, Size, Style, polar, rectangle
from cardgen.paper.pictures import GOLD
from cardgen.paper.text import Type, write

_TILE = 6.0


def draw_back(pen: Pen, look: Look, caption: str, overshoot: float = 0, spacing: float = 0, sign: str = "") -> None:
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
    if sign:
        _draw_sign(pen, look, card, sign, caption)
    else:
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


def _rim(card: Box) -> tuple[float, Contour]:
    radius = 0.42 * min(card.width, card.height)
    return radius, [polar(card.centre, radius, 15 + 30 * at) for at in range(12)]


def _draw_sign(pen: Pen, look: Look, card: Box, sign: str, caption: str) -> None:
    """Only the medal differs: with a ground of its own, a shifted cut would mark the cards at the pile's edge."""
    (radius, rim), (x, y) = _rim(card), card.centre
    fill, ink = {"colour": (GOLD, NIGHT), "grey": (INK.tint(0.75), WHITE), "low": (WHITE, look.accent)}[look.ink]
    pen.path([rim], Style(fill=fill))
    pen.path([rim], Style(ink, radius / 30))
    write(pen, x, y - 0.3 * radius, sign, Type(4.3 * radius, ink, bold=True, align="centre"))
    words = " · ".join(filter(None, (own_title(look), caption)))
    draw_ribbon(pen, Box(x - 0.75 * radius, y - 0.78 * radius, 1.5 * radius, 0.34 * radius), words, look)


def _draw_medal(pen: Pen, look: Look, card: Box) -> None:
    radius, rim = _rim(card)
    if look.ink == "low":
        pen.path([rim], Style(look.accent, 0.3, WHITE))
        return
    # Never white where there is ink to spare: the front would show through.
    strength = 0.5 if look.ink == "colour" else 0.2
    pen.path([rim], Style(fill=look.colour.tint(strength)))
    with pen.clipped([rim]):
        draw_rays(pen, card.centre, 1.1 * radius, look.colour.tint(strength + 0.15))
    pen.path([rim], Style(WHITE, radius / 30))
