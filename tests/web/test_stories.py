"""What teachers do with each build, with the network off, judged by the files that come out."""

import json
import re

import pytest
from built_page import FIGURES, button, download, expect_area, expect_own_decks, fill, go_home, new_deck
from command_line import cardgen
from editor_browser import settle
from playwright.sync_api import expect
from printed import assert_same_pages

from cardgen import api

both_builds = pytest.mark.parametrize("page", ["file", "site"], indirect=True)


def measures(path):
    report = json.loads(cardgen("check", path, "--json").stdout)
    return [(card["area"], card["perimeter"]) for card in report["cards"]]


@both_builds
def test_print_a_class_set(page):
    page.locator(".ready", has_text="Périmaire 3×3").locator(".open").click()
    settle(page)
    page.get_by_label("Number of pupils").fill("25")
    page.get_by_label("Photocopier").check()
    name, kit = download(page, "Download the kit")

    assert name == "perimaire-3x3-kit-7-tables.pdf"
    assert_same_pages(kit, api.build("perimaire-3x3", None, pupils=25, ink="grey", lang="en").files["kit.pdf"])
    assert page.locator("img.page").evaluate("image => image.decode().then(() => image.naturalWidth)") > 0


@both_builds
def test_draw_a_deck_reload_save_it_and_print_it(page, tmp_path):
    first, *others = FIGURES
    new_deck(page, "Year 5 <b>", *first)
    for figure in others:
        button(page, "Add").click()
        fill(page, *figure)
    page.reload()
    expect_area(page, 3)
    name, deck = download(page, "Save")

    expect(page.get_by_text("year-5-b.yaml is in your downloads.")).to_be_visible()
    (path := tmp_path / name).write_bytes(deck)
    assert measures(path) == [*FIGURES.values()]
    page.get_by_role("link", name="Make", exact=True).click()
    assert_same_pages(download(page, "Download the kit")[1], api.build(path, None).files["kit.pdf"])
    go_home(page)
    expect_own_decks(page, "Year 5 <b>4 cards · year-5-b.yaml")
    expect(page.get_by_text("Save downloads a file for you to keep")).to_be_visible()
    button(page, "Remove Year 5 <b> from this browser").click()
    button(page, "Remove").click()
    expect(page.get_by_text("will be waiting here")).to_be_visible()


@both_builds
def test_open_a_spreadsheet(page, tmp_path):
    api.save("perimaire-diago", tmp_path / "Géométrie.xlsx")
    page.locator("input[type=file]").set_input_files(tmp_path / "Géométrie.xlsx")
    name, deck = download(page, "Save")

    (tmp_path / name).write_bytes(deck)
    assert measures(tmp_path / name) == measures("perimaire-diago")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_open_a_file_that_is_not_in_utf_8(page, encoding):
    text = 'jeu: périmaire\ntitre: Géométrie à côté des élèves\ncartes:\n  - figure: "##"\n'
    page.locator("input[type=file]").set_input_files(
        {"name": "a.yaml", "mimeType": "", "buffer": text.encode(encoding)}
    )
    expect(page.get_by_label("Title of the deck")).to_have_value("Géométrie à côté des élèves")


def test_generate_a_deck_and_play_test_it(page):
    page.get_by_role("button", name="Generate a deck").click()
    button(page, "Generate").click()
    expect(page.get_by_role("option", name="Card 12", exact=True)).to_be_visible()
    page.get_by_role("link", name="Play-test").click()
    expect(page.locator(".results")).to_contain_text(re.compile("Games played2,000"))


def test_type_a_textbooks_sentence(page):
    page.get_by_role("button", name="New Pik-poly deck").click()
    box = page.get_by_role("textbox", name="Or type")
    box.fill("Soit ABC un triangle isocèle en A")
    box.press("Enter")
    expect(page.get_by_role("heading", name="The marks prove: isosceles triangle at A")).to_be_visible()
