"""What holds in every game, whatever the deck and however badly it is played."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from play_decks import perimaire_cards, pikpoly_cards

from cardgen.activities.dominoes import engine as dominoes
from cardgen.activities.dominoes.state import AFTER, BEFORE, WITHIN, Lay
from cardgen.activities.perimaire import engine as perimaire
from cardgen.activities.perimaire.state import DRAW, PASS, Mistake
from cardgen.activities.pikpoly import engine as pikpoly
from cardgen.geometry.natures import Nature
from cardgen.parameters import Arguments
from cardgen.play.protocol import IllegalActionError

ACTIONS = [*range(-1, 21), PASS, DRAW, *(Mistake(card, seat) for card in range(20) for seat in range(5))]
ACTIONS += [Lay(domino, where) for domino in range(20) for where in (AFTER, BEFORE, WITHIN)]


@st.composite
def perimaire_tables(draw):
    cards = perimaire_cards(draw(st.lists(st.tuples(st.integers(1, 4), st.integers(1, 4)), min_size=4, max_size=20)))
    players = draw(st.sampled_from(perimaire.PLAYERS))
    hand = draw(st.none() | st.integers(1, len(cards) // players))
    return perimaire.set_table(
        cards,
        players,
        Arguments({"hand": hand, "mistakes": draw(st.floats(0, 1)), "rounds": 1, "restart": draw(st.booleans())}),
    )


@st.composite
def pikpoly_tables(draw):
    cards = pikpoly_cards(draw(st.lists(st.sampled_from(list(Nature)[:4]), min_size=8, max_size=20)))
    return pikpoly.set_table(
        cards, draw(st.sampled_from(pikpoly.PLAYERS)), Arguments({"recall": draw(st.floats(0, 1))})
    )


@st.composite
def dominoes_tables(draw):
    players = draw(st.sampled_from(dominoes.PLAYERS))
    cards = perimaire_cards((area, 1) for area in draw(st.lists(st.integers(1, 6), min_size=players + 1, max_size=20)))
    hand = draw(st.none() | st.integers(1, (len(cards) - 1) // players))
    return dominoes.set_table(cards, players, Arguments({"hand": hand, "rounds": 1}))


def dominoes_material(state):
    joints = {state.halves[one].asks == state.halves[other].has for one, other in pairwise(state.line)}
    return sorted([*state.cards_in_hand(), *state.stock, *state.line]), False in joints


def perimaire_material(state):
    return sorted(state.cards_in_hand() + state.stock + state.pile)


def pikpoly_material(state):
    return list(state.ring), list(state.answers), sum(state.vertices), len(set(state.pawns))


def outlook(state):
    return list(state.legal_actions()), state.player, state.turn, state.winner, state.scores(), state.cards_in_hand()


@pytest.mark.parametrize(
    ("tables", "material"),
    [(perimaire_tables, perimaire_material), (pikpoly_tables, pikpoly_material), (dominoes_tables, dominoes_material)],
    ids=["perimaire", "pikpoly", "dominoes"],
)
@given(data=st.data(), seed=st.integers(0, 1000))
def test_material_is_conserved_and_only_legal_actions_apply(tables, material, data, seed):
    table, rng = data.draw(tables()), Random(seed)
    state = table.deal(rng, seed % table.players)
    choose, at_first = table.seat_players(state, rng), material(state)
    undisturbed = table.deal(Random(seed), seed % table.players)  # the same game, without the illegal tries
    for _ in range(60):
        legal, turn = state.legal_actions(), state.turn
        for action in rng.sample([action for action in ACTIONS if action not in legal], 10):
            with pytest.raises(IllegalActionError):
                state.apply(action)
        assert outlook(state) == outlook(undisturbed)
        assert bool(legal) != state.over
        if state.over:
            assert state.winner is None or state.scores()[state.winner] == 0
            break
        action = rng.choice([choose(), rng.choice(legal)])
        assert action in legal
        state.apply(action)
        undisturbed.apply(action)
        assert material(state) == at_first
        assert state.player in range(table.players)
        assert state.turn - turn in (0, 1)
