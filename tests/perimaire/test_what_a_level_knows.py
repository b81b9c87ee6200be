"""A card's level is that of its hardest step, and a pupil's pages use nothing above it."""

import printed
import pytest

import cardgen
from cardgen.cards.card import level_of
from cardgen.decks import parse_deck
from cardgen.games import SCHEMAS


def judged(card):
    deck = parse_deck(f"game: perimaire\nunit: cm\ncards: [{{{card}}}]".encode(), "deck.yaml", SCHEMAS)
    return cardgen.check(deck).cards[0]


def working(cards):
    return " ".join(step.render("en") for card in cards for each in card.answers for step in card.solution(each))


def text_of(content):
    return " ".join(printed.texts(content))


@pytest.mark.parametrize(
    ("card", "level"),
    [
        ("figure: '###/#..'", "cm1"),
        ("figure: '◢#/##'", "cm2"),
        ("shape: rectangle, measures: [length = 8, width = 45 mm]", "cm2"),
        ("shape: parallelogram, measures: [base = 8.5, side = 4.5]", "cm2"),
        ("shape: rectangle, measures: [length = 8.5, width = 4.5]", "6e"),
        ("outline: [[0, 0], [8, 0], [8, 4], [5, 4], [5, 6.5], [0, 6.5]]", "6e"),
        ("outline: [[0, 0], [6, 0], half-circle, [6, 4], [0, 4], half-circle in]", "6e"),
        # The areas of its arcs cancel, but no piece fills a gap.
        (
            "outline: [[0, 0], half-circle in, [2, 0], half-circle in, [4, 0], half-circle in, [6, 0], "
            "half-circle in, [8, 0], half-circle, [8, 4], [0, 4]]",
            "5e",
        ),
        ("shape: trapezoid, measures: [base = 8, base = 4, side = 3, side = 5]", "5e"),
        ("shape: triangle, measures: [base = 8, height = 3, side = 3√2]", "4e"),
        ("shape: rectangle, measures: [length = 4, diagonal = 5]", "4e"),
    ],
)
def test_a_card_has_the_level_of_the_table(card, level):
    assert level_of(judged(card)).code == level


def test_a_unit_of_area_other_than_the_square_centimetre_comes_a_year_later():
    deck = parse_deck(b"game: perimaire\nunit: m\ncards: [{figure: '###/#..'}]", "deck.yaml", SCHEMAS)
    assert level_of(cardgen.check(deck).cards[0]).code == "cm2"


def test_cm2_adds_up_a_perimeter_and_multiplies_a_decimal():
    deck = cardgen.generate("perimaire", level="cm2")
    text = working(cardgen.check(deck).cards)
    rules = text_of(cardgen.build(deck, None, only="rules", lang="en").files["rules.pdf"])
    assert ".5\u00a0cm ×" in text or ".5\u00a0cm =" in text
    assert "Perimeter = sum of the sides" in text
    assert [formula for formula in ("2 × (", "4 × side") if formula in text + rules] == []


def test_6e_multiplies_two_decimals():
    cards = cardgen.check(cardgen.generate("perimaire", level="6e")).to_json()["cards"]
    assert any(card["shape"] == "rectangle" and card["level"] == "6e" and "/4" in card["area"] for card in cards)


def test_5e_cuts_a_trapezoid_and_a_rhombus():
    text = working(printed.checked("perimaire-5e").cards)
    rules = text_of(printed.kit("perimaire-5e", only="rules", lang="en")["rules.pdf"])
    assert "Area of the trapezoid = area\u00a01 + area\u00a02" in text
    assert "Area of the rhombus = 4 × area of one triangle" in text
    assert [formula for formula in ("short base", "product of the diagonals") if formula in text + rules] == []


def test_the_rules_of_6e_give_the_length_of_a_circle_and_not_the_area_of_a_disc():
    rules = text_of(printed.kit("perimaire-6e", only="rules")["rules.pdf"])
    assert "Cercle Longueur = π × diamètre = 2 × π × rayon" in rules
    assert "rayon²" not in rules


def test_diago_shows_a_root_in_its_table_alone():
    files = {**printed.kit("perimaire-diago")}
    for activity in ("slides", "worksheet", "loop"):
        options = {"ask": "perimeter"} if activity == "loop" else {}
        files |= cardgen.make(activity, printed.checked("perimaire-diago"), None, **options).files
    assert "4 côtés + 4 diagonales" in text_of(files["slides.pdf"])
    assert "4+4√2 4 côtés + 4 diagonales" in text_of(files["answers.pdf"])
    pupils_rules = " ".join(printed.texts(files["rules.pdf"])[:2])
    assert "diagonales" in pupils_rules
    assert "√" not in pupils_rules
    with_roots = {name for name, content in files.items() if "√" in text_of(content)}
    assert with_roots.isdisjoint(["slides.pdf", "worksheet.pdf", "worksheet-key.pdf", "loop.pdf"])
