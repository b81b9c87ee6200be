import math

import pytest
from printed import kit, pictures, texts

DECKS = ["pikpoly", "perimaire-diago"]


def ink(content):
    # Coarser pictures would widen every fine line to a whole dot.
    return sum((255 - page).sum() for page in pictures(content, dpi=170))


@pytest.mark.parametrize("deck", DECKS)
def test_grey_has_no_colour_and_keeps_every_word_of_the_cards(deck):
    grey = kit(deck, ink="grey", sides="duplex")
    assert all((page.max(axis=2) == page.min(axis=2)).all() for page in pictures(grey["kit.pdf"]))
    assert texts(grey["cards.pdf"]) == texts(kit(deck, sides="duplex")["cards.pdf"])


@pytest.mark.parametrize(("part", "sides"), [("cards.pdf", "single"), ("cards.pdf", "duplex"), ("kit.pdf", "single")])
@pytest.mark.parametrize("deck", DECKS)
def test_low_uses_under_60_per_cent_of_the_ink(deck, part, sides):
    assert ink(kit(deck, ink="low", sides=sides)[part]) < 0.6 * ink(kit(deck, sides=sides)[part])


@pytest.mark.parametrize("game", ["dominoes", "sorting"])
@pytest.mark.parametrize("deck", ["pikpoly-main-levee", "perimaire-6e"])
def test_grey_and_low_keep_their_promises_in_the_other_games(deck, game):
    usual, low, grey = (kit(deck, game=game, only="kit", ink=each)["kit.pdf"] for each in ("colour", "low", "grey"))
    assert ink(low) < 0.6 * ink(usual)
    assert all((page.max(axis=2) == page.min(axis=2)).all() for page in pictures(grey))
    assert texts(grey) == texts(low) == texts(usual)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"paper": "letter", "sides": "duplex", "offset": "-9,9"},
        {"paper": "a3", "sides": "fold", "bleed": 3},
        {"card_size": "large", "sets": 2, "lang": "en"},
    ],
)
@pytest.mark.parametrize("deck", DECKS)
def test_no_ink_within_5_mm_of_the_edge(deck, options):
    dpi = 127
    margin = math.floor(5 * dpi / 25.4)
    for page in pictures(kit(deck, only="kit", **options)["kit.pdf"], dpi):
        assert page.min() < 255
        page[margin:-margin, margin:-margin] = 255
        assert page.min() == 255
