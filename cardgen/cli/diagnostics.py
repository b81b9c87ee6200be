"""Diagnostics for a person: what is wrong, where, the line as it stands in the file, and the way out."""

from collections import Counter
from collections.abc import Iterable

import click

from cardgen.cli.console import COLOURS, Console
from cardgen.cli.streams import printable
from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Deck
from cardgen.words import Catalog, Message, excerpt

T = Catalog(__file__)
_MAX_LINES = 12
_MAX_COLUMNS = 140


def show(console: Console, deck: Deck, diagnostics: Iterable[Diagnostic], *, err: bool = True) -> None:
    for diagnostic in diagnostics:
        heading, *details = _lines(console, deck, diagnostic)
        console.write("\n".join([heading, *details, ""]) if details else heading, err=err)


def without_notes(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [diagnostic for diagnostic in diagnostics if diagnostic.severity is not Severity.NOTE]


def tally(diagnostics: Iterable[Diagnostic]) -> list[Message]:
    """« 2 errors », « 1 warning »."""
    counts = Counter(diagnostic.severity for diagnostic in without_notes(diagnostics))
    return [T(f"{severity}-count", count=counts[severity]) for severity in Severity if counts[severity]]


def _lines(console: Console, deck: Deck, diagnostic: Diagnostic) -> Iterable[str]:
    place, severity = diagnostic.place, diagnostic.severity
    position = place.cell or str(place.line or "")
    margin = " " * max(len(position), 1)
    yield f"{console.label(severity, diagnostic.code)} {click.style(console.word(diagnostic.message), bold=True)}"
    if position or diagnostic.card or severity is not Severity.NOTE:
        where = f"{deck.path or deck.name}:{position}" if position else str(deck.path or deck.name)
        card = f", {console.word(T('card', id=excerpt(diagnostic.card)))}" if diagnostic.card else ""
        yield f"{margin}{_frame('-->')} {printable(where)}{card}"
    if source := [_shorten(line) for line in place.source.rstrip().splitlines()[:_MAX_LINES]]:
        yield _frame(f"{margin} |")
        for number, line in enumerate(source):
            yield f"{_frame(f'{margin if number else position} |')} {line}"
        underline = ("^" * len(source[-1].lstrip())).rjust(len(source[-1]))
        yield f"{_frame(f'{margin} |')} {click.style(underline, fg=COLOURS[severity], bold=True)}"
    if hint := diagnostic.message.hint(console.lang):
        yield f"{margin} {_frame('=')} {console.label('hint')} {printable(hint)}"


def _frame(text: str) -> str:
    return click.style(text, fg="blue", bold=True)


def _shorten(line: str) -> str:
    return printable(line[:_MAX_COLUMNS].rstrip().expandtabs(4)) + ("…" if len(line) > _MAX_COLUMNS else "")
