"""A request to play, checked once for the simulation, the replay and the advice."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Generic

from cardgen.errors import CardgenError, UsageError
from cardgen.parameters import Arguments, Parameter, read_parameters
from cardgen.play.protocol import C, Dealer, Engine, Remedy
from cardgen.play.tally import Tally, play_games
from cardgen.words import Catalog

T = Catalog(__file__)

PLAYERS = Parameter("players", int, T("players-help"))
GAMES = Parameter("games", int, T("games-help"), default=1000, bounds=(1, 1_000_000))
SEED = Parameter("seed", int, T("seed-help"), default=0)


@dataclass(frozen=True)
class Setting(Generic[C]):
    engine: Engine[C]
    cards: Sequence[C]
    players: int
    seed: int
    options: Arguments

    def dealer(self) -> Dealer:
        return self.engine.set_table(self.cards, self.players, self.options)

    def changed_by(self, remedy: Remedy) -> "Setting[C]":
        cards = self.cards if remedy.keep is None else [self.cards[position] for position in remedy.keep]
        options = Arguments({**self.options, **remedy.options})
        return replace(self, cards=cards, players=remedy.teams or self.players, options=options)

    def play(self, games: Iterable[object], turn_budget: float = inf) -> Tally:
        return play_games(self.dealer(), len(self.cards), games, self.seed, turn_budget)


def usual_settings(engine: Engine[C], cards: Sequence[C]) -> Iterator[Setting[C]]:
    """With the default options, for each number of players that the cards are enough for."""
    for players in engine.PLAYERS:
        setting = Setting(engine, cards, players, 0, read_parameters(engine.PARAMETERS, {}))
        try:
            setting.dealer()
        except UsageError:
            continue
        yield setting


def read_setting(
    engine: Engine[C], cards: Sequence[C], players: object, seed: object, options: Mapping[str, object]
) -> Setting[C]:
    """With no number of players, the most that the game allows."""
    for finding in engine.playability(cards):
        if finding.severity == "error":
            raise CardgenError(finding.message)
    fewest, most = engine.PLAYERS[0], engine.PLAYERS[-1]
    seats = Parameter(PLAYERS.name, int, PLAYERS.help, default=most, bounds=(fewest, most))
    asked = read_parameters((seats, SEED), {"players": players, "seed": seed})
    return Setting(
        engine, cards, asked.whole("players"), asked.whole("seed"), read_parameters(engine.PARAMETERS, options)
    )
