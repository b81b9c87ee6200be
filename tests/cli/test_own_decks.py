"""`cardgen new`, `generate` and `convert`."""

from collections import Counter
from pathlib import Path

import pytest
from command_line import cardgen, json_lines

from cardgen.api import games

TABLE = ["perimaire", "--grid", "4", "--areas", "11,12", "--perimeters", "16,18", "--each", "2"]


def cards(deck):
    [report] = json_lines(cardgen("check", deck, "--json").stdout)
    assert report["ok"], report["diagnostics"]
    return report["cards"]


def generate(options):
    return cardgen("generate", "perimaire", *options.split(), "-o", "mine.yaml")


def table(deck):
    return Counter((card["area"], card["perimeter"]) for card in cards(deck))


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("game", games())
def test_a_new_deck_passes_strictly(game, lang):
    assert cardgen("new", game, "mine.yaml", "--lang", lang).exit_code == 0
    assert cardgen("check", "mine.yaml", "--strict").exit_code == 0


def test_new_from_a_deck_is_a_copy():
    cardgen("new", "perimaire", "mine.yaml", "--from", "perimaire-diago")
    assert cards("mine.yaml") == cards("perimaire-diago")


@pytest.mark.parametrize("args", [["new", "pikpoly"], ["convert", "pikpoly"], ["generate", *TABLE, "-o"]])
def test_no_file_is_replaced_without_force(args):
    precious = Path("mine.yaml")
    precious.write_bytes(b"an evening's work")
    refused = cardgen(*args, precious)
    assert (refused.exit_code, precious.read_bytes()) == (1, b"an evening's work")
    assert "--force" in refused.stderr
    assert cardgen(*args, precious, "--force").exit_code == 0
    assert cards(precious)


def test_generate_fills_the_table_and_standard_output_holds_the_same_yaml():
    assert cardgen("generate", *TABLE, "--seed", "3", "-o", "mine.yaml").exit_code == 0
    assert table("mine.yaml") == {(area, perimeter): 2 for area in ["11", "12"] for perimeter in ["16", "18"]}
    written = Path("mine.yaml").read_bytes()
    assert (
        cardgen("generate", "--seed", "3", *TABLE).stdout_bytes == written != cardgen("generate", *TABLE).stdout_bytes
    )


@pytest.mark.parametrize("model", ["pikpoly", "perimaire-cm2", "triangles-6e"])
def test_generate_like_writes_a_right_deck_of_any_kind(model):
    assert cardgen("generate", "--like", model, "-o", "fresh.yaml").exit_code == 0
    assert cardgen("check", "fresh.yaml").exit_code == 0


def test_generate_like_keeps_the_table_and_says_what_it_reused():
    result = cardgen("generate", "--like", "perimaire-3x3", "-o", "fresh.xlsx")
    assert table("fresh.xlsx") == table("perimaire-3x3")
    assert "24" in result.stderr


def test_an_impossible_request_writes_nothing():
    result = generate("--grid 4 --areas 13 --perimeters 16 --each 40 --spanning")
    assert (result.exit_code, list(Path().iterdir())) == (1, [])
    assert " 6 " in result.stderr


def test_a_table_that_plays_badly_gets_its_warning_at_once():
    result = generate("--grid 4 --areas 11 --perimeters 16,18 --each 4")
    assert result.exit_code == 0
    assert "warning[" in result.stderr


def test_a_catalogue_that_cannot_be_played_is_written_and_says_so():
    result = generate("--grid 2 --all")
    assert (result.exit_code, Path("mine.yaml").exists()) == (0, True)
    assert "error[unplayable]" in result.stderr
    assert "first correct the errors" in result.stdout


def test_convert_keeps_the_cards():
    for source, target in [("perimaire-diago", "a.xlsx"), ("a.xlsx", "b.csv"), ("b.csv", "c.yaml")]:
        assert cardgen("convert", source, target).exit_code == 0
    assert cards("c.yaml") == cards("perimaire-diago")


@pytest.mark.parametrize(("card", "status"), [("{id: 1, area: 9, figure: '##'}", 0), ("{id: 1, figure: {a: b}}", 1)])
def test_a_wrong_card_converts_but_an_unreadable_one_is_not_dropped(card, status):
    Path("mine.yaml").write_text(f"{{game: perimaire, cards: [{card}]}}", encoding="utf-8")
    assert cardgen("convert", "mine.yaml", "mine.csv").exit_code == status
    assert Path("mine.csv").exists() == (status == 0)
