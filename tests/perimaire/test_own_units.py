"""Each card is answered in its own unit, whatever stands before it, and games compare values across units."""

import json
import re

import pytest
import yaml
from command_line import cardgen
from hypothesis import given, settings
from hypothesis import strategies as st
from printed import texts

from cardgen import build
from cardgen.decks import from_data
from cardgen.games import SCHEMAS
from cardgen.verify import verify

MIXED = [
    {"shape": "square", "measures": ["side = 3 cm"]},
    {"shape": "rectangle", "measures": ["length = 90 mm", "width = 1 cm"]},
    {"shape": "rectangle", "measures": ["length = 0.06 m", "width = 0.04 m"]},
    {"shape": "rectangle", "measures": ["length = 8 cm", "width = 3 cm"]},
]


def checked(cards, game="perimaire", **given):
    return verify(from_data({"game": game, **given, "cards": cards}, "deck", SCHEMAS)).of_figures().to_json()


def values(report):
    return [(card["area"], card["unit"]) for card in report["cards"]]


def faults(report):
    return [(each["code"], each["card"]) for each in report["diagnostics"]]


def square(side, **more):
    return {"shape": "square", "measures": [f"side = {side}"], **more}


@pytest.fixture
def mixed(tmp_path):
    path = tmp_path / "mixed.yaml"
    path.write_text(yaml.safe_dump({"game": "perimaire", "language": "en", "cards": MIXED}))
    return path


def text_of(path):
    return " ".join(texts(path.read_bytes()))


def test_a_card_is_answered_in_the_first_unit_of_its_figure():
    cards = [square("12 km"), square("2 ft"), {"area": "9 cm²", **square("30 mm")}, {"figure": "##", "area": "2 dm²"}]
    assert values(checked(cards)) == [("144", "km"), ("4", "ft"), ("900", "mm"), ("2", "dm")]
    assert values(checked(cards[2:3], unit="cm")) == [("9", "cm")]


def test_a_bare_number_takes_the_one_unit_that_the_deck_types():
    assert values(checked([square("3"), {"figure": "##"}, square("5 m")])) == [("9", "m"), ("2", "m"), ("25", "m")]


def test_a_bare_number_among_several_units_is_an_error():
    report = checked([square("5 cm", area="25"), square("60 mm"), square("8"), {"figure": "##"}])
    assert faults(report) == [("missing-unit", "3"), ("missing-unit", "4")]
    assert "mm and cm" in report["diagnostics"][0]["message"]


def test_what_cannot_be_read_gives_no_unit():
    report = checked([square("5 µm"), square("4", area="16 kg"), square("2", perimeter="8 m²")])
    assert values(report) == [("16", None), ("4", None)]


def test_words_for_no_unit_give_none():
    report = checked([square("5 u", area="A = 25 = 25 sq. units", perimeter="20 u.l.")], unit="u")
    assert (values(report), faults(report)) == ([("25", None)], [])


def test_marks_follow_the_same_rule():
    cards = [{"marks": ["AB = AC = 4 cm"]}, {"marks": ["AB = 30 mm", "AC = 3 cm"]}]
    assert [card["unit"] for card in checked(cards, "pikpoly")["cards"]] == ["cm", "mm"]
    bare = {"nature": "isosceles triangle", "marks": ["AB = 4 cm", "AC = 4"]}
    assert faults(checked([*cards, bare], "pikpoly")) == [("missing-unit", "3")]
    assert faults(checked([cards[0], bare], "pikpoly")) == []


LENGTHS = st.builds("{} {}".format, st.integers(1, 9), st.sampled_from(["", "", "cm", "cm", "mm", "in", "µm"]))
CARDS = {
    "perimaire": st.one_of(
        st.builds(square, LENGTHS),
        st.builds(lambda *sides: {"shape": "rectangle", "measures": [*sides]}, LENGTHS, LENGTHS),
        st.builds(lambda length: {"figure": "##/#.", "perimeter": length}, LENGTHS),
    ),
    "pikpoly": st.builds(lambda one, other: {"marks": [f"AB = {one}", f"AC = {other}"]}, LENGTHS, LENGTHS),
}


@pytest.mark.parametrize("game", CARDS)
@settings(max_examples=25)
@given(data=st.data())
def test_moving_cards_changes_no_answer_and_no_error(game, data):
    drawn = data.draw(st.lists(CARDS[game], min_size=2, max_size=4))
    cards = [{"id": number, **card} for number, card in enumerate(drawn)]

    def verdicts(order):
        report = checked(order, game)
        asked = ("area", "perimeter", "nature", "unit")
        errors = [(each["card"], each["message"]) for each in report["diagnostics"] if each["severity"] == "error"]
        return {card["id"]: [*map(card.get, asked)] for card in report["cards"]}, sorted(errors)

    assert verdicts(data.draw(st.permutations(cards))) == verdicts(cards)


def test_cards_match_across_units_and_not_by_their_numbers(mixed):
    assert cardgen("check", mixed).exit_code == 0
    deck = from_data({"game": "perimaire", "cards": [*MIXED, square("3 m")]}, "deck", SCHEMAS)
    assert faults(verify(deck).to_json()) == [("unplayable", "5")]


def test_twins_are_told_across_units():
    assert faults(checked([square("5 cm"), square("5 m"), square("50 mm")])) == [("duplicate-figure", "3")]


def test_the_key_gives_a_shared_value_in_each_unit(mixed, tmp_path):
    assert cardgen("build", mixed, "-o", tmp_path).exit_code == 0
    key = text_of(next(tmp_path.rglob("answers.pdf")))
    assert "9 cm² = 900 mm²" in key
    assert "0.2 m = 200 mm" in key


def test_a_worksheet_does_not_ask_for_one_unit_and_another(mixed, tmp_path):
    assert cardgen("worksheet", mixed, "-o", tmp_path).exit_code == 0
    sheet = text_of(next(tmp_path.rglob("worksheet.pdf")))
    assert "Calculate, do not measure" in sheet
    assert "answer in" not in sheet


@pytest.mark.parametrize("seed", range(3))
def test_a_loop_has_a_value_once_and_as_its_figure_says_it(mixed, tmp_path, seed):
    made = json.loads(cardgen("loop", mixed, "--pupils", 8, "--seed", seed, "--json", "-o", tmp_path).stdout)
    links = made["loops"][0]
    assert all(link["answer"] == link["asks"]["area"] for link in links)
    assert len({link["asks"]["id"] for link in links} & {"1", "2"}) <= 1


def test_a_deck_like_another_keeps_its_cards_units(mixed, tmp_path):
    assert cardgen("generate", "--like", mixed, "-o", tmp_path / "like.yaml").exit_code == 0
    first, second = (json.loads(cardgen("check", path, "--json").stdout) for path in (mixed, tmp_path / "like.yaml"))
    assert sorted(values(second)) == sorted(values(first))


def test_declared_values_and_corners_are_read_in_the_deck_s_language():
    card = {"outline": "(0; 0) (1,200; 0) (1,200; 2·5) (0; 2·5)", "area": "3,000", "perimeter": "2,405"}
    report = checked([card], language="en", unit="m")
    assert (values(report), faults(report)) == ([("3000", "m")], [])


def test_a_french_dot_is_kept_where_it_can_only_be_decimal():
    card = {"outline": [["0", "0"], ["1.125", "0"], ["1.125", "1"], ["0", "1"]], "area": "1.125"}
    assert (values(checked([card])), faults(checked([card]))) == ([("9/8", None)], [])
    assert faults(checked([square("40", area="1.600")])) == [("bad-number", "1")]


def test_a_key_converts_an_area_that_it_says_is_another_figure_s(tmp_path):
    """Every card has the same area, in one of two units."""
    cards = [{"shape": "rectangle", "measures": [f"{144 // side} cm", f"{side} cm"]} for side in (3, 4, 6, 9)]
    cards += [
        {"shape": "rectangle", "measures": [f"{14400 // side} mm", f"{side} mm"]} for side in (45, 50, 75, 80, 96)
    ]
    (path := tmp_path / "deck.yaml").write_text(yaml.safe_dump({"game": "perimaire", "cards": cards}))
    assert cardgen("worksheet", path, "-o", tmp_path).exit_code == 0
    key = text_of(next(tmp_path.rglob("worksheet-key.pdf")))
    assert re.search(r" (\w+)² = [\d, ]+ (?!\1²)\w+² C’est aussi", key)


def test_the_key_of_two_tables_names_a_row_alike_in_both_and_counts_copies():
    sides = [(36 // width, width) for width in (1, 2, 3, 4)] + [(24 // width, width) for width in (1, 2, 3)]
    cards = [{"shape": "rectangle", "measures": [f"length = {a} cm", f"width = {b} cm"]} for a, b in sides]
    cards += [{**square("60 mm"), "copies": 2}]
    deck = from_data({"game": "perimaire", "language": "en", "cards": cards}, "deck", SCHEMAS)
    key = " ".join(" ".join(texts(build(deck, None, only="answers").files["answers.pdf"])).split())
    assert key.count("= 3 600 mm²") == 2 and "The whole deck has 9 cards" in key
