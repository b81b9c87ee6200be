"""Text that is not UTF-8: from Windows, a Mac or MS-DOS. Nothing in such a file says which, so its words must."""

import re
from itertools import islice

from cardgen.decks.diagnostics import Place
from cardgen.decks.faults import Fault
from cardgen.words import excerpt

LEGACY_ENCODINGS = ("cp1252", "mac_roman", "cp850", "cp437")
# A file pasted together from two editors mixes UTF-8 and Windows-1252, so each stray byte is read on its own.
_MIXED = "utf-8"
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}

_SAMPLE = re.compile(rb"[^\r\n]?[\x80-\xff](?:[^\r\n]?[\x80-\xff]){0,50}[^\r\n]?")
_SAMPLES = 1000
_FRENCH_LETTERS = "àâçéèêëîïôùûœ"
_FOREIGN_LETTERS = "áíóúñäöüßãõìòåøæÿ"
_SIGNS = "«»“”‘–—…°×÷½¼²³·€√π≈⊥∥◣◢◥◤■□"
_ODD, _ABSURD = 2, 5


def decode_legacy(content: bytes) -> tuple[str, Fault | None]:
    """The likeliest text, and a doubt if another encoding reads as well."""
    sample = b"\n".join(match[0] for match in islice(_SAMPLE.finditer(content), _SAMPLES))
    readings = {encoding: _decode(sample, encoding) for encoding in (*LEGACY_ENCODINGS, _MIXED)}
    oddness = {encoding: _oddness(text) for encoding, text in readings.items()}
    best, *others = sorted(oddness, key=oddness.__getitem__)
    text = _decode(content, best)
    rival = next((other for other in others if readings[other] != readings[best]), None)
    # Windows is by far the commonest, so a faultless reading of it needs no second opinion.
    if rival is None or oddness[rival] > oddness[best] or (best == "cp1252" and not oddness[best]):
        return text, None
    return text, _doubt(content, best, rival)


def fits_legacy_encoding(text: str) -> bool:
    """Whether a program that knows one of these encodings alone could have saved the text."""
    return any(text.encode(encoding, "ignore").decode(encoding) == text for encoding in LEGACY_ENCODINGS)


def _decode(content: bytes, encoding: str) -> str:
    if encoding == _MIXED:
        return content.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES)
    return content.decode(encoding, "replace")


def _oddness(text: str) -> int:
    """How far the characters beyond ASCII are from what a French or English teacher types, where they stand."""
    text = f"\n{text}\n"
    return sum(_cost(*text[match.start() - 1 : match.end() + 1]) for match in re.finditer("[^\0-\x7f]", text))


def _cost(before: str, char: str, after: str) -> int:
    neighbours = before.isalpha() + after.isalpha()
    if char.lower() in _FRENCH_LETTERS + _FOREIGN_LETTERS:
        cost = int(char.lower() in _FOREIGN_LETTERS) + (char in "ÈÙÛËÏÄÖÕÅÌÒÁÍÓÚ" and not before.isalpha())
        if not neighbours:
            return cost + (char not in "àÀÂÊÎÔ" or not {before, after}.isdisjoint("#./0123456789"))
        if char.isupper():
            return cost + _ODD * before.islower() + (before.isupper() and after.islower())
        return cost + (before.isupper() and after.isupper()) + (char == "ç" and after not in "aouAOU")
    if char == "’":
        return int(not before.isalpha())
    if char == "\xa0":
        return int(neighbours == 2)
    if char in _SIGNS:
        return _ODD * (neighbours == 2) + (char == "…" and before == after == " ") + (char in "“‘" and before.isalpha())
    return _ABSURD if char == "\ufffd" else _ODD + 1


def _doubt(content: bytes, best: str, rival: str) -> Fault | None:
    for number, line in enumerate(content.splitlines(), 1):
        for word in re.findall(rb"[\w\x80-\xff]+", line) if not line.isascii() else ():
            read, other = _decode(word, best), _decode(word, rival)
            if read != other:
                place = Place(number, None, excerpt(_decode(line, best), 200))
                return Fault("unsure-encoding", place, read=excerpt(read), other=excerpt(other))
    return None
