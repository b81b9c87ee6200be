"""Exact numbers, against sympy as a second route."""

import math
import pickle
from fractions import Fraction

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.geometry.exact import PI, ZERO, Exact, InexactError, sqrt
from cardgen.geometry.number_parser import NumberError, parse_number

FRACTIONS = st.fractions(-20, 20, max_denominator=12)
SURDS = st.lists(st.builds(lambda times, root: times * sqrt(root), FRACTIONS, st.integers(1, 30)), max_size=3).map(
    lambda terms: sum(terms, ZERO)
)
NUMBERS = st.builds(lambda plain, circular: plain + circular * PI, SURDS, SURDS)


@settings(max_examples=15)
@given(NUMBERS, NUMBERS)
def test_arithmetic_and_order_agree_with_sympy(a, b):
    x, y = a.to_sympy(), b.to_sympy()
    assert [(a + b).to_sympy(), (a - b).to_sympy(), (a * b).to_sympy()] == [x + y, x - y, sympy.expand(x * y)]
    assert (a < b, a == b, math.floor(a)) == (bool(x < y), x == y, sympy.floor(x))
    assert float(a) == pytest.approx(float(x), rel=1e-14)
    assert Exact.from_sympy(x * y) == a * b


@given(NUMBERS, SURDS.filter(bool))
def test_division_undoes_multiplication(a, b):
    assert a / b * b == a == a * b * PI / (b * PI)


@given(NUMBERS)
def test_a_spelling_reads_back(number):
    assert parse_number(str(number), pi=True) == number == pickle.loads(pickle.dumps(number))


@given(FRACTIONS)
def test_a_rational_is_its_fraction(fraction):
    assert {fraction: "found"}[Exact(fraction)] == "found"
    assert (int(Exact(fraction)), sqrt(fraction**2)) == (int(fraction), abs(fraction))


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [("pi", "π"), ("6,25 x Pi", "25π/4"), ("5(π+2)", "10+5π"), ("5π/√2", "5√2π/2"), ("32 − 2π", "32-2π"), ("π-π", "0")],
)
def test_pi_is_spelt(typed, spelt):
    assert str(parse_number(typed, pi=True)) == spelt


@pytest.mark.parametrize("typed", ["1/(1+π)", "√π", "25/4π", "π*π", "π5"])
def test_what_cannot_be_held_is_not_read(typed):
    with pytest.raises(NumberError):
        parse_number(typed, pi=True)


def test_pi_is_read_only_where_it_is_asked_for():
    with pytest.raises(NumberError):
        parse_number("2π")


def test_signs_beyond_the_reach_of_floats():
    digits = int(str(sympy.pi.evalf(220)).replace(".", "")[:201])
    assert Exact(digits, 10**200) < PI < Exact(digits + 1, 10**200)
    assert (PI - 3).sign() == ((sqrt(2) - 1) ** 80).sign() == 1
    assert float((sqrt(2) - 1) ** 80) == pytest.approx((math.sqrt(2) - 1) ** 80, rel=1e-12, abs=0)


@pytest.mark.parametrize(
    ("value", "digits", "rounded"),
    [(25 * PI, 1, "78.5"), (25 * PI, -1, "80"), (PI, 4, "3.1416"), (Exact(5, 2), 0, "3"), (Exact(-1, 8), 2, "-0.13")],
)
def test_rounding(value, digits, rounded):
    assert value.rounded(digits) == Fraction(rounded)


def test_roots_are_reduced():
    assert sqrt(1009**2 * 1013 * 1019) == 1009 * sqrt(1013) * sqrt(1019)
    assert sqrt(3 - 2 * sqrt(2)) == sqrt(2) - 1


@pytest.mark.parametrize("value", [-1, PI, sqrt(2), 1 + sqrt(2), 4 + sqrt(2), (2**89 - 1) * (2**107 - 1)])
def test_a_root_that_cannot_be_spelt_is_refused(value):
    with pytest.raises(InexactError):
        sqrt(value)


@pytest.mark.parametrize("mix", [Exact, lambda real: real + PI, lambda real: real > PI, lambda real: real * PI])
def test_floats_are_refused(mix):
    with pytest.raises(TypeError):
        mix(0.5)
