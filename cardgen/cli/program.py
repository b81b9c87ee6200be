"""The `cardgen` program: it loads one command, and turns whatever goes wrong into a message and an exit status."""

import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module
from typing import Any, NoReturn

import click

from cardgen import __version__, progress
from cardgen.cli import windows
from cardgen.cli.commands import Group
from cardgen.cli.console import Console
from cardgen.cli.language import requested_language
from cardgen.cli.status import INTERRUPTED
from cardgen.cli.streams import tolerate_any_character
from cardgen.errors import CardgenError
from cardgen.parameters import Parameter
from cardgen.registry import LESSONS
from cardgen.words import Catalog, Text, excerpt

T = Catalog(__file__)
COMMANDS = (
    "chapter", "build", *LESSONS, "check", "edit", "list", "new", "generate", "convert", "simulate", "export",
    "calibrate",
)  # fmt: skip


class Program(Group):
    member_label = T("command")
    members_title = T("commands")

    def members(self) -> dict[str, Text]:
        return {name: LESSONS[name].words("summary") if name in LESSONS else T(f"summary-{name}") for name in COMMANDS}

    def load(self, name: str) -> click.Command:
        if name in LESSONS:
            from cardgen.cli.lesson import command_for

            return command_for(LESSONS[name])
        command: click.Command = import_module(f"cardgen.cli.{name}").command
        return command

    def invoke(self, ctx: click.Context) -> None:
        if ctx.params["version"]:
            ctx.obj.write(f"cardgen {__version__}")
        elif ctx.args:
            super().invoke(ctx)
        else:
            ctx.obj.write(ctx.get_help(), err=True)
            ctx.exit(2)

    def main(self, args: Sequence[str] | None = None, *_: Any, **__: Any) -> NoReturn:
        tolerate_any_character()
        console = Console()
        on_terminal = sys.stderr is not None and sys.stderr.isatty()
        try:
            args = windows.expanded(sys.argv[1:]) if args is None else args
            console.requested_lang = requested_language(args)
            with progress.watching(console.track) if on_terminal else nullcontext():
                console.worsen(super().main(args, "cardgen", standalone_mode=False, obj=console) or 0)
        except CardgenError as error:
            console.fail(error)
        except (click.Abort, KeyboardInterrupt):
            console.say(T("interrupted"), err=True)
            console.worsen(INTERRUPTED)
        except Exception as error:
            if os.environ.get("CARDGEN_DEBUG"):
                raise
            console.fail(unforeseen(error))
        sys.exit(console.status)


def unforeseen(error: Exception) -> CardgenError:
    if isinstance(error, MemoryError):
        return CardgenError(T("out-of-memory"))
    key = "system-error" if isinstance(error, OSError) else "internal-error"
    return CardgenError(T(key, cause=excerpt(f"{type(error).__name__}: {error}", 200)))


main = Program(T("about"), [Parameter("version", bool, T("version-option"))])
