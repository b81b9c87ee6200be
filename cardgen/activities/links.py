"""Pieces that bear one figure's answer and ask about the next, and answers that a pupil could confuse."""

from typing import NamedTuple

from cardgen.activities.questions import stated
from cardgen.cards.card import Answer, Card
from cardgen.geometry.natures import OVERLAPPING
from cardgen.words import render


class Link(NamedTuple):
    """The `answer` of the figure that it `asks` about is what the next one `has`."""

    has: Answer
    asks: Card
    answer: Answer

    def to_json(self, lang: str) -> dict[str, object]:
        asked = {"ask": self.answer.question.topic.value, "asks": self.asks.to_json(lang), "answer": self.answer.key}
        return {"has": self.has.key, "text": render(stated(self.has), lang), **asked}


def could_both_stand(one: Answer, other: Answer, lang: str) -> bool:
    """Whether the pupil who has either could claim the other's figure: by a broader name, or by rounding."""
    if one == other or one.key in other.broader or other.key in one.broader:
        return True
    return (lang == "en" and {one.key, other.key} == OVERLAPPING) or round_alike(one, other)


def round_alike(one: Answer, other: Answer) -> bool:
    # Taking 3.14 for π and rounding to a tenth errs by less than this.
    # A value of less than one unit is given more decimals.
    slack = 0.1 * max(min(each.unit_rank, each.rank) for each in (one, other)) + 0.001 * one.rank
    return bool(one.aside or other.aside) and abs(one.rank - other.rank) <= slack
