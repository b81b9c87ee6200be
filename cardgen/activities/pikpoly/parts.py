"""What Pik-poly prints."""

from functools import partial

from cardgen.activities.edition import Edition, Part
from cardgen.activities.pikpoly.board import board, board_sheets, fits_a_board
from cardgen.activities.pikpoly.booklet.key import answers
from cardgen.activities.pikpoly.booklet.notes import teacher_notes
from cardgen.activities.pikpoly.booklet.rulebook import rules
from cardgen.activities.pikpoly.faces import blank_piece, contents, pieces
from cardgen.activities.pikpoly.track import draw_face
from cardgen.activities.rule_sides import rules_parts
from cardgen.activities.table_parts import (
    answers_part,
    board_part,
    cards_and_box,
    solutions_part,
    teacher_part,
)


def parts(edition: Edition) -> dict[str, list[Part]]:
    cover = partial(draw_face, card=edition.cards[0], look=edition.look)
    cards, box = cards_and_box(edition, pieces(edition), blank_piece(edition.look), cover, contents(edition))
    return {
        "cards": [cards],
        "answers": [answers_part(edition, answers)],
        "rules": [*rules_parts(edition, rules), teacher_part(edition, teacher_notes, fits_a_board(edition))],
        "extras": box,
        "board": [board_part(partial(board, edition), board_sheets(edition))],
        "solutions": [solutions_part(edition)],
    }
