"""The first side of the pupils' rules is short, and the second costs an economy kit no sheet at each table."""

import re
from functools import cache

import pytest
from printed import checked, kit, pages, texts

import cardgen
from cardgen.activities.perimaire.booklet.examples import example_round
from cardgen.activities.perimaire.values import area_of, perimeter_of
from cardgen.words import render

PIKPOLY = ("pikpoly", "pikpoly-main-levee")
PERIMAIRE = tuple(f"perimaire-{name}" for name in ("3x3", "4x4", "diago", "6e", "5e"))


@cache
def questions(topic):
    return cardgen.check(cardgen.generate(topic=topic, cards=12))


def words_in(page):
    return sum(bool(re.search(r"\w", word)) for word in page.split())


def sides(deck, **options):
    """The pages of the rules, without the teacher's."""
    return texts(cardgen.build(checked(deck), None, only="rules", **options).files["rules.pdf"])[:-1]


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("game", [None, "dominoes", "sorting"])
@pytest.mark.parametrize("deck", [*PIKPOLY, *PERIMAIRE, "perimaire-cm2", "triangles-6e"])
def test_the_first_side_has_250_words_at_most_with_those_on_its_cards(deck, game, lang):
    first, second = sides(deck, game=game, lang=lang)
    assert words_in(first) <= 250
    assert {"fr": "Cas particuliers", "en": "Special cases"}[lang] in second


def test_a_one_sided_economy_kit_has_one_poster_for_the_class():
    pages = sides("pikpoly", economy=True, pupils=12, lang="en")
    assert sum("Reading the marks" in page for page in pages) == 1
    assert "poster" in pages[0]


def test_a_two_sided_economy_kit_keeps_the_second_side():
    first, second, *_ = sides("pikpoly", economy=True, sides="duplex", lang="en")
    assert "next page" in first and "Reading the marks" in second


@pytest.mark.parametrize("deck", PERIMAIRE)
def test_the_strip_of_perimaire_is_a_round_that_could_be_played(deck):
    moves = example_round(checked(deck).cards)
    shared = {
        kind: (area_of(card) == area_of(under), perimeter_of(card) == perimeter_of(under))
        for under, (kind, card) in zip(moves.values(), [*moves.items()][1:], strict=False)
    }
    assert shared == {
        "area": (True, False),
        "perimeter": (False, True),
        "both": (True, True),
        "neither": (False, False),
    }


@pytest.mark.parametrize("game", ["pikpoly", "dominoes", "sorting"])
@pytest.mark.parametrize("topic", ["parallels", "thales", "missing-side"])
def test_a_deck_of_questions_keeps_to_250_words_too(topic, game):
    for lang in ("fr", "en"):
        first, _ = texts(cardgen.build(questions(topic), None, game=game, lang=lang, only="rules").files["rules.pdf"])[
            :2
        ]
        assert words_in(first) <= 250


def test_the_legend_of_questions_has_their_signs_and_no_other():
    _, thales = sides("thales-3e", lang="en")
    _, angles = sides("angles-6e", lang="en")
    assert "Parallel lines." in thales and "middle letter" not in thales
    assert "middle letter" in angles and "Parallel" not in angles


def test_the_letters_of_a_pikpoly_question_have_nine_points():
    page = pages(kit("triangles-6e", only="cards")["cards.pdf"])[0]
    letters = [word for word in page.extract_words(extra_attrs=["size"]) if re.fullmatch("[A-Z]", word["text"])]
    assert len(letters) >= 30 and min(word["size"] for word in letters) >= 9


def test_the_legend_tells_equal_angles_from_an_arc_with_a_value():
    angles, plain = (" ".join(sides(deck, lang="en")[1].split()) for deck in ("angles-6e", "pikpoly"))
    assert "double arcs" in angles and "points out" in angles
    assert "Matching arcs" in plain and "double arcs" not in plain


@pytest.mark.parametrize("game", [None, "dominoes", "sorting"])
def test_the_first_side_says_who_starts(game):
    assert "youngest" in sides("perimaire-3x3", game=game, lang="en")[0]


def test_the_first_side_of_perimaire_says_who_wins_the_game():
    assert "the lowest total wins" in sides("perimaire-3x3", lang="en")[0]


def test_pikpoly_starts_on_its_board_and_keeps_the_ring_for_the_second_side():
    first, second = sides("pikpoly", lang="en")
    assert "Lay the board" in first and "No board?" in second


@pytest.mark.parametrize("game", ["dominoes", "sorting"])
def test_an_example_gives_its_calculation(game):
    sums = re.findall(r"(\d+)°\s([+−])\s(\d+)°\s=\s(\d+)°", sides("angles-6e", game=game)[0])
    [(one, sign, other, result)] = sums
    assert int(one) + int(other) * (1 if sign == "+" else -1) == int(result)


def test_a_calculation_that_starts_with_pi_gets_no_capital():
    assert render("π × 6 cm", "fr", "cap").startswith("π")


def test_each_move_of_perimaire_matches_a_value_that_the_strip_has_shown():
    first = sides("perimaire-5e", lang="en")[0]
    for name in ("area", "perimeter"):
        matched = re.search(rf"Same {name}: (\S+ \S+)!", first)
        assert f"{name.title()}: {matched[1]}" in first[: matched.start()]


def test_a_perimeter_on_a_grid_is_not_a_number_of_sides():
    assert "16 côtés de carreau" in sides("perimaire-4x4")[0]


def test_the_example_of_dominoes_is_no_yes_or_no():
    assert not re.search(r"\b(?:oui|non)\b", sides("thales-3e")[0], re.IGNORECASE)
