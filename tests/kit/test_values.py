"""A printed value or letter cannot be taken for another corner's or side's, at any size."""

import pytest
from figure_reader import PLACES, Printed, inscribed, measures, printed
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import LineString

from cardgen import api
from cardgen.geometry.marks import DIAGONALS, SIDES, VERTICES

RELATIONS = {
    3: ["AB = BC", "BC = AC", "angle A = angle B", "AB ⊥ AC"],
    4: ["AB = CD", "BC = DA", "AB // CD", "OA = OC", "OB = OD", "AC = BD", "angle A = angle C", "AC ⊥ BD"],
}


@st.composite
def figures(draw):
    sides = draw(st.sampled_from((3, 4)))
    arcs = draw(st.lists(st.integers(2, 12), min_size=sides, max_size=sides))
    points = inscribed(arcs, draw(st.sampled_from((1, -1, 0.6, -0.6, 0.35, -0.2))), draw(st.integers(0, 62)) / 10)
    subjects = [*VERTICES[sides], *SIDES[sides], *(DIAGONALS if sides == 4 else ())]
    measured = draw(st.lists(st.sampled_from(subjects), min_size=1, max_size=5, unique=True))
    relations = draw(st.lists(st.sampled_from(RELATIONS[sides]), max_size=2, unique=True))
    return points, measures(points, measured), relations


@pytest.mark.parametrize("place", PLACES)
@settings(max_examples=30)
@given(figures())
def test_every_value_stands_by_its_own_corner_or_side(place, figure):
    box, badge, _ = PLACES[place]
    assert [*printed(*figure, place).faults(figure[1], box, badge)] == []


@pytest.mark.parametrize("size", ["square", "mini", "large", "30x30"])
@pytest.mark.parametrize(
    ("nature", "angles"),
    [("scalene-triangle", (13, 71, 96)), ("isosceles-triangle", (148, 16, 16)), ("scalene-triangle", (5, 80, 95))],
)
def test_a_thin_triangles_card_shows_each_angle_at_its_corner(tmp_path, nature, angles, size):
    marks = ", ".join(f"angle {vertex} = {degrees}" for vertex, degrees in zip("ABC", angles, strict=True))
    deck = tmp_path / "deck.yaml"
    deck.write_text(f"game: pikpoly\ncards:\n  - {{id: x, nature: {nature}, marks: [{marks}]}}\n")
    card = Printed(api.draw(deck, "x", card_size=size).decode())
    for vertex, degrees in zip("ABC", angles, strict=True):
        assert [*card.faults({vertex: f"{degrees}°"})] == []
    assert not card.caption or min(angles) < 10


@pytest.mark.parametrize("place", PLACES)
def test_an_ordinary_triangle_holds_its_three_angles_inside(place):
    points = inscribed((5, 6, 7), 1, 0.3)
    figure = printed(points, measures(points, "ABC"), [], place)
    assert [figure.polygon.contains(box) for text, box in figure.labels if "°" in text] == [True] * 3


@pytest.mark.parametrize("place", PLACES)
def test_a_figure_too_thin_for_its_letter_o_points_to_it(place):
    figure = printed(inscribed((1, 1, 1, 1), 0.08, 0.5), {"OA": "6"}, [], place)
    assert len(figure.pointers) == 1
    assert [*figure.faults({"OA": "6"})] == []


@pytest.mark.parametrize("squash", [0.02, 0.06, 0.1, 0.15])
def test_ticks_and_arcs_keep_off_the_sides_that_they_do_not_mark(squash):
    points = {"A": (0, 0), "B": (1, squash), "C": (2, 0)}
    figure = printed(points, measures(points, "B"), ["AB = BC"], "square")
    base = LineString([figure.vertices["A"], figure.vertices["C"]])
    assert not any(line.intersects(base) for line, _ in figure.lines[1:])
