"""From a deck's cards to the two files, and to what the teacher should know of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from string import ascii_uppercase

from cardgen.activities.activity import Made
from cardgen.activities.dealing import askable
from cardgen.activities.edition import Edition, Part
from cardgen.activities.questions import NOTHING_TO_ASK
from cardgen.activities.worksheet.exercises import exercises
from cardgen.activities.worksheet.key import key_pages
from cardgen.activities.worksheet.pages import Version, lay_out
from cardgen.activities.worksheet.versions import Selection, deal, turns
from cardgen.cards.card import Card
from cardgen.errors import CardgenError
from cardgen.paper.colours import Colour
from cardgen.paper.flow import DESIGN_SIZE
from cardgen.words import Catalog, Message

T = Catalog(__file__)

# Pale enough that the squares of a grid can still be counted through it, on a copy of a copy.
_TINT = Colour(0.6, 0.6, 0.6)


def make(edition: Edition, questions: int, count: int, seed: int) -> Made:
    rng = Random(seed)
    cards = askable(edition.cards, 2 * questions * count, rng)
    if not cards:
        raise CardgenError(NOTHING_TO_ASK)
    hands = deal(cards, min(questions, len(cards)), count, rng)
    versions = [
        Version(_name(position), exercises(hand, uses, len(cards)))
        for position, (hand, uses) in enumerate(zip(hands, turns(hands), strict=True))
    ]
    # Figures are black whatever the ink: a photocopier would drop a tint, and a colour could hint at an answer.
    ink = "low" if edition.look.ink == "low" else "grey"
    look = replace(edition.look, colour=_TINT, ink=ink, hints=False, asks=False, full_size=edition.paper == DESIGN_SIZE)
    sheets = lay_out(versions, edition.paper, look, edition.fonts)
    parts = {
        "worksheet": Part(T("title"), sheets.pages),
        "worksheet-key": Part(T("key-title"), partial(key_pages, versions, edition, look)),
    }
    return Made(
        {name: [part] for name, part in parts.items()},
        [*_notes(cards, hands, questions, len(sheets.rows))],
        partial(_to_json, versions),
    )


def _name(position: int) -> str:
    """A to Z, then AA, AB, as a spreadsheet names its columns."""
    before, last = divmod(position, len(ascii_uppercase))
    return (_name(before - 1) if before else "") + ascii_uppercase[last]


def _notes(cards: Sequence[Card], hands: Sequence[Selection], questions: int, pages: int) -> Iterator[Message]:
    if len(cards) < questions:
        yield T("few-figures", count=len(cards))
    if len(cards) > 1 and len({tuple(card.answers.items()) for card in cards}) == 1:
        yield T("one-answer")
    size = len(hands[0].cards)
    if shared := max((one.in_common(other) for one, other in pairwise(hands)), default=0):
        yield T("shared-figures", count=shared, enough=2 * size) if len(cards) < 2 * size else T("shared", count=shared)
    if pages > 1:
        yield T("two-pages") if pages == 2 else T("several-pages", count=pages)


def _to_json(versions: Sequence[Version], lang: str) -> dict[str, object]:
    return {
        "versions": [
            {"name": version.name, "questions": [exercise.to_json(lang) for exercise in version.exercises]}
            for version in versions
        ]
    }
