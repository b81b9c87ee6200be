"""What a sorting game prints."""

from dataclasses import replace
from functools import partial

from cardgen.activities.activity import Made
from cardgen.activities.edition import Edition, Part
from cardgen.activities.matching import answerable
from cardgen.activities.questions import NOTHING_TO_ASK
from cardgen.activities.rule_sides import rules_parts
from cardgen.activities.sorting.faces import draw_face, piece
from cardgen.activities.sorting.key import answers
from cardgen.activities.sorting.mat import Mat, mat_for
from cardgen.activities.sorting.mat_pages import mat_pages
from cardgen.activities.sorting.material import PLAYERS
from cardgen.activities.sorting.notes import teacher_notes
from cardgen.activities.sorting.rulebook import rules
from cardgen.activities.table_parts import answers_part, cards_and_box, solutions_part, teacher_part
from cardgen.cards.citing import cite
from cardgen.errors import CardgenError
from cardgen.words import Catalog, render

T = Catalog(__file__)


def make(edition: Edition) -> Made:
    mat, look = mat_for(edition), edition.look
    if not mat.places:
        raise CardgenError(NOTHING_TO_ASK)
    pieces = [piece(card, look, mat.question(card)) for card in mat.cards]
    # A blank card would have no place on the mat.
    cards, box = cards_and_box(edition, pieces, None, partial(draw_face, card=mat.cards[0], look=look), players=PLAYERS)
    parts = {
        "cards": [cards],
        "answers": [answers_part(edition, partial(answers, mat))],
        "rules": [*rules_parts(edition, partial(rules, mat)), teacher_part(edition, partial(teacher_notes, mat))],
        "extras": box,
        "board": [Part(T("mat"), partial(mat_pages, mat, look), contents=T("one-mat", count=len(mat.sheets)))],
        "solutions": [solutions_part(replace(edition, cards=answerable(edition.cards)))],
    }
    left_out = [card for card in edition.cards if not card.answers]
    notes = [T("left-out", cards=cite(left_out))] if left_out else []
    if None not in mat.topics and all(map(mat.question, mat.cards)):
        notes.append(T("areas-only"))
    return Made(parts, notes, partial(_to_json, mat))


def _to_json(mat: Mat, lang: str) -> dict[str, object]:
    places = [{"text": render(each.name, lang), "cards": [card.id for card in each.cards]} for each in mat.places]
    return {"mat": mat.kind, "places": places}
