"""Any deck's cards can be sorted onto a mat whose places say how many they take."""

import json
import re
from functools import cache
from itertools import combinations
from pathlib import Path

import printed
import pytest
from command_line import cardgen
from editor_client import Tab, client_of
from hypothesis import given, settings
from hypothesis import strategies as st

import cardgen as library
from cardgen.editor.disk import DiskStorage

QUESTIONS = str(Path(__file__).parents[1] / "questions" / "questions.yaml")
DECKS = ["pikpoly", "perimaire-3x3", "perimaire-5e", pytest.param(QUESTIONS, id="questions")]
MIXED = """
game: tri
language: en
cards:
  - {id: 1, marks: ["ABC rectangle en B", angle A = 27°], ask: angle C}
  - {id: 2, marks: [PQ = 3 cm, QR = 4 cm, PR = 5 cm], ask: "PQR rectangle en Q ?"}
  - {id: 3, marks: [PQ = 3 cm, QR = 4 cm, PR = 6 cm], ask: "PQR rectangle en Q ?", copies: 2}
  - {id: 4, shape: square, measures: [side = 3 cm], ask: area}
  - {id: 5, shape: rectangle, measures: [length = 45 mm, width = 20 mm], ask: area}
  - {id: 6, marks: ["triangle ABC", angle A = x, angle B = 2x, angle C = x + 20°], ask: x}
"""


@cache
def checked(deck):
    return library.check(deck, game="sorting")


@cache
def kit(deck, **options):
    return library.build(checked(deck), None, **options)


def deck_file(folder, text):
    (path := folder / "deck.yaml").write_text(text, encoding="utf-8")
    return path


def text_of(content):
    return " ".join(printed.texts(content))


def counts_on(mat):
    texts = ("".join(char["text"] for char in page.chars) for page in printed.pages(mat))
    return [int(count) for text in texts for count in re.findall(r"(\d+) ?card", text)]


def places_on(page):
    """The rounded frames that are drawn with a solid line and are tall and wide enough for a pile."""
    frames = (each for each in page.curves if each["stroke"] and not each["fill"] and not any(each["dash"] or ()))
    return [each for each in frames if min(printed.size(each)) > 44 and len(each["pts"]) > 7]


@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(1, 9), st.integers(1, 9), st.integers(1, 2)), min_size=1, max_size=45), st.data())
def test_the_counts_add_up_and_each_card_has_exactly_one_place(tmp_path_factory, rectangles, data):
    ask = data.draw(st.sampled_from(["", ", ask: area"]))
    lines = [
        f"  - {{id: {at}, shape: rectangle, measures: [length = {a + b}, width = {b}], copies: {copies}{ask}}}\n"
        for at, (a, b, copies) in enumerate(rectangles)
    ]
    deck = deck_file(tmp_path_factory.mktemp("deck"), "game: sorting\nunit: cm\ncards:\n" + "".join(lines))
    built = library.build(deck, None, only=["board"], lang="en", economy=data.draw(st.booleans()))
    piles = [place["cards"] for place in built.to_json("en")["places"]]
    assert sorted(counts_on(built.files["board.pdf"])) == sorted(map(len, piles))
    for at, (*_, copies) in enumerate(rectangles):
        assert [pile.count(str(at)) for pile in piles if str(at) in pile] == [copies]
    assert sum(map(len, piles)) == sum(copies for *_, copies in rectangles)


def test_the_table_is_perimaires_own():
    places = kit("perimaire-3x3", lang="en").to_json("en")
    piles = {place["text"]: "".join(sorted(place["cards"])) for place in places["places"]}
    assert places["mat"] == "table" and len(piles) == 10
    assert piles["Area: 5 squares\nPerimeter: 12 units"] == "BGHNPU"
    assert piles["Area: 7 squares\nPerimeter: 16 units"] == "FJM"
    key = text_of(kit("perimaire-3x3", lang="en").files["answers.pdf"])
    assert "Area: 7 squares Perimeter: 16 units 3 F J M" in key


def test_the_tree_has_an_arrow_from_each_nature_to_its_special_cases():
    def arrows(page):
        return sum(each["stroke"] and round(each["linewidth"], 1) in (1.2, 3.4) for each in page.lines)

    mat = kit("pikpoly", lang="en", no_hints=True, only=("board",)).files["board.pdf"]
    # None leaves the scalene triangle, of which an isosceles one is no special case.
    assert [arrows(page) for page in printed.pages(mat)] == [3, 8]
    assert "isosceles triangle" in text_of(mat) and sum(counts_on(mat)) == 24


def test_a_line_keeps_each_kind_of_answer_together_and_in_order(tmp_path):
    built = library.build(deck_file(tmp_path, MIXED), None)
    places = [(" ".join(place["text"].split()), place["cards"]) for place in built.to_json("en")["places"]]
    assert places == [
        ("9 cm² = 900 mm²", ["4", "5"]),
        ("40°", ["6"]),
        ("63°", ["1"]),
        ("yes", ["2"]),
        ("no", ["3", "3"]),
    ]
    assert counts_on(built.files["board.pdf"]) == [2, 1, 1, 1, 2]
    assert not re.search(r"63°|40°|900|\byes\b", text_of(built.files["cards.pdf"]))


def test_no_card_names_its_nature():
    assert not re.search("triangle|square|rhombus|kite", text_of(kit("pikpoly", lang="en").files["cards.pdf"]))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("deck", DECKS)
def test_each_place_holds_a_card_and_stays_clear_of_the_others_and_of_the_edge(deck, paper):
    built = kit(deck, paper=paper, only=("board",))
    pages = printed.pages(built.files["board.pdf"])
    assert sum(len(places_on(page)) for page in pages) == len(built.to_json("en")["places"])
    for page in pages:
        for place in places_on(page):
            width, height = printed.size(place)
            assert width >= 60 and height >= 64 + 7
            assert min(place["x0"], page.width - place["x1"], page.height - place["bottom"]) > 5 * printed.MM
        for one, other in combinations(places_on(page), 2):
            is_beside = one["x1"] < other["x0"] or other["x1"] < one["x0"]
            assert is_beside or one["bottom"] < other["top"] or other["bottom"] < one["top"]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("deck", DECKS)
def test_the_rules_are_short_and_the_answers_take_one_page(deck, lang):
    files = kit(deck, lang=lang, only=("rules", "answers")).files
    page = printed.pages(files["rules.pdf"])[0]
    # Smaller type is that of the cards and places in the pictures.
    words = page.filter(lambda each: each.get("size", 0) >= 8.4).extract_text().split()
    assert sum(any(map(str.isalpha, word)) for word in words) <= 250
    assert len(printed.texts(files["answers.pdf"])) == 1


@pytest.mark.parametrize("deck", ["pikpoly", "perimaire-3x3", pytest.param(QUESTIONS, id="questions")])
def test_an_economy_kit_takes_five_sheets_a_table(deck):
    content = kit(deck, pupils=28, economy=True, ink="grey").files["kit.pdf"]
    # The plan, the poster and the teacher's page come once.
    assert len(printed.texts(content)) <= 7 * 5 + 3
    assert len(content) < 1_000_000


def test_the_slides_tell_the_rules(tmp_path):
    assert cardgen("slides", deck_file(tmp_path, MIXED), "-o", tmp_path).exit_code == 0
    rules, first, second, *_ = printed.texts((tmp_path / "deck" / "slides.pdf").read_bytes())
    assert "on the mat" in rules and "Say your answer" in first and "right number of cards" in second


def test_it_builds_in_its_own_folder_and_is_not_simulated(tmp_path):
    built = json.loads(cardgen("build", "perimaire-3x3", "--game", "tri", "--json", "-o", tmp_path).stdout)
    assert built["game"] == "sorting" and (tmp_path / "perimaire-3x3" / "sorting" / "board.pdf").exists()
    assert json.loads(cardgen("check", "perimaire-3x3", "--game", "sorting", "--json").stdout)["diagnostics"] == []
    for more in ([], ["--replay"]):
        refused = cardgen("simulate", "perimaire-3x3", "--game", "sorting", "--lang", "en", *more)
        assert refused.exit_code == 2 and "nothing to simulate" in refused.stderr


def test_the_editor_says_that_there_is_nothing_to_simulate(tmp_path):
    client = client_of(DiskStorage(tmp_path, tmp_path / "home"))
    with deck_file(tmp_path, MIXED).open("rb") as file:
        tab = Tab(client, client.post("/api/uploads", data={"file": (file, "deck.yaml")}).json["id"])
    answer = client.post(f"/api/drafts/{tab.id}/play?lang=en", json={"options": {"players": "4"}})
    assert answer.status_code == 422 and "nothing to simulate" in answer.json["message"]
    assert client.post(f"/api/drafts/{tab.id}/kit", json={"options": {}}).status_code == 200


def test_a_deck_with_one_answer_gets_a_warning_and_still_prints(tmp_path):
    deck = deck_file(tmp_path, 'game: sorting\ncards: [{figure: "###"}, {figure: "##/#."}]')
    assert [each.code for each in library.check(deck).diagnostics] == ["all-match"]
    assert "board.pdf" in library.build(deck, None).files
    assert cardgen("slides", deck, "-o", tmp_path).exit_code == 0
