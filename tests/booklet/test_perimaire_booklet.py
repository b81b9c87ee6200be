import re
from dataclasses import replace
from functools import cache

import pytest
from booklet_reader import lines_of, prose, read_part

import cardgen
from cardgen.activities.perimaire.booklet.examples import example_moves
from cardgen.geometry.exact import Exact
from cardgen.words import render


@cache
def shipped(name):
    return cardgen.check(f"perimaire-{name}")


def with_values(values):
    """The 4x4 deck's first figure under made-up areas and perimeters: the booklet trusts the cards that it is given."""
    report = shipped("4x4")
    cards = [
        replace(report.cards[0], id=f"c{index}", index=index, area=Exact(area), perimeter=Exact(perimeter))
        for index, (area, perimeter) in enumerate(values)
    ]
    return replace(report, deck=replace(report.deck, cards=report.deck.cards[:1] * len(cards)), cards=cards)


def table_of(report):
    lines = lines_of(read_part(report, "answers"))
    return lines[: lines.index("Carte par carte")] if "Carte par carte" in lines else lines


def test_the_table_of_the_3x3_deck():
    table = table_of(shipped("3x3"))
    assert " | ".join(table[table.index("Périmètre 12") :]) == (
        "Périmètre 12 | Périmètre 14 | Périmètre 16 | Total | Aire 5 | B, G, H, N, P, U | 6 cartes | "
        "Aire 6 | C, I, K, O | A, S, W | 7 cartes | Aire 7 | D, Q, R | X | F, J, M | 7 cartes | "
        "Aire 8 | E | V | T | 3 cartes | Aire 9 | L | 1 carte | Total | 15 cartes | 5 cartes | 4 cartes | 24 cartes"
    )


def test_labels_stand_under_their_perimeter_in_numerical_order():
    [page] = read_part(shipped("diago"), "answers")
    centres = {line.text: (line.left + line.right) / 2 for line in reversed(page.lines)}
    for head, cell in {"4+4√2": "3, 7, 13, 18", "8+2√2": "9, 10, 23, 31", "6+4√2": "1, 14, 24, 28"}.items():
        assert centres[f"Périmètre {head}"] == pytest.approx(centres[cell])


def test_diagonals_are_also_given_as_counted():
    assert "3 Aire 4 Périmètre 4+4√2 4 côtés + 4 diagonales" in prose(read_part(shipped("diago"), "answers"))
    assert "diagonale" not in prose(read_part(shipped("4x4"), "answers"))


@pytest.mark.parametrize(
    ("values", "times"),
    [([(1, 4)] * 700, 1), ([(n % 7, n) for n in range(100)], 2), ([(n, 4) for n in range(100)], 1)],
    ids=["one crowded cell", "many perimeters", "many areas"],
)
def test_every_label_is_once_in_the_table_or_in_each_list_whatever_their_shape(values, times):
    report = with_values(values)
    assert sorted(re.findall(r"c\d+", " ".join(table_of(report)))) == sorted([card.id for card in report.cards] * times)
    pages = read_part(report, "answers")
    assert min(page.margin for page in pages) > 5
    assert not any(page.collisions for page in pages)


def test_split_tables_are_followed_by_the_totals_of_the_whole_deck():
    table = " ".join(table_of(with_values([(1 + n % 2, n) for n in range(9)])))
    assert "9 cartes : 5 d’aire 1 et 4 d’aire 2." in table


def test_the_deal_is_counted_from_the_deck():
    text = prose(read_part(shipped("diago"), "rules", lang="en"))
    assert "3 players: 10 each, and 2 set aside. 4 players: 8 each." in text


@pytest.mark.parametrize("name", ["3x3", "4x4", "diago"])
def test_each_example_move_is_what_its_caption_says(name):
    top, moves = example_moves(shipped(name).cards)
    shared = {kind: (card.area == top.area, card.perimeter == top.perimeter) for kind, card in moves.items()}
    assert shared == {"area": (1, 0), "perimeter": (0, 1), "both": (1, 1), "neither": (0, 0)}
    assert top not in moves.values()


def test_moves_that_the_deck_cannot_show_are_left_out():
    text = prose(read_part(with_values([(5, 12), (5, 14), (5, 16), (5, 18)]), "rules", lang="en"))
    assert "Same area:" in text
    assert "Same perimeter:" not in text and "or of the same perimeter" in text


@pytest.mark.parametrize(("name", "holes", "diagonals"), [("3x3", 1, 0), ("4x4", 0, 0), ("diago", 0, 1)])
@pytest.mark.parametrize("part", ["rules", "teacher_notes"])
def test_holes_and_diagonals_are_explained_where_the_deck_has_them(name, holes, diagonals, part):
    text = prose(read_part(shipped(name), part, lang="en"))
    assert (" hole" in text, "diagonal" in text) == (holes, diagonals)


def test_the_teacher_is_warned_of_a_diagonal_counted_as_one():
    text = prose(read_part(shipped("diago"), "teacher_notes"))
    assert "trouve alors 10 pour les périmètres 6+4√2 et 8+2√2 (cartes 1 et 5)" in text


@pytest.mark.parametrize("name", ["3x3", "5e"])
def test_every_ruling_is_taught(name):
    text = prose(read_part(shipped(name), "rules", lang="en"))
    rulings = (
        "Announce the value",
        "If you can play, you must",
        "You pass, without drawing",
        "draw one card and pass",
        "the rest is the draw pile",
        "the round is blocked: score it",
        "wins the round if it was their last",
        "the start moves one seat to the left",
    )
    assert [ruling for ruling in rulings if ruling not in text] == []


def test_figures_with_measures_give_way_to_outlines_and_keep_their_values():
    text = prose(read_part(shipped("5e"), "answers"))
    for card in shipped("5e").cards:
        area, perimeter = (render(answer.text, "fr").replace("\u00a0", " ") for answer in card.answers.values())
        assert f"{card.id} Aire {area} Périmètre {perimeter}" in text


@pytest.mark.parametrize(("name", "needed"), [("6e", False), ("5e", True)])
def test_the_area_of_a_disc_is_called_for_only_where_an_area_has_pi(name, needed):
    areas = re.search(r"Il faut savoir calculer l’aire [^.]*", prose(read_part(shipped(name), "teacher_notes")))[0]
    assert ("disque" in areas) is needed
