"""The self-correction table: each track card's figure, the property that it shows or its question, and its answer."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest

from cardgen.activities.booklet_blocks import Masthead, OnePage
from cardgen.activities.booklets import SHARED
from cardgen.activities.edition import Edition
from cardgen.activities.matching import has_prompt
from cardgen.activities.pikpoly.naming import Wording, answer_of
from cardgen.activities.pikpoly.palette import number_colour
from cardgen.activities.questions import stated
from cardgen.cards.card import Card, View
from cardgen.cards.citing import by_label
from cardgen.paper.blocks import SMALL, Paragraph
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Size
from cardgen.paper.pictures import Picture
from cardgen.paper.tables import Cell, Columns, Row, Table
from cardgen.paper.text import Type
from cardgen.words import Catalog

T = Catalog(__file__, "key")

HEAD = Type(9, bold=True)
SHOWN = Type(8.5)
MOST_ON_A_PAGE = 32
TILES_ABREAST = 4
_COLUMNS = ("number", "figure", "shows", "nature")
_SHORT_LABEL = 3
_NARROW_FIGURE = 32
_ZOOMS = (1.0, 0.92, 0.87)
"""Of a thumbnail. Any smaller, and its letters would not survive a photocopier."""
_QUESTION_ZOOM = 1.25
"""Where the page has room, since a question's figure is known by its values."""

Sizes = dict[int, Size]


def answers(edition: Edition) -> list[Block]:
    cards, look = by_label(edition.cards), edition.look
    sizes = {card.index: card.least_size(View.THUMBNAIL, look, edition.fonts) for card in cards}
    head: list[Block] = [Masthead(SHARED("answers")), Paragraph(Wording(T, cards)("how-to-read"), SMALL)]
    are_labels_short = all(len(card.id) <= _SHORT_LABEL for card in cards)
    are_narrow = all(size.width <= _NARROW_FIGURE for size in sizes.values())

    def layouts() -> Iterator[Table]:
        if any(map(has_prompt, cards)):
            yield _tiles(cards, sizes, _QUESTION_ZOOM, look)
        yield _single(cards, sizes, look)
        if are_labels_short:
            half = math.ceil(len(cards) / 2)
            yield from (_double(cards[:half], cards[half:], sizes, zoom, look) for zoom in _ZOOMS[1:])
        yield from (_tiles(cards, sizes, zoom, look) for zoom in _ZOOMS)

    if are_labels_short and are_narrow:
        flowing = _double(cards[0::2], cards[1::2], sizes, _ZOOMS[1], look)
    else:
        flowing = _tiles(cards, sizes, 1, look) if are_labels_short else _single(cards, sizes, look)
    tried = layouts() if len(cards) <= MOST_ON_A_PAGE and not edition.large_print else ()
    return [OnePage(([*head, table] for table in tried), [*head, flowing])]


def _single(cards: Sequence[Card], sizes: Sizes, look: Look) -> Table:
    labels = min(34, 8 + 2.8 * max(2, *(len(card.id) for card in cards)))
    rows = (Row(_cells(card, sizes, 1, look, Type(10))) for card in cards)
    return Table(Row(_heads(cards), shaded=True), rows, (labels, 42, 80, 48), padding=0.8)


def _double(left: Sequence[Card], right: Sequence[Card], sizes: Sizes, zoom: float, look: Look) -> Table:
    """Two tables side by side."""
    rows = (
        Row([cell for card in pair if card for cell in _cells(card, sizes, zoom, look, SHOWN)])
        for pair in zip_longest(left, right)
    )
    figures = zoom * max(size.width for size in sizes.values()) + 1
    shares = (8, figures, 55 - figures, 28)
    return Table(Row(_heads(left) * 2, shaded=True), rows, shares * 2, padding=1, gutter=1.8, parted_at=(4,))


def _tiles(cards: Sequence[Card], sizes: Sizes, zoom: float, look: Look) -> Table:
    """For figures that carry letters and measures: each has its nature and its property under it."""

    def tile(card: Card) -> Cell:
        label, figure, shows, nature = _cells(card, sizes, zoom, look, SHOWN)
        if len(card.id) > _SHORT_LABEL:
            return [*label, *figure, *nature, *shows]
        return [Columns([label, figure], (8, 36), gutter=0), *nature, *shows]

    runs = (cards[start : start + TILES_ABREAST] for start in range(0, len(cards), TILES_ABREAST))
    rows = (Row([*map(tile, run)], centred=False) for run in runs)
    return Table(Row([]), rows, [1] * TILES_ABREAST, ruled=True, padding=0.8, gutter=2.4)


def _heads(cards: Sequence[Card]) -> list[Cell]:
    say, centred = Wording(T, cards), Type(HEAD.size, bold=True, align="centre")
    return [[Paragraph(say(key), centred if key in ("number", "figure") else HEAD)] for key in _COLUMNS]


def _cells(card: Card, sizes: Sizes, zoom: float, look: Look, type: Type) -> list[Cell]:
    """Only the number may have its answer's colour: words stay black, for the photocopier."""
    name = answer_of(card)
    number = Type(13 if len(card.id) < _SHORT_LABEL else 9, number_colour(card, look), bold=True, align="centre")
    size = Size(*(zoom * side for side in sizes[card.index]))
    figure = Picture(size, partial(card.draw, box=Box(0, 0, *size), look=look, view=View.THUMBNAIL), gap=0)
    beside = name.prompt or name.evidence
    shows = beside if isinstance(beside, str) else look.say(beside, "cap")
    nature = Paragraph(stated(name), Type(type.size + 0.3, bold=True), gap=0)
    return [[Paragraph(card.id, number)], [figure], [Paragraph(shows, type, gap=0)], [nature]]
