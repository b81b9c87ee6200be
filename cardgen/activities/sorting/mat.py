"""The mat that suits a deck and its paper: a tree of natures, a table of areas and perimeters, or a line of values."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import Literal, NamedTuple

from cardgen.activities.edition import Edition
from cardgen.activities.matching import answerable, question_of
from cardgen.activities.sorting.places import Place, at_most, by_answer, by_both, by_value, have_both, in_lots
from cardgen.activities.sorting.sheet import TREE_GUTTER, Room, Sheet, Slot
from cardgen.activities.sorting.tree import tree_sheets
from cardgen.cards.card import Card
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Topic
from cardgen.paper.layout import plan_layout
from cardgen.words import Catalog, Text

T = Catalog(__file__)

# What four pupils can reach on their table.
_MOST_SHEETS, _MOST_PLACES = 4, 36
# An economy kit has five sheets for 24 cards, of which the rules and the answer table take two.
_ECONOMY_SHEETS, _USUAL_CARDS = 3, 24


class Mat(NamedTuple):
    """Each card is in exactly one of the `places`."""

    kind: Literal["tree", "table", "line"]
    places: Sequence[Place]
    sheets: Sequence[Sheet]
    room: Room

    @property
    def cards(self) -> list[Card]:
        return sorted((card for place in self.places for card in place.cards), key=lambda card: card.index)

    @property
    def topics(self) -> set[Topic | None]:
        return {place.topic for place in self.places}

    def question(self, card: Card) -> Text:
        """A card with two answers says which one counts, unless both do."""
        return "" if None in self.topics else question_of(card)


def mat_for(edition: Edition) -> Mat:
    """It has no place if no card has an answer."""
    cards, room = answerable(edition.played), Room(edition.board_paper or edition.paper, edition.look.card_size)
    most_sheets, most_places = _MOST_SHEETS, _MOST_PLACES
    if edition.economy:
        of_cards = math.ceil(_USUAL_CARDS / len(plan_layout(room.card, edition.sheet).slots))
        most_sheets = max(1, _ECONOMY_SHEETS - of_cards)
        most_places = min(most_places, most_sheets * math.prod(room.capacity()))
    places = by_answer(cards)
    if have_both(cards) and 0 < len(pairs := by_both(cards)) <= most_places:
        table = [*_table_sheets(cards, pairs, room)]
        if len(table) <= most_sheets:
            return Mat("table", pairs, table, room)
        return Mat("line", pairs, _line_sheets(pairs, room), room)
    is_of_natures = {place.topic for place in places} == {Topic.NATURE}
    if (
        is_of_natures
        and min(room.capacity(gutter=TREE_GUTTER)) >= 3
        and len(tree := tree_sheets(places)) <= most_sheets
    ):
        return Mat("tree", places, tree, room)
    places = at_most(places, most_places)
    return Mat("line", places, _line_sheets(places, room), room)


def _table_sheets(cards: Sequence[Card], places: Sequence[Place], room: Room) -> Iterator[Sheet]:
    """Each sheet repeats its heads, so that none need be glued to another, and rows have only the columns they use."""

    def cell(row: Place, column: Place) -> Place | None:
        both = {card.index for card in row.cards} & {card.index for card in column.cards}
        return next((place for place in places if place.cards[0].index in both), None)

    across, down = room.capacity(is_table=True)
    areas = by_value(cards, Topic.AREA)
    for rows in in_lots(areas, math.ceil(len(areas) / down)):
        perimeters = by_value([card for row in rows for card in row.cards], Topic.PERIMETER)
        for columns in in_lots(perimeters, math.ceil(len(perimeters) / across)):
            cells = product(enumerate(rows), enumerate(columns))
            slots = [Slot(cell(row, column), x, y) for (y, row), (x, column) in cells]
            yield Sheet(T("mat-both"), slots, (), columns, rows)


def _line_sheets(places: Sequence[Place], room: Room) -> list[Sheet]:
    across, down = room.capacity()
    rows = [places[start : start + across] for start in range(0, len(places), across)]
    topics = {place.topic for place in places}
    key = f"mat-{topics.pop() or 'both'}" if len(topics) == 1 else "mat-mixed"
    sheets = []
    for lot in in_lots(rows, math.ceil(len(rows) / down)) if rows else ():
        lines = [[Slot(place, x, y) for x, place in enumerate(row)] for y, row in enumerate(lot)]
        arrows = [(one, other) for line in lines for one, other in pairwise(line) if _rises(one.place, other.place)]
        sheets.append(Sheet(T(key), [slot for line in lines for slot in line], arrows))
    return sheets


def _rises(one: Place | None, other: Place | None) -> bool:
    return bool(one and other and one.topic and one.series == other.series and isinstance(one.answer.value, Exact))
