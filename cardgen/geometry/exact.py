"""Exact numbers: sums of terms such as 3/2, 5√2 and 25π/4 or 25/π.

Square roots of distinct square-free integers are linearly independent over the rationals, and π is transcendental. So a
number has one list of terms, equal lists are equal numbers, and a number that has terms is not zero: narrowing rational
bounds round it always finds its sign.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache
from math import gcd
from typing import Any, NamedTuple, TypeAlias, final

from cardgen.geometry.integers import scaled_bounds, split_square

Operand: TypeAlias = "Exact | int | Fraction"
# The power of π, the square-free radicand and the numerator.
_Part = tuple[int, int, int]

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_FIRST_BITS = 64


class InexactError(ArithmeticError):
    """The result is not a sum of such terms, like 1/(1+π) or √(1+√2), or it is too large to be reduced to one."""


class Term(NamedTuple):
    """`times` × √`radicand` × π to the `pi_power`."""

    times: Fraction
    radicand: int
    pi_power: int


@final
class Exact:
    """An immutable number that mixes with ints and Fractions, and hashes like them. It never mixes with floats."""

    __slots__ = ("_denominator", "_hash", "_numerator", "_parts")
    _parts: tuple[_Part, ...]
    _numerator: int | None  # That of a rational. Most numbers are, and their arithmetic is far shorter.
    _denominator: int
    _hash: int | None

    def __init__(self, value: Operand = 0, denominator: int = 1) -> None:
        number = _lift(value)
        if number is None:
            raise TypeError(f"{value!r} is not an exact number")
        if denominator != 1:
            number = _reduced(number._parts, number._denominator * denominator)
        self._parts, self._numerator, self._denominator = number._parts, number._numerator, number._denominator
        self._hash = None

    @classmethod
    def from_sympy(cls, expression: Any) -> "Exact":
        """The number that a sympy expression stands for. It raises `InexactError` if that is not one of these."""
        if expression.is_Rational:
            return cls(int(expression.p), int(expression.q))
        if expression.is_Add or expression.is_Mul:
            total, *others = map(cls.from_sympy, expression.args)
            for other in others:
                total = total + other if expression.is_Add else total * other
            return total
        if expression.is_Pow and expression.exp.is_Rational and expression.exp.q <= 2:
            base = cls.from_sympy(expression.base)
            return (base.sqrt() if expression.exp.q == 2 else base) ** int(expression.exp.p)
        if expression == PI.to_sympy():
            return PI
        raise InexactError(str(expression))

    def to_sympy(self) -> Any:
        import sympy

        parts = (
            sympy.Rational(times, self._denominator) * sympy.sqrt(root) * sympy.pi**power
            for power, root, times in self._parts
        )
        return sympy.Add(*parts)

    _sympy_ = to_sympy  # how sympy reads a number of another type

    @property
    def terms(self) -> tuple[Term, ...]:
        """In the order of the spelling: the rational part, the roots from the smallest, then the same with π."""
        return tuple(Term(Fraction(times, self._denominator), root, power) for power, root, times in self._parts)

    @property
    def is_rational(self) -> bool:
        return self._numerator is not None

    @property
    def is_integer(self) -> bool:
        return self._denominator == 1 and self.is_rational

    @property
    def has_pi(self) -> bool:
        return any(power for power, _, _ in self._parts)

    @property
    def fraction(self) -> Fraction:
        """The value of a rational number."""
        if self._numerator is None:
            raise InexactError(f"{self} is not rational")
        return Fraction(self._numerator, self._denominator)

    def coefficient(self, radicand: int = 1, pi_power: int = 0) -> Fraction:
        times = sum(times for power, root, times in self._parts if root == radicand and power == pi_power)
        return Fraction(times, self._denominator)

    def with_pi(self, pi: "Exact | None") -> "Exact":
        """As it comes out when π is taken to be this number, if it is."""
        if pi is None or not self.has_pi:
            return self
        return sum((times * sqrt(root) * pi**power for times, root, power in self.terms), ZERO)

    def sign(self) -> int:
        if len(self._parts) < 2:
            return 0 if not self._parts else 1 if self._parts[0][2] > 0 else -1
        return self._settled(lambda scaled, _: (scaled > 0) - (scaled < 0))

    def rounded(self, digits: int = 0) -> "Exact":
        """The nearest number with so many decimals. A half goes away from zero, as at school."""
        step = Exact(10) ** -digits
        return int(abs(self) / step + Fraction(1, 2)) * self.sign() * step

    def sqrt(self) -> "Exact":
        """The root of a rational, or of a number a + b√c that is the square of a sum of two roots."""
        if self.sign() < 0 or self.has_pi:
            raise InexactError(f"√({self})")
        if self.is_rational:
            above, below = split_square(self._parts[0][2] if self else 0), split_square(self._denominator)
            if not above or not below:
                raise InexactError(f"√({self})")
            return _reduced([(0, above[1] * below[1], above[0])], below[0] * below[1])
        whole = Exact(self.coefficient())
        surd = self - whole
        if len(surd._parts) > 1 or not (gap := (whole * whole - surd * surd).sqrt()).is_rational:
            raise InexactError(f"√({self})")
        return ((whole + gap) / 2).sqrt() + surd.sign() * ((whole - gap) / 2).sqrt()

    def __add__(self, other: Operand) -> "Exact":
        if (number := _lift(other)) is None:
            return NotImplemented
        mine, theirs = self._denominator, number._denominator
        if (one := self._numerator) is not None and (added := number._numerator) is not None:
            return _rational(one * theirs + added * mine, mine * theirs)
        parts = [(power, root, times * theirs) for power, root, times in self._parts]
        return _collected(parts + [(power, root, times * mine) for power, root, times in number._parts], mine * theirs)

    def __mul__(self, other: Operand) -> "Exact":
        if (number := _lift(other)) is None:
            return NotImplemented
        if (one := self._numerator) is not None and (by := number._numerator) is not None:
            return _rational(one * by, self._denominator * number._denominator)
        parts = [
            (power + other_power, root * other_root // (common := gcd(root, other_root)) ** 2, times * by * common)
            for power, root, times in self._parts
            for other_power, other_root, by in number._parts
        ]
        return _collected(parts, self._denominator * number._denominator)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> "Exact":
        return self * -1

    def __abs__(self) -> "Exact":
        return -self if self.sign() < 0 else self

    def __sub__(self, other: Operand) -> "Exact":
        return NotImplemented if (number := _lift(other)) is None else self + -number

    def __rsub__(self, other: Operand) -> "Exact":
        return (-self).__add__(other)

    def __truediv__(self, other: Operand) -> "Exact":
        if (divisor := _lift(other)) is None:
            return NotImplemented
        if not divisor:
            raise ZeroDivisionError(f"{self}/0")
        if divisor._numerator:
            return self * _rational(divisor._denominator, divisor._numerator)
        power = divisor._parts[-1][0]
        if any(part[0] < power for part in divisor._parts):
            # By a sum of several powers of π, only a quotient of one power is sought: (10 + 5π)/(2 + π).
            quotient = self._leading() / divisor._leading()
            if quotient * divisor != self:
                raise InexactError(f"({self})/({divisor})")
            return quotient
        dividend, divisor = self._over_pi(power), divisor._over_pi(power)
        while not divisor.is_rational:
            conjugate = divisor._conjugate()
            dividend, divisor = dividend * conjugate, divisor * conjugate
        return dividend / divisor

    def __rtruediv__(self, other: Operand) -> "Exact":
        return NotImplemented if (number := _lift(other)) is None else number / self

    def __pow__(self, exponent: int) -> "Exact":
        if exponent < 0:
            return 1 / self**-exponent
        product = _rational(1, 1)
        for _ in range(exponent):
            product *= self
        return product

    def __eq__(self, other: object) -> bool:
        if (number := _lift(other)) is None:
            return NotImplemented
        return self._parts == number._parts and self._denominator == number._denominator

    def __hash__(self) -> int:
        if self._hash is None:
            if self.is_integer:
                self._hash = hash(self._numerator)
            else:
                self._hash = hash(self.fraction if self.is_rational else (self._parts, self._denominator))
        return self._hash

    def __lt__(self, other: Operand) -> bool:
        return (self - other).sign() < 0

    def __le__(self, other: Operand) -> bool:
        return (self - other).sign() <= 0

    def __gt__(self, other: Operand) -> bool:
        return (self - other).sign() > 0

    def __ge__(self, other: Operand) -> bool:
        return (self - other).sign() >= 0

    def __bool__(self) -> bool:
        return bool(self._parts)

    def __floor__(self) -> int:
        return self._settled(lambda scaled, scale: scaled // scale)

    def __int__(self) -> int:
        return self._settled(lambda scaled, scale: scaled // scale if scaled >= 0 else -(-scaled // scale))

    def __float__(self) -> float:
        if self._numerator is not None:
            return self._numerator / self._denominator
        low, high = self._bounds(bits := _FIRST_BITS)
        while (high - low) << 60 > abs(low):
            low, high = self._bounds(bits := 2 * bits)
        return low / (self._denominator << bits)

    def __str__(self) -> str:
        """As a card spells it: `12`, `9/2`, `4+4√2`, `25π/4`, `5√2π/2`."""
        text = ""
        for power, root, times in self._parts:
            common = gcd(times, self._denominator)
            symbols = f"√{root}" * (root > 1) + "π" * (power > 0) + str(power).translate(_SUPERSCRIPTS) * (power > 1)
            text += ("-" if times < 0 else "+") + (
                "" if symbols and abs(times) == common else str(abs(times) // common)
            )
            text += symbols + under(self._denominator // common, power)
        return text.removeprefix("+") or "0"

    __repr__ = __str__

    def _over_pi(self, power: int) -> "Exact":
        return _reduced([(own - power, root, times) for own, root, times in self._parts], self._denominator)

    def _leading(self) -> "Exact":
        """Its terms in the highest power of π."""
        return _reduced([part for part in self._parts if part[0] == self._parts[-1][0]], self._denominator)

    def _conjugate(self) -> "Exact":
        """With √f negated, for a factor f that each radicand holds whole or not at all: the product has no √f."""
        factor = self._parts[-1][1]
        for _, root, _ in self._parts:
            factor = common if (common := gcd(factor, root)) > 1 else factor
        return _reduced([(power, root, times if root % factor else -times) for power, root, times in self._parts], 1)

    def _bounds(self, bits: int) -> tuple[int, int]:
        """Integers on either side of the numerator times 2 to the `bits`."""
        low = high = 0
        for power, root, times in self._parts:
            below, above = scaled_bounds(root, power, bits)
            low += times * (below if times > 0 else above)
            high += times * (above if times > 0 else below)
        return low, high

    def _settled(self, step: Callable[[int, int], int]) -> int:
        """A step function of this number, whose steps are at rationals. It takes a numerator and a denominator."""
        bits = _FIRST_BITS
        while True:
            low, high = (step(bound, self._denominator << bits) for bound in self._bounds(bits))
            if low == high:
                return low
            bits *= 2


def under(denominator: int, pi_power: int) -> str:
    """What follows a numerator: nothing, `/3`, `/π` or `/(3π)`."""
    pi = str(PI**-pi_power) if pi_power < 0 else ""
    return (
        ""
        if denominator == 1 and not pi
        else f"/({denominator}{pi})"
        if denominator > 1 and pi
        else f"/{pi or denominator}"
    )


def _lift(value: object) -> Exact | None:
    if isinstance(value, Exact):
        return value
    return _rational(value.numerator, value.denominator) if isinstance(value, (int, Fraction)) else None


@lru_cache(maxsize=4096)
def _rational(numerator: int, denominator: int) -> Exact:
    return _reduced([(0, 1, numerator)], denominator)


def _collected(parts: list[_Part], denominator: int) -> Exact:
    if len(parts) == 2 and parts[0][:2] == parts[1][:2]:
        parts = [(*parts[0][:2], parts[0][2] + parts[1][2])]
    elif len(parts) > 1:
        sums: dict[tuple[int, int], int] = defaultdict(int)
        for power, root, times in parts:
            sums[power, root] += times
        parts = [(power, root, times) for (power, root), times in sorted(sums.items())]
    return _reduced(parts, denominator)


def _reduced(parts: Iterable[_Part], denominator: int) -> Exact:
    if not denominator:
        raise ZeroDivisionError
    kept = [part for part in parts if part[2]]
    if denominator != 1:
        common = gcd(denominator, *[times for _, _, times in kept]) * (1 if denominator > 0 else -1)
        kept, denominator = [(power, root, times // common) for power, root, times in kept], denominator // common
    number = object.__new__(Exact)
    number._parts, number._denominator, number._hash = tuple(kept), denominator, None
    number._numerator = 0 if not kept else kept[0][2] if len(kept) == 1 and kept[0][:2] == (0, 1) else None
    return number


def sqrt(value: Operand) -> Exact:
    return Exact(value).sqrt()


ZERO = Exact()
PI = _reduced([(1, 1, 1)], 1)
