"""Playing one game: a round, or a match of several in which the start moves one seat left each round."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from cardgen.play.protocol import State, Table


def turn_cap(cards: int) -> int:
    """A round still under way after this many turns counts as blocked."""
    return max(1000, 10 * cards)


def play_out(state: State, choose: Callable[[], Any], cap: int) -> None:
    while not state.over and state.turn <= cap:
        state.apply(choose())


def play_round(table: Table[Any], rng: Random, first: int, cap: int) -> State:
    state: State = table.deal(rng, first)
    play_out(state, table.seat_players(state, rng), cap)
    return state


class Result(NamedTuple):
    """`winners` is empty when the game is blocked, and has several seats when a match is tied."""

    winners: list[int]
    totals: list[int]


def result_of(rounds: list[State]) -> Result:
    totals = [sum(points) for points in zip(*(state.scores() for state in rounds), strict=True)]
    if len(rounds) == 1:
        return Result([] if rounds[0].winner is None else [rounds[0].winner], totals)
    if not all(state.over for state in rounds):
        return Result([], totals)
    lowest = min(totals)
    return Result([seat for seat, total in enumerate(totals) if total == lowest], totals)
