"""Numbers like a card's own: about as large, and as round."""

import math
from collections.abc import Iterable
from fractions import Fraction
from random import Random

from cardgen.geometry.exact import Exact
from cardgen.geometry.spelling import decimals_of

DRAWS = 1500
"""How often numbers are drawn before a way to choose them is taken to have no more."""

_SCALES = [Fraction(top, bottom) for bottom in (1, 2, 3, 4, 5) for top in range(1, 4 * bottom + 1)]
_SMALLEST_SCALE = Fraction(1, 3)
_LEAST_ANGLE, _MOST_TURN, _OFF_RIGHT = 20, 18, 6


def typed_number(value: Fraction | int, lang: str) -> str:
    return f"{float(value):.12g}".replace(".", "," if lang == "fr" else ".")


def decimals(values: Iterable[Fraction]) -> int:
    """The most that any has. One that never ends counts for many."""
    found = (decimals_of(Exact(value)) for value in values)
    return max((99 if digits is None else digits for digits in found), default=0)


def nudged(value: Fraction, rng: Random, scale: Fraction = Fraction(1)) -> Fraction:
    """Near so many times the value, with its decimals. A half stays a half, and round tens stay round."""
    if value.denominator == 2:
        return nudged(value - Fraction(1, 2), rng, scale) + Fraction(1, 2)
    grain = Fraction(1, 10 ** decimals([value])) * (10 if value % 10 == 0 and value > 20 else 1)
    count = float(value * scale / grain)
    while True:
        new = grain * rng.randint(max(min(2, math.ceil(count)), int(0.65 * count)), math.ceil(1.4 * count) + 2)
        if decimals([new]) == decimals([value]):
            return new


def turned(angle: Fraction, rng: Random) -> Fraction:
    """It stays acute, obtuse or reflex, and plainly so."""
    while True:
        new = angle + rng.randint(-_MOST_TURN, _MOST_TURN)
        is_plain = abs(new - 90) >= min(Fraction(_OFF_RIGHT), abs(angle - 90))
        if is_plain and _sharpness(new) >= min(Fraction(_LEAST_ANGLE), _sharpness(angle)) and new // 90 == angle // 90:
            return new


def _sharpness(angle: Fraction) -> Fraction:
    return min(angle % 180, -angle % 180)


def scales(lengths: Iterable[Fraction], rng: Random) -> list[tuple[Fraction, int]]:
    """Each with the decimals that it adds. First those that keep lengths as round, and about as large."""
    lengths = [*lengths]
    own = decimals(lengths)
    added = {
        scale: decimals(scale * each for each in lengths) - own
        for scale in _SCALES
        if scale != 1 and scale >= _SMALLEST_SCALE
    }
    ranks = {scale: abs(more) + abs(math.log(scale)) + rng.random() / 5 for scale, more in added.items()}
    return [(scale, max(0, added[scale])) for scale in sorted(ranks, key=ranks.__getitem__) if abs(added[scale]) <= 1]
