"""The same test for a pupil who cannot use the ordinary sheet."""

import json
import re
from collections import Counter
from functools import cache
from pathlib import Path

import printed
import pytest

import cardgen
from cardgen import decks
from cardgen.games import SCHEMAS

QUESTIONS = Path(__file__).parent.parent / "questions" / "questions.yaml"
SHEETS = {
    "perimaire-5e": "1,5,20,24,31",
    "perimaire-diago": "1,2",
    "pikpoly-main-levee": "1,2,6,14,22,24",
    QUESTIONS: "1,5,8,11,13,14,20,26,28,30",
}


@cache
def adapted(source, **options):
    return cardgen.make("worksheet", source, None, adapted=True, cards=SHEETS[source], **options)


def sheet_of(card, lang="fr", **settings):
    text = json.dumps({**settings, "cards": [card]}, ensure_ascii=False)
    deck = decks.parse_deck(text.encode(), "mine.yaml", SCHEMAS)
    sheet, _ = cardgen.make("worksheet", deck, None, adapted="card-size" not in settings, lang=lang).files.values()
    return sheet


def words_of(pdf):
    return " ".join(" ".join(printed.texts(pdf)).split())


def test_it_is_the_same_test():
    ordinary, large = (
        cardgen.make("worksheet", "perimaire-6e", None, points=20, adapted=each) for each in (False, True)
    )
    assert large.to_json("fr") == ordinary.to_json("fr")


def test_it_goes_beside_the_sheet_of_the_class(tmp_path):
    ordinary = cardgen.make("worksheet", "perimaire-3x3", tmp_path, versions=2)
    cardgen.make("worksheet", "perimaire-3x3", tmp_path, adapted=True)
    written = {path.name: path.read_bytes() for path in (tmp_path / "perimaire-3x3").iterdir()}
    assert written.items() > ordinary.files.items()
    assert written.keys() - ordinary.files.keys() == {"adapted-worksheet.pdf", "adapted-worksheet-key.pdf"}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("source", SHEETS, ids=lambda source: Path(source).stem)
def test_all_its_print_is_level_and_of_14_points_and_stays_on_the_page(source, paper):
    pages = printed.pages(adapted(source, points=20, paper=paper).files["adapted-worksheet.pdf"])
    assert len(pages) >= len(SHEETS[source].split(",")) / 3
    for page in pages:
        assert {char["text"] for char in page.chars if abs(char["matrix"][1]) > 1e-6 or char["size"] < 13.95} == set()
        assert max(char["x1"] for char in page.chars) < page.width - 8 * printed.MM
        assert max(char["bottom"] for char in page.chars) < page.height - 8 * printed.MM


@pytest.mark.parametrize(
    "card", [{"figure": "###/#.#/###"}, {"outline": [[0, 0], [6, 0], "half-circle in", [6, 3], [0, 3]]}]
)
def test_nothing_is_hatched(card):
    def slanted(pdf):
        return sum(line["width"] > 3 and line["height"] > 3 for page in printed.pages(pdf) for line in page.lines)

    ordinary = cardgen.make(
        "worksheet", decks.parse_deck(json.dumps({"cards": [card]}).encode(), "a.yaml", SCHEMAS), None
    )
    assert slanted(ordinary.files["worksheet.pdf"]) > 8 > slanted(sheet_of(card))


def test_the_cut_is_drawn_and_numbered_but_what_it_takes_to_find_is_left_to_find():
    card = {"outline": [[0, 0], [17, 0], [17, 5], [8, 5], [8, 11], [0, 11]]}
    pdf = sheet_of(card, drawing="dimensions", unit="cm")
    figure, _, working = words_of(pdf).partition("Aire :")
    assert {"1", "2"} <= {*figure.partition("figure.")[2].split()}
    assert len(re.findall(r"\d+ cm", figure)) == 4
    assert "aire 1 + aire 2" in working
    assert re.findall(r"\d+ cm", working) == []


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("source", SHEETS, ids=lambda source: Path(source).stem)
def test_no_result_is_left_in_a_working(source, lang):
    made = adapted(source, lang=lang)
    pages = [" ".join(text.split()) for text in printed.texts(made.files["adapted-worksheet.pdf"])]
    (version,) = made.to_json(lang)["versions"]
    for part in (part for question in version["questions"] for part in (question, *question["also"])):
        ending = " ".join(part["reasons"][-1].split("\n")[-1].split())
        assert ending.replace("\u0302", "") not in " ".join(pages)
        if part["ask"] not in ("nature", "truth"):
            assert not any(
                re.search(rf"[=≈] {re.escape(part['text'].split(' (')[0])}\.?( |$)(?!et|and)", page) for page in pages
            )


def test_a_nature_is_ticked_among_four_and_named_nowhere_else():
    text = words_of(sheet_of({"marks": ["AB = BC = CD = DA"]})).lower()
    assert text.count("losange") == 1
    assert "carré" in text
    assert "on sait que ab =" in text


def test_a_step_with_no_number_has_its_gap_too():
    text = words_of(sheet_of({"marks": ["RS = RT", "angle R = 44°"], "ask": "angle S"}))
    assert "On sait que RS = :" in text
    assert "Donc RST = ." in text


def test_the_working_of_a_yes_reads_like_that_of_a_no():
    yes, no = (
        words_of(sheet_of({"marks": ["PQ = 6 cm", "QR = 8 cm", f"PR = {side} cm"], "ask": "PQR rectangle en Q ?"}))
        for side in (10, 11)
    )
    assert sorted(yes.replace("10", "11").split()) == sorted(no.split())
    assert yes.endswith("Oui Non")


@pytest.mark.parametrize(
    ("title", "kept"),
    [
        ("Périmaire 5e", "Périmaire"),
        ("Aires (CM2)", "Aires"),
        ("6ème B – Les angles", "Les angles"),
        ("Triangles pour les CM1-CM2", "Triangles"),
        ("Angles for Year 7", "Angles"),
        ("Périmaire 3×3", "Périmaire 3×3"),
        ("cinquième", "Périmaire"),
    ],
)
def test_it_never_prints_a_school_year(title, kept):
    pdf = sheet_of({"figure": "##"}, title=title)
    assert words_of(pdf).startswith(f"{kept} : exercices")


def test_a_deck_of_large_cards_gets_a_sheet_in_large_print_with_lines_to_write_on():
    (page,) = printed.pages(sheet_of({"marks": ["AB = AC"]}, **{"card-size": "large"}))
    assert min(char["size"] for char in page.chars) > 13.95
    assert "Je justifie" in page.extract_text()


@pytest.mark.parametrize(
    ("source", "cards"), [("thales-3e", "10-13"), ("paralleles-5e", "6,7,11,14"), ("reciproque-4e", "1-15")]
)
def test_no_sentence_tells_a_verdict(source, cards):
    text = words_of(cardgen.make("worksheet", source, None, adapted=True, cards=cards).files["adapted-worksheet.pdf"])
    assert not re.findall("même ordre|On constate|réciproque|contraposée|n’est pas rectangle|≠", text)


def test_a_right_angle_that_is_left_to_find_is_not_told_by_the_next_line():
    text = words_of(sheet_of({"marks": ["angle A = 45°", "angle B = 45°", "AC = 3 cm"], "ask": "AB"}))
    assert "Pythagore" in text and not re.findall("On sait que [^.]*90°", text, re.IGNORECASE)


def test_the_natures_to_tick_are_the_same_whichever_is_right():
    made = cardgen.make("worksheet", "parallelogrammes-5e", None, adapted=True, cards="1-20")
    boxes = Counter(
        re.findall("Carré|Rectangle|Losange|Parallélogramme |Trapèze", words_of(made.files["adapted-worksheet.pdf"]))
    )
    assert len(boxes) >= 4 and {*boxes.values()} == {20}


def test_a_sum_of_angles_is_a_gap_even_if_it_is_180():
    marks = ["angle A = 80°", "angle B = 55°", "angle C = 45°"]
    assert "180" not in words_of(sheet_of({"marks": marks, "ask": "Ce triangle existe-t-il ?"}))
