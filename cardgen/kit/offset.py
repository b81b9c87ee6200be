"""How far to shift the backs, as typed: `X;Y` with decimal commas or points, or `X,Y` with points."""

import math
import re

from cardgen.errors import UsageError
from cardgen.paper.calibration import MAX_OFFSET
from cardgen.words import Catalog, Message, excerpt

T = Catalog(__file__)

# Where Y is 0, both readings shift the backs alike.
_ALSO_ONE_FRENCH_NUMBER = re.compile(r"[-+]?\d+,0*[1-9]\d*")


def read_offset(text: str) -> tuple[float, float]:
    parts = [part.strip() or "0" for part in text.split(";")] if ";" in text else text.split(",")
    try:
        x, y = (float(_plain(part).replace(",", ".")) + 0.0 for part in parts)
    except ValueError:
        x = y = math.nan
    if not (abs(x) <= MAX_OFFSET and abs(y) <= MAX_OFFSET):
        raise UsageError(T("bad-offset", text=excerpt(text), most=MAX_OFFSET))
    return x, y


def offset_doubts(given: object) -> list[Message]:
    """How an offset was read, if it can be read in two ways. A program's pair of numbers cannot."""
    if not (isinstance(given, str) and _ALSO_ONE_FRENCH_NUMBER.fullmatch(text := _plain(given))):
        return []
    x, y = read_offset(text)
    return [T("ambiguous-offset", text=text, x=x, y=y)]


def _plain(text: str) -> str:
    return text.replace("−", "-").strip().removesuffix("mm").strip()
