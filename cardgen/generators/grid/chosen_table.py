"""Choosing the areas or perimeters that a teacher leaves open, so that play seldom blocks and guessing seldom pays."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from math import sqrt
from random import Random

from cardgen.decks import limits
from cardgen.errors import CardgenError
from cardgen.generators.grid.given_table import USUAL_EACH
from cardgen.generators.grid.request import Request
from cardgen.generators.value_table import AREA, PERIMETER, ValueTable, is_joined, is_playable, is_spread, value_of
from cardgen.geometry.polyforms.measure import Measure
from cardgen.geometry.polyforms.stock import Stock
from cardgen.words import Catalog, Message

T = Catalog(__file__)

# As in the classroom decks: three areas by three perimeters, and figures that cover about two thirds of the grid, with
# a border a third longer than that of a square of the same area, and a few diagonals.
USUAL_SIDE, USUAL_DIAGONALS = 3, 3
COVER, RAGGEDNESS = (0.55, 0.75), (1.2, 1.4)
USUAL_CARDS = USUAL_EACH * USUAL_SIDE**2
CANDIDATES = 5
_EIGHT = 8
# Hands this large hardly ever block, so there is nothing to compare.
LARGEST_PLAYED = 120


def choose_table(request: Request, stock: Stock, rng: Random) -> Counter[Measure]:
    """Grow a few tables, each from a slightly different middle, and keep the one that blocks least.

    Where the grid has too few figures to spread the values, they fall as they may.
    """
    if request.cards and request.cards < request.fewest_cards:
        raise CardgenError(
            T("too-few-cards", count=request.cards, fewest=request.fewest_cards, rule=request.fewest_cards)
        )
    cells = USUAL_SIDE * max(USUAL_SIDE, len(request.areas), len(request.perimeters))
    cards = request.each * cells if request.each else request.cards or USUAL_CARDS
    if cards > limits.CARDS:
        raise CardgenError(T("too-many-cards", count=cards, limit=limits.CARDS))
    allowed = request.cells()
    candidates = range(CANDIDATES if cards <= LARGEST_PLAYED else 1)
    rankings = [_usual_first(allowed, request, rng) for _ in candidates]
    tables = sorted((_grown(request, stock, ranked, []) for ranked in rankings), key=Counter.total, reverse=True)
    sound = [table for table in tables if not _flaw(table, request)]
    if not sound and (flaw := _flaw(tables[0], request)):
        raise CardgenError(flaw)
    sound = _spread_out(sound, rankings, request, stock) or sound
    seed = rng.getrandbits(32)
    return min(sound, key=lambda table: _blocking(table, request, seed)) if len(sound) > 1 else sound[0]


def open_axes(request: Request) -> list[int]:
    return [axis for axis, given in ((PERIMETER, request.perimeters), (AREA, request.areas)) if not given]


def _spread_out(
    tables: list[Counter[Measure]], rankings: list[list[Measure]], request: Request, stock: Stock
) -> list[Counter[Measure]]:
    """Those of the tables whose values are spread, or else larger ones that spread as many cards."""
    axes = open_axes(request)
    if balanced := [table for table in tables if _is_balanced(table, axes)]:
        return balanced
    count, requests = tables[0].total(), [request]
    if not (request.each or request.cards):
        # A grid that is short of figures spreads a whole number of eights over fewer lines, which blocks less.
        is_short = 2 * _EIGHT < count < USUAL_CARDS
        requests = [replace(request, cards=cards) for cards in sorted({count, count - count % _EIGHT * is_short})]
    larger = [(each, _grown(each, stock, ranked, axes)) for each in requests for ranked in rankings]
    return [table for each, table in larger if not _flaw(table, each) and _is_balanced(table, axes)]


def _is_balanced(table: Counter[Measure], spread: list[int]) -> bool:
    """Spreading must not split the deck, but values that a teacher gives may never meet, whatever the others are."""
    return is_spread(table, spread) and (len(spread) < 2 or is_joined(table))


def _usual_first(cells: list[Measure], request: Request, rng: Random) -> list[Measure]:
    columns, rows = request.grid
    usual_area, raggedness = columns * rows * rng.uniform(*COVER), rng.uniform(*RAGGEDNESS)

    def oddness(cell: Measure) -> float:
        area, length = cell.halves / 2, cell.sides + sqrt(2) * cell.diagonals
        of_area = 0 if request.areas else abs(area - usual_area) + cell.halves % 2
        return of_area + abs(length - 4 * sqrt(area) * raggedness) / 2 + abs(cell.diagonals - USUAL_DIAGONALS)

    return sorted(cells, key=oddness)


def _grown(request: Request, stock: Stock, ranked: list[Measure], spread: list[int]) -> Counter[Measure]:
    least = request.each or 1
    table = ValueTable([cell for cell in ranked if stock.boxes(cell)], stock.has, least)
    free = open_axes(request)
    if request.areas or request.perimeters:
        given = AREA if request.areas else PERIMETER
        table.lines[given].update(value_of(cell, given) for cell in ranked)
    else:
        table.lines[AREA].update(islice((cell.halves for cell in ranked if stock.has(cell, least)), 1))
    table.grow(dict.fromkeys(free, USUAL_SIDE if (request.cards or USUAL_CARDS) >= 2 * USUAL_SIDE**2 else 2))

    def is_enough(counts: Counter[Measure]) -> bool:
        is_whole = is_playable(counts, request.fewest_cards) and counts.total() >= (request.cards or 0)
        return is_whole and _is_balanced(counts, spread)

    return table.deal(
        free,
        lambda: least * len(table.cells) if request.each else request.cards or USUAL_CARDS,
        is_enough,
        # With so many cards asked for in each cell, only more cells can spread the values.
        () if request.each else spread,
    )


def _flaw(table: Counter[Measure], request: Request) -> Message | None:
    setting = request.setting()
    for name, given in (("area", request.areas), ("perimeter", request.perimeters)):
        present = {getattr(cell, name) for cell in table} if given else set()
        if missing := [str(value) for value in given if value not in present]:
            return T(f"no-card-of-{name}", setting=setting, values=missing)
    if not is_playable(table, request.fewest_cards):
        return T("no-playable-table", setting=setting)
    if table.total() < (request.cards or 0):
        return T("table-yields", setting=setting, count=table.total(), cards=request.cards)
    return None


def _blocking(table: Counter[Measure], request: Request, seed: int) -> float:
    return request.demands.blocking([(cell.halves, cell.border) for cell in table.elements()], seed)
