"""No set takes a sheet for a card or two, and a class's kit stays thin and light."""

import math

import pytest
from printed import checked, cut_outlines, kit, pages, texts

import cardgen
from cardgen.kit.assembly import lay_out
from cardgen.kit.options import read_options
from cardgen.paper.layout import plan_layout

BOX = "La boîte :"


@pytest.mark.parametrize("sides", ["single", "duplex"])
def test_the_28th_card_shares_its_sheet_with_the_box(sides):
    files = kit("perimaire-6e", sides=sides)
    (shared,) = [at for at, text in enumerate(texts(files["kit.pdf"])) if BOX in text]
    assert "planche 4/4" in texts(files["kit.pdf"])[shared]
    sheet = pages(files["kit.pdf"])[shared]
    cards, net = cut_outlines(sheet, (63, 88)), max(sheet.curves, key=lambda shape: shape["width"])
    assert cards
    assert all(card["bottom"] < net["top"] for card in cards)
    assert BOX in texts(files["extras.pdf"])[0]


@pytest.mark.parametrize("options", [{}, {"economy": True}, {"paper": "letter"}])
@pytest.mark.parametrize("game", ["perimaire", "dominoes", "sorting", "pikpoly"])
def test_one_card_more_than_some_sheets_hold_never_takes_another(game, options):
    report = cardgen.check(checked("pikpoly" if game == "pikpoly" else "perimaire-3x3"), game=game)
    printing = read_options({"only": "cards", **options})
    each = len(plan_layout(printing.look(report).card_size, printing.sheet).slots)
    others = 16 * (game == "pikpoly")
    # An economy kit has track cards only if no board holds them.
    for count in range(41 if others and printing.economy else 9, 75):
        if (count + others) % each == 1:
            longer = cardgen.Report(report.deck, report.game, (report.cards * 4)[:count], [], [])
            layout = lay_out(longer, printing)
            (cards,) = layout.shares[0].files["cards"]
            has_box = "box" in cards.part.contents.render("en")
            assert len(cards.pages) == math.ceil((count + others) / each) - (not has_box), count


def test_a_size_that_was_asked_for_is_kept_and_a_note_gives_a_thriftier_one():
    asked = cardgen.build(checked("perimaire-6e"), None, only="cards", economy=True, card_size="poker")
    assert cut_outlines(pages(asked.files["cards.pdf"])[0], (63, 88))
    assert "56x88" in asked.notes[0].render("en")
    assert len(texts(kit("perimaire-6e", only="cards", economy=True, card_size="56x88")["cards.pdf"])) == 3


@pytest.mark.parametrize("game", [None, "dominoes", "sorting"])
@pytest.mark.parametrize("deck", ["pikpoly", "pikpoly-main-levee", "perimaire-4x4", "perimaire-6e", "perimaire-5e"])
def test_an_economy_kit_takes_five_sheets_a_table_in_every_game(deck, game):
    layout = lay_out(cardgen.check(checked(deck), game=game), read_options({"economy": True, "pupils": 28}))
    assert sum(leaf.table == 1 for leaf in layout.leaves) <= 5


@pytest.mark.parametrize(
    ("deck", "game"),
    [("pikpoly-main-levee", None), ("perimaire-5e", None), ("pikpoly", "dominoes"), ("perimaire-6e", "sorting")],
)
def test_a_class_kit_is_under_a_megabyte(deck, game):
    assert len(kit(deck, game=game, only="kit", pupils=28, sides="duplex", large_print=1)["kit.pdf"]) < 10**6
