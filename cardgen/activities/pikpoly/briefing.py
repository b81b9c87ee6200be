"""Pik-poly as it is told to a class."""

from cardgen.activities.edition import Briefing, Edition, Example
from cardgen.activities.matching import answerable
from cardgen.activities.pikpoly.booklet.diagrams import attempt
from cardgen.activities.pikpoly.booklet.examples import one_of_each_answer, plainly_wrong, too_broad
from cardgen.activities.pikpoly.naming import Wording, answer_of
from cardgen.words import Catalog

T = Catalog(__file__, "briefing")


def briefing(edition: Edition) -> Briefing:
    cards, look = answerable(edition.cards), edition.look
    say = Wording(T, cards)
    wrong = plainly_wrong(cards)
    first = wrong[0] if wrong else one_of_each_answer(cards)[0]
    tries = {"right": (first, answer_of(first)), "wrong": wrong, "broad": too_broad(cards)}
    shown = {key: pair for key, pair in tries.items() if pair}
    examples = [
        [Example(attempt(card, name, cards, look), say(key, nature=answer_of(card).spoken, name=name.spoken))]
        for key, (card, name) in shown.items()
    ]
    steps = [say(key) for key in ("announce", "turn-over", "advance")]
    return Briefing(T("goal"), steps, examples, [card for card, _ in shown.values()])
