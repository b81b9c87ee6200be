"""Which of cardgen's options the page offers."""

from dataclasses import replace

from cardgen.editor import limits
from cardgen.games.registry import GAMES
from cardgen.kit.options import PRINT_PARAMETERS
from cardgen.parameters import Parameter
from cardgen.play.setting import PLAYERS, SEED

# A font is a path, which no request may name, and "all" asks for work without bound.
_WITHHELD = {"font", "all"}
_TECHNICAL = {"flip", "offset", "sets", "bleed", "gap"}
_CEILINGS = {"cards": limits.CARDS, "each": limits.CARDS, "rounds": limits.PLAYED_ROUNDS}


def print_parameters() -> list[Parameter]:
    """Where the command line writes every part by default, the page downloads the one file that holds them all."""
    offered = sorted(_offered(PRINT_PARAMETERS), key=lambda each: (each.name in _TECHNICAL, _is_switch(each)))
    return [replace(each, default="kit") if each.name == "only" else each for each in offered]


def generate_parameters(game: str) -> list[Parameter]:
    return sorted(_offered((*GAMES[game].generator.PARAMETERS, replace(SEED, default=None))), key=_is_switch)


def play_parameters(game: str) -> list[Parameter]:
    return _offered((PLAYERS, *GAMES[game].engine.PARAMETERS))


def _offered(parameters: tuple[Parameter, ...]) -> list[Parameter]:
    return [_capped(parameter) for parameter in parameters if parameter.name not in _WITHHELD]


def _is_switch(parameter: Parameter) -> bool:
    return parameter.kind is bool


def _capped(parameter: Parameter) -> Parameter:
    if parameter.bounds and parameter.name in _CEILINGS:
        return replace(parameter, bounds=(parameter.bounds[0], _CEILINGS[parameter.name]))
    return parameter
