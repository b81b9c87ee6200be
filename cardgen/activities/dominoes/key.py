"""The self-correction table: each figure by its label, with its answer, then one way to close the ring."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import starmap

from cardgen.activities.booklet_blocks import Masthead, OnePage
from cardgen.activities.booklets import SHARED
from cardgen.activities.edition import Edition
from cardgen.activities.links import Link
from cardgen.activities.matching import answer_of, answerable, has_prompt, label_of, numbered
from cardgen.cards.card import Card, View
from cardgen.cards.citing import by_label
from cardgen.paper.blocks import SMALL, Heading, Paragraph
from cardgen.paper.flow import DESIGN_SIZE, MARGIN, Block
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Size
from cardgen.paper.pictures import Picture
from cardgen.paper.tables import Cell, Columns, Gallery, Panel
from cardgen.paper.text import Type
from cardgen.words import Catalog

T = Catalog(__file__)

_MOST_ON_A_PAGE = 60
_LEAST_FIGURE, _LARGEST_FIGURE = 22.0, 40.0
_UNDER_WORDS = Size(42, 38)
_REDUCED = 0.85
_OUTLINES = (21.0, 17.0, 13.0)
_WORDS, _GUTTER = 27.0, 2.0
_PAGE = DESIGN_SIZE.width - 2 * MARGIN + _GUTTER


def answers(ring: Sequence[Link], edition: Edition) -> list[Block]:
    """If its figures would spill onto a second page, they give way to their outlines, or else to their labels."""
    cards, look = by_label(answerable(edition.cards)), edition.look
    is_only = len(set(numbered([link.asks for link in ring]))) == len(ring)
    order = Paragraph(" → ".join(link.asks.id for link in (*ring, ring[0])), Type(10, bold=True), gap=1)
    ending: list[Block] = (
        [Heading(T("the-ring")), order]
        if is_only
        else [Heading(T("a-ring")), order, Paragraph(T("other-rings"), SMALL)]
    )

    def page(view: View | None, size: Size, has_evidence: bool) -> list[Block]:
        def tile(card: Card) -> Cell:
            words = [*_words(card, look, has_evidence)]
            if view is None:
                return words
            figure = Picture(size, partial(card.draw, box=Box(0, 0, *size), look=look, view=view), gap=0)
            if size is _UNDER_WORDS:
                return [Panel([Columns([words[:1], words[1:]], (2, 3), 1)]), figure._replace(gap=1)]
            return [Columns([[figure], words], (size.width + 2, width - size.width), 2, centred=True)]

        # The words take what the columns leave of the page's width.
        width = _PAGE / (_PAGE // (size.width + _WORDS * (size is not _UNDER_WORDS) + _GUTTER)) - _GUTTER - 0.1
        tiles = Gallery([*map(tile, cards)], width, gutter=_GUTTER, gap=2.5)
        return [Masthead(SHARED("answers")), Paragraph(T("how-to-check"), SMALL, gap=2), tiles, *ending]

    least = zip(*(card.least_size(View.THUMBNAIL, look, edition.fonts) for card in cards), strict=True)
    size = Size(*(min(_LARGEST_FIGURE, max(_LEAST_FIGURE, *sides)) for sides in least))
    whole = page(View.THUMBNAIL, size, True)
    if len(cards) > _MOST_ON_A_PAGE or edition.large_print:
        return whole
    # A question's values are already as small as can be read.
    reduced = Size(_REDUCED * size.width, _REDUCED * size.height)
    sizes = [_UNDER_WORDS, size] if any(map(has_prompt, cards)) else [size, reduced]
    layouts = [(View.THUMBNAIL, each, has_evidence) for has_evidence in (True, False) for each in sizes]
    layouts += [(View.OUTLINE, Size(side, side), False) for side in _OUTLINES]
    return [OnePage(starmap(page, [*layouts, (None, Size(0, 0), False)]), whole)]


def _words(card: Card, look: Look, has_evidence: bool) -> Iterator[Block]:
    answer = answer_of(card)
    yield Paragraph(label_of(card), Type(9.5, look.accent, bold=True))
    yield Paragraph(answer.spoken, Type(9.5, bold=True), gap=0)
    for aside in filter(None, (answer.remark, answer.evidence if has_evidence else "")):
        yield Paragraph(aside, Type(8), gap=0)
