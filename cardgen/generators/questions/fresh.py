"""The same exercises with other numbers."""

import re
from collections.abc import Container, Hashable, Mapping, Sequence
from fractions import Fraction
from random import Random

from cardgen.cards.card import Card
from cardgen.cards.duplicates import Sized
from cardgen.decks.model import Deck, Record, Value
from cardgen.generators.order import Generated
from cardgen.generators.questions.patterns import typed_number
from cardgen.generators.questions.trial import Tried, tried
from cardgen.geometry.units import UNIT_PATTERN
from cardgen.progress import track
from cardgen.words import Catalog

T = Catalog(__file__)

_WORDED = ("marks", "measures", "ask")
_MEASURE = re.compile(rf"(?<![\w.,/√])([0-9]+(?:[.,][0-9]+)?)(π? ?(?:°|(?:{UNIT_PATTERN})(?!\w)|$))")
_SCALES = tuple(map(Fraction, ("2", "3", "1/2", "3/2", "4", "5/2")))
_TURNS = (2, -2, 4, -4, 6, -6)


def generate_like(deck: Deck, cards: Sequence[Card], seed: int) -> Generated:
    random, fresh, kept = Random(seed), list[Mapping[str, object]](), 0
    # Any card of the model may have to be kept, so none of them is a fresh one either.
    taken = {*map(_likeness, cards)}
    for card in track(cards, T("writing")):
        record = deck.cards[card.index]
        twin = _twin(record, deck.settings, random, taken)
        taken |= {_likeness(twin.card)} if twin else set()
        fresh.append(twin.fields if twin else record.values)
        kept += twin is None
    return Generated(deck.settings.values, fresh, [T("some-kept", count=kept)] * bool(kept))


def _likeness(card: Card) -> Hashable:
    return card.likeness() if isinstance(card, Sized) else card.index


def _twin(record: Record, settings: Record, random: Random, taken: Container[Hashable]) -> Tried | None:
    """It takes as many steps, at the same level."""
    fields = {name: value for name, value in record.values.items() if name != "answer"}
    if (model := tried(fields, settings, record.lang)) is None:
        return None
    for scale, turn in zip(random.sample(_SCALES, len(_SCALES)), random.sample(_TURNS, len(_TURNS)), strict=True):
        changed = {name: _changed(fields[name], scale, turn, record.lang) for name in _WORDED if name in fields}
        twin = tried(fields | changed, settings, record.lang) if fields | changed != fields else None
        is_alike = twin and (twin.steps, twin.answer.level) == (model.steps, model.answer.level)
        if (
            twin
            and is_alike
            and _likeness(twin.card) not in taken
            and (not twin.is_repeatable or twin.answer == model.answer)
        ):
            return twin
    return None


def _changed(value: Value, scale: Fraction, turn: int, lang: str) -> Value:
    """Equal angles stay equal, supplementary ones supplementary, and a right one right."""

    def changed(found: re.Match[str]) -> str:
        number, unit = Fraction(found[1].replace(",", ".")), found[2]
        if "°" in unit:
            return typed_number(number + turn * ((number < 90) - (90 < number < 180)), lang) + unit
        return typed_number(number * scale ** (2 if re.search("[²2]|sq", unit) else 1), lang) + unit

    return _MEASURE.sub(changed, value) if isinstance(value, str) else [_MEASURE.sub(changed, str(e)) for e in value]
