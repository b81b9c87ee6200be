import re
from dataclasses import replace
from functools import cache

import pytest
from booklet_reader import lines_of, prose, read_part
from printed import texts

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


def test_the_key_gives_each_card_its_property_and_nature():
    text = prose(read_part(shipped(), "answers")).lower()
    for card in shipped().cards:
        words = [render(each, "fr") for each in (card.id, card.shows, card.name_of(card.nature))]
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
    for players in (4, 3, 2):
        places = [*start_places(count, players), count]
        gaps = sorted({places[seat + 1] - places[seat] - 1 for seat in range(players)})
        assert re.search(rf"{' or '.join(map(str, gaps))} cards? \({players} players\)", text)


def test_the_material_is_counted_from_the_deck():
    assert re.search("12 answer cards.*24 track cards", english(shipped(), "rules"))
    assert re.search("12 answer cards.*9 fit no figure", english(only(1, 2, 3, 12, 19, 21, 22), "rules"))


@pytest.mark.parametrize(
    ("look", "colour", "numbers"),
    [
        ({}, True, True),
        ({"ink": "low"}, True, True),
        ({"ink": "grey"}, False, True),
        ({"colour_hints": False}, False, True),
        ({"hints": False}, False, False),
    ],
)
def test_only_the_hints_that_are_printed_are_mentioned(look, colour, numbers):
    text = english(shipped(), "rules", **look) + english(shipped(), "teacher_notes", **look)
    assert ("colour" in text, "small print" in text, "hints" in text) == (colour, numbers, numbers)
    assert ("number gives nothing away" in text) == (numbers and not colour)


def test_a_name_that_is_too_broad_is_shown_only_if_the_deck_has_one():
    assert "“Rectangle” is true, but “square” is more precise" in english(shipped(), "rules")
    assert "is true, but" not in english(only(2, 9, 15, 18, 19), "rules")


def test_the_legend_has_the_marks_of_the_deck():
    entries = {"Matching ticks", "Matching arcs", "Small square", "Matching chevrons", "Dashed lines", "A number"}
    assert entries - set(lines_of(read_part(shipped(), "rules", lang="en"))) == set()
    assert entries & set(lines_of(read_part(only(2, 9, 15, 19), "rules", lang="en"))) == {
        "Matching ticks",
        "Small square",
    }


@pytest.mark.parametrize(
    ("ids", "level"), [((2, 9, 13, 16, 18), "age 9."), ((2, 11), "age 10."), ((2, 21), "age 11."), ((2, 14), "age 12.")]
)
def test_the_level_follows_the_natures_and_the_marks(ids, level):
    assert level in english(only(*ids), "teacher_notes")


def test_every_ruling_is_taught():
    text = english(shipped(), "rules")
    assert text.index("the marks that prove it") < text.index("Then turn over")
    rulings = (
        "your answer and the figure",
        "Play without announcing",
        "all the vertices in play",
        "stay in the race",
        "most precise",
    )
    assert [ruling for ruling in rulings if ruling not in text] == []


def test_the_table_has_the_three_columns_of_the_original():
    assert lines_of(read_part(shipped(), "answers"))[3:11] == ["N°", "Figure", "Propriété", "Nature"] * 2


def test_an_economy_kit_is_set_up_on_its_board():
    [text] = texts(cardgen.build(shipped(), None, economy=True, only="rules", lang="en").files["rules.pdf"])[:1]
    assert "Lay the board" in text and "track card" not in text


def test_a_long_deck_flows_on_with_every_card_once():
    report = cardgen.check(cardgen.generate("pikpoly", cards=60))
    pages = read_part(report, "answers")
    assert len(pages) > 1 and all(page.margin > 5 for page in pages)
    assert sorted(line for line in lines_of(pages) if line.isdigit()) == sorted(card.id for card in report.cards)


def test_the_notes_do_not_say_that_nothing_can_be_claimed_of_a_figure_on_a_grid(tmp_path):
    assert "nothing can be claimed" not in english(cardgen.check("figures-cm1"), "teacher_notes")
    deck = tmp_path / "deck.yaml"
    deck.write_text("game: pikpoly\ncards:\n" + "  - nature: quadrilateral\n  - marks: [AB = AC]\n" * 4)
    assert "nothing can be claimed" in english(cardgen.check(deck), "teacher_notes")
