"""A game's logo, and its emblem: the characters above the logo, and the deck's own title on a ribbon."""

from functools import partial
from itertools import cycle

from cardgen.paper.colours import NIGHT, WHITE, Colour
from cardgen.paper.creatures import draw_creature
from cardgen.paper.lettering import HEIGHT, can_spell, capital
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point, Style, polar
from cardgen.paper.text import Type, fit

_SPACING = 0.75
_SWAY = (1, -0.7, 0.6, -1, 0.8, -0.5)
_RAYS = 14


def draw_logo(pen: Pen, box: Box, look: Look) -> None:
    """A game whose name the lettering cannot spell has it in ordinary type."""
    if not can_spell(look.game):
        draw_ribbon(pen, box, look.game or look.title, look)
        return
    width = sum(capital(letter)[1] + _SPACING for letter in look.game)
    scale = min(box.width / (width + 2.5), box.height / (HEIGHT + 4))
    with pen.placed(box.centre[0] - scale * width / 2, box.centre[1], scale=scale):
        pen.stamp(("logo", look.game, look.brand, look.ink, look.colour), partial(_draw_letters, look=look))


def draw_emblem(pen: Pen, box: Box, look: Look, caption: str = "") -> None:
    """In the largest square that the box holds."""
    cast, words = look.brand.cast, " · ".join(filter(None, (own_title(look), caption)))
    with pen.placed(box.centre[0], box.centre[1] - (0 if words else 0.07 * min(box[2:])), scale=min(box[2:]) / 40):
        if len(cast) == 1:
            draw_creature(pen, cast[0], (0, 8.6), 10.6, look, -4)
        else:
            # The outer ones first, so that the others stand before them.
            places = [(at - (len(cast) - 1) / 2, creature) for at, creature in enumerate(cast)]
            for place, creature in sorted(places, key=lambda each: -abs(each[0])):
                draw_creature(pen, creature, (9.2 * place, 7.6 - 1.5 * place**2), 6.3, look, -11 * place)
        draw_logo(pen, Box(-20.5, -11.5, 41, 13), look)
        if words:
            half = min(19, pen.fonts.width(words, 9, True) / 2 + 4)
            draw_ribbon(pen, Box(-half, -18.5, 2 * half, 6.6), words, look)


def own_title(look: Look) -> str:
    """The deck's title, less what the logo already says."""
    return "" if look.title == look.game else look.title.removeprefix(f"{look.game} · ")


def draw_ribbon(pen: Pen, box: Box, text: str, look: Look) -> None:
    notch, middle = 0.25 * box.height, box.centre[1]
    left = [(box.x + notch, box.y), (box.x, middle), (box.x + notch, box.top)]
    right = [(box.right - notch, box.top), (box.right, middle), (box.right - notch, box.y)]
    fill, ink = (NIGHT, WHITE) if look.ink == "colour" else (WHITE, look.accent)
    pen.path([left + right], Style(ink, 0.3, fill))
    room = Box(box.x + notch, box.y + 0.4, box.width - 2 * notch, box.height - 0.8)
    fit(pen, room, text, Type(1.4 * box.height, ink, True, "centre"))


def draw_rays(pen: Pen, centre: Point, reach: float, colour: Colour | None) -> None:
    step = 180 / _RAYS
    rays = [[centre, *(polar(centre, reach, (2 * at + end) * step) for end in (0, 1))] for at in range(_RAYS)]
    pen.path(rays, Style(fill=colour))


def _draw_letters(pen: Pen, look: Look) -> None:
    letters, x, bounce = [], 0.0, look.brand.bounce
    for letter, sway, code in zip(look.game, cycle(_SWAY), cycle(look.brand.colours)):
        contours, width = capital(letter)
        centre, turn = complex(x + (width + _SPACING) / 2, 0.6 * bounce * sway), polar((0, 0), 1, 6 * bounce * sway)
        turned = [[centre + complex(*point) * complex(*turn) for point in contour] for contour in contours]
        letters.append(([[(at.real, at.imag) for at in contour] for contour in turned], centre.real, code))
        x += width + _SPACING
    word = [contour for contours, _, _ in letters for contour in contours]
    if look.ink == "low":
        pen.path(word, Style(WHITE, 2.2, WHITE))
        pen.path(word, Style(look.accent, 0.35, WHITE))
        return
    for edge in (Style(WHITE, 2.5), Style(NIGHT, 1.4, NIGHT)):
        for drop in (0, 0.8):
            with pen.placed(0.3 * drop, -drop):
                pen.path(word, edge)
    for contours, middle, code in letters:
        colour = Colour.from_hex(code) if look.ink == "colour" else WHITE
        pen.path(contours, Style(fill=colour))
        with pen.clipped([[(middle - 5, -6), (middle - 5, -2), (middle + 5, 1.5), (middle + 5, -6)]]):
            pen.path(contours, Style(fill=colour.darkened_to(0.88 * colour.lightness)))
