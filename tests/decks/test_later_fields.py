"""A spreadsheet may have used a field's name for something else, before that field existed."""

import pytest
from deck_files import SCHEMAS, problems

from cardgen.decks import parse_deck
from cardgen.decks.schema import Field, Shape

COPIES = Field("copies", "quantité", Shape.NUMBER, ("qty",), in_sheets_if=str.isdecimal)
SHAPE = Field("shape", "forme", in_sheets_if={"disque"}.__contains__)
UNIT = Field("unit", "unité", in_sheets_if={"cm"}.__contains__)
LATER = [
    schema._replace(card_fields=(*schema.card_fields[:5], COPIES, SHAPE), settings=(UNIT,))
    if schema.game == "perimaire"
    else schema
    for schema in SCHEMAS
]


def read(text, name="a.csv"):
    return parse_deck(text.encode(), name, LATER)


def test_a_column_whose_cells_can_be_the_field_is_read():
    deck = read("Unité;cm\nFigure;Quantité\n#; 2\n##;\n###;3,0\n####;-")
    assert (deck.diagnostics, deck.settings.text("unit")) == ([], "cm")
    assert [card.text("copies") for card in deck.cards] == ["2", "", "3,0", ""]


@pytest.mark.parametrize(
    ("text", "cell", "typed"),
    [
        ("Figure;Quantité\n#;2\n##;beaucoup", "B3", "beaucoup"),
        ("Unité;Les aires\nFigure\n#", "B1", "Les aires"),
    ],
)
def test_anything_else_is_ignored_with_a_note(text, cell, typed):
    deck = read(text)
    assert (problems(deck), deck.diagnostics[0].severity) == ([("ignored-name", cell)], "note")
    assert all(typed in deck.diagnostics[0].message.render(lang) for lang in ("fr", "en"))
    assert deck.ignored
    assert all({"copies", "shape", "unit"}.isdisjoint(record.values) for record in [deck.settings, *deck.cards])


def test_an_ignored_column_has_no_say_in_which_game_it_is():
    deck = read("Nature;Forme\ncarré;penchée")
    assert (deck.game, deck.diagnostics, deck.ignored) == ("pikpoly", [], ["Forme"])


def test_yaml_never_ignored_a_key_so_its_value_goes_to_the_checks():
    assert read("game: perimaire\ncards: [{copies: many}]", "a.yaml").cards[0].text("copies") == "many"
