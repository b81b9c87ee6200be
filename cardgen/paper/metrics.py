"""What measuring text needs of a font. Fira Sans is read in place, since loading fontTools would slow every command."""

from struct import unpack_from
from typing import NamedTuple

_WINDOWS_UNICODE = (3, 1)


class Metrics(NamedTuple):
    """`glyphs` has the number of each character's glyph. `hmtx` opens with `widths` entries of 4 bytes."""

    em: int
    glyphs: dict[int, int]
    hmtx: bytes
    widths: int

    def width(self, char: str) -> int:
        """The table's last width serves all later glyphs."""
        return int(unpack_from(">H", self.hmtx, 4 * min(self.glyphs[ord(char)], self.widths - 1))[0])


def truetype_metrics(content: bytes) -> Metrics:
    """For a font known to be sound TrueType, with no character past U+FFFF."""
    (count,) = unpack_from(">H", content, 4)
    directory = (unpack_from(">4s4xII", content, 12 + 16 * index) for index in range(count))
    tables = {tag: content[start : start + length] for tag, start, length in directory}
    (em,), (widths,) = unpack_from(">H", tables[b"head"], 18), unpack_from(">H", tables[b"hhea"], 34)
    return Metrics(em, _glyphs(tables[b"cmap"]), tables[b"hmtx"], widths)


def _glyphs(cmap: bytes) -> dict[int, int]:
    """From the subtable of format 4: runs of characters, whose glyphs either follow on or are listed."""
    subtables = (unpack_from(">HHI", cmap, 4 + 8 * index) for index in range(unpack_from(">H", cmap, 2)[0]))
    start = next(start for platform, encoding, start in subtables if (platform, encoding) == _WINDOWS_UNICODE)
    (size,) = unpack_from(">H", cmap, start + 6)
    columns = (start + 14, start + 16 + size, start + 16 + 2 * size, start + 16 + 3 * size)
    runs = zip(*(unpack_from(f">{size // 2}H", cmap, at) for at in columns), strict=True)
    glyphs = {}
    for run, (last, first, shift, listed_at) in enumerate(runs):
        codes = range(first, last + 1)
        listed = unpack_from(f">{len(codes)}H", cmap, columns[-1] + 2 * run + listed_at) if listed_at else codes
        for code, glyph in zip(codes, listed, strict=True):
            if glyph or not listed_at:
                glyphs[code] = (glyph + shift) % 2**16
    return {code: glyph for code, glyph in glyphs.items() if glyph}
