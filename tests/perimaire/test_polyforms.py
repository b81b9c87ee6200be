"""The census and the search, against trying every way to fill a box."""

from collections import defaultdict
from itertools import islice, product
from random import Random

import pytest

from cardgen.geometry.figures import trace
from cardgen.geometry.grid import area, extent, perimeter
from cardgen.geometry.polyforms.annealing import attempts
from cardgen.geometry.polyforms.census import Census
from cardgen.geometry.polyforms.measure import Measure, measures_within
from cardgen.geometry.polyforms.stock import Stock
from cardgen.geometry.polyforms.variety import most_varied
from cardgen.geometry.squares import Board


def measured(rings):
    return Measure.of(area(rings), perimeter(rings))


def by_brute_force(box, tiles):
    """Each figure that spans the box, by its measure, with its number of holes."""
    width, height = box
    found = defaultdict(dict)
    for rows in product(map("".join, product(tiles, repeat=width)), repeat=height):
        board = Board.of(rows)
        if board.tiles and board.first_piece() == board.tiles and extent((rings := trace(rows))[0]) == box:
            found[measured(rings)][rows] = len(rings) - 1
    return found


@pytest.mark.parametrize(("box", "tiles"), [((1, 3), ".#◣◢◥◤"), ((2, 3), ".#◣◢◥◤"), ((3, 4), ".#")])
def test_the_census_misses_nothing_and_invents_nothing(box, tiles):
    expected, halves = by_brute_force(box, tiles), len(tiles) > 2
    measures = [measure for measure in measures_within(box, halves=halves) if measure.may_span(box)]
    assert expected.keys() <= set(measures)
    for holes in (True, False):
        census = Census(box, halves=halves, holes=holes)
        for measure in measures:
            figures = sorted(rows for rows, count in expected[measure].items() if holes or not count)
            assert sorted(census.figures(measure)) == figures
            assert census.count(measure, cap=10) == min(len(figures), 10)
            assert set(islice(census.samples(measure, Random(0)), 3)) <= set(figures)


@pytest.mark.parametrize(("box", "halves"), [((4, 4), True), ((6, 6), False), ((3, 7), False)])
def test_the_bounds_rule_out_no_real_figure(box, halves):
    census = Census(box, halves=halves, holes=True)
    most_loops = (box[0] - 1) * (box[1] - 1)
    ruled_out = [measure for measure in measures_within(box, halves=halves) if not measure.may_span(box)]
    assert ruled_out
    assert not any(census.count(measure, cap=1) for measure in ruled_out if measure.loops <= most_loops)


@pytest.mark.parametrize(("side", "count"), [(1, 1), (2, 2), (3, 24), (4, 1051)])
def test_polyominoes_that_span_a_square_are_those_of_oeis_a268311(side, count):
    stock = Stock((side, side), Random(0), spanning=True, holes=True)
    measures = list(measures_within((side, side), halves=False))
    assert len(stock.every(measures, limit=count)) == count
    assert stock.every(measures, limit=count - 1) is None


@pytest.mark.parametrize(("size", "count"), [(4, 5), (5, 12), (6, 35), (7, 108)])
def test_free_polyominoes_are_those_of_oeis_a000105(size, count):
    stock = Stock((8, 8), Random(0), spanning=False, holes=True)
    assert sum(len(stock.take(Measure(2 * size, sides, 0), 200)) for sides in range(2 * size + 3)) == count


@pytest.mark.parametrize(
    ("box", "measure"), [((8, 8), Measure(80, 60, 0)), ((6, 7), Measure(50, 24, 8)), ((6, 6), Measure(45, 18, 7))]
)
def test_the_search_finds_spanning_figures_without_holes(box, measure):
    found = [trace(rows) for rows in islice(attempts(box, measure, Random(1), holes=False), 6) if rows]
    assert len(found) >= 4
    assert {(measured(rings), extent(rings[0]), len(rings)) for rings in found} == {(measure, box, 1)}


def test_variety_passes_over_look_alikes_and_pinches():
    pinched, bar, nearly_bar, cross = (
        ("##.", "#.#", "###"),
        ("###", "###", "#.."),
        ("###", "###", ".#."),
        (".#.", "###", ".#."),
    )
    assert most_varied([pinched, bar, nearly_bar, cross], 2) == [bar, cross]
