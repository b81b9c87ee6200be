"""Values with their unit, spelt as a textbook does: `4,5 cm`, `6,25π cm² ≈ 19,6 cm²`, `(10 + 5π) cm`."""

from fractions import Fraction
from functools import lru_cache

from cardgen.geometry.exact import PI, Exact, under
from cardgen.geometry.surds import Surd, SurdTerm
from cardgen.geometry.units import LENGTH, Power, Unit
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__, "spelling")

MOST_DECIMALS = 12
SIGNIFICANT_DIGITS = 3
_NAMED_DECIMALS = 3


@lru_cache(maxsize=4096)
def decimals_of(value: Exact) -> int | None:
    """How many decimals spell this number exactly, if a few do."""
    if not value.is_rational:
        return None
    denominator = value.fraction.denominator
    return next((digits for digits in range(MOST_DECIMALS + 1) if 10**digits % denominator == 0), None)


@lru_cache(maxsize=4096)
def spell_number(value: Exact | Surd) -> Text:
    """With decimals where they are exact, and with what is added before what is taken away."""
    items: list[Text] = []
    for term in sorted(Surd.of(value).terms, key=lambda term: term.times < 0):
        items += ["−" if term.times < 0 else "+", _spell_term(term)]
    items = items[1:] if items[:1] == ["+"] else items or ["0"]
    return items[0] if len(items) == 1 else T("row", items=items)


@lru_cache(maxsize=4096)
def spell_quantity(value: Exact | Surd, unit: Unit | None, power: Power = LENGTH) -> Text:
    number = spell_number(value)
    return _with_unit(T("bracketed", inside=number) if unit and len(value.terms) > 1 else number, unit, power)


def spell_rounded(value: Exact, unit: Unit | None, power: Power = LENGTH, digits: int | None = None) -> Text:
    """A value to so many decimals: by default one, or enough for three significant digits."""
    digits = usual_decimals(value) if digits is None else digits
    return _with_unit(_spell_decimal(value.rounded(digits).fraction, digits), unit, power)


@lru_cache(maxsize=4096)
def spell_about(value: Exact, unit: Unit | None, power: Power = LENGTH, digits: int | None = None) -> Message | None:
    """« ≈ 19,6 cm² au dixième près ». None for a decimal, unless it has more than the `digits` that are wanted."""
    if (own := decimals_of(value)) is not None and (digits is None or own <= digits):
        return None
    digits = usual_decimals(value) if digits is None else digits
    key = f"about-{digits}" if digits <= _NAMED_DECIMALS else "about"
    return T(key, rounded=spell_rounded(value, unit, power, digits), digits=digits)


def spell_result(value: Exact, unit: Unit | None, power: Power = LENGTH) -> Text:
    """The exact value, and the rounded one after it unless it is a decimal."""
    exact = spell_quantity(value, unit, power)
    if decimals_of(value) is not None:
        return exact
    return T("exact-and-rounded", exact=exact, rounded=spell_rounded(value, unit, power))


def usual_decimals(value: Exact) -> int:
    digits = 1
    while value and abs(value) * 10**digits < 10 ** (SIGNIFICANT_DIGITS - 1):
        digits += 1
    return digits


def _spell_term(term: SurdTerm) -> Text:
    """π comes before a root, since a terminal has no bar to tell √2π from √(2π)."""
    times, over = _spell_fraction(abs(term.times))
    pi = str(PI**term.pi_power) if term.pi_power > 0 else ""
    if term.pi_power < 0:
        over = under(abs(term.times).denominator if over else 1, term.pi_power)
    root: Text = ""
    if term.radicand != 1:
        above, below = _spell_fraction(term.radicand)
        root = T("root", number=T("bracketed", inside=f"{above}{below}") if below else above)
    times = "" if times == "1" and (pi or root) else times
    if isinstance(times, str) and not root:
        return times + pi + over
    return T("term", times=times, pi=pi, root=root, over=over)


def _spell_fraction(value: Fraction) -> tuple[Text, str]:
    """A decimal, or else a numerator; then what follows it, such as `/3`."""
    digits = decimals_of(Exact(value))
    if digits is None:
        return _grouped(value.numerator), f"/{_grouped(value.denominator)}"
    return _spell_decimal(value, digits), ""


def _spell_decimal(value: Fraction, digits: int) -> Text:
    if value < 0:
        return T("row", items=["−", _spell_decimal(-value, digits)])
    units, decimals = divmod(int(value * 10**digits), 10**digits)
    return T("decimal", units=_grouped(units), decimals=f"{decimals:0{digits}}") if digits else _grouped(units)


def _grouped(whole: int) -> str:
    """By a narrow space in English too, where a comma could be taken for a decimal one."""
    return f"{whole:,}".replace(",", "\u202f")


def _with_unit(number: Text, unit: Unit | None, power: Power) -> Text:
    return T("with-unit", number=number, unit=unit.symbol(power)) if unit else number
