"""Aim, level and traps, for the teacher."""

from collections.abc import Iterator, Sequence

from cardgen.activities.activity import Edition
from cardgen.activities.booklets import teacher_page
from cardgen.activities.perimaire.values import area_of, perimeter_of
from cardgen.figures.card import Card
from cardgen.figures.citing import cite, contrast
from cardgen.figures.grading import level_advice
from cardgen.paper.flow import Block
from cardgen.words import Catalog, Message

T = Catalog(__file__, "notes")


def teacher_notes(edition: Edition) -> list[Block]:
    guide = edition.guide()
    levels = [*level_advice(edition.cards), *guide.levels]
    return teacher_page(T("aim"), levels, [*_false_beliefs(edition.cards), *guide.traps])


def _false_beliefs(cards: Sequence[Card]) -> Iterator[Message]:
    if pair := contrast(cards, area_of, perimeter_of):
        perimeters = [perimeter_of(card).text for card in pair]
        yield T("same-area", cards=cite(pair), area=area_of(pair[0]).text, perimeters=perimeters)
    if pair := contrast(cards, perimeter_of, area_of):
        areas = [area_of(card).text for card in pair]
        yield T("same-perimeter", cards=cite(pair), perimeter=perimeter_of(pair[0]).text, areas=areas)
