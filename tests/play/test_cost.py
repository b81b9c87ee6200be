"""A game costs in proportion to its turns, and a seed keeps its games. Work is counted in lines of Python run."""

import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from play_decks import FOUR, PIKPOLY, THREE

from cardgen.activities.perimaire import engine as perimaire
from cardgen.activities.perimaire.hand import Hand
from cardgen.activities.pikpoly import engine as pikpoly
from cardgen.play.simulation import simulate


def lines_a_turn(engine, cards, **options):
    lines = 0

    def count(frame, event, arg):
        nonlocal lines
        lines += event == "line"
        return count

    simulate(engine, cards, games=2, options=options)  # what is worked out once is no part of a game's cost
    tracer = sys.gettrace()
    sys.settrace(count)
    try:
        simulation = simulate(engine, cards, games=2, options=options)
    finally:
        sys.settrace(tracer)
    return lines / (simulation.mean_turns * simulation.games)


@pytest.mark.parametrize(
    ("engine", "cards", "options"),
    [(perimaire, THREE, {}), (perimaire, THREE, {"mistakes": 0.2}), (pikpoly, PIKPOLY, {})],
)
def test_a_turn_costs_about_as_much_in_a_deck_twenty_times_larger(engine, cards, options):
    assert lines_a_turn(engine, cards * 80, **options) < 1.5 * lines_a_turn(engine, cards * 4, **options)


@pytest.mark.parametrize(
    ("engine", "cards", "options", "turns", "scores"),
    [
        (pikpoly, PIKPOLY, {}, 94.5, [3.0, 3.0, 3.0, 3.0]),
        (pikpoly, PIKPOLY * 2, {"recall": 0.8}, 24.0, [2.0, 3.0, 4.0, 3.0]),
        (perimaire, THREE * 20, {}, 333.0, [1.75, 6.75, 4.75, 6.25]),
        (perimaire, FOUR * 10, {"hand": 40, "mistakes": 0.3, "rounds": 2}, 313.75, [16.0, 24.75, 10.5, 22.25]),
    ],
)
def test_a_seed_keeps_its_games_from_one_version_to_the_next(engine, cards, options, turns, scores):
    simulation = simulate(engine, cards, games=4, seed=7, options=options)
    assert (simulation.mean_turns, simulation.mean_scores) == (turns, scores)


@given(st.randoms(use_true_random=True), st.integers(1, 150))
def test_a_hand_finds_what_reading_each_card_finds(rng, size):
    areas, perimeters = ([rng.randrange(4) for _ in range(size + 1)] for _ in range(2))
    held, top = rng.sample(range(size), size), size
    hand = Hand(areas, perimeters, held.copy())
    gone = rng.sample(held, size // 2)
    for card in gone:
        hand.give(card)
    hand.take(gone[::2])
    held = [card for card in held if card not in gone] + gone[::2]
    choice = hand.fitting(top)
    assert list(hand) == held
    assert [hand.nth(choice, rank) for rank in range(choice.bit_count())] == [
        card for card in held if areas[card] == areas[top] or perimeters[card] == perimeters[top]
    ]
