"""The answer key: each track card, what it shows, its nature and why."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cardgen.games.booklets import SHARED, by_label
from cardgen.games.game import Edition
from cardgen.games.pikpoly.card import PikpolyCard
from cardgen.games.pikpoly.figure import draw_figure, lay_out
from cardgen.games.pikpoly.palette import nature_colour
from cardgen.paper.blocks import SMALL, Paragraph, Title
from cardgen.paper.colours import SOFT_INK
from cardgen.paper.flow import Block, Frame, Strip
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.paper.pictures import Picture
from cardgen.paper.tables import Row, Table
from cardgen.paper.text import Type
from cardgen.words import Catalog

T = Catalog(__file__, "key")

HEAD = Type(10, bold=True)
CENTRED_HEAD = Type(10, bold=True, align="centre")

# Capitals that stand for points, unlike those of "C'est" and "A square".
_NAMES_A_POINT = re.compile(r"\b(?!A [a-z])[A-DOÂĈ]{1,4}\b(?![’'])|(?<=[a-zà] )A\b")
_PLAIN = Box(0, 0, 46, 27), 0.66
_WITH_WORDS = Box(0, 0, 36, 32), 0.95


def answers(edition: Edition[PikpolyCard]) -> list[Block]:
    look = edition.look
    heads = {"number": CENTRED_HEAD, "figure": CENTRED_HEAD, "shows": HEAD, "nature": HEAD}
    header = Row([[Paragraph(T(key), type)] for key, type in heads.items()], shaded=True)
    rows = [_row(card, look) for card in by_label(edition.cards)]
    longest = max(len(card.id) for card in edition.cards)
    return [
        Title(look.title, SHARED("answers")),
        Paragraph(T("how-to-read"), SMALL, gap=1),
        Table(header, rows, (min(34, 8 + 2.8 * max(longest, 2)), 38, 50, 80), padding=0.8),
    ]


def _row(card: PikpolyCard, look: Look) -> Row:
    colour = nature_colour(card.declared, look)
    nature = [Paragraph(look.say(card.declared.label, "cap"), Type(11, colour, bold=True))]
    if card.reason:
        nature.append(Paragraph(card.reason, Type(9, SOFT_INK), gap=0.4))
    shows = card.shows if isinstance(card.shows, str) else look.say(card.shows, "cap")
    number = Paragraph(card.id, Type(14 if len(card.id) < 8 else 10, colour, bold=True, align="centre"))
    return Row([[number], [_Thumbnail(card)], [Paragraph(shows, Type(9.5))], nature])


@dataclass(frozen=True)
class _Thumbnail:
    """A card's figure, lettered if its row names a point, and drawn larger if it carries anything to read."""

    card: PikpolyCard

    def strips(self, frame: Frame) -> Iterator[Strip]:
        card, look, points = self.card, frame.look, self.card.points
        if not points:
            return
        lettered = any(_NAMES_A_POINT.search(look.say(text or "")) for text in (card.shows, card.reason))
        small = lay_out(tuple(points.items()), card.marks, _PLAIN[0], look.lang, frame.fonts, lettered, None)
        box, scale = _WITH_WORDS if any(glyph.text for glyph in small.glyphs) else _PLAIN

        def draw(pen: Pen) -> None:
            with pen.placed(0, 0, scale=scale):
                draw_figure(pen, points, card.marks, box, look, lettered)

        yield from Picture(Size(box.width * scale, box.height * scale), draw).strips(frame)
