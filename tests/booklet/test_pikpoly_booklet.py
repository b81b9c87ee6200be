from dataclasses import replace
from functools import cache

import pytest
from booklet_reader import lines_of, prose, read_part

import cardgen
from cardgen.activities.pikpoly.state import start_places
from cardgen.words import render


@cache
def shipped():
    return cardgen.check("pikpoly")


def only(*ids):
    return replace(shipped(), cards=[card for card in shipped().cards if int(card.id) in ids])


def english(report, part, **look):
    return prose(read_part(report, part, lang="en", **look))


def test_the_key_gives_each_card_its_property_nature_and_reason():
    text = prose(read_part(shipped(), "answers")).lower()
    for card in shipped().cards:
        words = [render(each, "fr") for each in (card.id, card.shows, card.nature.label, card.reason)]
        assert " ".join(words).replace("\u00a0", " ").lower() in text


@pytest.mark.parametrize(
    ("shows", "lettered"),
    [("AB = AC", True), ("A tall one", False), ("C’est isocèle", False), ("Isosceles at A", True)],
)
def test_a_thumbnail_is_lettered_when_its_row_names_a_point(shows, lettered):
    report = replace(shipped(), cards=[replace(only(2).cards[0], shows=shows)])
    assert ({"A", "B", "C"} <= set(lines_of(read_part(report, "answers", lang="en")))) is lettered


@pytest.mark.parametrize("count", [8, 9, 14, 23, 24])
def test_the_spacing_of_pawns_is_the_engines(count):
    text = english(only(*range(1, count + 1)), "rules")
    for players, sentence in {4: "4 players: {} card", 3: "3 players: {} card", 2: "Leave {} card"}.items():
        places = [*start_places(count, players), count]
        gaps = sorted({places[seat + 1] - places[seat] - 1 for seat in range(players)})
        assert sentence.format(" or ".join(map(str, gaps))) in text


def test_the_material_is_counted_from_the_deck():
    assert {"24 track cards", "12 answer cards"} <= set(lines_of(read_part(shipped(), "rules", lang="en")))
    assert "3 answer cards" in english(only(1, 2, 3, 12, 19, 21, 22), "rules")


@pytest.mark.parametrize(
    ("look", "colour", "numbers"),
    [({}, True, True), ({"ink": "low"}, True, True), ({"ink": "grey"}, False, True), ({"hints": False}, False, False)],
)
def test_only_the_hints_that_are_printed_are_mentioned(look, colour, numbers):
    text = english(shipped(), "rules", **look) + english(shipped(), "teacher_notes", **look)
    assert ("colour" in text, "small print" in text, "hints" in text) == (colour, numbers, numbers)


def test_a_name_that_is_too_broad_is_shown_only_if_the_deck_has_one():
    assert "“Rectangle” is true, but “square” is more precise" in english(shipped(), "rules")
    assert "is true, but" not in english(only(2, 9, 15, 18, 19), "rules")


def test_the_legend_has_the_marks_of_the_deck():
    entries = {"Matching ticks", "Matching arcs", "Small square", "Matching chevrons", "Dashed lines", "A number"}
    assert entries - set(lines_of(read_part(shipped(), "rules", lang="en"))) == {"A number"}
    assert entries & set(lines_of(read_part(only(2, 9, 15, 19), "rules", lang="en"))) == {
        "Matching ticks",
        "Small square",
    }


@pytest.mark.parametrize(
    ("ids", "level"), [((2, 9, 13, 16, 18), "CM1 in"), ((2, 11), "CM2 in"), ((2, 21), "(6e, in"), ((2, 14), "(5e, in")]
)
def test_the_level_follows_the_natures_and_the_marks(ids, level):
    assert level in english(only(*ids), "teacher_notes")
