"""Whatever a deck file looks like and whatever is edited, saving keeps the rest as its author typed it."""

import re

import pytest
from deck_files import SCHEMAS, codes, parse
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.decks import from_data, to_data
from cardgen.decks.yaml_update import update_yaml

ENGLISH_KEY = re.compile(r"\b(?:game|title|language|grid|cards|id|area|perimeter|outline) ?:")
HEADS = [
    "# début\nJeu : Périmaire\ntitre:   'Essai'  #1 du titre\n",
    "%YAML 1.1\n---\njeu:   perimaire # début\ntitre: >\n  Deux\n  lignes\n\n",
    "'jeu':   perimaire\n# début\ntitre: &titre Essai\n",
]
LIST_OPENINGS = ["cartes:\n", "cartes :  # liste\n", "cartes:\n              # en retrait\n\n"]
TAILS = ["", "...\n", "---\n", "\n# fin\n", "... # fin\n", "grille:   9\n"]
# N stands for a number of the card's own.
CARDS = [
    "- numéro: cN\n  figure: |\n    ##.\n    ...\n",
    "- figure: |-  # cN\n    ...\n    .#.\n    ...\n\n",
    "- figure:\n    .#\n    ...\n  # cN\n",
    "# cN\n- aire:   3\n  figure: |+\n    ###\n\n    ...\n",
    "-   numéro : cN\n    figure: >\n     ##\n     #.\n",
    "-\n  aire: 2  #2 cN\n  figure: '##'  ####\n",
    "- numéro: 'cN'  #3\n  contour:\n  - [0, 0]\n  - [2, 0]  # coin cN\n  - [0, 1]\n",
    "- {n°: cN,\n   figure: '#'}  # cN\n",
    "- {}\n",
    "########\n- figure: ['##', '#.']\n     # cN\n",
    "- &cN {aire: &aN 1, figure: '#'}\n- *cN\n- <<: *cN  # cN\n  périmètre: *aN\n",
    "- aire: &aN 4\n- aire: *aN  # cN\n  figure: '####'\n",
]
FAULTY_CARDS = [
    "- figure:\n    ##\n    #.\n  auteur: cN\n",
    "- {aire: [cN], figure: '#'}\n",
    "- {aire: 4,5, auteur: cN}\n",
    "- cN\n",
    "- numéro: x\n  aire: [4\n  périmètre: cN\n",
    "- aire: 1\n  aire: cN\n",
]
VALUES = {
    "id": st.sampled_from([None, "1", "2", "3", "a: #b"]),
    "area": st.sampled_from([None, "5", "4,5"]),
    "figure": st.sampled_from([None, "####", "#./..", "...", " #\n##"]),
    "outline": st.sampled_from([None, [[0, 0], [1, 0], [0, 1]]]),
}
SETTINGS = {"title": st.sampled_from([None, "Autre"]), "grid": st.sampled_from([None, "5"])}


@st.composite
def sources(draw, kinds):
    indent = draw(st.sampled_from(["", "  ", "    "]))
    cards = [
        card.replace("N", str(n)) for n, card in enumerate(draw(st.lists(st.sampled_from(kinds), max_size=4)), 100)
    ]
    body = re.sub(r"(?m)^(?=.)", indent, "".join(cards))
    openings = LIST_OPENINGS + ([] if cards else ["", "cartes: []\n", "cartes: ~\n", "cartes: [\n]\n"])
    return draw(st.sampled_from(HEADS)) + draw(st.sampled_from(openings)) + body + draw(st.sampled_from(TAILS))


def edited(source, draw, *, deleting):
    """The source after some edit, which it must give back."""
    data = to_data(parse(source))
    origins = [*range(len(data["cards"]))]
    extra = draw(st.lists(st.sampled_from([None, *origins]), max_size=2))
    origins = draw(st.permutations(origins + extra))[deleting and draw(st.integers(0, 2)) :]
    change = st.just({}) | st.fixed_dictionaries({}, optional=VALUES)
    cards = [({} if origin is None else data["cards"][origin]) | draw(change) for origin in origins]
    deck = from_data(data | draw(st.fixed_dictionaries({}, optional=SETTINGS)) | {"cards": cards}, "deck", SCHEMAS)
    result = update_yaml(source, deck, origins, SCHEMAS)
    assert to_data(parse(result)) == to_data(deck)
    assert not ENGLISH_KEY.search(result)
    return result


def game_line(source):
    return re.search(r"(?im)^.?jeu.*", source)[0]


@settings(max_examples=200)
@given(sources(CARDS), st.data())
def test_no_edit_rewrites_a_file_in_block_style(source, data):
    result = edited(source, data.draw, deleting=True)
    assert game_line(source) in result.split("\n")
    assert set(codes(parse(result))) <= {"no-cards"}


@settings(max_examples=200)
@given(sources(CARDS + FAULTY_CARDS * 2), st.data())
def test_no_comment_and_nothing_unread_is_lost(source, data):
    result = edited(source, data.draw, deleting=False)
    for word in re.findall(r"(?:# |auteur: |\[|- |périmètre: )(c\d+|début|liste|fin|en retrait)", source):
        assert word in result


def with_new_area(source):
    data = to_data(parse(source))
    data["cards"][0]["area"] = "9"
    deck = from_data(data, "deck", SCHEMAS)
    result = update_yaml(source, deck, range(len(deck.cards)), SCHEMAS)
    assert to_data(parse(result)) == data
    return result


def test_a_figure_may_end_with_a_row_of_three_dots():
    source = "# Jeudi\njeu: Périmaire\ncartes:\n  - numéro: 1\n    aire: 2\n    figure: |\n      ##.\n      ...\n"
    deck = from_data({"game": "perimaire", "cards": [{"area": 2, "figure": "#../#../..."}]}, "deck", SCHEMAS)
    assert update_yaml(source, deck, [0], SCHEMAS) == source.replace("##.\n", "#..\n      #..\n")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "{Jeu: Périmaire, langue: français, Cartes: [{N°: a, figure: '#'}]}  # note",
            "Jeu: Périmaire\nlangue: français\nCartes:\n  # note\n  - N°: a\n    aire: 9\n    figure: |\n      #\n",
        ),
        (
            "jeu:   'perimaire'  # haut\ncartes: [\n  {aire: 1},  # un\n]\n",
            "jeu:   'perimaire'  # haut\ncartes:\n  # un\n  - numéro: 1\n    aire: 9\n",
        ),
        ('{"game": "perimaire", "cards": [{}]}', "game: perimaire\ncards:\n  - id: 1\n    area: 9\n"),
    ],
)
def test_flow_style_becomes_block_style_in_the_files_own_words(source, expected):
    assert with_new_area(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "{jeu: perimaire, auteur: [\n  Un,\n  Deux], cartes: [{aire: 1}]}\n",
        "jeu: perimaire\ncartes: [{aire: 1, auteur: [\n  Un,\n  Deux]}]\n",
        "jeu: perimaire\ncartes:\n- aire: 1\ncartes:\n- auteur:\n  - Un\n  - Deux\n",
    ],
)
def test_what_is_written_afresh_keeps_its_unread_text_and_says_so(source):
    result = with_new_area(source)
    assert all(text in result for text in ("Un", "Deux", "n’a pas pu"))
