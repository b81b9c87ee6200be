"""Distances between labels and lines, measured by a second route: shapely."""

import cmath

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.paper.obstacles import Footprint, Obstacles, beside_line, beside_point
from cardgen.paper.pen import Box, Size

places = st.integers(0, 40).map(lambda quarters: quarters / 4)
lengths = st.integers(1, 24).map(lambda quarters: quarters / 4)
boxes = st.builds(Box, places, places, lengths, lengths).map(Footprint)
lines = st.lists(st.builds(complex, places, places), min_size=2, max_size=3, unique=True).map(Footprint.of_lines)


def shape(footprint):
    if footprint.segments:
        return shapely.MultiLineString([[(end.real, end.imag) for end in ends] for ends in footprint.segments])
    box = footprint.bounds
    return shapely.box(box.x, box.y, box.right, box.top)


@settings(max_examples=300)
@given(boxes | lines, boxes | lines)
def test_two_things_are_near_up_to_their_distance(first, second):
    distance = shape(first).distance(shape(second))
    assert first.is_near(second, distance + 1e-6)
    assert distance < 1e-5 or not first.is_near(second, distance - 1e-6)


@given(st.builds(Size, lengths, lengths), st.integers(0, 23), lengths)
def test_a_label_stands_at_its_gap(size, turn, gap):
    way = cmath.rect(1, turn * cmath.pi / 12)
    assert shape(Footprint(beside_point(size, 0, way, gap))).distance(shapely.Point(0, 0)) == pytest.approx(gap)
    line = shape(Footprint.of_lines((50j * way, -50j * way)))
    assert shape(Footprint(beside_line(size, 0, way, gap))).distance(line) == pytest.approx(gap)


def test_the_first_free_place_is_in_the_room_and_clear_of_everything():
    obstacles = Obstacles(Box(0, 0, 20, 20))
    obstacles.add(Footprint.of_lines((0, 20 + 20j)), 1)
    outside, on_the_line, too_close, free = Box(19, 2, 2, 2), Box(9, 9, 2, 2), Box(12, 9, 2, 2), Box(13, 9, 2, 2)
    assert obstacles.first_free([outside, on_the_line, too_close, free, Box(15, 2, 2, 2)]) == free
    obstacles.add(Footprint(free), 1)
    assert obstacles.first_free([free]) is None
