"""From a deck's cards to the loops, their two files, and what the teacher should know of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from cardgen.activities.activity import Made
from cardgen.activities.edition import Edition, Part
from cardgen.activities.links import Link
from cardgen.activities.loop.cards import loop_sheets
from cardgen.activities.loop.chain import Chainer, scrambled
from cardgen.activities.loop.key import key_pages
from cardgen.activities.questions import NOTHING_TO_ASK, own_prompt
from cardgen.cards.card import Card
from cardgen.errors import CardgenError, UsageError
from cardgen.geometry.figure import Topic
from cardgen.words import Catalog, Message

T = Catalog(__file__)

SHORTEST = 3
# A new answer may round to one that the deck has, and then be of no use.
_SPARE = 4


def make(edition: Edition, pupils: int, ask: str, seed: int) -> Made:
    edition = edition.to_play()
    if not edition.cards:
        raise CardgenError(T("only-constructions"))
    rng, question = Random(seed), _question(edition.cards, ask)
    chainer = Chainer([edition.cards], question, rng, edition.look.lang)
    longest = chainer.apart(pupils)
    if question and len(longest) < pupils and (added := edition.more(question, pupils - len(longest) + _SPARE, rng)):
        chainer = Chainer([edition.cards, added], question, rng, edition.look.lang)
        longest = chainer.apart(pupils)
    if len(longest) < min(SHORTEST, pupils):
        raise CardgenError(T("too-few-answers", count=len(longest), fewest=SHORTEST))
    loops = chainer.loops(pupils, longest)
    notes = [*_notes(loops, edition.cards, question, len(longest))]
    notes += [T("constructions-left-out", count=len(edition.unplayed))] * bool(edition.unplayed)
    parts = {
        "loop": Part(T("title"), partial(loop_sheets, [scrambled(loop, rng) for loop in loops], edition)),
        "loop-key": Part(T("key-title"), partial(key_pages, loops, edition)),
    }
    return Made({name: [part] for name, part in parts.items()}, notes, partial(_to_json, loops))


def _question(cards: Sequence[Card], ask: str) -> Topic | None:
    if not ask and any(map(own_prompt, cards)):
        return None
    settled = [question for question in Topic if any(question in card.answers for card in cards)]
    if not settled:
        raise CardgenError(NOTHING_TO_ASK)
    if ask and ask not in settled:
        raise UsageError(T("cannot-ask", asked=T(ask), others=[T(each.value) for each in settled]))
    return Topic(ask) if ask else settled[0]


def _notes(
    loops: Sequence[Sequence[Link]], own: Sequence[Card], question: Topic | None, longest: int
) -> Iterator[Message]:
    indexes = {card.index for card in own}
    if added := len({link.asks.index for loop in loops for link in loop} - indexes):
        yield T("added", count=added)
    if len(loops) > 1:
        sizes = [T("groups-of", count=count, size=size) for size, count in Counter(map(len, loops)).items()]
        yield T("split-natures" if question is Topic.NATURE else "split", longest=longest, sizes=sizes)


def _to_json(loops: Sequence[Sequence[Link]], lang: str) -> dict[str, object]:
    return {"loops": [[link.to_json(lang) for link in loop] for loop in loops]}
