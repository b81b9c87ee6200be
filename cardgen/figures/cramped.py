"""Figures that print too small to be read."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from cardgen.paper.pen import Size
from cardgen.words import Message, Text


class Cramped(NamedTuple):
    """Why a figure prints too small. Unless it `is_cause`, it only suffers from another card or from a setting."""

    code: str
    message: Message
    is_cause: bool


@runtime_checkable
class Shrinking(Protocol):
    """A card whose figure shrinks to fit its box, even past what can be read."""

    def too_small(self, rooms: Sequence[Size], card: Text) -> Cramped | None:
        """In the best of the `rooms` that a printed card offers. `card` is that card's size, in words."""
