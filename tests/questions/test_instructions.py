"""A pupil who does what the page says finds what the key says: in the same unit, as finely, with the same π."""

from fractions import Fraction

import pytest
from printed import texts
from questions_asked import judged, outcome

import cardgen
from cardgen.words import render

KLM = "KLM est rectangle en K, KL = 5 cm et KM = 7 cm. Calcule LM"
DISC = "Calcule l'aire d'un disque de rayon 5 cm."


def sheet_and_key(*asks, **settings):
    made = cardgen.make("worksheet", judged(*({"ask": ask} for ask in asks), **settings), None, cards=f"1-{len(asks)}")
    return [" ".join(texts(made.files[name])) for name in ("worksheet.pdf", "worksheet-key.pdf")]


@pytest.mark.parametrize("settings", [{}, {"unit": "cm"}])
@pytest.mark.parametrize(
    ("ask", "instruction", "result"),
    [
        (f"{KLM} en mm, arrondi à l'unité.", "Réponds en mm. Arrondis à l’unité.", "≈ 86 mm"),
        (f"{KLM}, arrondi au millimètre.", "LM. Arrondis au dixième.", "≈ 8,6 cm"),
        (f"{KLM.replace('7', '300')}, arrondi au mètre.", "Réponds en m. Arrondis à l’unité.", "≈ 3 m"),
        (f"{KLM.replace('5 cm', '2 m')}, arrondi au centimètre.", "Réponds en", "≈ 2"),
        ("Un carré a un côté de 3 m. Calcule son périmètre en cm.", "Réponds en cm.", "1 200 cm"),
    ],
)
def test_the_unit_and_the_rounding_that_are_asked_are_printed(ask, instruction, result, settings):
    sheet, key = sheet_and_key(ask, **settings)
    assert instruction in sheet and result in key


def test_a_rounding_that_cannot_be_obeyed_is_refused():
    assert outcome({"ask": f"{KLM} en cm, arrondi au mètre."}) == "bad-question"


@pytest.mark.parametrize("settings", [{}, {"unit": "m"}])
def test_hectares_are_asked_as_hectares(settings):
    ask = "Un rectangle a pour longueur 300 m et pour largeur 200 m. Calcule son aire en hectares."
    sheet, key = sheet_and_key(ask, **settings)
    assert "en hectares (1 ha = 10 000 m²)" in sheet and "60 000 m² = 6 ha" in key and "hm" not in key


def test_an_unknown_is_rounded_once():
    marks = ["ABC est équilatéral", "AB = 3x + 1 cm", "BC = 8 cm"]
    made = cardgen.make("worksheet", judged({"marks": marks, "ask": "Calcule x, arrondi au millimètre."}), None)
    assert "unité" not in " ".join(text for file in made.files.values() for text in texts(file))


def test_one_cards_pi_is_no_instruction_for_another():
    other = DISC.replace("5", "3")
    assert "Prends π" in sheet_and_key(f"{DISC} Prends π = 3,14.", f"{other} Prends π = 3,14.")[0]
    mixed, _ = sheet_and_key(f"{DISC} Prends π = 3,14.", other)
    assert "Prends π" not in mixed and mixed.count("3,14") == 1


@pytest.mark.parametrize(("settings", "said"), [({}, "Garde π"), ({"pi": "3.14"}, "la valeur de π que donne la carte")])
def test_the_rules_say_what_the_cards_do_with_pi(settings, said):
    deck = judged({"ask": DISC}, {"ask": DISC.replace("5", "2")}, **settings)
    rules = " ".join(texts(cardgen.build(deck, None, only="rules").files["rules.pdf"]))
    assert said in rules and ("Garde π" in rules) == (not settings)


def test_values_far_apart_are_not_called_close_because_one_unit_is_large():
    deck = judged({"ask": DISC.replace("5", "4")}, {"ask": DISC.replace("5 cm", "0,05 m")})
    assert "proches" not in " ".join(texts(cardgen.build(deck, None, game="sorting", only="rules").files["rules.pdf"]))


def test_a_deck_like_another_rounds_an_area_as_an_area():
    marks = ["ABC est isocèle en A", "AB = 7 cm", "BC = 6 cm", "H milieu de [BC]"]
    model = judged({"marks": marks, "ask": "aire de ABC"}, {"ask": f"{KLM}, arrondi à l'unité."})
    fresh = cardgen.generate(like=model)
    area, length = (card.text("answer") for card in fresh.cards)
    assert cardgen.check(fresh).ok and area.endswith("cm²") and "," not in length


def test_four_dominoes_are_not_offered_to_four_players():
    deck = judged(*({"ask": KLM.replace("7", str(side))} for side in (6, 7, 8, 9)))
    assert "de 1 à 3 joueurs" in texts(cardgen.build(deck, None, only="rules").files["rules.pdf"])[0]
    assert any("4 dominoes" in note.render("en") for note in cardgen.chapter(deck, None).notes)


@pytest.mark.parametrize("ask", ["Est-il rectangle ?", "Is it right-angled?"])
def test_a_question_may_speak_of_its_triangle_as_it(ask):
    report = judged({"ask": f"RST est un triangle tel que RS = 5 cm, ST = 12 cm et RT = 13 cm. {ask}"})
    (card,) = report.cards
    assert card.to_json("fr")["answer"] == "yes"
    assert render(report.understood(card)[-1], "en") == "is it a right triangle?"


@pytest.mark.parametrize(
    ("ask", "instruction", "result"),
    [
        ("Un disque a une aire de 200 cm². Calcule son rayon, arrondi au dixième.", "dixième", "Rayon : ≈ 8,0 cm"),
        ("Calcule l'aire d'un secteur de rayon 5 m et d'angle 100°.", "dixième", "Aire : ≈ 21,8 m²"),
    ],
)
def test_what_comes_from_a_number_for_pi_is_not_given_as_exact(ask, instruction, result):
    sheet, key = sheet_and_key(ask, pi="3.14")
    assert f"Arrondis au {instruction}" in sheet and "valeur exacte" not in sheet
    assert result in key and "÷ π =" not in key and "785/36" not in key


def test_an_angle_is_rounded_as_asked():
    sheet, key = sheet_and_key("ABC est isocèle en A et l'angle A mesure 45°. Calcule l'angle B, arrondi au degré.")
    assert "Arrondis à l’unité" in sheet and "Angle : ≈ 68°" in key and "67,5° ≈ 68°" in key


@pytest.mark.parametrize(
    ("shape", "measures", "ask", "working"),
    [
        ("disque", ["aire = 200 cm²"], "rayon", "rayon ≈ 7,98 cm"),
        ("disque", ["aire = 200 cm²"], "périmètre", "≈ 50,1 cm"),
        ("disque", ["périmètre = 20 cm"], "aire", "3,14 × (20 cm ÷ (2 × 3,14))² ≈ 31,8 cm²"),
        ("secteur", ["rayon = 5 cm", "aire = 20 cm²"], "angle", "≈ 91,7°"),
        ("secteur", ["rayon = 5 cm", "angle = 100°"], "périmètre", "≈ 18,7 cm"),
    ],
)
def test_no_fraction_of_3_14_is_left_in_a_working_or_on_its_figure(shape, measures, ask, working):
    deck = judged({"shape": shape, "measures": measures, "ask": ask}, pi="3.14")
    key = " ".join(" ".join(texts(cardgen.make("worksheet", deck, None).files["worksheet-key.pdf"])).split())
    assert working in key and "157" not in key


@pytest.mark.parametrize(("shape", "ask"), [("Demi-cercle", "longueur de l'arc"), ("half-disc", "arc length")])
def test_the_arc_of_a_named_shape_can_be_asked(shape, ask):
    (card,) = judged({"shape": shape, "measures": ["rayon = 5 cm"], "ask": ask}).cards
    assert card.to_json("en")["answer"] == "5π"
    assert outcome({"shape": "rectangle", "measures": ["aire = 6 cm²", "largeur = 2 cm"], "ask": ask}) == "bad-question"


@pytest.mark.parametrize(
    ("marks", "ask", "line"),
    [
        (["[AB] est un diamètre du cercle de centre O", "AB = 6 cm"], "OA", "[AB] en est un diamètre"),
        (["M est sur la médiatrice de [AB]", "M est sur [AB]", "AB = 6 cm"], "AM", "et que M est sur [AB]"),
        (["ABCDEF est un hexagone régulier de centre O", "OA = 4 cm"], "AD", "A et D en sont deux sommets opposés"),
        (["ABCDE est un pentagone régulier de centre O"], "angle OAB", "360° ÷ 5 = 72°"),
    ],
)
def test_a_word_gives_no_midpoint_and_no_angle_without_its_reason(marks, ask, line):
    (card,) = judged({"marks": marks, "ask": ask}).cards
    (topic,) = card.answers
    assert line in " ".join(card.solution(topic)[0].render("fr").split())


@pytest.mark.parametrize(
    ("measures", "ask"),
    [
        (["longueur = 7 cm", "aire = 42 cm²"], "largeur"),
        (["largeur = 5 cm", "périmètre = 22 cm"], "longueur"),
        (["largeur = 5 cm", "aire = 30 cm²"], "périmètre"),
    ],
)
def test_no_twin_of_a_rectangle_is_wider_than_long(measures, ask):
    made = cardgen.make("worksheet", judged({"shape": "rectangle", "measures": measures, "ask": ask}), None, versions=9)
    figures = [version["questions"][0]["figure"] for version in made.to_json("fr")["versions"]]
    sizes = {(Fraction(each["area"]), Fraction(each["dimensions"][0]["value"])) for each in figures}
    assert len(sizes) > 5
    assert all((side**2 > area) == measures[0].startswith("longueur") for area, side in sizes)


@pytest.mark.parametrize(("settings", "title"), [({}, "Géométrie"), ({"chapter": "Disques"}, "Disques")])
def test_the_sheet_of_an_untitled_deck_is_not_named_after_a_game_that_any_deck_plays(settings, title):
    sheet, key = sheet_and_key(DISC, **settings)
    assert sheet.startswith(title) and "Dominos" not in sheet + key
