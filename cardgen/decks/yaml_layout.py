"""Which lines of a YAML file belong to which key or card, and where its comments are."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardgen.decks.faults import Fault
from cardgen.decks.tree import Node
from cardgen.decks.yaml_tree import YamlText

_DOCUMENT_END = re.compile(r"(?:\.\.\.|---)(?:\s|$)")  # Only in the first column: further in, it is a figure's row.
_COMMENT = re.compile(r"(?<!\S)#.*")


class SourceBlock(NamedTuple):
    """The lines of a key or a card: `body`, and `above` it the comments and blank lines that introduce it."""

    above: range
    body: range


class SourceLines:
    """`comments` gives the text of each comment by its line, from zero."""

    def __init__(self, text: YamlText) -> None:
        self.text = text
        self.lines = text.source.removesuffix("\n").split("\n")
        try:
            self.root = text.root
        except Fault:
            self.root = Node()
        self.comments = dict(self._find_comments())

    def _find_comments(self) -> Iterator[tuple[int, str]]:
        # Nothing follows a comment on its line, so one can only start after the line's last text.
        lines = self.text.lines
        text_ends = [0] * (len(lines) + 1)
        for node in _texts(self.root):
            last, end = node.end
            for row in range(node.start[0] + (node.style in ("|", ">")), last):
                text_ends[row] = len(lines[row])
            text_ends[last] = max(text_ends[last], end)
        for row, line in enumerate(lines):
            if match := _COMMENT.search(line, text_ends[row]):
                yield row, match[0].rstrip()

    def comments_in(self, rows: range) -> list[str]:
        return [self.comments[row] for row in rows if row in self.comments]

    def blocks(self, starts: list[int], rows: range) -> list[SourceBlock]:
        """Share `rows` between the keys or cards that open at `starts`. Comments after the last belong to none."""
        blocks = []
        top = rows.start
        for start, stop in pairwise([*starts, rows.stop]):
            while stop > start + 1 and self._is_aside(stop - 1, indent_of(self.text.lines[start])):
                stop -= 1
            blocks.append(SourceBlock(range(top, start), range(start, stop)))
            top = stop
        return blocks

    def _is_aside(self, row: int, indent: int) -> bool:
        line = self.text.lines[row]
        if not line.strip() or _DOCUMENT_END.match(line):
            return True
        return self.comments.get(row) == line.strip() and indent_of(line) <= indent

    def has_alias(self, rows: range) -> bool:
        return not self.text.alias_rows.isdisjoint(rows)

    def as_comments(self, rows: range, indent: int = 0) -> list[str]:
        lines = [line for line in self.slice(rows) if line.strip()]
        margin = min(map(indent_of, lines), default=0)
        return [f"{' ' * indent}# {line[margin:]}" for line in lines]

    def slice(self, rows: range) -> list[str]:
        return self.lines[rows.start : rows.stop]


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def _texts(node: Node) -> Iterator[Node]:
    """Every text under a node, once, however many aliases repeat it."""
    seen, pending = set(), [node]
    while pending:
        node = pending.pop()
        if id(node) not in seen:
            seen.add(id(node))
            pending += node.items or [part for pair in node.pairs or [] for part in pair]
            if node.text:
                yield node
