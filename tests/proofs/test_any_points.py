"""The model, the search, the solver and the diagram take any points, with no card."""

import cmath
import math

import pytest
from dimension_reader import LOOK
from hypothesis import given
from hypothesis import strategies as st

from cardgen.diagram.ink import arrange, draw
from cardgen.diagram.signs import scene_of
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Angle, Between, Joined, Length, Parallel, Polygon, equality, measure
from cardgen.geometry.figure import Figure
from cardgen.geometry.levels import Level
from cardgen.geometry.solver import solutions
from cardgen.paper.fonts import standard_fonts
from cardgen.paper.pen import Box
from cardgen.paper.recording import RecordingPen
from cardgen.proofs.proof import prove

CEVIAN = (Polygon(("A", "B", "C")), Between("A", "M", "B"), Joined("C", "M"))


def angle(name, degrees):
    return measure(Angle(name[1], name[0], name[2]), Exact(degrees))


def isosceles_part(base_angle, at_b):
    """ABC with M on [AB], where MA = MC."""
    return Figure(CEVIAN, (equality(Length("A", "M"), Length("C", "M")), angle("CAM", base_angle), angle("ABC", at_b)))


def asked(figure, name):
    proof = prove(figure, figure.configuration.angle(*name) if len(name) == 3 else Length.of(*name))
    return proof and (proof.conclusion.value, proof)


def measured(places, name):
    first, vertex, last = (places[point] for point in name)
    return abs(math.degrees(cmath.phase((first - vertex) / (last - vertex))))


def test_an_angle_by_a_point_on_a_side_is_proved_and_drawn():
    figure = isosceles_part(35, 50)
    value, proof = asked(figure, "MCB")
    assert (value, proof.level) == (60, Level.SIXIEME)

    places = next(solutions(figure))
    assert measured(places, "MCB") == pytest.approx(60)
    scene = scene_of(figure, places, "fr")
    scene = scene._replace(letters=tuple(letter._replace(shown=True) for letter in scene.letters))
    pen, box = RecordingPen(standard_fonts()), Box(0, 0, 60, 50)
    diagram = arrange(scene, box, 1, pen.fonts)
    draw(pen, diagram, LOOK)

    assert sorted(text.text for text in pen.texts) == ["35°", "50°", "A", "B", "C", "M"]
    assert all(box.x <= x <= box.right and box.y <= y <= box.top for text in pen.texts for x, y in text.points)
    at = {letter.text: diagram.at(letter.at) for letter in diagram.layout.scene.letters}
    assert abs(at["A"] - at["M"]) + abs(at["M"] - at["B"]) == pytest.approx(abs(at["A"] - at["B"]))
    strokes = [{complex(*point) for point in line} for path in pen.paths for line in path.contours if len(line) == 2]
    assert any(all(min(abs(end - at[name]) for end in ends) < 1e-6 for name in "CM") for ends in strokes)
    for text in (each for each in pen.texts if each.text in at):
        centre = sum(complex(*point) for point in text.points) / len(text.points)
        assert min(at, key=lambda name: abs(at[name] - centre)) == text.text


@given(st.integers(10, 55), st.integers(10, 55), st.sampled_from(["MCB", "CMB", "AMC", "ACB", "ACM"]))
def test_what_is_proved_is_what_the_solver_finds(base_angle, at_b, name):
    figure = isosceles_part(base_angle, at_b)
    assert float(asked(figure, name)[0]) == pytest.approx(measured(next(solutions(figure)), name))


def test_nothing_is_proved_that_the_givens_leave_open():
    figure = Figure(CEVIAN, (angle("CAM", 35), angle("ABC", 50)))
    assert asked(figure, "ACB")[0] == 95
    assert asked(figure, "MCB") is None


def test_a_parallel_to_a_side_makes_the_same_angle():
    drawn = (Polygon(("A", "B", "C")), Between("A", "M", "B"), Between("A", "N", "C"), Joined("M", "N"))
    figure = Figure(drawn, (Parallel(("M", "N"), ("B", "C")), angle("ABC", 64)))
    assert [asked(figure, name)[0] for name in ("AMN", "BMN")] == [64, 116]


def test_lengths_add_up_along_a_side():
    figure = Figure(CEVIAN, (measure(Length("A", "M"), Exact(3)), measure(Length("A", "B"), Exact(8))))
    assert asked(figure, "BM")[0] == 5
