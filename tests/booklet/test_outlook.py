"""What the teacher's page says of play, held against much longer simulations."""

import re
from dataclasses import replace
from functools import cache

import pytest
from booklet_reader import prose, read_part

import cardgen
from cardgen.decks import from_data
from cardgen.games import SCHEMAS
from cardgen.play.deals import find_deals

shipped = cache(cardgen.check)


def notes(report, lang="en"):
    return prose(read_part(report, "teacher_notes", lang=lang))


def of_figures(*figures):
    cards = [{"figure": figure, "copies": copies} for figure, copies in figures]
    return cardgen.check(from_data({"game": "perimaire", "cards": cards}, "deck", SCHEMAS))


@pytest.mark.parametrize("name", ["pikpoly", "perimaire-3x3", "perimaire-5e"])
def test_the_minutes_follow_from_the_stated_pace(name):
    report = shipped(name)
    minutes, seconds = map(int, re.search(r"lasts about (\d+) minutes.* at (\d+) seconds", notes(report)).groups())
    tally = replace(find_deals(report.game.engine(), report.played)[1].setting, seed=7).play(range(600))
    moves = sum(tally.round_moves.elements()) / tally.rounds
    assert minutes == pytest.approx(moves * seconds / 60, rel=0.25)
    assert minutes % 5 == 0


def test_a_deck_that_blocks_says_so_and_what_helps():
    text = notes(shipped("perimaire-3x3"), "fr")
    assert "se bloqueraient souvent à 2 joueurs (environ 1 fois sur 2)" in text
    assert "avec 5 cartes chacun et une pioche, cela arrive rarement." in text
    assert "--" not in text


@pytest.mark.parametrize("name", ["pikpoly", "perimaire-4x4", "perimaire-diago"])
def test_a_deck_that_seldom_blocks_is_not_warned_of(name):
    assert "block" not in notes(shipped(name))


def test_a_change_that_does_not_help_is_not_advised():
    text = notes(of_figures(("#", 3), ("##", 3), ("###", 3), ("####", 3), ("#####", 3), ("######", 3)))
    assert "with 2 players (nearly always)" in text
    assert "with a new pile" in text and "draw pile" not in text


def test_a_very_long_deck_is_not_timed():
    assert "With 200 cards, play was not timed" in notes(of_figures(("##/##", 100), ("####", 100)))


def test_equal_shares_are_not_given_as_a_range():
    report = of_figures(("#", 4), ("##", 4), ("###", 4), ("####", 4), ("#####", 4), ("######", 4))
    found = [each.message.render("fr") for each in cardgen.check(report.deck, play=True).diagnostics]
    assert any("en gagne 0\u00a0%" in text for text in found)
    assert not any(re.search(r"\b(\d+) à \1\b", text) for text in found)
