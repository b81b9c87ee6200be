"""An answer as its card wants it written: in some unit, and rounded or exact."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.cards.card import Answer
from cardgen.cards.quantities import angle_answer
from cardgen.cards.quantities import answer as quantity
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Topic
from cardgen.geometry.spelling import decimals_of, spell_about, spell_number, spell_rounded, usual_decimals
from cardgen.geometry.terms import DEGREES
from cardgen.geometry.units import AREA, LENGTH, Power, Unit, convert
from cardgen.proofs.writing import equal, in_degrees
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__, "asking")


class Wanted(NamedTuple):
    """`unit` is the one that is asked, if a pupil could not tell it from the figure. `land` is `ha` or `a`.

    It is rounded to so many `digits` of that unit, which may have been asked as significant `figures`.
    """

    unit: Unit | None = None
    land: str = ""
    digits: int | None = None
    figures: int | None = None
    is_exact: bool = False


class Final:
    """One that `takes_pi` was reckoned with a number for π."""

    def __init__(self, found: Answer, wanted: Wanted, takes_pi: bool) -> None:
        assert isinstance(found.value, Exact)
        self._found, self._wanted, self._unit = found, wanted, wanted.unit or found.unit
        self._takes_pi = takes_pi
        self._power: Power = AREA if found.power == AREA else LENGTH
        self._value = convert(found.value.with_pi(found.pi), found.unit, self._unit, self._power)
        self.is_converted = bool(wanted.land) or self._unit is not found.unit
        digits, own = wanted.digits, decimals_of(self._value)
        if wanted.figures:
            digits = decimals_for(self._value, wanted.figures)
        elif takes_pi and own is None and digits is None:
            # A fraction or a root that comes from 3.14 is the exact value of nothing.
            digits = usual_decimals(self._value)
        self.digits = digits if digits is not None and (own is None or own > digits) else None
        """None unless rounding changes it."""

    def answer(self) -> Answer:
        """A rounded one is matched by the number that a pupil ends on, and not by its exact value."""
        if self.digits is None and not self.is_converted:
            return self._found
        value = self._value if self.digits is None else self._value.rounded(self.digits)
        if self._found.power == DEGREES:
            plain = angle_answer(self._found.question, value)
        else:
            plain = quantity(Topic.AREA if self._power == AREA else Topic.PERIMETER, value, self._unit)
        text = self._spelt() if self.digits is None else T("about", rounded=self._rounded(self.digits))
        return replace(
            self._found,
            text=text,
            aside=self._about() if self.digits is None else None,
            in_units=None,
            rank=plain.rank,
            identity=plain.identity,
            unit_rank=plain.unit_rank,
            written=(value, self._unit),
        )

    def instructions(self) -> Iterator[Message]:
        wanted = self._wanted
        if wanted.land:
            yield T(f"answer-in-{wanted.land}")
        elif wanted.unit:
            yield T("answer-in", unit=wanted.unit.symbol(self._power))
        if self.digits is not None and wanted.figures:
            yield T("round-to-figures", count=wanted.figures)
        elif self.digits is not None:
            yield rounding(self.digits)
        elif wanted.is_exact and decimals_of(self._value) is None:
            yield T("exact-value")

    def last_line(self) -> Message:
        """From the value that its working finds to the one that is wanted."""
        if self._takes_pi and decimals_of(self._value) is None:
            return T("so-about", about=self._about())
        sides = equal(self._found.spoken, self._found.text, *[self._spelt()] * self.is_converted)
        return T("sentences", sentences=[sides, *filter(None, [self._about()])])

    def _about(self) -> Message | None:
        if self._found.power == DEGREES:
            return None if self.digits is None else T("about", rounded=self._rounded(self.digits))
        about = spell_about(self._value, self._unit, self._power, self.digits)
        if about is None or not self._wanted.land:
            return about
        digits = usual_decimals(self._value) if self.digits is None else self.digits
        return about.catalog(about.key, rounded=self._rounded(digits), digits=digits)

    def _spelt(self) -> Text:
        if self._wanted.land:
            return self._of_land(spell_number(self._value))
        return quantity(Topic.AREA if self._power == AREA else Topic.PERIMETER, self._value, self._unit).text

    def _of_land(self, number: Text) -> Message:
        return T(f"in-{self._wanted.land}", number=number, count=float(self._value))

    def _rounded(self, digits: int) -> Text:
        if self._found.power == DEGREES:
            return in_degrees(self._value.rounded(digits))
        if self._wanted.land:
            return self._of_land(spell_rounded(self._value, None, digits=digits))
        return spell_rounded(self._value, self._unit, self._power, digits)


def rounding(digits: int) -> Message:
    return T(f"round-{min(digits, 3)}", digits=digits)


def decimals_for(value: Exact, figures: int) -> int:
    """Those that leave so many significant figures. Less than 0 if it would have to be rounded to tens or more."""
    return next(digits for digits in range(-99, 99) if value * Exact(10) ** digits >= 10 ** (figures - 1))
