"""« J'ai… qui a… ? », played through."""

import json
from itertools import pairwise

import printed
import pytest
from command_line import cardgen as run
from hypothesis import given, settings
from hypothesis import strategies as st
from known_decks import PERIMAIRE_AND_PIKPOLY
from shapely import Polygon

import cardgen
from cardgen.decks import parse_deck
from cardgen.games import SCHEMAS
from cardgen.geometry.number_parser import parse_number

ALSO = {
    "equilateral-triangle": {"isosceles-triangle"},
    "right-isosceles-triangle": {"isosceles-triangle", "right-triangle"},
    "parallelogram": {"trapezoid"},
    "rhombus": {"parallelogram", "trapezoid", "kite"},
    "rectangle": {"parallelogram", "trapezoid"},
    "square": {"rhombus", "rectangle", "parallelogram", "trapezoid", "kite"},
}
MARKS = ["AB = AC", "AB = BC = CA", "angle A = 90", "AB // CD", "OA = OC, OB = OD", "AB = AD, CB = CD"]
MARKS += ["AB = BC = CD = DA", "OA = OB = OC = OD", "OA = OB = OC = OD, AC ⊥ BD", "AB = AC, angle A = 90"]


def deck(game, cards):
    return parse_deck(f"game: {game}\nunit: cm\ncards: [{', '.join(cards)}]".encode(), "mine.yaml", SCHEMAS)


def is_true(has, card):
    truth = card["asks"][card["ask"]]
    if card["ask"] == "nature":
        return has == truth or has in ALSO.get(truth, ())
    return parse_number(has, pi=True) == parse_number(truth, pi=True)


def assert_plays(loops, pupils):
    assert sum(map(len, loops)) == pupils
    for loop in loops:
        assert len(loop) >= 2
        for position, card in enumerate(loop):
            standing = [other for other in loop if is_true(other["has"], card)]
            assert standing == [loop[(position + 1) % len(loop)]]
            assert card["answer"] == standing[0]["has"]


@pytest.mark.parametrize("name", PERIMAIRE_AND_PIKPOLY)
def test_a_shipped_deck_gives_each_of_28_pupils_a_card(name):
    made = cardgen.make("loop", printed.checked(name), None, pupils=28)
    loops, truth = made.to_json("fr")["loops"], {card["id"]: card for card in printed.checked(name).to_json()["cards"]}
    assert_plays(loops, 28)
    assert len(loops) == (5 if name.startswith("pikpoly") else 1)
    cards, [key] = " ".join(printed.texts(made.files["loop.pdf"])), printed.texts(made.files["loop-key.pdf"])
    assert cards.count("J’ai :") == 28
    for card, following in (pair for loop in loops for pair in pairwise([*loop, loop[0]])):
        if not card["asks"]["id"].startswith("+"):
            assert card["answer"] == truth[card["asks"]["id"]][card["ask"]]
        said = " ".join(following["text"].split(" (")[0].split())
        assert said in cards
        key = key[key.index(said) :]  # the key has them in playing order


@pytest.mark.parametrize("ask", ["area", "perimeter"])
@pytest.mark.parametrize("name", ["perimaire-3x3", "perimaire-diago"])
def test_added_grid_figures_have_the_values_given(name, ask):
    loops = cardgen.make("loop", printed.checked(name), None, ask=ask, pupils=20).to_json("en")["loops"]
    assert_plays(loops, 20)
    for card in (card for loop in loops for card in loop):
        figure = Polygon(card["asks"]["rings"][0], card["asks"]["rings"][1:])
        assert figure.is_valid
        assert float(parse_number(card["answer"])) == pytest.approx(figure.area if ask == "area" else figure.length)


def test_the_sheets_do_not_give_the_order_away():
    made = cardgen.make("loop", "perimaire-4x4", None, pupils=28)
    [loop] = made.to_json("fr")["loops"]
    text = " ".join(printed.texts(made.files["loop.pdf"]))
    laid = sorted(loop, key=lambda card: text.index(f"J’ai : {' '.join(card['text'].split())}"))
    assert not any(one["answer"] == other["has"] or other["answer"] == one["has"] for one, other in pairwise(laid))


LENGTHS = st.sampled_from(["1 dm", "10 cm", "100 mm", "2 cm", "0.5 dm", "5", "7.85", "4 cm"])
SHAPES = st.one_of(
    st.builds("{{shape: rectangle, measures: [length = {}, width = {}]}}".format, LENGTHS, LENGTHS),
    st.builds("{{shape: disc, measures: [radius = {}]}}".format, LENGTHS),
    st.builds("{{figure: '{}/#'}}".format, st.text("#", min_size=1, max_size=5)),
)


@settings(max_examples=25)
@given(
    source=st.builds(deck, st.just("perimaire"), st.lists(SHAPES, min_size=1, max_size=8))
    | st.builds(deck, st.just("pikpoly"), st.lists(st.sampled_from(MARKS).map("{{marks: [{}]}}".format), min_size=1)),
    pupils=st.integers(2, 32),
    seed=st.integers(0, 99),
)
def test_any_deck_gives_a_loop_or_a_reason(source, pupils, seed):
    try:
        made = cardgen.make("loop", source, None, pupils=pupils, seed=seed)
    except cardgen.CardgenError as refusal:
        assert source.game == "pikpoly"
        assert "special case" in str(refusal)
    else:
        assert_plays(made.to_json("en")["loops"], pupils)
        assert len(printed.texts(made.files["loop-key.pdf"])) == 1


def test_a_value_is_not_set_against_one_that_rounds_to_it():
    cards = ["{shape: disc, measures: [radius = 5]}", "{shape: rectangle, measures: [length = 10, width = 7.85]}"]
    [loop] = cardgen.make("loop", deck("perimaire", cards), None, pupils=6).to_json("en")["loops"]
    assert len({card["has"] for card in loop} & {"25π", "157/2"}) == 1


def test_the_command_says_when_groups_play_apart(tmp_path):
    result = run("loop", "pikpoly", "--pupils", 25, "--json", "-o", tmp_path)
    assert_plays(json.loads(result.stdout)["loops"], 25)
    assert "5 groups of 5" in " ".join(result.stderr.split())
    assert sorted(path.name for path in (tmp_path / "pikpoly").iterdir()) == ["loop-key.pdf", "loop.pdf"]


def test_what_cannot_be_made_is_refused(tmp_path):
    (tmp_path / "same.yaml").write_text(
        "game: pikpoly\ncards: [{marks: [AB = AC]}, {marks: [BA = BC]}, {marks: [CA = CB]}]"
    )
    same, foreign = run("loop", tmp_path / "same.yaml", "-o", tmp_path), run("loop", "pikpoly", "--ask", "area")
    assert (same.exit_code, "only 1" in same.stderr) == (1, True)
    assert (foreign.exit_code, "the area" in foreign.stderr) == (2, True)
