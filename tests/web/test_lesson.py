"""A whole lesson from the single file, with the network off."""

from zipfile import ZipFile

from playwright.sync_api import expect
from printed import assert_same_pages

from cardgen import api
from cardgen.registry import LESSONS


def test_a_worksheet_slides_and_a_loop(page):
    page.locator(".ready", has_text=api.load("perimaire-6e").wording("title", "en")).locator(".open").click()
    for name, activity in LESSONS.items():
        title = activity.words("title").render("en")
        page.locator(".product", has_text=title).click()
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        for index, wanted in enumerate(api.make(name, "perimaire-6e", None, lang="en").files.values()):
            with page.expect_download() as started:
                page.locator(".outcome button").nth(index).click()
            assert_same_pages(started.value.path().read_bytes(), wanted)
    expect(page.locator(".cover img")).to_have_count(3 + len(LESSONS))


def test_a_whole_chapter_from_the_shelf(page):
    with page.expect_download(timeout=300_000) as started:
        page.locator(".ready", has_text="Périmaire 3×3").locator(".chapter").click()
    wanted = api.chapter("perimaire-3x3", None, lang="en").files
    with ZipFile(started.value.path()) as archive:
        assert archive.namelist() == [*wanted]
        for name, pdf in wanted.items():
            assert_same_pages(archive.read(name), pdf)
