"""Help, language and wrong usage."""

from pathlib import Path

import pytest
from command_line import cardgen, json_lines

from cardgen import __version__
from cardgen.api import games
from cardgen.cli.program import COMMANDS


def test_version():
    assert cardgen("--version").stdout == f"cardgen {__version__}\n"


@pytest.mark.parametrize("command", ["", *COMMANDS, *(f"generate {game}" for game in games())])
def test_help_is_in_both_languages(command):
    english, french = (cardgen(*command.split(), "--help", "--lang", lang) for lang in ["en", "fr"])
    assert english.exit_code == french.exit_code == 0
    assert english.stdout.startswith(f"Usage: cardgen {command}")
    assert french.stdout.startswith(f"Utilisation\u00a0: cardgen {command}")
    assert not {"the", "and", "of"} & set(french.stdout.split())


@pytest.mark.parametrize(
    ("args", "english", "french"),
    [
        ("biuld", "Did you mean build?", "Vouliez-vous dire build"),
        ("build", "DECK is missing", "Il manque l’argument JEU"),
        ("check pikpoly --jsno", "Did you mean --json?", "L’option --jsno n’existe pas"),
        ("check pikpoly --json=1", "--json takes no value", "--json ne prend pas de valeur"),
        ("check pikpoly --report mine.yaml", "ends in .pdf", "se termine par .pdf"),
        ("build pikpoly --paper", "--paper needs a value", "--paper attend une valeur"),
        ("build pikpoly --paper a9", "Choose a4, letter or a3", "Choisissez a4, letter ou a3"),
        ("build pikpoly --sets many", "takes a whole number", "attend un nombre entier"),
        ("build pikpoli", "Did you mean pikpoly?", "Vouliez-vous dire pikpoly"),
        ("export nothing.yaml", "neither a file nor a shipped deck", "ni un fichier ni un jeu"),
        ("list all", "one argument too many", "est en trop"),
        ("generate", "needs a game", "attend un type de jeu"),
        ("generate perimare", "Did you mean perimaire?", "Vouliez-vous dire perimaire"),
        ("generate pikpoly --grid 4", "There is no option --grid", "L’option --grid n’existe pas"),
        ("new chess mine.yaml", "dominoes or sorting", "dominoes ou sorting"),
    ],
)
def test_wrong_usage_exits_2_and_shows_the_way_out(args, english, french):
    for lang, expected, hint in [("en", english, "hint:"), ("fr", french, "conseil\u00a0:")]:
        result = cardgen("--lang", lang, *args.split())
        assert (result.exit_code, result.stdout) == (2, "")
        assert expected in result.stderr
        assert hint in result.stderr
    assert list(Path().iterdir()) == []


def test_no_command_shows_the_help():
    result = cardgen()
    assert result.exit_code == 2
    assert all(command in result.stderr for command in COMMANDS)


def test_a_misspelt_file_is_suggested():
    Path("classe.yaml").touch()
    assert "Did you mean classe.yaml?" in cardgen("check", "clase").stderr


@pytest.mark.parametrize(
    ("args", "variables", "start"),
    [
        ("check", {}, "error"),
        ("check", {"LANG": "C"}, "error"),
        ("check", {"LANG": "fr_CA.UTF-8"}, "erreur"),
        ("check", {"LANG": "fr_FR", "LC_ALL": "de_DE"}, "error"),
        ("check", {"LANGUAGE": "fr:en"}, "erreur"),
        ("--lang fr check", {}, "erreur"),
        ("check --lang=FR", {}, "erreur"),
        ("--lang fr check --lang en", {"LANG": "fr_FR"}, "error"),
        ("check --lang de", {"LANG": "fr_FR"}, "erreur\u00a0: --lang ne peut pas"),
    ],
)
def test_messages_follow_the_option_then_the_system(args, variables, start):
    assert cardgen(*args.split(), **variables).stderr.startswith(start)


def test_list():
    listed = {deck.pop("deck"): deck for deck in json_lines(cardgen("list", "--json").stdout)}
    assert len(listed) > 20
    assert listed["pikpoly"].items() >= {"game": "pikpoly", "title": "Pik-poly", "cards": 24, "level": "5e"}.items()
    lines = cardgen("list").stdout.splitlines()
    assert [line.split()[0] for line in lines] == [*listed]
    assert lines[-1].split() == ["thales-3e", "age", "14", "Thales’", "theorem", "(Dominoes,", "16", "cards)"]
    assert "3e   Thalès (Dominos, 16 cartes)" in cardgen("list", "--lang", "fr").stdout
