"""Names for files, made from what users typed."""

import re
import unicodedata

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def ascii_words(text: str, limit: int) -> str:
    """The letters and digits of `text`, without accents and parted by hyphens: safe within any file's name."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return "-".join(re.findall("[A-Za-z0-9]+", bare.replace("×", "x")))[:limit].strip("-")


def safe_stem(text: str, limit: int) -> str:
    """A whole name but for its ending, or nothing if `text` gives none that every system allows."""
    stem = ascii_words(text, limit)
    return "" if _WINDOWS_DEVICES.fullmatch(stem) else stem
