"""Cards with dimensions in the editor, in a real browser. The answers in measures.csv are model-labelled."""

import csv
from pathlib import Path

import pytest
from editor_browser import expect_saved, settle, square
from editor_client import Tab
from playwright.sync_api import expect

from cardgen import api
from cardgen.geometry.units import parse_quantity

with (Path(__file__).parents[1] / "perimaire" / "measures.csv").open(encoding="utf-8") as file:
    CASES = list(csv.DictReader(file))

FRENCH = {"square": "carré", "length": "longueur", "diagonal": "diagonale"}
REFUSALS = {
    "wrong-unit": "cm²",
    "wrong-area": "annonce une aire",
    "undetermined-value": "périmètre",
    "impossible-measures": "cm",
    "bad-figure": "contour",
}
in_french = pytest.mark.parametrize("page", ["fr-FR"], indirect=True)


def labelled(page, label):
    return page.locator(".bench").get_by_label(label, exact=True)


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def new_deck(page, start):
    page.goto(start().url)
    page.get_by_role("button", name="Nouveau").filter(has_text="Périmaire").click()


def type_shape(page, shape, measures):
    labelled(page, FRENCH.get(shape, shape)).check()
    used = []
    for measure in measures.split("; "):
        name, value = measure.split(" = ")
        name = FRENCH.get(name, name)
        # A triangle's third side is its base.
        used.append(next(label for label in (name, f"autre {name}", "base") if label not in used))
        labelled(page, used[-1]).fill(value)


def shown(page):
    texts = page.locator("dd.area, dd.perimeter").all_inner_texts()
    return "; ".join("null" if "non déterminé" in text else str(parse_quantity(text).number) for text in texts)


def saved(page, folder):
    click(page, "Enregistrer")
    expect_saved(page)
    (path,) = folder.glob("*.yaml")
    return api.check(path)


@in_french
def test_every_case_typed_into_the_form_gets_its_answer(page, start, folder):
    new_deck(page, start)
    for position, case in enumerate(CASES):
        if position:
            click(page, "Ajouter")
        if case["shape"]:
            type_shape(page, case["shape"], case["measures"])
        else:
            labelled(page, "contour libre").check()
            labelled(page, "Sommets, dans l’ordre").fill(case["outline"])
        for name, label in (("area", "Votre aire"), ("perimeter", "Votre périmètre")):
            if case[name]:
                if not labelled(page, label).is_visible():
                    page.get_by_text("Vérifier vos propres valeurs").click()
                labelled(page, label).fill(case[name])
        settle(page)
        answer = case["answer in cm"]
        if answer.startswith("error"):
            expect(page.locator(".bench .problem.error").first).to_contain_text(REFUSALS[answer.split()[1]])
        else:
            assert shown(page) == answer
    found = {(each.index, f"error: {each.code}") for each in saved(page, folder).diagnostics}
    assert {(at, case["answer in cm"]) for at, case in enumerate(CASES) if "error" in case["answer in cm"]} <= found


@in_french
def test_a_deck_mixes_squares_and_measures_and_finds_its_own_figures(page, start, folder):
    new_deck(page, start)
    square(page, 0, 0).click()
    click(page, "Ajouter")
    type_shape(page, "disque", "rayon = 2,5")
    expect(page.locator("dl.figures")).to_have_text(
        "Aire6,25π cm²≈ 19,6 cm² au dixième prèsPérimètre5π cm≈ 15,7 cm au dixième près"
    )
    labelled(page, "rectangle").check()
    labelled(page, "longueur").press_sequentially("0,6 dm")
    labelled(page, "largeur").press_sequentially("4")
    click(page, "Trouver une figure d’aire 24 et de périmètre 20")
    expect(page.get_by_role("option", name="Carte 3", exact=True)).to_be_visible()
    page.get_by_role("option", name="Carte 2", exact=True).click()
    expect(labelled(page, "longueur")).to_have_value("0,6 dm")
    page.get_by_label("Unité").select_option("dm")
    expect(page.locator("dd.area")).to_have_text("2,4 dm²")
    page.keyboard.press("Control+z")
    cards = saved(page, folder).to_json()["cards"]
    assert [(card["area"], card["perimeter"], "shape" in card) for card in cards] == [
        ("1", "4", False),
        ("24", "20", True),
        ("24", "20", True),
    ]
    page.get_by_role("combobox", name="Dessin").select_option("dimensions")
    assert all("shape" in card for card in saved(page, folder).to_json()["cards"])


@in_french
def test_a_level_hides_the_options_that_it_refuses(page, start):
    page.goto(start().url)
    page.get_by_role("button", name="Générer").click()
    page.get_by_role("dialog").get_by_label("Périmaire").check()
    page.get_by_label("Grille").fill("5")
    page.get_by_label("Niveau").select_option("6e")
    expect(page.get_by_label("Grille")).to_have_count(0)
    page.get_by_label("Nombre de cartes").fill("8")
    page.get_by_role("dialog").get_by_role("button", name="Générer").click()
    expect(page.locator(".spread .entry")).to_have_count(8)
    expect(page.locator("input.title")).to_have_value("Périmaire 6e")


def test_every_cell_that_offers_a_figure_gives_one_of_the_deck_s_level(client):
    tab = Tab(client, client.post("/api/shipped/perimaire-6e", json={}).json["id"])
    table = tab.review["overview"]
    wanting = [
        (area, perimeter)
        for area, row in zip(table["areas"], table["wanting"], strict=True)
        for perimeter, is_wanting in zip(table["perimeters"], row, strict=True)
        if is_wanting
    ]
    assert wanting

    def search(area, perimeter):
        question = {"area": area, "perimeter": perimeter}
        return client.post(f"/api/drafts/{tab.id}/searches/figure", json={"question": question})

    for area, perimeter in wanting:
        tab.deck["cards"].append({"key": area + perimeter, "fields": search(area, perimeter).json})
        tab.deck["cards"][-1]["fields"]["id"] = area + perimeter
        tab.send()
        verdict = tab.verdict(-1)
        assert (verdict["area"], verdict["perimeter"], verdict["problems"]) == (area, perimeter, [])
        assert "5e" not in verdict["level"]["from"]
    assert "no other figure" in search("36", "22").json["message"]


def test_a_measure_that_the_form_has_no_place_for_is_shown_all_the_same(client):
    tab = Tab(client, client.post("/api/games/perimaire/blank", json={}).json["id"])
    tab.deck["cards"][0]["fields"] |= {"shape": "Cercle", "measures": ["r : 3 cm", "hauteur = x", "épaisseur = 2"]}
    tab.send()
    assert [(slot["name"], slot["text"]) for slot in tab.verdict(0)["slots"]] == [
        ("radius", "3 cm"),
        ("diameter", ""),
        ("height", "x"),
        (None, "épaisseur = 2"),
    ]
