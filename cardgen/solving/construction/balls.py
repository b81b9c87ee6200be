"""Complex numbers to 75 digits, each with a bound on its error, so that a sign that is found is certain."""

import math
from functools import lru_cache
from typing import NamedTuple

from cardgen.geometry.exact import PI, Exact

_BITS = 256
# Half a turn to this power, over its factorial, is less than the last bit.
_TERMS_OF_A_SERIES = 90


class Ball(NamedTuple):
    """The number is within `error` of `x` + i`y`. All three are scaled to integers."""

    x: int
    y: int = 0
    error: int = 0

    def __add__(self, other: "Ball") -> "Ball":  # type: ignore[override]
        return Ball(self.x + other.x, self.y + other.y, self.error + other.error)

    def __neg__(self) -> "Ball":
        return Ball(-self.x, -self.y, self.error)

    def __sub__(self, other: "Ball") -> "Ball":
        return self + -other

    def __mul__(self, other: "Ball") -> "Ball":  # type: ignore[override]
        (a, b, error), (c, d, other_error) = self, other
        spread = (abs(a) + abs(b) + error) * other_error + (abs(c) + abs(d)) * error
        return Ball((a * c - b * d) >> _BITS, (a * d + b * c) >> _BITS, (spread >> _BITS) + 3)

    def __truediv__(self, other: "Ball") -> "Ball":
        square, _, error = other.squared
        if square <= error:
            raise ZeroDivisionError
        spread = (error << 2 * _BITS) // (square * (square - error))
        return self * other.conjugate * Ball((1 << 2 * _BITS) // square, 0, spread + 2)

    def __abs__(self) -> "Ball":
        return Ball(math.isqrt(self.x**2 + self.y**2), 0, self.error + 1)

    def __complex__(self) -> complex:
        """Without the dust that would put a point a hair off its line."""
        return complex(round(self.x / (1 << _BITS), 24) + 0.0, round(self.y / (1 << _BITS), 24) + 0.0)

    @property
    def conjugate(self) -> "Ball":
        return Ball(self.x, -self.y, self.error)

    @property
    def squared(self) -> "Ball":
        """The square of its modulus."""
        return (self * self.conjugate).real

    @property
    def real(self) -> "Ball":
        return Ball(self.x, 0, self.error)

    @property
    def imag(self) -> "Ball":
        return Ball(self.y, 0, self.error)

    @property
    def unit(self) -> "Ball":
        return self / abs(self)

    @property
    def root(self) -> "Ball":
        """Of one whose `sign` is 1."""
        root = math.isqrt(self.x << _BITS)
        return Ball(root, 0, (self.error << _BITS) // root + 2)

    @property
    def sign(self) -> int:
        """That of its real part, or 0 if that is nil to 30 digits. It raises `ArithmeticError` if it cannot tell."""
        if abs(self.x) > self.error:
            return 1 if self.x > 0 else -1
        if self.error >> (_BITS - 102):
            raise ArithmeticError
        return 0

    @property
    def is_nil(self) -> bool:
        return not self.sign and not self.imag.sign


@lru_cache(maxsize=1024)
def ball(value: Exact) -> Ball:
    return Ball(math.floor(value * (1 << _BITS)), 0, 1)


ONE, HALF, QUARTER_TURN = Ball(1 << _BITS), Ball(1 << _BITS - 1), Ball(0, 1 << _BITS)


@lru_cache(maxsize=1024)
def rotation(degrees: Exact) -> Ball:
    """Cosine + i sine, by the exponential's series."""
    angle = QUARTER_TURN * ball(PI * (degrees / 180 - 2 * math.floor((degrees + 180) / 360)))
    total = term = ONE
    for count in range(1, _TERMS_OF_A_SERIES):
        x, y, error = term * angle
        term = Ball(x // count, y // count, error // count + 3)
        total += term
    return total + Ball(0, 0, 1)
