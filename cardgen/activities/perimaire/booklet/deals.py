"""The deal that the pupils' rules give for each number of players."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.activities.edition import Edition
from cardgen.activities.perimaire.engine import PLAYERS
from cardgen.words import Catalog, Message

T = Catalog(__file__, "rulebook")


class Way(NamedTuple):
    """With no `hand`, all the cards are dealt."""

    players: int
    hand: int = 0
    in_teams: bool = False
    restarts: bool = False


def ways_to_play(edition: Edition) -> list[Way]:
    settings = {deal.players: deal.setting for deal in edition.deals}
    return [
        Way(players, each.options.whole("hand"), each.players != players, each.options.switch("restart"))
        if (each := settings.get(players))
        else Way(players)
        for players in PLAYERS
    ]


def deal_sentences(ways: Sequence[Way], count: int) -> list[Message]:
    """Numbers of players that deal alike share a sentence."""

    def deal(way: Way) -> tuple[str, int, int]:
        if way.in_teams:
            return "deal-in-teams", 0, 0
        if way.hand:
            return "deal-with-pile", way.hand, 0
        each, spare = divmod(count, way.players)
        return "deal-with-spare" if spare else "deal", each, spare

    return [
        T(key, players=[way.players for way in alike], each=each, spare=spare)
        for (key, each, spare), alike in groupby(ways, deal)
    ]
