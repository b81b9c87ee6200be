"""Which games each family of decks can play."""

import re

from cardgen.activities.activity import Game
from cardgen.cards.families import FAMILIES, Family
from cardgen.decks.model import Deck
from cardgen.decks.schema import Field, Schema
from cardgen.errors import UsageError
from cardgen.geometry.levels import Level
from cardgen.parameters import Parameter
from cardgen.registry import GAMES
from cardgen.words import Catalog, excerpt, fold

T = Catalog(__file__)


def games_for(family: Family) -> list[Game]:
    """The first is its usual one."""
    suited = [game for game in GAMES.values() if family.topics.issuperset(game.needs)]
    return suited + [game for game in GAMES.values() if family.asks and game.takes_questions and game not in suited]


def family_for(game: Game) -> Family:
    """The one whose usual game it is, or else the first that can play it."""
    return min(
        (each for each in FAMILIES.values() if game in games_for(each)), key=lambda each: games_for(each).index(game)
    )


def game_named(name: str) -> Game:
    """By its name or its title."""
    games = {fold(each): game for game in GAMES.values() for each in (game.title, game.name)}
    if fold(name) not in games:
        raise UsageError(T("no-such-game", text=excerpt(name), names=[*GAMES]))
    return games[fold(name)]


def game_for(deck: Deck, family: Family, name: str | None) -> Game:
    """The one that is named, if the deck's questions allow it, or else the deck's own."""
    game, fitting = game_named(name or deck.game or ""), games_for(family)
    if game not in fitting:
        needs, names = [T(f"needs-{topic}") for topic in game.needs], [each.name for each in fitting]
        raise UsageError(T("game-does-not-fit", name=deck.name, game=game.label, needs=needs, names=names))
    return game


def _tells(field: str, text: str) -> bool:
    """Whether this value of a card's field shows that its deck is one of questions."""
    if field != "ask" and (
        field != "marks"
        or not re.search(r"(?i)\?|\b(?:calcul|find|trouv|d[ée]termin|work|[dé]*montr|show|prove|donn|solve)", text)
    ):
        return False
    from cardgen.cards.exercise import asks_more

    return asks_more(text, is_question=field == "ask")


GAME = Parameter("game", str, T("game-help", names=[*GAMES]))
_LEVEL = Field("level", "niveau", accepts=lambda text: Level.named(text) is not None)
SCHEMAS = tuple(
    Schema(
        name,
        {game.name: game.title for game in games_for(family)},
        family.card_fields,
        (_LEVEL, *family.settings),
        _tells if family.asks else None,
    )
    for name, family in FAMILIES.items()
)
