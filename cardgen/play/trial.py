"""The short play test of `check`: seeded, and bounded whatever the size of the deck."""

from collections.abc import Sequence
from random import Random

from cardgen.play.protocol import C, Engine, Finding
from cardgen.play.setting import usual_settings
from cardgen.play.verdict import summary
from cardgen.words import Catalog

T = Catalog(__file__)

GAMES = 200
TURN_BUDGET = 8000
MOST_CARDS = 120


def trial(engine: Engine[C], cards: Sequence[C]) -> list[Finding]:
    """A note for each number of players, or nothing if the deck cannot be played."""
    if any(finding.severity == "error" for finding in engine.playability(cards)):
        return []
    sample = cards if len(cards) <= MOST_CARDS else Random(0).sample(cards, MOST_CARDS)
    notes = []
    for setting in usual_settings(engine, sample):
        found = summary(setting, setting.play(range(GAMES), TURN_BUDGET))
        key = "trial" if sample is cards else "trial-of-sample"
        notes.append(Finding("note", "play-test", T(key, found=found, cards=len(sample))))
    return notes
