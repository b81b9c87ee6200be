"""A shape that asks one measure prints what that takes, and neither more nor its answer."""

import pytest
from printed import texts
from questions_asked import judged, outcome

import cardgen
from cardgen.cards.card import View, whole_solution
from cardgen.cards.families import unwrapped

SECTOR = {"shape": "sector", "measures": ["area = 6π cm²", "radius = 6 cm"], "ask": "angle"}
ISOSCELES = {"shape": "isosceles triangle", "measures": ["perimeter = 20 cm", "base = 6 cm"], "ask": "side"}


def key_of(card):
    return [" ".join(step.render("en").split()) for step in whole_solution(judged(card).cards[0])]


def printed(name, *cards, **settings):
    return " ".join(texts(cardgen.build(judged(*cards, **settings), None, lang="en").files[f"{name}.pdf"]))


def adapted(card):
    return texts(cardgen.make("worksheet", judged(card), None, adapted=True, lang="en").files["worksheet.pdf"])[0]


def test_a_full_turn_is_in_degrees():
    assert "÷ 360°" in key_of(SECTOR)[0] and "360 cm" not in key_of(SECTOR)[0]


@pytest.mark.parametrize(("settings", "sweep"), [({}, 48), ({"drawing": "exact"}, 60)])
def test_a_protractor_does_not_find_a_sectors_angle(settings, sweep):
    scene = unwrapped(judged(SECTOR, **settings).cards[0])._drawing._scene(View.QUESTION, "en")
    assert scene.borders[0][1].sweep == sweep and "?" in [sign.text for sign in scene.signs]
    assert ("not to scale" in printed("cards", SECTOR, **settings)) == (sweep != 60)


@pytest.mark.parametrize(
    "card", [ISOSCELES, {"shape": "isosceles triangle", "measures": ["side = 7", "base = 6"], "ask": "perimeter"}]
)
def test_a_solution_shows_no_root_that_its_working_does_not_find(card):
    assert "√" not in printed("solutions", card)


def test_the_teachers_page_speaks_of_what_the_cards_ask():
    measures = ([f"perimeter = {20 + at} {unit}", f"base = 6 {unit}"] for at in range(4) for unit in ("cm", "m"))
    rules = printed("rules", *({**ISOSCELES, "measures": each} for each in measures), game="pikpoly")
    assert "a missing measure" in rules
    assert not any(words in rules for words in ("area", "convert", "Pythagoras"))


def test_a_length_is_converted_once():
    card = {"shape": "rectangle", "measures": ["area = 3 ha", "length = 200 m"], "ask": "perimeter"}
    assert key_of(card).count("Length: 200 m = 2 hm") == 1


def test_a_half_disc_is_worked_back_from_its_perimeter():
    assert outcome({"shape": "half-disc", "measures": ["perimeter = 10 + 5π cm"], "ask": "radius"}) == "5"
    assert outcome({"shape": "half-disc", "measures": ["perimeter = 11 + 5π cm"], "ask": "radius"}) == "bad-number"


def test_a_circle_to_construct_keeps_the_diameter_that_is_given():
    card = {"shape": "disc", "measures": ["diameter = 7 cm"], "ask": "construct"}
    sheet = texts(cardgen.make("worksheet", judged(card), None, lang="en").files["worksheet.pdf"])[0]
    assert "7 cm" in sheet and "3.5" not in sheet


def test_an_adapted_sheet_does_not_print_its_verdict():
    assert "line" not in adapted({"marks": ["AB = 4", "BC = 3", "AC = 7"], "ask": "Ce triangle existe-t-il ?"})
    assert "neither" not in adapted({"marks": ["AB = 5 cm", "AC = 7 cm", "BC = 8 cm"]})


def test_an_english_question_on_a_rectangle_is_not_taken_for_french():
    assert outcome({"marks": ["ABCD is a square"], "ask": "Is ABCD a rectangle?"}) == "yes"


def test_a_given_that_has_no_line_is_printed_in_words():
    assert "diameter = 12 cm" in printed("cards", {**SECTOR, "measures": ["area = 2π cm²", "diameter = 12 cm"]})
