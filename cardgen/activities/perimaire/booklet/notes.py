"""Aim, level and traps, for the teacher."""

import math
from collections.abc import Iterator, Sequence

from cardgen.activities.booklets import how_it_plays, teacher_page
from cardgen.activities.edition import Edition
from cardgen.activities.perimaire.engine import PLAYERS
from cardgen.activities.perimaire.values import area_of, needs_record, perimeter_of
from cardgen.cards.card import Card, level_of
from cardgen.cards.citing import cite, contrast
from cardgen.cards.grading import level_advice
from cardgen.geometry.levels import Level
from cardgen.paper.flow import Block
from cardgen.words import Catalog, Message

T = Catalog(__file__, "notes")

SECONDS_TO_COUNT = 30
SECONDS_TO_CALCULATE = 60


def teacher_notes(edition: Edition) -> list[Block]:
    guide = edition.guide()
    levels = [*level_advice(edition.cards), *guide.levels]
    play = how_it_plays(edition, T, _seconds_a_move(edition.cards))
    if needs_record(edition.cards):
        record = T("record", count=math.ceil(len(edition.cards) / PLAYERS[-1]))
        play[0] = T("then", first=play[0], second=record)
    return teacher_page(T("aim"), levels, play, [*_false_beliefs(edition.cards), *guide.traps])


def _seconds_a_move(cards: Sequence[Card]) -> int:
    calculated = sum((level_of(card) or Level.CM1) >= Level.SIXIEME for card in cards)
    return SECONDS_TO_CALCULATE if 2 * calculated >= len(cards) else SECONDS_TO_COUNT


def _false_beliefs(cards: Sequence[Card]) -> Iterator[Message]:
    if pair := contrast(cards, area_of, perimeter_of):
        perimeters = [perimeter_of(card).text for card in pair]
        yield T("same-area", cards=cite(pair), area=area_of(pair[0]).text, perimeters=perimeters)
    if pair := contrast(cards, perimeter_of, area_of):
        areas = [area_of(card).text for card in pair]
        yield T("same-perimeter", cards=cite(pair), perimeter=perimeter_of(pair[0]).text, areas=areas)
