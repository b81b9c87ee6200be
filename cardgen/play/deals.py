"""How each number of players is to play a deck: as usual, or with the change that was seen to cure its flaws.

The rules, the teacher's page and `check` all read it here, so that they agree. It is seeded, and quick.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic

from cardgen.play import verdict
from cardgen.play.protocol import C, Engine, Flaw, Remedy
from cardgen.play.setting import Setting, usual_settings
from cardgen.play.tally import Tally

GAMES = 150
TURN_BUDGET = 2600
# Enough for a round that drags to show it.
MOST_CARDS = 500
MOST_BLOCKING = 0.15


@dataclass(frozen=True)
class Deal(Generic[C]):
    """`usual` is how the default setting played. `setting` is the one to print, with any `remedy`, and gave `tally`."""

    players: int
    usual: Tally
    setting: Setting[C]
    tally: Tally
    remedy: Remedy | None = None


def find_deals(engine: Engine[C], cards: Sequence[C]) -> list[Deal[C]]:
    """One for each number of players that the cards are enough for, or none if the deck cannot be played."""
    if any(finding.severity == "error" for finding in engine.playability(cards)):
        return []
    deals: dict[int, Deal[C]] = {}
    for setting in usual_settings(engine, sample_of(cards, MOST_CARDS)):
        deals[setting.players] = _deal(setting, deals)
    return [*deals.values()]


def sample_of(cards: Sequence[C], most: int) -> Sequence[C]:
    return cards if len(cards) <= most else Random(0).sample(cards, most)


def _deal(setting: Setting[C], fewer: dict[int, Deal[C]]) -> Deal[C]:
    """With the first remedy that leaves nothing to cure. Teams play as that many players would."""
    players, usual = setting.players, _play(setting)
    flaws, best = _to_cure(usual), Deal(players, usual, setting, usual)
    for remedy in [remedy for flaw in flaws for remedy in verdict.remedies(flaw, setting) if remedy.keep is None]:
        if remedy.teams in fewer:
            changed, tally = fewer[remedy.teams].setting, fewer[remedy.teams].tally
        else:
            changed = setting.changed_by(remedy)
            tally = _play(changed)
        left = _to_cure(tally)
        if not left:
            return Deal(players, usual, changed, tally, remedy)
        # A deck that is too short for any table can still be kept from blocking.
        if best.remedy is None and left == [Flaw.ENDS_AT_ONCE] and Flaw.BLOCKS in flaws:
            best = Deal(players, usual, changed, tally, remedy)
    return best


def _play(setting: Setting[C]) -> Tally:
    return setting.play(range(GAMES), TURN_BUDGET)


def _to_cure(tally: Tally) -> list[Flaw]:
    """Blocking is cured unless it is surely rare: a needless draw pile does no harm, and a blocked round does."""
    flaws = [flaw for flaw in (Flaw.ENDS_AT_ONCE, Flaw.DRAGS) if verdict.is_flawed(flaw, verdict.MEASURES[flaw](tally))]
    blocking = tally.blocking()
    return flaws + [Flaw.BLOCKS] * (blocking.value > 0 and blocking.value + blocking.margin > MOST_BLOCKING)
