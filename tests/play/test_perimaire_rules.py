"""Each rule and ruling of Périmaire, on a position set up for it."""

from random import Random
from types import SimpleNamespace

import pytest
from play_decks import DIAGO, FOUR, perimaire_cards

from cardgen.activities.perimaire import engine
from cardgen.activities.perimaire.state import DRAW, PASS, Mistake, Round
from cardgen.errors import UsageError
from cardgen.parameters import read_parameters
from cardgen.play.match import result_of
from cardgen.play.protocol import IllegalActionError
from cardgen.play.tally import play_games

VALUES = [(5, 12), (5, 12), (5, 12), (5, 14), (6, 12), (7, 16), (8, 18), (9, 20), (10, 22)]
TOP, TWIN, OTHER_TWIN, SAME_AREA, SAME_PERIMETER, ODD1, ODD2, ODD3, ODD4 = range(len(VALUES))


def position(*hands, stock=(), pile=(TOP,)):
    state = Round(*zip(*VALUES, strict=True), [list(hand) for hand in hands], list(stock))
    state.pile = list(pile)
    return state


def play(state, *actions):
    for action in actions:
        state.apply(action)
    return state


def correct_actions(state):
    return [action for action in state.legal_actions() if not isinstance(action, Mistake)]


def table(cards, players, **options):
    return engine.set_table(cards, players, read_parameters(engine.PARAMETERS, options))


@pytest.mark.parametrize(
    ("players", "hand", "size", "stock"),
    [(2, None, 16, 0), (3, None, 10, 0), (4, None, 8, 0), (3, 10, 10, 2), (4, 5, 5, 12)],
)
def test_cards_are_shared_equally_and_the_rest_is_set_aside_or_drawn_from(players, hand, size, stock):
    state = table(DIAGO, players, hand=hand).deal(Random(0), 0)
    assert ([len(hand) for hand in state.hands], len(state.stock)) == ([size] * players, stock)


def test_hands_larger_than_the_deck_allows_are_refused():
    with pytest.raises(UsageError, match=r"at most 8 cards each \(--hand 8\)"):
        table(DIAGO, 4, hand=9)


def test_the_first_player_lays_any_card_and_does_not_go_again():
    state = position([TOP, TWIN, ODD1], [ODD2], pile=())
    assert state.legal_actions() == [TOP, TWIN, ODD1]
    assert play(state, TOP).player == 1


@pytest.mark.parametrize("card", [SAME_AREA, SAME_PERIMETER])
def test_a_card_fits_by_its_area_or_its_perimeter(card):
    state = position([SAME_AREA, SAME_PERIMETER, ODD1], [ODD2])
    assert correct_actions(state) == [SAME_AREA, SAME_PERIMETER]
    play(state, card)
    assert (state.pile, state.player, state.turn) == ([TOP, card], 1, 2)


def test_only_the_top_card_counts():
    assert correct_actions(position([SAME_AREA], [ODD2], pile=(TOP, SAME_PERIMETER))) == [PASS]


def test_values_are_compared_exactly():
    cards = perimaire_cards([(4, "8+2√2"), (5, "6+4√2"), (6, "8+√8"), (7, 10)])
    dealt = table(cards, 2)
    state = Round(dealt.areas, dealt.perimeters, [[0, 3], [1, 2]], [])
    assert correct_actions(play(state, 0)) == [2]


@pytest.mark.parametrize("action", [PASS, DRAW, ODD1, TWIN, Mistake(SAME_AREA, 1), Mistake(ODD1, 0)])
def test_a_player_who_can_play_must(action):
    state = position([SAME_AREA, ODD1], [TWIN], stock=[ODD2])
    with pytest.raises(IllegalActionError):
        state.apply(action)


def test_same_area_and_perimeter_goes_again_as_often_as_it_happens():
    state = play(position([TWIN, OTHER_TWIN, SAME_AREA, ODD1], [ODD2]), TWIN, OTHER_TWIN)
    assert (state.player, state.turn) == (0, 1)
    assert play(state, SAME_AREA).player == 1


def test_one_who_goes_again_and_cannot_play_passes_without_drawing():
    state = play(position([TWIN, ODD1], [ODD2], stock=[ODD3]), TWIN)
    assert correct_actions(state) == [PASS]
    assert correct_actions(play(state, PASS)) == [DRAW]


@pytest.mark.parametrize("last", [SAME_AREA, TWIN])
def test_the_first_with_no_cards_wins_and_the_others_score_theirs(last):
    state = play(position([last], [ODD1, ODD2], [ODD3]), last)
    assert (state.over, state.winner, state.scores(), state.legal_actions()) == (True, 0, [0, 2, 1], [])


def test_drawing_takes_one_card_and_ends_the_turn_even_if_it_fits():
    state = play(position([ODD1], [ODD2], stock=[ODD3, TWIN]), DRAW)
    assert (list(state.hands[0]), state.stock, state.player) == ([ODD1, TWIN], [ODD3], 1)


def test_a_round_blocks_when_everyone_has_passed_and_nothing_can_be_drawn():
    state = play(position([ODD1], [ODD2], [ODD3], stock=[ODD4]), DRAW, PASS, PASS)
    assert not state.over
    play(state, PASS)
    assert (state.over, state.winner, state.scores()) == (True, None, [2, 1, 1])


def test_only_passes_in_a_row_block_and_a_player_may_follow_their_own_card():
    state = play(position([ODD1], [SAME_AREA, TWIN]), PASS, SAME_AREA, PASS)
    assert correct_actions(state) == [TWIN]


def test_a_wrong_card_is_taken_back_the_spotter_gives_one_and_the_turn_is_lost():
    state = play(position([ODD1, TWIN], [ODD2], [ODD3, SAME_AREA]), Mistake(ODD1, spotter=2))
    assert (state.player, state.legal_actions()) == (2, [ODD3, SAME_AREA])
    play(state, ODD3)
    assert [list(hand) for hand in state.hands] == [[ODD1, TWIN, ODD3], [ODD2], [SAME_AREA]]
    assert (state.pile, state.player) == ([TOP], 1)


def test_giving_away_the_last_card_wins():
    assert play(position([ODD1], [ODD2]), Mistake(ODD1, spotter=1), ODD2).winner == 1


def test_a_mistake_breaks_a_run_of_passes():
    state = play(position([ODD1, ODD2], [ODD3]), PASS, Mistake(ODD3, spotter=0), ODD1, PASS)
    assert not state.over


def test_players_err_at_the_rate_asked():
    state = position([TWIN, ODD1], [ODD2])
    choose = table(FOUR, 2, mistakes=0.25).seat_players(state, Random(0))
    assert sum(isinstance(choose(), Mistake) for _ in range(2000)) == pytest.approx(500, abs=60)


def test_the_lowest_total_wins_a_match_and_blocked_rounds_count():
    blocked = play(position([ODD1, ODD2, ODD3], [ODD4]), PASS, PASS)
    won_by_one, won_by_two = (play(position([TWIN], hand), TWIN) for hand in ([ODD1], [ODD1, ODD2]))
    assert result_of([blocked]) == ([], [3, 1])
    assert result_of([blocked, won_by_one]) == ([1], [3, 2])
    assert result_of([blocked, won_by_two]) == ([0, 1], [3, 3])


def test_the_start_moves_one_seat_left_each_round():
    real, starters = table(FOUR, 3), []

    def seat(rng, first):
        starters.append(real.deal(Random(0), first).player)
        return real.seat(rng, first)

    play_games(SimpleNamespace(players=3, rounds=4, seat=seat), 36, range(2), 0)
    assert starters == [0, 1, 2, 0] * 2
