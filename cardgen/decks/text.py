"""From the bytes that editors and spreadsheets save to clean text."""

import codecs
import re
import unicodedata

from cardgen.decks import limits
from cardgen.decks.encodings import decode_legacy
from cardgen.decks.faults import Fault

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_BREAK = re.compile("\r{1,2}\n|[\r\x0b\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0c\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_CODE_FENCE = re.compile(r"\A```\w* *(?=\n)|(?<=\n)``` *(?=\n*\Z)")  # Comes along when a deck is copied from a page.
_SOURCE_LENGTH = 200


def decode(content: bytes) -> tuple[str, Fault | None]:
    """The text of a file with its line ends made "\\n", and the doubt, if its encoding is not certain."""
    encoding = _wide_encoding(content)
    try:
        text, doubt = content.decode(encoding or "utf-8"), None
    except UnicodeDecodeError:
        if encoding:
            raise Fault("not-text") from None
        text, doubt = decode_legacy(content.removeprefix(codecs.BOM_UTF8))
    sample = text[:4096].rstrip("\0")
    if text.startswith(("%PDF", "{\\rtf")) or len(_CONTROL.findall(sample)) > 2 + len(sample) // 100:
        raise Fault("not-text")
    if max(text.count("\n"), text.count("\r")) > limits.LINES:
        raise Fault("too-large/lines", limit=limits.LINES)
    text = without_controls(text)
    if "```" in text:
        text = _CODE_FENCE.sub("", text)
    if not text.strip():
        raise Fault("empty-file")
    return text, doubt


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in Latin text as a zero in every other byte.
    head = content[:200]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) // 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def without_controls(text: str) -> str:
    if text.replace("\n", "").isprintable():
        return text
    return _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text))


def clean(text: str) -> str:
    """A value with composed accents and no invisible character but spaces and line breaks."""
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", without_controls(text).replace("\t", " "))


def shown(source: str) -> str:
    """A line or a cell, short enough to stand under a message."""
    return source if len(source) <= _SOURCE_LENGTH else source[: _SOURCE_LENGTH - 1] + "…"
