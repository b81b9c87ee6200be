"""Which of cardgen's options the page offers."""

from dataclasses import replace

from cardgen.editor import limits
from cardgen.games.registry import GAMES
from cardgen.kit.options import PRINT_PARAMETERS
from cardgen.parameters import Parameter
from cardgen.play.setting import PLAYERS

# A font is a path, which no request may name; "all" and "rounds" would multiply the work of one request.
_WITHHELD = {"font", "all", "rounds"}


def print_parameters() -> list[Parameter]:
    """Where the command line writes every part by default, the page downloads the one file that holds them all."""
    return [replace(each, default="kit") if each.name == "only" else each for each in _offered(PRINT_PARAMETERS)]


def generate_parameters(game: str) -> list[Parameter]:
    offered = _offered(GAMES[game].generator.PARAMETERS)
    return [
        replace(each, bounds=(each.bounds[0], min(each.bounds[1], limits.CARDS))) if each.bounds else each
        for each in offered
    ]


def play_parameters(game: str) -> list[Parameter]:
    return _offered((PLAYERS, *GAMES[game].engine.PARAMETERS))


def _offered(parameters: tuple[Parameter, ...]) -> list[Parameter]:
    return [parameter for parameter in parameters if parameter.name not in _WITHHELD]
