"""Each rule and ruling of Pik-poly, on a position set up for it."""

from dataclasses import replace
from random import Random

import pytest
from play_decks import PIKPOLY, pikpoly_cards

from cardgen.activities.pikpoly import engine
from cardgen.activities.pikpoly.players import Players
from cardgen.activities.pikpoly.state import Race, start_places
from cardgen.geometry.natures import Nature
from cardgen.parameters import Arguments

ANSWERS = [Nature.KITE, Nature.SQUARE, Nature.RECTANGLE, Nature.RHOMBUS]


def position(*pawns, vertices=None):
    """A ring of 12 on which the answer to place `n` lies at `n % 4`."""
    race = Race(ANSWERS * 3, list(range(12)), ANSWERS.copy(), list(pawns))
    race.vertices = vertices or race.vertices
    return race


@pytest.mark.parametrize(("players", "between"), [(4, 5), (3, 7), (2, 11)])
def test_pawns_start_evenly_spaced_with_a_vertex_each(players, between):
    race = engine.set_table(PIKPOLY, players, Arguments({"recall": 1})).deal(Random(0), 0)
    assert race.pawns == list(range(0, 24, between + 1))
    assert (race.vertices, sorted(race.ring)) == ([1] * players, list(range(24)))
    assert sorted(race.answers) == sorted({card.nature for card in PIKPOLY})


def test_on_an_uneven_ring_gaps_differ_by_one_card():
    assert start_places(10, 4) == [0, 2, 5, 7]


def test_the_right_answer_advances_and_goes_again():
    race = position(0, 6)
    race.apply(1)
    assert (race.pawns, race.player, race.turn, race.answers) == ([1, 6], 0, 1, ANSWERS)


def test_a_wrong_answer_hands_play_to_the_left():
    race = position(0, 4, 8)
    race.apply(0)
    assert (race.pawns, race.player, race.turn, race.answers) == ([0, 4, 8], 1, 2, ANSWERS)


def test_only_the_most_precise_name_is_right():
    race = position(0, 6)
    assert race.wanted == Nature.SQUARE
    race.apply(ANSWERS.index(Nature.RECTANGLE))
    assert (race.pawns, race.player) == ([0, 6], 1)


def test_the_proved_nature_is_played_not_the_declared_one():
    cards = pikpoly_cards(ANSWERS * 2)
    cards[0] = replace(cards[0], declared=Nature.QUADRILATERAL)
    assert engine.set_table(cards, 2, Arguments({"recall": 1})).rights == ANSWERS * 2


@pytest.mark.parametrize(
    ("pawns", "target", "vertices"),
    [
        ((0, 1, 5, 9), 2, [2, 0, 1, 1]),
        ((0, 2, 1, 9), 3, [3, 0, 0, 1]),
        ((0, 1, 2, 3), 4, [4, 0, 0, 0]),
        ((0, 1, 3, 4), 2, [2, 0, 1, 1]),
        ((10, 11, 0, 5), 1, [3, 0, 0, 1]),
    ],
    ids=["one", "two", "three", "a gap stops the jump", "round the ring"],
)
def test_overtaking_lands_on_the_first_free_card_and_takes_the_vertices(pawns, target, vertices):
    race = position(*pawns)
    race.apply(target % 4)
    assert (race.pawns, race.vertices, race.player) == ([target, *pawns[1:]], vertices, 0)
    assert race.over == (vertices[0] == 4)


def test_naming_the_card_under_a_pawn_does_not_overtake():
    race = position(0, 1, 6)
    race.apply(1)
    assert (race.pawns, race.vertices, race.player) == ([0, 1, 6], [1, 1, 1], 1)


@pytest.mark.parametrize(
    ("pawns", "vertices"), [((0, 1), [1, 1]), ((0, 1, 6), [1, 2, 0]), ((0, 1, 6, 9), [0, 4, 0, 0])]
)
def test_whoever_holds_every_vertex_in_play_wins(pawns, vertices):
    race = position(*pawns, vertices=vertices)
    race.apply(2)
    assert (race.over, race.winner, list(race.legal_actions())) == (True, 0, [])


def test_a_player_with_no_vertex_stays_in_the_race():
    race = position(0, 1, 6)
    for action in (2, 0, 3):
        race.apply(action)
    assert (race.pawns, race.vertices, race.player) == ([2, 3, 6], [0, 2, 1], 1)


@pytest.mark.parametrize(
    ("recall", "seen", "chance"),
    [(1, [1], 1), (1, [], 1 / 4), (1, [0, 2], 1 / 2), (0, [0, 1], 1 / 4), (0.5, [1], 5 / 8)],
)
def test_recall_is_the_chance_of_remembering_each_card_seen(recall, seen, chance):
    rng, found = Random(0), 0
    for _ in range(2000):
        players = Players(position(0, 6), recall, rng)
        for place in seen:
            players.see(place)
        found += players.choose() == 1
    assert found / 2000 == pytest.approx(chance, abs=0.035)
