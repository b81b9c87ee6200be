"""A text with other letters for its points, and its words as they were."""

import re
import unicodedata
from collections.abc import Mapping

# Capitals that stand for points, unlike those of « L'aire » and "Find".
_NAME = re.compile(r"(?<![^\W\d])(?:[A-Z]\u0302?['’′]*)+(?![\w\u0300-\u036f]|['’][a-z])")


def point_names(text: str) -> list[str]:
    """Each as its letters, with no hat or prime."""
    return [_letters(name) for name in _NAME.findall(unicodedata.normalize("NFD", text))]


def relettered(text: str, table: Mapping[str, str]) -> str:
    """Capitals that are not all in the `table` are a word."""

    def renamed(name: re.Match[str]) -> str:
        return name[0].translate(str.maketrans({**table})) if table.keys() >= {*_letters(name[0])} else name[0]

    return unicodedata.normalize("NFC", _NAME.sub(renamed, unicodedata.normalize("NFD", text)))


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name))
