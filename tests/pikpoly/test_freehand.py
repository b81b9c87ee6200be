"""Freehand cards, against a ruler and a protractor that owe nothing to cardgen's geometry."""

import cmath
import math
import os
import subprocess
import sys
from collections import Counter, defaultdict
from functools import cache, partial

import pytest
from booklet_reader import read_part
from figure_reader import PLACES, shown, values_of
from hypothesis import given, settings
from hypothesis import strategies as st
from pikpoly_decks import angles_of, lowest_level, sides_of
from printed import kit, texts
from shapely import LineString

import cardgen
from cardgen.cards.card import View
from cardgen.decks import from_data
from cardgen.games import SCHEMAS
from cardgen.geometry.natures import Nature
from cardgen.geometry.polygon.marks import Kind
from cardgen.kit.options import look_for
from cardgen.paper.fonts import standard_fonts
from cardgen.paper.pen import Box, Page, Size
from cardgen.paper.recording import record

SHIPPED = "pikpoly-main-levee"
PRECISIONS = (0.03, 0.06, 0.09)


def measured(points, precision=0.09):
    """The most precise nature that instruments find. `precision` is in radians, or a share of a length."""
    sides, angles = sides_of(points), [*map(math.radians, angles_of(points).values())]
    equal = [abs(math.log(side / sides[index - 1])) < precision for index, side in enumerate(sides)]
    right = [abs(angle - math.pi / 2) < precision for angle in angles]
    if len(points) == 3:
        found = {
            "equilateral-triangle": all(equal),
            "right-isosceles-triangle": any(equal) and any(right),
            "right-triangle": any(right),
            "isosceles-triangle": any(equal),
            "scalene-triangle": True,
        }
    else:
        parallel = [abs(angles[index] + angles[index + 1] - math.pi) < precision for index in range(2)]
        found = {
            "square": all(equal) and all(right),
            "rectangle": all(right),
            "rhombus": all(equal),
            "parallelogram": all(parallel),
            "kite": all(equal[::2]) or all(equal[1::2]),
            "trapezoid": any(parallel),
            "quadrilateral": True,
        }
    return next(Nature(name) for name, fits in found.items() if fits)


def seems_true(mark, points, precision=0.05):
    at, names = {name: complex(*point) for name, point in points.items()}, "".join(points)
    if "D" in at:
        first, second = (LineString([points[end] for end in diagonal]) for diagonal in ("AC", "BD"))
        at["O"] = complex(*first.intersection(second).coords[0])

    def angle(name):
        if len(name) == 1:
            name = names[names.index(name) - 1] + name + (names * 2)[names.index(name) + 1]
        return abs(cmath.phase((at[name[0]] - at[name[1]]) / (at[name[2]] - at[name[1]])))

    if mark.nature:
        # Four angles may each pass for right while a ruler shows that opposite sides differ.
        sides = sides_of(points)
        opposite = [(0, 2), (1, 3)] if mark.nature.implies(Nature.PARALLELOGRAM) else []
        are_equal = all(abs(math.log(sides[one] / sides[other])) < precision for one, other in opposite)
        return are_equal and measured(points, precision).implies(mark.nature)
    if mark.is_angular:
        first, *rest = map(angle, mark.subjects)
        gap = first - rest[0] if mark.value is None else first + sum(rest) - math.radians(float(mark.value))
        return abs(gap) < precision
    first, *rest = (at[end] - at[start] for start, end in mark.subjects)
    if mark.kind in (Kind.PARALLEL, Kind.PERPENDICULAR):
        turn = cmath.phase(first / rest[0]) + math.pi / 2 * (mark.kind is Kind.PERPENDICULAR)
        return abs(math.remainder(turn, math.pi)) < precision
    return abs(math.log(abs(first) / (abs(rest[0]) if rest else float(mark.value)))) < precision


def as_drawn(report):
    """Each card with the points that JSON gives, as ABCD."""
    return [
        (card, dict(zip("ABCD", (entry["points"][letter] for letter in entry["letters"]), strict=False)))
        for card, entry in zip(report.cards, report.to_json("en")["cards"], strict=True)
    ]


def freehand(cards):
    return cardgen.check(from_data({"game": "pikpoly", "drawing": "freehand", "cards": cards}, "deck", SCHEMAS))


@cache
def generated(level, seed):
    return as_drawn(freehand([dict(card.values) for card in cardgen.generate("pikpoly", level=level, seed=seed).cards]))


def assert_instruments_are_no_help(cards):
    for card, points in cards:
        assert not card.marks or not all(seems_true(mark, points) for mark in card.marks), card.id
    for precision in PRECISIONS:
        assert sum(measured(points, precision) is card.nature for card, points in cards) <= len(cards) / 3


@pytest.fixture(scope="module")
def shipped():
    return cardgen.check(SHIPPED)


def test_the_shipped_deck_has_24_sound_cards_for_5e_and_every_nature(shipped):
    assert shipped.diagnostics == []
    assert len(shipped.cards) == 24
    assert len({card.nature for card in shipped.cards}) == 12
    assert max(lowest_level(card.sides, card.marks) for card in shipped.cards).code == "5e"


def test_instruments_are_no_help_on_the_shipped_deck(shipped):
    assert_instruments_are_no_help(as_drawn(shipped))


def test_the_shipped_deck_sets_the_classic_traps(shipped):
    traps = {("; ".join(map(str, card.marks)), measured(points), card.nature) for card, points in as_drawn(shipped)}
    assert traps >= {
        ("AC ⊥ BD", "kite", "quadrilateral"),
        ("AC = BD", "rectangle", "quadrilateral"),
        ("", "square", "quadrilateral"),
    }
    assert {trap[1:] for trap in traps} >= {("rectangle", "parallelogram"), ("quadrilateral", "square")}


@settings(max_examples=8)
@given(st.sampled_from(["cm1", "cm2", "college"]), st.integers(0, 999))
def test_instruments_are_no_help_on_generated_decks_yet_a_look_is_not_always_wrong(level, seed):
    cards = generated(level, seed)
    assert_instruments_are_no_help(cards)
    assert any(measured(points) is card.nature for card, points in cards)


@pytest.mark.parametrize("count", [1, 2, 3, 7, 30])
@pytest.mark.parametrize("marks", [[], ["AC ⊥ BD"], ["AB // CD"], ["ABCD est un carré"], ["AB = AC"]])
def test_instruments_are_no_help_where_all_cards_are_alike(marks, count):
    cards = [
        {"id": str(id), "marks": marks, "points": "ABC" if marks == ["AB = AC"] else "ABCD"} for id in range(count)
    ]
    assert_instruments_are_no_help(as_drawn(freehand(cards)))


def test_no_rule_from_look_to_answer_can_be_learnt():
    """The best such rule on some decks does hardly better on others than naming the commonest nature."""
    learnt, tried = (
        [each for seed in seeds for each in generated("college", seed)] for seeds in ((0, 1, 2), (3, 4, 5))
    )

    def score(clue):
        seen = defaultdict(Counter)
        for card, points in learnt:
            seen[clue(points)][card.nature] += 1
        return sum(max(seen[clue(points)], key=seen[clue(points)].get) is card.nature for card, points in tried)

    assert score(measured) - score(len) <= len(tried) / 10


@pytest.mark.parametrize("place", ["economy", "square", "poker", "slide"])
def test_a_card_shows_the_sketch_of_its_json_says_so_and_keeps_its_marks_on_it(shipped, place):
    for card, points in as_drawn(shipped):
        figure = shown(card, View.QUESTION, place)
        corners = {name: vertex.coords[0] for name, vertex in figure.vertices.items()}
        assert angles_of(corners) == pytest.approx(angles_of(points), abs=2.5)
        assert figure.notice
        assert any(stroke.convex_hull.area > 1.15 * stroke.area for stroke in figure.felt)
        assert [*figure.faults(values_of(card), *PLACES[place][:2])] == []
        assert "°" not in figure.caption


@pytest.mark.parametrize("view", [View.THUMBNAIL, View.SOLUTION])
def test_the_key_shows_the_true_figure(shipped, view):
    for card in shipped.cards:
        figure = shown(card, view)
        corners = {name: vertex.coords[0] for name, vertex in figure.vertices.items()}
        assert not figure.felt and not figure.notice
        assert measured(corners, 0.02) is card.nature


def test_the_board_says_that_figures_are_sketches_and_the_rules_explain_them():
    files = kit(SHIPPED)
    assert " ".join(texts(files["board.pdf"])).count("figure à main levée") >= 24
    assert "Le dessin est faux" in " ".join(texts(files["rules.pdf"]))
    assert "main levée" not in " ".join(texts(kit("pikpoly")["rules.pdf"]))


def test_a_sketch_is_the_same_in_every_run():
    command = [sys.executable, "-c", f"import cardgen; print(cardgen.draw({SHIPPED!r}, '22'))"]
    other = subprocess.run(
        command, capture_output=True, text=True, check=True, env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert other.stdout.strip() == str(cardgen.draw(SHIPPED, "22"))


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_rules_still_fit_two_sides_with_every_sign_in_their_legend(shipped, paper, lang):
    pages = read_part(shipped, "rules", paper, lang)
    assert len(pages) == 2
    assert all(page.margin > 5 and not page.collisions for page in pages)


@pytest.mark.parametrize("marks", ["AB = -2", "AB = 0", "angle A = 400", "AB = 1 mm; BC = 99999 km", "AB = BC = 2√3"])
def test_a_faulty_freehand_card_gets_its_error_and_can_be_drawn(marks):
    report = freehand([{"id": "1", "points": {"A": [0, 0], "B": [4, 1], "C": [1, 3]}, "marks": marks}])
    assert any("mark" in problem.code for problem in report.diagnostics)
    assert shown(report.cards[0], View.QUESTION).vertices.keys() == {*"ABC"}


def test_a_deck_made_like_a_freehand_one_has_other_sketches_and_answers():
    old = cardgen.check("pikpoly-main-levee")
    new = cardgen.check(cardgen.generate(like=old, seed=1))
    assert new.ok and not any(card.sketch == other.sketch for card in new.cards for other in old.cards)
    assert all(card.nature is not other.nature for card, other in zip(new.cards, old.cards, strict=True))


def test_an_outline_which_has_no_marks_is_the_true_figure():
    report = cardgen.check("pikpoly-main-levee")
    look, box = look_for(report), Box(0, 0, 16, 16)
    for card in (card for card in report.cards if card.nature is Nature.SQUARE):
        page = Page(Size(16, 16), partial(card.draw, box=box, look=look, view=View.OUTLINE))
        (outline,) = record(page, standard_fonts()).paths
        a, b, c, d = (complex(*point) for point in outline.points[:4])
        assert abs(a - b) == pytest.approx(abs(b - c)) and abs(a - c) == pytest.approx(abs(b - d))
