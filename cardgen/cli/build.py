"""`cardgen build`: check decks, then write their kits."""

import os
from pathlib import Path
from typing import Any

from cardgen import api
from cardgen.cli.commands import subcommand
from cardgen.cli.console import Console
from cardgen.cli.decks import DECKS, reporting, show_problems, verified
from cardgen.cli.outputs import DEFAULT_FOLDER, FOLDER
from cardgen.cli.printing import print_options
from cardgen.errors import UsageError
from cardgen.kit.options import read_options
from cardgen.words import Catalog

T = Catalog(__file__, "subcommands")


@subcommand(T("about-build"), DECKS, FOLDER, *print_options())
def command(console: Console, decks: tuple[str, ...], output: str = DEFAULT_FOLDER, **options: Any) -> None:
    read_options(options)  # wrong usage is told once, and before any deck is read
    for source in _one_per_folder(decks, output):
        with reporting(console):
            report = verified(source)
            kit = api.build(report, output, lang=console.requested_lang, **options)
            show_problems(console, report)
            console.say(T("built", name=report.deck.name, count=len(report.cards)))
            for path in kit.paths:
                console.say(f"  {path}")
            for note in kit.notes:
                console.announce("note", note, err=False)


def _one_per_folder(decks: tuple[str, ...], output: str) -> list[str]:
    by_folder: dict[str, str] = {}
    for source in decks:
        name = Path(source).stem
        # To Windows and macOS, names that differ only by case are one folder.
        first = by_folder.setdefault(name.casefold(), source)
        if os.path.normpath(first) != os.path.normpath(source):
            raise UsageError(T("shared-folder", first=first, second=source, folder=Path(output, name)))
    return [*by_folder.values()]
