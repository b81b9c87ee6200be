"""The Make tab prints what it shows, and keeps what was typed in it."""

import pytest
from editor_browser import expect_saved
from editor_screens import PHONE, button, download, open_deck, open_ready
from known_decks import SAMPLE
from playwright.sync_api import expect
from printed import texts

from cardgen import api

X = "Horizontal offset (X)"
THREE = "game: pikpoly\nlanguage: en\ncards: [{marks: [AB = AC]}, {marks: [AB // CD]}, {marks: [angle A = 90]}]"


def test_a_ready_deck_keeps_the_language_of_the_page_once_saved(page, start, folder):
    open_ready(page, start(), "Périmaire 3×3")
    before = download(page, "Download the kit")
    button(page, "Save").click()
    expect_saved(page)
    assert texts(download(page, "Download the kit")) == texts(before)
    assert api.check(folder / "perimaire-3x3.yaml").lang == "en"


@pytest.mark.parametrize("name", SAMPLE)
def test_a_ready_deck_reads_the_same_in_english(tmp_path, name):
    deck = api.load(name)
    deck.settings.values["language"] = "en"
    api.save(deck, tmp_path / "copy.yaml")
    assert api.check(tmp_path / "copy.yaml").to_json()["cards"] == api.check(name).to_json()["cards"]


def test_a_second_tab_keeps_the_calibration_and_the_first_its_job(page, start):
    editor, second = start(), page.context.new_page()
    open_ready(second, editor, "Périmaire 4×4")
    open_ready(page, editor, "Périmaire 3×3")
    page.locator("summary").click()
    page.get_by_label(X).fill("1.5")
    page.get_by_label("Card size").select_option("mini")
    second.get_by_label("Number of pupils").fill("4")
    expect(second.locator("summary")).to_contain_text(f"{X}: 1.5")

    page.get_by_role("link", name="Cards").click()
    page.get_by_role("link", name="Make").click()
    expect(page.get_by_label("Card size")).to_have_value("mini")
    page.reload()
    expect(page.get_by_label(X)).to_have_value("1.5")
    expect(page.get_by_label("Number of pupils")).to_have_value("4")


def test_three_right_cards_give_their_solutions(page, start):
    open_deck(page, start(), THREE)
    page.get_by_role("link", name="Make").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be played yet")
    assert "Card 3" in " ".join(texts(download(page, "Download the worked solutions")))


def test_on_a_phone_a_game_opens_at_its_top(page, start):
    page.set_viewport_size({**PHONE, "height": 660})
    page.goto(start().url)
    page.locator(".ready").last.evaluate("(deck) => deck.scrollIntoView()")
    assert page.evaluate("scrollY") > 0
    page.locator(".ready .open").last.click()
    expect(page.locator("img.page")).to_be_visible()
    assert page.evaluate("scrollY") == 0


def test_a_pikpoly_generation_stops_while_its_figures_are_constructed(client, drafts):
    asked = []

    def gone():
        asked.append(True)
        return len(asked) >= 3

    request = {"options": {"cards": 40}}
    client.post("/api/games/pikpoly/generated", json=request, environ_base={"waitress.client_disconnected": gone})
    assert (len(asked), drafts.newest_first()) == (3, [])


def test_cancel_is_offered_only_while_it_stops_a_generation(page, start):
    page.goto(start().url)
    page.route("**/open", lambda route: None)
    page.get_by_role("button", name="Generate a deck").click()
    page.get_by_label("Pik-poly").check()
    with page.expect_request("**/open"):
        button(page, "Generate").click()
    expect(button(page, "Cancel")).to_be_hidden()


def test_one_table_of_a_class_gets_large_print(page, start):
    open_ready(page, start(), "Périmaire 3×3")
    field = page.get_by_label("Large print for table no.")
    expect(field).to_have_count(0)
    page.get_by_label("Number of pupils").fill("12")
    field.fill("2")
    plan = texts(download(page, "Download the kit"))[0]
    assert "2 4 Large print" in plan


def test_a_teacher_ticks_her_cards_and_gets_that_test(page, start):
    open_deck(page, start(), "language: en\ncards: [{figure: '#'}, {figure: '###'}, {figure: '###/#..'}]")
    page.get_by_role("link", name="Make").click()
    page.locator(".product", has_text="Worksheet").click()
    page.get_by_text("Choose the cards").click()
    for place in (2, 0):
        page.locator(".pick").nth(place).click()
    page.get_by_label("Question on card 1").select_option("perimeter")
    page.get_by_label("Marked out of").fill("5")
    expect(page.locator(".card-choice summary")).to_contain_text("In this order: 3, 1")
    expect(page.get_by_label("Number of questions")).to_be_hidden()
    page.reload()
    with page.expect_download() as started:
        page.locator(".outcome button").first.click()
    (sheet,) = texts(started.value.path().read_bytes())
    assert (sheet.count("Area:"), sheet.count("Perimeter:"), sheet.count("/ 5")) == (1, 2, 1)


def test_a_ready_deck_has_its_english_title_until_it_is_given_another(page, start, folder):
    open_ready(page, start(), "Squares and rectangles")
    page.get_by_role("link", name="Cards").click()
    expect(page.locator("input.title")).to_have_value("Squares and rectangles")
    page.locator("input.title").fill("Ours")
    button(page, "Save").click()
    expect_saved(page)
    report = api.check(folder / "ours.yaml")
    assert (report.title_in("en"), report.title_in("fr"), report.deck.settings.text("level")) == ("Ours", "Ours", "cm2")
