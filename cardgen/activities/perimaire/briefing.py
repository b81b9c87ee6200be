"""Périmaire as it is told to a class."""

from functools import partial

from cardgen.activities.edition import Briefing, Edition, Example
from cardgen.activities.perimaire.booklet.examples import example_moves
from cardgen.activities.perimaire.values import area_of, needs_record, perimeter_of
from cardgen.cards.card import Card
from cardgen.geometry.figure import Topic
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.paper.pictures import Picture, draw_verdict
from cardgen.words import Catalog

T = Catalog(__file__, "briefing")

_SIZE = Size(68, 52)


def briefing(edition: Edition) -> Briefing:
    def example(card: Card, key: str, right: bool | None) -> Example:
        caption = T("valued", move=T(key), area=area_of(card).spoken, perimeter=perimeter_of(card).spoken)
        return Example(Picture(_SIZE, partial(_draw, card, right, edition.look)), caption)

    steps = [T(key) for key in ["record"] * needs_record(edition.cards) + ["lay", "announce", "again"]]
    playable = [card for card in edition.cards if card.answers.keys() >= {Topic.AREA, Topic.PERIMETER}]
    if not playable:
        return Briefing(T("goal"), steps, [], [])
    top, moves = example_moves(playable)
    examples = [[example(top, "top", None), example(card, key, key != "neither")] for key, card in moves.items()]
    return Briefing(T("goal"), steps, examples, [top, *moves.values()])


def _draw(card: Card, right: bool | None, look: Look, pen: Pen) -> None:
    """The figure alone, larger than a whole card would show it."""
    card.draw(pen, Box(8, 0, _SIZE.height, _SIZE.height), look)
    if right is not None:
        draw_verdict(pen, (_SIZE.width - 3.6, _SIZE.height - 4), right, look)
