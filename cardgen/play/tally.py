"""Counting what happens over many games."""

from collections import Counter
from collections.abc import Iterable
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from cardgen.play.match import result_of, turn_cap
from cardgen.play.protocol import Dealer, Standing

Z_95 = 1.96
SUDDEN_TURNS = 2


class Estimate(NamedTuple):
    """A measure and the half-width of its 95 % confidence interval."""

    value: float
    margin: float


def share(count: float, total: int) -> Estimate:
    # Two successes and two failures are added (Agresti and Coull), so that a share of 0 still has a margin.
    centre = (count + 2) / (total + 4)
    return Estimate(count / total, Z_95 * sqrt(centre * (1 - centre) / (total + 4)))


class Tally:
    """Seats that tie in a match share its win, so wins and blocked games add up to the number of games."""

    def __init__(self, players: int, cap: int) -> None:
        self.cap = cap
        self.games = self.blocked_games = self.rounds = self.blocked_rounds = self.capped_rounds = self.turns = 0
        self.sudden_rounds = 0
        self.wins = [0.0] * players
        self.points = [0] * players
        self.game_lengths: Counter[int] = Counter()
        self.round_moves: Counter[int] = Counter()
        self.left_in_hand: Counter[int] = Counter()

    def add(self, rounds: list[Standing]) -> None:
        winners, totals = result_of(rounds)
        self.games += 1
        self.blocked_games += not winners
        for seat in winners:
            self.wins[seat] += 1 / len(winners)
        for seat, total in enumerate(totals):
            self.points[seat] += total
        length = 0
        for state in rounds:
            length += min(state.turn, self.cap)
            self.rounds += 1
            self.round_moves[state.moves] += 1
            self.blocked_rounds += state.winner is None
            self.capped_rounds += not state.over
            self.sudden_rounds += state.winner is not None and state.turn <= SUDDEN_TURNS * len(self.wins)
            self.left_in_hand.update(state.cards_in_hand())
        self.turns += length
        self.game_lengths[length] += 1

    def win_shares(self) -> list[Estimate]:
        return [share(wins, self.games) for wins in self.wins]

    def blocking(self) -> Estimate:
        return share(self.blocked_rounds, self.rounds)

    def suddenness(self) -> Estimate:
        """The share of the rounds that are won within two turns a player."""
        return share(self.sudden_rounds, self.rounds)

    def moves_a_round(self) -> float:
        return sum(self.round_moves.elements()) / self.rounds

    def round_length(self) -> Estimate:
        mean = self.turns / self.games
        variance = sum(count * (length - mean) ** 2 for length, count in self.game_lengths.items()) / self.games
        rounds_a_game = self.rounds / self.games
        return Estimate(mean / rounds_a_game, Z_95 * sqrt(variance / self.games) / rounds_a_game)

    def seat_gap(self) -> Estimate:
        """How much more often the best seat wins than the worst."""
        shares = self.win_shares()
        best, worst = max(shares), min(shares)
        return Estimate(best.value - worst.value, best.margin + worst.margin)

    def length_quantile(self, fraction: float) -> int:
        """The fewest turns within which that fraction of the games end."""
        seen = 0
        for length in sorted(self.game_lengths):
            seen += self.game_lengths[length]
            if seen >= fraction * self.games:
                break
        return length


def play_games(dealer: Dealer, cards: int, games: Iterable[object], seed: int, turn_budget: float = inf) -> Tally:
    """Play one game for each item of `games`, or fewer if `turn_budget` turns have been played."""
    rng = Random(seed)
    tally = Tally(dealer.players, turn_cap(cards))
    for _ in games:
        tally.add([dealer.seat(rng, number % dealer.players).play(tally.cap) for number in range(dealer.rounds)])
        if tally.turns >= turn_budget:
            break
    return tally
