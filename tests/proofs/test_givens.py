"""Angles on diagonals, sums, midpoints and natures in words, in any letters and any unit."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lattice import faults, read
from numeric_search import found_figures, random_angles, random_marks, refutations, true_marks
from pikpoly_decks import lowest_level

from cardgen.cards.marked.notation.givens import parse_marks
from cardgen.cards.marked.notation.marking import MarkError
from cardgen.geometry.budget import Budget
from cardgen.geometry.exact import Exact, sqrt
from cardgen.geometry.lettering import Lettering
from cardgen.geometry.natures import Nature
from cardgen.geometry.polygon.exact_figure import holds
from cardgen.geometry.polygon.marks import Kind, figure_of
from cardgen.geometry.units import Unit
from cardgen.proofs.algebra.bounds import leaves_no_room
from cardgen.proofs.algebra.elimination import is_forced
from cardgen.proofs.polygon.decision import Status
from cardgen.proofs.polygon.survey import measures_fix_shape
from cardgen.proofs.polygon.verdict import decide
from cardgen.proofs.polygon.vertices import proved_vertices

EFGH = Lettering("EFGH", "I", Unit.CM)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("EÎF = 70°", "angle AOB = 70"),
        ("angle IEF = angle HEG", "angle BAC = angle CAD"),
        ("angle HEF = 80", "angle A = 80"),
        ("Ê + F̂ = 180°", "angle A + angle B = 180"),
        ("I milieu de [EG]", "OA = OC"),
        ("I is the midpoint of [EG] and [FH]", "OA = OC; OB = OD"),
        ("GFEH est un losange de centre I", "ABCD is a rhombus"),
        ("EFGH est un trapèze de bases [EF] et [GH]", "AB // CD"),
        ("EFGH est un trapèze rectangle en E et H", "ABCD is a right trapezoid with a right angle at A and D"),
        ("EIF est un triangle rectangle isocèle en I", "OA = OB; angle AOB = 90"),
        ("EF = 45 mm", "AB = 45 mm"),
    ],
)
def test_a_given_is_read_into_abcd_and_spelt_back(typed, meant):
    marks = parse_marks(typed, 4, EFGH)
    assert "; ".join(map(str, marks)) == meant
    assert [again for mark in marks for again in parse_marks(mark.spelt(EFGH), 4, EFGH)] == list(marks)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("angle EIG = 70", "EIG is not an angle"),
        ("angle IEG = 70", "IEG is not an angle"),
        ("angle I = 70", "I is not an angle"),
        ("AB = EF", "AB is not a segment"),
        ("I milieu de [EF]", "not a diagonal of EFGH"),
        ("EGFH est un carré", "but this figure is EFGH"),
        ("EFG est un losange", "named by 4 different letters"),
        ("EIF est isocèle", "at which vertex"),
        ("E + F + G = 270", "a sum"),
        ("E + F = G + H", "cannot mark"),
        ("E + E = 90", "itself"),
        ("EF = 2π", "π"),
    ],
)
def test_what_is_no_given_of_the_figure_is_refused(typed, said):
    with pytest.raises(MarkError) as caught:
        parse_marks(typed, 4, EFGH)
    assert said in caught.value.message.render("en")


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        ("angle AOB = 90; angle BAC = 30; angle ABD = 60; angle BAC = angle ACD", True),
        ("angle A + angle B = 180; angle B + angle D = 240; angle A + angle BAC = 90; angle B + angle BAC = 150", True),
        ("ABCD is a rhombus; ABCD is a kite; ABCD is a trapezoid", True),
        ("angle BAC = 60; angle BAC = angle ABD; angle B + angle D = 60; angle A + angle C = 300", False),
        ("angle A + angle C = 180; angle B + angle D = 120; ABCD is a square; ABCD is a right trapezoid", False),
    ],
)
def test_givens_hold_exactly_or_not_at_all(text, is_true):
    zero, one = Exact(0), Exact(1)
    for y in (one, -one):
        rhombus = {"A": (sqrt(3), zero), "B": (zero, y), "C": (-sqrt(3), zero), "D": (zero, -y)}
        assert {holds(mark, rhombus) for mark in read(text)} == {is_true}


@pytest.mark.parametrize(
    ("sides", "text", "expected"),
    [
        (3, "ABC is isosceles; angle A = 100", "isosceles-triangle"),
        (3, "ABC is isosceles; angle A = 45", "isosceles-triangle"),
        (3, "ABC is isosceles; AB = 3; BC = 4; AC = 5", "impossible"),
        (3, "ABC is right-angled; angle A = 45", "right-isosceles-triangle"),
        (3, "ABC is right-angled; ABC is equilateral", "impossible"),
        (3, "angle A + angle B = 90", "right-triangle"),
        (3, "angle A + angle B = 180", "impossible"),
        (4, "ABCD is a kite; ABCD is a trapezoid", "rhombus"),
        (4, "ABCD is a kite; angle AOB = 70", "impossible"),
        (4, "ABCD is a trapezoid; OA = OC", "parallelogram"),
        (4, "angle A + angle C = 180; angle B = angle D", "quadrilateral"),
        (4, "angle A + angle B = 360", "impossible"),
        (4, "angle BAC = angle CAD; angle ACB = angle ACD", "kite"),
        (4, "angle BDC = 65; angle ACD = 30; angle ADB = 40; AB = BC", "impossible"),
        (4, "angle D = 70; angle CAD = 50; angle B = 95; CD = 8; BC = 6; BD = 8", "impossible"),
        (4, "angle AOB = 115; angle CAD = 40; angle BDC = 25; AC = 6; AB = 4", "impossible"),
    ],
)
def test_verdicts(sides, text, expected):
    verdict = decide(sides, read(text, sides))
    assert (verdict.nature if verdict.status is Status.PROVED else verdict.status) == expected


@pytest.mark.parametrize(
    ("text", "nature", "vertices"),
    [
        ("AB = 3; BC = 4; AC = 5", Nature.RIGHT_TRIANGLE, "B"),
        ("AB = 3; BC = 4; AC = 5.001", Nature.RIGHT_TRIANGLE, ""),
        ("angle A = 35; angle B = 110", Nature.ISOSCELES_TRIANGLE, "B"),
        ("ABC is isosceles", Nature.ISOSCELES_TRIANGLE, ""),
        ("ABC is isosceles; AB = 3; BC = 7", Nature.ISOSCELES_TRIANGLE, "C"),
        ("AB = BC = AC", Nature.ISOSCELES_TRIANGLE, "ABC"),
        ("AB = 4; BC = √6 - √2; angle A = 15", Nature.RIGHT_TRIANGLE, "C"),
        ("AB // CD; angle B = 90", Nature.RIGHT_TRAPEZOID, "BC"),
    ],
)
def test_the_vertex_of_a_nature_is_proved_too(text, nature, vertices):
    assert proved_vertices(nature.sides, read(text, nature.sides), nature) == vertices


@pytest.mark.parametrize(
    ("text", "is_fixed"),
    [("AB = 11; BC = 60; AC = 61", True), ("A = 88; B = 40", True), ("AB = 60; BC = 61", False), ("A = B = C", False)],
)
def test_whether_measures_fix_the_shape(text, is_fixed):
    assert measures_fix_shape(3, read(text, 3)) is is_fixed


@pytest.mark.parametrize("draw", [random_marks, random_angles, true_marks])
def test_a_numeric_search_refutes_no_verdict(draw):
    random, statuses = Random(1), []
    for _ in range(25):
        sides, text = draw(random)[:2]
        marks = read(text, sides)
        verdict, figures = decide(sides, marks), found_figures(sides, marks)
        assert [*refutations(verdict, figures), *faults(verdict, marks, [])] == [], text
        statuses.append((verdict.status, bool(figures)))
    assert statuses.count((Status.PROVED, True)) >= 5
    assert sum(status is Status.UNDECIDED for status, _ in statuses) <= 1


def test_the_numeric_search_refutes_a_wrong_verdict():
    figures = found_figures(4, read("OA = OC; angle AOB = 70"))
    assert [*refutations(decide(4, read("OA = OC; OB = OD")), figures)] == ["a figure lacks the nature"]
    assert [*refutations(decide(4, read("AB // BC")), figures)] == ["a figure obeys the marks"]


def test_neither_bounds_nor_algebra_rule_out_a_figure_that_exists():
    random = Random(2)
    for _ in range(25):
        _, text, figure = true_marks(random)
        total = round(figure.angle("A") + figure.angle("B"), 9) == round(figure.angle("AOB") + figure.angle("BOC"), 9)
        marks = read(text + "; angle A + angle B = 180" * total)
        model = figure_of(4, marks)
        assert not leaves_no_room(model.configuration, model.givens, Budget(60_000)), text
        assert not is_forced(4, marks, [each for each in figure.gaps if not figure.has(each)], Budget(40_000)), text


@settings(max_examples=30)
@given(st.integers(0, 999), st.sampled_from([Fraction(1, 1000), Fraction(7, 3), 10**6]))
def test_scaling_the_lengths_changes_no_verdict(seed, scale):
    sides, text = random_marks(Random(seed))
    marks = read(text, sides)
    scaled = [replace(mark, value=mark.value * scale) if mark.kind is Kind.LENGTH else mark for mark in marks]
    first, second = decide(sides, marks), decide(sides, scaled)
    assert (first.status, first.nature, first.cost) == (second.status, second.nature, second.cost)
    assert lowest_level(sides, marks) == lowest_level(sides, scaled)
    assert [*faults(second, scaled, [])] == []
