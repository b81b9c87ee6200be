"""YAML text as a tree, built from the parser's events: no value is interpreted and no limit is overrun."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

import yaml

from cardgen.decks import limits
from cardgen.decks.diagnostics import Place
from cardgen.decks.faults import Fault
from cardgen.decks.text import shown
from cardgen.decks.tree import Node, Position
from cardgen.decks.yaml_loaders import events_of, without_loose_tabs
from cardgen.decks.yaml_traps import explain_syntax

_NULLS = frozenset({"~", "null", "Null", "NULL"})
_HARMLESS_TAGS = {None, *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "seq", "map", "null"))}
_CHARACTERS_PER_VALUE = 32
_WIDE_SPACE = re.compile("[\xa0\u2009\u202f]")
_LINE_OPENING = re.compile(r"^(?:-?[ \xa0\u2009\u202f])*+(?:[^\n:#\"'\[{]{1,40}:[ \xa0\u2009\u202f]+)?", re.MULTILINE)
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_DASH = re.compile(r" *-(?:\s|$)")
_FIRST_PAIR = re.compile(r"\s*-\s+\{?(\w[\w°]*)\s*:\s*([\w-]+)\s*(?:,|$)")


class YamlText:
    """A YAML file's lines. `root` reads them, once, and leaves in `faults` what belongs to no node."""

    def __init__(self, text: str) -> None:
        self.source = text
        self.lines = _mended(text).split("\n")
        self.faults: list[Fault] = []
        self.alias_rows: set[int] = set()
        self.place = cache(self._place)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0

    def _place(self, row: int) -> Place:
        row = min(row, len(self.lines) - 1)
        return Place(row + 1, None, shown(self.lines[row]))

    @cached_property
    def root(self) -> Node:
        try:
            return self._parse(self.lines, 0)
        except Fault as fault:
            if fault.code == "too-large":
                raise
            self._values = 0
            self.faults.clear()
            return self._salvage(fault)

    def _salvage(self, fault: Fault) -> Node:
        """Read each setting and each card on its own, so that one slip hides neither the others nor the good cards."""
        pairs: list[tuple[Node, Node]] = []
        starts = [row for row, line in enumerate(self.lines) if line[:1].isalpha()]
        if not starts or len(starts) > limits.ITEMS or self.lines[0].startswith("{"):
            raise fault
        damaged = False
        for start, stop in pairwise([*starts, len(self.lines)]):
            cuts = self.item_rows(start, stop)
            head = self._attempt(start, cuts[0] if cuts else stop)
            if head.fault or not head.pairs:
                self.faults.append(head.fault or explain_syntax("", self.place(start)))
                continue
            items = [self._item(first, last) for first, last in pairwise([*cuts, stop])]
            damaged = damaged or any(item.fault for item in items)
            key, value = head.pairs[-1]
            pairs.append((key, Node(place=key.place, items=items) if items else value))
        if not pairs:
            self.faults.clear()
            raise fault
        if not (damaged or self.faults):
            self.faults.append(fault)
        return Node(place=self.place(starts[0]), pairs=pairs)

    def item_rows(self, start: int, stop: int) -> list[int]:
        """The lines in this range that open an item of its outermost list."""
        dashes = [(row, self.lines[row].index("-")) for row in range(start, stop) if _DASH.match(self.lines[row])]
        rows = [row for row, column in dashes if column <= dashes[0][1]]
        if len(rows) > limits.CARDS:
            raise Fault("too-large/cards", self.place(rows[limits.CARDS]), limit=limits.CARDS)
        return rows

    def _item(self, start: int, stop: int) -> Node:
        node = self._attempt(start, stop)
        if node.items:
            return node.items[0]
        if match := _FIRST_PAIR.match(self.lines[start]):
            node.pairs = [(Node(match[1], node.place), Node(match[2], node.place))]
        return node

    def _attempt(self, start: int, stop: int) -> Node:
        try:
            return self._parse(self.lines[start:stop], start)
        except Fault as fault:
            if fault.code == "too-large":
                raise
            return Node(place=self.place(start), fault=fault)

    def _parse(self, lines: list[str], offset: int) -> Node:
        try:
            documents = self._compose(events_of("\n".join(lines) + "\n"), offset)
        except yaml.MarkedYAMLError as error:
            raise self._syntax_fault(error, offset, offset + len(lines) - 1) from None
        except (yaml.YAMLError, UnicodeError):
            raise explain_syntax("", self.place(offset)) from None
        documents = [document for document in documents if not document.is_empty]
        if len(documents) > 1:
            self.faults.append(Fault("bad-yaml/documents", documents[1].place))
        return documents[0] if documents else Node()

    def _syntax_fault(self, error: yaml.MarkedYAMLError, offset: int, last: int) -> Fault:
        # What was never closed is noticed far from where it opened.
        unclosed = re.search("flow|quoted|simple key", error.context or "") and "escape" not in (error.problem or "")
        mark = (error.context_mark if unclosed else error.problem_mark) or error.problem_mark
        row = min(offset + (mark.line if mark else 0), last)
        if (
            row > offset
            and "mapping values" in (error.problem or "")
            and ": " not in self.lines[row - 1].rstrip() + " "
        ):
            row -= bool(re.match(r"[\s-]*\w+ ?:\S", self.lines[row - 1]))
        return explain_syntax(f"{error.context} {error.problem}", self.place(row))

    def _compose(self, events: Iterable[Any], offset: int) -> list[Node]:
        documents: list[Node] = []
        children = documents
        parents: list[tuple[list[Node], Any, int]] = []
        for event in events:
            kind, before = type(event), self._values
            if kind is yaml.ScalarEvent:
                text, style = event.value, event.style or ""
                node = Node("" if not style and text in _NULLS else text, style=style)
                self._values += 1 + len(text) // _CHARACTERS_PER_VALUE
                end = event.end_mark
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                if len(parents) >= limits.DEPTH:
                    raise Fault("too-large/depth", self.place(offset + event.start_mark.line), limit=limits.DEPTH)
                parents.append((children, event, before))
                children = []
                self._values += 1
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                node = Node(items=children) if kind is yaml.SequenceEndEvent else Node(pairs=_paired(children))
                end = event.end_mark
                children, event, before = parents.pop()
                node.style = "[" if event.flow_style else ""
            elif kind is yaml.AliasEvent:
                self.alias_rows.add(offset + event.start_mark.line)
                children.append(self._alias(event.anchor, self.place(offset + event.start_mark.line)))
                continue
            else:
                continue
            start: Position = (offset + event.start_mark.line, event.start_mark.column)
            node.start, node.end, node.place = start, (offset + end.line, end.column), self.place(start[0])
            if self._values > limits.VALUES:
                raise Fault("too-large/values", node.place, limit=limits.VALUES)
            if event.tag not in _HARMLESS_TAGS:
                node.fault = Fault("bad-yaml/sign", node.place, sign="!")
            if event.anchor:
                self._anchors[event.anchor] = (node, self._values - before)
            children.append(node)
        return documents

    def _alias(self, name: str, place: Place) -> Node:
        if name not in self._anchors:
            self._values += 1
            node = Node(place=place, fault=Fault("bad-yaml/sign", place, sign="*"))
        else:
            node, size = self._anchors[name]
            self._values += size
        if self._values > limits.VALUES:
            raise Fault("too-large/values", place, limit=limits.VALUES)
        return node


def _paired(children: list[Node]) -> list[tuple[Node, Node]]:
    """A mapping's pairs, with those that `<<` merges in unless the mapping sets them itself."""
    pairs = list(zip(children[::2], children[1::2], strict=True))
    merged = [value for key, value in pairs if key.text == "<<" and not value.is_text]
    if not merged:
        return pairs
    pairs = [pair for pair in pairs if pair[0].text != "<<"]
    taken = {key.text for key, _ in pairs}
    for source in (source for value in merged for source in value.items or [value]):
        pairs += [pair for pair in source.pairs or [] if pair[0].text not in taken]
        taken.update(key.text for key, _ in source.pairs or [])
    return pairs


def _mended(text: str) -> str:
    """The text with what its author cannot see put right: tabs, no-break spaces, JSON's split characters."""
    if _WIDE_SPACE.search(text):
        text = _LINE_OPENING.sub(lambda opening: _WIDE_SPACE.sub(" ", opening[0]), text)
    if text.lstrip().startswith("{"):
        text = _SURROGATE_PAIR.sub(lambda pair: bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be"), text)
    return without_loose_tabs(text)
