"""The hat of an angle. In text it is a combining circumflex after the vertex; in print it spans the whole name."""

import re
from collections.abc import Iterator

from cardgen.paper.fonts import CAP_HEIGHT, HAT, PT, Fonts
from cardgen.paper.pen import Contour

_ANGLE = re.compile(rf"(?<![^\W\d])\w’*\w{HAT}’*\w’*(?![\w’])|\w{HAT}’*")
# In ems.
_FOOT = CAP_HEIGHT + 0.07
_RISE = 0.15
_THICKNESS = 0.065
_INSET = 0.04


def hats(fonts: Fonts, x: float, y: float, text: str, size: float, bold: bool) -> Iterator[Contour]:
    """The shapes to fill above a line that starts at `x` on the baseline `y`."""
    em = size * PT
    foot, peak, thickness = y + _FOOT * em, y + (_FOOT + _RISE) * em, _THICKNESS * em
    for angle in _ANGLE.finditer(text):
        start, end = (x + fonts.width(text[:at], size, bold) for at in angle.span())
        # Over a narrow letter such as I, the hat overhangs.
        middle, reach = (start + end) / 2, max((end - start) / 2 - _INSET * em, 0.2 * em)
        under = [(middle - reach, foot), (middle, peak), (middle + reach, foot)]
        yield [*under, *((across, up + thickness) for across, up in reversed(under))]
