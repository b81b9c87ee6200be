"""The size of a domino, and the room in its two halves."""

from cardgen.paper.pen import Box, Size

# Eight and twelve to a sheet, of A4 or of Letter.
CARD_SIZE, ECONOMY_SIZE = Size(97, 64), Size(86, 48)

_ANSWER_SHARE = 0.36
_MARGIN = 2.2


def scale_of(size: Size) -> float:
    """Of type and margins. They shrink less than a small domino does, so as to stay legible."""
    scale = min(min(size) / CARD_SIZE.height, max(size) / CARD_SIZE.width)
    return max(scale, float(scale**0.5))


def halves(size: Size) -> tuple[Box, Box]:
    """The answer's and the figure's: side by side on a wide domino, one above the other on any other."""
    width, height = size
    if width > height:
        cut = _ANSWER_SHARE * width
        return Box(0, 0, cut, height), Box(cut, 0, width - cut, height)
    cut = (1 - 0.75 * _ANSWER_SHARE) * height
    return Box(0, cut, width, height - cut), Box(0, 0, width, cut)


def inside(half: Box, scale: float) -> Box:
    return half.inset(_MARGIN * scale)
