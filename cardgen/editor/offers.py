"""Which of cardgen's options the page offers."""

from cardgen.editor import limits
from cardgen.games import family_for
from cardgen.generators.decks import parameters
from cardgen.kit.chapter import CHAPTER_PARAMETERS
from cardgen.kit.chapter import T as CHAPTER
from cardgen.kit.handout import options_of
from cardgen.kit.options import PRINT_PARAMETERS
from cardgen.paper.calibration import MAX_OFFSET
from cardgen.parameters import Parameter
from cardgen.play.setting import PLAYERS, SEED
from cardgen.registry import GAMES, LESSONS

MADE = {
    **{name: (each.words("title"), each.words("summary")) for name, each in LESSONS.items()},
    "chapter": (CHAPTER("title"), CHAPTER("contents")),
}
"""What a deck gives besides its games, each with a title and a line about it."""

# A font is a path, which no request may name, and "all" asks for work without bound.
_WITHHELD = {"font", "all", "first_set"}
_TECHNICAL = {"offset", "sets", "bleed", "gap"}
_CEILINGS = {"cards": limits.CARDS, "each": limits.CARDS, "rounds": limits.PLAYED_ROUNDS}


def print_parameters() -> list[Parameter]:
    """Where the command line writes every part by default, the page downloads the one file that holds them all."""
    offered = sorted(_offered(PRINT_PARAMETERS), key=lambda each: (each.name in _TECHNICAL, _is_switch(each)))
    return [_for_the_page(each) for each in offered]


def lesson_parameters(name: str) -> list[Parameter]:
    return _offered(CHAPTER_PARAMETERS if name == "chapter" else options_of(LESSONS[name]))


def generate_parameters(game: str) -> list[Parameter]:
    return sorted(_offered((*parameters(family_for(GAMES[game])), SEED._replace(default=None))), key=_is_switch)


def play_parameters(game: str) -> list[Parameter]:
    return _offered((PLAYERS, *GAMES[game].engine().PARAMETERS))


def unprinted(game: str) -> list[str]:
    """The parts that only other games have, with the options of a board if it has none."""
    lacking = {part for each in GAMES.values() for part in each.part_names}.difference(GAMES[game].part_names)
    return [*sorted(lacking), *(("board_paper", "no_hints") if "board" in lacking else ())]


def _offered(parameters: tuple[Parameter, ...]) -> list[Parameter]:
    return [_capped(parameter) for parameter in parameters if parameter.name not in _WITHHELD]


def _for_the_page(parameter: Parameter) -> Parameter:
    if parameter.name == "offset":
        return parameter._replace(bounds=(-MAX_OFFSET, MAX_OFFSET))
    return parameter._replace(default="kit") if parameter.name == "only" else parameter


def _is_switch(parameter: Parameter) -> bool:
    return parameter.kind is bool


def _capped(parameter: Parameter) -> Parameter:
    if parameter.bounds and parameter.name in _CEILINGS:
        return parameter._replace(bounds=(parameter.bounds[0], _CEILINGS[parameter.name]))
    return parameter
