"""`cardgen list`: the decks that come with cardgen."""

from cardgen import api
from cardgen.cli.commands import subcommand
from cardgen.cli.console import Console
from cardgen.parameters import Parameter
from cardgen.shelf import shelf
from cardgen.words import Catalog, render

T = Catalog(__file__, "subcommands")


@subcommand(T("about-list"), Parameter("json", bool, T("json-option")))
def command(console: Console, json: bool = False) -> None:
    paths = api.shipped_decks()
    years = {deck.level: deck.level.label.render(console.lang) for deck in shelf()}
    for deck in shelf():
        if json:
            lang = console.requested_lang or "fr"
            words = {"title": render(deck.title, lang), "chapter": render(deck.chapter, lang), "level": deck.level.code}
            path = str(paths[deck.name])
            console.json({"deck": deck.name, "game": deck.game, **words, "cards": deck.cards, "path": path})
        else:
            name = deck.name.ljust(max(map(len, paths)))
            year = years[deck.level].ljust(max(map(len, years.values())))
            game = api.games()[deck.game].label
            console.say(T("listed", name=name, year=year, title=deck.title, game=game, count=deck.cards))
