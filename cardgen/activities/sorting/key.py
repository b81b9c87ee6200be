"""The self-correction table: each place of the mat, with the labels of its cards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import starmap

from cardgen.activities.booklet_blocks import Masthead, OnePage
from cardgen.activities.booklets import SHARED
from cardgen.activities.edition import Edition
from cardgen.activities.matching import answer_of, label_of
from cardgen.activities.sorting.mat import Mat
from cardgen.activities.sorting.places import Place
from cardgen.cards.card import Card, View
from cardgen.cards.citing import by_label
from cardgen.paper.blocks import NOTES, Paragraph
from cardgen.paper.flow import Block
from cardgen.paper.pen import Box, Size
from cardgen.paper.pictures import Picture
from cardgen.paper.tables import Cell, Columns, Gallery, Row, Table
from cardgen.paper.text import Type
from cardgen.words import Catalog, Text

T = Catalog(__file__)

_SHARES = (54, 18, 110)
# The side of a figure's outline or 0 for none, whether to say what proves the answer, and a row's padding.
_LAYOUTS = ((16, True, 1.3), (12, True, 1.0), (0, True, 1.8), (0, True, 1.0), (0, False, 1.0), (0, False, 0.4))


def answers(mat: Mat, edition: Edition) -> list[Block]:
    """Outlines and reasons give way, so that it keeps to one page."""
    look, bold = edition.look, Type(10, bold=True)

    def page(side: float, has_evidence: bool, padding: float) -> list[Block]:
        def row(place: Place) -> Row:
            copies = Counter(card.index for card in place.cards)
            cards = by_label({card.index: card for card in place.cards}.values())
            asides = [_aside(card, place, has_evidence) for card in cards]
            tiles = [tile(card, copies[card.index], aside) for card, aside in zip(cards, asides, strict=True)]
            width = 50 if any(asides) and not place.is_shared else side + 12 + 8 * place.is_shared
            count = Paragraph(str(len(place.cards)), bold._replace(align="centre"))
            return Row([[*_name(place)], [count], [Gallery(tiles, width, gutter=2, gap=1)]])

        def tile(card: Card, copies: int, aside: Text) -> Cell:
            label = T("copies", label=label_of(card), count=copies) if copies > 1 else label_of(card)
            words: list[Block] = [Paragraph(label, bold._replace(colour=look.accent))]
            words += [Paragraph(aside, Type(8.5), gap=0)] if aside else []
            if not side:
                return words
            # The evidence may name points.
            lettered = replace(look, lettered=has_evidence)
            draw = partial(card.draw, box=Box(0, 0, side, side), look=lettered, view=View.OUTLINE)
            shares = (side + 1.5, 38 if aside and has_evidence and not answer_of(card).prompt else 13)
            return [Columns([[Picture(Size(side, side), draw, gap=0)], words], shares, 1.5, centred=True)]

        header = Row([[Paragraph(T(key), bold)] for key in ("place", "how-many", "which")], shaded=True)
        table = Table(header, map(row, mat.places), _SHARES, ruled=True, padding=padding, gutter=3)
        return [Masthead(SHARED("answers")), Paragraph(T("how-to-check"), NOTES, gap=3), table]

    if edition.large_print:
        return page(0, True, 1.3)
    return [OnePage(starmap(page, _LAYOUTS), page(0, False, 1.0))]


def _name(place: Place) -> Iterator[Block]:
    yield Paragraph(place.name, Type(10, bold=True))
    if place.remark:
        yield Paragraph(place.remark, Type(8), gap=0)


def _aside(card: Card, place: Place, has_evidence: bool) -> Text:
    """In a shared place, the card's own answer."""
    answer = answer_of(card)
    return answer.spoken if place.is_shared else answer.evidence if has_evidence else ""
