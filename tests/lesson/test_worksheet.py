"""The worksheet as a teacher gets it: its command, its pages and its key."""

import json
import re
from functools import cache

import numpy as np
import printed
import pytest
from command_line import cardgen as run

import cardgen

SHIPPED = ["perimaire-3x3", "perimaire-diago", "perimaire-6e", "perimaire-5e", "pikpoly", "pikpoly-main-levee"]
RULED_LINE = 20  # mm: anything shorter is part of a figure
THREE_CARDS = {
    "marked": "game: pikpoly\ncards: [{marks: [AB = AC]}, {marks: [AB = BC = CD = DA]}, {marks: [AB // CD]}]",
    "grid": "game: perimaire\ncards: [{figure: '#'}, {figure: '####'}, {figure: '###/#..'}]",
    "measured": """game: perimaire
cards:
  - {shape: triangle, measures: [base = 9 cm, height = 4]}
  - {shape: parallelogram, measures: [base = 8, side = 5]}
  - {shape: disc, measures: [radius = 3]}""",
}


@cache
def sheet(name, **options):
    return cardgen.make("worksheet", printed.checked(name), None, **options)


def deck(tmp_path, text):
    path = tmp_path / "mine.yaml"
    path.write_text(text, encoding="utf-8")
    return path


def squeezed(text):
    return re.sub(r"[\s⊥\u0302]", "", text).lower()


def frames(page):
    """Each question's frame, in reading order."""
    found = [shape for shape in page.curves if shape["stroke"] and min(printed.size(shape)) > 45]
    wide = [shape for shape in found if printed.size(shape)[0] > 90]
    return sorted(map(printed.bounds, wide), key=lambda bounds: (round(bounds[1]), bounds[0]))


def in_order(text, pieces):
    """Those of the pieces that follow each other in the text."""
    rest, found = squeezed(text), []
    for piece in pieces:
        if squeezed(piece) in rest:
            found.append(piece)
            rest = rest.partition(squeezed(piece))[2]
    return found


@pytest.mark.parametrize("name", SHIPPED)
def test_the_key_prints_the_answers_that_check_finds_in_the_order_of_the_questions(name, tmp_path):
    lang = "fr" if SHIPPED.index(name) % 2 else "en"
    result = run("worksheet", name, "--versions", 2, "--json", "--lang", lang, "-o", tmp_path)
    assert result.exit_code == 0
    versions = json.loads(result.stdout)["versions"]
    assert [(version["name"], len(version["questions"])) for version in versions] == [("A", 8), ("B", 8)]
    truth = {card["id"]: card for card in printed.checked(name).to_json(lang)["cards"]}
    keys, pages = (
        printed.texts((tmp_path / name / f"{part}.pdf").read_bytes()) for part in ("worksheet-key", "worksheet")
    )
    for version in versions:
        key, page = (
            " ".join(text for text in texts if re.search(rf"(Sujet|Version) {version['name']} ", text + " "))
            for texts in (keys, pages)
        )
        answers = [part for question in version["questions"] for part in (question, *question["also"])]
        for question in (each for each in version["questions"] if "prompt" not in each and version["name"] == "A"):
            for part in (question, *question["also"]):
                assert part["answer"] == truth[question["figure"]["id"]][part["ask"]]
        assert all(part["reasons"] for part in answers)
        expected = [
            text for part in answers for text in (part.get("prompt", ""), part["text"], *part["reasons"]) if text
        ]
        assert in_order(key, expected) == expected
        assert in_order(page, [reason for part in answers for reason in part["reasons"]]) == []
    assert {"found" in question for question in versions[0]["questions"][-2:]} == {True}


@pytest.mark.parametrize(
    ("lang", "words"), [("fr", ["Nom", "Classe", "Date", "justifie"]), ("en", ["Name", "Class", "Date", "say why"])]
)
def test_a_pupils_sheet_names_no_card_and_no_answer(lang, words):
    made = sheet("pikpoly", lang=lang)
    text = re.sub(r"\d/2", "", " ".join(printed.texts(made.files["worksheet.pdf"])))
    assert [word for word in words if word not in text] == []
    assert re.findall(r"\d+\b(?! cm)", text) == [*"12345678"]
    (version,) = made.to_json(lang)["versions"]
    *plain, first, second = version["questions"]
    assert {each["answer"] for each in plain}.isdisjoint(task["found"]["nature"] for task in (first, second))
    rest = squeezed(text).replace(squeezed(first["prompt"]), "").replace(squeezed(second["prompt"]), "")
    assert [each["text"] for each in plain if squeezed(each["text"]) in rest] == []


@pytest.mark.parametrize("name", ["perimaire-diago"])
def test_the_pupils_page_is_grey_within_the_margins(name):
    files = sheet(name).files
    (picture,) = printed.pictures(files["worksheet.pdf"])
    assert np.ptp(picture, axis=2).max() == 0
    margin = round(6 / 25.4 * 50)
    assert (picture < 250).sum() == (picture[margin:-margin, margin:-margin] < 250).sum()


@pytest.mark.parametrize("name", ["perimaire-6e"])
def test_there_is_room_for_a_childs_handwriting(name):
    page, *_ = printed.pages(sheet(name).files["worksheet.pdf"])
    for frame in frames(page)[:6]:
        level = [line for line in page.within_bbox(frame).lines if line["top"] == line["bottom"]]
        rules = [line for line in level if line["x1"] > frame[2] - 3 * printed.MM and line["width"] > RULED_LINE]
        assert sum(line["width"] for line in rules) / printed.MM > 240
        assert np.diff(sorted(line["top"] for line in rules)).min() / printed.MM > 7.9


def test_the_room_to_answer_follows_the_model_answer(tmp_path):
    path = deck(
        tmp_path,
        """cards:
  - {marks: [AB = AC]}
  - {marks: [triangle ABC, "D sur [BC]", angle BAD = angle DAC, angle B = 70°, angle C = 30°], ask: angle ADC}""",
    )
    lengths = []
    for card in "12":
        (page,) = printed.pages(cardgen.make("worksheet", path, None, cards=card).files["worksheet.pdf"])
        lengths.append(sum(line["width"] for line in page.lines if line["top"] == line["bottom"]))
        assert {*"ABC"} <= {*page.extract_text().split()}
    assert lengths[1] > 1.5 * lengths[0]


def test_every_version_ends_on_the_back_of_a_sheet():
    pages = printed.texts(sheet("perimaire-5e", versions=3, questions=11, lang="en").files["worksheet.pdf"])
    assert len(pages) % 6 == 0
    assert [re.search(r"Version (\w)", text)[1] for text in pages] == sorted("ABC" * (len(pages) // 3))


@pytest.mark.parametrize("paper", ["letter", "a3"])
def test_any_paper_holds_as_much(paper):
    assert len(printed.texts(sheet("perimaire-4x4", paper=paper).files["worksheet.pdf"])) == 1


def test_a_longer_sheet_takes_more_pages_and_says_so():
    made = sheet("perimaire-4x4", questions=12, versions=2, lang="en")
    marks = [re.search(r"Version (\w) · (\d)/2", text).groups() for text in printed.texts(made.files["worksheet.pdf"])]
    assert marks == [("A", "1"), ("A", "2"), ("B", "1"), ("B", "2")]
    assert any("2 pages" in note.render("en") for note in made.notes)


def test_the_widest_figure_with_the_longest_working_stays_on_its_page(tmp_path):
    zigzag = [[0, 0], [50, 0], *([50 - 3 * step, 30 - step * (step % 3)] for step in range(14))]
    made = cardgen.make("worksheet", deck(tmp_path, f"game: perimaire\ngrid: 50x30\ncards: [outline: {zigzag}]"), None)
    for content in made.files.values():
        for picture in printed.pictures(content):
            assert picture[-12:].min() == picture[:, -12:].min() == 255


def test_a_seed_gives_the_same_files_again_and_another_gives_others():
    first, again, other = (cardgen.make("worksheet", "perimaire-3x3", None, seed=seed) for seed in (1, 1, 2))
    assert first.files == again.files
    assert first.to_json("en") != other.to_json("en")


@pytest.mark.parametrize("kind", THREE_CARDS)
def test_three_cards_give_three_questions_and_a_note(kind, tmp_path):
    result = run("worksheet", deck(tmp_path, THREE_CARDS[kind]), "--versions", 3, "--json", "-o", tmp_path)
    assert result.exit_code == 0
    assert "only 3 figures" in result.stderr
    for version in json.loads(result.stdout)["versions"]:
        assert sorted(question["figure"]["id"] for question in version["questions"]) == ["1", "2", "3"]


def test_a_value_that_is_left_open_is_not_asked_for(tmp_path):
    made = cardgen.make("worksheet", deck(tmp_path, THREE_CARDS["measured"]), None, questions=2, versions=6)
    plain = [each for version in made.to_json("en")["versions"] for each in version["questions"]]
    asked = {each["figure"]["id"]: [part["ask"] for part in (each, *each["also"])] for each in plain}
    assert asked.items() <= {"1": ["area"], "2": ["perimeter"], "3": ["area", "perimeter"]}.items()
    assert asked.keys() & {"1", "2"}


def test_a_deck_with_one_answer_gets_its_sheet_and_a_warning(tmp_path):
    path = deck(tmp_path, "game: pikpoly\ncards:\n" + "  - {nature: quadrilatère quelconque}\n" * 8)
    assert run("check", path).exit_code == 1
    result = run("worksheet", path, "--json", "-o", tmp_path)
    assert result.exit_code == 0
    assert "the same answer" in result.stderr
    assert [each["ask"] for each in json.loads(result.stdout)["versions"][0]["questions"]] == ["nature"] * 8


@pytest.mark.parametrize(
    ("text", "options", "status", "words"),
    [
        ("game: pikpoly\ncards: [{nature: carré, marks: [AB = BC = CD = DA]}]", [], 1, "unproven-nature"),
        ("game: perimaire\ncards: [{shape: triangle, measures: [base = 9]}]", [], 1, "error"),
        ("game: perimaire\ncards: []", [], 1, "error"),
        (THREE_CARDS["grid"], ["--versions", 0], 2, "--versions"),
        (THREE_CARDS["grid"], ["--questions", "many"], 2, "--questions"),
    ],
    ids=["wrong figure", "nothing to ask", "no card", "no version", "not a number"],
)
def test_a_refusal_says_why_and_writes_nothing(text, options, status, words, tmp_path):
    result = run("worksheet", deck(tmp_path, text), "-o", tmp_path / "out", *options)
    assert result.exit_code == status
    assert words in result.output
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("activity", "options"), [("quiz", {}), ("worksheet", {"bleed": 3})])
def test_the_api_refuses_what_the_command_line_lacks(activity, options):
    with pytest.raises(cardgen.UsageError):
        cardgen.make(activity, "perimaire-3x3", None, **options)
