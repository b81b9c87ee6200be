"""Where a command speaks: in the user's language, with colour and a progress bar on a terminal only."""

import os
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from typing import Any

import click

from cardgen.cli import windows
from cardgen.cli.language import system_language
from cardgen.cli.streams import json_line, printable
from cardgen.errors import CardgenError, UsageError
from cardgen.words import Catalog, Message, Text, render

T = Catalog(__file__)
COLOURS = {"error": "red", "warning": "yellow", "note": "cyan", "hint": "green"}
_PATIENCE = 0.7  # seconds of work before a progress bar is worth showing
_REDRAW = 0.1
_BAR_WIDTH = 24


class Console:
    """`lang` is the language of messages, `requested_lang` that of `--lang` if given, and `status` the exit status."""

    def __init__(self) -> None:
        self.requested_lang: str | None = None
        self.status = 0
        self._next_bar = time.monotonic() + _PATIENCE
        self._bar_length = 0

    @property
    def lang(self) -> str:
        return self.requested_lang or system_language()

    def word(self, text: Text) -> str:
        return printable(render(text, self.lang))

    def say(self, text: Text = "", *, err: bool = False) -> None:
        self.write(self.word(text), err=err)

    def write(self, styled: str, *, err: bool = False) -> None:
        """Print text that is already worded. Its styles are dropped off a terminal."""
        self._erase_bar()
        stream = sys.stderr if err else sys.stdout
        on_terminal = stream is not None and stream.isatty()
        colour = on_terminal and not os.environ.get("NO_COLOR") and windows.turn_on_colour(err=err)
        # Left to choose the stream, click would send UTF-8 to a console that says it is ASCII.
        click.echo(styled, stream, color=colour)

    def write_bytes(self, content: bytes) -> None:
        """A file's content, on standard output, whatever the console's encoding."""
        self._erase_bar()
        click.echo(content, nl=False)

    def json(self, value: object) -> None:
        self.write(json_line(value))

    def label(self, kind: str, code: str = "") -> str:
        """`error[code]:`, `warning:`, `note:` or `hint:`, in its colour."""
        return click.style(self.word(T(kind, code=f"[{code}]" if code else "")), fg=COLOURS[kind], bold=True)

    def announce(self, kind: str, message: Message, *, err: bool = True) -> None:
        """An error, a warning or a note that has no place in a deck, with its hint."""
        self.write(f"{self.label(kind)} {self.word(message)}", err=err)
        if hint := message.hint(self.lang):
            self.write(f"  {self.label('hint')} {printable(hint)}", err=err)

    def fail(self, error: CardgenError) -> None:
        """Report a failure and remember it in the exit status. The command may go on."""
        self.announce("error", error.message)
        self.worsen(2 if isinstance(error, UsageError) else 1)

    def worsen(self, status: int) -> None:
        self.status = max(self.status, status)

    def track(self, items: Sequence[Any], label: Message) -> Iterator[Any]:
        """A `progress.Tracker` for a terminal."""
        for done, item in enumerate(items):
            if (now := time.monotonic()) >= self._next_bar:
                self._next_bar = now + _REDRAW
                self._draw_bar(label, done / len(items))
            yield item
        self._erase_bar()

    def _draw_bar(self, label: Message, share: float) -> None:
        bar = ("█" * int(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, "░")
        line = f"{bar} {share:4.0%}  {self.word(label)}"[: shutil.get_terminal_size().columns - 1]
        print(f"\r{line.ljust(self._bar_length)}", end="", file=sys.stderr, flush=True)
        self._bar_length = len(line)

    def _erase_bar(self) -> None:
        if self._bar_length:
            print(f"\r{' ' * self._bar_length}\r", end="", file=sys.stderr, flush=True)
            self._bar_length = 0
