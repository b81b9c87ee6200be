"""The single file in an ordinary Firefox, working offline."""

import base64
import zlib
from contextlib import ExitStack

import pytest
from built_page import FIGURES, FILE
from firefox import PROGRAM, Firefox
from printed import assert_same_pages

from cardgen import api


@pytest.fixture
def launch(tmp_path):
    assert PROGRAM, "no firefox or firefox-esr is on PATH"
    with ExitStack() as running:

        def launch(**preferences):
            firefox = Firefox(tmp_path, **preferences)
            running.callback(firefox.kill)
            return firefox

        yield launch


def measures(deck):
    return [(card["area"], card["perimeter"]) for card in api.check(deck).to_json()["cards"]]


def new_deck(tab, title, *squares):
    tab.click("button.way", "New Périmaire deck")
    tab.type("input.title", title)
    fill(tab, *squares)


def fill(tab, *squares):
    for row, column in squares:
        tab.click(f'.square[data-x="{column}"][data-y="{row}"]')
    tab.find('.workspace[aria-busy="false"]')


def test_print_a_class_set_open_a_spreadsheet_and_follow_a_link(launch, tmp_path):
    firefox = launch()
    tab = firefox.open(FILE.as_uri())
    tab.click(".open", "Open “Pik-poly”")
    tab.type(".settings input[type=text], .settings input[type=number]", "25")
    tab.click("button.primary", "Download the kit")
    expected = api.build("pikpoly", None, pupils=25, lang="en").files["kit.pdf"]
    assert_same_pages(firefox.downloaded("pik-poly-kit-7-tables.pdf").read_bytes(), expected)

    api.save("perimaire-diago", tmp_path / "deck.xlsx")
    tab.click("a.brand")
    tab.choose_file(tmp_path / "deck.xlsx")
    tab.click("header button", "Save")
    assert measures(firefox.downloaded("perimaire-diago.yaml")) == measures("perimaire-diago")

    deck = api.shipped_decks()["perimaire-3x3"].read_bytes()
    code = base64.urlsafe_b64encode(zlib.compress(b"shared.yaml\n" + deck)).decode().rstrip("=")
    tab.click("a.brand")
    tab.call("browsingContext.navigate", url=f"{FILE.as_uri()}#share/{code[:-3]}")
    tab.find("[role=alert]", "This link is cut short")
    tab.call("browsingContext.navigate", url=f"{FILE.as_uri()}#share/{code}")
    tab.click("header button", "Save")
    assert firefox.downloaded("perimaire-3x3.yaml").read_bytes() == deck


def test_draw_reload_save_and_print_with_a_second_tab_then_a_crash(launch):
    firefox = launch()
    tab = firefox.open(FILE.as_uri())
    first, *others = FIGURES
    new_deck(tab, "Ours", *first[:-1])
    for figure in others:
        tab.click("button", "Add")
        fill(tab, *figure)
    tab.call("browsingContext.reload", wait="complete")
    tab.find("dd.area", "2")
    other = firefox.open(tab.address())
    other.find("dd.area", "2")
    fill(tab, (0, 2))
    fill(other, (1, 0), (1, 1))
    other.find(".notice", "also being changed in another tab")
    tab.click("header button", "Save")
    saved = firefox.downloaded("ours.yaml")
    assert measures(saved) == [*FIGURES.values()]
    tab.click("nav a", "Make")
    tab.click("button.primary", "Download the kit")
    assert_same_pages(firefox.downloaded("ours-kit.pdf").read_bytes(), api.build(saved, None).files["kit.pdf"])

    firefox.kill()
    tab = launch().open(FILE.as_uri())
    tab.click(".own button", "Draft")
    tab.find("dd.area", "4")


def test_with_all_storage_blocked_the_page_says_so_and_still_saves(launch):
    firefox = launch(**{"network.cookie.cookieBehavior": 2})
    tab = firefox.open(FILE.as_uri())
    tab.find("[role=alert]", "This browser will not keep your work")
    new_deck(tab, "Fleeting", (0, 0))
    tab.click("header button", "Save")
    assert measures(firefox.downloaded("fleeting.yaml")) == [("1", "4")]
