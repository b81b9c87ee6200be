"""The face of a track card: a number and a coded figure."""

from cardgen.games.pikpoly.card import PikpolyCard
from cardgen.games.pikpoly.figure import draw_figure
from cardgen.games.pikpoly.palette import nature_colour
from cardgen.paper.colours import SOFT_INK, WHITE, Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Style, rectangle
from cardgen.paper.sizes import CARD_SIZES
from cardgen.paper.text import Type, fit, label
from cardgen.words import Catalog

T = Catalog(__file__, "faces")

CARD_SIZE = CARD_SIZES["square"]


def scale_of(look: Look) -> float:
    return min(look.card_size) / CARD_SIZE.width


def track_ground(look: Look) -> Colour | None:
    return look.wash(0.3 if look.ink == "grey" else 0.8)


def draw_face(pen: Pen, card: PikpolyCard, look: Look) -> None:
    pen.path([rectangle(Box(0, 0, *look.card_size))], Style(fill=track_ground(look)))
    draw_track_card(pen, card, look)


def draw_track_card(pen: Pen, card: PikpolyCard, look: Look) -> None:
    """All but the ground, which a sheet extends into its bleed."""
    scale, whole = scale_of(look), Box(0, 0, *look.card_size)
    edge = None if look.ink == "colour" else look.accent
    pen.path([rectangle(whole.inset(2.2 * scale), 2.8 * scale)], Style(edge, 0.25, WHITE))

    colour = nature_colour(card.nature or card.declared, look)
    type = Type(14 * scale, colour, bold=True, align="centre")
    width = min(whole.width - 10 * scale, max(9.4 * scale, pen.fonts.width(card.id, type.size, True) + 3.6 * scale))
    badge = Box(1.5 * scale, whole.top - 10.9 * scale, width, 9.4 * scale)
    ring = 0.35 if look.ink != "colour" or not look.hints else 0.8
    pen.path([rectangle(badge, badge.height / 2)], Style(colour, ring * scale, WHITE))
    label(pen, badge.inset(1.6 * scale), card.id, type)
    room = whole.inset(5.2 * scale)
    if card.points:
        draw_figure(pen, card.points, card.marks, room, look, keep_out=badge)
    else:
        fit(pen, room, "?", Type(40 * scale, SOFT_INK, align="centre"))


def draw_correction(pen: Pen, card: PikpolyCard, look: Look) -> None:
    """A figure with the same marks that is not what the card says; failing that, what the marks prove."""
    scale = scale_of(look)
    room = Box(0, 0, *look.card_size).inset(3 * scale)
    caption = room._replace(height=8 * scale)
    if card.counterexample:
        text = T("counterexample", nature=card.declared.label)
    else:
        text = T("proved", nature=card.nature.label) if card.nature else T("nothing-proved")
    fit(pen, caption, look.say(text), Type(8.5 * scale, bold=True, align="centre"))
    above = room._replace(y=caption.top, height=room.height - caption.height)
    points = card.counterexample or card.points
    if points:
        draw_figure(pen, points, card.marks, above, look, lettered=True)
    elif card.reason:
        fit(pen, above, look.say(card.reason), Type(9 * scale, SOFT_INK, align="centre"))
