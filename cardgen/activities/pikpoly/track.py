"""The face of a track card: a number and a coded figure."""

from cardgen.activities.pikpoly.material import CARD_SIZE
from cardgen.activities.pikpoly.palette import has_coloured_numbers, number_colour
from cardgen.cards.card import Card, View
from cardgen.paper.colours import WHITE, Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size, Style, rectangle
from cardgen.paper.text import Type, label


def scale_of(look: Look) -> float:
    return min(look.card_size) / CARD_SIZE.width


def figure_room(card_size: Size) -> Box:
    return Box(0, 0, *card_size).inset(4.5 * min(card_size) / CARD_SIZE.width)


def track_ground(look: Look) -> Colour | None:
    return look.wash(0.3 if look.ink == "grey" else 0.8)


def draw_face(pen: Pen, card: Card, look: Look, view: View = View.QUESTION) -> None:
    pen.path([rectangle(Box(0, 0, *look.card_size))], Style(fill=track_ground(look)))
    draw_track_card(pen, card, look, view)


def draw_panel(pen: Pen, look: Look) -> None:
    scale, edge = scale_of(look), None if look.ink == "colour" else look.accent
    pen.path([rectangle(Box(0, 0, *look.card_size).inset(1.9 * scale), 2.8 * scale)], Style(edge, 0.25, WHITE))


def draw_track_card(pen: Pen, card: Card, look: Look, view: View = View.QUESTION) -> None:
    """All but the ground, which a sheet extends into its bleed."""
    scale, whole = scale_of(look), Box(0, 0, *look.card_size)
    draw_panel(pen, look)
    colour = number_colour(card, look)
    type = Type(12 * scale, colour, bold=True, align="centre")
    width = min(whole.width - 10 * scale, max(8 * scale, pen.fonts.width(card.id, type.size, True) + 3 * scale))
    badge = Box(1.2 * scale, whole.top - 9.2 * scale, width, 8 * scale)
    ring = 0.8 if look.ink == "colour" and has_coloured_numbers(look) else 0.35
    pen.path([rectangle(badge, badge.height / 2)], Style(colour, ring * scale, WHITE))
    label(pen, badge.inset(1.4 * scale), card.id, type)
    card.draw(pen, figure_room(look.card_size), look, view, badge)
