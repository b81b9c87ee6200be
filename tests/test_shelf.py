"""The shipped decks, and the settings that place them on the shelf."""

import pytest

from cardgen import api
from cardgen.cards.card import level_of
from cardgen.geometry.levels import Level
from cardgen.shelf import shelf
from cardgen.words import render

CARDS = "Numéro;Codages\n1;AB = AC\n2;AB = BC = CA\n3;angle A = 90\n4;angle B = angle C\n"


def sheet(tmp_path, settings):
    path = tmp_path / "mine.csv"
    path.write_text(settings + CARDS, encoding="utf-8")
    return path


@pytest.mark.parametrize("deck", shelf(), ids=lambda deck: deck.name)
def test_a_shipped_deck_is_of_the_year_that_its_cards_are_graded(deck):
    report = api.check(deck.name)
    assert max(map(level_of, report.cards)) is deck.level
    assert (report.title_in("en"), len(report.cards)) == (render(deck.title, "en"), deck.cards)
    assert render(deck.chapter, "fr")


def test_the_shelf_goes_by_year_then_chapter():
    places = [(deck.level, render(deck.chapter, "fr")) for deck in shelf()]
    assert places == sorted(places)
    assert sorted(deck.name for deck in shelf()) == [*api.shipped_decks()]


@pytest.mark.parametrize("text", ["6e", "6E", "6ème", "11", "age 11", "11 ans"])
def test_a_level_is_a_school_year_or_an_age(text):
    assert Level.named(text) is Level.SIXIEME


@pytest.mark.parametrize("suffix", [".yaml", ".xlsx", ".csv"])
def test_a_teachers_deck_keeps_its_year_its_chapter_and_its_english(tmp_path, suffix):
    source = sheet(tmp_path, "Titre;Codages\nTitre anglais;Marks\nNiveau;CM2\nChapitre;3.0\nChapitre anglais;Three\n")
    assert api.save(source, tmp_path / f"copy{suffix}") == []
    report = api.check(tmp_path / f"copy{suffix}").of_figures()
    assert (report.title_in("fr"), report.title_in("en")) == ("Codages", "Marks")
    assert (report.deck.wording("chapter", "fr"), report.deck.wording("chapter", "en")) == ("3.0", "Three")
    assert [(each.code, each.severity, each.card) for each in report.diagnostics] == [("above-level", "note", "4")]


def test_a_sheets_own_idea_of_a_level_is_a_note_but_an_error_in_yaml(tmp_path):
    report = api.check(sheet(tmp_path, "Niveau;facile\n")).of_figures()
    assert (len(report.cards), [each.severity for each in report.diagnostics]) == (4, ["note"])
    (tmp_path / "mine.yaml").write_text("level: facile\ncards: [{marks: AB = AC}]", encoding="utf-8")
    (fault,) = api.check(tmp_path / "mine.yaml").of_figures().diagnostics
    assert (fault.code, fault.severity, fault.place.line) == ("bad-setting", "error", 1)
