"""Decks by school level: the two that are shipped, those that are generated, and the stock behind them."""

import hashlib
from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardgen
from cardgen.decks import parse_deck
from cardgen.decks.writing import dump_deck
from cardgen.errors import CardgenError, UsageError
from cardgen.games import SCHEMAS
from cardgen.generators.measured.design import cell_of
from cardgen.generators.measured.fresh import stock_like
from cardgen.generators.measured.stock import FigureStock, catalogue
from cardgen.geometry.exact import PI, Exact
from cardgen.geometry.figure import Topic
from cardgen.geometry.levels import Level
from cardgen.geometry.units import Unit

LEVELS = ["cm1", "cm2", "6e", "5e"]


@cache
def generated(level, seed=0, **options):
    return cardgen.generate("perimaire", level=level, seed=seed, **options)


def text_of(deck):
    return dump_deck(deck, ".yaml", SCHEMAS)[0]


def deck_of(text):
    return parse_deck(text.encode(), "deck.yaml", SCHEMAS)


def faults(deck, **options):
    report = cardgen.check(deck, **options)
    return [each.code for each in report.diagnostics if each.severity != "note"]


def cards_of(deck):
    return cardgen.check(deck).to_json()["cards"]


def table(deck):
    return Counter((card["area"], card["perimeter"]) for card in cards_of(deck))


def blocked(deck, games):
    return cardgen.simulate(deck, players=4, games=games).to_json("en")["blocked"]


@pytest.mark.parametrize(("level", "younger"), [("6e", "cm2"), ("5e", "6e")])
def test_a_shipped_deck_suits_its_level(level, younger):
    name = f"perimaire-{level}"
    assert len(cards_of(name)) >= 24
    assert faults(name, level=level) == []
    assert faults(name, level=younger).count("above-level") >= 12


def test_the_shipped_decks_have_the_classic_traps():
    for name in ("perimaire-6e", "perimaire-5e"):
        measures = [text for record in cardgen.load(name).cards for text in record.texts("measures")]
        assert {"mm", "dm"} <= {text[-2:] for text in measures}
        assert max(Counter(perimeter for _, perimeter in table(name)).values()) > 1
    roles = {(card["shape"], each["role"]) for card in cards_of("perimaire-5e") for each in card["dimensions"]}
    slanted = {(shape, role) for shape in ("triangle", "parallelogram") for role in ("side", "height")}
    assert {("disc", "diameter"), ("quarter-disc", "radius"), *slanted} <= roles


@pytest.mark.parametrize("level", LEVELS)
def test_a_generated_deck_suits_its_level_and_seldom_blocks(level):
    deck = deck_of(text_of(generated(level)).decode())
    assert faults(deck, level=level) == []
    assert {card["unit"] for card in cards_of(deck)} == {"cm"}
    assert blocked(deck, 300) <= 0.2


def test_each_level_brings_its_own_figures():
    def shapes(level):
        return {card.get("shape", "counted") for card in cards_of(generated(level))}

    assert shapes("cm1") == {"counted"}
    assert shapes("cm2") - {"square"} == {"counted", "rectangle"}
    assert shapes("6e") - {"square"} == {None, "rectangle"}
    assert b".5" in text_of(generated("6e"))
    assert b" mm" in text_of(generated("6e"))
    assert {"parallelogram", "trapezoid"} <= shapes("5e")
    assert shapes("5e") & {"triangle", "right-triangle"}
    assert shapes("5e") & {"disc", "half-disc", "quarter-disc"}


def test_a_seed_gives_one_deck_on_every_machine():
    digests = [hashlib.sha256(text_of(generated(level))).hexdigest()[:8] for level in LEVELS[1:]]
    assert digests == ["8e9dc0e6", "69d597cd", "9af17084"]
    assert text_of(generated("6e", 1)) != text_of(generated("6e"))


@settings(max_examples=6, deadline=None, derandomize=True)
@given(st.sampled_from(LEVELS[1:]), st.integers(4, 20) | st.just(61), st.integers(0, 10**6))
def test_any_number_of_cards_is_playable(level, count, seed):
    deck = generated(level, seed, cards=count)
    assert len(deck.cards) == count
    assert faults(deck, level=level) == []


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"level": "6e", "grid": "4"}, UsageError, "--grid does not apply"),
        ({"level": "5e", "holes": True, "each": 2}, UsageError, "--each and --holes do not apply"),
        ({"level": "cm2", "areas": "12"}, UsageError, "--areas"),
        ({"level": "cm1", "diagonals": True}, UsageError, "whole squares"),
        ({"level": "4e"}, UsageError, "5e"),
        ({"level": "6e", "cards": 3}, CardgenError, "4 at least"),
        ({"level": "6e", "cards": 401}, CardgenError, "at most 400"),
    ],
)
def test_what_makes_no_sense_is_refused(options, error, words):
    with pytest.raises(error, match=words):
        cardgen.generate("perimaire", **options)


def test_cm1_is_the_grid_generator_in_centimetres():
    plain = cardgen.generate("perimaire", grid="3", cards=12)
    assert [card.values for card in generated("cm1", grid="3", cards=12).cards] == [card.values for card in plain.cards]
    assert "unit" not in plain.settings.values


@pytest.mark.parametrize(("level", "fewest_new"), [("6e", 12), ("5e", 3), ("cm2", 0)])
def test_a_deck_like_another_keeps_its_table_and_its_level(level, fewest_new):
    model = generated(level) if level == "cm2" else f"perimaire-{level}"
    fresh = cardgen.generate(like=model, seed=1)
    assert faults(fresh, level=level) == []
    assert table(fresh) == table(model)
    assert [card["id"] for card in cards_of(fresh)] == [card["id"] for card in cards_of(model)]
    assert ["shape" in card for card in cards_of(fresh)] == ["shape" in card for card in cards_of(model)]
    old, new = (
        {card.figure.key for card in cardgen.check(each).cards if hasattr(card, "figure")} for each in (model, fresh)
    )
    assert len(new - old) >= fewest_new


def test_fields_are_replaced_by_fields_that_are_not_drawn_on_a_grid():
    model = deck_of("""game: perimaire
cards:
  - {id: a, shape: rectangle, measures: [length = 80 m, width = 30]}
  - {id: b, shape: rectangle, measures: [length = 60, width = 40]}
  - {id: c, shape: rectangle, measures: [length = 60, width = 50]}
  - {id: d, shape: parallelogram, measures: [base = 60, side = 40, height = 30]}
""")
    fresh = cardgen.generate(like=model)
    assert faults(fresh) == []
    assert table(fresh) == table(model)
    assert all(card["unit"] == "m" and "shape" in card for card in cards_of(fresh))
    assert b"rhombus" in text_of(fresh)


def test_every_family_of_the_stock_has_the_values_and_the_level_that_it_claims():
    rng, families = Random(0), {}
    for designs in catalogue(Level.CINQUIEME).values():
        for design in designs:
            families.setdefault(design.family, []).append(design)
    for designs in families.values():
        for design in rng.sample(designs, min(12, len(designs))):
            figure = design.specimen(1, Unit.CM, rng).figure
            assert (cell_of(float(figure.area), float(figure.perimeter)), figure.level) == (
                design.cell,
                design.family.level,
            )


def test_the_stock_hands_each_figure_out_once_and_none_above_its_level():
    stock = FigureStock(Level.CINQUIEME, Unit.CM, Random(0))
    assert stock.find(9 * PI, 6 * PI).fields["shape"] == "disc"
    assert stock.find(9 * PI, 6 * PI) is None
    assert FigureStock(Level.SIXIEME, Unit.CM, Random(0)).find(9 * PI, 6 * PI) is None
    assert stock.find(Exact(24) + Exact(1, 10**9), Exact(20)) is None


@pytest.mark.parametrize("question", [Topic.AREA, Topic.PERIMETER])
def test_the_stock_gives_figures_with_other_answers(question):
    report = cardgen.check("perimaire-6e")
    taken = {card.values[question] for card in report.cards}
    found = stock_like(report.deck, report.cards, Random(0)).others(question, taken, 28)
    answers = {getattr(each.figure, question) for each in found}
    assert len(answers - taken) == 28
    assert max(each.figure.level for each in found) is Level.SIXIEME


def test_a_figure_whose_arcs_fill_each_other_needs_no_area_of_a_disc():
    jigsaw, stadium = cardgen.check(
        deck_of("""game: perimaire
unit: cm
cards:
  - {id: 1, outline: [[0, 0], [6, 0], half-circle, [6, 4], [0, 4], half-circle in]}
  - {id: 2, outline: [[0, 0], [6, 0], half-circle, [6, 4], [0, 4], half-circle]}
""")
    ).cards
    assert (jigsaw.figure.level.code, stadium.figure.level.code) == ("6e", "5e")
    assert [" ".join(line.render("en").split()) for line in jigsaw.solution(Topic.AREA)] == [
        "Cut off what sticks out (2) and move it into the gap (3): the area does not change. "
        "Area of rectangle 1 = length × width = 6 cm × 4 cm = 24 cm²",
        "Area of the shape = area of rectangle 1 = 24 cm²",
    ]
