"""The answer key: the table of areas and perimeters, then each card with its values."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from cardgen.games.booklets import SHARED, by_label
from cardgen.games.game import Edition
from cardgen.games.perimaire.card import PerimaireCard
from cardgen.games.perimaire.faces import draw_figure
from cardgen.geometry.exact import Exact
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

Column = Mapping[Exact, Sequence[PerimaireCard]]
"""The cards that share a perimeter, by area."""


def answers(edition: Edition[PerimaireCard]) -> list[Block]:
    cards, look = by_label(edition.cards), edition.look
    counted = any(map(_as_counted, cards))
    side = min(32.0, max(14.0 if counted else 16.5, 3.6 * max(cards[0].grid)))
    words = 29.5 if counted else 26
    return [
        Title(look.title, SHARED("answers")),
        Paragraph(T("how-to-read"), SMALL, gap=1),
        *_tables(cards),
        Heading(T("card-by-card")),
        Gallery([_tile(card, side, words, look) for card in cards], side + words, gutter=1, gap=3),
    ]


def values_of(card: PerimaireCard) -> list[Message]:
    """Its area and its perimeter, then that perimeter as counted if it has diagonals."""
    values = [T("area", area=str(card.area)), T("perimeter", perimeter=str(card.perimeter))]
    return [*values, counted] if (counted := _as_counted(card)) else values


def _as_counted(card: PerimaireCard) -> Message | None:
    """The perimeter for a pupil who has not met √2, where it has diagonals."""
    sides, diagonals = card.sides_and_diagonals or (0, 0)
    if not diagonals:
        return None
    return T("sides-and-diagonals" if sides else "diagonals", sides=sides, diagonals=diagonals)


def _tables(cards: Sequence[PerimaireCard]) -> list[Block]:
    """One table, or one for each run of perimeters that fits across the page, then the totals that they split."""
    columns: dict[Exact, dict[Exact, list[PerimaireCard]]] = defaultdict(lambda: defaultdict(list))
    for card in cards:
        columns[card.perimeter][card.area].append(card)
    perimeters = sorted(columns)
    width = math.ceil(len(perimeters) / math.ceil(len(perimeters) / MOST_COLUMNS))
    runs = [perimeters[start : start + width] for start in range(0, len(perimeters), width)]
    tables: list[Block] = [_table({perimeter: columns[perimeter] for perimeter in run}) for run in runs]
    if len(runs) > 1:
        counts = Counter(card.area for card in cards)
        totals = [T("area-total", area=str(area), count=counts[area]) for area in sorted(counts)]
        tables.append(Paragraph(T("whole-deck", count=len(cards), totals=totals), SMALL, gap=2.5))
    return tables


def _table(columns: Mapping[Exact, Column]) -> Table:
    rows = []
    for area in sorted({area for column in columns.values() for area in column}):
        cells = [column.get(area, ()) for column in columns.values()]
        rows.append(Row([_head(T("area", area=str(area))), *map(_labels, cells), _total(cells)]))
    everything = [cell for column in columns.values() for cell in column.values()]
    totals = [*(_total(column.values()) for column in columns.values()), _total(everything)]
    header = Row([[], *map(_column_head, columns.values()), _head(T("total"))], shaded=True)
    footer = Row([_head(T("total")), *totals], shaded=True)
    return Table(header, [*rows, footer], (22, *[138 / len(columns)] * len(columns), 22), ruled=True, padding=1.3)


def _column_head(column: Column) -> Cell:
    cards = [card for cell in column.values() for card in cell]
    head = _head(T("perimeter", perimeter=str(cards[0].perimeter)))
    # A long slanted edge can measure a whole number, so equal perimeters need not be counted alike.
    counted = _as_counted(cards[0]) if all(card.sides_and_diagonals for card in cards) else None
    return [*head, Paragraph(counted, COUNTED, gap=0)] if counted else head


def _head(text: Text) -> Cell:
    return [Paragraph(text, HEAD)]


def _labels(cards: Sequence[PerimaireCard]) -> Cell:
    return [Paragraph(", ".join(card.id for card in cards), LABELS)] if cards else []


def _total(cells: Iterable[Sequence[PerimaireCard]]) -> Cell:
    return _head(T("so-many-cards", count=sum(map(len, cells))))


def _tile(card: PerimaireCard, side: float, words: float, look: Look) -> Cell:
    figure = Picture(Size(side, side), partial(draw_figure, card=card, box=Box(0, 0, side, side), look=look))
    area, perimeter, *counted = values_of(card)
    lines = [
        Paragraph(card.id, Type(10.5, look.accent, bold=True)),
        *(Paragraph(value, Type(9), gap=0) for value in (area, perimeter)),
        *(Paragraph(value, Type(7.5), gap=0) for value in counted),
    ]
    return [Columns([[figure], lines], (side + 1.6, words), gutter=1.6, centred=True)]
