"""The command line: a thin front on `cardgen.api`, with one module a command."""

import gc

from cardgen.cli.program import main

__all__ = ["main", "run"]


def run() -> None:
    """The program, as a process of its own."""
    # Nearly all that a command allocates lives to its end, so the collector's usual pace only costs time.
    gc.set_threshold(200_000)
    try:
        main()
    finally:
        gc.freeze()
