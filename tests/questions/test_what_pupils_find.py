"""What a card shows and what a game matches are what a pupil finds by doing as the card says, and no more."""

import math
import re

import pytest
from printed import texts
from questions_asked import judged, outcome

import cardgen

DISC = "Calcule le périmètre d'un disque de diamètre {} cm, arrondi à l'unité."
L_SHAPE = [[0, 0], [8.5, 0], [8.5, 3], [5, 3], [5, 6], [0, 6]]


def words(pdf):
    return " ".join(" ".join(texts(pdf)).split())


def asked(*cards, **options):
    deck = judged(*({"ask": each} if isinstance(each, str) else each for each in cards))
    return cardgen.make("worksheet", deck, None, cards=f"1-{len(cards)}", **options)


def question(card):
    ((only,),) = (version["questions"] for version in asked(card).to_json("fr")["versions"])
    return " ".join(only["text"].split()), " ".join(" ".join(only["reasons"]).split())


@pytest.mark.parametrize("settings", [{}, {"drawing": "exact"}])
def test_a_triangle_that_exists_is_sketched_like_one_that_does_not(settings):
    cards = [
        {"marks": ["AB = 5 cm", "BC = 6 cm", f"AC = {side} cm"], "ask": "Ce triangle existe-t-il ?"} for side in (8, 12)
    ]
    made = cardgen.make("worksheet", judged(*cards, **settings), None, cards="1-2")
    assert [each["answer"] for each in made.to_json("en")["versions"][0]["questions"]] == ["yes", "no"]
    assert words(made.files["worksheet.pdf"]).count("main levée") == 2


def test_answers_that_round_alike_share_a_place():
    asks = [
        DISC.format(10),
        DISC.format("9,8"),
        "Un carré a un côté de 77,5 mm. Calcule son périmètre.",
        DISC.format(11),
    ]
    kit = cardgen.build(judged(*({"ask": each} for each in asks)), None, game="sorting", only="board")
    assert sorted(len(place["cards"]) for place in kit.to_json("fr")["places"]) == [1, 3]
    assert "31 cm = 310 mm" in words(kit.files["board.pdf"])
    rules = cardgen.build(judged(*({"ask": each} for each in asks)), None, only="rules").files["rules.pdf"]
    assert "unités : 31 cm = 310 mm" in words(rules)


def test_no_two_cards_of_a_loop_answer_one_rounded_question():
    rounded = "Un rectangle mesure 3,25 m sur 2,4 m. Calcule son aire, arrondie à l'unité."
    others = [f"Un rectangle mesure {side} m sur 2 m. Calcule son aire." for side in range(3, 9)]
    made = cardgen.make("loop", judged(*({"ask": each} for each in (rounded, *others))), None, pupils=7)
    for loop in made.to_json("fr")["loops"]:
        had = [link["text"].lstrip("≈\u00a0") for link in loop]
        assert len({*had}) == len(had)


def test_an_answer_card_says_its_value_in_each_unit():
    sides = ["3 cm", "30 mm", *(f"{side} cm" for side in range(4, 10))]
    deck = judged(*({"ask": f"Un carré a un côté de {side}. Calcule son périmètre."} for side in sides))
    assert "12 cm = 120 mm" in words(cardgen.build(deck, None, game="pikpoly", only="cards").files["cards.pdf"])


@pytest.mark.parametrize(
    ("card", "answer", "line"),
    [
        ({"outline": L_SHAPE, "unit": "m", "ask": "Calcule le périmètre en cm."}, "2 900 cm", "29 m = 2 900 cm"),
        ({"figure": "###/##./#..", "unit": "cm", "ask": "Calcule l'aire en mm²."}, "600 mm²", "6 cm² = 600 mm²"),
        (
            {"shape": "carré", "measures": ["côté = 3"], "unit": "m", "ask": "périmètre en dm"},
            "120 dm",
            "12 m = 120 dm",
        ),
        ("Un rectangle mesure 120 m sur 85 m. Calcule son aire en hectares.", "1,02 ha", "10 200 m² = 1,02 ha"),
        ("Calcule l'aire d'un disque de rayon 50 m en ares, arrondie au dixième.", "≈ 78,5 ares", "25π ares"),
        (
            {
                "outline": [[0, 0], [4, 0], [4, 2], [2, 4], [0, 4]],
                "unit": "cm",
                "ask": "périmètre, arrondi au centième",
            },
            "≈ 14,83 cm",
            "(12 + 2√2) cm ≈ 14,83 cm",
        ),
        ("A circle has a radius of 7 cm. Find its area to 3 s.f. Take π = 3.142.", "≈ 154 cm²", "3,142 × (7 cm)²"),
        ("A square has sides of 2.499 cm. Find its perimeter to 3 s.f.", "≈ 10,0 cm", "9,996 cm"),
        ("Un rectangle mesure 320 m sur 85 m. Calcule son aire, arrondie à l'hectare.", "≈ 3 ha", "2,72 ha"),
        ({"figure": "##◣/###", "ask": "Calcule l'aire, arrondie à l'unité."}, "≈ 6", "5,5 ≈ 6"),
        (
            "Calcule l'aire d'un disque de rayon 3 cm. Donne la valeur exacte, puis l'arrondi au dixième.",
            "9π cm² (≈ 28,3 cm² au dixième près)",
            "9π cm² ≈ 28,3 cm²",
        ),
        ("A rectangle has length x + 10 and width 6 cm. Its area is 50 cm². Find x to 2 s.f.", "≈ − 1,7", "5/3"),
        ("A circle has a radius of 1 cm. Find its area to 3 decimal places.", "≈ 3,142 cm²", "π cm²"),
    ],
)
def test_the_answer_is_in_the_form_that_is_asked_and_its_working_gets_there(card, answer, line):
    text, working = question(card)
    assert text == answer and line in working


@pytest.mark.parametrize(
    "card",
    [
        {"ask": "Un rectangle mesure 120 m sur 85 m. Calcule son périmètre en hectares."},
        {"ask": "Un rectangle mesure 120 m sur 85 m. Calcule son aire et son périmètre en hectares."},
        {"outline": L_SHAPE, "unit": "m", "ask": "Calcule l'aire et le périmètre en cm."},
        {"ask": "A circle has diameter 318.2 cm. Find its circumference to 3 s.f. Use 22/7 for π."},
        {"ask": "Calcule le périmètre d'un disque de rayon 3 cm en m, arrondi à l'unité."},
        {"ask": "ABC est un triangle, AB = 3x + 1 et AB = 8 cm. Calcule x en mm."},
        {"ask": "A rectangular table is 2 m long and 75 cm high. Find its area."},
        {"ask": "A square has sides of 123 m. Find its area to 2 significant figures."},
    ],
)
def test_a_form_that_cannot_be_given_is_refused(card):
    assert outcome(card) == "bad-question"


def test_a_rounding_of_both_an_area_and_a_perimeter_is_printed():
    sheet = words(
        asked("Un disque a un rayon de 3 cm. Calcule son périmètre et son aire. Arrondis au centième.").files[
            "worksheet.pdf"
        ]
    )
    assert "Arrondis au centième." in sheet and "par exemple" not in sheet


def test_an_exact_value_stays_exact_in_a_deck_like_it():
    deck = judged({"ask": "Un carré a une aire de 20 cm². Calcule la valeur exacte de son côté."})
    assert "Donne la valeur exacte." in words(cardgen.make("worksheet", deck, None).files["worksheet.pdf"])
    assert cardgen.generate(like=deck).cards[0].text("answer").startswith("√")


def test_a_sheet_names_no_unit_that_one_of_its_answers_is_not_in():
    both, other = (
        "Un rectangle mesure 8 cm sur 5 cm. Calcule son aire et son périmètre.",
        "Un carré a un côté de 7 {}. Calcule son aire.",
    )
    assert "en cm ou en cm²" in words(asked(both, other.format("cm")).files["worksheet.pdf"])
    assert "en cm ou en cm²" not in words(asked(both, other.format("m")).files["worksheet.pdf"])


@pytest.mark.parametrize("side", ["BC", "AD"])
def test_a_working_back_from_an_area_ends_on_the_side_that_is_asked(side):
    _, working = question(f"ABCD est un rectangle d'aire 56 cm² et AB = 8 cm. Calcule {side}.")
    assert working.endswith(f"{side} = 56 cm² ÷ 8 cm = 7 cm")


def test_a_square_s_area_gives_all_its_sides_at_once():
    _, working = question("ABCD est un carré d'aire 25 cm². Calcule AC.")
    assert working.count("√25") == 1 and "AB = AD = BC = CD = 5 cm" in working


def test_an_apex_that_is_not_given_is_found_case_by_case():
    ask = "ABC est un triangle isocèle tel que AB = 4 cm et BC = 9 cm. Calcule AC."
    text, working = question(ask)
    assert text == "9 cm" and working.endswith("que le cas 3 : AC = BC. Comme BC = 9 cm, on en déduit que AC = 9 cm.")
    assert "ABC est un triangle isocèle." in words(asked(ask).files["worksheet.pdf"])


def test_what_is_to_be_shown_is_not_read_off_an_apex_that_is_not_given():
    _, working = question("ABC est un triangle isocèle, l'angle A = 40° et l'angle B = 70°. Démontre que AB = AC.")
    assert "180° − 70° − 40°" in working and "codage" not in working


def test_a_sheet_says_its_parallels_in_words():
    marks = ["triangle ABC", "M sur [AB]", "N sur [AC]", "(MN) // (BC)", "AM = 3 cm", "AB = 5 cm", "BC = 7 cm"]
    assert "(BC) // (MN). Calcule MN." in words(asked({"marks": marks, "ask": "MN"}).files["worksheet.pdf"])


def test_a_construction_that_is_left_out_is_said_to_be():
    deck = judged({"ask": "Construis un triangle ABC rectangle en A tel que AB = 3 cm et AC = 4 cm. Calcule BC."})
    assert "not-constructed" in [each.code for each in deck.diagnostics]


@pytest.mark.parametrize("seed", range(4))
def test_a_lettered_rectangle_like_another_is_longer_than_wide(seed):
    deck = judged({"ask": "ABCD est un rectangle de longueur AB = 8 cm et de périmètre 30 cm. Calcule la largeur BC."})
    (card,) = cardgen.generate(like=deck, seed=seed).cards
    length = card.text("ask").partition("= ")[2].partition(" ")[0]
    assert float(card.text("answer").split()[0].replace(",", ".")) < float(length.replace(",", "."))


@pytest.mark.parametrize(
    ("ask", "never"),
    [
        ("Calcule l'aire d'un disque de rayon 20 cm en m², arrondie au dixième.", "≈ 0,0"),
        ("ABCD est un carré d'aire 25 cm². Calcule AC.", "côté = √2"),
    ],
)
def test_a_twin_is_no_odder_than_its_model(ask, never):
    _, *twins = (each["questions"][0] for each in asked(ask, versions=8).to_json("fr")["versions"])
    lines = [" ".join(line.split()) for each in twins for line in (each["text"], *each["reasons"])]
    assert not [line for line in lines if never in line.replace("√25", "")]


@pytest.mark.parametrize(
    "ask",
    [
        "Two angles are supplementary. One is 62°. Find the other.",
        "Deux angles sont supplémentaires. L'un mesure 62°. Combien mesure l'autre ?",
    ],
)
def test_two_supplementary_angles_need_no_letters(ask):
    assert question(ask)[0] == "118°"


def test_angles_round_a_point_have_their_values_on_the_figure():
    sketch = {"O": [0, 0], "A": [4, 0], "B": [-3, 3], "C": [-2, -4]}
    sheet = words(
        asked({"marks": ["angle AOB = 130°", "angle BOC = 110°"], "sketch": sketch, "ask": "angle AOC"}).files[
            "worksheet.pdf"
        ]
    )
    assert "130°" in sheet and "=" not in sheet


@pytest.mark.parametrize(
    ("givens", "polygon", "nature"),
    [
        ("l'angle A = 60°", "ABC", "equilateral-triangle"),
        ("l'angle A = 90°", "ABC", "right-isosceles-triangle"),
        ("AB = 4 cm et BC = 9 cm", "ABC", "isosceles-triangle"),
        ("ABCD est un rectangle", "ABCD", "square"),
    ],
)
def test_an_apex_that_is_not_given_still_counts_for_a_nature(givens, polygon, nature):
    (card,) = judged({"ask": f"ABC est un triangle isocèle. {givens}. Quelle est la nature de {polygon} ?"}).cards
    assert card.to_json("en")["answer"] == nature


def test_a_length_that_may_be_any_side_is_converted_on_one():
    _, working = question("Le rectangle ABCD a pour longueur 8 cm et pour largeur 60 mm. Calcule AC.")
    assert working.count("60 mm") == 1


def test_no_vertex_is_invented_beside_a_triangle():
    assert not judged({"ask": "ABC est rectangle en B, AB = 3 cm, BC = 4 cm. Calcule l'aire du rectangle."}).ok


@pytest.mark.parametrize(("answer", "is_right"), [("1,02", True), ("10 200 m²", True), ("10200", False)])
def test_a_bare_answer_is_in_the_unit_that_is_asked(answer, is_right):
    deck = judged({"ask": "Un rectangle mesure 120 m sur 85 m. Calcule son aire en hectares.", "answer": answer})
    assert ("wrong-answer" not in [each.code for each in deck.diagnostics]) == is_right


def test_a_decoy_is_worded_like_a_right_answer():
    ask = "Un rectangle mesure {} m sur 853 m. Calcule son aire en hectares, arrondie au dixième."
    deck = judged(*({"ask": ask.format(side)} for side in range(901, 1701, 100)))
    cards = words(cardgen.build(deck, None, game="pikpoly", only="cards").files["cards.pdf"])
    assert len(re.findall(r"≈ [0-9,]+ ha", cards)) == 12 and "hm" not in cards


def test_a_yes_is_no_more_to_scale_than_a_no():
    triples = [(3, 4, 5), (6, 8, 10), (5, 12, 13), (8, 15, 17), (20, 21, 29), (9, 12, 15)]
    cards = ({"marks": [f"AB = {a}", f"AC = {b}", f"BC = {c}"], "ask": "ABC rectangle en A ?"} for a, b, c in triples)
    for card, (a, b, _) in zip(judged(*cards).cards, triples, strict=True):
        at = card.to_json("fr")["points"]
        assert abs(math.log(math.dist(at["A"], at["B"]) / math.dist(at["A"], at["C"]) * b / a)) > 0.04


def test_the_number_of_a_generated_card_does_not_tell_yes_from_no():
    decks = (cardgen.generate(topic="pythagoras", seed=seed) for seed in range(3))
    asked = {(int(card.id) % 2, card.text("answer")) for deck in decks for card in deck.cards}
    assert {(0, "oui"), (1, "oui"), (0, "non"), (1, "non")} <= asked


def test_a_marking_scheme_does_not_count_the_steps_to_a_verdict():
    sheet = words(cardgen.make("worksheet", "reciproque-4e", None, points=40).files["worksheet.pdf"])
    assert "démarche" in sheet and "étapes" not in sheet
    assert sheet.count("Barème : démarche et réponse") == sheet.count("Barème") == 8


@pytest.mark.parametrize(("angles", "answer"), [((80, 50), "yes"), ((90, 45), "yes"), ((90, 50), "no")])
def test_an_isosceles_triangle_exists_or_not_by_its_angles(angles, answer):
    marks = ["AB = AC", f"angle A = {angles[0]}°", f"angle B = {angles[1]}°"]
    assert judged({"marks": marks, "ask": "Ce triangle existe-t-il ?"}).cards[0].to_json("en")["answer"] == answer


@pytest.mark.parametrize(
    ("shape", "given", "ask"), [("parallelogram", "base", "height"), ("rhombus", "diagonal", "diagonal")]
)
def test_a_shape_with_equal_sides_is_bent_too(shape, given, ask):
    card = {"shape": shape, "measures": [f"{given} = 8 cm", "area = 40 cm²"], "ask": ask}
    assert "pas à l’échelle" in words(asked(card).files["worksheet.pdf"])


def test_one_value_is_not_called_close_to_its_own_rounding():
    disc = "Calcule l'aire d'un disque de rayon {} cm{}."
    asks = [disc.format(3, ""), disc.format(3, ", arrondie au dixième"), disc.format(5, ""), disc.format(7, "")]
    rules = words(cardgen.build(judged(*({"ask": each} for each in asks)), None, only="rules").files["rules.pdf"])
    assert "proches" not in rules


@pytest.mark.parametrize(
    ("marks", "printed"),
    [
        (["AB = 3x + 5", "AB = 14 cm"], ["3x + 5", "14 cm"]),
        (["angle A = 70°", "angle A = 3x + 10"], ["3x + 10", "70°"]),
        (["AB = 3x + 5", "AB = 5x - 7"], ["3x + 5", "5x − 7"]),
    ],
)
def test_what_is_given_twice_is_printed_twice(marks, printed):
    sheet = words(asked({"marks": ["triangle ABC", *marks], "ask": "x"}).files["worksheet.pdf"])
    assert [sheet.count(each) for each in printed] == [1, 1]


@pytest.mark.parametrize(
    "ask",
    [
        "ABC is right-angled at A, AB = 3.53 m and AC = 8.55 m. Find BC.",
        "ABC is an equilateral triangle. AB = 3x + 19 and BC = 17 cm. Find x to 2 decimal places.",
    ],
)
def test_a_deck_like_another_can_be_read_back(ask):
    assert all(
        cardgen.check(cardgen.generate(like=judged({"ask": ask}), seed=seed)).of_figures().ok for seed in range(4)
    )


def test_a_question_on_a_grid_that_cannot_be_read_is_refused():
    assert outcome({"figure": "##/#.", "ask": "Calcule le volume."}) == "bad-question"


@pytest.mark.parametrize("order", ["Give the exact value.", "Give an exact answer.", "Donne d'abord la valeur exacte."])
def test_an_exact_value_may_be_asked_as_a_card_asks_it(order):
    assert question(f"A square has an area of 20 cm². Find its side. {order}")[0].startswith("√20")


def test_a_right_answer_does_not_change_how_a_card_is_rounded():
    card = {"ask": "A rectangle is 130 cm by 287 cm. Find its area to the nearest m².", "answer": "≈ 4 m²"}
    assert judged(card, unit="cm").of_figures().ok


def test_a_side_that_is_found_is_not_ticked_like_one_that_is_given():
    measures = ["base = 7 cm", "side = 6 cm", "perimeter = 20 cm"]
    (card,) = judged({"shape": "triangle", "measures": measures, "ask": "side"}).cards
    assert not [fact for fact in card.model.facts if getattr(fact, "is_equality", False)]
