"""Périmaire as it is told to a class."""

from cardgen.activities.activity import Briefing, Edition, Example
from cardgen.activities.perimaire.booklet.diagrams import card_picture
from cardgen.activities.perimaire.booklet.examples import example_moves
from cardgen.activities.perimaire.values import area_of, perimeter_of
from cardgen.figures.card import Card, Question
from cardgen.words import Catalog

T = Catalog(__file__, "briefing")


def briefing(edition: Edition) -> Briefing:
    def example(card: Card, key: str, right: bool | None) -> Example:
        caption = T("valued", move=T(key), area=area_of(card).text, perimeter=perimeter_of(card).text)
        return Example(card_picture(card, edition.look, right, zoom=1.4), caption)

    steps = [T(key) for key in ("lay", "announce", "again")]
    playable = [card for card in edition.cards if card.answers.keys() >= {Question.AREA, Question.PERIMETER}]
    if not playable:
        return Briefing(T("goal"), steps, [], [])
    top, moves = example_moves(playable)
    examples = [[example(top, "top", None), example(card, key, key != "neither")] for key, card in moves.items()]
    return Briefing(T("goal"), steps, examples, [top, *moves.values()])
