from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pikpoly_decks import angles_of, judged, lowest_level, sides_of

import cardgen
from cardgen.api import new
from cardgen.cards.card import level_of
from cardgen.cards.marked.notation.givens import parse_marks
from cardgen.cards.marked.recipes import recipes
from cardgen.errors import CardgenError
from cardgen.generators.marked.order import MOST_CARDS
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import STANDARD_NATURES, Nature
from cardgen.geometry.polygon.appearance import outline_of, picture_gap, plumpness
from cardgen.geometry.polygon.marks import SIDES, Kind


def faults(report):
    return [problem.code for problem in report.diagnostics if problem.severity != "note"]


def all_recipes(variants):
    """Each set of marks, with its nature and its level. The name of a nature is a given in words."""
    return [
        (nature, recipe.level, [f"ABCD is a {mark}" if mark.isalpha() else mark for mark in marks])
        for nature in Nature
        for recipe in recipes(nature, Level.QUATRIEME)
        for marks in recipe.variants[:variants]
    ]


@pytest.mark.parametrize("optional", [False, True])
def test_every_recipe_proves_its_nature_at_its_level_with_a_fair_figure(optional):
    chosen = all_recipes(None) if optional else [each for each in all_recipes(1) if not each[0].endswith("-trapezoid")]
    cards, problems = judged(*(f"nature: {nature}, marks: [{', '.join(marks)}]" for nature, _, marks in chosen))
    assert [(problem.code, problem.place.source) for problem in problems] == []
    assert [
        marks for card, (*_, marks) in zip(cards, chosen, strict=True) if plumpness(outline_of(card.points)) < 0.5
    ] == []
    for card, (_, level, marks) in zip(cards, chosen, strict=True):
        assert (
            lowest_level(card.sides, card.marks, card.natures)
            <= level_of(replace(card, among_pythagoras=False))
            == level
        ), marks


@pytest.mark.parametrize(("level", "natures"), [("cm1", 6), ("cm2", 8), ("6e", 10), ("5e", 12), ("4e", 12)])
def test_a_level_uses_what_it_has_just_learnt_and_nothing_later(level, natures):
    report = cardgen.check(cardgen.generate("pikpoly", level=level), level=level)
    assert (faults(report), len({card.nature for card in report.cards})) == ([], natures)
    assert sum(level_of(card).code == level for card in report.cards) >= 4
    assert len({(card.nature, frozenset(card.marks)) for card in report.cards}) >= 20


def test_college_mixes_the_years_with_the_natures_of_the_original_game():
    report = cardgen.check(cardgen.generate("pikpoly", level="college"))
    assert (faults(report), {card.nature for card in report.cards}) == ([], STANDARD_NATURES)
    assert len({level_of(card) for card in report.cards}) >= 4


def test_a_nature_asked_for_before_its_year_shows_its_definition_with_a_note():
    report = cardgen.check(cardgen.generate("pikpoly", level="cm1", natures="carré,cerf-volant", cards=12))
    [note] = report.diagnostics
    assert "“kite” comes after age 9" in note.message.render("en")
    assert {mark.kind for card in report.cards if card.nature is Nature.KITE for mark in card.marks} <= {
        Kind.EQUAL_LENGTHS,
        Kind.LENGTH,
    }


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_freehand_deck_can_be_asked_for(lang):
    report = cardgen.check(cardgen.generate("pikpoly", level="5e", drawing="freehand", cards=12, lang=lang), level="5e")
    assert (faults(report), {card.freehand for card in report.cards}) == ([], {True})


@settings(max_examples=10)
@given(
    st.lists(st.sampled_from(Nature), min_size=2, max_size=12, unique=True),
    st.sampled_from([12, 24, 36]),
    st.integers(),
    st.sampled_from(["fr", "en"]),
)
def test_any_request_gives_a_clean_deck_of_those_natures(natures, count, seed, lang):
    report = cardgen.check(cardgen.generate("pikpoly", natures=natures, cards=count, seed=seed, lang=lang))
    assert (faults(report), len(report.cards)) == ([], count)
    assert {card.nature for card in report.cards} == set(natures)


@pytest.mark.parametrize(("level", "natures"), [("cm1", 6), ("cm2", 8)])
def test_a_primary_level_has_only_sides_and_right_angles(level, natures):
    report = cardgen.check(cardgen.generate("pikpoly", level=level, cards=48))
    assert (faults(report), len({card.nature for card in report.cards})) == ([], natures)
    for card in report.cards:
        for mark in card.marks:
            assert set(mark.subjects) <= set(SIDES[card.nature.sides]) or (mark.kind, mark.value) == (Kind.ANGLE, 90)
            assert mark.kind is not Kind.PARALLEL or level == "cm2"


def test_the_seed_decides_the_labels():
    first, again, other = ([card.values for card in cardgen.generate("pikpoly", seed=n).cards] for n in (1, 1, 2))
    assert first == again
    assert [card["nature"] for card in first] != [card["nature"] for card in other]


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"natures": "carré,losnage"}, "Did you mean “losange”"),
        ({"natures": "carré,square"}, "at least 2"),
        ({"cards": 5}, "at least 8"),
        ({"natures": ",".join(Nature), "cards": 12}, "--cards 14"),
        ({"natures": "carré,trapèze isocèle", "level": "cm1"}, "--level 5e"),
    ],
)
def test_an_impossible_request_says_what_would_work(asked, words):
    with pytest.raises(CardgenError, match=words):
        cardgen.generate("pikpoly", **asked)


def test_a_short_track_names_the_natures_left_out():
    [note] = cardgen.generate("pikpoly", cards=8).diagnostics
    assert len(note.message.values["natures"]) == 4


def shape(card):
    sides = sorted(sides_of(card.points))
    return tuple(round(number, 2) for number in [*sorted(angles_of(card.points).values()), sides[0] / sides[-1]])


@pytest.mark.parametrize("seed", range(3))
def test_a_like_deck_keeps_the_marks_and_renews_figures_and_labels(seed):
    old = cardgen.check("pikpoly")
    for _ in range(2):
        fresh = cardgen.check(cardgen.generate(like=old, seed=seed))
        [note] = fresh.diagnostics
        assert Counter(card.marks for card in fresh.cards) == Counter(card.marks for card in old.cards)
        assert all(a.id == b.id and a.nature is not b.nature for a, b in zip(old.cards, fresh.cards, strict=True))
        # Squares, equilateral and right isosceles triangles have one shape each, as three lengths do.
        assert (
            6 <= sum(shape(card) in map(shape, old.cards) for card in fresh.cards) <= note.message.values["count"] <= 9
        )
        for card in fresh.cards:
            twins = (each for each in old.cards if each.nature is card.nature)
            assert all(picture_gap(outline_of(card.points), outline_of(each.points)) > 0.1 for each in twins)
        old = fresh


TEXTBOOK = """\
game: pikpoly
title: Manuel
colour: "#336699"
cards:
  - {points: EFGH, nature: losange, marks: [EF = FG = GH = HE = 30 mm]}
  - {points: {R: [0, 0], S: [4, 0], T: [0, 7]}, marks: [angle R = 90]}
  - {points: {A: [0, 0], B: [7, 0], C: [5, 3], D: [1, 3]}, marks: [AB // CD]}
  - {points: {A: [0, 0], B: [9, 0], C: [2, 4]}}
  - {points: {K: [0, 0], L: [3, 1], M: [2, 4], N: [-1, 3]}, marks: [on grid]}
  - {nature: triangle isocèle en M, marks: [MN = MP = 4 cm]}
  - {nature: triangle équilatéral, marks: [AB = BC = CA = 5 mm]}
  - {marks: [VERT est un parallélogramme, VE = 2 dm, VR = ET]}
"""


@pytest.mark.parametrize("seed", range(2))
def test_a_like_deck_keeps_letters_units_settings_and_grids(seed, tmp_path):
    def essence(report):
        return Counter((card.nature, card.marks, card.lettering, card.lettered, card.on_grid) for card in report.cards)

    (tmp_path / "old.yaml").write_text(TEXTBOOK, encoding="utf-8")
    old = cardgen.check(tmp_path / "old.yaml")
    cardgen.save(cardgen.generate(like=old, seed=seed), tmp_path / "new.yaml")
    fresh = cardgen.check(tmp_path / "new.yaml")
    assert (faults(fresh), essence(fresh)) == (["uneven-ring"], essence(old))
    assert fresh.deck.settings.values.items() >= old.deck.settings.values.items()
    before, after = (outline_of(card.points) for report in (old, fresh) for card in report.cards if card.on_grid)
    assert picture_gap(before, after) > 0.1


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_template_passes_with_no_warning(lang, tmp_path):
    new("pikpoly", tmp_path / "mine.yaml", lang=lang)
    report = cardgen.check(tmp_path / "mine.yaml")
    assert (report.diagnostics, report.lang) == ([], lang)


def as_printed(card):
    """The same for cards that differ only by the vertex from which their marks start, unless letters show it."""
    usual = "ABC" if "triangle" in card["nature"] else "ABCD"
    letters = card.get("points", usual)

    def reading(order):
        marks = (mark for text in card.get("marks", []) for mark in parse_marks(text.translate(order), len(usual)))
        return frozenset(replace(mark, subjects=(*sorted(mark.subjects),)) for mark in marks)

    turns = [letters[at:] + letters[:at] for at in range(len(letters))]
    orders = (str.maketrans(each, usual) for each in (*turns, *(turn[::-1] for turn in turns)))
    return frozenset(letters), frozenset(map(reading, orders))


@pytest.mark.parametrize("level", ["cm1", "cm2", "6e", "5e", "4e", "college"])
@pytest.mark.parametrize("asked", [{"cards": 24}, {"cards": 120}, {"cards": 48, "natures": "carré,parallélogramme"}])
def test_no_card_comes_twice(level, asked):
    cards = cardgen.generate("pikpoly", level=level, lang="en", **asked).cards
    assert len({as_printed(card.values) for card in cards}) == asked["cards"]


@pytest.mark.parametrize("model", ["pikpoly", "pikpoly-main-levee"])
def test_a_like_deck_repeats_no_card_even_if_its_model_does(model):
    fresh = cardgen.check(cardgen.generate(like=model, seed=3))
    spelt = [card.to_json("fr") for card in fresh.cards]
    assert fresh.ok
    assert len({(card["nature"], card["letters"], *card["marks"]) for card in spelt}) == len(spelt)


def test_the_longest_deck_of_the_fewest_marks_repeats_no_card():
    natures = "triangle quelconque,triangle rectangle isocèle"
    cards = cardgen.generate("pikpoly", level="cm1", natures=natures, cards=MOST_CARDS).cards
    assert len({(card.text("points"), *card.texts("marks")) for card in cards}) == MOST_CARDS
