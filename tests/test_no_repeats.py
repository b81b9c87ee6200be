"""No generated deck repeats a card, whatever its kind of figure."""

import pytest

import cardgen

NEAR = """cards:
  - {marks: [triangle ABC, angle ABC = 90°, angle BCA = 30°], ask: angle BAC}
  - {marks: [triangle ABC, angle ABC = 90°, angle BCA = 32°], ask: angle BAC}
  - {marks: [triangle ABC, angle ABC = 90°, angle BCA = 34°], ask: angle BAC}
  - {marks: [triangle ABC, angle ABC = 90°, angle BCA = 36°], ask: angle BAC}
  - {shape: square, measures: [side = 2 cm], ask: area}
  - {shape: square, measures: [side = 4 cm], ask: area}
  - {shape: square, measures: [side = 6 cm], ask: area}
  - {shape: square, measures: [side = 3 cm], ask: area}
"""


def assert_no_repeat(deck):
    report = cardgen.check(deck)
    assert report.ok
    assert len({card.likeness() for card in report.cards}) == len(report.cards)


@pytest.mark.parametrize(
    "asked",
    [
        {"game": "perimaire"},
        {"game": "perimaire", "level": "6e"},
        {"like": "perimaire-3x3"},
        {"like": "perimaire-diago"},
        {"like": "perimaire-6e"},
        {"topic": "angles", "cards": 12},
        {"topic": "missing-side", "cards": 12},
    ],
    ids=str,
)
def test_a_generated_deck_repeats_no_card(asked):
    assert_no_repeat(cardgen.generate(**asked, seed=5))


@pytest.mark.parametrize("seed", range(3))
def test_questions_that_differ_little_do_not_meet_when_their_numbers_change(seed, tmp_path):
    (tmp_path / "near.yaml").write_text(NEAR, encoding="utf-8")
    assert_no_repeat(cardgen.generate(like=tmp_path / "near.yaml", seed=seed))
