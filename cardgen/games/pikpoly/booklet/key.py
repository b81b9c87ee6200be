"""The answer key: each track card, what it shows, its nature and why."""

from cardgen.games.booklets import SHARED, by_label
from cardgen.games.game import Edition
from cardgen.games.pikpoly.booklet.diagrams import thumbnail
from cardgen.games.pikpoly.card import PikpolyCard
from cardgen.games.pikpoly.palette import nature_colour
from cardgen.paper.blocks import SMALL, Paragraph, Title
from cardgen.paper.colours import INK, SOFT_INK
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.tables import Row, Table
from cardgen.paper.text import Type
from cardgen.words import Catalog

T = Catalog(__file__, "key")

HEAD = Type(10, bold=True)
CENTRED_HEAD = Type(10, bold=True, align="centre")


def answers(edition: Edition[PikpolyCard]) -> list[Block]:
    look = edition.look
    heads = {"number": CENTRED_HEAD, "figure": CENTRED_HEAD, "shows": HEAD, "nature": HEAD}
    header = Row([[Paragraph(T(key), type)] for key, type in heads.items()], shaded=True)
    rows = [_row(card, look) for card in by_label(edition.cards)]
    longest = max(len(card.id) for card in edition.cards)
    return [
        Title(look.title, SHARED("answers")),
        Paragraph(T("how-to-read"), SMALL, gap=1),
        Table(header, rows, (min(34, 8 + 2.8 * max(longest, 2)), 38, 48, 82), padding=0.8),
    ]


def _row(card: PikpolyCard, look: Look) -> Row:
    colour = nature_colour(card.declared, look) if look.hints else INK
    nature = [Paragraph(look.say(card.declared.label, "cap"), Type(11, colour, bold=True))]
    if card.reason:
        nature.append(Paragraph(card.reason, Type(8.5, SOFT_INK), gap=0.4))
    shows = card.shows if isinstance(card.shows, str) else look.say(card.shows, "cap")
    number = Paragraph(card.id, Type(14 if len(card.id) < 8 else 10, colour, bold=True, align="centre"))
    return Row([[number], [thumbnail(card, look)], [Paragraph(shows, Type(9.5))], nature])
