"""The PNG file format, as far as cardgen writes it."""

import struct
import zlib
from collections.abc import Sequence

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB, _PER_METRE, _UNFILTERED = 2, 1, b"\0"


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


END = chunk(b"IEND", b"")


def encode(rows: Sequence[bytes], dots_per_inch: int) -> bytes:
    """Rows from the top down, with a byte each for a pixel's red, green and blue."""
    density = round(dots_per_inch / 0.0254)
    return (
        _SIGNATURE
        + chunk(b"IHDR", struct.pack(">IIBBBBB", len(rows[0]) // 3, len(rows), 8, _RGB, 0, 0, 0))
        + chunk(b"pHYs", struct.pack(">IIB", density, density, _PER_METRE))
        + chunk(b"IDAT", zlib.compress(b"".join(_UNFILTERED + row for row in rows)))
        + END
    )
