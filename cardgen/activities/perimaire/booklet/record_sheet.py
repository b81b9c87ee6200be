"""The sheet on which a table writes each card's area and perimeter before it plays."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest

from cardgen.activities.booklet_blocks import Masthead, OnePage
from cardgen.activities.edition import Edition
from cardgen.activities.perimaire.booklet.score_sheet import one_match
from cardgen.cards.card import Card
from cardgen.cards.citing import by_label
from cardgen.paper.blocks import Paragraph
from cardgen.paper.colours import SOFT_INK
from cardgen.paper.flow import Block, Frame, PageBreak, Strip
from cardgen.paper.pen import Style, line
from cardgen.paper.tables import Row, Table
from cardgen.paper.text import Type
from cardgen.words import Catalog

T = Catalog(__file__, "record_sheet")

_ROW_HEIGHTS = (13, 11, 9.5, 8.5, 7.5, 6.5)
_USUAL_HEIGHT = 9.5
_HEAD = Type(9.5, bold=True, align="centre")
_LABEL = Type(10.5, bold=True, align="centre")


class _CutLine:
    def strips(self, frame: Frame) -> Iterator[Strip]:
        style = Style(SOFT_INK, 0.3, dash=(2, 1.5))
        yield Strip(1, partial(line, start=(0, 0), end=(frame.width, 0), style=style), gap=6)


def record_sheet(edition: Edition) -> list[Block]:
    return _on_one_page(edition, [])


def record_and_score(edition: Edition) -> list[Block]:
    """To be cut apart, since the record lies face down while the score is kept."""
    return _on_one_page(edition, one_match())


def _on_one_page(edition: Edition, score: list[Block]) -> list[Block]:
    """With the tallest rows that fit."""
    cards = by_label(edition.cards)
    top: list[Block] = [Masthead(T("record-sheet")), Paragraph(T("how-to-fill"), Type(10), gap=2.5)]
    flowing: list[Block] = [*top, _table(cards, _USUAL_HEIGHT), PageBreak(), *score]
    if edition.large_print:
        return flowing
    below: list[Block] = [_CutLine(), *score] if score else []
    return [OnePage(([*top, _table(cards, height), *below] for height in _ROW_HEIGHTS), flowing)]


def _table(cards: Sequence[Card], height: float) -> Table:
    """The cards run down two columns."""
    labels, half = [[Paragraph(card.id, _LABEL)] for card in cards], math.ceil(len(cards) / 2)
    pairs = zip_longest(labels[:half], labels[half:], fillvalue=list[Paragraph]())
    rows = [Row([left, [], [], [], right], min_height=height) for left, right in pairs]
    header = Row([[Paragraph(T(key), _HEAD)] for key in ("card", "area", "perimeter", "checked-by")] * 2, shaded=True)
    return Table(header, rows, (14, 25, 28, 24) * 2, ruled=True, padding=0.8, gutter=2, parted_at=(4,))
