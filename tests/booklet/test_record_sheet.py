"""The sheet on which a table writes the values that must be calculated."""

from dataclasses import replace

import pytest
from booklet_reader import lines_of, read
from printed import checked, kit, texts

from cardgen.activities.perimaire.booklet.record_sheet import record_and_score, record_sheet
from cardgen.kit.options import read_options


def words(pdf):
    return [" ".join(text.split()) for text in texts(pdf)]


@pytest.mark.parametrize(("name", "needed"), [("3x3", False), ("diago", False), ("6e", True), ("5e", True)])
def test_it_is_in_the_kit_the_plan_and_the_rules_of_a_deck_to_calculate(name, needed):
    plan, *pages = words(kit(f"perimaire-{name}", only="kit", pupils=4, lang="en")["kit.pdf"])
    assert ("A record sheet" in plan) is needed
    assert sum("Card Area Perimeter Checked by" in page for page in pages) == needed
    assert sum("filling in the record sheet" in page for page in pages) == needed


@pytest.mark.parametrize("options", [{}, {"lang": "en", "paper": "letter"}, {"card_size": "large"}])
@pytest.mark.parametrize("writer", [record_sheet, record_and_score])
@pytest.mark.parametrize("count", [5, 32, 90])
def test_each_card_has_a_line_and_no_value_is_given(count, writer, options):
    edition = read_options(options).edition(checked("perimaire-5e"))
    labels = [f"c{number}" for number in range(count)]
    edition = replace(edition, cards=[replace(edition.cards[0], id=label) for label in labels])
    pages = read(writer(edition), edition.look)
    assert sorted(line for line in lines_of(pages) if line in labels) == sorted(labels)
    assert not any("cm" in line for line in lines_of(pages))
    assert not any(page.collisions for page in pages)
    assert len(pages) == 1 or count > 32 or edition.large_print
