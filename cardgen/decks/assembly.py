"""From a tree to a deck: names resolved, values shaped and every problem noted, whatever the file's format."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cardgen.decks import limits
from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.faults import Fault, ReportedFault, T
from cardgen.decks.model import Deck, Record
from cardgen.decks.names import (
    Vocabulary,
    card_vocabulary,
    deck_vocabulary,
    find_game,
    find_language,
    games_of,
    infer_family,
    is_usual,
    playing,
    told_family,
)
from cardgen.decks.schema import CARDS, ID, Field, Schema
from cardgen.decks.shapes import ValueReader
from cardgen.decks.text import clean
from cardgen.decks.tree import Node, Origin
from cardgen.decks.yaml_traps import refuse_split_number
from cardgen.words import closest, excerpt

FORMAT = 1


def assemble(deck: Deck, root: Node, schemas: Sequence[Schema], origin: Origin | None = None) -> None:
    """Fill `deck` from the tree. Raises a `Fault` only for what stops the whole file from being read."""
    _Assembly(deck, schemas, origin or Origin()).run(root)


def card_lists(root: Node) -> list[tuple[Node, Node]]:
    """The `cards` key and its value; several if the key is repeated."""
    names = Vocabulary([CARDS])
    return [(key, value) for key, value in root.pairs or [] if names.find(key.text)]


def _only_knowing(keys: Sequence[str], schemas: Sequence[Schema]) -> Schema | None:
    """A family that has all the others' fields, if one of these keys is of it alone."""
    common = card_vocabulary(schema for schema in schemas if not schema.tells)
    own = [key for key in {*keys} if not common.find(key)]
    return next((each for each in schemas if each.tells and any(map(card_vocabulary([each]).find, own))), None)


class _Assembly:
    def __init__(self, deck: Deck, schemas: Sequence[Schema], origin: Origin) -> None:
        self._deck = deck
        self._schemas = schemas
        self._origin = origin
        self._faults: list[tuple[Record, Fault]] = []
        self._size = 0
        # A line that could not be parsed may be the very one that seems to be missing.
        self._damaged = any(problem.severity == "error" for problem in deck.diagnostics)

    def run(self, root: Node) -> None:
        if root.is_empty:
            raise Fault("empty-file")
        if root.fault or root.pairs is None:
            raise root.fault or Fault("not-a-deck", root.place)
        settings = self._deck.settings
        settings.place = root.place
        self._check_format(root)
        nodes = [node for _, value in card_lists(root) for node in value.items or []]
        if len(nodes) > limits.CARDS:
            raise Fault("too-large/cards", nodes[limits.CARDS].place, limit=limits.CARDS)
        schema, game = self._choose_family(root, nodes)
        self._deck.family = schema.family if schema else None
        schemas = [schema] if schema else self._schemas
        deck_names, card_names = deck_vocabulary(schemas), card_vocabulary(schemas)
        try:
            self._fill(settings, root, deck_names, card_names)
            self._settle(game)
            self._check_card_list(root)
            for node in nodes:
                self._add_card(node, card_names, deck_names)
        finally:
            self._number_cards()
            self._deck.diagnostics += [self._diagnostic(record, fault) for record, fault in self._faults]

    def _report(self, record: Record, fault: Fault) -> None:
        if len(self._faults) >= limits.PROBLEMS:
            raise Fault("too-large/problems", fault.place, limit=limits.PROBLEMS)
        if not isinstance(fault, ReportedFault):
            self._faults.append((record, fault.with_traceback(None)))

    @staticmethod
    def _diagnostic(record: Record, fault: Fault) -> Diagnostic:
        return replace(fault.diagnostic(), card=record.id or None, index=record.index)

    @staticmethod
    def _setting(root: Node, name: str) -> Node:
        names = deck_vocabulary([])
        found = (value for key, value in root.pairs or [] if names.find(key.text) is names.find(name))
        return next(found, Node(place=root.place))

    def _check_format(self, root: Node) -> None:
        node = self._setting(root, "format")
        text = node.text.strip()
        number = re.fullmatch(r"0*(\d{1,100})(?:[.,](\d{1,100}))?", text)
        version = (int(number[1]), int(number[2] or 0)) if number else (0, 0)
        if version > (FORMAT, 0):
            raise Fault("newer-format", node.place, format=excerpt(text), known=FORMAT)
        if text and version < (FORMAT, 0):
            self._report(self._deck.settings, Fault("bad-value/format", node.place, typed=excerpt(clean(text))))

    def _choose_family(self, root: Node, cards: list[Node]) -> tuple[Schema | None, str | None]:
        """With the game. If that is misspelt, the cards are judged all the same, for what they look like."""
        node = self._setting(root, "game")
        name, games = clean(node.text[:100]).strip(), [*games_of(self._schemas)]
        near = None if (game := find_game(name, self._schemas)) else closest(name, games)
        pairs = [pair for card in cards[:100] for pair in (card.pairs or [])[:100]]
        keys, fitting = [key.text for key, _ in pairs], playing(game or near, self._schemas)
        values = ((key.text, each.text) for key, value in pairs for each in (value.items or [value])[:100])
        schema = _only_knowing(keys, self._schemas) if fitting[1:] else None
        # In a game's usual deck, a question among the marks is more likely a slip than another kind of deck.
        if schema not in fitting:
            schema = None if is_usual(game or near, fitting[0]) else told_family(values, fitting)
        schema = schema or infer_family(keys, fitting) or (fitting[0] if game or near else None)
        if name and not game:
            key = "unknown-game/near" if near else "unknown-game"
            self._report(self._deck.settings, Fault(key, node.place, name=excerpt(name), near=near, games=games))
        elif not schema and node.is_empty and not self._damaged:
            self._report(
                self._deck.settings, Fault("missing-game", node.place, lines=[f"game: {each}" for each in games])
            )
        return schema, game or near or (next(iter(schema.games)) if schema else None)

    def _settle(self, game: str | None) -> None:
        """Replace the names of the game, the language and the format by their ids."""
        settings = self._deck.settings
        values = settings.values
        values.pop("game", None)
        if game:
            settings.values = values = {"game": game, **values}
        if "format" in values:
            values["format"] = str(FORMAT)
        if name := settings.text("language"):
            if language := find_language(name):
                values["language"] = language
            else:
                del values["language"]
                settings.unreadable.add("language")
                self._report(settings, Fault("unknown-language", settings.place_of("language"), name=excerpt(name)))

    def _check_card_list(self, root: Node) -> None:
        settings, lists = self._deck.settings, card_lists(root)
        for key, value in lists:
            if value.fault or not (value.items or value.is_empty):
                self._report(settings, value.fault or Fault("bad-value/cards", key.place, name=excerpt(key.text)))
        if all(value.is_empty for _, value in lists) and not (self._damaged or CARDS.name in settings.unreadable):
            self._report(settings, Fault("no-cards", settings.place_of(CARDS.name)))

    def _add_card(self, node: Node, names: Vocabulary, deck_names: Vocabulary) -> None:
        if self._size > limits.VALUES:
            raise Fault("too-large/values", node.place, limit=limits.VALUES)
        card = Record(index=len(self._deck.cards), place=node.place, lang=self._deck.lang)
        self._deck.cards.append(card)
        if node.fault or node.pairs is None:
            self._report(card, node.fault or Fault("bad-value/card", node.place))
            card.unreadable = {field.name for field in names.fields if field is not ID}
            node = Node(pairs=[pair for pair in node.pairs or [] if names.find(pair[0].text) is ID])
        self._fill(card, node, names, deck_names)

    def _fill(self, record: Record, node: Node, names: Vocabulary, elsewhere: Vocabulary) -> None:
        previous: tuple[Field, Node] | None = None
        for key, value in node.pairs or []:
            field = names.find(key.text)
            try:
                if field is None:
                    self._refuse_key(record, key, previous, names, elsewhere)
                elif field.name in record.places:
                    raise Fault("repeated-key", key.place, name=excerpt(clean(key.text)))
                else:
                    record.places[field.name] = key.place
                    if field is not CARDS:
                        self._read(record, field, key, value)
            except Fault as fault:
                self._report(record, fault)
            previous = (field, value) if field else None

    def _read(self, record: Record, field: Field, key: Node, node: Node) -> None:
        reader = ValueReader(field, clean(key.text[:40]).strip(), self._origin)
        try:
            self._origin.inspect(field, key, node)
            value = None if node.is_empty else reader.read(node)
        except Fault:
            record.unreadable.add(field.name)
            raise
        self._size += reader.size
        if value:
            record.values[field.name] = value
            if reader.places:
                record.item_places[field.name] = reader.places

    def _refuse_key(
        self, record: Record, key: Node, previous: tuple[Field, Node] | None, names: Vocabulary, elsewhere: Vocabulary
    ) -> None:
        if previous:
            try:
                refuse_split_number(previous[1], key)
            except Fault:
                record.values.pop(previous[0].name, None)
                record.unreadable.add(previous[0].name)
                raise
        name = excerpt(clean(key.text[:100]))
        near = names.guess(name)
        if elsewhere.find(name) and names.find(near or "") is not CARDS:
            raise Fault(f"unknown-key/{'of-card' if record.index is None else 'of-deck'}", key.place, name=name)
        if record.index is not None and (family := _only_knowing([name], self._schemas)):
            raise Fault("unknown-key/of-game", key.place, name=name, game=next(iter(family.games)))
        glued = ":" in name and names.find(name.partition(":")[0])
        if meant := glued or names.find(near or ""):
            record.unreadable.add(meant.name)
        if glued:
            raise Fault("bad-yaml/space", key.place)
        known = T("keys", en=[field.name for field in names.fields], fr=[field.french for field in names.fields])
        raise Fault("unknown-key/near" if near else "unknown-key", key.place, name=name, near=near, known=known)

    def _number_cards(self) -> None:
        taken = {card.id for card in self._deck.cards}
        number = 0
        for position, card in enumerate(self._deck.cards, 1):
            card.unreadable -= card.values.keys()
            if not card.id:
                number = max(number + 1, position)
                while str(number) in taken:
                    number += 1
                card.values = {ID.name: str(number), **card.values}
