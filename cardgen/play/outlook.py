"""What a teacher is told before play: how long it lasts with the printed rules, and why they deal as they do."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.play import verdict
from cardgen.play.deals import Deal
from cardgen.play.protocol import C, Flaw
from cardgen.play.tally import Z_95, Estimate
from cardgen.words import Catalog, Message

T = Catalog(__file__, "outlook")

MOST_CARDS = 120
_STEPS = (1, 5, 10, 15, 30, 60)


class Outlook(NamedTuple):
    """A round lasts `minutes` on average, and one in ten passes `long_minutes`. `blocking` is empty if all is well."""

    minutes: int
    long_minutes: int
    blocking: list[Message]


def outlook(deals: Sequence[Deal[C]], seconds: int) -> Outlook | None:
    """At `seconds` a move, over every number of players. None for a deck that is unplayable, or too long to time."""
    if not deals or len(deals[0].setting.cards) > MOST_CARDS:
        return None
    moves = sum((deal.tally.round_moves for deal in deals), Counter[int]())
    minutes = sorted(count * seconds / 60 for count in moves.elements())
    mean, long = sum(minutes) / len(minutes), minutes[len(minutes) * 9 // 10]
    margin = Z_95 * math.hypot(*(each - mean for each in minutes)) / len(minutes)
    blocking = [*_blocking(deals)]
    # The pace is only assumed, so even a well-known mean is rounded by a fifth.
    return Outlook(_rounded(mean, max(margin, mean / 5)), _rounded(long, max(2 * margin, long / 5)), blocking)


def _rounded(minutes: float, doubt: float) -> int:
    step = next((step for step in _STEPS if step >= doubt), _STEPS[-1])
    return max(1, round(minutes / step)) * step


def _blocking(deals: Sequence[Deal[C]]) -> Iterator[Message]:
    """The numbers of players at which rounds would often block, then what the rules do about the worst of them."""
    often = [deal for deal in deals if verdict.is_flawed(Flaw.BLOCKS, deal.usual.blocking())]
    if not often:
        return
    rates = [T("rate", players=deal.players, rate=_in_words(deal.usual.blocking())) for deal in often]
    worst = max(often, key=lambda deal: (deal.remedy is None, deal.usual.blocking()))
    rounds = worst.setting.engine.ROUNDS_NAME
    if worst.remedy is None:
        yield T("no-cure", rounds=rounds, rates=rates)
    else:
        yield T("cure", rounds=rounds, rates=rates, change=worst.remedy.label, rate=_in_words(worst.tally.blocking()))


def _in_words(rate: Estimate) -> Message:
    """A hundred rounds or so tell one in three from one in five, and no more."""
    if rate.value < 0.05:
        return T("rarely")
    if rate.value > 0.85:
        return T("nearly-always")
    fractions = ((1, 10), (1, 5), (1, 3), (1, 2), (3, 4))
    part, whole = min(fractions, key=lambda fraction: abs(fraction[0] / fraction[1] - rate.value))
    return T("times-in", part=part, whole=whole)
