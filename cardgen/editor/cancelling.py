"""Stopping long work when the page that asked for it no longer waits."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import TypeVar

from flask import abort, request

from cardgen import progress
from cardgen.words import Message

Item = TypeVar("Item")
_GONE = "waitress.client_disconnected"


@contextmanager
def while_awaited() -> Iterator[None]:
    """Abandon the request at the first step of its work, or at its end, that finds the page gone."""
    # Inside a page there is no connection to watch: its worker is stopped instead.
    with progress.watching(_steps) if _GONE in request.environ else nullcontext():
        yield
    _require_a_listener()


def _steps(items: Sequence[Item], label: Message) -> Iterator[Item]:
    for item in items:
        _require_a_listener()
        yield item


def _require_a_listener() -> None:
    gone = request.environ.get(_GONE)
    if gone and gone():
        abort(408)
