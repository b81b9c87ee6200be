"""`cardgen new`: write a deck to start from."""

from pathlib import Path

from cardgen import api
from cardgen.cli.commands import Argument, Option, subcommand
from cardgen.cli.console import Console
from cardgen.cli.decks import load, reporting
from cardgen.cli.outputs import FORCE
from cardgen.parameters import Parameter
from cardgen.words import Catalog

T = Catalog(__file__, "subcommands")


@subcommand(
    T("about-new", games=[*api.games()]),
    Argument("game", T("game")),
    Argument("file", T("file")),
    Option(Parameter("from", str, T("from-option")), label=T("deck")),
    FORCE,
)
def command(console: Console, game: str, file: str, force: bool = False, **options: str) -> None:
    with reporting(console):
        original = load(options["from"]) if "from" in options else None
        for loss in api.new(game, Path(file), like=original, lang=console.lang, force=force):
            console.announce(loss.severity, loss.message)
        console.say(T("wrote-deck", path=file))
