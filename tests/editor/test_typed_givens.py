"""A textbook's exercise, typed into the Pik-poly panel."""

import pytest
from editor_browser import expect_saved, settle
from editor_screens import button
from playwright.sync_api import expect
from textbook import EXERCISES, assert_answered

import cardgen

pytestmark = pytest.mark.parametrize("page", ["fr-FR"], indirect=True)

GRID = "game: pikpoly\ncards:\n  - {id: 1, nature: carré, points: {K: [0, 0], L: [3, 1], M: [2, 4], N: [-1, 3]}}\n"


def enter(page, label, text):
    box = page.get_by_role("textbox", name=label)
    with page.expect_response("**/searches/*"):
        box.fill(text)
        box.press("Enter")


def give(page, text):
    chips = page.locator(".marks li")
    before = chips.count()
    enter(page, "Ou tapez", text)
    expect(chips).to_have_count(before + text.count(";") + 1)
    settle(page)


def name_vertices(page, text):
    enter(page, "Sommets", text)
    expect(page.get_by_role("textbox", name="Sommets")).to_have_attribute(
        "placeholder", "".join(filter(str.isalpha, text))
    )
    settle(page)


def declare(page, nature):
    name, _, vertex = nature.replace("quelconque", "scalène").partition(" en ")
    page.get_by_label("Nature (la réponse)").select_option(name)
    if vertex:
        page.get_by_label("En quel sommet").select_option(vertex)
    settle(page)


def saved(page, folder):
    button(page, "Enregistrer").click()
    expect_saved(page)
    [path] = folder.glob("*.yaml")
    return path


def test_every_exercise_gets_its_answer(page, start, folder):
    page.goto(start().url)
    page.get_by_role("button", name="Nouveau Pik-poly").click()
    for number, exercise in enumerate(EXERCISES):
        if number:
            page.locator(".rail .row button").click()
        settle(page)
        if exercise["points"]:
            name_vertices(page, exercise["points"])
        if exercise["marks"]:
            give(page, exercise["marks"])
        declare(page, exercise["nature"])
        is_wrong = exercise["answer"].startswith("error")
        expect(page.locator(".findings .problem.error")).to_have_count(int(is_wrong))
    assert_answered(EXERCISES, cardgen.check(saved(page, folder)).to_json())


def test_new_letters_rename_the_marks_and_the_tools(page, start, folder):
    page.goto(start().url)
    page.get_by_role("button", name="Nouveau Pik-poly").click()
    declare(page, "")
    give(page, "ABCD est un parallélogramme de centre O")
    give(page, "oa = ob")
    name_vertices(page, "MNOP")
    expect(page.locator(".marks li")).to_have_text(["MNOP est un parallélogramme de centre I", "IM = IN"])
    expect(page.locator(".verdict")).to_contain_text("rectangle")
    page.locator('[data-subject="MN"]').click(force=True)
    page.locator(".subjects").get_by_role("button", name="NO").click()
    expect(page.locator(".verdict")).to_contain_text("carré")

    enter(page, "Sommets", "MNOM")
    expect(page.get_by_role("alert")).to_contain_text("sa propre lettre")
    enter(page, "Ou tapez", "(MN) n'est pas parallèle à (OP)")
    expect(page.get_by_role("alert").last).to_contain_text("pas un codage")
    page.get_by_label("Figures du jeu").select_option("à main levée")
    page.get_by_label("Unité du jeu").select_option("dm")
    [card] = cardgen.check(saved(page, folder)).cards
    assert (card.nature, card.lettering.vertices, card.lettering.unit, card.freehand) == ("square", "MNOP", "dm", True)


def test_points_with_no_mark_are_offered_the_grid(page, start, folder):
    (folder / "mine.yaml").write_text(GRID, encoding="utf-8")
    page.goto(start("mine.yaml").url)
    expect(page.get_by_role("textbox", name="Sommets")).to_have_value("K(0 ; 0) L(3 ; 1) M(2 ; 4) N(-1 ; 3)")
    button(page, "Montrer la figure sur quadrillage").click()
    expect(page.locator(".verdict.sound")).to_contain_text("carré")
    give(page, "KL = LM")
    [card] = cardgen.check(saved(page, folder)).cards
    assert (card.nature, card.on_grid, card.points["B"]) == ("square", True, (3, 1))
