"""A shape that asks one measure prints what that takes, and neither more nor its answer."""

from itertools import combinations

import pytest
from printed import texts
from questions_asked import judged, outcome

import cardgen
from cardgen.cards.card import View, whole_solution
from cardgen.cards.families import unwrapped
from cardgen.geometry.exact import Exact

SECTOR = {"shape": "sector", "measures": ["area = 6π cm²", "radius = 6 cm"], "ask": "angle"}
WIDTH_AND_LENGTH = ("length = 8 cm", "width"), ("width = 4 cm", "length")
ISOSCELES = {"shape": "isosceles triangle", "measures": ["perimeter = 20 cm", "base = 6 cm"], "ask": "side"}


def key_of(card):
    return [" ".join(step.render("en").split()) for step in whole_solution(judged(card).cards[0])]


def printed(name, *cards, **settings):
    return " ".join(texts(cardgen.build(judged(*cards, **settings), None, lang="en").files[f"{name}.pdf"]))


def adapted(card):
    made = cardgen.make("worksheet", judged(card), None, adapted=True, lang="en")
    return texts(made.files["adapted-worksheet.pdf"])[0]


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


@pytest.mark.parametrize(
    ("ask", "answer"),
    [
        ("Calcule la longueur d'un demi-cercle de diamètre 10 cm.", "5π"),
        ("Calcule le périmètre d'un demi-disque de diamètre 10 cm.", "10 + 5π"),
        ("Calcule la longueur d'un quart de cercle de rayon 6 cm.", "3π"),
        ("Un cercle a un rayon de 35 cm. Calcule sa longueur.", "70π"),
        ("Un demi-disque a une aire de 8π cm². Calcule la longueur de l'arc.", "4π"),
        ("Find the arc length of a sector of radius 6 m and angle 60°.", "2π"),
        ("Un rectangle a une largeur de 3 cm et une aire de 12 cm². Calcule la longueur de l'arc.", "bad-question"),
    ],
)
def test_the_length_of_an_arc_leaves_out_its_radii(ask, answer):
    assert outcome({"ask": ask}).replace(" ", "") == answer.replace(" ", "")


@pytest.mark.parametrize(
    ("givens", "right", "wrong", "answer"),
    [
        ("Un losange a un côté de 10 cm et une diagonale de 12 cm.", "grande diagonale", "petite diagonale", "16"),
        ("Un losange a une aire de 24 cm² et une diagonale de 8 cm.", "petite diagonale", "grande diagonale", "6"),
        (
            "Un trapèze a une aire de 40 cm², une hauteur de 5 cm et une base de 6 cm.",
            "grande base",
            "petite base",
            "10",
        ),
    ],
)
def test_the_longer_or_the_shorter_is_what_the_question_calls_it(givens, right, wrong, answer):
    assert outcome({"ask": f"{givens} Calcule sa {right}."}) == answer
    assert outcome({"ask": f"{givens} Calcule sa {wrong}."}) == "impossible-measures"


def test_a_width_is_not_headed_as_a_length():
    cards = [
        {"shape": "rectangle", "measures": ["area = 40 cm²", given], "ask": ask} for given, ask in WIDTH_AND_LENGTH
    ]
    files = cardgen.make("worksheet", judged(*cards), None, cards="1-2", lang="en").files
    sheet, key = (" ".join(texts(files[name])) for name in ("worksheet.pdf", "worksheet-key.pdf"))
    assert "Width:" in sheet and "Length:" in sheet and "Width: 5 cm" in key and "Length: 10 cm" in key


@pytest.mark.parametrize(
    ("shape", "measures"),
    [
        ("isosceles triangle", {"base": [16], "height": [6], "side": [10], "area": [48], "perimeter": [36]}),
        ("isosceles trapezoid", {"base": [7, 13], "height": [4], "side": [5], "area": [40], "perimeter": [30]}),
        ("right trapezoid", {"base": [7, 10], "height": [4], "side": [5], "area": [34], "perimeter": [26]}),
        ("parallelogram", {"base": [8], "height": [4], "side": [5], "area": [32], "perimeter": [26]}),
        ("rhombus", {"diagonal": [12, 16], "side": [10], "area": [96], "perimeter": [40]}),
        ("right triangle", {"side": [5, 12], "hypotenuse": [13], "area": [30]}),
    ],
)
def test_a_working_back_uses_only_what_is_given_or_found_and_all_that_it_finds(shape, measures):
    givens, worked = [(name, value) for name, values in measures.items() for value in values], 0
    for chosen in (each for count in (2, 3) for each in combinations(givens, count)):
        names = {name for name, _ in chosen}
        for ask in {"area", "perimeter"} - names if names & {"area", "perimeter"} else ():
            report = judged({"shape": shape, "measures": [f"{name} = {value}" for name, value in chosen], "ask": ask})
            for card in (each for each in report.cards if each.answers):
                known = {Exact(value) for _, value in chosen}
                known |= {each.value for each in unwrapped(card).figure.dimensions if each.needed}
                steps = card.steps(*card.answers)
                used = [
                    {part.number for part in step.term.parts() if part.power and not part.operands} for step in steps
                ]
                for at, step in enumerate(steps):
                    assert used[at] <= known and (
                        step is steps[-1] or any(step.result in each for each in used[at + 1 :])
                    )
                    known.add(step.result)
                worked += 1
    assert worked
