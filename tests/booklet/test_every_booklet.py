from dataclasses import replace
from functools import cache

import pytest
from booklet_reader import WRITERS, lines_of, prose, read_part

import cardgen
from cardgen.activities.table_parts import teacher_part
from cardgen.kit.options import read_options
from cardgen.paper.pen import Size

DECKS = (
    "pikpoly",
    "perimaire-3x3",
    "perimaire-4x4",
    "perimaire-diago",
    "perimaire-6e",
    "perimaire-5e",
    "pikpoly-main-levee",
)
shipped = cache(cardgen.check)


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", DECKS)
def test_each_part_of_a_shipped_deck_fits_its_sides(name, paper, lang):
    for part, sides in (("answers", 1), ("rules", 2)):
        pages = read_part(shipped(name), part, paper, lang, school="Collège du Parc", author="Les professeurs de 5e")
        assert len(pages) == sides and all(page.margin > 5 for page in pages), part
        # Within a figure, the boxes of neighbouring letters may touch.
        assert not [pair for page in pages for pair in page.collisions if min(map(len, pair)) > 4], part
    edition = read_options({"lang": lang, "paper": paper, "pupils": 31}).edition(shipped(name))
    assert len(teacher_part(edition, WRITERS[shipped(name).deck.game]["teacher_notes"], True).pages()) == 1


@pytest.mark.parametrize("name", DECKS[:2])
def test_house_rules_are_on_the_second_side_then_flow_on(name):
    for count, pages in ((3, 2), (40, 3)):
        rules = tuple(f"Règle maison numéro {number}." for number in range(count))
        read = read_part(shipped(name), "rules", house_rules=rules)
        assert len(read) == pages and all(rule in prose(read) for rule in rules)


@pytest.mark.parametrize("name", DECKS[:2])
def test_long_titles_and_ids_are_printed_whole(name):
    title, report = "Les <b>figures</b> de la classe " * 12, shipped(name)
    report = replace(report, cards=[replace(card, id=f"{card.id}-{'w' * 90}") for card in report.cards])
    for part in ("answers", "rules"):
        pages = read_part(report, part, title=title)
        assert title.strip() in prose(pages)
        assert min(page.margin for page in pages) > 5
    printed = "".join(lines_of(read_part(report, "answers"))).replace("-", "")  # a broken line ends with a hyphen
    assert all(card.id.replace("-", "") in printed for card in report.cards)


@pytest.mark.parametrize("name", DECKS[:2])
def test_diagrams_keep_their_shape_whatever_the_card_size(name):
    usual, stretched = (read_part(shipped(name), "rules", **look) for look in ({}, {"card_size": Size(200, 30)}))
    assert [page.ink for page in usual] == [page.ink for page in stretched]
