"""A card's signs and labels settle its answers, and none can be taken for another, wherever the figure prints."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from dimension_reader import POKER_ROOM, Reading, drawn
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from measured_cards import BOXES, CLASSICS, assert_reads_true, named, outlined
from printed import checked, kit, texts

import cardgen
from cardgen.cards.card import View
from cardgen.cards.measured.card import MeasuredCard
from cardgen.geometry.figures import FigureError
from cardgen.measuring.measures import MeasureError
from cardgen.measuring.model import ShapeName
from cardgen.measuring.special import SPECIAL_SHAPES
from cardgen.paper.pen import Box
from cardgen.paper.sizes import CARD_SIZES

MISLEADING = Path(__file__).with_name("misleading-figures.yaml")
# All the measures of some figures of each shape. Any of them, taken together, may be a card.
MEASURED = {
    ShapeName.SQUARE: ["side 5, diagonal 5√2"],
    ShapeName.RECTANGLE: ["length 8, width 6, diagonal 10"],
    ShapeName.RIGHT_TRIANGLE: ["side 8, side 6, hypotenuse 10", "side 5, side 5, hypotenuse 5√2"],
    ShapeName.TRIANGLE: [
        "base 14, side 13, side 15, side 14, height 12",
        "base 6, side 5, side 5, side 6, height 4",
        "base 5, side 5, side 8, side 5, height 4.8",
        "base 4, side 3, side 5, height 3",
        "base 4, side 13, side 15, height 12",
        "base 6, side 6, side 6, height 3√3",
    ],
    ShapeName.PARALLELOGRAM: [
        "base 6, side 4, side 6, side 4, height 3",
        "base 6, side 4, height 4",
        "base 5, side 5, height 4",
        "base 3, side 10, height 6",
    ],
    ShapeName.RHOMBUS: ["side 5, diagonal 8, diagonal 6, height 4.8"],
    ShapeName.TRAPEZOID: [
        "base 10, base 4, side 5, side 5, height 4",
        "base 5, base 2, side 5, side 4, height 4",
        "base 10, base 6, side 13, side 15, height 12",
        "base 6, base 6, side 5, side 5, height 4",
    ],
    **dict.fromkeys((ShapeName.DISC, ShapeName.HALF_DISC, ShapeName.QUARTER_DISC), ("radius 3, diameter 6",)),
}
# The shapes that are left out are told in words, under the figure.
NAMES = {shape.value: shape for shape in MEASURED} | {each.value: shape for each, shape in SPECIAL_SHAPES.items()}
STEPS = [(3, 0), (4, 0), (6, 0), (3, 4), (4, 3), (4, -3), (2, 2)]


def accepted(name):
    """A card for each figure that some of the measures give, and that has something to ask."""
    cards = {}
    for measures in (each.split(", ") for each in MEASURED[NAMES[name]]):
        for given_ones in (each for count in range(len(measures)) for each in combinations(measures, count + 1)):
            with suppress(MeasureError):
                card = named(name.replace("-", " "), *(each.replace(" ", " = ") for each in given_ones))
                cards[card.figure.borders, card.figure.dimensions] = card
    return [card for card in cards.values() if card.answers]


@st.composite
def rambling_outlines(draw):
    """Level, slanted and round sides in any order, turning to the left on the whole."""
    steps = draw(st.lists(st.tuples(st.sampled_from(STEPS), st.sampled_from("------Hh")), min_size=2, max_size=5))
    at, items = 0j, ["0,0"]
    for rank, (step, arc) in enumerate(steps):
        at += complex(*step) * 1j ** (rank * 4 // (len(steps) + 1))
        items += [*arc.strip("-"), f"{at.real:g},{at.imag:g}"]
    try:
        return outlined(" ".join(items))
    except FigureError:
        assume(False)


@pytest.mark.parametrize("name", NAMES)
def test_every_accepted_set_of_measures_is_settled_by_its_ink(name):
    cards = accepted(name)
    assert cards
    for rank, card in enumerate(cards):
        for view in (View.QUESTION, View.SOLUTION):
            assert_reads_true(replace(card, turn=37 * rank), BOXES[rank % len(BOXES)], view)


@settings(max_examples=40)
@given(rambling_outlines(), st.sampled_from([View.QUESTION, View.SOLUTION]))
def test_any_outline_that_is_not_called_crowded_is_settled_by_its_ink(card, view):
    assume(min(text.size for text in drawn(card, view=view).texts) > 4)
    assert_reads_true(card, POKER_ROOM, view)


@pytest.mark.parametrize(
    "rings",
    [
        *CLASSICS,
        ["0,0 8,0 h 8,4 0,4 h"],
        ["0,0 3,0 h 7,0 10,0 10,6 0,6"],
        ["0,0 10,0 7,4 3,4"],
        ["0,0 10,0 10,4 7,8 3,8 0,4"],
        ["0,0 14,0 14,10 0,10", "4,2 8,5 5,9 3,5"],
    ],
    ids=" / ".join,
)
@pytest.mark.parametrize("view", [View.QUESTION, View.SOLUTION])
def test_an_outline_needs_no_line_to_be_trusted_for_looking_level(rings, view):
    assert_reads_true(outlined(*rings), POKER_ROOM, view)


def test_a_tick_marks_a_whole_side_on_every_shipped_card_and_in_its_key():
    for card in checked("perimaire-5e").cards:
        for view in (View.QUESTION, View.SOLUTION):
            reading = Reading(drawn(card, view=view))
            lines = [pytest.approx(line) for line in reading.lines]
            assert all(piece in lines for piece in reading.ticked()), card.id


def test_a_trapezoid_has_one_chevron_on_each_base():
    reading = Reading(drawn(named("trapezoid", "base = 10", "base = 4", "side = 5", "side = 5")))
    assert reading.chevroned() == {reading.sides[0]: 1, reading.sides[2]: 1}


def test_chevrons_are_explained_where_they_are_printed_and_nowhere_else():
    def is_explained(content):
        return "chevrons" in " ".join(texts(content))

    assert is_explained(cardgen.make("worksheet", MISLEADING, None, questions=6).files["worksheet.pdf"])
    assert is_explained(kit("perimaire-5e")["rules.pdf"])
    assert not is_explained(kit("perimaire-6e")["rules.pdf"])


def test_no_sign_misleads_and_no_pointer_crosses_at_any_size_that_is_printed(monkeypatch):
    printed, draw = {}, MeasuredCard.draw

    def noting(card, pen, box, look, view=View.QUESTION, keep_out=None):
        if view not in (View.OUTLINE, View.CORRECTION):
            printed[card.id, card.turn, box[2:], view] = card, Box(0, 0, *box[2:]), view
        draw(card, pen, box, look, view, keep_out)

    report = cardgen.check(MISLEADING)
    with monkeypatch.context() as patch:
        patch.setattr(MeasuredCard, "draw", noting)
        cardgen.make("worksheet", report, None, questions=7, versions=2)
        cardgen.make("slides", report, None)
        cardgen.make("loop", report, None, pupils=6)
        for size in CARD_SIZES:
            for card in report.cards[:5]:
                cardgen.draw(report, card, card_size=size)
    assert {view for _, _, view in printed.values()} >= {View.QUESTION, View.SOLUTION}
    for card, box, view in printed.values():
        assert_reads_true(card, box, view)


@pytest.mark.parametrize("side", range(24, 60, 3))
@pytest.mark.parametrize("view", [View.QUESTION, View.SOLUTION])
def test_pointers_cross_nothing_however_tight_the_room(side, view):
    for card in (cardgen.check(MISLEADING).cards[3], outlined(*CLASSICS[8])):
        assert not Reading(drawn(card, Box(0, 0, side, side + 4), view)).crossed_pointers()
