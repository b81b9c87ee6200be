"""The picture of a shipped deck on the shelf: its first figure, beside its game's logo and character."""

from dataclasses import replace
from functools import cache

from cardgen import api
from cardgen.cards.card import View
from cardgen.kit.options import read_options
from cardgen.paper.colours import NIGHT, WHITE
from cardgen.paper.creatures import draw_creature
from cardgen.paper.emblem import draw_logo, draw_rays
from cardgen.paper.pen import Box, Page, Pen, Size, Style, rectangle
from cardgen.paper.svg import preview_svg
from cardgen.verify import verify

_SIZE = Size(90, 50)
_CARD = Box(-19, -19.5, 38, 39)


@cache
def cover(name: str, lang: str) -> str:
    """As SVG. Only the card that it shows is judged."""
    deck, printing = api.load(name), read_options({"lang": lang})
    report = verify(replace(deck, cards=deck.cards[:1]), twice=False)
    card, look = report.cards[0], replace(printing.look(report), asks=False, hints=False)
    # Decks of one game have different members of its cast.
    creature = look.brand.cast[[*api.shipped_decks()].index(name) % len(look.brand.cast)]

    def draw(pen: Pen) -> None:
        pen.path([rectangle(Box(0, 0, *_SIZE))], Style(fill=look.colour.tint(0.2)))
        draw_rays(pen, (66, 28), _SIZE.width, look.colour.tint(0.28))
        with pen.placed(23.5, 25, 4):
            pen.path([rectangle(_CARD, 2.5)], Style(NIGHT.tint(0.25), 0.3, WHITE))
            side = max(*card.least_size(View.THUMBNAIL, look, pen.fonts), 20)
            with pen.placed(0, 0, scale=(_CARD.width - 4) / side):
                card.draw(pen, Box(-side / 2, -side / 2, side, side), look, View.THUMBNAIL)
        draw_creature(pen, creature, (66.5, 31), 13, look, -5)
        draw_logo(pen, Box(44, 4, 45, 14), look)

    return preview_svg(Page(_SIZE, draw), printing.fonts, grey=False)
