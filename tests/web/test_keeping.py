"""No save replaces work that its tab has not seen, and every edit is either saved or offered again."""

from contextlib import suppress

from built_page import (
    FILE,
    ask,
    button,
    download,
    expect_area,
    expect_own_decks,
    fill,
    go_home,
    leaving_is_questioned,
    new_deck,
)
from editor_browser import square
from playwright.sync_api import Error, expect

REFUSE_STORAGE = """for (const name of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Refused", "SecurityError"); } });
}"""
FILL_STORAGE = """{
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    if (window.full && given[1] === "revision") throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, given);
  };
}"""
# Holds back the worker's next answer until `release()`, so that another tab can write in between.
HOLD_AN_ANSWER = """{
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", { set(take) {
    set.call(this, (event) => {
      if (!(window.hold && event.data.reply)) return take(event);
      [window.hold, window.release] = [false, () => take(event)];
    });
  } });
}"""


def another_tab(page, script=""):
    tab = page.context.new_page()
    tab.add_init_script(script)
    tab.goto(page.url)
    return tab


def test_a_save_from_a_second_tab_asks_before_it_replaces(page):
    new_deck(page, "Ours", (0, 0))
    download(page, "Save")
    other = another_tab(page)
    expect_area(other, 1)
    fill(page, (0, 1))
    first = download(page, "Save")
    fill(other, (1, 0), (2, 0))
    button(other, "Save").click()

    expect(other.get_by_role("dialog")).to_contain_text("ours.yaml was saved from another tab")
    assert download(other, "Save a copy")[0] == "ours-2.yaml"
    go_home(other)
    other.get_by_role("button", name="ours.yaml").click()
    assert download(other, "Save") == first


def test_two_tabs_that_write_at_the_same_moment_both_keep_their_work(page):
    new_deck(page, "Ours", (0, 0))
    slow = another_tab(page, HOLD_AN_ANSWER)
    expect_area(slow, 1)
    slow.evaluate("""() => { const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (message.request?.method === "PUT") window.hold ??= true;
        postMessage.call(this, message);
      } }""")
    slow.get_by_label("Title of the deck").fill("Slow")
    while not slow.evaluate("Boolean(window.release)"):
        slow.wait_for_timeout(50)
    page.get_by_label("Title of the deck").fill("Quick")
    fill(page, (0, 1))
    slow.evaluate("release()")

    expect(slow.get_by_text("also being changed in another tab")).to_be_visible()
    go_home(page)
    expect_own_decks(page, "Slow", "Quick")


def test_work_survives_a_crash_of_the_tab(page):
    new_deck(page, "Fragile", (0, 0), (0, 1))
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")
    after = page.context.new_page()
    after.goto(FILE.as_uri())
    after.get_by_role("button", name="Fragile").first.click()
    expect_area(after, 2)


def test_long_work_is_stopped_and_nothing_is_lost(page):
    page.locator(".ready", has_text="Périmaire 4×4").locator(".open").click()
    page.get_by_role("link", name="Cards").click()
    page.get_by_label("Title of the deck").fill("Mine")
    page.get_by_role("link", name="Play-test").click()
    page.get_by_label("Rounds").fill("8")
    page.get_by_label("Rounds").press("Enter")
    expect(page.locator(".activity progress[value]")).to_be_visible()
    while not page.get_by_text("Cancelled.").is_visible():
        with suppress(Error):
            button(page, "Stop").click(timeout=500)

    assert b"title: Mine" in download(page, "Save")[1]


def test_a_generation_that_is_cancelled_leaves_no_deck(page):
    page.get_by_role("button", name="Generate a deck").click()
    button(page, "Generate").click()
    button(page, "Cancel").click()
    assert ask(page, "GET", "library?only=own") == {"own": []}
    assert page.url == FILE.as_uri()


def test_with_storage_refused_the_page_says_so_at_once_and_still_saves(new_profile):
    page = new_profile(offline=True).new_page()
    page.add_init_script(REFUSE_STORAGE)
    page.goto(FILE.as_uri())
    expect(page.get_by_role("alert")).to_contain_text("This browser will not keep your work")
    expect(page.get_by_text("kept in this browser")).to_have_count(0)
    new_deck(page, "Fleeting", (0, 0), (0, 1))

    assert leaving_is_questioned(page)
    assert b"title: Fleeting" in download(page, "Save")[1]
    assert not leaving_is_questioned(page)


def test_with_storage_full_the_page_says_so_and_catches_up_when_there_is_room(page):
    tab = another_tab(page, FILL_STORAGE)
    new_deck(tab, "Growing", (0, 0))
    tab.evaluate("window.full = true")
    fill(tab, (0, 1))
    expect(tab.get_by_role("alert")).to_contain_text("no room left")
    assert leaving_is_questioned(tab)

    tab.evaluate("window.full = false")
    fill(tab, (0, 2))
    expect(tab.get_by_role("alert")).to_have_count(0)
    assert not leaving_is_questioned(tab)
    page.goto(tab.url)
    expect_area(page, 3)

    # What one tab could not keep never replaces what another has kept since.
    tab.evaluate("window.full = true")
    fill(tab, (1, 0))
    fill(page, (1, 2), (2, 2))
    tab.evaluate("window.full = false")
    fill(tab, (2, 0), (3, 0))
    expect_area(tab, 6)
    expect(tab.get_by_role("alert")).to_contain_text("no room left")
    go_home(page)
    page.get_by_role("button", name="Growing").first.click()
    expect_area(page, 5)


def test_a_real_quota_is_reported_as_full(new_profile, site):
    page = new_profile(service_workers="block").new_page()
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", {"origin": site.origin, "quotaSize": 1})
    page.goto(site.url)
    page.get_by_role("button", name="New Périmaire deck").click()
    square(page, 0, 0).click()
    expect_area(page, 1)
    expect(page.get_by_role("alert")).to_contain_text("no room left")
