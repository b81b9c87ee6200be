"""Levels and worked solutions, in a real browser."""

from playwright.sync_api import expect
from printed import texts

DECK = "game: pikpoly\ncards:\n  - {id: 1, points: RST, marks: [angle R = 40, angle S = 70]}\n"


def test_a_card_shows_its_proof_line_by_line_and_its_level_with_the_reason(page, start, folder):
    (folder / "mine.yaml").write_text(DECK, encoding="utf-8")
    page.goto(start("mine.yaml").url)
    expect(page.locator(".proof")).to_contain_text("180° − 40° − 70° = 70°")
    assert len(page.locator(".proof li").first.inner_text().splitlines()) > 3
    reason = page.get_by_text("Its proof uses this")
    page.get_by_text("From age 11").click()
    expect(reason).to_contain_text("triangle")


def test_the_solutions_are_among_the_parts_to_print(page, start):
    page.goto(start("perimaire-3x3").url)
    page.get_by_role("link", name="Make", exact=True).click()
    page.locator(".settings summary").click()
    page.get_by_label("What to print").select_option(label="Worked solutions, for you")
    with page.expect_download() as started:
        page.get_by_role("button", name="Download the kit").click()
    assert "Worked solutions" in texts(started.value.path().read_bytes())[0]
