"""Making the system misbehave. Python announces each rename, chmod, open or bind, whichever function asked for it."""

import sys
from contextlib import contextmanager
from functools import cache

_reactions = []


@cache
def _listen():
    def react(event, args):
        for awaited, reaction in _reactions:
            if event == awaited:
                reaction(*args)

    sys.addaudithook(react)


@contextmanager
def before_each(event, reaction):
    """Call `reaction` with the arguments of each such audit event. What it raises is what the system call raises."""
    _listen()
    _reactions.append((event, reaction))
    try:
        yield
    finally:
        _reactions.remove((event, reaction))


def cardgen_after(prelude):
    """The command line of a `cardgen` process that runs some Python first."""
    return [sys.executable, "-c", f"{prelude}\nimport runpy\nrunpy.run_module('cardgen', run_name='__main__')"]
