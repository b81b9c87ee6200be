"""The answer key: the table of areas and perimeters, then each card with its values."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from cardgen.activities.activity import Edition
from cardgen.activities.booklets import SHARED
from cardgen.activities.perimaire.values import area_of, ascending, perimeter_of
from cardgen.figures.card import Answer, Card, View
from cardgen.figures.citing import by_label
from cardgen.paper.blocks import SMALL, Heading, Paragraph, Title
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Size
from cardgen.paper.pictures import Picture
from cardgen.paper.tables import Cell, Columns, Gallery, Row, Table
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__, "key")

MOST_COLUMNS = 6
HEAD = Type(10, bold=True, align="centre")
LABELS = Type(10.5, align="centre")
COUNTED = Type(8.5, align="centre")

Column = Mapping[Answer, Sequence[Card]]
"""The cards that share a perimeter, by area."""


def answers(edition: Edition) -> list[Block]:
    cards, look = by_label(edition.cards), edition.look
    counted = any(perimeter_of(card).aside for card in cards)
    least = max(max(card.least_size(View.THUMBNAIL, look, edition.fonts)) for card in cards)
    side = min(32.0, max(14.0 if counted else 16.5, least))
    words = 29.5 if counted else 26
    return [
        Title(look.title, SHARED("answers")),
        Paragraph(T("how-to-read"), SMALL, gap=1),
        *_tables(cards),
        Heading(T("card-by-card")),
        Gallery([_tile(card, side, words, look) for card in cards], side + words, gutter=1, gap=3),
    ]


def values_of(card: Card) -> list[Message]:
    """Its area and its perimeter, then any other way to say that perimeter."""
    values = [T("area", area=area_of(card).text), T("perimeter", perimeter=perimeter_of(card).text)]
    return [*values, aside] if (aside := perimeter_of(card).aside) else values


def _tables(cards: Sequence[Card]) -> list[Block]:
    """One table, or one for each run of perimeters that fits across the page, then the totals that they split."""
    columns: dict[Answer, dict[Answer, list[Card]]] = defaultdict(lambda: defaultdict(list))
    for card in cards:
        columns[perimeter_of(card)][area_of(card)].append(card)
    perimeters = ascending(columns)
    width = math.ceil(len(perimeters) / math.ceil(len(perimeters) / MOST_COLUMNS))
    runs = [perimeters[start : start + width] for start in range(0, len(perimeters), width)]
    tables: list[Block] = [_table({perimeter: columns[perimeter] for perimeter in run}) for run in runs]
    if len(runs) > 1:
        counts = Counter(area_of(card) for card in cards)
        totals = [T("area-total", area=area.text, count=counts[area]) for area in ascending(counts)]
        tables.append(Paragraph(T("whole-deck", count=len(cards), totals=totals), SMALL, gap=2.5))
    return tables


def _table(columns: Mapping[Answer, Column]) -> Table:
    rows = []
    for area in ascending({area for column in columns.values() for area in column}):
        cells = [column.get(area, ()) for column in columns.values()]
        rows.append(Row([_head(T("area", area=area.text)), *map(_labels, cells), _total(cells)]))
    everything = [cell for column in columns.values() for cell in column.values()]
    totals = [*(_total(column.values()) for column in columns.values()), _total(everything)]
    header = Row([[], *map(_column_head, columns.values()), _head(T("total"))], shaded=True)
    footer = Row([_head(T("total")), *totals], shaded=True)
    return Table(header, [*rows, footer], (22, *[138 / len(columns)] * len(columns), 22), ruled=True, padding=1.3)


def _column_head(column: Column) -> Cell:
    cards = [card for cell in column.values() for card in cell]
    head = _head(T("perimeter", perimeter=perimeter_of(cards[0]).text))
    # A long slanted edge can measure a whole number, so equal perimeters need not be counted alike.
    counted = perimeter_of(cards[0]).aside if all(perimeter_of(card).aside for card in cards) else None
    return [*head, Paragraph(counted, COUNTED, gap=0)] if counted else head


def _head(text: Text) -> Cell:
    return [Paragraph(text, HEAD)]


def _labels(cards: Sequence[Card]) -> Cell:
    return [Paragraph(", ".join(card.id for card in cards), LABELS)] if cards else []


def _total(cells: Iterable[Sequence[Card]]) -> Cell:
    return _head(T("so-many-cards", count=sum(map(len, cells))))


def _tile(card: Card, side: float, words: float, look: Look) -> Cell:
    figure = Picture(Size(side, side), partial(card.draw, box=Box(0, 0, side, side), look=look, view=View.THUMBNAIL))
    area, perimeter, *counted = values_of(card)
    lines = [
        Paragraph(card.id, Type(10.5, look.accent, bold=True)),
        *(Paragraph(value, Type(9), gap=0) for value in (area, perimeter)),
        *(Paragraph(value, Type(7.5), gap=0) for value in counted),
    ]
    return [Columns([[figure], lines], (side + 1.6, words), gutter=1.6, centred=True)]
