"""What a teacher is told before play: how long it lasts, and where it blocks. Seeded, and quick enough for any kit."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.errors import UsageError
from cardgen.parameters import read_parameters
from cardgen.play import verdict
from cardgen.play.protocol import C, Engine, Flaw
from cardgen.play.setting import Setting, usual_settings
from cardgen.play.tally import Z_95, Estimate, Tally
from cardgen.words import Catalog, Message

T = Catalog(__file__, "outlook")

GAMES = 150
TURN_BUDGET = 2600
MOST_CARDS = 120
_STEPS = (1, 5, 10, 15, 30, 60)


class Outlook(NamedTuple):
    """A round lasts `minutes` on average, and one in ten passes `long_minutes`. `blocking` is empty if all is well."""

    minutes: int
    long_minutes: int
    blocking: list[Message]


def outlook(engine: Engine[C], cards: Sequence[C], seconds: int) -> Outlook | None:
    """At `seconds` a move, over every number of players. None for a deck that is unplayable, or too long to time."""
    if len(cards) > MOST_CARDS or any(finding.severity == "error" for finding in engine.playability(cards)):
        return None
    options = read_parameters(engine.PARAMETERS, {})
    played = {setting.players: _play(setting) for setting in usual_settings(engine, cards)}
    moves = sum((tally.round_moves for tally in played.values()), Counter[int]())
    minutes = sorted(count * seconds / 60 for count in moves.elements())
    mean, long = sum(minutes) / len(minutes), minutes[len(minutes) * 9 // 10]
    margin = Z_95 * math.hypot(*(each - mean for each in minutes)) / len(minutes)
    rates = {players: tally.blocking() for players, tally in played.items()}
    blocking = [*_blocking(Setting(engine, cards, 0, 0, options), rates)]
    # The pace is only assumed, so even a well-known mean is rounded by a fifth.
    return Outlook(_rounded(mean, max(margin, mean / 5)), _rounded(long, max(2 * margin, long / 5)), blocking)


def _play(setting: Setting[C]) -> Tally:
    return setting.play(range(GAMES), TURN_BUDGET)


def _rounded(minutes: float, doubt: float) -> int:
    step = next((step for step in _STEPS if step >= doubt), _STEPS[-1])
    return max(1, round(minutes / step)) * step


def _blocking(setting: Setting[C], rates: dict[int, Estimate]) -> Iterator[Message]:
    """The numbers of players at which rounds often block, then what helps at the worst of them."""
    often = [players for players, rate in rates.items() if verdict.is_flawed(Flaw.BLOCKS, rate)]
    if not often:
        return
    rounds, worst = setting.engine.ROUNDS_NAME, max(often, key=rates.__getitem__)
    yield T("blocks", rounds=rounds, rates=[T("rate", players=each, rate=_in_words(rates[each])) for each in often])
    others = [players for players in rates if players not in often and verdict.helps(rates[worst], rates[players])]
    cures = [(rates[players], verdict.other_players(players)) for players in others]
    for label, changed in verdict.remedies(Flaw.BLOCKS, replace(setting, players=worst)):
        try:
            after = _play(changed).blocking()
        except UsageError:
            continue
        cures += [(after, label)] * verdict.helps(rates[worst], after)
    if not cures:
        yield T("no-cure")
        return
    best = sorted(cures, key=lambda cure: cure[0])[:2]
    yield T("cures", changes=[T("cure", change=label, rate=_in_words(rate)) for rate, label in best])


def _in_words(rate: Estimate) -> Message:
    """A hundred rounds or so tell one in three from one in five, and no more."""
    if rate.value < 0.05:
        return T("rarely")
    if rate.value > 0.85:
        return T("nearly-always")
    fractions = ((1, 10), (1, 5), (1, 3), (1, 2), (3, 4))
    part, whole = min(fractions, key=lambda fraction: abs(fraction[0] / fraction[1] - rate.value))
    return T("times-in", part=part, whole=whole)
