"""The size of a card to sort, and the room on it."""

from cardgen.paper.pen import Box, Size

PLAYERS = range(1, 5)

# Twelve to a sheet, of A4 or of Letter, and nine places to a sheet of the mat.
CARD_SIZE = Size(58, 64)
ECONOMY_SIZES = (Size(44, 44), Size(46, 54))

_MARGIN = 3.2


def scale_of(size: Size) -> float:
    """Of type and margins. They shrink less than a small card does, so as to stay legible."""
    scale = min(size) / CARD_SIZE.width
    return max(scale, float(scale**0.5))


def inside(size: Size) -> Box:
    return Box(0, 0, *size).inset(_MARGIN * scale_of(size))
