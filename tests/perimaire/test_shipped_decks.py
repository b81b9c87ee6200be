"""The three classroom tables, cell by cell."""

from collections import defaultdict

import pytest
import shapely
import sympy

import cardgen
from cardgen.shelf import shipped_decks

TABLES = {
    "perimaire-3x3": {
        "5": {"12": "B G H N P U"},
        "6": {"12": "C I K O", "14": "A S W"},
        "7": {"12": "D Q R", "14": "X", "16": "F J M"},
        "8": {"12": "E", "14": "V", "16": "T"},
        "9": {"12": "L"},
    },
    "perimaire-4x4": {
        "11": {"16": "8 16 25 30", "18": "11 12 21 27", "20": "7 15 22 33"},
        "12": {"16": "4 10 19 32", "18": "1 2 13 23", "20": "14 28 29 34"},
        "13": {"16": "3 6 20 35", "18": "9 17 26 36", "20": "5 18 24 31"},
    },
    "perimaire-diago": {
        "4": {"4+4√2": "3 7 13 18", "8+2√2": "5 16 19", "6+4√2": "4 6 17 26"},
        "5": {"4+4√2": "2 20 25 30", "8+2√2": "9 10 23 31", "6+4√2": "11 27 29"},
        "6": {"4+4√2": "21 22", "8+2√2": "8 12 15 32", "6+4√2": "1 14 24 28"},
    },
}


@pytest.mark.parametrize("name", TABLES)
def test_every_cell_of_the_table(name):
    report = cardgen.check(name)
    table = defaultdict(lambda: defaultdict(str))
    for card in report.to_json("en")["cards"]:
        row = table[card["area"]]
        row[card["perimeter"]] = f"{row[card['perimeter']]} {card['id']}".strip()
    assert table == TABLES[name]
    assert list(report.diagnostics) == []


@pytest.mark.parametrize(
    ("name", "side", "with_holes"), [("perimaire-3x3", 3, "J T"), ("perimaire-4x4", 4, ""), ("perimaire-diago", 3, "")]
)
def test_figures_span_their_grid_and_only_two_have_a_hole(name, side, with_holes):
    cards = cardgen.check(name).cards
    polygons = [shapely.Polygon(card.rings[0], card.rings[1:]) for card in cards]
    assert all(polygon.is_valid and polygon.bounds == (0, 0, side, side) for polygon in polygons)
    assert [card.id for card in cards if len(card.rings) > 1] == with_holes.split()


@pytest.mark.parametrize("name", TABLES)
def test_sympy_geometry_finds_the_same_values(name):
    for card in cardgen.check(name).cards:
        polygons = [sympy.Polygon(*ring) for ring in card.rings]
        assert sum(polygon.area for polygon in polygons) == card.area
        assert sum(polygon.perimeter for polygon in polygons) == card.perimeter


@pytest.mark.parametrize(("right", "wrong"), [("area: 12", "area: 13"), ("perimeter: 20", "perimeter: 18")])
def test_a_falsified_value_is_named_with_its_line(right, wrong, tmp_path):
    source = shipped_decks()["perimaire-4x4"].read_text(encoding="utf-8")
    before = source[: source.index(right)]
    (tmp_path / "deck.yaml").write_text(source.replace(right, wrong, 1), encoding="utf-8")
    [problem] = cardgen.check(tmp_path / "deck.yaml").diagnostics
    assert (problem.card, problem.place.line) == (before.rsplit("id: ", 1)[1].split()[0], before.count("\n") + 1)
