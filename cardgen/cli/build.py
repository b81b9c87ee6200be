"""`cardgen build`: check decks, then write their kits."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardgen import api
from cardgen.cli.commands import Argument, Option, subcommand
from cardgen.cli.console import Console
from cardgen.cli.decks import reporting, show_problems, verified
from cardgen.cli.outputs import DEFAULT_FOLDER, FOLDER, FORCE_OUTPUT
from cardgen.cli.printing import print_options
from cardgen.errors import UsageError
from cardgen.games import GAME
from cardgen.kit.classroom import read_tables
from cardgen.kit.options import PrintOptions, read_options
from cardgen.parameters import Parameter
from cardgen.words import Catalog, Message

T = Catalog(__file__, "subcommands")
_DECKS = Argument("decks", T("deck"), many=True, required=False)
_TABLES = Option(Parameter("tables", str, T("help-tables"), many=True), label=T("deck-and-count"))
_JSON = Parameter("json", bool, T("built-json-option"))


@subcommand(T("about-build"), _DECKS, FOLDER, FORCE_OUTPUT, _TABLES, GAME, _JSON, *print_options())
def command(
    console: Console,
    decks: tuple[str, ...],
    output: str = DEFAULT_FOLDER,
    tables: str | None = None,
    game: str | None = None,
    force: bool = False,
    json: bool = False,
    **options: Any,
) -> None:
    printing = read_options(options)  # wrong usage is told once, and before any deck is read
    options |= {"lang": console.requested_lang, "force": force}
    if bool(decks) == (tables is not None):
        raise UsageError(T("decks-and-tables") if decks else T("nothing-to-build"))
    if tables is not None:
        return _build_class(console, read_tables(tables), output, printing, game, options, json)
    for rank, source in enumerate(_one_per_folder(decks, output)):
        if printing.for_class:
            # The sets of one build may meet in one room, so each deck's symbols follow the last one's.
            options["first_set"] = printing.symbol(rank * printing.sets) + 1
        with reporting(console, json=json):
            report = verified(source, printing, game=game)
            kit = api.build(report, output, **options)
            show_problems(console, report)
            _tell(
                console, T("built", name=report.deck.name, count=len(report.cards)), kit, report.lang if json else None
            )
    return None


def _build_class(
    console: Console,
    tables: Sequence[tuple[str, int]],
    output: str,
    printing: PrintOptions,
    game: str | None,
    options: dict[str, Any],
    json: bool,
) -> None:
    sources, reports = dict.fromkeys(source for source, _ in tables), {}
    for source in sources:
        with reporting(console, json=json):
            reports[source] = verified(source, printing, game=game)
            show_problems(console, reports[source])
    if len(reports) == len(sources):
        with reporting(console, json=json):
            kit = api.build(out=output, tables=[(reports[source], count) for source, count in tables], **options)
            built = T("built-class", decks=len(reports), tables=sum(count for _, count in tables))
            _tell(console, built, kit, reports[tables[0][0]].lang if json else None)


def _tell(console: Console, built: Message, kit: api.Kit, json_lang: str | None) -> None:
    """With JSON, whose texts are in the kit's language, all else goes to standard error."""
    if json_lang:
        printed = kit.to_json(console.requested_lang or json_lang)
        console.json({**printed, "ok": True, "files": [*map(str, kit.paths)]})
    err = json_lang is not None
    console.say(built, err=err)
    for path in kit.paths:
        console.say(f"  {path}", err=err)
    for note in kit.notes:
        console.announce("note", note, err=err)


def _one_per_folder(decks: tuple[str, ...], output: str) -> list[str]:
    by_folder: dict[str, str] = {}
    for source in decks:
        name = Path(source).stem
        # To Windows and macOS, names that differ only by case are one folder.
        first = by_folder.setdefault(name.casefold(), source)
        if os.path.normpath(first) != os.path.normpath(source):
            raise UsageError(T("shared-folder", first=first, second=source, folder=Path(output, name)))
    return [*by_folder.values()]
