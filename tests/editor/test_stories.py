"""What teachers do with the editor, in a real browser, judged by the files that come out."""

import re

import pytest
from editor_browser import drag, settle, square
from playwright.sync_api import expect
from printed import assert_same_pages, pictures, texts

from cardgen import api

WRONG_SQUARE = """\
# For Thursday's lesson
game: pikpoly
language: en
colour: green
cards:
  - id: 1  # looks like one
    nature: square
    marks: [AC = BD, AC ⊥ BD]
    points: {A: [0, 0], B: [4, 0], C: [4, 4], D: [0, 4]}
"""
ONE_FIGURE = 'game: perimaire\ngrid: 3\ncards:\n  - id: 1\n    figure: "##./.../..."\n'


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def save(page):
    button(page, "Save").click()
    expect(page.locator(".status")).to_have_text("Saved")


def expect_measures(page, area, perimeter):
    expect(page.locator("dd.area")).to_have_text(area)
    expect(page.locator("dd.perimeter")).to_have_text(perimeter)


def measures(path):
    return [(card["id"], card["area"], card["perimeter"]) for card in api.check(path).to_json()["cards"]]


@pytest.mark.parametrize("page", ["fr-FR"], indirect=True)
def test_print_a_class_set(page, start, folder):
    page.goto(start().url)
    page.locator(".ready", has_text="Périmaire 3×3").locator(".open").click()
    settle(page)
    page.get_by_label("Nombre d’élèves").fill("25")
    page.get_by_label("Photocopieuse").check()
    name, kit = download(page, "Télécharger le kit")

    assert name == "perimaire-3x3-kit-7-tables.pdf"
    assert kit == api.build("perimaire-3x3", None, pupils=25, ink="grey", only="kit").files["kit.pdf"]
    assert sum(text.split().count("K") for text in texts(kit) if "planche" in text) == 7 * 2  # two corners a card
    assert all((page.min(axis=2) == page.max(axis=2)).all() for page in pictures(kit, 20))
    expect(page.locator(".tally")).to_contain_text(f"7 exemplaires, {len(texts(kit))} pages")
    expect(page.get_by_role("img", name="Aperçu, Page 1 sur")).to_be_visible()
    page.get_by_text("Plus d’options").click()
    sheet = download(page, "Télécharger la feuille de réglage du recto verso")
    assert sheet == ("calibration.pdf", api.calibrate(lang="fr"))
    assert list(folder.iterdir()) == []


def test_draw_a_perimaire_deck_save_it_reopen_it_and_download_its_kit(page, start, folder):
    editor = start()
    page.goto(editor.url)
    page.get_by_role("button", name="New Périmaire deck").click()
    page.get_by_label("Title of the deck").fill("<script>Year 5</script>")
    drag(page, (0, 0), (0, 1), (0, 2))
    expect_measures(page, "3", "8")
    square(page, 1, 0).click()
    expect_measures(page, "4", "10")
    button(page, "Add").click()
    drag(page, (1, 1), (1, 2), (2, 2), (2, 1))
    expect_measures(page, "4", "8")
    button(page, "Add").click()
    drag(page, (1, 1), (2, 1), (2, 2))
    page.get_by_label("Half square, bottom left", exact=True).check()
    square(page, 1, 2).click()
    expect_measures(page, "3.5", "6+√2")
    square(page, 2, 3).click()
    expect_measures(page, "4", "6+2√2")
    button(page, "Find me a figure of area 4 and perimeter 10").click()
    expect(page.get_by_role("option", name="Card 4", exact=True)).to_be_visible()
    save(page)

    path = folder / "script-year-5-script.yaml"
    assert measures(path) == [("1", "4", "10"), ("2", "4", "8"), ("3", "4", "6+2√2"), ("4", "4", "10")]

    editor.kill()
    page.goto(start().url)
    page.get_by_role("button", name="<script>Year 5</script> 4 cards").click()
    expect_measures(page, "4", "10")
    page.get_by_role("link", name="Make", exact=True).click()
    _, kit = download(page, "Download the kit")
    assert_same_pages(kit, api.build(path, None, only="kit").files["kit.pdf"])
    assert "<script>Year 5</script>" in texts(kit)[0]


def test_turn_a_wrong_pikpoly_card_into_a_right_one_from_its_counter_example(page, start, folder):
    path = folder / "mine.yaml"
    path.write_text(WRONG_SQUARE, encoding="utf-8")
    page.goto(start("mine.yaml").url)
    expect(page.get_by_role("option", name="Card 1, with an error")).to_be_visible()
    expect(page.get_by_role("img", name="A counter-example").locator("svg")).to_be_visible()

    page.get_by_label("Diagonal cut in half").check()
    page.get_by_role("group", name="Click a diagonal").get_by_role("button", name="AC").click()
    expect(page.locator(".verdict")).to_have_text("The marks prove: kite")
    page.locator(".fix", has_text=re.compile("^Add ")).click()
    expect(page.locator(".verdict")).to_have_text("The marks prove: square")
    expect(page.get_by_role("img", name="A counter-example")).to_have_count(0)
    expect(page.get_by_role("list", name="Why")).to_contain_text("square")
    save(page)

    report, saved = api.check(path), path.read_text(encoding="utf-8")
    assert report.cards[0].nature == "square"
    assert [each.code for each in report.diagnostics if each.card] == []
    assert saved.startswith(WRONG_SQUARE[: WRONG_SQUARE.index("    marks")])


def test_marks_are_put_on_the_figure_itself(page, start):
    page.goto(start().url)
    page.get_by_role("button", name="New Pik-poly deck").click()
    page.get_by_label("Triangle", exact=True).check()
    expect(page.locator(".sketch .segment")).to_have_count(3)
    page.locator('[data-subject="AB"]').click()
    page.locator('[data-subject="AC"]').click()
    expect(page.locator(".verdict")).to_have_text("The marks prove: isosceles triangle")
    page.get_by_label("Measure", exact=True).check()
    page.locator(".subjects").get_by_role("button", name="B", exact=True).click()
    page.keyboard.type("60\n")
    expect(page.locator(".verdict")).to_have_text("The marks prove: equilateral triangle")
    page.get_by_role("button", name="Change the nature").click()
    expect(page.get_by_role("option", name="Card 1", exact=True)).to_be_visible()


def test_a_deck_is_edited_by_keyboard_alone(page, start, folder):
    (folder / "mine.yaml").write_text(ONE_FIGURE, encoding="utf-8")
    page.goto(start("mine.yaml").url)
    button(page, "Copy the card").press("Enter")
    settle(page)
    square(page, 0, 0).focus()
    for key in ("ArrowDown", "Space", "ArrowDown", "Space"):
        page.keyboard.press(key)
    expect_measures(page, "4", "10")
    for key, area, perimeter in (("Control+z", "3", "8"), ("Control+z", "2", "6"), ("Control+y", "3", "8")):
        page.keyboard.press(key)
        expect_measures(page, area, perimeter)
    button(page, "Add").press("Enter")
    page.get_by_role("option", selected=True, name="Card").press("Delete")
    for key in ("Shift+ArrowLeft", "Control+s"):
        page.keyboard.press(key)
    expect(page.locator(".status")).to_have_text("Saved")
    assert measures(folder / "mine.yaml") == [("2", "3", "8"), ("1", "2", "6")]


def test_unsaved_work_survives_a_reload_and_a_restart(page, start, folder):
    path = folder / "mine.yaml"
    path.write_text(ONE_FIGURE, encoding="utf-8")
    editor = start("mine.yaml")
    page.goto(editor.url)
    square(page, 0, 2).click()
    page.reload()
    expect_measures(page, "3", "8")

    editor.kill()
    square(page, 1, 2).click()
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    page.goto("about:blank")
    page.goto(start("mine.yaml", port=editor.port).url)
    expect_measures(page, "4", "10")
    assert path.read_text(encoding="utf-8") == ONE_FIGURE

    path.write_text(ONE_FIGURE + "# from a colleague\n", encoding="utf-8")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("mine.yaml has changed on disk")
    button(page, "Save a copy").click()
    expect(page.locator(".status")).to_have_text("Saved")
    assert path.read_text(encoding="utf-8").endswith("colleague\n")
    assert measures(folder / "mine-2.yaml") == [("1", "4", "10")]


def test_generate_a_deck_play_test_it_and_open_a_spreadsheet(page, start, tmp_path):
    page.goto(start().url)
    page.get_by_role("button", name="Generate a deck").click()
    for label, value in (("Areas", "11, 12"), ("Perimeters", "16, 18"), ("Cards in each cell", "3")):
        page.get_by_label(label).fill(value)
    button(page, "Generate").click()
    expect(page.locator(".tile")).to_have_count(12)
    page.get_by_role("link", name="Play-test").click()
    page.get_by_label("3", exact=True).check()
    expect(page.get_by_role("img", name="Who wins").locator("rect")).to_have_count(3)

    api.save("pikpoly", tmp_path / "cards.xlsx")
    page.get_by_role("link", name="home page").click()
    expect(page.locator(".own li")).to_contain_text("12 cards")
    page.get_by_label("Open a file").set_input_files(tmp_path / "cards.xlsx")
    expect(page.locator(".tile")).to_have_count(24)


def test_more_options_stay_open_when_the_groups_are_announced(start, page):
    page.goto(start().url)
    page.locator(".ready", has_text="Périmaire 3×3").locator(".open").click()
    page.get_by_text("More options").click()
    page.get_by_label("Number of pupils").fill("7")
    expect(page.get_by_text("7 pupils, 2 sets")).to_be_visible()
    assert page.get_by_label("Card size").is_visible()
