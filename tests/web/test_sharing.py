"""A link carries a whole deck."""

import base64
import random
import zlib

import pytest
from built_page import FILE, button, download, expect_area, expect_own_decks, fill, go_home, new_deck
from playwright.sync_api import expect

from cardgen import api


def code_of(content):
    return base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


@pytest.mark.parametrize("page", ["site"], indirect=True)
def test_a_link_opens_as_a_copy_in_either_build(page, new_profile):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    new_deck(page, "Pour Zoé", (0, 0), (0, 1))
    button(page, "Share").click()
    button(page, "Copy the link").click()
    expect(page.get_by_text("The link is copied.")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    button(page, "Close").click()
    saved = download(page, "Save")

    colleague = new_profile(offline=True).new_page()
    colleague.goto(f"{FILE.as_uri()}#{link.partition('#')[2]}.")
    assert download(colleague, "Save") == saved
    expect(button(colleague, "Share")).to_have_count(0)

    again = page.context.new_page()
    again.goto(link)
    fill(again, (0, 2))
    expect_area(again, 3)
    assert "#share" not in again.url
    go_home(page)
    expect_own_decks(page, "Pour Zoé.*Draft", "Pour Zoé.*pour-zoe.yaml")


def test_a_bad_link_gets_a_clear_message(page):
    whole = code_of(b"pikpoly.yaml\n" + api.shipped_decks()["pikpoly"].read_bytes())
    cut, altered = "This link is cut short or damaged", whole[:99] + ("B" if whole[99] == "A" else "A") + whole[100:]
    links = [
        (whole[:400], cut),
        (code_of(b"big.yaml\n" + b" " * 5_000_000), "This link holds too much"),
        (whole[:-2], cut),
        (code_of(b"odd.yaml\nnot: a deck"), "This file cannot be read as a deck"),
        (altered, cut),
        ("", cut),
    ]
    for code, message in links:
        page.goto(f"{FILE.as_uri()}#share/{code}")
        expect(page.get_by_role("alert")).to_contain_text(message)
        go_home(page)
        expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.get_by_text("will be waiting here")).to_be_visible()


def test_a_deck_too_large_for_a_link_is_to_be_sent_as_a_file(new_profile, site):
    noise = "".join(f"# {random.Random(line).randbytes(40).hex()}\n" for line in range(400))
    deck = {"name": "long.yaml", "mimeType": "text/plain", "buffer": f"{noise}game: perimaire\ncards: []\n".encode()}
    page = new_profile().new_page()
    page.goto(site.url)
    page.locator("input[type=file]").set_input_files(deck)
    button(page, "Share").click()
    expect(page.get_by_role("dialog")).to_contain_text("too large for a link.Press Save, and send the file instead")
