"""Guessing must not pay: no value is on more than three cards in eight, and no card comes twice."""

from collections import Counter

import pytest
from command_line import cardgen as run

import cardgen
from cardgen.generators.questions import TOPICS
from cardgen.measuring.congruence import of_rings


def commonest(cards, question):
    return max(Counter(card.answers[question] for card in cards).values())


def assert_spread_and_distinct(deck, questions=("area", "perimeter")):
    report = cardgen.check(deck)
    cards = report.played
    assert all(commonest(cards, question) <= max(3, 3 * len(cards) / 8) for question in questions)
    figures = {of_rings(card.rings) if hasattr(card, "rings") else card.figure.key for card in cards}
    assert len(figures) == len(cards)
    assert not {each.code for each in report.diagnostics} & {"duplicate-figure", "split-deck", "unplayable"}


@pytest.mark.parametrize("name", ["perimaire-6e", "perimaire-5e"])
def test_our_own_decks(name):
    assert_spread_and_distinct(name)
    assert_spread_and_distinct(cardgen.generate(like=name))


@pytest.mark.parametrize(("seed", "size"), [(0, {}), (1, {}), (2, {"cards": 10}), (3, {"cards": 21})])
@pytest.mark.parametrize("level", ["cm1", "cm2", "6e", "5e"])
def test_a_deck_for_a_level(level, seed, size):
    assert_spread_and_distinct(cardgen.generate("perimaire", level=level, seed=seed, **size))


@pytest.mark.parametrize("options", [{"grid": "3"}, {"grid": "3", "diagonals": True}, {"each": 2}, {"cards": 200}])
def test_a_deck_on_a_grid(options):
    assert_spread_and_distinct(cardgen.generate("perimaire", **options))


def test_the_values_that_a_teacher_gives_stay_and_the_others_are_spread():
    deck = cardgen.generate("perimaire", areas="10,11")
    assert {card.text("area") for card in deck.cards} == {"10", "11"}
    assert_spread_and_distinct(deck, ["perimeter"])


def test_a_grid_too_small_to_spread_its_values_says_so(tmp_path):
    result = run("generate", "perimaire", "--grid", "3", "--spanning", "-o", tmp_path / "deck.yaml")
    assert result.exit_code == 0
    assert "guessing may pay" in " ".join(result.output.split())


@pytest.mark.parametrize("topic", ["natures", *TOPICS])
def test_no_deck_on_another_topic_repeats_a_card(topic):
    deck = cardgen.generate(topic=topic)
    typed = {repr({name: value for name, value in card.values.items() if name != "id"}) for card in deck.cards}
    assert len(typed) == len(deck.cards)
