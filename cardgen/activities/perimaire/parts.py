"""What Périmaire prints."""

from functools import partial

from cardgen.activities.edition import Edition, Part
from cardgen.activities.perimaire.booklet.key import answers
from cardgen.activities.perimaire.booklet.notes import teacher_notes
from cardgen.activities.perimaire.booklet.record_sheet import record_and_score, record_sheet
from cardgen.activities.perimaire.booklet.rulebook import rules
from cardgen.activities.perimaire.booklet.score_sheet import score_sheet
from cardgen.activities.perimaire.faces import blank_piece, draw_face, pieces
from cardgen.activities.perimaire.values import needs_record
from cardgen.activities.rule_sides import rules_parts
from cardgen.activities.table_parts import (
    answers_part,
    cards_and_box,
    pupils_part,
    score_part,
    solutions_part,
    teacher_part,
)
from cardgen.words import Catalog

T = Catalog(__file__, "parts")


def parts(edition: Edition) -> dict[str, list[Part]]:
    cover = partial(draw_face, card=edition.cards[0], look=edition.look)
    cards, box = cards_and_box(edition, pieces(edition), blank_piece(edition.look), cover)
    return {
        "cards": [cards],
        "answers": [answers_part(edition, answers)],
        "rules": [*rules_parts(edition, rules), teacher_part(edition, teacher_notes)],
        "extras": [*box, *_sheets_to_fill(edition)],
        "solutions": [solutions_part(edition)],
    }


def _sheets_to_fill(edition: Edition) -> list[Part]:
    score = score_part(edition, score_sheet)
    if not needs_record(edition.cards):
        return [score]
    if edition.economy and not edition.large_print:
        return [pupils_part(edition, record_and_score, T("record-and-score"), T("one-record-and-score"))]
    return [pupils_part(edition, record_sheet, T("record"), T("one-record")), score]
