"""Aim, level and traps, for the teacher."""

import math
from collections.abc import Iterator

from cardgen.activities.booklets import teacher_page
from cardgen.activities.edition import Edition
from cardgen.activities.matching import answer_of, mostly_calculated
from cardgen.activities.pitfalls import rounding_alike
from cardgen.activities.questions import stated
from cardgen.activities.sorting.examples import example_card, too_broad
from cardgen.activities.sorting.mat import Mat
from cardgen.activities.sorting.material import PLAYERS
from cardgen.activities.sorting.places import BOTH, Place
from cardgen.cards.card import Answer
from cardgen.cards.citing import cite
from cardgen.cards.grading import starting_at
from cardgen.paper.flow import Block
from cardgen.words import Catalog, Message

T = Catalog(__file__, "notes")

_SECONDS_TO_SEE, _SECONDS_TO_CALCULATE, _SECONDS_TO_CHECK = 20, 60, 120


def teacher_notes(mat: Mat, edition: Edition) -> list[Block]:
    answers = [answer for place in mat.places for answer in _asked(place)]
    levels = [level for answer in answers if (level := answer.level)]
    seconds = _SECONDS_TO_CALCULATE if mostly_calculated(answers) else _SECONDS_TO_SEE
    alone, shared = (math.ceil((len(answers) * seconds / each + _SECONDS_TO_CHECK) / 60) for each in (1, PLAYERS[-1]))
    play = [T("minutes", seconds=seconds, alone=alone, shared=shared), *_about_the_mat(mat)]
    start = [starting_at(max(levels))] if levels else []
    return teacher_page(T("aim"), [*start, T("keep-whole")], play, [*_traps(mat, edition)])


def _asked(place: Place) -> list[Answer]:
    if place.topic:
        return [*map(answer_of, place.cards)]
    return [card.answers[topic] for card in place.cards for topic in BOTH]


def _about_the_mat(mat: Mat) -> Iterator[Message]:
    yield T("mat", cards=len(mat.cards), places=len(mat.places), sheets=len(mat.sheets))
    if any(place.is_shared for place in mat.places):
        yield T("shared")


def _traps(mat: Mat, edition: Edition) -> Iterator[Message]:
    yield T("by-elimination")
    card, place = example_card(mat)
    if broad := too_broad(mat, place):
        yield T("too-broad", cards=cite([card]), answer=place.name, other=broad.name)
    if pair := rounding_alike(mat.cards):
        yield T("rounding", cards=cite(pair), answers=[stated(answer_of(each)) for each in pair])
    # The deck's own traps would also speak of the answers that are not asked.
    yield from [T("other-question")] if any(map(mat.question, mat.cards)) else edition.guide().traps
