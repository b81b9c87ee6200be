"""A request to play, checked once for the simulation, the replay and the advice."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from cardgen.errors import CardgenError
from cardgen.parameters import Parameter, read_parameters
from cardgen.play.protocol import Engine, Table
from cardgen.play.tally import Tally, play_games
from cardgen.words import Catalog

T = Catalog(__file__)

PLAYERS = Parameter("players", int, T("players-help"))
GAMES = Parameter("games", int, T("games-help"), default=1000, bounds=(1, 1_000_000))
SEED = Parameter("seed", int, T("seed-help"), default=0)


@dataclass(frozen=True)
class Setting:
    engine: Engine[Any]
    cards: Sequence[Any]
    players: int
    seed: int
    options: Mapping[str, Any]

    def table(self) -> Table[Any]:
        return self.engine.set_table(self.cards, self.players, self.options)

    def play(self, games: Iterable[object], turn_budget: float = inf) -> Tally:
        return play_games(self.table(), len(self.cards), games, self.seed, turn_budget)


def read_setting(
    engine: Engine[Any], cards: Sequence[Any], players: object, seed: object, options: Mapping[str, object]
) -> Setting:
    """With no number of players, the most that the game allows."""
    for finding in engine.playability(cards):
        if finding.severity == "error":
            raise CardgenError(finding.message)
    fewest, most = engine.PLAYERS[0], engine.PLAYERS[-1]
    seats = Parameter(PLAYERS.name, int, PLAYERS.help, default=most, bounds=(fewest, most))
    return Setting(engine, cards, seats.read(players), SEED.read(seed), read_parameters(engine.PARAMETERS, options))
