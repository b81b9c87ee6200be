"""Any deck makes dominoes that close into one ring, with a kit that a class can play from."""

import json
import re
from collections import Counter

import printed
import pytest
from command_line import cardgen
from hypothesis import given
from hypothesis import strategies as st
from play_decks import perimaire_cards

import cardgen as library
from cardgen.activities.dominoes import engine
from cardgen.activities.dominoes.ring import ring_of
from cardgen.activities.matching import numbered
from cardgen.geometry.figure import Topic
from cardgen.play.simulation import simulate

AREAS = st.lists(st.integers(1, 6), min_size=1, max_size=30)
TRICKY = """
game: perimaire
language: en
unit: cm
cards:
  - {id: 1, shape: disc, measures: [radius = 5]}
  - {id: 2, shape: rectangle, measures: [length = 15.7, width = 5]}
  - {id: 3, shape: square, measures: [side = 3]}
  - {id: 4, shape: rectangle, unit: mm, measures: [length = 45 mm, width = 20 mm]}
  - {id: 5, shape: rhombus, measures: [side = 3]}
  - {id: 6, shape: triangle, measures: [base = 6, height = 4], copies: 2}
  - {id: 7, shape: triangle, measures: [base = 6]}
"""


def deck_file(folder, text):
    (path := folder / "deck.yaml").write_text(text, encoding="utf-8")
    return path


def strips(areas):
    return "game: dominoes\ncards:\n" + "".join(f'  - {{figure: "{"#" * area}"}}\n' for area in areas)


def text_of(content):
    return " ".join(" ".join(printed.texts(content)).split())


@given(AREAS)
def test_the_ring_closes_and_gives_away_as_few_answers_as_it_can(areas):
    ring = ring_of(perimaire_cards((area, 1) for area in areas))
    assert sorted(link.asks.index for link in ring) == [*range(len(areas))]
    assert [link.has for link in [*ring[1:], ring[0]]] == [link.asks.answers[Topic.AREA] for link in ring]
    assert sum(link.has == link.answer for link in ring) == max(0, 2 * max(Counter(areas).values()) - len(areas))


@given(AREAS, st.sampled_from(engine.PLAYERS))
def test_somebody_always_wins(areas, players):
    cards = perimaire_cards((area, 1) for area in areas)
    assert simulate(engine, cards, players=min(players, max(1, len(cards) - 1)), games=5).blocked == 0


def test_answers_to_different_questions_match_only_if_a_pupil_would_match_them(tmp_path):
    path = tmp_path / "fives.yaml"
    path.write_text(
        """cards:
  - {shape: rectangle, measures: [length = 5 cm, width = 1 cm], ask: area}
  - {marks: [triangle ABC, angle ABC = 90°, angle BCA = 85°], ask: angle BAC}
  - {marks: [triangle ABC, angle ABC = 90°, AB = 3 cm, BC = 4 cm], ask: AC}
  - {shape: rectangle, measures: [length = 15 mm, width = 10 mm], ask: perimeter}
  - {shape: rectangle, measures: [length = 25 mm, width = 20 mm], ask: area}
""",
        encoding="utf-8",
    )
    assert numbered(library.check(path).cards) == [0, 1, 2, 2, 0]


@pytest.mark.parametrize(("deck", "ask"), [("pikpoly", "nature"), ("perimaire-3x3", "area"), ("perimaire-5e", "area")])
def test_json_gives_the_files_and_the_ring(deck, ask, tmp_path):
    result = cardgen("build", deck, "--game", "dominos", "--only", "cards", "--json", "-o", tmp_path)
    built = json.loads(result.stdout)
    assert (built["game"], built["files"]) == ("dominoes", [str(tmp_path / deck / "dominoes" / "cards.pdf")])
    pieces = built["pieces"]
    assert len({piece["asks"]["id"] for piece in pieces}) == len(printed.checked(deck).cards)
    for piece, following in zip(pieces, [*pieces[1:], pieces[0]], strict=True):
        assert piece["has"] != piece["asks"][ask] == piece["answer"] == following["has"]
    sheets = text_of((tmp_path / deck / "dominoes" / "cards.pdf").read_bytes())
    assert sheets.count("aire ?") == len(pieces) * (ask == "area")
    assert library.check(deck, game="dominoes").on_play == []


def test_json_of_another_game_of_a_class_and_of_a_wrong_deck(tmp_path):
    options = "--only", "cards", "--json", "-o", tmp_path
    assert json.loads(cardgen("build", "perimaire-3x3", *options).stdout).keys() == {"deck", "game", "ok", "files"}
    mixed = cardgen("build", "--tables", "perimaire-3x3:1,perimaire-4x4:1", "--game", "dominoes", *options)
    assert [len(deck["pieces"]) for deck in json.loads(mixed.stdout)["decks"]] == [24, 36]
    wrong = cardgen("build", deck_file(tmp_path, "cards: [{nature: square}]"), *options)
    assert (wrong.exit_code, json.loads(wrong.stdout)["ok"]) == (1, False)


def test_a_kit_can_be_built_again(tmp_path):
    for ink in ("colour", "grey"):
        built = cardgen("build", "perimaire-3x3", "--game", "dominoes", "--only", "cards", "--ink", ink, "-o", tmp_path)
        assert built.exit_code == 0


@pytest.mark.parametrize(
    ("areas", "warnings"),
    [([1], {"few-dominoes"}), ([2] * 3, {"few-dominoes", "all-match"}), ([1, 2, 3, 4, 5, 6, 7, 8], set())],
)
def test_a_tiny_or_uniform_deck_is_only_warned_of(areas, warnings, tmp_path):
    deck = deck_file(tmp_path, strips(areas))
    checked = cardgen("check", deck, "--json")
    codes = {each["code"] for each in json.loads(checked.stdout)["diagnostics"]}
    assert (checked.exit_code, codes - {"play-test", "duplicate-figure", "ends-at-once"}) == (0, warnings)
    assert cardgen("build", deck, "-o", tmp_path).exit_code == 0
    assert cardgen("slides", deck, "-o", tmp_path).exit_code == 0
    assert cardgen("simulate", deck, "--players", 1, "--replay").exit_code == 0
    assert cardgen("simulate", deck, "--games", 10).exit_code == (0 if len(areas) > 4 else 2)


def test_units_rounding_copies_and_a_card_with_no_answer(tmp_path):
    kit = library.build(deck_file(tmp_path, TRICKY), None, game="dominos")
    pieces = kit.to_json("en")["pieces"]
    assert sorted(piece["asks"]["id"] for piece in pieces) == [*"1234566"]
    assert not [piece for piece in pieces if {piece["has"], piece["answer"]} in ({"9", "900"}, {"25π", "157/2"})]
    assert "card 7" in kit.notes[0].render("en")
    rules = text_of(kit.files["rules.pdf"])
    assert rules.startswith("Dominoes") and "9 cm² = 900 mm²" in rules and "close, but not equal" in rules


def test_a_deck_with_no_answer_at_all_is_refused_in_words(tmp_path):
    cards = "cards: [{shape: triangle, measures: [base = 6]}]"
    checked = cardgen("check", deck_file(tmp_path, f"game: dominoes\n{cards}"))
    assert checked.exit_code == 1 and "cannot find the area" in checked.output
    for game in ("dominoes", "sorting"):
        built = cardgen("build", deck_file(tmp_path, f"game: perimaire\n{cards}"), "--game", game, "-o", tmp_path)
        assert built.exit_code == 1 and "has an answer" in built.stderr


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("deck", ["pikpoly", "perimaire-3x3", "perimaire-5e"])
def test_the_rules_are_short_and_name_the_game(deck, lang):
    kit = library.build(printed.checked(deck), None, game="dominoes", only="rules", lang=lang)
    page = printed.texts(kit.files["rules.pdf"])[0]
    assert {"fr": "Dominos", "en": "Dominoes"}[lang] in page[:60]
    assert len(re.findall(r"\S*\w\S*", page)) <= 250


@pytest.mark.parametrize("deck", ["pikpoly", "perimaire-3x3"])
def test_an_economy_kit_takes_four_sheets_a_table(deck):
    kit = library.build(printed.checked(deck), None, game="dominoes", only="kit", pupils=28, economy=True)
    # The plan, the poster and the teacher's page come once.
    assert len(printed.texts(kit.files["kit.pdf"])) == 7 * 4 + 3
