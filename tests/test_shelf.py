"""The shipped decks, and the settings that place them on the shelf."""

import re
from collections import Counter

import pytest
from printed import kit, texts

from cardgen import api
from cardgen.cards.card import level_of
from cardgen.geometry.levels import SCHOOL_YEARS, Level
from cardgen.shelf import shelf
from cardgen.words import fold, render

ORIGINALS = ("perimaire-3x3", "perimaire-4x4", "perimaire-diago")
CARDS = "Numéro;Codages\n1;AB = AC\n2;AB = BC = CA\n3;angle A = 90\n4;angle B = angle C\n"


def sheet(tmp_path, settings):
    path = tmp_path / "mine.csv"
    path.write_text(settings + CARDS, encoding="utf-8")
    return path


@pytest.mark.parametrize("deck", shelf(), ids=lambda deck: deck.name)
def test_a_shipped_deck_plays_well_and_is_of_the_year_that_its_cards_are_graded(deck):
    report = api.check(deck.name, play=True)
    assert {each.code for each in report.diagnostics} <= {"play-test"}
    if deck.name not in ORIGINALS:
        shares = Counter(pair for card in report.cards for pair in card.answers.items())
        assert 8 * max(shares.values()) <= 3 * len(report.cards)
    assert max(map(level_of, report.cards)) is deck.level
    assert (report.title_in("en"), len(report.cards)) == (render(deck.title, "en"), deck.cards)
    assert render(deck.chapter, "fr")


def test_the_shelf_goes_by_year_then_chapter():
    places = [(deck.level, render(deck.chapter, "fr")) for deck in shelf()]
    assert places == sorted(places, key=lambda place: (place[0], fold(place[1])))
    assert all(sum(level is year for level, _ in {*places}) >= 2 for year in SCHOOL_YEARS[:-1])
    assert places[-1][0] is Level.TROISIEME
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


def test_an_age_serves_as_a_level_and_english_speaks_of_ages():
    assert api.generate("pikpoly", level="10", cards=12).settings.text("title") == "Pik-poly CM2"
    assert api.generate("perimaire", level=9, lang="en").settings.text("title") == "Périmaire (age 9)"
    warning = api.check("perimaire-diago", level="9").diagnostics[0]
    assert warning.message.render("en").startswith("This card is for age 10, not age 9.")


def test_an_english_kit_has_an_english_title_and_a_classrooms_words():
    pages = " ".join(texts(kit("cercles-6e", lang="en")["solutions.pdf"]))
    assert all(words in pages for words in ("Around the circle", "Find the circumference.", "semicircle", "age 11"))
    assert not re.search(r"cercle|\b(6e|CM2|disc|half circle)\b", pages)
