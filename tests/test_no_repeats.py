"""No generated deck repeats a card, whatever its kind of figure."""

import re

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


def triangles(tmp_path, *legs):
    cards = (f"- {{marks: [ABC is right-angled at A, AB = {a} cm, AC = {b} cm], ask: BC}}" for a, b in legs)
    (tmp_path / "legs.yaml").write_text("\n".join(["cards:", *cards]), encoding="utf-8")
    return tmp_path / "legs.yaml"


def legs_of(figure):
    return frozenset(re.findall(r"= ([0-9.,]+)\scm", figure["proof"][0]["text"].split(":")[0]))


@pytest.mark.parametrize("seed", range(3))
def test_other_letters_do_not_make_another_card(seed, tmp_path):
    fresh = cardgen.check(cardgen.generate(like=triangles(tmp_path, (3, 4), (6, 8), (9, 12)), seed=seed))
    assert len({legs_of(card) for card in fresh.to_json()["cards"]}) == 3


def test_a_test_asks_no_question_twice_under_other_letters(tmp_path):
    deck = triangles(tmp_path, (3, 4), (6, 8), (9, 12), (5, 12), (12, 16))
    versions = cardgen.make("worksheet", deck, None, versions=2, fresh=True).to_json("en")["versions"]
    first, second = ([legs_of(question["figure"]) for question in version["questions"]] for version in versions)
    assert len({*first}) == len({*second}) == 5
    assert all(mine != theirs for mine, theirs in zip(first, second, strict=True))
