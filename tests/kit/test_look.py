from itertools import combinations

import pytest
from printed import pictures, texts

import cardgen
from cardgen.paper.lettering import can_spell
from cardgen.registry import GAMES
from cardgen.words import render


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_lettering_spells_every_game(lang):
    assert all(can_spell(render(game.label, lang)) for game in GAMES.values())


def test_every_game_has_characters_of_its_own():
    casts = [set(game.brand.cast) for game in GAMES.values()]
    assert all(casts)
    assert all(one.isdisjoint(other) for one, other in combinations(casts, 2))


@pytest.mark.parametrize("game", ["perimaire", "dominoes", "sorting"])
def test_a_teachers_title_school_and_colour_are_on_the_backs_and_the_box(tmp_path, game):
    figures = ["##/#.", "###", "##/##", "###/#..", "###/.#."]
    cards = ", ".join(f"{{figure: '{figure}'}}" for figure in figures)
    deck = tmp_path / "mine.yaml"
    deck.write_text(f"game: perimaire\ntitle: Les CM2\nschool: Jules Ferry\ncolour: red\ncards: [{cards}]")
    files = cardgen.build(deck, None, game=game, only=["cards", "extras"], sides="duplex").files
    assert texts(files["cards.pdf"])[1].count("Les CM2") > 2
    assert "Ferry" in texts(files["extras.pdf"])[0] or "yrreF" in texts(files["extras.pdf"])[0]
    red, _, blue = list(pictures(files["cards.pdf"]))[1].mean(axis=(0, 1))
    assert red > 1.1 * blue
