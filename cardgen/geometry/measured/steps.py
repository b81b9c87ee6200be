"""A worked calculation. Each line's result is computed by the operations that spell it, so the two cannot differ."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.geometry.exact import PI, Exact
from cardgen.geometry.levels import Level
from cardgen.geometry.spelling import spell_number, spell_result
from cardgen.geometry.units import LENGTH, Power, Unit
from cardgen.words import Catalog, Message, Text, render

T = Catalog(__file__, "steps")

_SUM, _PRODUCT, _ATOM = range(3)


@dataclass(frozen=True, slots=True)
class Working:
    """A value with the numbers that gave it, and the level that those numbers need."""

    value: Exact
    text: Text
    binding: int = _ATOM
    level: Level = Level.CM1

    def __add__(self, other: "Working") -> "Working":
        return total([(1, self), (1, other)])

    def __sub__(self, other: "Working") -> "Working":
        return total([(1, self), (-1, other)])

    def __mul__(self, other: "Working") -> "Working":
        text = T("row", items=[self.within(_PRODUCT), "×", other.within(_PRODUCT)])
        return Working(self.value * other.value, text, _PRODUCT, max(self.level, other.level))

    def __truediv__(self, other: "Working") -> "Working":
        text = T("row", items=[self.within(_PRODUCT), "÷", other.within(_ATOM)])
        return Working(self.value / other.value, text, _PRODUCT, max(self.level, other.level))

    def squared(self) -> "Working":
        return Working(self.value * self.value, T("squared", number=self.within(_ATOM)), _PRODUCT, self.level)

    def root(self) -> "Working":
        return Working(self.value.sqrt(), T("root", number=self.within(_ATOM)), _PRODUCT, Level.QUATRIEME)

    def within(self, binding: int) -> Text:
        return self.text if self.binding >= binding else T("bracketed", inside=self.text)


def number(value: Exact | int) -> Working:
    value = Exact(value)
    if value.is_integer:
        return Working(value, str(value))
    terms, text = value.terms, spell_number(value)
    is_decimal = value.is_rational and isinstance(text, Message)
    binding = _SUM if len(terms) > 1 else _ATOM if is_decimal or value == PI else _PRODUCT
    has_root = any(term.radicand > 1 for term in terms)
    return Working(value, text, binding, Level.QUATRIEME if has_root else Level.SIXIEME)


def total(terms: Iterable[tuple[int, Working]]) -> Working:
    """Each term with its sign, 1 or -1. The first is added."""
    (_, first), *others = terms
    value, items, level = first.value, [first.text], first.level
    for sign, term in others:
        value, level = value + sign * term.value, max(level, term.level)
        items += ["+", term.text] if sign > 0 else ["−", term.within(_PRODUCT)]
    return Working(value, T("row", items=items), _SUM, level) if others else first


class WorkedStep(NamedTuple):
    """One line: what is sought, the formula in words if there is one, the same with numbers, and the result."""

    sought: Message
    formula: Message | None
    numbers: Text
    result: Exact
    power: Power
    level: Level

    def sentence(self, unit: Unit | None) -> Message:
        """« Aire du rectangle : longueur × largeur = 6 × 4,5 = 27 cm² »."""
        working = [self.formula, "=", self.numbers] if self.formula else [self.numbers]
        if not self.formula and render(self.numbers, "en") == render(spell_number(self.result), "en"):
            return T("bare-step", sought=self.sought, result=spell_result(self.result, unit, self.power))
        return T("step", sought=self.sought, working=working, result=spell_result(self.result, unit, self.power))


def step(sought: Message, formula: Message | None, working: Working, level: Level, power: Power = LENGTH) -> WorkedStep:
    return WorkedStep(sought, formula, working.text, working.value, power, max(level, working.level))
