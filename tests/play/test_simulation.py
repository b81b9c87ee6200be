"""Statistics, verdicts and replays."""

import re

import pytest
from play_decks import DIAGO, FOUR, PIKPOLY, THREE, perimaire_cards

from cardgen.activities.perimaire import engine as perimaire
from cardgen.activities.pikpoly import engine as pikpoly
from cardgen.errors import CardgenError, UsageError
from cardgen.play.replay import replay
from cardgen.play.simulation import simulate
from cardgen.words import LANGUAGES

TWO_GROUPS = perimaire_cards([(1, 4), (1, 6), (2, 6), (2, 4)] * 2 + [(5, 12), (6, 12)] * 4)


def english(messages):
    return [message.render("en") for message in messages]


@pytest.mark.parametrize(
    ("cards", "blocked", "wins"),
    [
        (THREE, 0.45, [0.29, 0.26]),
        (THREE, 0.14, [0.27, 0.24, 0.19, 0.16]),
        (FOUR, 0.16, [0.47, 0.37]),
        (DIAGO, 0.02, [0.31, 0.28, 0.22, 0.17]),
    ],
)
def test_perimaire_agrees_with_an_independent_simulation(cards, blocked, wins):
    simulation = simulate(perimaire, cards, players=len(wins), games=10_000)
    assert [simulation.blocked, *simulation.wins] == pytest.approx([blocked, *wins], abs=0.02)


def test_pikpoly_agrees_with_an_independent_simulation():
    simulation = simulate(pikpoly, PIKPOLY, games=10_000, options={"recall": 1})
    assert simulation.wins == pytest.approx([0.22, 0.33, 0.28, 0.18], abs=0.02)
    assert simulation.mean_turns == pytest.approx(9.9, abs=0.2)


@pytest.mark.parametrize(
    ("engine", "cards", "options"),
    [(pikpoly, PIKPOLY, {}), (perimaire, THREE, {}), (perimaire, DIAGO, {"hand": 4, "mistakes": 0.2, "rounds": 3})],
)
def test_shares_add_up_and_follow_the_seed(engine, cards, options):
    first, again, other = (simulate(engine, cards, games=50, seed=seed, options=options) for seed in (1, 1, 2))
    assert first.to_json("fr") == again.to_json("fr")
    assert first.mean_turns != other.mean_turns
    assert sum(first.wins) + first.blocked == pytest.approx(1)
    assert sum(each.share for each in first.lengths) == pytest.approx(1)
    assert first.turns["min"] <= first.turns["median"] <= first.turns["max"] <= first.lengths[-1].high


def test_margins_hold_the_true_share_about_19_times_in_20():
    runs = [simulate(perimaire, THREE, players=2, games=60, seed=seed) for seed in range(100)]
    assert 88 <= sum(abs(run.blocked - 0.45) <= run.blocked_margin for run in runs) < 100


def test_a_game_that_reaches_the_cap_counts_as_blocked():
    simulation = simulate(pikpoly, PIKPOLY, players=2, games=20, options={"recall": 0})
    assert simulation.blocked == simulation.capped_rounds > 0.5
    assert simulation.turns["max"] == simulation.turn_cap == 1000


def test_the_cards_that_fit_least_are_left_most():
    cards = perimaire_cards([(1, 4), (1, 6), (2, 6), (2, 4)] * 3 + [(5, 12), (6, 12)])
    assert {card.id for card in simulate(perimaire, cards, players=2, games=99).left_in_hand[:2]} == {"13", "14"}


def test_advice_quotes_what_following_it_gives():
    simulation = simulate(perimaire, THREE, players=2)
    assert re.match(r"À 2 joueurs, 4\d\xa0% des manches se bloquent", simulation.verdict.render("fr"))
    with_stock = simulate(perimaire, THREE, players=2, options={"hand": 5})
    assert english(simulation.advice) == [
        f"Play {change} instead: {followed.blocked:.0%} of rounds then block."
        for change, followed in [
            ("with 5 cards each and a draw pile (--hand 5)", with_stock),
            ("with 4 players", simulate(perimaire, THREE, players=4)),
            ("with 3 players", simulate(perimaire, THREE, players=3)),
        ]
    ]


def test_what_does_not_help_is_not_advised():
    advice = english(simulate(perimaire, TWO_GROUPS, players=2, games=200).advice)
    assert [line.split(" instead")[0] for line in advice] == ["Play with only the 8 cards of card 1’s group"]


def test_the_last_resort_is_advised_and_a_flaw_with_no_cure_says_what_was_tried():
    pairs = perimaire_cards([(n, n) for n in range(1, 9)] * 2)
    [advice] = english(simulate(perimaire, pairs, games=200).advice)
    assert advice.startswith("Play with a new pile whenever everyone has passed")
    advice, *_ = english(simulate(perimaire, pairs[:1] * 4, players=2, games=200).advice)
    assert advice.startswith("Play is not much longer with 3 players or with 4 players")


def test_advice_skips_numbers_of_players_that_the_hands_do_not_allow():
    advice = english(simulate(perimaire, THREE, players=2, games=200, options={"hand": 12}).advice)
    assert advice
    assert not any("players" in line for line in advice)


def test_the_first_players_edge_is_cured_by_a_round_each():
    assert "--rounds 4" in english(simulate(perimaire, DIAGO).advice)[0]
    assert simulate(perimaire, DIAGO, games=300, options={"rounds": 4}).flaws == []


def test_a_long_race_is_shortened():
    simulation = simulate(pikpoly, PIKPOLY * 2, games=100)
    assert simulation.flaws == ["drags"]
    assert "first 12 track cards" in english(simulation.advice)[0]


def test_a_few_games_get_no_verdict():
    simulation = simulate(perimaire, TWO_GROUPS, games=20)
    assert (simulation.verdict.key, simulation.flaws, simulation.advice) == ("too-few-games", [], [])


def test_blocking_rate_is_that_of_a_simulation():
    values = [(card.area, card.perimeter) for card in THREE]
    assert perimaire.blocking_rate(values, 3, 2, 90) == simulate(perimaire, THREE, players=2, games=90, seed=3).blocked


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"players": 1}, "from 2 to 4"),
        ({"players": 5}, "from 2 to 4"),
        ({"games": 0}, "--games cannot be 0"),
        ({"seed": "x"}, "whole number"),
        ({"options": {"mistakes": "nan"}}, "from 0 to 1"),
        ({"options": {"rounds": 0}}, "--rounds cannot be 0"),
        ({"options": {"recall": 1}}, "--recall does not apply"),
    ],
)
def test_wrong_requests_are_explained(request_, words):
    with pytest.raises(UsageError, match=words):
        simulate(perimaire, THREE, **request_)


def test_an_unplayable_deck_is_refused():
    with pytest.raises(CardgenError, match="at least 8"):
        simulate(pikpoly, PIKPOLY[:5])


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("engine", "cards"), [(pikpoly, PIKPOLY), (perimaire, THREE)])
def test_a_replay_tells_the_first_game_of_the_simulation(engine, cards, seed):
    game = simulate(engine, cards, players=2, games=1, seed=seed)
    *_, last_move, ending = english(replay(engine, cards, players=2, seed=seed))
    assert last_move.startswith(f"Turn {game.mean_turns:g}:")
    assert "blocked" in ending if game.blocked else ending.startswith(f"Player {game.wins.index(1) + 1} wins")


@pytest.mark.parametrize(
    ("engine", "cards", "options", "phrases"),
    [
        (pikpoly, PIKPOLY, {}, ["The ring", "but turns over", "advances", "overtakes", "wins"]),
        (pikpoly, PIKPOLY, {"recall": 0}, ["Nobody has won after 1000 turns"]),
        (
            perimaire,
            DIAGO,
            {},
            ["2 cards are set aside", "√2", "announces “same area: ", "announces “same perimeter: ", "another go"],
        ),
        (perimaire, DIAGO, {"hand": 4, "mistakes": 0.2, "rounds": 3}, ["draws", "spotted", "hands", "lowest total"]),
    ],
)
def test_a_replay_words_every_kind_of_move(engine, cards, options, phrases):
    story = replay(engine, cards, players=3, options=options)
    told = {lang: "\n".join(line.render(lang) for line in story) for lang in LANGUAGES}
    assert [phrase for phrase in phrases if phrase not in told["en"]] == []
    assert "Tour 1\xa0: le joueur 1" in told["fr"]
