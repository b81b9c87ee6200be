"""A table of areas and perimeters whose cells hold varied figures, and the cards dealt from it."""

from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import product
from math import isqrt
from random import Random

from cardgen.generators.measured.design import Cell
from cardgen.generators.measured.stock import catalogue
from cardgen.generators.measured.supplies import CardData, Supply
from cardgen.generators.value_table import AREA, PERIMETER, ValueTable, is_joined, value_of
from cardgen.geometry.levels import Level
from cardgen.measuring.model import ShapeName

_BEST_LINES = 3
_FULLEST_CELL = 8
_MOST_LINKS = 2
# A deck smaller than this has too few cards for three rows, or for a column of arcs.
_SMALL_DECK = 16
_CARDS_A_PRODUCT = 12


class VariedTable(ValueTable[Cell]):
    def __init__(self, supply: Supply, rng: Random) -> None:
        super().__init__([*filter(supply.worth, product(supply.areas, supply.perimeters))], self._holds)
        self._supply, self._rng = supply, rng
        self._taken: dict[Cell, list[CardData]] = defaultdict(list)

    def cards(self, count: int, level: Level) -> list[CardData]:
        """Fewer than `count` if the supply runs out."""
        # Each cell has one rectangle at most, and CM2 is about rectangles.
        usual = isqrt(count + 1) if level is Level.CM2 else 3
        side = 2 if count < _SMALL_DECK else max(min(usual, 5), isqrt(count // _FULLEST_CELL))
        extras = self._column_of_arcs(level, count // 5) if count >= _SMALL_DECK else []
        self.lines[AREA].update(self.lines[AREA] or [self._first_area()])
        self.grow({PERIMETER: max(2, side - (level is Level.CM2 or len(extras) > 2)), AREA: side})
        extras += self._products_of_decimals(level, count // _CARDS_A_PRODUCT)
        wanted, others, axes = count - len(extras), [cell for cell, _ in extras], [PERIMETER, AREA]

        def is_enough(counts: Counter[Cell]) -> bool:
            return counts.total() == wanted and is_joined(counts)

        counts = self.deal(axes, lambda: wanted, is_enough, axes, others)
        dealt = [card for cell, cards in counts.items() for card in self._taken[cell][:cards]]
        return [card for _, card in extras] + dealt

    def best_first(self, lines: Collection[list[Cell]]) -> list[list[Cell]]:
        """One of the most varied, among those that cross the most others."""
        most = max(map(len, lines), default=0)
        full = [line for line in lines if len(line) >= max(min(most, 2), most - 1)]
        full.sort(key=lambda line: -sum(map(self._supply.worth, line)))
        best = self._rng.sample(full[:_BEST_LINES], len(full[:_BEST_LINES]))
        return best + [line for line in (*full, *lines) if line not in best]

    def _holds(self, cell: Cell, count: int) -> bool:
        taken = self._taken[cell]
        while len(taken) < count and (card := self._supply.take(cell)):
            taken.append(card)
        return len(taken) >= count

    def _first_area(self) -> float:
        supply = self._supply
        worth = {area: sum(supply.worth((area, each)) for each in supply.perimeters) for area in supply.areas}
        return self._rng.choice(sorted(worth, key=lambda area: -worth[area])[: 3 * _BEST_LINES])

    def _products_of_decimals(self, level: Level, most: int) -> list[tuple[Cell, CardData]]:
        """Rectangles for the multiplication that this level learns. Each shares one value with the table."""
        rows, columns = self.lines
        cells = [
            cell
            for cell, designs in catalogue(level).items()
            if (cell[AREA] in rows) != (value_of(cell, PERIMETER) in columns)
            and all(each.shape is ShapeName.RECTANGLE and each.has_decimals for each in designs)
            and designs[0].family.level is level
        ]
        return self._one_of_each(self._rng.sample(cells, min(most, len(cells))))

    def _column_of_arcs(self, level: Level, most: int) -> list[tuple[Cell, CardData]]:
        """Figures that share a perimeter with π in it. Those with a whole area lead back to the polygons."""
        columns: dict[float, list[Cell]] = defaultdict(list)
        cells = catalogue(level)
        for cell in cells:
            if cell[PERIMETER] % 0.5:
                columns[cell[PERIMETER]].append(cell)
        choices = []
        for column in columns.values():
            links = [cell for cell in column if cell[AREA] in self._supply.areas]
            discs = [cell for cell in column if cells[cell][0].shape]
            if sum(len(cells[link]) for link in links) >= 2 and (discs or level < Level.CINQUIEME):
                choices.append((discs, links, [cell for cell in column if cell[AREA] % 0.5 and cell not in discs]))
        if not choices:
            return []
        discs, links, others = self._rng.choice(choices)
        links = self._rng.sample(links, min(2, len(links)))
        self.lines[AREA].update(area for area, _ in links)
        wanted = [*discs[:1], *links * _MOST_LINKS, *self._rng.sample(others, min(1, len(others)))]
        return self._one_of_each(wanted)[:most]

    def _one_of_each(self, cells: list[Cell]) -> list[tuple[Cell, CardData]]:
        return [(cell, card) for cell in cells if (card := self._supply.take(cell))]
