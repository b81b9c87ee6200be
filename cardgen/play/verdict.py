"""What is wrong with the way a deck plays, and which changes were seen to help."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.errors import UsageError
from cardgen.parameters import Arguments
from cardgen.play.protocol import C, Flaw
from cardgen.play.setting import Setting
from cardgen.play.tally import Estimate, Tally
from cardgen.words import Catalog, Message

T = Catalog(__file__)

MEASURES = {Flaw.BLOCKS: Tally.blocking, Flaw.DRAGS: Tally.round_length, Flaw.UNFAIR: Tally.seat_gap}
LIMITS = {Flaw.BLOCKS: 0.2, Flaw.DRAGS: 200, Flaw.UNFAIR: 0.05}
FEWEST_GAMES = 100
TEST_GAMES = 1000
TEST_TURNS = 100_000
WORTHWHILE = 0.75


def flaws(tally: Tally) -> list[Flaw]:
    """The measures that pass their limit by more than their margin of error."""
    if tally.games < FEWEST_GAMES:
        return []
    estimates = {flaw: measure(tally) for flaw, measure in MEASURES.items()}
    return [flaw for flaw, (value, margin) in estimates.items() if value - margin > LIMITS[flaw]]


def verdict(setting: Setting[C], tally: Tally) -> Message:
    if tally.games < FEWEST_GAMES:
        return T("too-few-games", fewest=FEWEST_GAMES)
    values = _figures(setting, tally)
    sentences = [T(flaw.value, **values) for flaw in flaws(tally)] or [T("sound", **values)]
    return T("sentences", sentences=sentences)


def advice(setting: Setting[C], tally: Tally) -> list[Message]:
    """For each flaw, the changes that cut its measure by a quarter or more when played, best first."""
    return [message for flaw in flaws(tally) for message in _advise(flaw, setting, MEASURES[flaw](tally))]


def _advise(flaw: Flaw, setting: Setting[C], before: Estimate) -> list[Message]:
    tried, helpful = [], []
    for label, changed in _changes(flaw, setting):
        try:
            tally = changed.play(range(TEST_GAMES), TEST_TURNS)
        except UsageError:  # the options asked for do not suit this number of players
            continue
        tried.append(label)
        after = MEASURES[flaw](tally)
        if after.value <= WORTHWHILE * before.value and after.value + after.margin < before.value + before.margin:
            helpful.append((after.value, T(f"cure-{flaw}", change=label, **_figures(changed, tally))))
    if tried and not helpful:
        return [T(f"no-cure-{flaw}", changes=tried)]
    return [message for _, message in sorted(helpful, key=lambda cure: cure[0])]


def _changes(flaw: Flaw, setting: Setting[C]) -> Iterator[tuple[Message, Setting[C]]]:
    # Gaps between seats cannot be compared from one number of seats to another.
    if flaw is not Flaw.UNFAIR:
        for players in setting.engine.PLAYERS:
            if players != setting.players:
                yield T("other-players", players=players), replace(setting, players=players)
    for remedy in setting.engine.remedies(flaw, setting.cards, setting.players, setting.options):
        cards = setting.cards if remedy.keep is None else [setting.cards[position] for position in remedy.keep]
        yield remedy.label, replace(setting, cards=cards, options=Arguments({**setting.options, **remedy.options}))


def _figures(setting: Setting[C], tally: Tally) -> dict[str, object]:
    best, worst = max(tally.wins), min(tally.wins)
    return {
        "players": setting.players,
        "rounds": setting.engine.ROUNDS_NAME,
        "blocked": round(100 * tally.blocking().value),
        "turns": round(tally.round_length().value),
        "best_seat": tally.wins.index(best) + 1,
        "worst_seat": tally.wins.index(worst) + 1,
        "best": round(100 * best / tally.games),
        "worst": round(100 * worst / tally.games),
    }


def summary(setting: Setting[C], tally: Tally) -> Message:
    """The main figures, in one sentence."""
    return T("summary", played=tally.rounds, **_figures(setting, tally))
