"""The same exercises with other numbers and letters."""

from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from random import Random

from cardgen.cards.card import Card
from cardgen.cards.duplicates import gist_of
from cardgen.cards.families import FAMILIES
from cardgen.decks.copies import copies_field
from cardgen.decks.model import Deck
from cardgen.generators.order import Generated
from cardgen.generators.questions.trial import answer_field
from cardgen.generators.twins import Twin, twins
from cardgen.progress import track
from cardgen.words import Catalog

T = Catalog(__file__)


def generate_like(deck: Deck, cards: Sequence[Card], seed: int) -> Generated:
    random, fresh, kept = Random(seed), list[Mapping[str, object]](), 0
    # Any card of the model may have to be kept, so none of them is a fresh one either.
    taken = {*map(gist_of, cards)}
    for card in track(cards, T("writing")):
        record = deck.cards[card.index]
        others = twins(FAMILIES["questions"], deck, card, random)
        twin = _newest(others, card, taken)
        taken |= {gist_of(twin.card)} if twin else set()
        own = twin and {**twin.fields, "id": card.id, **answer_field(twin.card, record.lang), **copies_field(record)}
        fresh.append(own or record.values)
        kept += twin is None
    return Generated(deck.settings.values, fresh, [T("some-kept", count=kept)] * bool(kept))


def _newest(others: Iterable[Twin], model: Card, taken: Set[Hashable]) -> Twin | None:
    """With numbers that no card has; or else the model under other letters."""
    relettered = None
    for twin in others:
        if gist_of(twin.card) not in taken:
            return twin
        relettered = relettered or (twin if gist_of(twin.card) == gist_of(model) else None)
    return relettered
