"""Périmaire: a grid to paint, and the deck's table of areas and perimeters."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from statistics import median_low
from typing import Any

from cardgen.decks.model import Record
from cardgen.editor.panels.openings import has_room
from cardgen.editor.panels.panel import Fix, Json, Search
from cardgen.errors import CardgenError
from cardgen.figures.card import Card
from cardgen.figures.grid.card import GridCard, grid_among
from cardgen.figures.grid.generator.fresh import find_figure
from cardgen.figures.grid.layout import Grid, fits, place, read_grid, spell_grid
from cardgen.geometry.exact import Exact
from cardgen.geometry.figures import read_rows
from cardgen.geometry.grid import MAX_GRID, extent
from cardgen.geometry.polyforms.measure import Measure
from cardgen.geometry.squares import EMPTY, FULL, HALVES, Rows
from cardgen.verify import Report
from cardgen.words import Catalog

PAGE = Catalog(__file__, "perimaire")
BLANK_SETTINGS: Json = {"grid": "4"}
BLANK_CARD: Json = {}

_USUAL_GRID = (4, 4)
_OFFERED_SIDES = range(2, 9)
_LARGEST_TABLE = 600


def setup() -> Json:
    return {
        "empty": EMPTY,
        "tiles": [FULL, *HALVES],
        "grids": [str(side) for side in _OFFERED_SIDES],
        "unprinted": ["board", "no_hints"],
    }


def card_view(report: Report, record: Record, card: Card | None) -> Json:
    view: Json = {"tiles": _canvas(record, _grid(report), crop="grid" in report.deck.settings.values)}
    if not isinstance(card, GridCard):
        return view
    sides, diagonals = card.sides_and_diagonals or (0, 0)
    return view | {
        "area": str(card.area),
        "perimeter": str(card.perimeter),
        "counted": PAGE("counted", sides=sides, diagonals=diagonals) if diagonals else None,
        "grid": card.grid,
        "rings": card.rings,
        "spans": max(extent(card.rings[0])) == max(card.grid),
    }


def fixes(record: Record, card: Card | None, codes: set[str]) -> list[Fix]:
    if not isinstance(card, GridCard) or codes.isdisjoint({"wrong-area", "wrong-perimeter", "bad-number"}):
        return []
    true_values: Json = {"area": str(card.area), "perimeter": str(card.perimeter)}
    return [Fix(label=PAGE("use-true-values"), fields=true_values)]


def overview(report: Report) -> Json:
    """A cell is `wanting` if it has fewer cards than most of those in use, or than two, and room for another."""
    cells: dict[tuple[Exact, Exact], list[GridCard]] = defaultdict(list)
    for card in grid_among(report.cards):
        cells[card.area, card.perimeter].append(card)
    areas, perimeters = (sorted({key[axis] for key in cells}) for axis in (0, 1))
    grid = _grid(report)
    view: Json = {"grid": spell_grid(grid)}
    if not 0 < len(areas) * len(perimeters) <= _LARGEST_TABLE:
        return view
    thin_below = max(2, median_low(map(len, cells.values())))

    def is_wanting(area: Exact, perimeter: Exact) -> bool:
        cards = cells[area, perimeter]
        return len(cards) < thin_below and has_room(grid, Measure.of(area, perimeter), cards)

    return view | {
        "thin_below": thin_below,
        "wanting": [[is_wanting(area, perimeter) for perimeter in perimeters] for area in areas],
        "areas": [str(area) for area in areas],
        "perimeters": [str(perimeter) for perimeter in perimeters],
        "cells": [[[card.index for card in cells[area, perimeter]] for perimeter in perimeters] for area in areas],
    }


def _new_figure(report: Report, question: Mapping[str, Any]) -> Json:
    """The fields of a new card for one cell of the table, with a figure that the deck lacks."""
    area, perimeter = (str(question.get(name)) for name in ("area", "perimeter"))
    return {"figure": find_figure(_grid(report), area, perimeter, grid_among(report.cards), seed=len(report.cards))}


SEARCHES: dict[str, Search] = {"figure": _new_figure}


def _grid(report: Report) -> Grid:
    with suppress(CardgenError):
        return read_grid(report.deck.settings.text("grid"), 1, MAX_GRID)
    return grid_among(report.cards)[0].grid if grid_among(report.cards) else _USUAL_GRID


def _canvas(record: Record, grid: Grid, *, crop: bool) -> list[str]:
    """The typed rows where the card shows them, with empty squares around. They need not make a valid figure."""
    try:
        rows = read_rows(record.text("figure"))
    except CardgenError:
        rows = (EMPTY,)
    if crop and not fits((len(rows[0]), len(rows)), grid):
        rows = _cropped(rows)
    width, height = len(rows[0]), len(rows)
    columns, lines = max(grid[0], width), max(grid[1], height)
    (((left, below), _),) = place((((0, 0), (width, height)),), (width, height), (columns, lines))
    padded = [""] * (lines - height - below) + [EMPTY * left + row for row in rows] + [""] * below
    return [row.ljust(columns, EMPTY) for row in padded]


def _cropped(rows: Rows) -> Rows:
    used = [(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != EMPTY]
    xs, ys = zip(*used, strict=True)
    return tuple(row[min(xs) : max(xs) + 1] for row in rows[min(ys) : max(ys) + 1])
