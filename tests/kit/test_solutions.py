"""solutions.pdf, as a teacher reads it."""

import re

import pytest
from booklet_reader import FONTS, Reader
from known_decks import SAMPLE
from printed import checked, kit, kit_pages, texts

import cardgen
from cardgen.kit.options import read_options
from cardgen.paper.pen import Page, Size
from cardgen.paper.recording import record
from cardgen.paper.svg import preview_svg, render_svg
from cardgen.paper.text import Type, write
from cardgen.words import render


def pages_of(report, **options):
    return [Reader(page) for page in kit_pages(report, read_options({"only": "solutions", **options}))[0]]


def letters(text):
    return re.sub(r"[\s⊥√\u0302]", "", text)


@pytest.mark.parametrize("name", [*SAMPLE, "pythagore-4e"])
def test_each_card_has_its_answers_and_its_steps_on_one_page_or_says_that_it_goes_on(name):
    report = checked(name)
    pages = pages_of(report)
    written = [letters("".join(line.text for line in page.lines)) for page in pages]
    for card in report.cards:
        (page,) = [at for at, page in enumerate(pages) if f"Carte {card.id}" in [line.text for line in page.lines]]
        rest = [each for each in written[page + 1 : page + 2] if letters(f"Carte {card.id} (suite)") in each]
        for question, answer in card.answers.items():
            assert letters(render(answer.spoken, "fr")).lower() in written[page].lower()
            assert card.solution(question)
            assert all(
                letters(step.render("fr")) in "".join([written[page], *rest]) for step in card.solution(question)
            )
    assert [page.collisions for page in pages] == [[]] * len(pages)
    assert min(page.margin for page in pages) >= 5
    lowest = [min(at.imag for at in page.ink if at.imag > 17) for page in pages[:-1]]
    assert all(height < page.size.height / 3 for height, page in zip(lowest, pages, strict=False))


def test_a_long_solution_runs_over_a_page_rather_than_leave_it_empty(tmp_path):
    marks = "[ABCD est un losange de centre O, AC = 30 cm, BD = 160 mm]"
    cards = [f"  - {{id: {at}, marks: {marks}, ask: périmètre de ABCD}}" for at in range(1, 5)]
    (path := tmp_path / "long.yaml").write_text("\n".join(["game: dominoes", "cards:", *cards]), encoding="utf-8")
    pages = pages_of(cardgen.check(path), lang="en")
    assert all(min(at.imag for at in page.ink if at.imag > 17) < page.size.height / 3 for page in pages[:-1])
    assert any(line.text.endswith("(continued)") for page in pages for line in page.lines)
    assert [page.collisions for page in pages] == [[]] * len(pages)


def test_the_solutions_come_once_and_apart_from_the_kit():
    one, many = kit("perimaire-3x3"), kit("perimaire-3x3", sets=3, sides="duplex", only="solutions")
    assert [*many] == ["solutions.pdf"]
    assert texts(many["solutions.pdf"]) == texts(one["solutions.pdf"])
    assert "Corrigé détaillé" in texts(one["solutions.pdf"])[0]
    assert not any("Corrigé détaillé" in text for text in texts(one["kit.pdf"]))


def test_a_very_long_label_is_printed_whole(tmp_path):
    label = "la figure que la classe de sixième B a trouvée " * 2
    path = tmp_path / "mine.yaml"
    figures = ["##/#.", "###", "##/##", "###/#.."]
    cards = [f"  - {{id: {label}{at}, figure: '{figure}'}}" for at, figure in enumerate(figures)]
    path.write_text("\n".join(["game: perimaire", "cards:", *cards]), encoding="utf-8")
    (page,) = pages_of(cardgen.check(path), lang="en")
    assert letters("".join(line.text for line in page.lines)).count(letters(f"Card {label}")) == 4
    assert page.collisions == []


@pytest.mark.parametrize(("text", "before", "name"), [("si BA\u0302C = 9", "si ", "BAC"), ("(A\u0302 = 9", "(", "A")])
def test_a_hat_spans_the_name_of_its_angle_and_takes_no_room(text, before, name):
    page = Page(Size(60, 20), lambda pen: write(pen, 0, 0, text, Type(20)))
    pen = record(page, FONTS)
    (line,), (hat,) = pen.texts, pen.paths
    xs, ys = zip(*hat.points, strict=True)
    assert line.text == text.replace("\u0302", "")
    assert (min(xs), max(xs)) == pytest.approx((FONTS.width(before, 20), FONTS.width(before + name, 20)), abs=0.4)
    assert min(ys) > line.points[2][1]
    assert all("\u0302" not in svg(page, FONTS, False) for svg in (render_svg, preview_svg))
