"""The cards that lie face down. With only a few, everyone would know them all after one round."""

from collections.abc import Sequence

from cardgen.activities.matching import comparable
from cardgen.activities.pikpoly.material import FEWEST_FACE_DOWN
from cardgen.activities.pikpoly.naming import answers_in
from cardgen.cards.card import Answer, Card


def count_face_down(cards: Sequence[Card]) -> int:
    return max(FEWEST_FACE_DOWN, len(answers_in(cards)))


def decoys(cards: Sequence[Card]) -> list[Answer | None]:
    """What lies among the deck's own answers: wrong ones while any is plausible, then blanks, which are None."""
    from cardgen.cards.rivals import rivals  # it loads every kind of figure, which a simulation does without

    taken = set(answers_in(cards))
    missing = max(0, FEWEST_FACE_DOWN - len(taken))
    if not missing:
        return []
    wrong = dict.fromkeys(each for each in map(comparable, rivals(cards)) if each not in taken)
    return [*wrong, *[None] * missing][:missing]
