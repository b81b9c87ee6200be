"""What `check` says of a deck as a game."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from play_decks import DIAGO, FOUR, PIKPOLY, THREE, perimaire_cards, pikpoly_cards

from cardgen.activities.perimaire import engine as perimaire
from cardgen.activities.pikpoly import engine as pikpoly
from cardgen.geometry.natures import Nature
from cardgen.play.trial import trial

KITE, SQUARE, RHOMBUS = Nature.KITE, Nature.SQUARE, Nature.RHOMBUS
CHAIN = [(1, 4), (1, 6), (2, 6), (2, 8)]


def assert_finds(findings, expected):
    assert [(each.severity, each.code, each.index) for each in findings] == [each[:3] for each in expected]
    for finding, (*_, words) in zip(findings, expected, strict=True):
        assert words in f"{finding.message.render('en')} {finding.message.hint('en')}"
        assert finding.message.hint("fr")


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (CHAIN, []),
        ([], [("error", "unplayable", None, "this one has 0")]),
        (CHAIN[:1], [("error", "unplayable", None, "at least 4 cards")]),
        (CHAIN[:3], [("error", "unplayable", None, "this one has 3")]),
        ([*CHAIN, (4, "2+√2")], [("error", "unplayable", 4, "area 4 or perimeter 2+√2")]),
        ([*CHAIN, (5, 12), (6, 12)], [("warning", "split-deck", None, "holds cards 5, 6.")]),
        ([*CHAIN, (5, 12), (6, 12), (5, 4)], []),
        ([(4, 8), (4, 10), (4, 10), (4, 12)], [("warning", "all-match", None, "same area")]),
        ([(3, 10), (4, 10), (5, 10), (6, 10)], [("warning", "all-match", None, "same perimeter")]),
        ([(3, 8)] * 4, [("warning", "all-match", None, "same area")]),
    ],
)
def test_perimaire(values, expected):
    assert_finds(perimaire.playability(perimaire_cards(values)), expected)


@given(st.lists(st.tuples(st.integers(1, 4), st.integers(1, 4)), min_size=4, max_size=7))
def test_perimaire_findings_agree_with_comparing_every_pair(values):
    everyone = range(len(values))
    pairs = [
        {i, j} for i, j in combinations(everyone, 2) if values[i][0] == values[j][0] or values[i][1] == values[j][1]
    ]
    reached = set(pairs[0]) if pairs else set()
    for pair in pairs * len(values):
        reached |= pair if pair & reached else set()
    findings = perimaire.playability(perimaire_cards(values))
    codes = [finding.code for finding in findings]
    assert {each.index for each in findings if each.code == "unplayable"} == set(everyone).difference(*pairs)
    assert ("all-match" in codes) == (len(pairs) == len(list(combinations(everyone, 2))))
    assert ("split-deck" in codes) == (reached != set().union(*pairs))


@pytest.mark.parametrize(
    ("natures", "expected"),
    [
        ([KITE, SQUARE] * 6, []),
        ([], [("error", "unplayable", None, "this one has 0")]),
        ([KITE, SQUARE] * 3 + [RHOMBUS], [("error", "unplayable", None, "at least 8")]),
        ([KITE] * 12, [("error", "unplayable", None, "at least 2 natures")]),
        ([KITE, SQUARE] * 4, [("warning", "uneven-ring", None, "of 3 players cannot be spaced evenly. Use 12 cards")]),
        ([KITE, SQUARE, RHOMBUS] * 5, [("warning", "uneven-ring", None, "Use 12 or 24 cards")]),
        ([KITE] * 7 + [SQUARE] * 5, [("warning", "dominant-nature", None, "7 cards of 12")]),
    ],
)
def test_pikpoly(natures, expected):
    assert_finds(pikpoly.playability(pikpoly_cards(natures)), expected)


@pytest.mark.parametrize(
    ("engine", "cards"), [(perimaire, THREE), (perimaire, FOUR), (perimaire, DIAGO), (pikpoly, PIKPOLY)]
)
def test_the_original_decks_get_only_a_note_for_each_number_of_players(engine, cards):
    findings = engine.playability(cards) + trial(engine, cards)
    assert [(finding.severity, finding.code) for finding in findings] == [("note", "play-test")] * 3
    for players, finding in zip((2, 3, 4), findings, strict=True):
        assert f"with {players} players" in finding.message.render("en")


def test_an_unplayable_deck_gets_no_play_test():
    assert trial(perimaire, perimaire_cards(CHAIN[:3])) == []


@pytest.mark.parametrize(("engine", "cards"), [(perimaire, FOUR * 280), (pikpoly, PIKPOLY * 420)])
def test_a_huge_deck_is_tested_on_a_sample_and_told_so(engine, cards):
    *notes, warning = trial(engine, cards)
    assert ["120 of the cards" in finding.message.render("en") for finding in notes] == [True] * 3
    assert warning.code == "drags"
