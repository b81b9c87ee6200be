"""The Make tab and the teacher's own words, in a real browser, judged by the files that come out."""

import re

import pytest
import yaml
from editor_browser import LAPTOP, RunningEditor, expect_saved, settle
from editor_screens import PHONE, SMALL_LAPTOP, button, open_deck, open_ready, overflows
from playwright.sync_api import expect
from printed import texts

from cardgen import api
from cardgen.editor import limits
from cardgen.registry import LESSONS

KIT = "Download the kit"
RHOMBUSES = """\
game: pikpoly
title: Ours
language: en
house-rules: [No shouting]
cards:
  - {id: 1, nature: rhombus, marks: [AB = BC = CD = DA]}
  - {id: 2, nature: rhombus, marks: [AB = BC = CD = DA, AB = 3]}
"""


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    editor = RunningEditor(tmp_path_factory.mktemp("school"), tmp_path_factory.mktemp("home"))
    yield editor
    editor.kill()


def choose(page, title):
    page.locator(".product", has_text=title).click()
    expect(page.locator(".product", has_text=title)).to_have_attribute("aria-current", "true")


def fetch(page, control):
    with page.expect_download() as started:
        control.click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def main_file(page):
    return fetch(page, page.locator(".settings .primary"))


@pytest.mark.parametrize("name", LESSONS)
def test_each_activity_is_three_clicks_from_home(page, editor, name):
    open_ready(page, editor, "Périmaire 3×3")
    choose(page, LESSONS[name].words("title").render("en"))
    first, *others = api.make(name, "perimaire-3x3", None, lang="en").files.values()
    assert main_file(page)[1] == first
    expect(page.locator("img.page")).to_be_visible()
    assert [fetch(page, each)[1] for each in page.locator(".outcome button[type=button]").all()] == others


@pytest.mark.parametrize("game", ["dominoes", "sorting"])
def test_a_deck_gives_its_other_games_too(page, editor, game):
    open_ready(page, editor, "Périmaire 3×3")
    choose(page, game.title())
    name, kit = main_file(page)
    assert name.startswith(f"perimaire-3x3-{game}")
    assert texts(kit) == texts(api.build("perimaire-3x3", None, game=game, lang="en").files["kit.pdf"])


def test_the_play_test_is_of_any_game_that_has_turns(page, editor):
    open_ready(page, editor, "Périmaire 3×3")
    page.locator("nav a[href$=play]").click()
    expect(page.locator(".settings")).not_to_contain_text("Sorting")
    page.get_by_role("radio", name="Dominoes").check()
    played = api.simulate("perimaire-3x3", game="dominoes", games=limits.PLAYED_GAMES)
    expect(page.locator(".results")).to_contain_text(played.verdict.render("en"))


def test_a_ready_deck_is_downloaded_under_its_english_title(page, editor):
    open_ready(page, editor, "Angle facts")
    assert main_file(page)[0] == "angle-facts-kit.pdf"


def test_an_own_deck_is_as_near_and_an_unplayable_one_gives_what_it_can(page, editor):
    open_deck(page, editor, RHOMBUSES.replace("Ours", "Two alike"))
    page.goto(editor.url)
    button(page, "Make a game or a lesson from Two alike").click()
    expect(page.locator(".product", has_text="who has")).to_contain_text(re.compile("Not with this deck.{20}"))
    expect(page.locator(".product", has_text="Pik-poly")).to_contain_text("Not with this deck")
    expect(page.get_by_role("alert")).to_contain_text("Its figures are right")
    choose(page, "Worksheet")
    name, sheet = main_file(page)
    assert name == "two-alike-worksheet.pdf"
    assert "Two alike" in texts(sheet)[0]
    expect(page.locator(".notes")).to_contain_text("2")
    choose(page, "who has")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("page", ["fr-FR"], indirect=True)
def test_the_class_follows_from_the_game_but_slides_keep_their_colours(page, editor):
    open_ready(page, editor, "Périmaire 3×3")
    page.get_by_label("Nombre d’élèves").fill("6")
    page.get_by_label("Photocopieuse").check()
    choose(page, "qui a")
    assert main_file(page)[1] == api.make("loop", "perimaire-3x3", None, pupils=6, ink="grey").files["loop.pdf"]
    choose(page, "Fiche ou évaluation")
    page.get_by_label("Nombre de questions").fill("3")
    page.get_by_label("Nombre de sujets").fill("2")
    page.reload()
    wanted = api.make("worksheet", "perimaire-3x3", None, questions=3, versions=2, ink="grey")
    assert fetch(page, page.get_by_role("button", name="Corrigé")) == (
        "perimaire-3x3-corrige-de-la-fiche.pdf",
        wanted.files["worksheet-key.pdf"],
    )
    choose(page, "Diaporama")
    assert main_file(page)[1] == api.make("slides", "perimaire-3x3", None).files["slides.pdf"]


def test_the_count_and_the_name_are_true_of_one_part(page, editor):
    open_ready(page, editor, "Pik-poly")
    page.get_by_label("Number of pupils").fill("10")
    page.get_by_label("Economy").check()
    page.get_by_text("More options").click()
    page.get_by_label("Paper for the board").select_option("a3")
    page.get_by_label("What to print").select_option("board")
    name, boards = main_file(page)
    assert name == "pik-poly-board-3-tables-economy.pdf"
    options = {"pupils": 10, "economy": True, "board_paper": "a3", "only": "board", "lang": "en"}
    assert boards == api.build("pikpoly", None, **options).files["board.pdf"]
    expect(page.locator(".tally")).to_contain_text(f"3 copies, {len(texts(boards))} pages")


def test_a_card_size_is_picked_or_typed(page, editor):
    open_ready(page, editor, "Périmaire 3×3")
    page.get_by_label("Card size").select_option(label="Large print")
    assert main_file(page)[0] == "perimaire-3x3-kit-large-print.pdf"
    page.get_by_label("Card size").select_option(label="Other…")
    page.get_by_label("Other value").press_sequentially("60x80")
    assert main_file(page)[1] == api.build("perimaire-3x3", None, card_size="60x80", lang="en").files["kit.pdf"]


def test_the_preview_jumps_to_a_page_or_a_part(page, editor):
    open_ready(page, editor, "Périmaire 3×3")
    page.get_by_label("Number of pupils").fill("8")
    pages, number = len(texts(main_file(page)[1])), page.locator(".pager input")
    expect(page.locator(".pager")).to_contain_text(f"of {pages}")
    page.get_by_label("Go to").select_option(label="Cards, table 2")
    expect(number).not_to_have_value("1")
    start, picture = number.input_value(), page.locator("img.page").get_attribute("src")
    for typed, shown in (("999", pages), ("what", pages), (start, start)):
        number.fill(typed)
        number.press("Enter")
        expect(page.locator("img.page")).to_have_attribute("alt", f"Preview, Page {shown} of {pages}")
        expect(number).to_have_value(str(shown))
    assert page.locator("img.page").get_attribute("src") == picture


def test_a_mixed_class_takes_ready_decks_and_the_teachers_own(page, editor):
    api.save("perimaire-diago", own := editor.folder / "halves.yaml")
    open_ready(page, editor, "Périmaire 3×3")
    button(page, "Another deck for some tables").click()
    expect(page.get_by_role("alert")).to_contain_text("enter the number of pupils")
    page.get_by_label("Number of pupils").fill("16")
    page.get_by_label("Tables").select_option("4")
    expect(page.get_by_role("alert")).to_contain_text("none is left for this one")
    page.get_by_label("Tables").select_option("2")
    button(page, "Another deck for some tables").click()
    page.locator(".other-deck select").nth(2).select_option(label="Périmaire DIAGO · 32 cards · halves.yaml")
    page.reload()
    name, kit = main_file(page)
    assert name == "perimaire-3x3-kit-4-tables-mixed-class.pdf"
    tables = [("perimaire-3x3", 1), ("perimaire-4x4", 2), (own, 1)]
    assert kit == api.build(tables=tables, out=None, pupils=16, lang="en", only="kit").files["kit.pdf"]
    own.unlink()
    page.get_by_label("Photocopier").check()
    expect(page.get_by_role("alert")).to_contain_text("no longer there")


def test_own_words_and_copies_are_saved_and_printed(page, editor):
    open_deck(page, editor, RHOMBUSES)
    button(page, "Copies of this card").click()
    page.keyboard.type("3")
    button(page, "Your own words").click()
    page.get_by_label("School").fill("Hill <b> School")
    page.get_by_label("Author").fill("Room 4")
    page.get_by_label("Instructions").fill("Look first.\nThen speak.")
    page.get_by_label("House rules").press("Control+End")
    page.keyboard.type("\n\nWait; think")
    page.get_by_label("Give a figure another name").select_option("rhombus")
    page.keyboard.type("square")
    expect(page.get_by_role("dialog").locator(".problem")).to_contain_text("square")
    page.get_by_label("Your name for “rhombus”").fill("diamond")
    expect(page.get_by_role("dialog").locator(".problem")).to_have_count(0)
    button(page, "Done").click()
    settle(page)
    expect(page.locator(".verdict")).to_contain_text("diamond")
    button(page, "Save").click()
    expect_saved(page)

    saved = yaml.safe_load((editor.folder / "ours.yaml").read_text(encoding="utf-8"))
    assert (saved["school"], saved["author"]) == ("Hill <b> School", "Room 4")
    assert saved["instructions"].splitlines() == ["Look first.", "Then speak."]
    assert (saved["house-rules"], saved["names"]) == (["No shouting", "Wait; think"], {"rhombus": "diamond"})
    assert [int(card.get("copies", 1)) for card in saved["cards"]] == [3, 1]
    page.get_by_role("link", name="Make", exact=True).click()
    choose(page, "Worksheet")
    assert "Hill <b> School" in texts(main_file(page)[1])[0]


@pytest.mark.parametrize("screen", [LAPTOP, SMALL_LAPTOP, PHONE])
def test_every_choice_has_its_picture_in_view(page, editor, screen):
    page.set_viewport_size(screen)
    open_ready(page, editor, "Périmaire 3×3")
    expect(page.locator(".cover img")).to_have_count(3 + len(LESSONS))
    for product in page.locator(".product").all():
        expect(product).to_be_in_viewport(ratio=0.99)
    expect(button(page, KIT)).to_be_in_viewport(ratio=0.99)
    assert not overflows(page)
