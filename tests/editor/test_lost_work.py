"""How work could be lost, in a real browser: a second tab, a server that stops, a storage that refuses."""

import pytest
from editor_browser import expect_saved, settle, square
from editor_screens import button
from playwright.sync_api import expect
from printed import texts

from cardgen import api

DECK = """\
# Période 3
game: perimaire
grid: 3
cards:
  - id: 1
    figure: "##./.../..."
  - id: 2
    figure: "#../.../..."
"""
FILL_THE_STORAGE = """
for (let size = 2 ** 23, key = 0; size >= 1; ) {
  try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
}
"""
BLOCK_THE_STORAGE = """
Object.defineProperty(window, "localStorage", { get() { throw new DOMException("Denied", "SecurityError"); } });
"""


@pytest.fixture
def path(folder):
    (folder / "mine.yaml").write_text(DECK, encoding="utf-8")
    return folder / "mine.yaml"


def tab_beside(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    return tab


def two_tabs(page, url):
    page.goto(url)
    tabs = page, tab_beside(page, url)
    for tab in tabs:
        settle(tab)
    return tabs


def paint(page, row, column):
    square(page, row, column).click()
    settle(page)


def save(page):
    with page.expect_response(lambda answer: "/save" in answer.url and answer.ok):
        button(page, "Save").click()
    expect_saved(page)


def areas(path):
    return [card.area for card in api.check(path).cards]


def test_a_save_asks_before_it_replaces_what_another_tab_saved(page, start, path):
    first, second = two_tabs(page, start("mine.yaml").url)
    paint(first, 0, 2)
    save(first)
    paint(second, 0, 1)
    button(second, "Save").click()
    expect(second.get_by_role("dialog")).to_contain_text("mine.yaml has changed")
    button(second, "Save a copy").click()
    expect_saved(second)
    assert (areas(path), areas(path.with_name("mine-2.yaml"))) == ([3, 1], [1, 1])


def test_a_tab_saves_the_deck_that_it_shows(page, start, path):
    first, second = two_tabs(page, start("mine.yaml").url)
    button(first, "Delete the card").click()
    settle(first)
    save(second)
    assert path.read_text(encoding="utf-8") == DECK
    expect(second.locator(".tile")).to_have_count(2)
    save(first)
    assert areas(path) == [1]


def test_a_tab_prints_the_ready_deck_that_it_shows(page, start):
    page.goto(start().url)
    page.locator(".ready", has_text="Périmaire 3×3").locator(".open").click()
    settle(page)
    other = tab_beside(page, page.url.replace("/print", "/cards"))
    other.get_by_label("Title of the deck").fill("Elsewhere")
    settle(other)
    with page.expect_download() as started:
        button(page, "Download the kit").click()
    assert started.value.suggested_filename == "perimaire-3x3-kit.pdf"
    assert "Elsewhere" not in "".join(texts(started.value.path().read_bytes()))


def test_a_tab_carries_on_when_its_draft_is_discarded_in_another(page, start, path):
    first, second = two_tabs(page, start("mine.yaml").url)
    paint(first, 0, 2)
    second.locator(".brand").click()
    second.get_by_role("button", name="Discard the unsaved work").click()
    button(second, "Discard").click()
    expect(second.locator(".own .tag")).to_have_count(0)
    paint(first, 1, 2)
    save(first)
    assert areas(path) == [4, 1]
    assert path.read_text(encoding="utf-8").startswith("# Période 3")


def test_what_two_closed_tabs_changed_with_no_server_is_offered_on_the_home_page(page, start, path):
    editor = start("mine.yaml")
    tabs = {title: tab_beside(page, editor.url) for title in ("Monday", "Tuesday")}
    for tab in tabs.values():
        settle(tab)
    editor.kill()
    for title, tab in tabs.items():
        tab.get_by_label("Title of the deck").fill(title)
        expect(tab.get_by_role("alert")).to_contain_text("kept in this browser")
        tab.close()
    page.goto(start(port=editor.port).url)
    expect(page.locator(".own strong")).to_have_text(["Tuesday", "Monday"])
    page.get_by_text("Monday").click()
    save(page)
    assert api.check(path).title == "Monday"


def test_cards_are_drawn_with_no_server_under_one_message_that_goes_when_it_is_back(page, start, path):
    editor = start("mine.yaml")
    page.goto(editor.url)
    settle(page)
    editor.kill()
    button(page, "Copy the card").click()
    square(page, 1, 0).click()
    button(page, "Add").click()
    square(page, 2, 2).click()
    expect(page.locator("dd.area")).to_be_hidden()
    with page.expect_event("requestfailed"):
        button(page, "Save").click()
    expect(page.get_by_text("not answering")).to_have_count(1)
    page.get_by_role("link", name="Make", exact=True).click()
    page.wait_for_event("requestfailed", lambda request: request.url.endswith("/setup"))
    expect(page.get_by_text("not answering")).to_have_count(1)

    start(port=editor.port)
    expect(page.get_by_text("not answering")).to_have_count(0)
    save(page)
    assert areas(path) == [2, 3, 1, 1]


@pytest.mark.parametrize("refusal", [FILL_THE_STORAGE, BLOCK_THE_STORAGE], ids=["full", "blocked"])
def test_the_editor_works_without_the_browsers_storage_and_warns_before_a_loss(page, start, path, refusal):
    editor = start("mine.yaml")
    page.add_init_script(refusal)
    page.goto(editor.url)
    paint(page, 0, 2)
    save(page)
    assert areas(path) == [3, 1]

    button(page, "Français").click()
    expect(button(page, "Enregistrer")).to_be_visible()
    editor.kill()
    square(page, 1, 2).click()
    expect(page.get_by_role("alert")).to_contain_text("laissez cet onglet ouvert")
    with page.expect_event("dialog") as warning:
        page.close(run_before_unload=True)
    warning.value.dismiss()

    page.locator(".brand").click()
    expect(page.locator(".own li")).to_contain_text("Conservé dans ce navigateur")
    start(port=editor.port)
    page.locator(".own").get_by_text("2 cartes").click()
    expect(page.locator("dd.area")).to_have_text("4")


def test_changes_that_the_server_refuses_stay_on_offer_until_they_are_mended(page, start, path):
    editor = start("mine.yaml")
    page.goto(editor.url)
    settle(page)
    page.route("**/api/drafts/*", lambda route: route.fulfill(status=422, json={"message": "Disk full."}))
    square(page, 0, 2).click()
    page.locator(".brand").click()
    page.get_by_text("Kept in this browser").click()
    expect(page.get_by_role("alert")).to_have_text("Disk full.")
    page.unroute_all()
    save(page)
    assert areas(path) == [3, 1]


def test_cancel_stops_a_generation_and_leaves_no_draft(page, start):
    page.goto(start().url)
    page.get_by_role("button", name="Generate a deck").click()
    page.get_by_label("Grid").fill("8")
    page.get_by_label("Number of cards").fill("400")
    with page.expect_request("**/generated"):
        button(page, "Generate").click()
    with page.expect_event("requestfailed"):
        button(page, "Cancel").click()
    page.reload()
    expect(page.get_by_text("The decks that you make will be waiting here.")).to_be_visible()


def test_a_generation_stops_at_the_first_step_that_nobody_waits_for(client, drafts):
    asked = []

    def gone():
        asked.append(True)
        return len(asked) >= 3

    request = {"options": {"grid": "5", "cards": 40}}
    client.post("/api/games/perimaire/generated", json=request, environ_base={"waitress.client_disconnected": gone})
    assert (len(asked), drafts.newest_first()) == (3, [])
