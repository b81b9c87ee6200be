"""A named shape worked out from its area, its perimeter or a relation, and any measure of it that is asked."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from cardgen.geometry.exact import PI, Exact, InexactError
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import Nature
from cardgen.geometry.spelling import decimals_of, spell_quantity, spell_result
from cardgen.geometry.terms import DEGREES, Operation, Term, number, total
from cardgen.geometry.units import AREA, LENGTH, Quantity, Unit
from cardgen.measuring.laws import Law, Lookup, Slot, laws
from cardgen.measuring.measures import WORDS, GivenMeasure, Givens, MeasureError, MeasureName
from cardgen.measuring.model import ARC, MeasuredFigure, ShapeName, Sought
from cardgen.measuring.shapes import converted, named_figure, own_measures
from cardgen.measuring.special import to_equal_sides
from cardgen.proofs.equations import occurrences, solve, undone, unknown
from cardgen.proofs.steps import Calculation, Step, calculating
from cardgen.proofs.writing import equal, in_words, set_out
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__, "backwards")

TOTALS = (MeasureName.AREA, MeasureName.PERIMETER)
# It holds the place of x while the other unknown is isolated.
_HELD = number(1)


class Relation(NamedTuple):
    """Multiples of measures and of lengths, which add up to nothing."""

    terms: tuple[tuple[Fraction, MeasureName], ...]
    lengths: tuple[tuple[Fraction, Quantity], ...] = ()


def worked_figure(
    shape: ShapeName,
    measures: Sequence[GivenMeasure],
    unit: Unit | None,
    nature: Nature | None = None,
    relations: Sequence[Relation] = (),
    asked: MeasureName | None = None,
    pi: Exact | None = None,
) -> MeasuredFigure:
    """It raises `MeasureError`. With a value for `pi`, a given area or perimeter was reckoned with it."""
    totals = [each for each in measures if each.name in TOTALS]
    if not totals and not relations and not asked:
        return named_figure(shape, measures, unit, nature)
    try:
        return _Work(shape, measures, unit, nature, relations, asked, pi).figure()
    except InexactError:
        raise MeasureError("bad-number", T("needs-pi" if not pi and "disc" in shape else "inexact")) from None


def asking_its_arc(figure: MeasuredFigure) -> MeasuredFigure:
    """The length of a circle or of a part of one, without the radii that close it."""
    name = WORDS(f"{figure.shape}-arc")
    for count, step in enumerate(figure.perimeter_steps, 1):
        if isinstance(step.sought, Message) and step.sought.key == name.key:
            return replace(figure, sought=Sought(ARC, name, figure.perimeter_steps[:count]))
    raise MeasureError("undecided", T("no-formula", name=name))


class _Work:
    def __init__(
        self,
        shape: ShapeName,
        measures: Sequence[GivenMeasure],
        unit: Unit | None,
        nature: Nature | None,
        relations: Sequence[Relation],
        asked: MeasureName | None,
        pi: Exact | None,
    ) -> None:
        self._shape, self._unit, self._nature, self._pi = shape, unit, nature, pi
        # What is related or asked takes its shape's own name along with the measures, since that may hang on them.
        spoken = [*dict.fromkeys([*(name for each in relations for _, name in each.terms), *filter(None, [asked])])]
        own = own_measures(shape, [*measures, *(GivenMeasure(name, Quantity(Exact(1))) for name in spoken)], unit)
        self._given, names = (
            own[: len(measures)],
            dict(zip(spoken, (each.name for each in own[len(measures) :]), strict=True)),
        )
        self._values: dict[Slot, Exact] = {}
        for name, quantity in self._given:
            self._values[self._free(name)] = quantity.to(unit)
        if nature is Nature.EQUILATERAL_TRIANGLE and (MeasureName.BASE, 0) in self._values:
            self._values.setdefault((MeasureName.SIDE, 0), self._values[MeasureName.BASE, 0])
        self._relations = [self._law_of(each, names) for each in relations]
        self._steps: dict[Slot, tuple[Step, ...]] = dict.fromkeys(self._values, ())
        self._asked = asked and self._sought(names[asked])
        has_base = MeasureName.BASE in (each.name for each in own)
        self._laws = [*laws(shape, nature, has_base, number(PI).with_pi(pi)), *self._relations]

    def _free(self, name: MeasureName) -> Slot:
        return name, sum(each is name for each, _ in self._values)

    def _sought(self, name: MeasureName) -> Slot:
        """One that is not given, if the shape has several of that name."""
        slot = self._free(name)
        is_triangle = self._shape is ShapeName.TRIANGLE
        has_base = (MeasureName.BASE, 0) in self._values
        slots = {
            each
            for law in laws(self._shape, self._nature, has_base or not is_triangle, number(PI))
            for each in self._slots(law)
        }
        return slot if slot in slots else (name, 0)

    def _law_of(self, relation: Relation, names: dict[MeasureName, MeasureName]) -> Law:
        def sides(m: Lookup) -> tuple[Term, Term]:
            addends = [(times, m(names[name])) for times, name in relation.terms]
            addends += [(times, number(each.to(self._unit), LENGTH)) for times, each in relation.lengths]
            parts = ([(abs(times), term) for times, term in addends if sign * times > 0] for sign in (1, -1))
            left, right = (
                total(
                    (1, term if times == 1 else number(Exact(times)) * term)
                    for times, term in part or [(Fraction(1), number(0))]
                )
                for part in parts
            )
            return left, right

        return Law(Level.CM2, sides)

    def figure(self) -> MeasuredFigure:
        told = [*self._told()]
        self._chain([law for law in self._laws if not law.is_aside])
        found = {slot: steps for slot, steps in self._steps.items() if steps and slot[0] not in TOTALS}
        if self._asked:
            known = self._values
            self._values = {slot: value for slot, value in known.items() if not self._steps[slot]}
            self._chain(self._laws)
            self._values |= known
            if self._asked in self._values and self._steps[self._asked]:
                found[self._asked] = self._steps[self._asked]
        lengths = [each for each in self._given if each.name not in TOTALS]
        derived = [
            GivenMeasure(name, Quantity(steps[-1].result, self._unit if name != "angle" else None))
            for (name, _), steps in found.items()
        ]
        if not lengths and not derived:
            raise MeasureError("undetermined-value", T("too-little"))
        figure = named_figure(self._shape, [*lengths, *derived], self._unit, self._nature)
        self._verify(figure)
        printed = [each.quantity for each in lengths]
        dimensions = tuple(
            each if any(each.typed is quantity for quantity in printed) else each._replace(needed=False, typed=None)
            for each in figure.dimensions
        )
        # A given that the figure has no line for, such as a sector's diameter, is printed in words.
        shown = {each.value for each in dimensions if each.needed}
        unseen = (each for each in lengths if each.name != "angle" and each.quantity.to(self._unit) not in shown)
        told += [equal(WORDS(name), spell_quantity(given.number, given.unit or self._unit)) for name, given in unseen]
        before = [steps for slot, steps in found.items() if slot != self._asked]
        to_sides = to_equal_sides(self._nature, Givens([*lengths, *derived], self._unit))
        figure = replace(
            figure,
            dimensions=dimensions,
            # Ticks would tell a side that is found, and that only happens to equal another.
            equal_sides=() if self._shape is ShapeName.TRIANGLE and not self._nature else figure.equal_sides,
            told=(*figure.told, *told),
            angles=figure.angles * any(each.name is MeasureName.ANGLE for each in lengths),
            area_steps=self._working(MeasureName.AREA, before, figure.area_steps),
            perimeter_steps=self._working(MeasureName.PERIMETER, before, [*to_sides, *figure.perimeter_steps]),
        )
        figure = replace(figure, sought=self._answer(figure)) if self._asked else figure
        is_reflex = self._asked == (MeasureName.ANGLE, 0) and self._values[self._asked] >= 180
        if figure.sought and (is_reflex or (not figure.asked and figure.sought.measure != "angle")):
            raise MeasureError("undecided", T("no-formula", name=figure.sought.name))
        return figure

    def _told(self) -> Iterator[Text]:
        """What the card must say in words."""
        if self._nature:
            yield self._nature.label
        for name, (value, unit, power, *_) in (each for each in self._given if each.name in TOTALS):
            yield equal(WORDS(name), spell_quantity(value, unit or self._unit, AREA if name == "area" else power))
        for law in self._relations:
            yield self._stated(law)

    def _stated(self, law: Law) -> Text:
        def spelt(term: Term) -> Term:
            if term.operation is Operation.GIVEN and term.power == LENGTH:
                return term.named(spell_quantity(term.value, self._unit))
            return replace(term, operands=tuple(map(spelt, term.operands)))

        return equal(*(in_words(spelt(side)) for side in law.sides(lambda name: unknown(_name(_slot(name))))))

    def _working(self, name: MeasureName, before: Sequence[Sequence[Step]], steps: Sequence[Step]) -> tuple[Step, ...]:
        """`before` has the steps to each measure that was found. Only those that it uses are written."""
        if (name, 0) in self._values and not self._steps[name, 0]:
            return (calculating(WORDS(name), None, number(steps[-1].result, AREA if name == "area" else LENGTH)),)
        used = {part.number for step in steps for part in step.term.parts()}
        needed = {id(step): step for each in before if each[-1].result in used for step in each}
        first = converted([*needed.values()], self._given, self._unit)
        done = [step.term for step in first if step.term.typed]
        return (*first, *(step for step in steps if step.term not in done)) if steps else ()

    def _answer(self, figure: MeasuredFigure) -> Sought:
        assert self._asked
        name = self._asked[0]
        steps = self._steps[self._asked] if self._asked in self._values else ()
        if self._asked in self._values and not steps:
            steps = (calculating(WORDS(name), None, self._term(self._asked)),)
        for working in (figure.area_steps, figure.perimeter_steps):
            for count, step in enumerate(working, 1):
                if not steps and isinstance(step.sought, Message) and step.sought.key == name:
                    steps = working[:count]
        if not steps:
            is_fixed = figure.area and figure.perimeter
            raise MeasureError(
                "undecided" if is_fixed else "undetermined-value",
                T("no-formula" if is_fixed else "left-open", name=WORDS(name)),
            )
        return Sought(name, _name(self._asked), converted(steps, self._given, self._unit))

    def _verify(self, figure: MeasuredFigure) -> None:
        for name, quantity in (each for each in self._given if each.name in TOTALS):
            value, power = (figure.area, AREA) if name is MeasureName.AREA else (figure.perimeter, LENGTH)
            if value is None:
                raise MeasureError("undetermined-value", T("of-no-use", name=WORDS(name)))
            if value.with_pi(self._pi) != quantity.to(self._unit).with_pi(self._pi):
                found = spell_result(value.with_pi(self._pi), self._unit, power)
                raise MeasureError("impossible-measures", T("disagrees", name=WORDS(name), found=found))
        for law in self._relations:
            left, right = law.sides(lambda name: self._term(_slot(name)))
            if occurrences(left) + occurrences(right):
                raise MeasureError("undetermined-value", T("of-no-use", name=self._stated(law)))
            if left.value != right.value:
                raise MeasureError("impossible-measures", T("false-relation", relation=self._stated(law)))

    def _term(self, slot: Slot) -> Term:
        power = {MeasureName.AREA: AREA, MeasureName.ANGLE: DEGREES}.get(slot[0], LENGTH)
        if slot not in self._values:
            return replace(unknown(_name(slot)), power=power)
        return number(self._values[slot].with_pi(self._pi), power).named(_name(slot))

    @staticmethod
    def _slots(law: Law) -> list[Slot]:
        slots: list[Slot] = []
        law.sides(lambda name: slots.append(_slot(name)) or number(1))  # type: ignore[func-returns-value]
        return slots

    def _chain(self, usable: Sequence[Law]) -> None:
        """What is asked comes as soon as it can, so that its working is the shortest."""
        while self._asked not in self._values or not any(law.is_aside for law in usable):
            missing = [(law, [slot for slot in self._slots(law) if slot not in self._values]) for law in usable]
            ready = [(law, slots[0]) for law, slots in missing if len(slots) == 1 and slots[0][0] not in TOTALS]
            if ready:
                self._undo(*min(ready, key=lambda each: each[1] != self._asked))
            elif not any(
                self._solve(law, relation) for law in usable for relation in self._relations if law is not relation
            ):
                return

    def _learn(self, slot: Slot, law: Law, steps: Sequence[Step]) -> None:
        if steps[-1].result <= 0 or (slot[0] is MeasureName.ANGLE and steps[-1].result >= 360):
            raise MeasureError("impossible-measures", T("no-room", name=_name(slot), law=self._stated(law)))
        steps = [steps[0]._replace(rule=law.name or steps[0].rule), *steps[1:]]
        earlier = {id(step): step for each in self._slots(law) if each in self._values for step in self._steps[each]}
        self._values[slot], self._steps[slot] = steps[-1].result, (*earlier.values(), *steps)

    def _undo(self, law: Law, slot: Slot) -> None:
        sides = sorted(law.sides(lambda name: self._term(_slot(name))), key=occurrences)
        term, name = undone(sides[1], sides[0]), _name(slot)
        root = next((each for each in term.parts() if each.operation is Operation.ROOT), None)
        if root and root.operands[0].value <= 0:
            raise MeasureError("impossible-measures", T("no-room", name=name, law=self._stated(law)))
        stated = T("pythagoras" if law.by_pythagoras else "formula", law=self._stated(law))
        if root is None:
            formula = in_words(term) if term.operands and law not in self._relations else None
            is_restated = sides[1].operation is Operation.UNKNOWN and formula
            steps = [calculating(name, formula, term, law.level)._replace(leads=[] if is_restated else [stated])]
        elif root is not term:
            half = T("other-half" if slot[1] else "half", name=WORDS(slot[0]))
            steps = [Step("pythagoras", law.level, [stated], [Calculation(half, root, is_set_out=True)])]
            steps.append(calculating(name, None, number(2) * number(root.value, LENGTH)))
        elif law.by_pythagoras or decimals_of(term.value) is None:
            rule = "pythagoras" if law.by_pythagoras else "root"
            steps = [Step(rule, Level.QUATRIEME, [stated], [Calculation(name, term, is_set_out=True)])]
        else:
            # Before 4e, a root is found by trying: 7 × 7 = 49.
            square, side = term.operands[0], number(term.value, LENGTH)
            squared = calculating(in_words(number(0).named(name).squared()), in_words(square), square, law.level)
            tried = calculating(T("we-try"), None, side * side, law.level)
            steps = [*[squared] * bool(square.operands), tried, calculating(name, None, side, law.level)]
            if law.level < Level.CINQUIEME:
                stated = T("formula", law=equal(in_words(sides[0]), in_words(side.named(name) * side.named(name))))
            steps[0] = steps[0].after(stated)
        self._learn(slot, law, steps)

    def _solve(self, law: Law, relation: Law) -> bool:
        """One measure is x, and the relation gives the other from it."""
        pair = [slot for slot in self._slots(relation) if slot not in self._values]
        if (
            len(pair) != 2
            or pair[0] == pair[1]
            or {*pair} != {slot for slot in self._slots(law) if slot not in self._values}
        ):
            return False
        other, slot = pair

        def bare(name: str) -> Term:
            return (
                unknown("x")
                if _slot(name) == slot
                else self._term(_slot(name))
                if _slot(name) == other
                else number(self._values[_slot(name)])
            )

        sides = relation.sides(lambda name: _HELD if _slot(name) == slot else bare(name))
        holder, rest = sorted(sides, key=occurrences, reverse=True)
        follows = _restored(undone(holder, rest))
        left, right = law.sides(lambda name: follows if _slot(name) == other else bare(name))
        with suppress(InexactError):
            if step := solve(right, left, "x", lambda value: value > 0 and follows.at(value).value > 0):
                named = T("let-x", name=_name(slot), other=_name(other), follows=in_words(follows))
                step = step._replace(leads=[named, set_out(self._stated(law)), *step.leads])
                self._learn(slot, law, [step, calculating(_name(slot), None, number(step.result, LENGTH))])
                return True
        return False


def _restored(term: Term) -> Term:
    """In bare numbers, with x in the place that was held for it."""
    if term is _HELD:
        return unknown("x")
    return replace(term, power=0, name="", operands=tuple(map(_restored, term.operands)))


def _slot(name: str) -> Slot:
    word, _, rank = name.partition(" ")
    return MeasureName(word), int(rank or 0)


def _name(slot: Slot) -> Message:
    name, rank = slot
    return WORDS(("{}", "other-{}", "third-{}")[rank].format(name))
