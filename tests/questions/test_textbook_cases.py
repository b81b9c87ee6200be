"""Textbook questions, right and wrong, in YAML and in spreadsheets. The answers are model-labelled."""

from pathlib import Path

import pytest
from questions_asked import judged, outcome

import cardgen
from cardgen.cards.card import whole_solution

RIGHT, REFUSED = (Path(__file__).with_name(name) for name in ("questions.yaml", "questions-refused.yaml"))
CODES = ["wrong-answer", *["undetermined-value"] * 5, "impossible-marks", "impossible-measures"]
THALES = ["triangle ABC", "M sur [AB]", "N sur [AC]", "(MN) // (BC)"]


def saved_as(path, ending, folder):
    cardgen.save(path, folder / f"deck{ending}")
    return cardgen.check(folder / f"deck{ending}")


def working(card, lang="en", **settings):
    return "\n".join(step.render(lang) for step in whole_solution(judged(card, **settings).cards[0])).replace(
        "\xa0", " "
    )


@pytest.mark.parametrize("ending", [".yaml", ".csv", ".xlsx"])
def test_every_right_card_passes(tmp_path, ending):
    report = saved_as(RIGHT, ending, tmp_path)
    assert report.diagnostics == []
    assert [card.to_json("en").get("answer") for card in report.cards[:4]] == ["68", "63", "65", "62"]
    assert all(card.answers for card in report.cards) and len(report.cards) == 30


@pytest.mark.parametrize("ending", [".yaml", ".csv", ".xlsx"])
def test_every_wrong_card_gets_its_error(tmp_path, ending):
    errors = [each for each in saved_as(REFUSED, ending, tmp_path).diagnostics if each.severity == "error"]
    assert [(each.index, each.code) for each in errors] == [*enumerate(CODES)]
    assert "sketch" in errors[2].message.hint("en")
    assert {"52", "128"} <= {*errors[2].message.render("en").replace("°", " ").split()}


def test_a_sheet_typed_by_a_teacher_is_one_of_questions(tmp_path):
    rows = [
        "Numéro;Codages;Question;Réponse",
        "1;RST isocèle en R, angle R = 44°;angle S;68°",
        "2;;ABC est rectangle en A, AB = 3 cm et AC = 4 cm. Calcule BC.;5 cm",
    ]
    (tmp_path / "deck.csv").write_text("\n".join(rows), encoding="utf-8")
    report = cardgen.check(tmp_path / "deck.csv")
    assert report.ok and [card.to_json("fr")["answer"] for card in report.cards] == ["68", "5"]


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ({"marks": ["ABCD est un carré", "ABE est équilatéral", "E à l'extérieur de ABCD"], "ask": "angle DEC"}, "30"),
        ({"marks": ["AB = 3", "BC = 4", "AC = 7"], "ask": "Ce triangle existe-t-il ?"}, "no"),
        ({"marks": ["AB = 3", "BC = 4", "AC = 6"], "ask": "Ce triangle existe-t-il ?"}, "yes"),
        ({"marks": ["AB = 3", "BC = 4", "AC = 5"], "ask": "ABC est-il rectangle en A ?"}, "no"),
        ({"marks": [*THALES, "AM = x", "MB = 3", "MN = 4", "BC = 6"], "ask": "x"}, "6"),
        ({"marks": [*THALES, "AM = 3", "AB = 2"], "ask": "MB"}, "impossible-marks"),
        ({"marks": ["triangle ABC", "AB = 5", "AC = 7", "angle A = 40°"], "ask": "BC"}, "undecided"),
        ({"marks": ["triangle ABC", "M sur [AB]", "N sur [AC]"], "ask": "(MN) // (BC) ?"}, "undetermined-value"),
        (
            {"marks": ["triangle ABC", "angle A = 40°", "angle B = 60°"], "ask": "Montre que ABC est isocèle en A."},
            "wrong-answer",
        ),
        ({"marks": ["triangle ABC"], "ask": "le volume"}, "bad-question"),
        ({"marks": ["ABC rectangle en A", "AB = 4", "AC = 7"], "ask": "BC", "answer": "8.1"}, "wrong-answer"),
        ({"marks": ["ABC rectangle en A", "AB = 4", "AC = 7"], "ask": "BC", "answer": "≈ 8.1"}, "√65"),
        ({"marks": ["ABC rectangle en A", "AB = 3 cm", "AC = 4 cm"], "ask": "BC", "answer": "5 m"}, "wrong-answer"),
        ({"ask": "Le triangle LMN est isocèle en M. L'angle LMN mesure 40°. Calcule l'angle MLN."}, "70"),
        ({"ask": "L'aire d'un rectangle est de 72 cm² et sa largeur est de 8 cm. Retrouve sa longueur."}, "9"),
        (
            {"ask": "ABCD est un trapèze rectangle en A et en D, avec AB = 5 cm, AD = 8 cm et DC = 11 cm. Calcule BC."},
            "10",
        ),
        ({"shape": "disque", "measures": ["périmètre = 10π cm"], "ask": "rayon"}, "5"),
    ],
)
def test_a_question_gets_what_its_givens_say_and_no_more(card, expected):
    assert outcome(card) == expected


def test_a_sketch_decides_where_points_lie_but_proves_nothing():
    marks = ["triangle ABC", "H sur (BC)", "(AH) ⊥ (BC)", "AH = 12", "AB = 13", "AC = 15"]
    inside, outside = ({"A": [x, 5], "H": [x, 0], "B": [0, 0], "C": [4, 0]} for x in (1, -2))
    assert [outcome({"marks": marks, "ask": "BC", "sketch": each}) for each in (inside, outside)] == ["14", "4"]
    right = {"A": [0, 0], "B": [3, 0], "C": [0, 4]}
    assert (
        outcome({"marks": ["triangle ABC", "AB = 3", "AC = 4"], "ask": "BC", "sketch": right}) == "undetermined-value"
    )


def test_pi_may_be_taken_as_a_number():
    card = {"shape": "disque", "measures": ["diamètre = 10 cm"], "ask": "périmètre", "answer": "31.4 cm"}
    assert outcome(card) == "wrong-answer"
    assert judged(card, pi="3.14").ok and "3.14 × 10 cm = 31.4 cm" in working(card, pi="3.14")


def test_the_working_is_a_model_answer():
    text = working({"marks": [*THALES, "AM = 3 cm", "MB = 2 cm", "BC = 8 cm"], "ask": "MN"}, "fr")
    lines = ["AB = 3 cm + 2 cm = 5 cm", "théorème de Thalès, AM/AB = AN/AC = MN/BC", "3/5 = MN/8", "Donc MN = 4,8 cm."]
    assert sorted(lines, key=text.index) == lines
    text = working({"marks": ["PQ = 9 cm", "QR = 7 cm", "PR = 11.5 cm"], "ask": "Is PQR a right triangle?"})
    assert all(part in text for part in ("longest side is [PR]", "132.25", "130", "≠"))


def test_a_half_circle_is_printed_proved_and_graded_as_it_was_given(tmp_path):
    (tmp_path / "deck.yaml").write_text(
        'game: pikpoly\ncards: [{id: 1, marks: ["A est sur le cercle de diamètre [BC]"]}]', encoding="utf-8"
    )
    report = cardgen.check(tmp_path / "deck.yaml")
    (answer,) = report.cards[0].answers.values()
    assert (answer.key, answer.level.code) == ("right-triangle", "4e")
    assert "cercle de diamètre" in whole_solution(report.cards[0])[0].render("fr")
    assert "cercle" in cardgen.draw(report, "1").decode()


@pytest.mark.parametrize("note", ["Quelle est son aire ?", "Calcule le périmètre.", "facile", "à revoir en 5e"])
def test_a_stored_sheets_own_column_of_questions_stays_a_note(tmp_path, note):
    (tmp_path / "deck.csv").write_text(f"Numéro;Figure;Question;Réponse\n1;##/##;{note};voir cahier", encoding="utf-8")
    deck = cardgen.load(tmp_path / "deck.csv")
    assert (deck.game, deck.ignored) == ("perimaire", ["Question", "Réponse"])
