import csv
import io

import openpyxl
import pytest
import yaml
from deck_files import SCHEMAS, frozen, parse
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen import api
from cardgen.decks import WRITABLE_SUFFIXES, from_data, to_data
from cardgen.decks.writing import dump_deck
from cardgen.errors import UsageError

AWKWARD = [
    "#N/A",
    "=1+1",
    "+a",
    "-1",
    "@x",
    "'=1",
    "'a",
    "9/2",
    "010",
    "1.50",
    "null",
    "no",
    "a: b #c",
    '"a;b,c"',
    "<r>x</r>",
]


def deck_of(cards, game="pikpoly", **deck_settings):
    return from_data({"game": game, **deck_settings, "cards": cards}, "deck", SCHEMAS)


def converted(deck, suffix):
    content, notes = dump_deck(deck, suffix, SCHEMAS)
    return parse(content, f"deck{suffix}"), [note.message.key for note in notes]


@pytest.mark.parametrize("game", ["perimaire", "pikpoly"])
def test_every_field_survives_every_format_and_only_comments_are_lost(game):
    deck, notes = frozen(game), []
    for suffix in (".xlsx", ".csv", ".tsv", ".yaml"):
        deck, lost = converted(deck, suffix)
        notes += lost
    assert notes == ["not-kept/comments"]
    assert to_data(converted(frozen(game), ".xlsx")[0]) == to_data(frozen(game))
    # A CSV spells its signs in ASCII, so only their meaning is the same.
    assert deck.settings.values == frozen(game).settings.values
    assert [card.values.keys() for card in deck.cards] == [card.values.keys() for card in frozen(game).cards]
    assert api.check(deck).to_json()["cards"] == api.check(frozen(game)).to_json()["cards"]


def test_yaml_to_yaml_keeps_the_source():
    deck = frozen("perimaire")
    assert dump_deck(deck, ".yml", SCHEMAS) == (deck.source.encode(), [])


def test_yaml_is_tidy():
    deck = deck_of([{"area": 3, "figure": "#./##"}, {"outline": [[0, 0], [2, 0], [0, 1]]}], "perimaire")
    assert dump_deck(deck, ".yaml", SCHEMAS)[0].decode() == (
        "game: perimaire\ncards:\n"
        "  - id: 1\n    area: 3\n    figure: |\n      #.\n      ##\n"
        "  - id: 2\n    outline: [[0, 0], [2, 0], [0, 1]]\n"
    )


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("fr", "Jeu;pikpoly\r\nLangue;fr\r\n;\r\nNuméro;Nature\r\n1;carré\r\n"),
        ("en", "Game,pikpoly\r\nLanguage,en\r\n,\r\nId,Nature\r\n1,carré\r\n"),
    ],
)
def test_csv_follows_the_language_of_the_deck(language, expected):
    deck = deck_of([{"nature": "carré"}], language=language)
    assert dump_deck(deck, ".csv", SCHEMAS)[0] == expected.encode("utf-8-sig")


@pytest.mark.parametrize("suffix", WRITABLE_SUFFIXES)
def test_awkward_text_comes_back_as_it_went_and_in_the_same_bytes(suffix):
    deck = deck_of([{"id": text, "property": text} for text in AWKWARD], title="=A1")
    copy, notes = converted(deck, suffix)
    assert (to_data(copy), notes) == (to_data(deck), [])
    assert dump_deck(deck, suffix, SCHEMAS) == dump_deck(copy, suffix, SCHEMAS)


def test_other_programs_see_text_as_text():
    deck = deck_of([{"id": text} for text in AWKWARD], title="=A1")
    xlsx, text, source = (dump_deck(deck, suffix, SCHEMAS)[0] for suffix in (".xlsx", ".csv", ".yaml"))
    cells = [cell for row in openpyxl.load_workbook(io.BytesIO(xlsx)).active for cell in row if cell.value]
    assert {cell.data_type for cell in cells} == {"s"}
    rows = csv.reader(io.StringIO(text.decode("utf-8-sig")), delimiter=";")
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]
    assert [str(card["id"]) for card in yaml.safe_load(source)["cards"]] == AWKWARD


@settings(max_examples=50)
@given(st.lists(st.text(max_size=12) | st.text(" \n\"'#:,;-=[]{}_x0.", max_size=8), min_size=3, max_size=3))
def test_any_text_survives_yaml_and_csv(texts):
    deck = deck_of([{"id": texts[0], "property": texts[1], "marks": [texts[2]]}], title=texts[1])
    assert to_data(converted(deck, ".yaml")[0]) == to_data(deck)
    copy, notes = converted(deck, ".csv")
    assert (to_data(copy) == to_data(deck)) == (not notes) or not texts[2].isascii()


@pytest.mark.parametrize(
    ("deck", "suffix", "note"),
    [
        (parse("Figure;Remarques\n#;facile", "a.csv"), ".yaml", "not-kept/ignored"),
        (parse("game: perimaire\ncards: [{figure: '#', aera: 1}]"), ".csv", "not-kept/errors"),
        (deck_of([{"figure": " #\n##"}], "perimaire"), ".csv", "not-kept/value"),
    ],
)
def test_what_the_new_file_lacks_is_said(deck, suffix, note):
    assert converted(deck, suffix)[1] == [note]


def test_an_unknown_format_is_a_usage_error():
    with pytest.raises(UsageError, match=r"\.xlsx"):
        dump_deck(frozen("pikpoly"), ".ods", SCHEMAS)


@pytest.mark.parametrize("suffix", [".yaml", ".csv", ".xlsx"])
def test_ten_thousand_cards_pass(suffix):
    copy, notes = converted(deck_of([{"figure": "#./##"}] * 10_000, "perimaire"), suffix)
    assert (len(copy.cards), copy.diagnostics, notes) == (10_000, [], [])
