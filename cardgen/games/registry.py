"""The games that cardgen knows, by the id that deck files give them."""

from cardgen.games.game import Game

GAMES = {
    "pikpoly": Game("cardgen.games.pikpoly"),
    "perimaire": Game("cardgen.games.perimaire"),
}

SCHEMAS = tuple(game.schema for game in GAMES.values())
