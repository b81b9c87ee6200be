"""The versions of a test are twins: the same rules in the same order, other numbers, and points that add up."""

import json
import re
from fractions import Fraction
from functools import cache
from itertools import pairwise
from pathlib import Path

import printed
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardgen
from cardgen import decks
from cardgen.api import shipped_decks
from cardgen.games import SCHEMAS
from cardgen.kit.handout import lay_out_handout, read_order
from cardgen.registry import LESSONS

QUESTIONS = Path(__file__).parent.parent / "questions" / "questions.yaml"
FIXED = {"90", "180", "360", "60", "45", "120", "30"}


def versions_of(report, **options):
    _, made = lay_out_handout(report, read_order(LESSONS["worksheet"], options))
    return made.to_json("en")["versions"]


@cache
def a_test_on(name):
    return versions_of(printed.checked(name), versions=3, points=20)


def checked(*cards, **more):
    text = json.dumps({**more, "cards": cards}, ensure_ascii=False)
    return cardgen.check(decks.parse_deck(text.encode(), "mine.yaml", SCHEMAS))


def twins_in(versions):
    """For each question of the first version, itself and its twins."""
    return [*zip(*(sorted(each["questions"], key=lambda one: one["twin_of"]) for each in versions), strict=True)]


def working(question):
    return [step for part in (question, *question["also"]) for step in part["reasons"]]


def answers(question):
    return [part["answer"] for part in (question, *question["also"])]


def form(question):
    """Its working, whatever its numbers and letters."""
    return [re.findall(r"[=≈≠×÷√π]", step) for step in working(question)]


def measures(question):
    return {*re.findall(r"([\d.]+)(?:°|\u00a0[cdkm]?m\b)", " ".join(working(question)))} - FIXED


@pytest.mark.parametrize("name", shipped_decks())
def test_twins_use_the_same_rules_in_the_same_order_with_other_numbers(name):
    for first, *others in twins_in(a_test_on(name)):
        assert [(each["ask"], each["rules"]) for each in others] == [(first["ask"], first["rules"])] * 2
        if "prompt" in first:
            continue
        assert [len(working(each)) for each in others] == [len(working(first))] * 2
        for one, other in pairwise([first, *others]):
            assert one["figure"] != other["figure"]
            assert not measures(one) or measures(one) != measures(other)
            if "rings" in one["figure"]:
                assert all(mine != theirs for mine, theirs in zip(answers(one), answers(other), strict=True))


@pytest.mark.parametrize("name", shipped_decks())
def test_the_points_add_up_by_step_by_question_and_by_skill(name):
    for version in a_test_on(name):
        assert sum(question["points"] for question in version["questions"]) == 20
        assert sum(skill["points"] for skill in version["skills"]) == 20
        for question in version["questions"]:
            assert sum(item["points"] for item in question["scheme"]) == question["points"] > 0
    assert all(len({each["points"] for each in twins}) == 1 for twins in twins_in(a_test_on(name)))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(1, 12), st.integers(6, 200), st.sampled_from(["perimaire-5e", "pikpoly-main-levee"]))
def test_any_total_is_shared_out_whole(questions, total, name):
    (version,) = versions_of(printed.checked(name), questions=questions, points=total)
    items = [item["points"] for question in version["questions"] for item in question["scheme"]]
    assert sum(items) == total
    assert all(4 * each == int(4 * each) for each in items)
    assert all(question["scheme"][-1]["points"] > 0 for question in version["questions"])


def test_a_longer_working_is_worth_more():
    (version,) = versions_of(printed.checked("perimaire-5e"), cards="3,5", points=10)
    short, long = version["questions"]
    assert short["points"] < long["points"]


@pytest.mark.parametrize("name", ["pikpoly", "pikpoly-main-levee"])
def test_neighbours_cannot_copy_a_nature(name):
    for one, other in pairwise(versions_of(printed.checked(name), versions=6)):
        pairs = zip(one["questions"], other["questions"], strict=True)
        assert [
            mine["answer"] for mine, theirs in pairs if mine["ask"] == "nature" and mine["answer"] == theirs["answer"]
        ] == []


def test_a_lone_nature_changes_places_with_another_question():
    angle = {"marks": ["triangle ABC", "angle A = 50°", "angle B = 70°"], "ask": "angle C"}
    versions = versions_of(checked(angle, {"marks": ["AB = AC"]}), versions=3)
    assert [[each["twin_of"] for each in version["questions"]] for version in versions] == [[1, 2], [2, 1], [1, 2]]


def test_an_answer_that_no_order_can_hide_is_told():
    notes = cardgen.make("worksheet", checked({"marks": ["AB = AC"]}), None, versions=2).notes
    assert [note for note in notes if note.render("en").startswith("Under number 1, ")]


@pytest.mark.parametrize(
    "card",
    [
        {"marks": ["UVW rectangle en V", "UV = 2,8 cm", "VW = 45 mm"], "ask": "UW"},
        {"marks": ["triangle ABC", "angle A = x", "angle B = 2x", "angle C = x + 20°"], "ask": "x"},
        {"ask": "ABC est rectangle en A, AB = 4 cm et BC = 7 cm. Calcule AC à 0,1 cm près."},
        {"ask": "ABC rectangle en A ; AB = 15 cm ; AC = 20 cm. La hauteur issue de A coupe [BC] en H. Calcule AH."},
        {"marks": ["RST est isocèle en R", "angle R = 44"], "ask": "angle S"},
        {"shape": "rectangle", "measures": ["aire = 1 200 m²", "largeur = 30 m"], "ask": "longueur"},
        {"shape": "secteur", "measures": ["rayon = 6 cm", "angle = 60°"], "ask": "aire"},
        {"outline": [[0, 0], [6, 0], "half-circle", [6, 4], [0, 4]], "holes": [[[1, 1], [2, 1], [2, 2], [1, 2]]]},
        {"outline": [[0, 0], [4, 0], [0, 3]]},
        {"figure": "###/#.#/###"},
    ],
    ids=lambda card: str(card)[:50],
)
def test_a_twin_has_its_models_working_and_another_answer(card):
    ((model, twin, third),) = twins_in(versions_of(checked(card), versions=3))
    assert form(model) == form(twin) == form(third)
    assert answers(model) != answers(twin) != answers(third)


def test_a_twin_is_what_its_own_givens_prove():
    """Worked out here from the numbers that it prints."""
    card = {
        "marks": ["triangle ABC", "M sur [AB]", "N sur [AC]", "(MN) // (BC)", "AM = 3; AB = 5; BC = 8"],
        "ask": "MN",
    }
    (twins,) = twins_in(versions_of(checked(card, unit="cm"), versions=5))
    for twin in twins:
        small, large, base = sorted(map(float, re.findall(r"= ([\d.]+)\u00a0cm", working(twin)[0].split("\n")[0])))
        assert float(twin["text"].split()[0]) == pytest.approx(base * small / large)
    assert len({tuple(working(twin)) for twin in twins}) == 5
    assert len({tuple(twin["figure"]["points"]) for twin in twins}) == 5


def test_a_card_with_no_number_gets_other_letters_and_another_shape():
    (twins,) = twins_in(versions_of(checked({"marks": ["AB // CD", "BC // DA"]}), versions=3))
    assert len({each["figure"]["letters"] for each in twins}) == 3
    assert {each["answer"] for each in twins} == {"parallelogram"}


def test_the_squares_that_a_key_counts_are_those_of_the_figure_as_it_is_turned():
    card = {"points": {"R": [0, 0], "S": [5, 0], "T": [0, 3]}, "marks": ["on grid"]}
    (twins,) = twins_in(versions_of(checked(card), versions=8))
    for twin in twins:
        points = twin["figure"]["points"]
        sides = re.findall(r"from (\w) to (\w), ([^;]*)", working(twin)[0])
        assert len(sides) == 3
        for start, end, told in sides:
            moves = {way: int(count) for count, way in re.findall(r"(\d+)\D*?(right|left|up|down)", told)}
            counted = [moves.get("right", 0) - moves.get("left", 0), moves.get("up", 0) - moves.get("down", 0)]
            assert counted == [new - old for old, new in zip(points[start], points[end], strict=True)]
        assert max(max(point) for point in points.values()) <= 9


def test_a_twin_is_judged_among_the_natures_of_its_deck():
    plain = {"nature": "trapèze", "marks": ["AB // CD", "angle A = 70°", "angle B = 50°"]}
    report = checked(plain, {"nature": "trapèze isocèle", "marks": ["AB // CD", "angle A = angle B"]})
    first, second = twins_in(versions_of(report, versions=4))
    assert ({each["answer"] for each in first}, {each["answer"] for each in second}) == (
        {"trapezoid"},
        {"isosceles-trapezoid"},
    )
    assert len({tuple(each["figure"]["marks"]) for each in first}) == 4


def test_the_first_version_is_the_same_however_many_follow_unless_it_is_fresh():
    report = printed.checked("perimaire-6e")
    alone, first, fresh = (versions_of(report, **each)[0] for each in ({}, {"versions": 3}, {"fresh": True}))
    assert alone == first
    pairs = zip(alone["questions"][:5], fresh["questions"], strict=False)
    assert all(answers(own) != answers(new) and own["rules"] == new["rules"] for own, new in pairs)


def test_a_class_has_no_two_versions_alike():
    versions = versions_of(printed.checked("perimaire-3x3"), versions=28)
    assert len({json.dumps([answers(each) for each in version["questions"]]) for version in versions}) == 28


def test_the_sheet_and_the_key_print_the_scheme():
    made = cardgen.make("worksheet", QUESTIONS, None, cards="1,12,20", points=10, lang="en")
    (version,) = made.to_json("en")["versions"]
    sheet, key = (" ".join(" ".join(printed.texts(each)).split()) for each in made.files.values())
    for number, question in enumerate(version["questions"], 1):
        assert f"… / {question['points']:g}" in sheet
        assert f"Question {number} ({question['points']:g} marks)" in key
        steps = " + ".join(f"{item['points']:g}" for item in question["scheme"][:-1])
        assert f"{steps}, answer {question['scheme'][-1]['points']:g}." in sheet
    assert {"pythagoras", "thales", "angle"} <= {skill["skill"] for skill in version["skills"]}
    assert [
        skill["text"] for skill in version["skills"] if skill["text"] not in sheet or skill["text"] not in key
    ] == []


@pytest.mark.parametrize(
    "card",
    [
        {"outline": [[0, 0], [9, 0], [9, 3], [4, 3], [4, 7], [0, 7]], "ask": "périmètre"},
        {"shape": "triangle rectangle", "measures": ["hypoténuse = 6.5", "côté = 2.5"], "ask": "aire"},
        {"shape": "carré", "measures": ["côté = 7"], "ask": "aire"},
    ],
)
def test_a_large_outline_and_a_bare_side_have_twins(card):
    ((first, second),) = twins_in(versions_of(checked(card, unit="cm"), versions=2, cards="1"))
    assert answers(first) != answers(second)


def test_a_trapezoid_that_is_worked_back_does_not_become_a_sliver():
    card = {"shape": "trapezoid", "measures": ["base = 6 m", "height = 4 m", "area = 32 m²"], "ask": "base"}
    (questions,) = twins_in(versions_of(checked(card), versions=8, cards="1"))
    lengths = [[float(each["value"]) for each in question["figure"]["dimensions"]] for question in questions]
    bases = [float(Fraction(question["answer"])) for question in questions]
    assert len({*bases}) > 3 and all(base <= 5 * min(own) for base, own in zip(bases, lengths, strict=True))
