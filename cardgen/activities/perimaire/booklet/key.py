"""The answer key: the table of areas and perimeters, then each card with its values."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import zip_longest

from cardgen.activities.booklet_blocks import Masthead, OnePage
from cardgen.activities.booklets import SHARED
from cardgen.activities.edition import Edition
from cardgen.activities.matching import in_each_form
from cardgen.activities.perimaire.values import area_of, ascending, perimeter_of
from cardgen.cards.card import Answer, Card, View
from cardgen.cards.citing import by_label
from cardgen.paper.blocks import SMALL, Heading, Paragraph
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Size
from cardgen.paper.pictures import Picture
from cardgen.paper.tables import Cell, Columns, Gallery, Row, Table
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message, Text, render

T = Catalog(__file__, "key")

MOST_COLUMNS = 6
MOST_ON_A_PAGE = 48
_OUTLINE = 13
_NO_BREAK = "\u00a0"
_SHORT_VALUE = 9
_LARGEST_BESIDE = 26
HEAD = Type(10, bold=True, align="centre")
LABELS = Type(10.5, align="centre")
COUNTED = Type(8.5, align="centre")

Column = Mapping[Answer, Sequence[Card]]
"""The cards that share a perimeter, by area."""


def answers(edition: Edition) -> list[Block]:
    """If its figures would spill onto a second page, they give way to their outlines, or else to the tables alone."""
    cards = by_label(edition.cards)
    tables = [Masthead(SHARED("answers")), *_tables(cards, edition.played)]

    def with_tiles(tiles: Gallery) -> list[Block]:
        return [*tables, Heading(T("card-by-card")), tiles]

    whole = with_tiles(_tiles(cards, edition))
    if len(cards) > MOST_ON_A_PAGE or edition.large_print:
        return whole
    return [OnePage([whole, with_tiles(_outlines(cards, edition.look)), tables], whole)]


def values_of(card: Card) -> list[tuple[Message, Message | None]]:
    """Its area and its perimeter, each with any other way to say it."""
    area, perimeter = area_of(card), perimeter_of(card)
    return [(T("area", area=area.text), area.aside), (T("perimeter", perimeter=perimeter.text), perimeter.aside)]


def _tables(cards: Sequence[Card], played: Sequence[Card]) -> list[Block]:
    """One table, or two if the perimeters do not fit across the page. More would be nearly empty: lists do better."""
    columns: dict[Answer, dict[Answer, list[Card]]] = defaultdict(lambda: defaultdict(list))
    for card in cards:
        columns[perimeter_of(card)][area_of(card)].append(card)
    perimeters = ascending(columns)
    most = MOST_COLUMNS - any(len(render(each.text, "fr")) > _SHORT_VALUE for each in perimeters)
    if len(perimeters) <= most:
        return [Paragraph(T("how-to-read"), SMALL, gap=1), _table({each: columns[each] for each in perimeters}, cards)]
    if len(perimeters) > 2 * most:
        return [
            Paragraph(T("how-to-read-lists"), SMALL, gap=1),
            _list(cards, area_of, T("areas")),
            _list(cards, perimeter_of, T("perimeters")),
        ]
    half = math.ceil(len(perimeters) / 2)
    counts = Counter(map(area_of, played))
    totals = [T("area-total", area=area.text, count=counts[area]) for area in ascending(counts)]
    return [
        Paragraph(T("how-to-read-both"), SMALL, gap=1),
        *(_table({each: columns[each] for each in run}, cards) for run in (perimeters[:half], perimeters[half:])),
        Paragraph(T("whole-deck", count=len(played), totals=totals), SMALL, gap=2.5),
    ]


def _list(cards: Sequence[Card], value_of: Callable[[Card], Answer], title: Message) -> Table:
    """The cards that share each value, down two columns."""
    sharing: dict[Answer, list[Card]] = defaultdict(list)
    for card in cards:
        sharing[value_of(card)].append(card)
    groups = [sharing[each] for each in ascending(sharing)]
    entries = [[_head(_in_each_unit(same, value_of), same, value_of), _labels(same)] for same in groups]
    half = math.ceil(len(entries) / 2)
    rows = [Row([*left, *right]) for left, right in zip_longest(entries[:half], entries[half:], fillvalue=list[Cell]())]
    return Table(Row([_head(title), _head(T("cards"))] * 2, shaded=True), rows, (2, 3, 2, 3), ruled=True, padding=1)


def _in_each_unit(cards: Sequence[Card], value_of: Callable[[Card], Answer]) -> Text:
    return in_each_form(map(value_of, cards), lambda value: value.text)


def _table(columns: Mapping[Answer, Column], deck: Sequence[Card]) -> Table:
    """A row is named alike in both tables, whatever the units of the cards that each has."""
    rows = []
    for area in ascending({area for column in columns.values() for area in column}):
        cells = [column.get(area, ()) for column in columns.values()]
        cards = [card for cell in cells for card in cell]
        head = _head(
            T("area", area=_in_each_unit([card for card in deck if area_of(card) == area], area_of)), cards, area_of
        )
        rows.append(Row([head, *map(_labels, cells), _total(cells)]))
    everything = [cell for column in columns.values() for cell in column.values()]
    totals = [*(_total(column.values()) for column in columns.values()), _total(everything)]
    header = Row([[], *map(_column_head, columns.values()), _head(T("total"))], shaded=True)
    footer = Row([_head(T("total")), *totals], shaded=True)
    is_short = all(isinstance(area.text, str) for column in columns.values() for area in column)
    first, last = (22, 22) if is_short else (33, 20)
    shares = (first, *[(182 - first - last) / len(columns)] * len(columns), last)
    return Table(header, [*rows, footer], shares, ruled=True, padding=1.3)


def _column_head(column: Column) -> Cell:
    cards = [card for cell in column.values() for card in cell]
    text = _in_each_unit(cards, perimeter_of)
    return _head(T("perimeter" if isinstance(text, str) else "perimeter-above", perimeter=text), cards, perimeter_of)


def _head(text: Text, cards: Sequence[Card] = (), value_of: Callable[[Card], Answer] = area_of) -> Cell:
    """With the other way to say the value, if all the cards say it so: equal perimeters need not be counted alike."""
    aside = value_of(cards[0]).aside if cards else None
    is_shared = len({render(value_of(card).aside or "", "fr") for card in cards}) == 1
    return [Paragraph(text, HEAD), *([Paragraph(aside, COUNTED, gap=0)] if aside and is_shared else [])]


def _labels(cards: Sequence[Card]) -> Cell:
    return [Paragraph(", ".join(card.id for card in cards), LABELS)] if cards else []


def _total(cells: Iterable[Sequence[Card]]) -> Cell:
    return _head(T("so-many-cards", count=sum(map(len, cells))))


def _tiles(cards: Sequence[Card], edition: Edition) -> Gallery:
    """A small figure has its values beside it, and a large one under it."""
    look = edition.look
    counted = any(aside for card in cards for _, aside in values_of(card))
    least = max(max(card.least_size(View.THUMBNAIL, look, edition.fonts)) for card in cards)
    side = min(32.0, max(14.0 if counted else 16.5, least))
    if side > _LARGEST_BESIDE:
        return Gallery([_tall_tile(card, side, look) for card in cards], 33, gutter=2.5, gap=4)
    words = 29.5 if counted else 26
    shares = side + 1.6, words
    tiles = [[Columns([[_figure(card, side, look)], _words(card, look)], shares, 1.6, centred=True)] for card in cards]
    return Gallery(tiles, side + words, gutter=1, gap=3)


def _outlines(cards: Sequence[Card], look: Look) -> Gallery:
    """A value's other form is left to the tables."""

    def tile(card: Card) -> Cell:
        label, *_ = _words(card, look)
        # A line may break before a value, but not inside it.
        parted = (look.say(value).partition(" ") for value, _ in values_of(card))
        values = [Paragraph(f"{name} {value.replace(' ', _NO_BREAK)}", Type(8.5), gap=0) for name, _, value in parted]
        figure = _figure(card, _OUTLINE, look, View.OUTLINE)
        return [Columns([[figure], [label, *values]], (_OUTLINE + 1.6, 31.5), 1.6, centred=True)]

    return Gallery([*map(tile, cards)], 44, gutter=1, gap=2.5)


def _tall_tile(card: Card, side: float, look: Look) -> Cell:
    label, first, *others = _words(card, look, "centre", 8.5)
    return [label, _figure(card, side, look), first._replace(gap=1), *others]


def _figure(card: Card, side: float, look: Look, view: View = View.THUMBNAIL) -> Picture:
    draw = partial(card.draw, box=Box(0, 0, side, side), look=look, view=view)
    return Picture(Size(side, side), draw, gap=0)


def _words(card: Card, look: Look, align: str = "left", size: float = 9) -> list[Paragraph]:
    lines = [Paragraph(card.id, Type(10.5, look.accent, bold=True, align=align))]
    for value, aside in values_of(card):
        lines.append(Paragraph(value, Type(size, align=align), gap=0))
        lines += [Paragraph(aside, Type(7.5, align=align), gap=0)] if aside else []
    return lines
