"""What the page says of its storage and of offline use is true. `released.json` has records as a release wrote them."""

import json
import shutil
from pathlib import Path

import pytest
from built_page import (
    FILE,
    SITE,
    StaticSite,
    download,
    expect_area,
    expect_own_decks,
    fill,
    go_home,
    new_deck,
    wait_until_kept_offline,
)
from editor_browser import settle
from playwright.sync_api import expect

COUNT_REQUESTS_TO_PERSIST = """{
  const { persist } = StorageManager.prototype;
  window.asked = 0;
  StorageManager.prototype.persist = function () { window.asked += 1; return persist.call(this); };
}"""
PUT_RECORDS = """(records) => new Promise((resolve) => {
  const opening = indexedDB.open("cardgen", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("records");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("records", "readwrite");
    for (const [key, record] of Object.entries(records)) transaction.objectStore("records").put(record, key);
    transaction.oncomplete = () => resolve();
  };
})"""
NOT_OFFLINE = "Offline use could not be set up"


def test_persistence_is_asked_for_once_there_is_work_and_each_deck_says_whether_a_file_holds_it(new_profile):
    page = new_profile(offline=True).new_page()
    page.add_init_script(COUNT_REQUESTS_TO_PERSIST)
    page.goto(FILE.as_uri())
    page.locator(".ready", has_text="Périmaire 3×3").locator(".open").click()
    settle(page)
    assert page.evaluate("asked") == 0
    go_home(page)
    new_deck(page, "Ours", (0, 0), (0, 1))
    assert page.evaluate("asked") == 1

    go_home(page)
    expect_own_decks(page, "Ours.*Not saved to a file yet")
    page.locator(".own strong").click()
    download(page, "Save")
    go_home(page)
    expect_own_decks(page, r"ours\.yaml$")
    page.locator(".own strong").click()
    fill(page, (0, 2))
    go_home(page)
    expect_own_decks(page, "Ours.*Changed since its file was saved")


def test_the_records_of_a_release_open_whole_and_are_protected_too(new_profile, site):
    page = new_profile().new_page()
    page.add_init_script(COUNT_REQUESTS_TO_PERSIST)
    page.goto(f"{site.url}licences.txt")
    records = json.loads(Path(__file__).with_name("released.json").read_bytes())
    page.evaluate(PUT_RECORDS, records | {"revision": "released"})
    page.goto(site.url)
    expect_own_decks(page, "Never.*Not saved to a file yet", "Changed.*Changed since", r"saved\.yaml$")
    assert page.evaluate("asked") == 1
    for title, area in {"Saved": 1, "Changed": 2, "Never": 3}.items():
        page.locator(".own").get_by_text(title, exact=True).click()
        expect_area(page, area)
        go_home(page)


@pytest.mark.parametrize(
    ("locale", "risks"),
    [("en-GB", ["space is short", "seven days", "USB key"]), ("fr-FR", ["la place manque", "sept jours", "clé USB"])],
)
def test_the_file_says_how_a_browser_may_lose_decks(new_profile, locale, risks):
    page = new_profile(offline=True, locale=locale).new_page()
    page.goto(FILE.as_uri())
    for risk in risks:
        expect(page.get_by_text(risk)).to_be_visible()


def test_a_site_that_is_kept_gives_no_warning_even_with_no_network(new_profile, site):
    page = new_profile().new_page()
    page.goto(site.url)
    wait_until_kept_offline(page)
    expect(page.get_by_text("seven days")).to_be_visible()
    expect(page.get_by_text(NOT_OFFLINE).or_(page.get_by_text("USB key"))).to_have_count(0)
    site.stop()
    page.reload()
    new_deck(page, "Ours", (0, 0))
    go_home(page)
    expect_own_decks(page, "Ours")
    expect(page.get_by_text(NOT_OFFLINE)).to_have_count(0)


@pytest.mark.parametrize("fault", ["no https", "no service worker", "an altered file"])
def test_a_site_that_cannot_be_kept_says_so_and_works(browser, tmp_path, request, fault):
    folder = shutil.copytree(SITE, tmp_path / "site")
    site = StaticSite(folder)
    request.addfinalizer(site.stop)
    with browser.new_context(locale="en-GB") as context:
        if fault == "no https":
            context.add_init_script("delete Navigator.prototype.serviceWorker; delete Navigator.prototype.storage")
        elif fault == "no service worker":
            (folder / "service-worker.js").unlink()
        else:
            (folder / "index.html").write_bytes((folder / "index.html").read_bytes() + b"\n")
        page = context.new_page()
        page.goto(site.url)
        expect(page.get_by_text(NOT_OFFLINE)).to_be_visible()
        new_deck(page, "Ours", (0, 0))
        expect_area(page, 1)
