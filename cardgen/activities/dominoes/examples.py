"""Moves that illustrate the rule, on dominoes of the deck."""

from collections.abc import Sequence
from functools import partial

from cardgen.activities.dominoes.faces import draw_domino, draw_without_figure
from cardgen.activities.dominoes.material import CARD_SIZE, halves
from cardgen.activities.edition import Example
from cardgen.activities.links import Link, could_both_stand
from cardgen.activities.matching import explained, numbered, quantity_of
from cardgen.geometry.figure import Truth
from cardgen.paper.colours import SOFT_INK
from cardgen.paper.comic import draw_bubble
from cardgen.paper.creatures import draw_mascot
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size, Style
from cardgen.paper.pictures import Picture, draw_card, draw_verdict
from cardgen.words import Catalog

T = Catalog(__file__, "examples")

_GAP = 1.0


def example_moves(ring: Sequence[Link]) -> dict[str, tuple[Link, Link]]:
    """An easy figure, with a domino that fits it and one that does not: if possible, by a name that is too broad."""
    if len(ring) < 2:
        return {}
    answers, keys = numbered([link.asks for link in ring]), {link.answer.key for link in ring}
    # Nor should it be a domino that bears its own answer, or whose « non » would be read as the verdict.
    at = min(
        range(len(ring)),
        key=lambda at: (
            answers[at] == answers[at - 1],
            isinstance(ring[at].answer.value, Truth),
            keys.isdisjoint(ring[at].answer.broader),
            ring[at].asks.effort,
        ),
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
    """A domino and the answer laid against it, with a tick or a cross where they touch, and what a player says."""
    (first, second), look, (width, height) = move, look.pictured_at(CARD_SIZE), CARD_SIZE
    answer, laid = first.answer.spoken, second.has.spoken
    said = explained(first.asks) if key == "right" else T(f"say-{key}", answer=answer, laid=laid)
    # The second domino's figure plays no part, so it is torn off.
    tear = width + _GAP + halves(CARD_SIZE)[0].width + 4
    torn = [(tear + 2.5 * (step % 2), step * height / 12) for step in range(13)]

    def draw(pen: Pen) -> None:
        draw_card(pen, partial(draw_domino, link=first, look=look), CARD_SIZE, Box(0, 0, width, height))
        with pen.clipped([[(width, -1), (tear, -1), *torn, (tear, height + 1), (width, height + 1)]]):
            box = Box(width + _GAP, 0, width, height)
            draw_card(pen, partial(draw_without_figure, link=second, look=look), CARD_SIZE, box)
        pen.path([torn], Style(SOFT_INK, 0.25), closed=False)
        with pen.placed(width + 4, 7, scale=1.7):
            draw_verdict(pen, (0, 0), key == "right", look)
        draw_mascot(pen, (tear + 24, 13), 12, look, 6)
        draw_bubble(pen, Box(tear + 6, 33, 2 * width - tear - 6, 30), (tear + 28, 27), said, look, 14)

    return Example(Picture(Size(2 * width + _GAP, height), draw), T(key, answer=answer))
