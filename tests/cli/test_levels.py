"""`check --level`, for every kind of figure."""

import re
from pathlib import Path

import pytest
from command_line import cardgen, json_lines
from known_decks import SAMPLE
from printed import kit, texts

from cardgen import UsageError, check

LEVELS = ["cm1", "cm2", "6e", "5e", "4e"]
# Each card's label is its level.
PERIMAIRE = """\
game: perimaire
cards:
  - {id: cm1, figure: "###/###"}
  - {id: cm2, shape: rectangle, measures: [length = 6, width = 4]}
  - {id: 6e, shape: rectangle, measures: [length = 4.5, width = 2.5]}
  - {id: 5e, shape: right-triangle, measures: [side = 6, side = 8, hypotenuse = 10]}
  - {id: 4e, outline: [[0, 0], [4, 0], [0, 3]]}
"""
PIKPOLY = """\
game: pikpoly
cards:
  - {id: cm1, marks: [AB = BC = CD = DA]}
  - {id: cm2, marks: [AB // CD]}
  - {id: 6e, marks: [angle R = 40, angle S = 70], points: RST}
  - {id: 5e, marks: [OA = OC, OB = OD, AC ⊥ BD]}
  - {id: 4e, marks: [AB = 3, BC = 4, CA = 5]}
"""


def write(text):
    Path("mine.yaml").write_text(text, encoding="utf-8")
    return "mine.yaml"


def too_hard(result):
    [report] = json_lines(result.stdout)
    return {each["card"]: each for each in report["diagnostics"] if each["code"] == "above-level"}


@pytest.mark.parametrize("deck", [PERIMAIRE, PIKPOLY], ids=["perimaire", "pikpoly"])
@pytest.mark.parametrize("level", LEVELS)
def test_each_card_of_a_later_level_is_named_and_no_other(deck, level):
    found = too_hard(cardgen("check", write(deck), "--level", level, "--json"))
    assert [*found] == LEVELS[LEVELS.index(level) + 1 :]
    for id, each in found.items():
        assert (each["severity"], f"is for age {9 + LEVELS.index(id)}," in each["message"]) == ("warning", True)


def test_the_warning_says_why():
    found = too_hard(cardgen("check", write(PERIMAIRE), "--level", "6e", "--json"))
    assert "6 × 8 ÷ 2 = 24" in found["5e"]["message"]
    assert "Pythagoras" in found["4e"]["message"]
    found = too_hard(cardgen("check", write(PIKPOLY), "--level", "6e", "--json"))
    assert "diagonals" in found["5e"]["message"]
    assert "Pythagoras" in found["4e"]["message"]


def test_explain_gives_the_level_and_the_proof_as_a_pupil_writes_it():
    shown = cardgen("check", write(PIKPOLY.replace("6e", "x")), "--explain", "--lang", "fr").stdout
    assert (
        "\n  Dans le triangle RST, on sait que R\u0302 = 40° et S\u0302 = 70°.\n"
        "  Or, la somme des angles d’un triangle vaut 180°.\n"
    ) in shown.replace("\u00a0", " ")
    assert "      T\u0302 = 180° − 40° − 70° = 70°\n" in shown.replace("\u00a0", " ")
    assert "Donc RST est un triangle isocèle en R.\n  Dès la 6e.\n" in shown


def test_the_teachers_page_names_the_level_and_the_cards_that_set_it():
    page = " ".join(texts(kit("pikpoly", only="rules")["rules.pdf"]))
    hardest = {each.card for each in check("pikpoly", level="6e").diagnostics if each.code == "above-level"}
    cited = re.search(r"Dès la 5e\. .*?\((.*?)\)", page)[1]
    assert set() < set(re.findall(r"\d+", cited)) - {str(len(hardest))} <= hardest


def test_only_a_strict_check_fails_for_a_level():
    arguments = ["check", "perimaire-diago", "--level", "CM1"]
    assert [cardgen(*arguments, *strict).exit_code for strict in ([], ["--strict"])] == [0, 1]


def test_a_report_can_be_checked_again_for_a_level():
    report = check("perimaire-diago")
    assert [each.code for each in check(report, level="cm1").diagnostics] == ["above-level"] * len(report.cards)
    assert check(report, level="cm2").diagnostics == []
    with pytest.raises(UsageError, match="6e"):
        check(report, level="lycée")


@pytest.mark.parametrize("name", SAMPLE)
def test_the_teachers_page_starts_a_deck_at_the_level_that_the_check_first_accepts(name):
    first = next(
        level for level in LEVELS if all(each.code != "above-level" for each in check(name, level=level).diagnostics)
    )
    assert re.search(rf"Dès l[ea] {first}", " ".join(texts(kit(name, only="rules")["rules.pdf"])), re.IGNORECASE)


def test_the_teacher_is_not_told_to_take_out_most_of_a_deck():
    page = texts(kit("perimaire-6e", only="rules")["rules.pdf"])[-1]
    assert "Dès la 6e" in page
    assert "les plus difficiles" not in page


def test_the_teacher_is_told_every_card_to_take_out():
    page = " ".join(texts(kit("pikpoly", only="rules", lang="en")["rules.pdf"])[-1].split())
    named = re.findall(r"\d+", re.search(r"hardest cards \((.*?)\)", page)[1])
    assert named == [each.card for each in check("pikpoly", level="6e").diagnostics]
