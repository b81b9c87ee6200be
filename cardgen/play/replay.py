"""One game told move by move: the first game that a simulation plays with the same seed."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from cardgen.play.match import play_out, result_of, turn_cap
from cardgen.play.protocol import Engine, State, Table
from cardgen.play.setting import read_setting
from cardgen.words import Catalog, Message

T = Catalog(__file__)


def replay(
    engine: Engine[Any],
    cards: Sequence[Any],
    *,
    players: int | None = None,
    seed: int = 0,
    options: Mapping[str, object] | None = None,
) -> list[Message]:
    setting = read_setting(engine, cards, players, seed, options or {})
    table, rng, cap = setting.table(), Random(setting.seed), turn_cap(len(cards))
    story: list[Message] = []
    if table.rounds == 1:
        _tell_round(table, rng, 0, cap, story)
        return story
    rounds = []
    for number in range(table.rounds):
        story.append(T("round", number=number + 1, rounds=table.rounds))
        rounds.append(_tell_round(table, rng, number % table.players, cap, story))
        story.append(T("scores", scores=list(rounds[-1].scores()), totals=result_of(rounds).totals))
    winners = [seat + 1 for seat in result_of(rounds).winners]
    key = "match-blocked" if not winners else "match-won" if len(winners) == 1 else "match-tied"
    return [*story, T(key, players=winners)]


def _tell_round(table: Table[Any], rng: Random, first: int, cap: int, story: list[Message]) -> State:
    state: State = table.deal(rng, first)
    choose = table.seat_players(state, rng)

    def choose_aloud() -> Any:
        action = choose()
        story.append(T("move", turn=state.turn, move=table.narrate(state, action)))
        return action

    story.extend(table.describe(state))
    play_out(state, choose_aloud, cap)
    if state.winner is not None:
        story.append(T("won", player=state.winner + 1, turns=state.turn))
    else:
        story.append(T("blocked") if state.over else T("capped", cap=cap))
    return state
