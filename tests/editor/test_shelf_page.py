"""The home page's shelf, in a real browser, and the chapters that it gives."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from editor_screens import PHONE, button, open_ready
from playwright.sync_api import expect
from printed import texts

from cardgen import api


def unzipped(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_one_click_downloads_a_chapter_for_the_class(page, start):
    editor = start()
    page.goto(editor.url)
    expect(page.locator(".ready")).to_have_count(len(api.shipped_decks()))
    assert page.locator(".year h2").all_inner_texts()[:4] == ["Age 9", "Age 10", "Age 11", "Age 12"]
    deck = page.locator(".ready", has_text="Périmaire 3×3")
    page.get_by_label("Number of pupils").fill("0")
    deck.locator(".chapter").click()
    expect(page.get_by_role("alert")).to_contain_text("Number of pupils")

    page.get_by_label("Number of pupils").fill("8")
    with page.expect_download(timeout=60_000) as started:
        deck.locator(".chapter").click()
    assert started.value.suggested_filename == "perimaire-3x3-whole-chapter.zip"
    assert unzipped(started.value.path().read_bytes()) == api.chapter("perimaire-3x3", None, pupils=8, lang="en").files
    expect(deck).to_contain_text("Downloaded")

    open_ready(page, editor, "Périmaire 3×3")
    expect(page.get_by_label("Number of pupils")).to_have_value("8")


def test_on_a_phone_the_own_decks_are_one_tap_away(page, start):
    page.set_viewport_size(PHONE)
    page.goto(start().url)
    button(page, "Your decks").click()
    expect(page.get_by_role("button", name="New Périmaire deck")).to_be_in_viewport()


def test_a_draft_gives_its_chapter_with_names_in_the_language_of_the_reader(client):
    draft = client.post("/api/shipped/perimaire-3x3").json["id"]
    path, french = f"/api/drafts/{draft}/lessons/chapter/files/0", {"Accept-Language": "fr"}
    files = unzipped(client.post(path, json={"options": {"pupils": 4}}, headers=french).data)
    assert [*files][:4] == ["0-a-lire-dabord.pdf", "1-fiche-de-cours.pdf", "2-diaporama.pdf", "3-jeu.pdf"]
    (plan,) = texts(files.pop("0-a-lire-dabord.pdf"))
    assert [name for name in files if name not in plan] == []


@pytest.mark.parametrize("name", api.shipped_decks())
def test_every_shipped_deck_has_a_light_cover(client, name):
    """The single file carries each twice, uncompressed."""
    cover = client.get(f"/api/shipped/{name}/cover")
    assert cover.data.startswith(b"<svg")
    assert len(cover.data) < 45_000
