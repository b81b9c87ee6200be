"""A generated card is judged like a teacher's, and its answer is the one that is proved."""

import re
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from cardgen.cards.card import Answer, Card, whole_solution
from cardgen.cards.families import FAMILIES
from cardgen.decks.model import Deck, Record, Value
from cardgen.errors import CardgenError
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Truth
from cardgen.geometry.spelling import spell_rounded
from cardgen.geometry.surds import has_root
from cardgen.geometry.units import parse_quantity
from cardgen.words import render


class Tried(NamedTuple):
    """`fields` are those of its file, with its answer."""

    fields: Mapping[str, Value]
    card: Card
    answer: Answer

    @property
    def steps(self) -> int:
        """A line that only rounds the result is none."""
        return sum(step.key != "rounded" for step in whole_solution(self.card))

    def mark(self, pattern: Mapping[str, str]) -> Hashable:
        """What no other card of its deck may have, whatever their letters and units."""
        if isinstance(self.answer.value, Exact):
            return self.answer.power, round(float(self.answer.value), 1)
        return *pattern.values(), *re.findall("[0-9][0-9.,]*", str(self.fields.get("marks")))


def tried(fields: Mapping[str, Value], settings: Record, lang: str) -> Tried | None:
    """None if anything at all is said against it."""
    deck = Deck("", settings, [Record({"id": "1", **fields}, 0, lang=lang)])
    cards, problems = FAMILIES["questions"].judge(deck)
    if problems or len(cards[0].answers) != 1:
        return None
    (answer,) = cards[0].answers.values()
    return Tried({**fields, **answer_field(cards[0], lang), **_to_a_tenth(answer, lang)}, cards[0], answer)


def answer_field(card: Card, lang: str) -> dict[str, str]:
    """Empty unless it has one answer, and one that can be typed."""
    first, *others = card.answers.values()
    text = " ".join(render(first.text, lang).split())
    try:
        if isinstance(first.value, Exact) and has_root(first.value):
            parse_quantity(text, lang=lang, decimal_point=True)
    except CardgenError:
        return {}
    return {} if others or first.true_size else {"answer": text.lower() if isinstance(first.value, Truth) else text}


def _to_a_tenth(answer: Answer, lang: str) -> dict[str, str]:
    """A root that a generated card finds is to be rounded."""
    if answer.written or not isinstance(answer.value, Exact) or not has_root(answer.value):
        return {}
    value, power = answer.value.with_pi(answer.pi), answer.dimension
    return {"answer": "≈ " + render(spell_rounded(value, answer.unit, power, 1), lang)}
