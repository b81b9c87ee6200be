"""Named papers and card sizes, in millimetres."""

import re

from cardgen.paper.pen import Size
from cardgen.words import Catalog, Message, excerpt, fold

T = Catalog(__file__)

SAFE_MARGIN = 5.3
"""Printers cannot reach the last 5 mm of a sheet; the rest allows for the width of a line."""

PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4), "a3": Size(297, 420)}
CARD_SIZES = {
    "poker": Size(63, 88),
    "bridge": Size(57, 88),
    "mini": Size(44, 63),
    "square": Size(48, 48),
    "tarot": Size(70, 120),
    "large": Size(90, 130),
}
SMALLEST_SIDE, LARGEST_SIDE = 30, 400

_ALIASES = {"carre": "square", "grand": "large", "grande": "large", "largeprint": "large", "groscaracteres": "large"}
_NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,3})?)\s*(?:mm)?"
_WIDTH_BY_HEIGHT = re.compile(rf"{_NUMBER}\s*[x×*]\s*{_NUMBER}")


def parse_card_size(text: str) -> Size | None:
    match = _WIDTH_BY_HEIGHT.fullmatch(text.strip().lower())
    if not match:
        return CARD_SIZES.get(_ALIASES.get(fold(text), fold(text)))
    size = Size(*(float(side.replace(",", ".")) for side in match.groups()))
    return size if min(size) >= SMALLEST_SIDE and max(size) <= LARGEST_SIDE else None


def card_size_problem(text: str) -> Message:
    return T("bad-card-size", text=excerpt(text), names=[*CARD_SIZES], low=SMALLEST_SIDE, high=LARGEST_SIDE)
