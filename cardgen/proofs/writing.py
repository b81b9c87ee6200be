"""Steps as a pupil writes them: in words, then in numbers with their units, then the result."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import add
from typing import TypeGuard

from cardgen.geometry.exact import PI, Exact
from cardgen.geometry.spelling import decimals_of, spell_about, spell_number, spell_quantity, usual_decimals
from cardgen.geometry.surds import Surd, has_root
from cardgen.geometry.terms import DEGREES, Operation, Term, number
from cardgen.geometry.units import AREA, LENGTH, Unit
from cardgen.proofs.steps import Calculation, Step
from cardgen.words import LANGUAGES, Catalog, Message, Text, render

T = Catalog(__file__, "writing")

# How tightly each binds.
_SUM, _PRODUCT, _ATOM = range(3)


class Writer:
    """Takes steps in order, and writes each root as it was typed or found. `roots` has those of the given lengths.

    It rounds to so many `digits`, if it is told to.
    """

    def __init__(self, unit: Unit | None, roots: Mapping[Exact, Surd] | None = None, digits: int | None = None) -> None:
        self.unit, self.digits = unit, digits
        self._forms = {(value, int(LENGTH)): form for value, form in (roots or {}).items()}
        # A fraction or a root that comes from 3.14 is the exact value of nothing, so its calculation stands for it.
        self._endless: dict[tuple[Exact, int], Term] = {}

    def lengths(self) -> dict[Exact, Surd]:
        return {value: form for (value, power), form in self._forms.items() if power == LENGTH}

    def result(self, term: Term) -> Exact | Surd:
        if self._is_endless(term):
            self._endless.setdefault((term.value, term.power), term)
        if not has_root(term.value):
            return term.value
        form = self._forms[term.value, term.power] = self._form(term)
        return form

    def paragraphs(self, steps: Sequence[Step]) -> list[Message]:
        """One for each step. Only the last result is rounded, since the others are used as they are."""
        return [_stacked(*self.lines(step, rounded=position == len(steps))) for position, step in enumerate(steps, 1)]

    def run_on(self, step: Step) -> Message:
        """All on one line."""
        lines = (line.values["line"] if _is_set_out(line) else line for line in self.lines(step))
        return T(
            "row", items=[line if render(line, "en").endswith((".", ":")) else T("closed", line=line) for line in lines]
        )

    def lines(self, step: Step, *, rounded: bool = False) -> Iterator[Text]:
        yield from step.leads
        for each in step.calculations:
            yield from (
                map(set_out, self.equalities(each)) if each.is_set_out else [self.sentence(each, rounded=rounded)]
            )
        if rounded and not step.closing and step.calculations and step.calculations[-1].is_set_out:
            about = step.term.operation is Operation.ROOT and spell_about(step.result, self.unit, digits=self.digits)
            yield from [set_out(T("row", items=[step.sought, about]))] if about else []
        yield from step.closing

    def sentence(self, calculation: Calculation, *, rounded: bool = False) -> Message:
        """« Aire du rectangle = longueur × largeur = 6 cm × 4,5 cm = 27 cm² »."""
        sought, term, formula, _ = calculation
        is_near, is_endless, digits = self._is_near(term), self._is_endless(term), self.digits if rounded else None
        numbers = _spelt(term, self._given) if is_endless else self.in_numbers(term)
        self.result(term)
        if is_endless and term.power == DEGREES:
            decimals = usual_decimals(term.value) if digits is None else digits
            numbers = _near(numbers, in_degrees(term.value.rounded(decimals)))
        elif (rounded or is_endless) and term.power != DEGREES:
            about = spell_about(term.value, self.unit, AREA if term.power == AREA else LENGTH, digits)
            numbers = T("row", items=[numbers, about]) if about else numbers
        if formula:
            return T("by-formula/near" if is_near else "by-formula", sought=sought, formula=formula, numbers=numbers)
        return T("step", sought=sought, numbers=numbers)

    def in_numbers(self, term: Term) -> Text:
        """« 6 cm × 4,5 cm = 27 cm² »."""
        return equal(_spelt(term, self._given), self._result(term))

    def equalities(self, calculation: Calculation) -> list[Text]:
        """Those of one that is set out."""
        sought, term, *_ = calculation
        if term.operation is not Operation.ROOT:
            return [equal(sought, *self._stages(term), self._result(term))]
        (square,) = term.operands
        radicand, binding = self._given(number(square.value))
        root = T("root", number=radicand if binding == _ATOM else T("bracketed", inside=radicand))
        found = T("with-unit", number=root, unit=self.unit) if self.unit and term.power else root
        squared = in_words(number(0).named(sought).squared())
        words, numbers = (squared, in_words(square)), (*self._stages(square), _spelt(_worked_out(square), self._given))
        if self._is_endless(square):
            self.result(term)
            return [_near(equal(*words), numbers[0]), _near(sought, self._given(term)[0])]
        if self._is_near(term):
            return [_near(equal(*words), equal(*numbers)), _near(sought, equal(found, self._result(term)))]
        return [equal(*words, *numbers), equal(sought, found, self._result(term))]

    def _is_near(self, term: Term) -> bool:
        """Whether a number stands for π in it, or in a result that it takes."""
        return any(each.name == "π" or (each.number, each.power) in self._endless for each in term.parts())

    def _is_endless(self, term: Term) -> bool:
        return bool(term.operands) and self._is_near(term) and decimals_of(term.value) is None

    def _stages(self, term: Term) -> list[Text]:
        """With its values put in, then with its squares worked out."""
        squares = (_worked_out(each) if each.operation is Operation.SQUARE else each for each in term.operands)
        return [_spelt(each, self._given) for each in (term, replace(term, operands=tuple(squares)))]

    def _form(self, term: Term) -> Surd:
        forms = [*map(self._form, term.operands)]
        match term.operation:
            case Operation.GIVEN | Operation.UNKNOWN:
                return term.shown or self._forms.get((term.value, term.power)) or Surd.of(term.value)
            case Operation.SUM:
                return reduce(add, (form if sign > 0 else -form for sign, form in zip(term.signs, forms, strict=True)))
            case Operation.PRODUCT | Operation.SQUARE:
                return forms[0] * forms[-1]
            case Operation.QUOTIENT:
                return forms[0] / forms[1]
            case Operation.ROOT:
                return Surd.root_of(term.operands[0].value)

    def _given(self, term: Term) -> tuple[Text, int]:
        """Its spelling, and how tightly that binds."""
        if source := self._endless.get((term.value, term.power)):
            if source.operation is Operation.ROOT:
                return T("root", number=_spelt(source.operands[0], self._given, _ATOM)), _PRODUCT
            return _spelt(source, self._given), _SUM
        value, unit = (term.typed.number, term.typed.unit) if term.typed else (term.value, self.unit)
        form = self._form(replace(term, number=value)) if has_root(value) else value
        if term.power == DEGREES or (unit and term.power):
            return _quantity(form, unit, term.power), _PRODUCT
        is_atom = value == PI or decimals_of(value) is not None
        return spell_number(form), _SUM if len(form.terms) > 1 else _ATOM if is_atom else _PRODUCT

    def _result(self, term: Term) -> Text:
        return _quantity(self.result(term), self.unit, term.power)


def _near(left: Text, right: Text) -> Message:
    return T("near", left=left, right=right)


def _quantity(value: Exact | Surd, unit: Unit | None, power: int) -> Text:
    if power == DEGREES:
        return in_degrees(value)
    return spell_quantity(value, unit if power else None, AREA if power == AREA else LENGTH)


def in_degrees(value: Exact | Surd) -> Message:
    text = spell_number(value)
    return T("degrees", number=T("bracketed", inside=text) if len(value.terms) > 1 else text)


def in_words(term: Term) -> Text:
    """With names in place of numbers: « base² + (côté oblique)² »."""

    def name(given: Term) -> tuple[Text, int]:
        text = given.name or (in_degrees if given.power == DEGREES else spell_number)(given.value)
        return text, _ATOM if not any({" ", "-"} & {*render(text, lang)} for lang in LANGUAGES) else _PRODUCT

    return _spelt(term, name)


def set_out(line: Text) -> Message:
    return T("set-out", line=line)


def _is_set_out(line: Text) -> TypeGuard[Message]:
    return isinstance(line, Message) and line.key == "set-out"


def equal(*sides: Text) -> Text:
    """An equality, without any side that would repeat another."""
    distinct = {render(side, "en"): side for side in sides}.values()
    return reduce(lambda left, right: T("equality", left=left, right=right), distinct)


def _stacked(first: Text, *others: Text) -> Message:
    return T("lines", first=first, rest=_stacked(*others)) if others else T("line", line=first)


def _worked_out(term: Term) -> Term:
    return number(term.value, term.power)


def _is_coefficient(first: Term, second: Term) -> bool:
    """As in 2x and 3x²."""
    letter = second.operands[0] if second.operation is Operation.SQUARE else second
    is_plain = first.operation is Operation.GIVEN and not first.name and decimals_of(first.number) is not None
    return is_plain and letter.operation is Operation.UNKNOWN and isinstance(letter.name, str) and letter.name.islower()


def _spelt(term: Term, given: Callable[[Term], tuple[Text, int]], within: int = _SUM) -> Text:
    """In brackets if it binds less tightly than what it stands `within`."""
    operands = term.operands
    match term.operation:
        case Operation.SUM:
            items, binding = [_spelt(operands[0], given)], _SUM
            for sign, each in zip(term.signs[1:], operands[1:], strict=True):
                items += ["+", _spelt(each, given)] if sign > 0 else ["−", _spelt(each, given, _PRODUCT)]
        case Operation.PRODUCT if _is_coefficient(*operands):
            items, binding = [T("juxtaposed", times=given(operands[0])[0], letter=_spelt(operands[1], given))], _PRODUCT
        case Operation.PRODUCT:
            items, binding = [_spelt(operands[0], given, _PRODUCT), "×", _spelt(operands[1], given, _PRODUCT)], _PRODUCT
        case Operation.QUOTIENT:
            # A number and its unit hold together.
            is_plain = not operands[1].operands and decimals_of(operands[1].number) is not None
            divisor = _spelt(operands[1], given, _PRODUCT if is_plain else _ATOM)
            items, binding = [_spelt(operands[0], given, _PRODUCT), "÷", divisor], _PRODUCT
        case Operation.SQUARE:
            items, binding = [T("squared", number=_spelt(operands[0], given, _ATOM))], _PRODUCT
        case _:
            text, binding = given(term)
            items = [text]
    row = T("row", items=items)
    return row if binding >= within else T("bracketed", inside=row)
