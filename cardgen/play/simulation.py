"""Many games of one deck, and what they show."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.parameters import Scalar, read_parameters
from cardgen.play import verdict
from cardgen.play.protocol import C, Engine, Flaw, Labelled
from cardgen.play.setting import GAMES, read_setting
from cardgen.play.tally import Tally, share
from cardgen.progress import track
from cardgen.words import Catalog, Message

T = Catalog(__file__)

QUANTILES = {"min": 0, "p10": 0.1, "median": 0.5, "p90": 0.9, "max": 1}
MOST_BINS = 8
MOST_CARDS_LISTED = 5


class Bin(NamedTuple):
    """The share of the games that last from `low` to `high` turns, both included."""

    low: int
    high: int
    share: float


class LeftCard(NamedTuple):
    """The share of the rounds that end with this card, or any one copy of it, in someone's hand."""

    id: str
    share: float


@dataclass(frozen=True)
class Simulation:
    """`wins` and `blocked` are shares of the games and add up to 1. Margins are at 95 %. Seat 0 starts."""

    players: int
    games: int
    rounds: int
    seed: int
    options: dict[str, Scalar]
    wins: list[float]
    win_margins: list[float]
    blocked: float
    blocked_margin: float
    blocked_rounds: float
    blocked_rounds_margin: float
    capped_rounds: float
    turn_cap: int
    mean_turns: float
    turns: dict[str, int]
    lengths: list[Bin]
    mean_scores: list[float]
    left_in_hand: list[LeftCard]
    flaws: list[Flaw]
    verdict: Message
    advice: list[Message]

    def to_json(self, lang: str) -> dict[str, object]:
        return vars(self) | {
            "lengths": [each._asdict() for each in self.lengths],
            "left_in_hand": [card._asdict() for card in self.left_in_hand],
            "flaws": [flaw.value for flaw in self.flaws],
            "verdict": self.verdict.render(lang),
            "advice": [message.render(lang) for message in self.advice],
        }


def simulate(
    engine: Engine[C],
    cards: Sequence[C],
    *,
    players: int | None = None,
    games: int = 1000,
    seed: int = 0,
    options: Mapping[str, object] | None = None,
) -> Simulation:
    setting = read_setting(engine, cards, players, seed, options or {})
    count = read_parameters([GAMES], {"games": games}).whole("games")
    tally = setting.play(track(range(count), T("playing")))
    wins, blocked, blocking = tally.win_shares(), share(tally.blocked_games, tally.games), tally.blocking()
    return Simulation(
        players=setting.players,
        games=tally.games,
        rounds=tally.rounds // tally.games,
        seed=setting.seed,
        options=dict(setting.options),
        wins=[seat.value for seat in wins],
        win_margins=[round(seat.margin, 4) for seat in wins],
        blocked=blocked.value,
        blocked_margin=round(blocked.margin, 4),
        blocked_rounds=blocking.value,
        blocked_rounds_margin=round(blocking.margin, 4),
        capped_rounds=tally.capped_rounds / tally.rounds,
        turn_cap=tally.cap,
        mean_turns=tally.turns / tally.games,
        turns={name: tally.length_quantile(fraction) for name, fraction in QUANTILES.items()},
        lengths=_histogram(tally),
        mean_scores=[points / tally.games for points in tally.points],
        left_in_hand=_left_in_hand(cards, tally),
        flaws=verdict.flaws(tally),
        verdict=verdict.verdict(setting, tally),
        advice=verdict.advice(setting, tally),
    )


def _left_in_hand(cards: Sequence[Labelled], tally: Tally) -> list[LeftCard]:
    copies, left = Counter(card.id for card in cards), Counter[str]()
    for position, count in tally.left_in_hand.items():
        left[cards[position].id] += count
    shares = (LeftCard(id, count / copies[id] / tally.rounds) for id, count in left.items())
    return sorted(shares, key=lambda card: -card.share)[:MOST_CARDS_LISTED]


def _histogram(tally: Tally) -> list[Bin]:
    shortest, longest = min(tally.game_lengths), max(tally.game_lengths)
    width = (longest - shortest) // MOST_BINS + 1
    return [
        Bin(low, low + width - 1, sum(tally.game_lengths[turns] for turns in range(low, low + width)) / tally.games)
        for low in range(shortest, longest + 1, width)
    ]
