"""One figure on two cards, however each was typed."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from measured_cards import ARCS, CLASSICS

import cardgen

MISLEADING = Path(__file__).with_name("misleading-figures.yaml")


def outline(ring, *holes):
    def typed(items):
        return "[" + ", ".join(ARCS.get(item) or f"[{item.replace(',', ', ')}]" for item in items.split()) + "]"

    return f"outline: {typed(ring)}" + f", holes: [{', '.join(map(typed, holes))}]" * bool(holes)


def shape(name, *measures):
    return f"shape: {name}, measures: [{', '.join(measures)}]"


def are_twins(folder, one, other, drawing):
    path = folder / "deck.yaml"
    path.write_text(f"game: perimaire\nunit: cm\n{drawing}\ncards:\n  - {{{one}}}\n  - {{{other}}}\n", "utf-8")
    report = cardgen.check(path)
    assert report.of_figures().ok
    found = [each.index for each in report.diagnostics if each.code == "duplicate-figure"]
    assert found in ([], [1])
    return bool(found)


@pytest.mark.parametrize("drawing", ["", "drawing: dimensions"])
@pytest.mark.parametrize(
    ("one", "other"),
    [
        (shape("rectangle", "length = 7", "width = 3"), outline("0,0 3,0 3,7 0,7")),
        (shape("rectangle", "length = 30 mm", "width = 0.2 dm"), 'figure: "###/###"'),
        (shape("rectangle", "length = 10", "width = 5"), outline("0,0 8,6 5,10 -3,4")),
        (shape("square", "diagonal = 4"), outline("0,2 2,0 4,2 2,4")),
        (shape("square", "side = 2.5"), shape("rhombus", "side = 2.5", "height = 2.5")),
        (shape("rectangle", "length = 6", "width = 4"), shape("parallelogram", "base = 4", "side = 6", "height = 6")),
        (shape("right triangle", "side = 3", "side = 4"), shape("triangle", "side = 5", "side = 4", "side = 3")),
        (shape("isosceles triangle", "base = 6", "height = 4"), outline("0,0 4,3 0,6")),
        (shape("rhombus", "diagonal = 8", "diagonal = 6"), shape("parallelogram", "base 5", "side 5", "height 4.8")),
        (shape("parallelogram", "base = 6", "side = 5", "height = 4"), outline("3,0 9,0 6,4 0,4")),
        (shape("trapezoid", "base = 10", "base = 4", "side = 5", "side = 5"), outline("0,0 4,3 4,7 0,10")),
        (shape("right trapezoid", "base = 5", "base = 2", "height = 2"), outline("0,0 5,0 5,2 3,2")),
        (shape("disc", "radius = 2.5"), outline("0,0 H 3,4 H")),
        (shape("half disc", "diameter = 6"), outline("0,0 6,0 Q 3,3 Q")),
        (shape("quarter disc", "radius = 3"), outline("0,0 0,3 Q -3,0")),
        (outline("0,0 9,0 9,9 0,9", "2,4 H 6,4 H"), outline("0,0 9,0 9,9 0,9", "5,2 Q 7,4 Q 5,6 H")),
        (outline("0.5,0 2.5,0 2.5,1 1.5,1 1.5,3 0.5,3"), 'figure: "###/..#"'),
    ],
)
def test_the_same_figure_is_a_duplicate_however_it_is_typed(one, other, drawing, tmp_path):
    assert are_twins(tmp_path, one, other, drawing)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (shape("rectangle", "length = 7", "width = 3"), shape("rectangle", "length = 7 mm", "width = 3 mm")),
        (shape("rectangle", "length = 4", "width = 3"), outline("0,0 3.2,2.4 5,0 3.2,-2.4")),  # a kite
        (
            shape("parallelogram", "base 6", "side 5", "height 4"),
            shape("parallelogram", "base 5", "side 6", "height 4"),
        ),
        (shape("triangle", "base = 6", "height = 4"), outline("0,0 6,0 3,4")),
        (shape("half disc", "radius = 3"), shape("quarter disc", "radius = 3")),
        (shape("quarter disc", "radius = 3"), outline("0,0 3,0 q 0,3")),
        (outline("0,0 9,0 9,9 0,9", "2,4 H 6,4 H"), outline("0,0 9,0 9,9 0,9", "1,4 H 5,4 H")),
        (outline("0,0 8,0 H 8,4 0,4 h"), outline("0,0 8,0 H 8,4 0,4 H")),
        (outline("0,0 H 10,0 H", "3,0 H 7,0 H"), outline("0,0 H 10,0 H", "2,0 H 6,0 H")),
        ('figure: "###/#.."', 'figure: "###/.#."'),
    ],
)
def test_figures_that_differ_are_no_duplicates(one, other, tmp_path):
    assert not are_twins(tmp_path, one, other, "")


@settings(max_examples=30)
@given(st.sampled_from(CLASSICS), st.sampled_from([1, 1j, -1, 0.6 + 0.8j]), st.booleans(), st.sampled_from([1, 2]))
def test_a_turn_or_a_mirror_keeps_a_figure_and_an_enlargement_does_not(tmp_path_factory, rings, turn, mirror, scale):
    def moved(item):
        if item in ARCS:
            return item
        x, y = map(float, item.split(","))
        point = complex(-x if mirror else x, y) * turn * scale + 40 + 40j
        return f"{point.real:.1f},{point.imag:.1f}"

    other = outline(*(" ".join(map(moved, ring.split())) for ring in rings))
    assert are_twins(tmp_path_factory.mktemp("twins"), outline(*rings), other, "drawing: dimensions") == (scale == 1)


@pytest.mark.parametrize(
    ("activity", "options"), [("worksheet", {"questions": 7}), ("slides", {"questions": 7}), ("loop", {"pupils": 40})]
)
def test_a_lesson_never_asks_both(activity, options):
    def ids(value):
        if isinstance(value, dict):
            return {value["id"]} if "rings" in value else ids([*value.values()])
        return set().union(*map(ids, value)) if isinstance(value, list) else set()

    asked = ids(cardgen.make(activity, MISLEADING, None, **options).to_json("en"))
    assert asked & {"6", "7"} == {"6"}
