from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pikpoly_decks import angles_of, judged, sides_of

import cardgen
from cardgen.api import new
from cardgen.errors import CardgenError
from cardgen.figures.marked.recipes import recipes
from cardgen.geometry.appearance import outline_of, picture_gap, plumpness
from cardgen.geometry.marks import SIDES, Kind
from cardgen.geometry.natures import Nature


def faults(report):
    return [problem.code for problem in report.diagnostics if problem.severity != "note"]


@pytest.mark.parametrize("optional", [False, True])
def test_every_recipe_proves_its_nature_with_a_fair_figure(optional):
    natures = [nature for nature in Nature if optional or not nature.endswith("-trapezoid")]
    cards, problems = judged(
        *(f"nature: {each}, marks: [{', '.join(marks)}]" for each in natures for marks in recipes(each, "college"))
    )
    assert [(problem.code, problem.place.source) for problem in problems] == []
    assert all(plumpness(outline_of(card.points)) > 0.6 for card in cards)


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
        ({"natures": "carré,trapèze", "level": "cm1"}, "--level cm2"),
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
        # Squares, equilateral and right isosceles triangles have one shape each.
        assert (
            6 <= sum(shape(card) in map(shape, old.cards) for card in fresh.cards) <= note.message.values["count"] <= 8
        )
        for card in fresh.cards:
            twins = (each for each in old.cards if each.nature is card.nature)
            assert all(picture_gap(outline_of(card.points), outline_of(each.points)) > 0.1 for each in twins)
        old = fresh


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_template_passes_with_no_warning(lang, tmp_path):
    new("pikpoly", tmp_path / "mine.yaml", lang=lang)
    report = cardgen.check(tmp_path / "mine.yaml")
    assert (report.diagnostics, report.lang) == ([], lang)
