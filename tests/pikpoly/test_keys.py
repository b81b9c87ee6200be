"""A marked card's key is a model answer, and uses only what its level knows."""

import re

import pytest
from deck_files import parse
from pikpoly_decks import judged
from printed import texts

import cardgen
from cardgen.cards.card import level_of, whole_solution
from cardgen.cards.reversals import reversal
from cardgen.geometry.levels import Level

RIGHT = "marks: [AB = 20 cm, BC = 21 cm, AC = 29 cm]"
FAR_FROM_RIGHT = "marks: [KL = 4 cm, LM = 7 cm, KM = 10 cm]"
# Words that no page may use before a level.
FIRST_USED = {
    Level.CM2: "trapèze",
    Level.SIXIEME: r"\d°|angles égaux|trois angles droits|mesure d’un angle",
    Level.CINQUIEME: "parallélogramme|cerf-volant|diagonales d’un|même longueur et un angle droit, alors|alternes",
    Level.QUATRIEME: "Pythagore|√|hypoténuse",
}


def plain(text):
    return re.sub("[\u00a0\u202f]", " ", text)


def key_of(card, lang="fr"):
    return plain("\n".join(step.render(lang) for step in whole_solution(card)))


def keys(*cards, lang="fr"):
    return [(level_of(card).code, key_of(card, lang)) for card in judged(*cards)[0]]


def in_order(text, *pieces):
    return re.search(".*".join(map(re.escape, pieces)), text, re.DOTALL)


@pytest.mark.parametrize(
    ("marks", "pieces"),
    [
        (
            "KL = 8 cm, LM = 9 cm, KM = 12 cm",
            ("triangle KLM", "plus long côté est [KM]", "12² = 144", "64 + 81 = 145", "KM² ≠ KL² + LM²", "contraposée"),
        ),
        ("IJ = 5 cm, JK = 5 cm, IK = 7 cm", ("isocèle", "[IK]", "7² = 49", "= 50", "≠", "IJK n’est pas rectangle")),
        (
            "EFGH est un parallélogramme, EF = 6 cm, FG = 8 cm, EG = 10.1 cm",
            ("triangle EFG", "[EG]", "= 102,01", "= 100", "≠", "EFGH n’est pas un rectangle", "non plus un losange"),
        ),
        (
            "EFGH est un parallélogramme, EG = 6 cm, FH = 8 cm, EF = 5.1 cm",
            ("6 cm ÷ 2 = 3 cm", "= 26,01", "= 25", "≠", "EFGH n’est pas un losange"),
        ),
        ("AB = BC = CD = DA = 5 cm, AC = 7 cm", ("un losange", "= 49", "= 50", "≠", "ABCD n’est pas un carré")),
        (
            "UV = 9 cm, VW = 1.2 dm, UW = 150 mm",
            ("\n    VW = 1,2 dm = 12 cm\n    UW = 150 mm = 15 cm\n", "triangle UVW", "15² = 225", "réciproque"),
        ),
        (
            "angle B = 90, angle D = 90, AC = 6 cm, AB = 3 cm, CD = 3 cm",
            ("triangle ABC", "rectangle en B", "Pythagore", "AC² = AB² + BC²", "36 − 9 = 27", "BC = √27 cm"),
        ),
        ("AB = 120 m, BC = 160 m, AC = 200 m", ("200² = 40 000", "14 400 + 25 600")),
    ],
)
def test_a_key_that_needs_pythagoras_sets_it_all_out(marks, pieces):
    [(level, text)] = keys(f"marks: [{marks}]")
    assert level == "4e"
    assert in_order(text, *pieces), text
    assert "3√3" not in text


@pytest.mark.parametrize(("typed", "other"), [("√27", "3√3"), ("3√3", "√27")])
def test_a_given_root_stays_as_it_was_typed(typed, other):
    (card,), _ = judged(f"marks: [AB = {typed} cm, AC = 3 cm, BC = 6 cm]")
    said = plain(card.shows.render("fr")) + key_of(card)
    assert (f"({typed})²" in said, f"{typed} cm" in said, other in said) == (True, True, False)


def test_a_sum_of_lengths_has_its_unit_on_every_term():
    [(_, text)] = keys("marks: [AC = 8 cm, OA = 4 cm, OB = OD]", lang="en")
    assert "OC = 8 cm − 4 cm = 4 cm" in text


def test_a_triangle_far_from_right_gets_pythagoras_only_in_a_deck_that_knows_it():
    [(level, alone)] = keys(FAR_FROM_RIGHT)
    assert (level, "Pythagore" in alone) == ("cm1", False)
    (level, among), _ = keys(FAR_FROM_RIGHT, RIGHT)
    assert (level, "équerre" in among) == ("4e", False)
    assert in_order(among, "10² = 100", "16 + 49 = 65", "≠", "n’est pas rectangle")


@pytest.mark.parametrize(
    ("fields", "level"),
    [
        ("marks: [AB = 45 mm, AC = 4.5 cm]", "cm1"),
        ("nature: right trapezoid, points: {A: [0, 0], B: [6, 0], C: [4, 3], D: [0, 3]}, marks: [on grid]", "cm2"),
        ("marks: [angle B = angle C = 90, angle BAC = 32, angle CAD = 58]", "6e"),
        ("marks: [angle ABD = angle ADB, AB = BC = CD]", "6e"),
        ("marks: [AB = BC = CD = DA, angle A = 90]", "5e"),
        ("marks: [OA = OB = OC, angle A = angle C = 90]", "4e"),
        ("marks: [AB = AC = √2]", "4e"),
    ],
)
def test_a_card_has_the_level_of_the_programme(fields, level):
    assert keys(fields)[0][0] == level


@pytest.mark.parametrize("level", ["cm1", "cm2", "6e", "5e"])
def test_nothing_printed_for_a_level_uses_a_later_one(level):
    later = "|".join(words for first, words in FIRST_USED.items() if first > Level.of(level))
    report = cardgen.check(cardgen.generate("pikpoly", level=level, lang="fr"))
    said = [key_of(card) + card.shows.render("fr") for card in report.cards]
    tasks = (reversal(card, harder) for card in report.cards for harder in (False, True))
    said += [task.answer.render("fr") + task.reason.render("fr") for task in tasks if task]
    said += texts(cardgen.build(report, None, only="rules").files["rules.pdf"])[:2]
    assert [text for text in said if re.search(later, plain(text))] == []


def test_a_square_of_cm1_is_completed_by_its_definition():
    (card,), _ = judged("marks: [AB = BC = CD = DA, angle A = angle B = angle C = angle D = 90]")
    assert "four right angles" in reversal(card, harder=True).answer.render("en")
    assert "four right angles" in card.to_json("en")["reason"]


def test_a_contradiction_has_hats_in_french():
    [problem, *_] = cardgen.check(parse("game: pikpoly\ncards: [{marks: [AB = BC, angle A = 90]}]")).diagnostics
    assert "A\u0302 = 90°" in plain(problem.message.render("fr"))
    assert "angle A = 90°" in problem.message.render("en")
