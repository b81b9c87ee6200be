import json
import math

import pytest
from deck_files import parse
from pikpoly_decks import judged, obeys, sides_of

import cardgen

RHOMBUS = "points: {A: [0, 0], B: [4, 1], C: [5, 5], D: [1, 4]}"
SQUARE = "points: {A: [0, 0], B: [3, 1], C: [2, 4], D: [-1, 3]}"


def quadrilateral(*corners):
    points = ", ".join(f"{name}: [{corner}]" for name, corner in zip("ABCDO", corners, strict=False))
    return f"nature: quadrilateral, points: {{{points}}}"


@pytest.mark.parametrize(
    ("card", "codes", "words"),
    [
        ("id: 1", "missing-nature", "no nature"),
        ("nature: losnage", "unknown-nature", "Did you mean “losange”?"),
        ("nature: hexagone", "unknown-nature", "rhombus"),
        ("nature: triangle isocel, marks: [AB = AC, AB =]", "unknown-nature bad-mark", "isocèle"),
        (f"nature: hexagone, marks: [AC = BD], {RHOMBUS}", "unknown-nature false-mark", "AC ≈ 7.0711"),
        ("nature: carré, marks: [AB = BC, AB > CD]", "bad-mark", "AB > CD"),
        ("nature: isocèle, marks: [AB = CD]", "bad-mark", "CD is not a segment"),
        ("nature: isocèle, marks: [AB = 1/0]", "bad-number", "zero"),
        (quadrilateral("0, 0", "9**9, 0", "1, 1", "0, 1"), "bad-number", "9**9"),
        (quadrilateral("0, 0", "1, 0", "1, 1"), "bad-figure", "four vertices"),
        (quadrilateral("0, 0", "1, 0", "1, 0", "0, 1"), "bad-figure", "B and C are in the same place"),
        (quadrilateral("0, 0", "1, 0", "2, 0", "0, 1"), "bad-figure", "flat at B"),
        (quadrilateral("0, 0", "1, 1", "1, 0", "0, 1"), "bad-figure", "crosses itself"),
        (quadrilateral("0, 0", "4, 0", "1, 1", "0, 4"), "bad-figure", "dent at C"),
        (quadrilateral("0, 0", "4, 0", "4, 4", "0, 4", "1, 2"), "bad-figure", "point O"),
        (quadrilateral("0, 0", "√2, 0", "√3, √5", "-√7, √11"), "bad-figure", "square roots"),
        (quadrilateral("0, 0", "9999999999999999999, 0", "9999999999999999999, 1", "0, 2"), "bad-figure", "thin"),
        (f"nature: carré, marks: [OA = OB = OC = OD, AC ⊥ BD], {RHOMBUS}", "false-mark", "OA ≈ 3.5355"),
        (f"nature: quadrilatère, marks: [angle A = 72], {RHOMBUS}", "false-mark", "only approximately"),
        (
            "nature: équilatéral, marks: [AB = BC = CA], points: {A: [0, 0], B: [2, 0], C: [1, 1.73]}",
            "false-mark",
            "√3",
        ),
        ("nature: triangle, marks: [AB = 1, BC = 2, CA = 4]", "impossible-marks", "No figure"),
        ("nature: carré, marks: [AB = BC = CD = DA]", "unproven-nature", "Add the mark angle"),
        ("nature: isocèle, marks: [AB = 4, BC = 8, CA = 6]", "unproven-nature", "[AB = AC]"),
        ("nature: rectangle, marks: [OA = OB = OC = OD, AC ⊥ BD]", "wrong-nature", "more precise"),
        ("nature: kite, marks: [AB // CD]", "wrong-nature", "“trapezoid”, not “kite”"),
        ("nature: quadrilateral, marks: [angle A = angle C, OA = OC]", "ambiguous-marks", "to settle it"),
        ("nature: kite, marks: [angle A = angle C, OA = OC]", "ambiguous-marks unproven-nature", "Add"),
        (f"nature: losange, marks: [AB = BC = CD = DA], {SQUARE}", "looks-special", "“square”"),
        ("nature: triangle, points: {A: [0, 0], B: [100, 0], C: [3, 60]}", "looks-special", "“right triangle”"),
        ("nature: parallélogramme, marks: [AB // CD, BC // DA, angle A = 88]", "looks-special", "The marks force"),
        ("nature: isocèle, marks: [AB = BC = 50, CA = 1]", "thin-figure", "hard to read"),
    ],
)
def test_a_fault_gets_its_code_and_a_way_out(card, codes, words):
    _, problems = judged(card)
    assert [problem.code for problem in problems] == codes.split()
    assert words in " ".join(f"{each.message.render('en')} {each.message.hint('en')}" for each in problems)


@pytest.mark.parametrize(
    "card",
    [
        f"nature: LOSANGE, marks: [OA = OC, OB = OD, AC ⊥ BD], {RHOMBUS}",
        "nature: losange, marks: [AB=BC=CD=DA], points: {d: [3, 1], c: [4, 4], b: [1, 3], a: [0, 0], o: [2, 2]}",
        "nature: équilatéral, marks: [angle A = 60, AB = AC = 2], points: {A: [0, 0], B: [2, 0], C: [1, √3]}",
        "nature: isocèle, marks: [angle A = angle B = 72]",
    ],
)
def test_a_right_card_has_no_problem(card):
    [computed], problems = judged(card)
    assert (problems, computed.nature) == ([], computed.declared)
    assert all(obeys(computed.points, mark) for mark in computed.marks)


def test_each_problem_stands_on_the_line_of_its_cause():
    deck = parse(
        "game: pikpoly\ncards:\n  - id: x\n    marks:\n      - AB // CD\n      - AC = BD\n"
        f"    nature: square\n    {RHOMBUS}\n"
    )
    found = [(each.code, each.card, each.place.line) for each in cardgen.check(deck).diagnostics if each.card]
    assert found == [("false-mark", "x", 6), ("unproven-nature", "x", 7)]


@pytest.mark.parametrize("card", ["nature: carré, marks: {a: [b]}", "nature: [carré, losange]", "natur: carré"])
def test_a_field_that_the_reader_refused_is_not_reported_again(card):
    cards, problems = judged(card)
    assert problems == []
    assert all(each.nature is None for each in cards)


def test_an_unproven_square_gets_a_counterexample_and_marks_that_repair_it():
    [card], [problem, *_] = judged("nature: carré, marks: [AC = BD, AC ⊥ BD]")
    data = json.loads(json.dumps(problem.to_json("en")))
    counterexample = data["counterexample"]
    assert (card.nature, len(data["missing"])) == ("quadrilateral", 2)
    assert all(obeys(counterexample, mark) for mark in card.marks)
    assert max(sides_of(counterexample)) > 1.2 * min(sides_of(counterexample))
    assert judged(f"nature: carré, marks: [AC = BD, AC ⊥ BD, {', '.join(data['missing'])}]")[1] == []


@pytest.mark.parametrize("points", ["A: [0, 0], B: [6, 0], C: [3, 8]", "A: [0, 0], B: [3, 8], C: [6, 0]"])
def test_the_marks_to_add_are_true_of_the_given_points(points):
    [card], _ = judged(f"nature: isocèle, points: {{{points}}}")
    assert [obeys(card.points, mark) for mark in card.missing] == [True]


def test_an_optional_nature_counts_once_a_card_declares_it():
    plain = "nature: trapèze, marks: [angle A = angle B = 90]"
    assert judged(plain)[1] == []
    _, [problem] = judged(plain, "nature: trapèze rectangle, marks: [AB // CD, angle A = 90]")
    assert (problem.code, problem.index) == ("wrong-nature", 0)


def test_an_undecided_card_is_an_error_with_no_nature():
    # No witness can be drawn of a triangle this thin.
    [card], [problem] = judged("nature: scalene triangle, marks: [AB = 1, BC = 10000000]")
    assert (card.nature, problem.code, problem.severity) == (None, "undecided", "error")
    assert "for example: [AB = 4," in problem.message.hint("en")


def test_only_cards_that_print_alike_are_duplicates():
    card = "nature: carré, marks: [AB = BC = CD = DA, angle A = 90], "
    enlarged = "points: {A: [1, 0], B: [7, 2], C: [5, 8], D: [-1, 6]}"
    turned = "points: {A: [0, 0], B: [3, 2], C: [1, 5], D: [-2, 3]}"
    _, problems = judged(card + SQUARE, card + turned, card + enlarged)
    assert [(each.code, each.severity, each.index) for each in problems] == [("duplicate-figure", "warning", 2)]


def test_the_json_holds_what_was_computed():
    [card], _ = judged(f"id: 5, nature: carré, marks: [OA = OC, OB = OD, AC ⊥ BD], property: à moi, {RHOMBUS}")
    data = json.loads(json.dumps(card.to_json("fr")))
    assert (data["id"], data["nature"], data["property"]) == ("5", "rhombus", "à moi")
    assert math.dist(data["points"]["B"], (4, 1)) == 0
    assert "losange" in data["proof"][-1]["text"]
