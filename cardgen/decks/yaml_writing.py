"""Decks as tidy YAML, which any other YAML reader understands the same way."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from cardgen.decks.schema import CARDS, Field, Shape

_PLAIN = re.compile(r"(?:[\w(√]|-(?=[\w(√]))[^\n:#\[\]{}?\xa0]*(?<! )")
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d{0,5}[1-9])?|0")
_NOT_TEXT = re.compile(r"[-\d._]+(?:e[-+]?\d+)?|-?0[xob]\w+|y|n|yes|no|on|off|true|false|null", re.IGNORECASE)


def deck_lines(settings: list[str], cards: Iterable[list[str]]) -> str:
    body = [line for card in cards for line in card]
    return "\n".join([*settings, f"{CARDS.name}:" if body else f"{CARDS.name}: []", *body]) + "\n"


def record_lines(values: Mapping[str, Any], fields: Iterable[Field], indent: int = 0) -> list[str]:
    return [line for field in fields if field.name in values for line in field_lines(field, values[field.name], indent)]


def card_lines(values: Mapping[str, Any], fields: Iterable[Field], indent: int = 2) -> list[str]:
    first, *rest = record_lines(values, fields, indent + 2) or ["{}"]
    return [" " * indent + "- " + first.lstrip(), *rest]


def field_lines(field: Field, value: Any, indent: int, key: str | None = None) -> list[str]:
    opening = f"{' ' * indent}{key or field.name}:"
    if field.shape is Shape.ROWS and not value.startswith(" "):
        return [f"{opening} |", *(f"{' ' * indent}  {row}".rstrip() for row in value.split("\n"))]
    return [f"{opening} {_scalar(value) if isinstance(value, str) else flow(value)}"]


def flow(value: object) -> str:
    """A value on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow, value)) + "]"
    text = str(value)
    return _quoted(text) if "," in text else _scalar(text)


def _scalar(text: str) -> str:
    plain = _PLAIN_NUMBER.fullmatch(text) or (_PLAIN.fullmatch(text) and not _NOT_TEXT.fullmatch(text))
    return text if plain else _quoted(text)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
