"""`cardgen simulate` and the play test of `cardgen check`, as a user sees them."""

import re

import pytest
from command_line import cardgen, json_lines

from cardgen import api

SHIPPED = ["pikpoly", "pikpoly-main-levee", "perimaire-3x3", "perimaire-4x4", "perimaire-diago"]


def test_json_is_one_object_a_deck_and_follows_the_seed():
    first, again, other = (cardgen("simulate", *SHIPPED, "--games", 20, "--json", "--seed", n) for n in (1, 1, 2))
    assert first.exit_code == 0
    assert first.stdout == again.stdout != other.stdout
    results = json_lines(first.stdout)
    assert [result["deck"] for result in results] == SHIPPED
    for result in results:
        assert (result["players"], result["games"], len(result["wins"])) == (4, 20, 4)
        assert sum(result["wins"]) + result["blocked"] == pytest.approx(1)


def test_a_person_gets_bars_a_verdict_and_advice():
    text = cardgen("simulate", "perimaire-3x3", "--players", 2, "--games", 300, "--lang", "fr").stdout
    assert len(re.findall(r"(joueur \d|blocage) +[\d,]+\xa0% ± [\d,]+ +█+░+\n", text)) == 3
    assert "Tours par partie" in text
    assert len(re.findall(r"  carte [A-X] ", text)) == 5
    assert re.search(r"À 2 joueurs, \d\d\xa0% des manches se bloquent", text)
    assert "- Jouez plutôt à 4 joueurs" in text


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("perimaire-4x4 --games 5 --rounds 3 --hand 4 --mistakes 0,1", "5 games of 3 rounds with 4 players"),
        ("perimaire-4x4 --games 1", "Too few games for a verdict"),
        ("pikpoly --games 5 --recall 0", "stopped after 1000 turns"),
        ("pikpoly --replay --recall 1 --games 5", "wins on turn"),
        ("perimaire-diago --replay --json", '"replay": ["Player 1 is dealt'),
        ("--help", "(Pik-poly) Chance"),
    ],
)
def test_options(arguments, words):
    result = cardgen("simulate", *arguments.split())
    assert result.exit_code == 0
    assert words in result.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("pikpoly --players 5", "from 2 to 4"),
        ("pikpoly --hand 3", "--hand does not apply"),
        ("pikpoly --recall 2", "from 0 to 1"),
        ("perimaire-3x3 --hand 7", "at most 6 cards each (--hand 6)"),
        ("perimaire-3x3 --games -1", "--games cannot be -1"),
    ],
)
def test_wrong_usage(arguments, words):
    result = cardgen("simulate", *arguments.split(), "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_deck_with_errors_is_reported_and_the_others_are_played(tmp_path):
    deck = tmp_path / "lone.yaml"
    figures = ["###", "##/#.", "##/##", "####", "#"]
    lines = "".join(f'  - {{id: {n}, figure: "{figure}"}}\n' for n, figure in enumerate(figures, 1))
    deck.write_text(f"game: perimaire\ncards:\n{lines}", encoding="utf-8")
    result = cardgen("simulate", deck, "perimaire-3x3", "--games", 5, "--json")
    faulty, played = json_lines(result.stdout)
    assert (result.exit_code, faulty["ok"], played["games"]) == (1, False, 5)
    assert [(each["code"], each["card"], each["line"]) for each in faulty["diagnostics"]] == [("unplayable", "5", 7)]


@pytest.mark.parametrize("name", SHIPPED)
def test_only_check_plays_and_shipped_decks_get_notes_at_most(name):
    [checked] = json_lines(cardgen("check", name, "--json").stdout)
    assert {each["severity"] for each in checked["diagnostics"]} == {"note"}
    assert [each["code"] for each in checked["diagnostics"]].count("play-test") == 3
    assert "play-test" not in [diagnostic.code for diagnostic in api.check(name).diagnostics]
