"""The answer key: each track card, what it shows, its nature and why."""

from functools import partial

from cardgen.activities.activity import Edition
from cardgen.activities.booklets import SHARED
from cardgen.activities.pikpoly.naming import name_of
from cardgen.activities.pikpoly.palette import nature_colour
from cardgen.figures.card import Card, View
from cardgen.figures.citing import by_label
from cardgen.paper.blocks import SMALL, Paragraph, Title
from cardgen.paper.colours import SOFT_INK
from cardgen.paper.flow import Block
from cardgen.paper.pen import Box
from cardgen.paper.pictures import Picture
from cardgen.paper.tables import Row, Table
from cardgen.paper.text import Type
from cardgen.words import Catalog

T = Catalog(__file__, "key")

HEAD = Type(10, bold=True)
CENTRED_HEAD = Type(10, bold=True, align="centre")


def answers(edition: Edition) -> list[Block]:
    look = edition.look
    heads = {"number": CENTRED_HEAD, "figure": CENTRED_HEAD, "shows": HEAD, "nature": HEAD}
    header = Row([[Paragraph(T(key), type)] for key, type in heads.items()], shaded=True)
    rows = [_row(card, edition) for card in by_label(edition.cards)]
    longest = max(len(card.id) for card in edition.cards)
    return [
        Title(look.title, SHARED("answers")),
        Paragraph(T("how-to-read"), SMALL, gap=1),
        Table(header, rows, (min(34, 8 + 2.8 * max(longest, 2)), 38, 50, 80), padding=0.8),
    ]


def _row(card: Card, edition: Edition) -> Row:
    look, name = edition.look, name_of(card)
    colour = nature_colour(name, look)
    nature = [Paragraph(look.say(name.text, "cap"), Type(11, colour, bold=True))]
    if name.reason:
        nature.append(Paragraph(name.reason, Type(9, SOFT_INK), gap=0.4))
    shows = name.evidence if isinstance(name.evidence, str) else look.say(name.evidence, "cap")
    number = Paragraph(card.id, Type(14 if len(card.id) < 8 else 10, colour, bold=True, align="centre"))
    size = card.least_size(View.THUMBNAIL, look, edition.fonts)
    figure = Picture(size, partial(card.draw, box=Box(0, 0, *size), look=look, view=View.THUMBNAIL))
    return Row([[number], [figure], [Paragraph(shows, Type(9.5))], nature])
