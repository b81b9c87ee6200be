import re

import pytest
from deck_files import SCHEMAS, codes, parse
from hypothesis import given
from hypothesis import strategies as st

from cardgen.decks import from_data, to_data
from cardgen.decks.yaml_update import revised_deck, update_yaml

HEAD = "# note 0\nJeu : Périmaire\ntitre: 'Essai'  # note 1\n\ncartes:  # note 2\n"
FIRST = "# note 3\n- numéro: A\n  Aire : 3  # note 4\n  figure: |  # note 5\n    #.\n    ##\n"
SECOND = "\n# note 6\n- {n°: B, figure: '#'}  # note 7\n"
THIRD = "-\n  # note 8\n  figure: '##'\n"
SOURCE = HEAD + FIRST + SECOND + THIRD + "# note 9\n"


def saved(source, origins=(0, 1, 2), changes=None, **settings):
    """The source after an edit, which it must give back. `changes` holds new values by position."""
    data = to_data(parse(source))
    cards = [{} if origin is None else data["cards"][origin] for origin in origins]
    cards = [card | (changes or {}).get(position, {}) for position, card in enumerate(cards)]
    deck = from_data(data | settings | {"cards": cards}, "deck", SCHEMAS)
    result = update_yaml(source, deck, origins, SCHEMAS)
    assert to_data(parse(result)) == to_data(deck)
    return result


@pytest.mark.parametrize(
    ("edit", "before", "after"),
    [
        ({}, "", ""),
        ({"title": "a: b"}, "'Essai'", '"a: b"'),
        ({"grid": "4"}, "note 1\n", "note 1\ngrille: 4\n"),
        ({"changes": {0: {"area": "4"}}}, "Aire : 3", "Aire : 4"),
        ({"changes": {0: {"area": None}}}, "Aire : 3  ", ""),
        ({"changes": {0: {"perimeter": "8"}}}, "note 4\n", "note 4\n  périmètre: 8\n"),
        ({"changes": {0: {"figure": "###"}}}, "    #.\n    ##\n", "    ###\n"),
        ({"changes": {1: {"area": "1"}}}, "figure: '#'}", 'figure: "#", Aire: 1}'),
        ({"origins": (1, 0, 2)}, FIRST + SECOND, SECOND + FIRST),
        ({"origins": (0, 1, 2, None), "changes": {3: {"area": "9"}}}, THIRD, THIRD + "- numéro: 4\n  Aire: 9\n"),
        ({"origins": (0, 2)}, SECOND + THIRD, "\n# note 6\n-\n  # note 8\n  numéro: 3\n  figure: '##'\n"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_edit_changes_only_its_own_lines(edit, before, after, line_end):
    assert saved(SOURCE.replace("\n", line_end), **edit) == SOURCE.replace(before, after).replace("\n", line_end)


def test_the_revised_deck_is_the_one_that_its_text_holds_and_shares_nothing_with_the_next():
    data = to_data(parse(SOURCE))
    for change in ({}, {}, {"grid": "4"}):
        deck = revised_deck(SOURCE, from_data(data | change, "mine", SCHEMAS), range(3), SCHEMAS)
        assert deck == parse(deck.source, "mine.yaml")
        assert to_data(deck) == data | change
        deck.cards[0].values.clear()


def test_a_first_card_goes_into_an_empty_list():
    result = saved("game: pikpoly\ncards: []  # soon\n", [None], {0: {"nature": "kite"}})
    assert result == "game: pikpoly\ncards:  # soon\n  - id: 1\n    nature: kite\n"


def test_what_could_not_be_read_is_not_lost():
    source = "game: perimaire\n*x : y\ncards:\n- id: 1\n  auteur: moi\n- id: 2\n  area: [4\n- id: 3\n  area: 4: 5\n"
    result = saved(source, (1, 0, 2), {1: {"area": "7"}, 2: {"area": "4"}})
    assert all(text in result for text in ("*x : y\n", "  auteur: moi\n", "  area: [4\n", "#   area: 4: 5\n"))


def test_a_new_figure_mends_one_that_was_a_comment():
    result = saved("game: perimaire\ncards:\n- figure:\n    ##\n    #.\n", [0], {0: {"figure": "##/#."}})
    assert codes(parse(result)) == []


def test_only_the_card_whose_alias_an_edit_breaks_is_written_out():
    source = "game: perimaire\ncards:\n- {id: a, area: &x 1}  # one\n- {id: b, area: *x}  # two\n"
    assert saved(source, (1, 0)).endswith("- {id: b, area: 1}  # two\n- {id: a, area: &x 1}  # one\n")


def test_a_file_that_cannot_be_patched_is_rewritten_with_its_comments():
    source = "# top\n{game: perimaire, cards: [\n  {area: 1},  # one\n  # two\n  {area: 2}]}\n"
    assert re.findall(r"# (\w+)|id: (\d)", saved(source, (1, 0))) == [
        ("top", ""),
        ("two", ""),
        ("", "2"),
        ("one", ""),
        ("", "1"),
    ]


VALUES = st.sampled_from([None, "5", "#/#", "a: #b"])


@given(
    st.permutations([0, 1, 2, 0, None]),
    st.dictionaries(st.integers(0, 4), st.dictionaries(st.sampled_from(["id", "area", "figure"]), VALUES)),
)
def test_any_edit_keeps_every_comment_and_the_settings_as_typed(origins, changes):
    result = saved(SOURCE, origins, changes)
    assert result.startswith(HEAD)
    assert all(f"# note {number}" in result for number in range(10))
