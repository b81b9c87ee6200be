"""Aim, level and traps, for the teacher."""

from collections.abc import Iterator, Sequence

from cardgen.activities.booklets import how_it_plays, teacher_page
from cardgen.activities.edition import Edition
from cardgen.activities.pikpoly.booklet.examples import too_broad
from cardgen.activities.pikpoly.engine import PLAYERS
from cardgen.activities.pikpoly.face_down import decoys
from cardgen.activities.pikpoly.material import FEWEST_CARDS
from cardgen.activities.pikpoly.naming import Wording, answer_of, answers_in, ask_questions
from cardgen.activities.pikpoly.pace import seconds_a_try
from cardgen.activities.pikpoly.palette import has_coloured_numbers
from cardgen.cards.card import Card
from cardgen.cards.citing import cite
from cardgen.paper.flow import Block
from cardgen.parameters import Arguments
from cardgen.play.outlook import MOST_CARDS
from cardgen.play.setting import Setting
from cardgen.play.trial import TURN_BUDGET
from cardgen.words import Catalog, Message

T = Catalog(__file__, "notes")


def teacher_notes(edition: Edition) -> list[Block]:
    cards, look, guide = edition.cards, edition.look, edition.guide()
    answers, asks = [answer.spoken for answer in answers_in(cards)], ask_questions(cards)
    play = [*how_it_plays(edition, T, seconds_a_try(cards)), " ".join(map(look.say, _in_play(edition)))]
    traps = [*[T("tilted")] * (not asks), *_too_broad(cards), *guide.traps, *[T("cues")] * look.hints]
    return teacher_page(Wording(T, cards)("aim", count=len(answers), natures=answers), guide.levels, play, traps)


def _in_play(edition: Edition) -> Iterator[Message]:
    if FEWEST_CARDS <= len(edition.played) <= MOST_CARDS:
        yield T("quickest", minutes=_quickest_minutes(edition), players=PLAYERS[-1])
    if added := decoys(edition.cards):
        wrong, blanks = [each.spoken for each in added if each], added.count(None)
        kinds = [T("wrong-answers", count=len(wrong), answers=wrong)] * bool(wrong)
        yield T("decoys", count=len(added), kinds=kinds + [T("blanks", count=blanks)] * bool(blanks))
    if edition.look.hints and not has_coloured_numbers(edition.look):
        yield T("numbers-check")


def _quickest_minutes(edition: Edition) -> int:
    """With perfect memories."""
    setting, turns = Setting(edition.engine(), edition.played, PLAYERS[-1], 0, Arguments(recall=1)), TURN_BUDGET // 8
    return max(1, round(setting.play(range(turns), turns).moves_a_round() * seconds_a_try(edition.cards) / 60))


def _too_broad(cards: Sequence[Card]) -> Iterator[Message]:
    if misnamed := too_broad(cards):
        right, broad = answer_of(misnamed[0]), misnamed[1]
        named = [card for card in cards if answer_of(card) == right]
        yield T("too-broad", name=broad.text, nature=right.text, cards=cite(named))
