"""The command line: a thin front on `cardgen.api`, with one module a command."""

from cardgen.cli.program import main

__all__ = ["main"]
