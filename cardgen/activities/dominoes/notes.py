"""Aim, level and traps, for the teacher."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardgen.activities.booklets import how_it_plays, teacher_page
from cardgen.activities.dominoes.examples import example_moves
from cardgen.activities.edition import Edition
from cardgen.activities.links import Link
from cardgen.activities.matching import answer_of, mostly_calculated, numbered
from cardgen.activities.pitfalls import in_two_units, rounding_alike
from cardgen.activities.questions import stated
from cardgen.cards.card import Card
from cardgen.cards.citing import cite
from cardgen.cards.grading import starting_at
from cardgen.paper.flow import Block
from cardgen.words import Catalog, Message

T = Catalog(__file__, "notes")

SECONDS_TO_SEE = 20
SECONDS_TO_CALCULATE = 40


def teacher_notes(ring: Sequence[Link], edition: Edition) -> list[Block]:
    cards = [link.asks for link in ring]
    levels = [level for link in ring if (level := link.answer.level)]
    seconds = SECONDS_TO_CALCULATE if mostly_calculated([link.answer for link in ring]) else SECONDS_TO_SEE
    play = [*how_it_plays(edition, T, seconds), *_about_the_ring(cards)]
    start = [starting_at(max(levels))] if levels else []
    return teacher_page(T("aim"), [*start, T("keep-whole")], play, [*_traps(ring, edition)])


def _about_the_ring(cards: Sequence[Card]) -> Iterator[Message]:
    counts = Counter(numbered(cards))
    yield T("one-ring" if len(counts) == len(cards) else "many-rings", count=len(cards), answers=len(counts))
    if (doubles := 2 * max(counts.values()) - len(cards)) > 0:
        yield T("doubles", count=doubles)


def _traps(ring: Sequence[Link], edition: Edition) -> Iterator[Message]:
    cards = [link.asks for link in ring]
    yield T("same-domino")
    if move := example_moves(ring).get("broad"):
        yield T("too-broad", cards=cite([move[0].asks]), answer=move[0].answer.spoken, other=move[1].has.spoken)
    if pair := rounding_alike(cards):
        yield T("rounding", cards=cite(pair), answers=[stated(answer_of(card)) for card in pair])
    if units := in_two_units(cards):
        yield T("units", answers=[answer.spoken for answer in units])
    # The deck's own traps would also speak of the answers that are not asked.
    yield from [T("other-question")] if any(len(card.answers) > 1 for card in cards) else edition.guide().traps
