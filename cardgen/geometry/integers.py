"""The integer arithmetic under exact numbers: square factors, and bounds on roots and on π."""

from functools import lru_cache
from math import isqrt, prod

_TRIED = 1000
# What sympy factors in a fraction of a second, at worst.
_LARGEST_FACTORED = 10**24


@lru_cache(maxsize=4096)
def split_square(number: int) -> tuple[int, int] | None:
    """The a and the square-free b such that the number is a²b. None if it is too large to factor."""
    outside = inside = 1
    for divisor in range(2, _TRIED):
        if divisor**3 > number:
            break
        while number % divisor**2 == 0:
            number, outside = number // divisor**2, outside * divisor
        if number % divisor == 0:
            number, inside = number // divisor, inside * divisor
    if isqrt(number) ** 2 == number:
        return outside * isqrt(number), inside
    # No divisor up to its cube root: it is a prime, or the product of two that differ.
    if number < _TRIED**3:
        return outside, inside * number
    if number > _LARGEST_FACTORED:
        return None
    import sympy

    powers = [(int(prime), int(power)) for prime, power in sympy.factorint(number).items()]
    outside *= prod(prime ** (power // 2) for prime, power in powers)
    return outside, inside * prod(prime for prime, power in powers if power % 2)


@lru_cache(maxsize=4096)
def scaled_bounds(radicand: int, pi_power: int, bits: int) -> tuple[int, int]:
    """Integers on either side of √radicand × π to the `pi_power` × 2 to the `bits`. They are equal for a rational."""
    low = isqrt(radicand << 2 * bits)
    high = low + (radicand > 1)
    for _ in range(pi_power):
        under, over = _pi_bounds(bits)
        low, high = low * under >> bits, (high * over >> bits) + 1
    for _ in range(-pi_power):
        under, over = _pi_bounds(bits)
        low, high = (low << bits) // over, (high << bits) // under + 1
    return low, high


@lru_cache(maxsize=64)
def _pi_bounds(bits: int) -> tuple[int, int]:
    """By Machin's formula: π = 16 arctan(1/5) − 4 arctan(1/239)."""
    total = error = 0
    for weight, inverse in ((16, 5), (-4, 239)):
        count, power = 0, (1 << bits) // inverse
        while power:
            total += weight * (-1) ** count * (power // (2 * count + 1))
            count, power = count + 1, power // inverse**2
        # Each term was cut by less than 1, and the rest of an alternating series is less than its first term.
        error += abs(weight) * (count + 1)
    return total - error, total + error
