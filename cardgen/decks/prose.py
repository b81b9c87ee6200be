"""Lists of a teacher's own sentences and names, as one cell or one line holds them."""

import re
from collections.abc import Iterable, Mapping

# French uses semicolons, so a doubled one stands for itself.
_ITEM = re.compile(r"(?:;;|[^;\n])+")
_PAIRING = re.compile("->|[:=→]")


def split_texts(text: str) -> list[str]:
    return [item.replace(";;", ";").strip() for item in _ITEM.findall(text) if item.strip()]


def join_texts(texts: Iterable[str]) -> str:
    return " ; ".join(text.replace(";", ";;") for text in texts)


def split_pairs(text: str) -> list[tuple[str, str]] | None:
    """Read « cerf-volant = deltoïde ; losange = rhombe ». None if some item is no pair."""
    items = split_texts(text[1:-1] if text.startswith("{") and text.endswith("}") else text)
    halves = [[half.strip() for half in _PAIRING.split(item, maxsplit=1)] for item in items]
    if not all(len(pair) == 2 and all(pair) for pair in halves):
        return None
    return [(key, value) for key, value in halves]


def join_pairs(pairs: Mapping[str, str]) -> str:
    return join_texts(f"{key} = {value}" for key, value in pairs.items())
