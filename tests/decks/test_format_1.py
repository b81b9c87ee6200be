"""Decks written for format 1 open whole, for ever. Neither the files nor these values may change."""

import pytest
from deck_files import FORMAT_1, SCHEMAS

import cardgen
from cardgen.decks import read_deck, to_data

PERIMAIRE = {
    "format": "1",
    "game": "perimaire",
    "title": "Périmaire, cœur de cible",
    "language": "fr",
    "card-size": "poker",
    "colour": "#336699",
    "grid": "4x3",
    "cards": [
        {"id": "3", "area": "4", "perimeter": "4 + 4√2", "figure": "..◢\n.◢#\n◢#◤"},
        {"id": "B", "area": "9/2", "figure": "L..\n#L.\n##L"},
        {
            "id": "007",
            "area": "8",
            "perimeter": "16",
            "outline": [["0", "0"], ["3", "0"], ["3", "3"], ["0", "3"]],
            "holes": [[["1", "1"], ["2", "1"], ["2", "2"], ["1", "2"]]],
        },
        {"id": "4", "figure": "...\n##.\n##."},
        {"id": "5", "area": "4,5", "figure": "##L\n##."},
        {"id": "6", "area": "8", "figure": "####\n####"},
    ],
}
PIKPOLY = {
    "format": "1",
    "game": "pikpoly",
    "title": "Pik-poly",
    "language": "en",
    "card-size": "50x50",
    "colour": "violet",
    "cards": [
        {
            "id": "5",
            "nature": "losange",
            "marks": ["OA = OC", "OB = OD", "AC ⊥ BD"],
            "points": {"A": ["0", "0"], "B": ["4", "1"], "C": ["5", "5"], "D": ["1", "4"]},
            "property": "Its diagonals are perpendicular, and bisect each other.",
        },
        {
            "id": "9",
            "nature": "right-triangle",
            "marks": ["angle A = 90", "AB = 4,5"],
            "points": {"A": ["0", "0"], "B": ["9/2", "0"], "C": ["0", "-√5"]},
        },
        {"id": "3", "nature": "quadrilatère quelconque"},
        {"id": "10", "nature": "trapèze", "marks": ["AB // CD"]},
        {"id": "11", "nature": "kite", "marks": ["AB = AD", "CB = CD"]},
        {"id": "12", "nature": "rectangle", "marks": ["OA = OB = OC = OD"]},
        {"id": "13", "nature": "isosceles-triangle", "marks": ["angle B = angle C"]},
        {"id": "14", "nature": "scalene-triangle"},
    ],
}


@pytest.mark.parametrize("expected", [PERIMAIRE, PIKPOLY], ids=lambda data: data["game"])
def test_a_format_1_deck_opens_whole(expected):
    deck = read_deck(FORMAT_1 / f"{expected['game']}.yaml", SCHEMAS)
    assert (deck.name, deck.diagnostics, to_data(deck)) == (expected["game"], [], expected)


@pytest.mark.parametrize("expected", [PERIMAIRE, PIKPOLY], ids=lambda data: data["game"])
def test_a_format_1_deck_passes_its_checks(expected):
    report = cardgen.check(FORMAT_1 / f"{expected['game']}.yaml")
    assert (report.ok, len(report.cards)) == (True, len(expected["cards"]))
