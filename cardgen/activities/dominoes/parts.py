"""What a set of dominoes prints."""

from dataclasses import replace
from functools import partial

from cardgen.activities.activity import Made
from cardgen.activities.dominoes.faces import draw_domino, piece
from cardgen.activities.dominoes.key import answers
from cardgen.activities.dominoes.notes import teacher_notes
from cardgen.activities.dominoes.ring import ring_of
from cardgen.activities.dominoes.rulebook import rules
from cardgen.activities.edition import Edition
from cardgen.activities.matching import answerable
from cardgen.activities.questions import NOTHING_TO_ASK
from cardgen.activities.rule_sides import rules_parts
from cardgen.activities.table_parts import answers_part, cards_and_box, solutions_part, teacher_part
from cardgen.cards.citing import cite
from cardgen.errors import CardgenError
from cardgen.words import Catalog

T = Catalog(__file__)


def make(edition: Edition) -> Made:
    ring, look = ring_of(edition.played), edition.look
    if not ring:
        raise CardgenError(NOTHING_TO_ASK)
    # In the deck's order, so that an uncut sheet does not give the ring away.
    pieces = [piece(link, look) for link in sorted(ring, key=lambda link: link.asks.index)]
    cover = partial(draw_domino, link=ring[0], look=look)
    # A blank domino would have no place in the ring.
    cards, box = cards_and_box(edition, pieces, None, cover, T("some-dominoes", count=len(ring)))
    parts = {
        "cards": [cards],
        "answers": [answers_part(edition, partial(answers, ring))],
        "rules": [*rules_parts(edition, partial(rules, ring)), teacher_part(edition, partial(teacher_notes, ring))],
        "extras": box,
        "solutions": [solutions_part(replace(edition, cards=answerable(edition.cards)))],
    }
    left_out = [card for card in edition.cards if not card.answers]
    notes = [T("left-out", cards=cite(left_out))] if left_out else []
    return Made(parts, notes, lambda lang: {"pieces": [link.to_json(lang) for link in ring]})
