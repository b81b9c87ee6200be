"""The one form that YAML, spreadsheets and plain data take before they become a deck."""

from dataclasses import dataclass

from cardgen.decks import limits
from cardgen.decks.diagnostics import NOWHERE, Place
from cardgen.decks.faults import Fault
from cardgen.decks.schema import Field

Position = tuple[int, int]


@dataclass(slots=True)
class Node:
    """A text, a list (`items`) or a mapping (`pairs`). `fault` says why it must not be trusted.

    The rest is YAML's: lines and columns from zero, and `style`, a text's opening sign or `[` for flow style.
    """

    text: str = ""
    place: Place = NOWHERE
    items: "list[Node] | None" = None
    pairs: "list[tuple[Node, Node]] | None" = None
    fault: Fault | None = None
    style: str = '"'
    start: Position = (0, 0)
    end: Position = (0, 0)

    @property
    def is_text(self) -> bool:
        return self.items is None and self.pairs is None

    @property
    def is_empty(self) -> bool:
        return not (self.text.strip() or self.items or self.pairs or self.fault)


class Origin:
    """What a file format knows about a value beyond the tree. By default, nothing."""

    def inspect(self, field: Field, key: Node, value: Node) -> None:
        """Raise a `Fault` if the format has made the value differ from what its author meant."""

    def row_places(self, value: Node, count: int) -> list[Place]:
        """Where each row of a text stands, if they stand apart."""
        return []


def tree_of(data: object) -> Node:
    """The tree of JSON-like data."""
    budget = limits.VALUES

    def convert(value: object, depth: int) -> Node:
        nonlocal budget
        budget -= 1
        if depth > limits.DEPTH:
            raise Fault("too-large/depth", limit=limits.DEPTH)
        if budget < 0:
            raise Fault("too-large/values", limit=limits.VALUES)
        if isinstance(value, dict):
            return Node(pairs=[(convert(key, depth + 1), convert(item, depth + 1)) for key, item in value.items()])
        if isinstance(value, list | tuple):
            return Node(items=[convert(item, depth + 1) for item in value])
        if isinstance(value, int) and value.bit_length() > limits.TEXT_LENGTH:
            raise Fault("too-large/number")
        return Node("" if value is None else str(value).removesuffix(".0" if isinstance(value, float) else ""))

    return convert(data, 0)
