"""An answer as its card wants it written: in some unit, and rounded or exact."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.cards.card import Answer, Written
from cardgen.cards.quantities import angle_answer
from cardgen.cards.quantities import answer as quantity
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Topic
from cardgen.geometry.spelling import (
    decimals_of,
    spell_about,
    spell_number,
    spell_quantity,
    spell_rounded,
    usual_decimals,
)
from cardgen.geometry.terms import DEGREES
from cardgen.geometry.units import AREA, Power, Unit, convert
from cardgen.proofs.writing import equal, in_degrees
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__, "asking")


class Wanted(NamedTuple):
    """`unit` is the one that is asked, if a pupil could not tell it from the figure. `land` is `ha` or `a`.

    It is rounded to so many `digits` of that unit, or to significant `figures`. If it `is_exact` too, both are wanted.
    """

    unit: Unit | None = None
    land: str = ""
    digits: int | None = None
    figures: int | None = None
    is_exact: bool = False


class Final:
    """One that `takes_pi` was reckoned with a number for π. `digits` is None unless rounding changes it."""

    def __init__(self, found: Answer, wanted: Wanted, takes_pi: bool) -> None:
        assert isinstance(found.value, Exact)
        self._found, self._wanted, self._unit = found, wanted, wanted.unit or found.unit
        self._power: Power = found.dimension
        self._value = convert(found.value.with_pi(found.pi), found.unit, self._unit, self._power)
        self.is_converted = bool(wanted.land) or self._unit is not found.unit
        digits, own = wanted.digits, decimals_of(self._value)
        # A fraction or a root that comes from 3.14 is the exact value of nothing.
        self._is_endless = takes_pi and own is None
        if wanted.figures:
            digits = max(0, decimals_for(self._value, wanted.figures))
        elif self._is_endless and digits is None:
            digits = usual_decimals(self._value)
        self.digits = digits if digits is not None and (own is None or own > digits) else None
        self._is_rounded = self.digits is not None and (self._is_endless or not wanted.is_exact)

    @property
    def is_too_coarse(self) -> bool:
        """Whether it would be rounded to nothing, or to tens."""
        figures = self._wanted.figures
        is_lost = self.digits is not None and not self._value.rounded(self.digits)
        return is_lost or (figures is not None and decimals_for(self._value, figures) < 0)

    def answer(self) -> Answer:
        """A rounded one is matched by the number that a pupil ends on, and not by its exact value."""
        if not self._is_rounded and not self.is_converted:
            return self._found if self.digits is None else replace(self._found, aside=self.about(), in_units=None)
        value = self._value.rounded(self.digits or 0) if self._is_rounded else self._value
        if self._found.power == DEGREES:
            plain = angle_answer(self._found.question, value)
        else:
            plain = quantity(Topic.AREA if self._power == AREA else Topic.PERIMETER, value, self._unit)
        return replace(
            self._found,
            text=self._worded(value),
            aside=None if self._is_rounded else self.about(),
            in_units=None,
            rank=plain.rank,
            identity=plain.identity,
            unit_rank=plain.unit_rank,
            written=Written(value, self._unit, self._spelt(value), self._worded),
        )

    def instructions(self) -> Iterator[Message]:
        wanted = self._wanted
        if wanted.land:
            yield T(f"answer-in-{wanted.land}")
        elif wanted.unit:
            yield T("answer-in", unit=wanted.unit.symbol(self._power))
        if wanted.is_exact and not self._is_rounded and (self.digits is not None or decimals_of(self._value) is None):
            yield T("exact-value" if self.digits is None else "exact-value-first")
        if self.digits is not None:
            yield T("round-to-figures", count=wanted.figures) if wanted.figures else rounding(self.digits)

    def last_line(self) -> Message:
        """From the value that its working finds to the one that is wanted."""
        if self._is_endless:
            return T("so-about", about=self.about())
        counted = [self._found.spoken] * (self._found.question.topic is Topic.PERIMETER)
        sides = equal(*counted, self._found.text, *[self._spelt(self._value)] * self.is_converted)
        return T("sentences", sentences=[sides, *filter(None, [self.about()])])

    def about(self) -> Message | None:
        """Its rounded value, and to what."""
        if self._found.power == DEGREES:
            return None if self.digits is None else T("about", rounded=self._spelt(self._value, self.digits))
        about = spell_about(self._value, self._unit, self._power, self.digits)
        if about is None or not self._wanted.land:
            return about
        digits = usual_decimals(self._value) if self.digits is None else self.digits
        return about.catalog(about.key, rounded=self._spelt(self._value, digits), digits=digits)

    def _worded(self, value: Exact) -> Text:
        return T("about", rounded=self._spelt(value, self.digits)) if self._is_rounded else self._spelt(value)

    def _spelt(self, value: Exact, digits: int | None = None) -> Text:
        value = value if digits is None else value.rounded(digits)
        if self._found.power == DEGREES:
            return in_degrees(value)
        if self._wanted.land:
            number = spell_number(value) if digits is None else spell_rounded(value, None, digits=digits)
            return T(f"in-{self._wanted.land}", number=number, count=float(value))
        if digits is None:
            return spell_quantity(value, self._unit, self._power)
        return spell_rounded(value, self._unit, self._power, digits)


def rounding(digits: int) -> Message:
    return T(f"round-{min(digits, 3)}", digits=digits)


def decimals_for(value: Exact, figures: int) -> int:
    """Those that leave so many significant figures. Less than 0 if it would have to be rounded to tens or more."""
    least = 10 ** (figures - 1) - Exact(1, 20)  # 9.996 to three figures is 10.0
    return next((digits for digits in range(-30, 60) if abs(value) * Exact(10) ** digits >= least), 0)
