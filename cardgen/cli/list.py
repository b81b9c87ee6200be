"""`cardgen list`: the decks that come with cardgen."""

from cardgen import api
from cardgen.cli.commands import subcommand
from cardgen.cli.console import Console
from cardgen.parameters import Parameter
from cardgen.words import Catalog

T = Catalog(__file__, "subcommands")


@subcommand(T("about-list"), Parameter("json", bool, T("json-option")))
def command(console: Console, json: bool = False) -> None:
    shipped = api.shipped_decks()
    width = max(map(len, shipped), default=0)
    for name, path in shipped.items():
        deck = api.load(name)
        title, count = deck.settings.text("title", name), len(deck.cards)
        if json:
            console.json({"deck": name, "game": deck.game, "title": title, "cards": count, "path": str(path)})
        else:
            console.say(T("listed", name=name.ljust(width), title=title, count=count))
