"""The deal that the rules print, and what `check` says of a deck that needs one."""

from pathlib import Path

import pytest
from booklet_reader import prose, read_part
from command_line import cardgen as run
from known_decks import PERIMAIRE_AND_PIKPOLY
from play_decks import FOUR, THREE, perimaire_cards
from printed import checked

import cardgen
from cardgen.activities.perimaire import engine as perimaire
from cardgen.activities.perimaire.state import PASS, Round
from cardgen.play.deals import find_deals
from cardgen.play.trial import trial

BLOCKS_OFTEN = Path(__file__).with_name("blocks-often.csv")


def warnings(cards):
    return {each.code: each.message.render("en") for each in trial(perimaire, cards) if each.severity == "warning"}


@pytest.mark.parametrize("name", PERIMAIRE_AND_PIKPOLY)
def test_with_its_printed_deal_a_shipped_deck_seldom_blocks(name):
    report = checked(name)
    engine = report.game.engine()
    deals = find_deals(engine, report.played)
    assert [deal.players for deal in deals] == [*engine.PLAYERS]
    for deal in deals:
        assert deal.setting.play(range(10_000), 200_000).blocking().value <= 0.15
    assert {each.severity for each in trial(engine, report.played)} == {"note"}


def test_the_rules_print_the_deal_and_no_statistics():
    text = prose(read_part(checked("perimaire-3x3"), "rules", lang="en"))
    assert "2 or 3 players: 5 each; the rest is the draw pile. 4 players: 6 each." in text
    assert "Otherwise draw one card" in text
    assert "%" not in text


def test_a_deck_that_mostly_blocks_is_warned_of_with_its_cure():
    result = run("check", BLOCKS_OFTEN, "--strict")
    assert result.exit_code == 1
    assert "warning[blocks-often]" in result.output
    [warning] = warnings(cardgen.check(BLOCKS_OFTEN).played).values()
    assert "With 2 players, 80% of rounds block" in warning
    assert "with a new pile whenever everyone has passed" in warning


def test_where_no_deal_cures_it_the_rules_start_a_new_pile():
    report = cardgen.check(BLOCKS_OFTEN)
    assert [deal.setting.play(range(500)).blocked_rounds for deal in find_deals(perimaire, report.played)] == [0] * 3
    text = prose(read_part(report, "rules", lang="en"))
    assert "The next player lays any card: it starts a new pile." in text
    assert "4 players: make two teams" in text
    assert "blocked" not in text


def test_a_new_pile_starts_with_any_card_and_earns_no_second_go():
    state = Round([0, 1, 2, 3], [0, 1, 2, 3], [[0, 1], [2, 3]], [], restart=True)
    for action in (0, PASS, PASS):
        state.apply(action)
    assert (state.over, state.player, state.legal_actions()) == (False, 1, [2, 3])
    state.apply(3)
    assert (state.player, state.playable()) == (0, [])


def test_a_deck_that_ends_at_once_is_warned_of():
    assert [*warnings(perimaire_cards([(1, 4), (1, 6), (2, 6), (2, 4)]))] == ["ends-at-once"]


def test_a_deck_that_drags_is_warned_of_and_dealt_small_hands():
    assert "with 5 cards each and a draw pile" in warnings(FOUR * 10)["drags"]
    assert [deal.setting.options["hand"] for deal in find_deals(perimaire, FOUR * 10)] == [5] * 3


def test_an_unplayable_deck_has_no_deal():
    assert find_deals(perimaire, THREE[:3]) == []
