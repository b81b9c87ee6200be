"""`cardgen convert`: write a deck in another format."""

from pathlib import Path

from cardgen import api
from cardgen.cli import diagnostics
from cardgen.cli.commands import Argument, subcommand
from cardgen.cli.console import Console
from cardgen.cli.decks import DECK, load, reporting
from cardgen.cli.outputs import FORCE
from cardgen.words import Catalog

T = Catalog(__file__, "subcommands")


@subcommand(T("about-convert"), DECK, Argument("file", T("file")), FORCE)
def command(console: Console, deck: str, file: str, force: bool = False) -> None:
    with reporting(console):
        loaded = load(deck)
        losses = api.save(loaded, Path(file), force=force)
        diagnostics.show(console, loaded, [*loaded.diagnostics, *losses])
        console.say(T("wrote", path=file))
