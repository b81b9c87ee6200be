"""`cardgen generate`: make a deck to order. Each game brings its own options."""

from functools import partial
from pathlib import Path
from typing import Any

from cardgen import api
from cardgen.cli import diagnostics
from cardgen.cli.commands import Command, Group, Option
from cardgen.cli.console import Console
from cardgen.cli.decks import reporting, show_problems, verified
from cardgen.cli.outputs import FORCE, file_option
from cardgen.decks.writing import dump_deck
from cardgen.errors import UsageError
from cardgen.games import SCHEMAS, family_for
from cardgen.generators.decks import TOPIC, parameters
from cardgen.parameters import Parameter
from cardgen.words import Catalog, Text

T = Catalog(__file__, "subcommands")
# The topic's own generator checks these two.
BY_TOPIC = (TOPIC, Parameter("level", str, T("level-option")), Parameter("cards", int, T("cards-option")))
SHARED_OPTIONS = (
    Option(Parameter("like", str, T("like-option")), label=T("deck")),
    Parameter("seed", int, T("seed-option"), 0),
    file_option(T("deck-file-option")),
    FORCE,
)


def generate(
    console: Console,
    game: str | None = None,
    like: str | None = None,
    output: str | None = None,
    force: bool = False,
    **request: Any,
) -> None:
    if game is None and like is None and not request.get("topic"):
        raise UsageError(T("nothing-to-generate", games=[*api.games()]))
    with reporting(console):
        original = None if like is None else verified(like)
        deck = api.generate(game, like=original, lang=console.requested_lang, **request)
        diagnostics.show(console, deck, deck.diagnostics)
        if output is None:
            console.write_bytes(dump_deck(deck, ".yaml", SCHEMAS)[0])
            show_problems(console, api.check(deck, play=True))
        else:
            diagnostics.show(console, deck, api.save(deck, Path(output), force=force))
            written = api.check(Path(output), play=True)
            show_problems(console, written)
            console.say(T("generated" if written.ok else "generated-with-errors", path=output, count=len(deck.cards)))


class Generate(Group):
    member_label = T("optional-game")
    members_title = T("games")

    def members(self) -> dict[str, Text]:
        return {name: T("game-options", title=game.title, name=name) for name, game in api.games().items()}

    def load(self, name: str) -> Command:
        game = api.games()[name]
        about = T("about-generate-game", title=game.title)
        return Command(about, [*parameters(family_for(game)), *SHARED_OPTIONS], partial(generate, game=name))


command = Generate(T("about-generate"), (*BY_TOPIC, *SHARED_OPTIONS), generate)
