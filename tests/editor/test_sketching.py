"""Questions in the editor, in a real browser: sketched with the pointer, or typed."""

import io
from pathlib import Path

import pytest
from editor_browser import expect_saved, settle
from editor_client import Tab
from playwright.sync_api import expect

import cardgen

CASES = Path(__file__).parents[1] / "questions"
in_french = pytest.mark.parametrize("page", ["fr-FR"], indirect=True)


def spot(page, x, y):
    """On the screen, from the board's own coordinates."""
    board = page.locator(".board svg")
    board.scroll_into_view_if_needed()
    return board.evaluate(
        "(svg, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()); return [at.x, at.y]; }",
        [x, y],
    )


def click(page, *places):
    for place in places:
        page.mouse.click(*spot(page, *place))
        settle(page)


def take(page, tool):
    page.get_by_title(tool, exact=True).click()


def measure(page, place, text):
    click(page, place)
    expect(page.locator(".typing input")).to_be_focused()
    page.keyboard.type(text)
    page.keyboard.press("Enter")
    settle(page)


def new_deck(page, start, name):
    page.goto(start().url)
    page.get_by_role("button", name=name).click()
    settle(page)


def saved(page, folder):
    page.keyboard.press("Control+s")
    expect_saved(page)
    (path,) = folder.glob("*.yaml")
    return cardgen.check(path)


@in_french
def test_a_teacher_sketches_a_figure_of_thales(page, start, folder):
    new_deck(page, start, "Nouveau jeu de questions")
    expect(page.locator(".findings")).to_contain_text("Rien n’est encore demandé")
    click(page, (10, 2), (3, 13), (17, 13), (10, 2))
    expect(page.locator(".marks li")).to_have_text(["triangle ABC"])
    click(page, (6.5, 7.5), (13.5, 7.5))
    take(page, "Droites parallèles")
    click(page, (10, 7.5), (10, 13))
    take(page, "Mesure")
    measure(page, (8.25, 4.75), "3 cm")
    measure(page, (4.75, 10.25), "2 cm")
    measure(page, (10, 13), "8 cm")
    take(page, "Ce qui est demandé")
    click(page, (10, 7.5))
    expect(page.locator(".verdict")).to_have_text("Réponse : 4,8 cm")
    expect(page.locator(".proof")).to_contain_text("théorème de Thalès")
    take(page, "Point")
    page.mouse.move(*spot(page, 10, 2))
    page.mouse.down()
    page.mouse.move(*spot(page, 6, 3), steps=4)
    page.mouse.up()
    settle(page)
    report = saved(page, folder)
    assert report.deck.cards[0].points("sketch")["A"] == ["6", "12"]
    assert report.cards[0].to_json("fr")["answer"] == "24/5"


@in_french
def test_angles_are_marked_and_asked_by_clicking_inside_them(page, start):
    new_deck(page, start, "Nouveau jeu de questions")
    click(page, (10, 2), (4, 13), (16, 13), (10, 2))
    take(page, "Longueurs égales")
    click(page, (7, 7.5), (13, 7.5))
    take(page, "Mesure")
    measure(page, (10, 3.3), "44")
    take(page, "Ce qui est demandé")
    click(page, (5.1, 12.3))
    expect(page.locator(".verdict")).to_have_text("Réponse : 68°")
    page.get_by_role("button", name="Annuler").first.click()
    expect(page.locator(".findings")).to_contain_text("Rien n’est encore demandé")


def test_a_typed_exercise_with_two_figures_is_settled_by_choosing_one(page, start):
    new_deck(page, start, "New deck of questions")
    page.get_by_label("Question, or the whole exercise").fill("ABCD is a square. ABE is equilateral. Find angle DEC.")
    expect(page.locator(".findings")).to_contain_text("The points can lie in two ways")
    settle(page)
    page.get_by_role("button", name="Take the figure that gives 150°").click()
    expect(page.locator(".verdict")).to_have_text("Answer: 150°")
    page.get_by_label("Your answer, to be checked").fill("140°")
    expect(page.locator(".findings .problem.error")).to_contain_text("150°")


def test_a_figure_to_construct_is_accepted_once_one_of_its_two_is_chosen(page, start):
    new_deck(page, start, "New deck of questions")
    page.get_by_label("Question, or the whole exercise").fill(
        "ABCD is a square, AB = 4 cm. ABE is equilateral. Draw it."
    )
    expect(page.locator(".findings")).to_contain_text("different figures")
    settle(page)
    page.get_by_role("button", name="Take the figure that gives").last.click()
    expect(page.locator(".verdict")).to_contain_text("These givens fix the figure")


@pytest.mark.parametrize(
    ("deck", "way", "shown"),
    [("New Périmaire", None, ".figures .area"), ("New deck of questions", "Compound figure", ".verdict")],
)
def test_the_same_board_draws_a_compound_figure(page, start, deck, way, shown):
    new_deck(page, start, deck)
    (page.get_by_label(way) if way else page.get_by_title("any outline")).click()
    settle(page)
    click(page, (0, 0), (6, 0), (6, -2), (2, -2), (2, -5), (0, -5), (0, 0))
    expect(page.locator(shown)).to_contain_text("18 cm²")
    take(page, "Arc")
    click(page, (6, -1))
    expect(page.locator(shown)).to_contain_text("π")


def test_the_editor_judges_the_textbook_cases_as_the_command_line_does(client):
    for path in (CASES / "questions.yaml", CASES / "questions-refused.yaml"):
        opened = client.post("/api/uploads", data={"file": (io.BytesIO(path.read_bytes()), path.name)})
        tab = Tab(client, opened.json["id"])
        review, keys = tab.review, [card["key"] for card in tab.deck["cards"]]
        errors = [
            [each["code"] for each in card["problems"] if each["severity"] == "error"]
            for card in map(review["cards"].get, keys)
        ]
        report = cardgen.check(path)
        assert errors == [
            [each.code for each in report.diagnostics if each.index == at and each.severity == "error"]
            for at in range(len(errors))
        ]
        for card in review["cards"].values():
            assert all(
                client.get(f"/api/{card[name]}").status_code == 200
                for name in ("picture", "correction")
                if name in card
            )
