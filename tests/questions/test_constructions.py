"""Cards that ask for a figure: which are accepted, what their steps say, and what games do with them."""

import cmath
import math
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from printed import texts
from questions_asked import judged

import cardgen
from cardgen.cards.card import whole_solution
from cardgen.errors import CardgenError
from cardgen.geometry.figure import Topic

DECK = Path(__file__).with_name("constructions.yaml")


def asked(*marks, **fields):
    return judged({"marks": [*marks], "ask": "construct", **fields}, unit="cm")


def errors(report):
    return [each for each in report.diagnostics if each.severity == "error"]


def points(card):
    return {name: complex(*at) for name, at in card.to_json("en")["points"].items()}


def size(at, name):
    if len(name) == 2:
        return abs(at[name[0]] - at[name[1]])
    return abs(math.degrees(cmath.phase((at[name[0]] - at[name[1]]) / (at[name[2]] - at[name[1]]))))


def steps(report, lang="en"):
    return [" ".join(step.render(lang).split()) for step in whole_solution(report.cards[0])]


@pytest.mark.parametrize("ending", [".yaml", ".xlsx"])
def test_each_figure_has_its_measures(tmp_path, ending):
    cardgen.save(DECK, tmp_path / f"deck{ending}")
    report = cardgen.check(tmp_path / f"deck{ending}", play=True)
    assert [(each.severity, each.code) for each in report.diagnostics] == [("note", "not-played")]
    for card, record in zip(report.cards, report.deck.cards, strict=True):
        typed = re.findall(r"\b([A-Z]{2,3}) = ([\d.]+)", str(dict(record.values)))
        assert typed and [size(points(card), name) for name, _ in typed] == pytest.approx([float(x) for _, x in typed])
        assert card.to_json("en")["answer"] is None


def test_a_protractor_waits_for_6e_and_a_theorem_for_its_year():
    levels = {card.id: card.to_json("en")["level"] for card in cardgen.check(DECK).cards}
    assert [levels[each] for each in ("upright", "sss", "sas", "aas", "parallelogram")] == [
        "cm1",
        "cm2",
        "6e",
        "6e",
        "5e",
    ]


def test_the_steps_are_a_pupils():
    report = asked("triangle ABC", "AB = 6", "AC = 4.5", "BC = 5")
    assert steps(report, "fr") == [
        "Trace un segment [AB] de 6 cm.",
        "Au compas, trace un arc de centre A et de rayon 4,5 cm.",
        "Au compas, trace un arc de centre B et de rayon 5 cm. Place C là où les deux arcs se coupent.",
        "Trace [AC] et [BC].",
    ]


def test_what_must_be_proved_comes_first():
    card = asked("triangle ABC", "AB = 6", "angle A = 40°", "angle C = 75°").cards[0]
    rules = [step.rule for step in card.steps(Topic.CONSTRUCTION)]
    assert rules == ["triangle-angle-sum", "construct-segment", "construct-ray", "construct-ray"]


def test_a_step_says_which_of_two_crossings_to_take():
    report = asked("quadrilateral ABCD", "AB = 5", "BC = 4", "CD = 3", "DA = 4.5", "AC = 6")
    assert "Mark D where the two arcs cross, on the opposite side of AC from B." in steps(report)[-2]


@pytest.mark.parametrize(
    ("card", "name", "value"),
    [
        ({"ask": "Construis, à la règle et au compas, un triangle équilatéral de côté 5 cm."}, "ABC", 60),
        ({"ask": "Draw a rectangle 4 cm by 3 cm. Leave your construction lines."}, "AC", 5),
        ({"ask": "Trace un triangle rectangle dont les côtés de l'angle droit mesurent 6 cm et 8 cm."}, "BC", 10),
        ({"ask": "Make an accurate drawing of a regular hexagon with sides of 30 mm."}, "AD", 60),
        ({"ask": "Trace un cercle de centre O et de diamètre 7 cm."}, "OM", 3.5),
        ({"shape": "isosceles-triangle", "measures": ["base = 6 cm", "height = 4 cm"], "ask": "construct"}, "AB", 5),
        ({"shape": "losange", "measures": ["diagonales de 6 cm et 8 cm"], "ask": "construire"}, "AB", 5),
        ({"shape": "square", "measures": ["perimeter = 8 in"], "ask": "construct"}, "AB", 2),
        ({"nature": "losange", "marks": ["AB = 4 cm", "angle A = 60°"], "ask": "construct"}, "BD", 4),
        ({"marks": ["triangle ABC", "AB = 3 cm", "AC = 4 cm", "BC = 5 cm", "angle A = 90°"], "ask": "draw"}, "BC", 5),
    ],
)
def test_other_ways_to_ask(card, name, value):
    report = judged(card)
    assert not errors(report) and size(points(report.cards[0]), name) == pytest.approx(value)


def test_an_order_to_draw_gives_way_to_a_question():
    report = judged({"ask": "Construis en vraie grandeur ABC rectangle en A avec AB = 3 cm et AC = 4 cm. Calcule BC."})
    assert report.cards[0].to_json("en")["answer"] == "5"


@pytest.mark.parametrize(
    ("marks", "code"),
    [
        (["triangle ABC", "AB = 6", "BC = 4", "angle A = 35°"], "undetermined-value"),
        (["triangle ABC", "angle A = 35°", "angle B = 60°"], "undetermined-value"),
        (["rhombus ABCD", "AB = 4"], "undetermined-value"),
        (["ABC is isosceles", "AB = 5", "BC = 4"], "undetermined-value"),
        (["square ABCD", "AB = 4", "BCE is equilateral"], "undetermined-value"),
        (["triangle ABC", "AB = 9", "BC = 4", "AC = 5"], "impossible-marks"),
        (["triangle ABC", "AB = 6", "BC = 2", "angle A = 35°"], "impossible-marks"),
        (["triangle ABC", "AB = 6", "AC = 4", "BC = 4.59", "angle A = 50°"], "impossible-marks"),
        (["quadrilateral ABCD", "AB = 2", "BC = 6", "CD = 6", "DA = 2", "AC = 4.5"], "impossible-marks"),
        (["square ABCD", "AB = 17"], "bad-size"),
        (["square ABCD", "AB = 4 mm"], "bad-size"),
        (["AB = 6", "M on [AB]", "AM = 0.1"], "bad-size"),
    ],
)
def test_what_cannot_be_drawn_is_refused(marks, code):
    report = asked(*marks)
    (error,) = errors(report)
    assert error.code == code and error.message.hint("fr") and not report.cards[0].answers
    assert len(error.details.get("figures", ())) == 2 * (code == "undetermined-value")


def test_a_figure_needs_a_unit_and_has_no_answer():
    square = {"marks": ["square ABCD", "AB = 4"], "ask": "construct"}
    assert [each.code for each in errors(judged(square))] == ["missing-unit"]
    assert [each.code for each in errors(judged({**square, "answer": "4"}, unit="cm"))] == ["wrong-answer"]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(3, 8), st.integers(3, 8), st.sampled_from([20, 30, 45, 70, 90, 120]))
def test_two_sides_and_another_angle_give_as_many_triangles_as_the_sines_say(near, facing, angle):
    report = asked("triangle ABC", f"AB = {near}", f"BC = {facing}", f"angle A = {angle}°")
    reach, square = near * math.cos(math.radians(angle)), facing**2 - (near * math.sin(math.radians(angle))) ** 2
    roots = {round(reach + sign * abs(round(square, 9)) ** 0.5, 6) for sign in (1, -1)} if square > -1e-9 else ()
    sides = [each for each in roots if each > 0]
    assert [each.code for each in errors(report)] == [["impossible-marks"], [], ["undetermined-value"]][len(sides)]
    assert len(sides) != 1 or size(points(report.cards[0]), "AC") == pytest.approx(sides[0], abs=1e-5)


def test_games_leave_them_out_and_solutions_keep_them():
    angles = [{"marks": ["ABC is isosceles at A", f"angle A = {20 + 4 * at}°"], "ask": "angle B"} for at in range(8)]
    report = judged(*angles, {"marks": ["square ABCD", "AB = 4 cm"], "ask": "construct"}, language="en")
    assert [each.code for each in report.diagnostics] == ["not-played"] and len(report.played) == 8
    for game in ("dominoes", "sorting", "pikpoly"):
        kit = cardgen.build(report, None, game=game, only=["cards", "answers", "solutions"])
        having = {name for name, content in kit.files.items() if "full size" in " ".join(texts(content))}
        assert having == {"solutions.pdf"}
    loop = cardgen.make("loop", report, None, pupils=8)
    assert "full size" not in " ".join(texts(loop.files["loop.pdf"])) and "drawing" in loop.notes[-1].render("en")


def test_a_deck_of_them_alone_gives_slides_and_no_game():
    report = asked("square ABCD", "AB = 4")
    assert "Trace un segment [AB] de 4 cm." in texts(cardgen.make("slides", report, None).files["slides.pdf"])[1]
    with pytest.raises(CardgenError) as refusal:
        cardgen.build(report, None)
    assert "worksheet" in refusal.value.message.hint("en")
