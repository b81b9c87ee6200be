"""`cardgen chapter`: check a deck, then write all that a class needs for it."""

from cardgen import api
from cardgen.cli.commands import subcommand
from cardgen.cli.console import Console
from cardgen.cli.decks import DECK, load, reporting, show_problems
from cardgen.cli.outputs import DEFAULT_FOLDER, FOLDER, FORCE_OUTPUT
from cardgen.cli.printing import as_flag
from cardgen.kit.chapter import CHAPTER_PARAMETERS, T, read_chapter_order


@subcommand(T("about"), DECK, *map(as_flag, CHAPTER_PARAMETERS), FOLDER, FORCE_OUTPUT)
def command(console: Console, deck: str, output: str = DEFAULT_FOLDER, force: bool = False, **options: object) -> None:
    read_chapter_order(options)  # wrong usage is told before the deck is read
    with reporting(console):
        report = api.check(load(deck))
        kit = api.chapter(report, output, force=force, lang=console.requested_lang, **options)
        show_problems(console, report.of_figures())
        console.say(T("written", name=report.deck.name))
        for path in kit.paths:
            console.say(f"  {path}")
        for note in kit.notes:
            console.announce("note", note)
