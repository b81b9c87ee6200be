"""Moves that illustrate the rule, on dominoes of the deck."""

from collections.abc import Sequence
from functools import partial

from cardgen.activities.dominoes.faces import draw_domino
from cardgen.activities.dominoes.material import CARD_SIZE
from cardgen.activities.edition import Example
from cardgen.activities.links import Link, could_both_stand
from cardgen.activities.matching import in_passing, numbered, quantity_of
from cardgen.cards.card import View
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.paper.pictures import Picture, draw_card, draw_verdict
from cardgen.words import Catalog

T = Catalog(__file__, "examples")

_GAP = 1.0


def example_moves(ring: Sequence[Link]) -> dict[str, tuple[Link, Link]]:
    """An easy figure, with a domino that fits it and one that does not: if possible, by a name that is too broad."""
    if len(ring) < 2:
        return {}
    answers, keys = numbered([link.asks for link in ring]), {link.answer.key for link in ring}
    # Nor should it be a domino that bears its own answer.
    at = min(
        range(len(ring)),
        key=lambda at: (answers[at] == answers[at - 1], keys.isdisjoint(ring[at].answer.broader), ring[at].asks.effort),
    )
    first = ring[at]

    def after(position: int) -> tuple[Link, Link]:
        return first, ring[(position + 1) % len(ring)]

    others = [each for each in range(len(ring)) if answers[each] != answers[at] and after(each)[1] is not first]
    broad = [each for each in others if ring[each].answer.key in first.answer.broader]
    if broad:
        return {"right": after(at), "broad": after(max(broad, key=lambda each: len(ring[each].answer.broader)))}
    wrong = [each for each in others if not could_both_stand(ring[each].answer, first.answer, "en")]
    # The first domino's own answer, under a cross, would look like a pair that is refused.
    own = answers[at - 1]
    wrong.sort(key=lambda each: (quantity_of(ring[each].asks) is not quantity_of(first.asks), answers[each] == own))
    return {"right": after(at)} | ({"wrong": after(wrong[0])} if wrong else {})


def example(key: str, move: tuple[Link, Link], look: Look) -> Example:
    """The two dominoes end to end, with a tick or a cross where they touch."""
    look, (width, height) = look.pictured_at(CARD_SIZE), CARD_SIZE

    def draw(pen: Pen) -> None:
        for position, link in enumerate(move):
            box = Box(position * (width + _GAP), 0, width, height)
            view = in_passing(link.asks) if position else View.QUESTION
            draw_card(pen, partial(draw_domino, link=link, look=look, view=view), CARD_SIZE, box)
        with pen.placed(width + 4, 7, scale=1.7):
            draw_verdict(pen, (0, 0), key == "right", look)

    caption = T(key, answer=move[0].answer.spoken)
    return Example(Picture(Size(2 * width + _GAP, height), draw), caption)
