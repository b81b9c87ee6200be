"""What is wrong with the way a deck plays, and which changes were seen to help."""

from collections.abc import Iterator

from cardgen.errors import UsageError
from cardgen.play.protocol import C, Flaw, Remedy
from cardgen.play.setting import Setting
from cardgen.play.tally import Estimate, Tally
from cardgen.words import Catalog, Message

T = Catalog(__file__)

MEASURES = {
    Flaw.BLOCKS: Tally.blocking,
    Flaw.DRAGS: Tally.round_length,
    Flaw.ENDS_AT_ONCE: Tally.suddenness,
    Flaw.UNFAIR: Tally.seat_gap,
}
LIMITS = {Flaw.BLOCKS: 0.2, Flaw.DRAGS: 200, Flaw.ENDS_AT_ONCE: 0.5, Flaw.UNFAIR: 0.05}
FEWEST_GAMES = 100
TEST_GAMES = 1000
TEST_TURNS = 100_000
WORTHWHILE = 0.75


def flaws(tally: Tally) -> list[Flaw]:
    """The measures that pass their limit by more than their margin of error."""
    if tally.games < FEWEST_GAMES:
        return []
    return [flaw for flaw, measure in MEASURES.items() if is_flawed(flaw, measure(tally))]


def is_flawed(flaw: Flaw, measured: Estimate) -> bool:
    return measured.value - measured.margin > LIMITS[flaw]


def helps(before: Estimate, after: Estimate) -> bool:
    return after.value <= WORTHWHILE * before.value and after.value + after.margin < before.value + before.margin


def verdict(setting: Setting[C], tally: Tally) -> Message:
    if tally.games < FEWEST_GAMES:
        return T("too-few-games", fewest=FEWEST_GAMES)
    values = figures(setting, tally)
    sentences = [T(flaw.value, **values) for flaw in flaws(tally)] or [T("sound", **values)]
    return T("sentences", sentences=sentences)


def advice(setting: Setting[C], tally: Tally) -> list[Message]:
    """For each flaw, the changes that cut its measure by a quarter or more when played, best first."""
    return [message for flaw in flaws(tally) for message in advise(flaw, setting, MEASURES[flaw](tally))]


def advise(
    flaw: Flaw, setting: Setting[C], before: Estimate, games: int = TEST_GAMES, turns: int = TEST_TURNS
) -> list[Message]:
    tried, helpful, is_cured = [], [], False
    for remedy in _changes(flaw, setting):
        if remedy.last_resort and is_cured:
            continue
        label, changed = remedy.label, setting.changed_by(remedy)
        try:
            tally = changed.play(range(games), turns)
        except UsageError:  # the options asked for do not suit this number of players
            continue
        tried.append(label)
        after = MEASURES[flaw](tally)
        if helps(before, after):
            is_cured = is_cured or (not remedy.teams and after.value <= LIMITS[flaw])
            helpful.append((after.value, T(f"cure-{flaw}", change=label, **figures(changed, tally))))
    if tried and not helpful:
        return [T(f"no-cure-{flaw}", changes=tried)]
    return [message for _, message in sorted(helpful, key=lambda cure: cure[0])]


def _changes(flaw: Flaw, setting: Setting[C]) -> Iterator[Remedy]:
    # Gaps between seats cannot be compared from one number of seats to another, and a pupil alone is no remedy.
    if flaw is not Flaw.UNFAIR:
        for players in setting.engine.PLAYERS:
            if players not in (1, setting.players):
                yield Remedy(T("other-players", players=players), teams=players)
    yield from remedies(flaw, setting)


def remedies(flaw: Flaw, setting: Setting[C]) -> list[Remedy]:
    return setting.engine.remedies(flaw, setting.cards, setting.players, setting.options)


def figures(setting: Setting[C], tally: Tally) -> dict[str, object]:
    best, worst = max(tally.wins), min(tally.wins)
    low, high = (round(100 * wins / tally.games) for wins in (worst, best))
    return {
        "players": setting.players,
        "rounds": setting.engine.ROUNDS_NAME,
        "blocked": round(100 * tally.blocking().value),
        "turns": round(tally.round_length().value),
        "sudden": round(100 * tally.suddenness().value),
        "best_seat": tally.wins.index(best) + 1,
        "worst_seat": tally.wins.index(worst) + 1,
        "best": high,
        "worst": low,
        "shares": T("one-share", share=low) if low == high else T("shares", low=low, high=high),
    }


def summary(setting: Setting[C], tally: Tally) -> Message:
    """The main figures, in one sentence."""
    return T("summary", played=tally.rounds, **figures(setting, tally))
