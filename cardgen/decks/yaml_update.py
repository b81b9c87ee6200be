"""Saving an edited deck over its YAML source, changing only the lines that the edits concern."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardgen.decks.assembly import card_lists
from cardgen.decks.diagnostics import Severity
from cardgen.decks.model import Deck, Record
from cardgen.decks.names import Vocabulary, fields_of
from cardgen.decks.reading import parse_deck, to_data
from cardgen.decks.schema import CARDS, ID, Field, Schema
from cardgen.decks.tree import Node
from cardgen.decks.yaml_layout import Block, Layout, indent_of
from cardgen.decks.yaml_writing import card_lines, deck_lines, field_lines, flow, record_lines


def update_yaml(source: str, deck: Deck, origins: Sequence[int | None], schemas: Sequence[Schema]) -> str:
    """`source` brought up to date with `deck`. `origins[i]` is the index in `source` of card i, or None if it is new.

    Comments, spellings and whatever could not be read stay; only the lines of a deleted card go with it.
    """
    old = _read(source, schemas)
    origins = [origin if origin in range(len(old.cards)) else None for origin in origins]
    if to_data(old) == to_data(deck) and origins == list(range(len(origins))):
        return source
    update = _Update(Layout(source), old, deck, origins, schemas)
    patched = update.patched()
    if patched is not None:
        result = _read(patched, schemas)
        if to_data(result) == to_data(deck) and _error_codes(result) <= _error_codes(old) | {"no-cards"}:
            return patched.replace("\n", "\r\n") if "\r\n" in source else patched
    return update.rewritten()


def _read(source: str, schemas: Sequence[Schema]) -> Deck:
    return parse_deck(source.encode(errors="replace"), "deck.yaml", schemas)


def _error_codes(deck: Deck) -> set[str]:
    return {problem.code for problem in deck.diagnostics if problem.severity is Severity.ERROR}


def _written(record: Record) -> dict[str, Any]:
    """The values that stand in the file, without those that the reader supplied."""
    return {name: value for name, value in record.values.items() if name in record.places}


class _Update:
    def __init__(
        self, layout: Layout, old: Deck, deck: Deck, origins: list[int | None], schemas: Sequence[Schema]
    ) -> None:
        self._layout = layout
        self._old = old
        self._deck = deck
        self._cards = list(zip(deck.cards, origins, strict=True))
        self._settings, self._card_fields = fields_of(deck.game, schemas)
        self._card_names = Vocabulary(self._card_fields)

    def patched(self) -> str | None:
        """The source with its changed lines replaced, or None if it is not laid out one key and one card a block."""
        layout, root = self._layout, self._layout.root
        lists = card_lists(root)
        if len(lists) != 1 or root.style == "[":
            return None
        cards_key, cards = lists[0]
        everything = range(len(layout.lines))
        keys = self._keys(root, everything)
        body = next((block.body for key, block in keys if key is cards_key), everything)
        listed = self._card_list(cards_key, cards.items or [], body)
        if listed is None:
            return None
        names = Vocabulary([*self._settings, CARDS])
        old, new = _written(self._old.settings), self._deck.settings.values
        return "\n".join(self._mapping(keys, everything, names, old, new, {CARDS: listed})) + "\n"

    def _keys(self, mapping: Node, rows: range) -> list[tuple[Node, Block]]:
        # A key that an alias brings stands elsewhere, or nowhere.
        keys = {key.start[0]: key for key, _ in mapping.pairs or [] if key.start[0] in rows and not key.fault}
        return [(keys[block.body.start], block) for block in self._layout.blocks(sorted(keys), rows)]

    def _mapping(
        self,
        keys: list[tuple[Node, Block]],
        rows: range,
        names: Vocabulary,
        old: Mapping[str, Any],
        new: Mapping[str, Any],
        ready: Mapping[Field, list[str]],
    ) -> list[str]:
        """A block mapping's lines, without the dash that may open it. `ready` gives some fields' lines as they are."""
        layout, indent = self._layout, keys[0][0].start[1]
        present = {names.find(key.text) for key, _ in keys}
        added = [field for field in names.fields if field not in present and new.get(field.name) != old.get(field.name)]
        lines = layout.slice(keys[0][1].above)
        for key, block in keys:
            field = names.find(key.text)
            earlier = [other for other in added if field and names.fields.index(other) < names.fields.index(field)]
            added = added[len(earlier) :]
            above = [] if key is keys[0][0] else layout.slice(block.above)
            lines += record_lines(new, earlier, indent) + above
            if field and field in ready:
                lines += ready[field]
            elif field is None or new.get(field.name) == old.get(field.name):
                first, *rest = layout.slice(block.body)
                lines += [" " * indent + first[indent:] if indent else first, *rest]
            else:
                lines += self._changed(field, key, block, new.get(field.name))
        return lines + record_lines(new, added, indent) + layout.slice(range(keys[-1][1].body.stop, rows.stop))

    def _changed(self, field: Field, key: Node, block: Block, value: Any) -> list[str]:
        (row, indent), comments = key.start, self._layout.comments_in(block.body)
        if not value:
            return [" " * indent + comment for comment in comments]
        spelling = re.match(r"[^:]*", self._layout.lines[row][indent:])
        first, *rest = field_lines(field, value, indent, spelling[0] if spelling else None)
        return ["  ".join([first, *comments]), *rest]

    def _card_list(self, key: Node, nodes: list[Node], rows: range) -> list[str] | None:
        layout = self._layout
        below = range(rows.start + 1, rows.stop)
        starts = layout.text.item_rows(below.start, below.stop)
        if len(starts) != len(nodes):
            return None
        blocks = layout.blocks(starts, below)
        indent = indent_of(layout.lines[starts[0]]) if starts else key.start[1] + 2
        lines = [re.sub(r": *\[ *\]", ":", layout.lines[rows.start], count=1)]
        introductions = self._introductions(blocks)
        for position, (card, origin) in enumerate(self._cards):
            if origin is None:
                lines += card_lines(card.values, self._card_fields, indent)
            else:
                lines += introductions.pop(origin, [])
                lines += self._card(nodes[origin], blocks[origin].body, self._old.cards[origin], card, position)
        left_over = [line for above in introductions.values() for line in above]
        return lines + left_over + layout.slice(range(blocks[-1].body.stop if blocks else below.start, below.stop))

    def _introductions(self, blocks: list[Block]) -> dict[int, list[str]]:
        """The lines above each card. A comment above a deleted card may head a group, so it passes to the next."""
        kept = {origin for _, origin in self._cards}
        introductions: dict[int, list[str]] = {}
        pending: list[str] = []
        for index, block in enumerate(blocks):
            if index in kept or self._layout.comments_in(block.above):
                pending += self._layout.slice(block.above)
            if index in kept:
                introductions[index], pending = pending, []
        return {**introductions, len(blocks): pending}

    def _card(self, node: Node, rows: range, old: Record, card: Record, position: int) -> list[str]:
        layout, before, values = self._layout, _written(old), dict(card.values)
        if ID.name not in before and card.id == str(position + 1):
            del values[ID.name]
        if values == before:
            return layout.slice(rows)
        indent, keys = indent_of(layout.lines[rows.start]), self._keys(node, rows)
        if node.fault:
            unread = [f"{' ' * indent}# {line.strip()}" for line in layout.slice(rows)]
            return unread + card_lines(card.values, self._card_fields, indent)
        if node.style == "[" or not keys:
            return ["  ".join([f"{' ' * indent}- {self._flow_card(node, values)}", *layout.comments_in(rows)])]
        lines = self._mapping(keys, rows, self._card_names, before, values or card.values, {})
        first = next(
            (row for row, line in enumerate(lines) if not line.lstrip().startswith("#") and line.strip()), None
        )
        if first is not None and keys[0][0].start[0] == rows.start:
            lines[first] = f"{' ' * indent}-{lines[first][indent + 1 :]}"
        return lines

    def _flow_card(self, node: Node, values: Mapping[str, Any]) -> str:
        spelt: dict[str, object] = {}
        pending = dict(values)
        for key, value in node.pairs or []:
            if (field := self._card_names.find(key.text)) is None:
                spelt[key.text] = _plain(value)
            elif field.name in pending:
                spelt[key.text] = pending.pop(field.name)
        return flow(spelt | pending)

    def rewritten(self) -> str:
        """The deck written afresh, each comment above the card that it followed, or else at the top."""
        starts = [card.place.line or 0 for card in self._old.cards]
        in_order = starts == sorted(starts)
        notes: dict[int | None, list[str]] = {}
        kept = {origin for _, origin in self._cards}
        for line, note in sorted(self._notes()):
            introduces = self._layout.lines[line - 1].lstrip().startswith("#")
            owner = bisect_right(starts, line) - (not introduces)
            owned = in_order and owner in kept and line >= (self._old.settings.place_of(CARDS.name).line or 0)
            notes.setdefault(owner if owned else None, []).append(note)
        head = notes.pop(None, []) + record_lines(self._deck.settings.values, self._settings)
        cards = (
            [*(f"  {note}" for note in notes.pop(origin, [])), *card_lines(card.values, self._card_fields)]
            for card, origin in self._cards
        )
        return deck_lines(head, cards)

    def _notes(self) -> Iterator[tuple[int, str]]:
        """The comments by line number, and as comments the lines that the reader had to drop."""
        yield from ((row + 1, comment) for row, comment in self._layout.comments.items())
        for line in {problem.place.line for problem in self._old.diagnostics if problem.code != "no-cards"}:
            if line and line <= len(self._layout.lines):
                yield line, f"# {self._layout.lines[line - 1].strip()}"


def _plain(node: Node) -> object:
    if node.pairs is not None:
        return {key.text: _plain(value) for key, value in node.pairs}
    return node.text if node.items is None else [_plain(item) for item in node.items]
