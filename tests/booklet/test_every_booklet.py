from dataclasses import replace
from functools import cache

import pytest
from booklet_reader import lines_of, prose, read_part

import cardgen
from cardgen.paper.pen import Size

DECKS = ("pikpoly", "perimaire-3x3", "perimaire-4x4", "perimaire-diago")
shipped = cache(cardgen.check)


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("name", DECKS)
def test_each_part_of_a_shipped_deck_fits_one_sheet(name, paper, lang):
    sides = {"answers": 2 if name == "pikpoly" else 1, "rules": 2, "extras": int(name != "pikpoly")}
    for part, count in sides.items():
        pages = read_part(shipped(name), part, paper, lang)
        assert len(pages) == count, part
        assert all(page.margin > 5 and not page.collisions for page in pages), part


@pytest.mark.parametrize("name", DECKS)
def test_the_teachers_notes_leave_half_of_their_page(name):
    [page] = read_part(shipped(name), "teacher_notes", "letter")
    assert min(line.bottom for line in page.lines[:-2]) > page.size.height / 2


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
