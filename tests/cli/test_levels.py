"""`check --level`, for every kind of figure."""

from pathlib import Path

import pytest
from command_line import cardgen, json_lines

from cardgen import UsageError, check

LEVELS = ["cm1", "cm2", "6e", "5e", "4e"]
# Each card's label is its level.
PERIMAIRE = """\
game: perimaire
cards:
  - {id: cm1, figure: "###/###"}
  - {id: cm2, shape: rectangle, measures: [length = 6, width = 4]}
  - {id: 6e, shape: rectangle, measures: [length = 4.5, width = 2]}
  - {id: 5e, shape: right-triangle, measures: [side = 6, side = 8, hypotenuse = 10]}
  - {id: 4e, outline: [[0, 0], [4, 0], [0, 3]]}
"""


def write(text):
    Path("mine.yaml").write_text(text, encoding="utf-8")
    return "mine.yaml"


def too_hard(result):
    [report] = json_lines(result.stdout)
    return {each["card"]: each for each in report["diagnostics"] if each["code"] == "above-level"}


@pytest.mark.parametrize("deck", [PERIMAIRE], ids=["perimaire"])
@pytest.mark.parametrize("level", LEVELS)
def test_each_card_of_a_later_level_is_named_and_no_other(deck, level):
    found = too_hard(cardgen("check", write(deck), "--level", level, "--json"))
    assert [*found] == LEVELS[LEVELS.index(level) + 1 :]
    assert all(each["severity"] == "warning" and f"level {id}" in each["message"].lower() for id, each in found.items())


def test_the_warning_says_why():
    found = too_hard(cardgen("check", write(PERIMAIRE), "--level", "6e", "--json"))
    assert "6 × 8 ÷ 2 = 24" in found["5e"]["message"]
    assert "Pythagoras" in found["4e"]["message"]


def test_only_a_strict_check_fails_for_a_level():
    arguments = ["check", "perimaire-diago", "--level", "CM1"]
    assert [cardgen(*arguments, *strict).exit_code for strict in ([], ["--strict"])] == [0, 1]


def test_a_report_can_be_checked_again_for_a_level():
    report = check("perimaire-diago")
    assert [each.code for each in check(report, level="cm1").diagnostics] == ["above-level"] * len(report.cards)
    assert check(report, level="cm2").diagnostics == []
    with pytest.raises(UsageError, match="6e"):
        check(report, level="lycée")
