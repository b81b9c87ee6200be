"""The Make, Play-test and Cards tabs, in French and in a real browser: nothing forgotten, stale or out of sight."""

import re

import pytest
from editor_browser import LAPTOP, RunningEditor, square
from editor_screens import PHONE, SMALL_LAPTOP, button, download, open_deck, open_ready, overflows
from playwright.sync_api import expect

from cardgen import api

pytestmark = pytest.mark.parametrize("page", ["fr-FR"], indirect=True)

X, Y, KIT = "Décalage horizontal (X)", "Décalage vertical (Y)", "Télécharger le kit"
UNCOVERED = """(field) => {
  const { x, y, height } = field.getBoundingClientRect();
  return document.elementFromPoint(x + 10, y + height - 3) === field;
}"""
RECTANGLE = """\
game: pikpoly
cards:
  - id: 1
    nature: rectangle
    marks: [angle A = 90, angle B = 90, angle C = 90]
    property: Trois angles droits
"""
TRIANGLE = "game: pikpoly\ncards:\n  - {id: 1, nature: triangle équilatéral, marks: [AB = BC = CA]}\n"


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    editor = RunningEditor(tmp_path_factory.mktemp("school"), tmp_path_factory.mktemp("home"))
    yield editor
    editor.kill()


def figures(*drawn, grid=None):
    cards = "".join(f'  - {{id: {id}, figure: "{rows}"}}\n' for id, rows in enumerate(drawn, 1))
    return "game: perimaire\n" + (f"grid: {grid}\n" if grid else "") + f"cards:\n{cards}"


def more_options(page):
    page.get_by_text("Plus d’options").click()


def click_subjects(page, *names):
    for name in names:
        button(page.locator(".subjects"), name).click()


def test_the_printer_and_the_class_are_remembered_and_a_job_is_not(page, editor):
    open_ready(page, editor, "Pik-poly")
    page.get_by_label("Nombre d’élèves").fill("7")
    page.get_by_label("Photocopieuse").check()
    more_options(page)
    page.get_by_label("Dos des cartes").select_option("duplex")
    page.get_by_label("À imprimer").select_option("board")
    page.get_by_label("Taille des cartes").select_option(label="Gros caractères")
    page.get_by_label(X).fill("1,5")
    page.get_by_label(Y).fill("−0,5")

    button(page, "English").click()
    expect(page.get_by_label("Horizontal offset (X)")).to_have_value("1,5")
    expect(page.locator("summary")).to_contain_text("What to print: Board")
    button(page, "Français").click()
    expect(page.get_by_label("Nombre d’élèves")).to_have_value("7")

    open_ready(page, editor, "Périmaire 3×3")
    expect(page.locator("option[value=board]")).to_have_count(0)
    wanted = api.build("perimaire-3x3", None, only="kit", pupils=7, ink="grey", sides="duplex", offset="1.5;-0.5")
    assert download(page, KIT) == wanted.files["kit.pdf"]


def test_a_new_flag_beats_what_is_remembered_and_an_old_one_does_not(page, start):
    first = start("--offset=2,-1")
    open_ready(page, first, "Périmaire 3×3")
    expect(page.get_by_label(Y)).to_have_value("-1")
    more_options(page)
    page.get_by_label(X).fill("3")
    page.reload()
    expect(page.get_by_label(X)).to_have_value("3")
    first.kill()
    open_ready(page, start("--offset=0,5;4", port=first.port), "Périmaire 3×3")
    expect(page.get_by_label(X)).to_have_value("0,5")


def test_the_calibration_sheet_has_the_kits_language_and_the_offset(page, editor):
    open_deck(page, editor, "language: en\n" + figures("##"))
    page.get_by_role("link", name="Préparer").click()
    more_options(page)
    page.get_by_label(X).fill("1,5")
    assert download(page, "Télécharger la feuille de réglage du recto verso") == api.calibrate(
        lang="en", offset="1.5;0"
    )


@pytest.mark.parametrize(
    ("screen", "label", "text"),
    [(PHONE, "Fond perdu", "énorme"), (SMALL_LAPTOP, "Nombre d’exemplaires", "999"), (PHONE, Y, "1;2")],
)
def test_a_refused_download_shows_why_and_unfolds_the_option(page, editor, screen, label, text):
    page.set_viewport_size(screen)
    open_ready(page, editor, "Périmaire 3×3")
    more_options(page)
    page.get_by_label(label).fill(text)
    refusal = page.get_by_role("alert").filter(has_text=text)
    expect(refusal).to_be_in_viewport(ratio=0.99)
    page.wait_for_function(UNCOVERED, arg=page.get_by_label(label).element_handle())
    more_options(page)
    button(page, KIT).click()
    expect(page.get_by_label(label)).to_be_visible()
    expect(refusal).to_be_in_viewport(ratio=0.99)


def test_the_play_test_answers_the_last_request_and_shows_no_other_figures(page, editor):
    open_deck(
        page, editor, figures("###/##.", "###", "##/##", "##/#.", "####", "###/#..", "###/.#.", "##./.##", grid=4)
    )
    held = []
    page.route("**/play?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/play?*"):
        page.get_by_role("link", name="Tester").click()
    page.get_by_label("Manches par partie").fill("3")
    with page.expect_response(lambda got: "/play?" in got.url and "rounds" in got.request.post_data) as last:
        page.keyboard.press("Enter")
        held[0].continue_()
    blocked = round(100 * last.value.json()["blocked_rounds"])
    assert blocked != round(100 * last.value.json()["blocked"])
    expect(page.locator(".figures div", has_text="Manches bloquées").locator("dd")).to_have_text(f"{blocked} %")
    expect(page.locator(".results .problem")).to_contain_text(f"{blocked} %")

    page.get_by_label("Manches par partie").fill("2")
    expect(page.locator(".results")).to_have_count(0)


def test_a_cards_own_text_is_asked_about_whenever_its_marks_or_nature_change(page, editor):
    open_deck(page, editor, RECTANGLE)
    text, nature = page.get_by_label("Ce que le tableau"), page.get_by_label("Nature (la réponse)")
    nature.select_option("losange")
    expect(page.get_by_role("dialog")).to_contain_text("Trois angles droits")
    page.keyboard.press("Escape")
    expect(nature).to_have_value("rectangle")

    click_subjects(page, "AB", "BC")
    button(page, "Garder mon texte").click()
    expect(page.locator(".verdict")).to_contain_text("carré")
    expect(text).to_have_value("Trois angles droits")

    page.get_by_role("button", name="Remplacer la nature").click()
    button(page, "Laisser cardgen décrire la carte").click()
    expect(nature).to_have_value("carré")
    expect(text).to_have_value("")
    button(page, "Annuler (Ctrl+Z)").click()
    expect(nature).to_have_value("rectangle")
    expect(text).to_have_value("Trois angles droits")


def test_a_mark_is_added_once_however_it_is_spelt_and_only_if_it_can_be_read(page, editor):
    open_deck(page, editor, TRIANGLE)
    marks, box, told = page.locator(".marks li"), page.get_by_label("Ou tapez"), page.get_by_role("alert")
    click_subjects(page, "AC", "AB")
    expect(told).to_contain_text("déjà")
    page.get_by_role("button", name="Retirer").click()
    click_subjects(page, "AB", "BC", "BC", "AB")
    expect(marks).to_have_text(["AB = BC"])
    for typed, answer, left in (("AB = Z", "AB = Z", "AB = Z"), ("cb=ba", "déjà", "")):
        box.fill(typed)
        box.press("Enter")
        expect(told).to_contain_text(answer)
        expect(box).to_have_value(left)
    page.get_by_label("Mesure", exact=True).check()
    click_subjects(page, "AB")
    page.keyboard.press("Enter")
    expect(told).to_contain_text("Il manque la mesure")
    expect(marks).to_have_text(["AB = BC"])
    page.keyboard.type("4\n")
    expect(marks).to_have_text(["AB = BC", "AB = 4"])


def test_an_undeclared_grid_keeps_its_size(page, editor):
    open_deck(page, editor, figures("####", "##"))
    square(page, 2, 3).click()
    expect(page.locator("dd.area")).to_have_text("3")
    expect(page.locator(".square")).to_have_count(16)
    expect(page.get_by_label("Grille")).to_have_value("4")
    button(page, "Annuler (Ctrl+Z)").click()
    expect(page.locator("dd.area")).to_have_text("4")
    button(page, "Supprimer la carte").click()
    expect(page.locator("dd.area")).to_have_text("2")
    expect(page.locator(".square")).to_have_count(16)


def test_a_figure_is_offered_only_where_one_is_left_to_find(page, editor):
    open_deck(page, editor, figures("#", "##/##", "###/#..", grid=3))
    expect(page.locator(".find")).to_have_count(1)
    button(page, "Trouver une figure d’aire 4 et de périmètre 10").click()
    expect(page.locator(".entry")).to_have_count(4)
    expect(page.locator(".find")).to_have_count(0)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_search_that_fails_says_so_in_view(page, editor):
    page.set_viewport_size(SMALL_LAPTOP)
    open_deck(page, editor, figures(*("###/" * rows + "#.." for rows in range(1, 8)), grid=8))
    page.route("**/searches/figure?*", lambda route: route.fulfill(status=422, json={"message": "Aucune figure."}))
    page.locator(".find").last.click()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("screen", [LAPTOP, SMALL_LAPTOP, PHONE])
def test_the_verdict_is_in_view_while_marks_are_put(page, editor, screen):
    page.set_viewport_size(screen)
    open_deck(page, editor, TRIANGLE)
    page.get_by_role("button", name="Retirer").click()
    click_subjects(page, "AB", "BC")
    verdict = page.get_by_text(re.compile(r"prouvent\s: triangle isocèle")).locator("visible=true").first
    expect(verdict).to_be_in_viewport(ratio=0.99)


def test_every_screen_fits_a_phone(page, editor):
    page.set_viewport_size(PHONE)
    page.goto(editor.url)
    expect(page.locator(".ready").first).to_be_visible()
    assert not overflows(page)
    for title in ("Pik-poly", "Périmaire 3×3"):
        open_ready(page, editor, title)
        expect(page.locator("img.page")).to_be_visible()
        assert not overflows(page)
        page.get_by_role("link", name="Cartes").click()
        assert page.locator(".bench").bounding_box()["width"] > 0.9 * PHONE["width"]
        assert not overflows(page)


def test_a_macs_delete_key_and_safaris_prefix(page, editor):
    def as_safari_reads_it(route):
        sheet = route.fetch()
        route.fulfill(response=sheet, body=re.sub(r"\n *user-select:.*", "", sheet.text()))

    page.route("**/perimaire.css", as_safari_reads_it)
    open_deck(page, editor, figures("#", "##", grid=3))
    expect(page.locator(".canvas")).to_have_css("user-select", "none")
    page.get_by_role("option", name="Carte 1").press("Backspace")
    expect(page.locator(".tile")).to_have_count(1)
