"""From the bytes that editors and spreadsheets save to clean text."""

import re
import unicodedata

from cardgen.decks import limits
from cardgen.decks.diagnostics import Place
from cardgen.decks.faults import Fault
from cardgen.words import excerpt

LEGACY_ENCODINGS = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman", "cp850": "MS-DOS"}
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", *LEGACY_ENCODINGS)
_LINE_BREAK = re.compile("\r{1,2}\n|[\r\x0b\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0c\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_CODE_FENCE = re.compile(r"\A```\w* *(?=\n)|(?<=\n)``` *(?=\n*\Z)")  # Comes along when a deck is copied from a page.
_SOURCE_LENGTH = 200


def decode(content: bytes) -> tuple[str, Fault | None]:
    """The text of a file with its line ends made "\\n", and a doubt if it is not Unicode."""
    import chardet

    found = chardet.detect(content, max_bytes=limits.FILE_BYTES, include_encodings=_ENCODINGS, compat_names=False)
    if (encoding := found["encoding"]) is None or content.startswith(b"{\\rtf"):
        raise Fault("not-text")
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        raise Fault("not-text") from None
    if max(text.count("\n"), text.count("\r")) > limits.LINES:
        raise Fault("too-large/lines", limit=limits.LINES)
    text = without_controls(text)
    if "```" in text:
        text = _CODE_FENCE.sub("", text)
    if not text.strip():
        raise Fault("empty-file")
    return text, _doubt(text, LEGACY_ENCODINGS[encoding]) if encoding in LEGACY_ENCODINGS else None


def _doubt(text: str, encoding: str) -> Fault | None:
    """Quotes the first line that another encoding would read otherwise."""
    for number, line in enumerate(text.split("\n"), 1):
        if accent := re.search("[^\0-\x7f]", line):
            read = excerpt(line[max(accent.start() - 30, 0) :], 80)
            return Fault("unsure-encoding", Place(number, None, shown(line)), encoding=encoding, read=read)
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
