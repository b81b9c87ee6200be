"""What the versions ask: equally hard, unlike their neighbours, and with tasks whose answers stand a second check."""

import json
import math
from functools import cache
from itertools import combinations, pairwise
from statistics import mean

import printed
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from known_decks import PERIMAIRE_AND_PIKPOLY

import cardgen
from cardgen import decks
from cardgen.cards.card import level_of
from cardgen.games import SCHEMAS
from cardgen.kit.handout import lay_out_handout, read_order
from cardgen.registry import LESSONS

SHIPPED = [*PERIMAIRE_AND_PIKPOLY]


def versions_of(report, **options):
    """Each version's questions, with nothing drawn."""
    _, made = lay_out_handout(report, read_order(LESSONS["worksheet"], options))
    return [version["questions"] for version in made.to_json("en")["versions"]]


@cache
def class_set(name, versions=28):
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


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize(("count", "tolerance"), [(2, 0.05), (28, 0.2)])
def test_versions_are_equally_hard(name, count, tolerance):
    cards, versions = {card.id: card for card in printed.checked(name).cards}, class_set(name, count)
    assert len({(*tasks(each), *(level_of(cards[id]) for id in ids(each))) for each in versions}) == 1
    efforts = [sum(cards[id].effort for id in ids(each)) for each in versions]
    assert max(abs(effort / mean(efforts) - 1) for effort in efforts) <= tolerance


@pytest.mark.parametrize("name", SHIPPED)
def test_two_versions_share_no_figure_and_a_class_has_no_two_alike(name):
    first, second = class_set(name, 2)
    assert len({*ids(first), *ids(second)}) == 16
    versions = class_set(name)
    assert len({json.dumps(each) for each in versions}) == 28
    for one, other in pairwise(versions):
        assert len({*ids(one), *ids(other)}) >= 14
        assert not any(mine["figure"] == theirs["figure"] for mine, theirs in zip(one, other, strict=True))


def test_the_first_questions_are_the_easy_ones():
    easy = [{"shape": "square", "measures": [f"side = {side}"]} for side in (3, 4)]
    hard = [{"outline": [[0, 0], [side, 0], "half-circle", [side, 4], [0, 4]]} for side in (7, 8)]
    for version in versions_of(checked("perimaire", [*hard, *easy]), questions=2, versions=2):
        assert [question["figure"]["shape"] for question in version] == ["square", None]


@pytest.mark.parametrize(
    ("game", "card", "place"),
    [
        ("perimaire", {"figure": "###/#.."}, "rings"),
        ("perimaire", {"shape": "rectangle", "measures": ["length = 6", "width = 4"]}, "turn"),
        ("pikpoly", {"marks": ["AB = BC = CD = DA", "angle A = 90"]}, "points"),
        ("pikpoly", {"points": {"R": [0, 0], "S": [5, 0], "T": [3, 4]}, "marks": ["on grid"]}, "points"),
    ],
    ids=["grid", "measured", "marked", "marked on a grid"],
)
def test_a_figure_that_comes_back_is_turned_and_nothing_else(game, card, place):
    report = checked(game, [card])
    figures = [version[0]["figure"] for version in versions_of(report, versions=8)]
    assert figures[0] == report.to_json("en")["cards"][0]
    assert len({json.dumps(figure[place]) for figure in figures}) == 8
    assert len({json.dumps({**figure, place: None}) for figure in figures}) == 1
    if place == "points":
        spans = [[math.dist(*pair) for pair in combinations(figure[place].values(), 2)] for figure in figures]
        assert spans[1:] == [pytest.approx(spans[0])] * 7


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


@pytest.mark.parametrize("name", [name for name in SHIPPED if name.startswith("perimaire")])
def test_the_figures_found_and_matched_have_the_values_asked_for(name):
    assert tasks(class_set(name)[0])[-3:] == ["matching-area", "same-area", "same-perimeter"]
    for version in class_set(name):
        assert_answers_hold(version)


@pytest.mark.parametrize("name", [name for name in SHIPPED if name.startswith("pikpoly")])
def test_the_marks_to_add_are_needed_and_enough(name):
    questions = asking(name, "add-marks", "complete-marks")
    assert len(questions) == 56
    truth = {card["id"]: card["nature"] for card in printed.checked(name).to_json("en")["cards"]}
    for question in {(each["ask"], each["figure"]["id"]): each for each in questions}.values():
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


def test_a_deck_with_no_card_to_spare_still_ends_on_reversed_tasks():
    lots = ["AB = AC", "AB = BC = CA", "AB = AC; angle A = 90", "AB // CD", "OA = OC; OB = OD", "OA = OB = OC = OD"]
    cards = [{"marks": marks.split("; ")} for marks in lots]
    for version in versions_of(checked("pikpoly", cards), versions=3):
        assert ["found" in question for question in version] == [False] * 4 + [True] * 2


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
    levels = {card.id: level_of(card) for card in report.cards}
    twins = sum(each.code == "duplicate-figure" for each in report.diagnostics)
    versions = versions_of(report, questions=questions, versions=count)
    assert len(versions) == count
    assert len({(*tasks(each), *map(levels.get, ids(each))) for each in versions}) == 1
    for version in versions:
        assert len(set(ids(version))) == len(version) == min(questions, len(cards) - twins)
        assert_answers_hold(version)
