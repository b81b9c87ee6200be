"""Keeping standard streams safe: from characters that they cannot encode, and from users' control codes."""

import codecs
import io
import json
import re
import sys
import unicodedata

# Where it can, a stand-in is a spelling that deck files accept, so that a hint may still be copied into one.
_STAND_INS = {
    "√": "sqrt", "⊥": "perp", "∥": "//", "×": "x", "−": "-", "–": "-", "—": "-", "→": "->", "≈": "~", "≠": "!=",
    "≤": "<=", "≥": ">=", "±": "+/-", "²": "^2", "’": "'", "“": '"', "”": '"', "«": '"', "»": '"', "œ": "oe",
    "◣": "L", "◢": "J", "◥": "7", "◤": "F", "█": "#", "░": ".",
}  # fmt: skip
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def tolerate_any_character() -> None:
    codecs.register_error("cardgen", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cardgen")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _STAND_INS.get(char, unaccented or ("" if unicodedata.combining(char) else "?")), error.start + 1


def printable(text: str) -> str:
    """Text that cannot move the cursor or recolour the terminal."""
    return _CONTROLS.sub("?", text)


def json_line(value: object) -> str:
    """JSON on one line. It is escaped to ASCII unless standard output is UTF-8, so that any reader decodes it."""
    is_utf8 = codecs.lookup(getattr(sys.stdout, "encoding", None) or "ascii").name == "utf-8"
    line = json.dumps(value, ensure_ascii=not is_utf8)
    return _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", line)
