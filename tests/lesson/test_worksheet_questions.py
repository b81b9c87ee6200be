"""What a sheet asks: the teacher's choice, or tasks whose answers stand a second check."""

import json
import math
from functools import cache
from pathlib import Path

import printed
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import cardgen
from cardgen import decks
from cardgen.games import SCHEMAS
from cardgen.kit.handout import lay_out_handout, read_order
from cardgen.registry import LESSONS


def versions_of(report, **options):
    """Each version's questions, with nothing drawn."""
    _, made = lay_out_handout(report, read_order(LESSONS["worksheet"], options))
    return [version["questions"] for version in made.to_json("en")["versions"]]


@cache
def class_set(name, versions=4):
    return versions_of(printed.checked(name), versions=versions)


def checked(game, cards):
    text = json.dumps({"game": game, "cards": cards}, ensure_ascii=False)
    return cardgen.check(decks.parse_deck(text.encode(), "mine.yaml", SCHEMAS))


def ids(questions):
    return [question["figure"]["id"] for question in questions]


def tasks(questions):
    return [question["ask"] if "prompt" in question else "plain" for question in questions]


def asking(name, *asks):
    return [question for version in class_set(name) for question in version if question["ask"] in asks]


def test_the_first_questions_are_the_easy_ones():
    easy = [{"shape": "square", "measures": [f"side = {side}"]} for side in (3, 4)]
    hard = [{"outline": [[0, 0], [side, 0], "half-circle", [side, 4], [0, 4]]} for side in (7, 8)]
    for version in versions_of(checked("perimaire", [*hard, *easy]), questions=2, versions=2):
        assert [question["figure"]["shape"] for question in version] == ["square", None]


def measures(figure):
    """By another's arithmetic, from the corners that are printed."""
    outline, *holes = figure["rings"]
    polygon = shapely.Polygon(outline, holes)
    assert polygon.is_valid
    return {"area": polygon.area, "perimeter": polygon.length}


def assert_answers_hold(version):
    for question in version:
        ask, figure = question["ask"], question["figure"]
        if ask == "matching-area":
            above = [each["figure"]["area"] for each in version if "prompt" not in each]
            assert question["numbers"] == [number for number, area in enumerate(above, 1) if area == figure["area"]]
            assert question["numbers"]
        elif ask.startswith("same-") and not any(map(any, figure.get("arcs", ()))):
            given, found = measures(figure), measures(question["found"])
            assert [name for name in given if math.isclose(given[name], found[name])] == [ask.removeprefix("same-")]


@pytest.mark.parametrize("name", ["perimaire-3x3", "perimaire-diago", "perimaire-6e", "perimaire-5e"])
def test_the_figures_found_and_matched_have_the_values_asked_for(name):
    assert tasks(class_set(name)[0])[-3:] == ["matching-area", "same-area", "same-perimeter"]
    for version in class_set(name):
        assert_answers_hold(version)


@pytest.mark.parametrize("name", ["pikpoly", "pikpoly-main-levee"])
def test_the_marks_to_add_are_needed_and_enough(name):
    questions = asking(name, "add-marks", "complete-marks")
    assert len(questions) == 8
    truth = {card["id"]: card["nature"] for card in printed.checked(name).to_json("en")["cards"]}
    for question in questions:
        given, found = question["figure"], question["found"]
        assert given["points"] == found["points"]
        assert bool(given["marks"]) == (question["ask"] == "complete-marks")
        assert set(given["marks"]) < set(found["marks"])
        cards = [
            {"points": each["letters"], "marks": each["marks"], "nature": truth[each["id"]]} for each in (given, found)
        ]
        errors = checked("pikpoly", cards).of_figures().to_json("en")["diagnostics"]
        assert [(each["card"], each["code"]) for each in errors if each["severity"] == "error"] == [
            ("1", "unproven-nature")
        ]


def test_a_teachers_eight_exercises_are_asked_as_they_stand_and_in_her_order():
    report = cardgen.check(Path(__file__).with_name("pythagoras.csv"))
    (version,) = versions_of(report)
    assert [question["figure"] for question in version] == report.to_json("en")["cards"]
    assert tasks(version) == ["plain"] * 8


def test_a_card_never_loses_its_lengths_to_become_another_task():
    cards = [{"marks": [f"AB = {side} cm", f"AC = {side} cm"]} for side in range(3, 15)]
    assert tasks(*versions_of(checked("pikpoly", cards))) == ["plain"] * 8


@pytest.mark.parametrize("typed", ["7,1,4", " 7 ; 1 ; 4 ", "7 1 4", [7, 1, 4]])
def test_the_cards_named_are_asked_in_that_order(typed):
    (version,) = versions_of(printed.checked("perimaire-5e"), cards=typed)
    assert (ids(version), tasks(version)) == (["7", "1", "4"], ["plain"] * 3)


def test_a_card_may_have_its_own_question():
    (version,) = versions_of(printed.checked("perimaire-3x3"), cards="c-a, e:périmètre, g:same-area", ask="area")
    assert [(each["figure"]["id"], each["ask"], each["also"]) for each in version] == [
        *((id, "area", []) for id in "CBA"),
        ("E", "perimeter", []),
        ("G", "same-area", []),
    ]


def test_a_label_may_hold_what_parts_a_list():
    cards = [{"id": id, "figure": "#" * size} for size, id in enumerate(["1,5", "ex 2", "a-b", "a:area", "1"], 1)]
    (version,) = versions_of(checked("perimaire", cards), cards="ex 2, 1,5:area, a-b, a:area, 1")
    assert ids(version) == ["ex 2", "1,5", "a-b", "a:area", "1"]


def test_a_figure_that_the_deck_repeats_can_still_be_named():
    (version,) = versions_of(checked("perimaire", [{"figure": "##"}, {"figure": "#/#"}]), cards="2")
    assert ids(version) == ["2"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"cards": "1,99"}, "no card “99”"),
        ({"cards": "1,1"}, "twice"),
        ({"cards": ","}, "1 to 40"),
        ({"cards": "1", "ask": "area"}, "Card 1 cannot be asked “area”"),
        ({"ask": "angle"}, "No card"),
        ({"points": 3}, "among 8 questions"),
    ],
)
def test_a_choice_that_cannot_be_met_is_refused(options, words):
    with pytest.raises(cardgen.UsageError) as refusal:
        versions_of(printed.checked("pikpoly"), **options)
    assert words in refusal.value.message.render("en")


def test_the_figure_to_match_is_none_of_those_above():
    for seed in range(4):
        *above, matched, _, _ = versions_of(printed.checked("perimaire-6e"), seed=seed)[0]
        assert (matched["figure"]["shape"], measures(matched["figure"])) not in [
            (each["figure"]["shape"], measures(each["figure"])) for each in above
        ]


def test_a_task_with_no_answer_is_not_asked():
    discs = [{"shape": "disc", "measures": [f"radius = {radius}"]} for radius in range(1, 9)]
    assert tasks(*versions_of(checked("perimaire", discs))) == ["plain"] * 8


@st.composite
def histogram(draw):
    """Columns of squares, each under a half square or none."""
    heights = draw(st.lists(st.tuples(st.integers(1, 3), st.sampled_from("..◣◢")), min_size=1, max_size=4))
    columns = [("#" * height + top).ljust(4, ".") for height, top in heights]
    return {"figure": "/".join("".join(column[row] for column in columns) for row in reversed(range(4)))}


def rectangle(length, width):
    return {"shape": "rectangle", "measures": [f"length = {length + width}", f"width = {width}"]}


def triangle(base, height):
    return {"shape": "triangle", "measures": [f"base = {base}", f"height = {height}"]}


LENGTH = st.integers(1, 6)
CARD = histogram() | st.builds(rectangle, LENGTH, LENGTH) | st.builds(triangle, LENGTH, LENGTH)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(CARD, min_size=1, max_size=14), st.integers(1, 12), st.integers(1, 7))
def test_any_mixed_deck_gives_even_versions_with_right_answers(cards, questions, count):
    report = checked("perimaire", cards)
    repeats = sum(each.code == "duplicate-figure" for each in report.diagnostics)
    versions = versions_of(report, questions=questions, versions=count)
    assert len(versions) == count
    assert len({(*tasks(each),) for each in versions}) == 1
    for version in versions:
        assert len(set(ids(version))) == len(version) == min(questions, len(cards) - repeats)
        assert_answers_hold(version)
