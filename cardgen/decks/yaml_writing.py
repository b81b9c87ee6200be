"""Decks as tidy YAML, which any other YAML reader understands the same way."""

import dataclasses
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from cardgen.decks.coordinates import names_arc
from cardgen.decks.model import Deck, Value
from cardgen.decks.schema import CARDS, Field, Shape

_PLAIN = re.compile(r"(?:[\w(√]|-(?=[\w(√]))[^\n:#\[\]{}?\xa0]*(?<! )")
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d{0,5}[1-9])?|0")
_NOT_TEXT = re.compile(r"[-\d._]+(?:e[-+]?\d+)?|-?0[xob]\w+|y|n|yes|no|on|off|true|false|null", re.IGNORECASE)


@dataclass(frozen=True)
class YamlWriter:
    """Writes a game's fields. `spellings` gives their keys, where those are not the English names."""

    settings: Sequence[Field]
    card_fields: Sequence[Field]
    spellings: Mapping[Field, str] = dataclasses.field(default_factory=dict)

    def key(self, field: Field) -> str:
        return self.spellings.get(field, field.name)

    def deck(self, deck: Deck) -> str:
        cards = [line for card in deck.cards for line in self.card(card.values)]
        return "\n".join(self.record(deck.settings.values, self.settings) + self.card_list(cards)) + "\n"

    def card_list(self, cards: list[str], indent: int = 0) -> list[str]:
        return [f"{' ' * indent}{flow(self.key(CARDS))}:{'' if cards else ' []'}", *cards]

    def record(self, values: Mapping[str, Value], fields: Iterable[Field], indent: int = 0) -> list[str]:
        present = (field for field in fields if field.name in values)
        return [line for field in present for line in self.field(field, values[field.name], indent)]

    def card(self, values: Mapping[str, Value], indent: int = 2) -> list[str]:
        first, *rest = self.record(values, self.card_fields, indent + 2) or ["{}"]
        return [" " * indent + "- " + first.lstrip(), *rest]

    def field(self, field: Field, value: Value, indent: int, key: str | None = None) -> list[str]:
        opening = f"{' ' * indent}{key or flow(self.key(field))}:"
        if field.shape is Shape.TEXTS:
            return [opening, *(f"{' ' * indent}  - {_scalar(str(text))}" for text in value)]
        if not isinstance(value, str):
            return [f"{opening} {flow(value)}"]
        if field.shape is Shape.ROWS and not value.startswith(" "):
            return [f"{opening} |", *(f"{' ' * indent}  {row}".rstrip() for row in value.split("\n"))]
        return [f"{opening} {_scalar(value)}"]


def flow(value: object) -> str:
    """A value on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        items = ", ".join(map(flow, value))
        return items if len(value) == 1 and names_arc(items) else f"[{items}]"
    text = str(value)
    return _quoted(text) if "," in text else _scalar(text)


def _scalar(text: str) -> str:
    plain = _PLAIN_NUMBER.fullmatch(text) or (_PLAIN.fullmatch(text) and not _NOT_TEXT.fullmatch(text))
    return text if plain else _quoted(text)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
