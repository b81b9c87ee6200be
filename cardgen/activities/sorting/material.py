"""The size of a card to sort, and the room on it."""

from cardgen.paper.pen import Box, Size

PLAYERS = range(1, 5)

# Twelve to a sheet, of A4 or of Letter, and nine places to a sheet of the mat.
CARD_SIZE = Size(58, 64)
ECONOMY_SIZES = (Size(44, 44), Size(46, 54))

_MARGIN, _HEADING = 3.2, 4.2
_UNDER_HEADING = 1.1


def scale_of(size: Size) -> float:
    """Of type and margins. They shrink less than a small card does, so as to stay legible."""
    scale = min(size) / CARD_SIZE.width
    return max(scale, float(scale**0.5))


def headed(size: Size) -> tuple[Box, Box]:
    """A line for the label and the question, and under it the room for a figure."""
    scale = scale_of(size)
    inside = Box(0, 0, *size).inset(_MARGIN * scale)
    room = inside._replace(height=inside.height - (_HEADING + _UNDER_HEADING / 2) * scale)
    return inside._replace(y=room.top + _UNDER_HEADING * scale, height=_HEADING * scale), room
