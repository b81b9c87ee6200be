"""How long work tells a front end that it is advancing, without knowing about terminals."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol, TypeVar

from cardgen.words import Message

Item = TypeVar("Item")


class Tracker(Protocol):
    def __call__(self, items: Sequence[Item], label: Message, /) -> Iterable[Item]: ...


_tracker: ContextVar[Tracker | None] = ContextVar("tracker", default=None)


def track(items: Sequence[Item], label: Message) -> Iterable[Item]:
    """Go through `items`, showing progress if someone is watching."""
    tracker = _tracker.get()
    return tracker(items, label) if tracker else items


@contextmanager
def watching(tracker: Tracker) -> Iterator[None]:
    token = _tracker.set(tracker)
    try:
        yield
    finally:
        _tracker.reset(token)
