"""A card's typed measures, as those of its shape."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from cardgen.cards.exercise import unread_question
from cardgen.cards.measured.letters import readings
from cardgen.errors import CardgenError
from cardgen.geometry.natures import Nature, parse_nature
from cardgen.geometry.units import AREA, Quantity, UnitError, parse_quantity
from cardgen.measuring.backwards import Relation
from cardgen.measuring.measures import WORDS, GivenMeasure, MeasureError, MeasureName
from cardgen.measuring.model import REGULAR_SIDES, ROUND, ShapeName
from cardgen.notation import facts as f
from cardgen.notation.exercises import Sentence, read_exercise
from cardgen.notation.reading import NotationError, two_readings
from cardgen.notation.values import Value
from cardgen.notation.wording import worded
from cardgen.words import Catalog, excerpt

T = Catalog(__file__, "measures")


_SIDE_COUNTS = {
    ShapeName.SQUARE: (1, 2),
    **dict.fromkeys(REGULAR_SIDES, (1,)),
    ShapeName.RECTANGLE: (2,),
    ShapeName.TRIANGLE: (3,),
    ShapeName.RIGHT_TRIANGLE: (3,),
}
_SHAPES_WITH = {
    "leg": (ShapeName.RIGHT_TRIANGLE, ShapeName.TRIANGLE, ShapeName.TRAPEZOID),
    "upright": (ShapeName.RIGHT_TRIANGLE,),
    "slanted": (ShapeName.TRIANGLE, ShapeName.PARALLELOGRAM, ShapeName.RHOMBUS, ShapeName.TRAPEZOID),
    "perpendicular": (ShapeName.RIGHT_TRIANGLE,),
    "parallel": (ShapeName.TRAPEZOID,),
}
RANKS = frozenset(("longer", "shorter"))
_RANKED = {
    MeasureName.BASE: (ShapeName.TRAPEZOID,),
    MeasureName.DIAGONAL: (ShapeName.RHOMBUS,),
    **dict.fromkeys((MeasureName.RADIUS, MeasureName.DIAMETER), (ShapeName.RING,)),
    **dict.fromkeys((MeasureName.LENGTH, MeasureName.WIDTH), (ShapeName.RECTANGLE,)),
}
_ALL_SIDES: dict[ShapeName | None, int] = {ShapeName.TRIANGLE: 3, ShapeName.RECTANGLE: 2, ShapeName.PARALLELOGRAM: 2}
_SENTENCE = re.compile(r"[0-9].*[a-z]", re.IGNORECASE)
_WORDS_OF_NUMBERS = re.compile(r"sqrt|racine|pi|x|^\D*[1-3] ?[=:]|\bu\b.*|\bunit.*", re.IGNORECASE)


class Measure(NamedTuple):
    """`item` is its position in the card's list. `qualities` are its adjectives, as in « grande base »."""

    item: int
    given: GivenMeasure
    qualities: frozenset[str] = frozenset()


class _Item(NamedTuple):
    position: int
    text: str
    facts: f.Facts

    def error(self, key: str, code: str = "bad-figure", **values: object) -> MeasureError:
        known = [*map(WORDS, MeasureName)]
        return MeasureError(code, T(key, text=excerpt(self.text, 60), known=known, **values), self.position)


def read_measures(
    sentences: Sequence[Sentence], shape: ShapeName | None, nature: Nature | None = None
) -> tuple[list[Measure], list[Relation], list[MeasureError]]:
    """Those that can be read, and the fault of each sentence that cannot. `nature` is that of a special shape."""
    items, measures, relations, faults = list[_Item](), list[Measure](), list[Relation](), list[MeasureError]()
    for position, (_, text, facts, field) in enumerate(sentences):
        if not isinstance(facts, CardgenError):
            items.append(_Item(position, text, facts))
        elif field == "ask" and isinstance(facts, NotationError):
            faults.append(MeasureError("bad-question", unread_question(text, facts), position))
        else:
            faults.append(_unread(_Item(position, text, ()), facts))
    card = _Card(shape, nature, tuple(fact for item in items for fact in item.facts))
    for item in items:
        try:
            measures += [*card.measures(item)]
            relations += [card.relation(fact, item) for fact in item.facts if isinstance(fact, f.Linear)]
        except MeasureError as error:
            faults.append(error)
    return measures, relations, sorted(faults, key=lambda fault: fault.item or 0)


def read_measure(text: str) -> GivenMeasure:
    """Read `width = 45 mm` or `côté : 3,5`, of no shape in particular."""
    measures, _, faults = read_measures(read_exercise((text,), "fr").sentences, None)
    for fault in faults:
        raise fault
    return measures[0].given


def plain_name(words: str) -> MeasureName | None:
    """The measure that these words name, if they say no more than that."""
    measures, *_ = read_measures(read_exercise((f"{words} = 1",), "fr").sentences, None)
    return measures[0].given.name if len(measures) == 1 and not measures[0].qualities else None


def _unread(item: _Item, error: CardgenError) -> MeasureError:
    if not isinstance(error, NotationError):
        return MeasureError(
            "wrong-unit" if isinstance(error, UnitError) else "bad-number", error.message, item.position
        )
    name, *value = re.split("[=:]", item.text, maxsplit=1)
    is_value_at_fault = value and value[0].strip() != "1" and plain_name(name)
    return item.error("not-a-measure", "bad-number" if is_value_at_fault else "bad-figure", why=error.message)


class _Card(NamedTuple):
    """`facts` are all those of its measures, since a letter or a bare length is known by the others."""

    shape: ShapeName | None
    nature: Nature | None
    facts: f.Facts

    def measures(self, item: _Item) -> Iterator[Measure]:
        for fact in item.facts:
            if self._goes_without_saying(fact):
                continue
            parts = self._named(fact, item)
            if parts is None or parts.noun not in [*MeasureName] or not parts.values:
                raise item.error("not-of-this-shape", fact=worded((fact,)))
            name, qualities = self._qualified(parts, item)
            for value in parts.values * self._copies(parts):
                yield Measure(item.position, GivenMeasure(name, _quantity(name, value, item)), qualities)

    def relation(self, fact: f.Linear, item: _Item) -> Relation:
        letters = tuple(f.Symbol(each[0], ()) for _, each in fact.terms if not isinstance(each, str) and len(each) == 1)
        card, terms = self._replace(facts=self.facts + letters), []
        for times, subject in fact.terms:
            named = (
                f.Parts(subject)
                if isinstance(subject, str)
                else card._named(f.Symbol("".join(subject), ()), item)
                if len(subject) == 1
                else None
            )
            if named is None or named.noun not in [*MeasureName]:
                raise item.error("not-of-this-shape", fact=worded((fact,)))
            terms.append((times, MeasureName(named.noun)))
        if len({name for _, name in terms}) < len(terms):
            raise item.error("not-of-this-shape", fact=worded((fact,)))
        return Relation(tuple(terms), tuple((times, _length(value, item)) for times, value in fact.values))

    def _goes_without_saying(self, fact: f.Fact) -> bool:
        """Whether it only says the card's shape again, or is no measure."""
        match fact:
            case f.Polygon(_, sides) | f.Regular(f.Polygon(_, sides)) if self.shape in REGULAR_SIDES:
                return self.shape is not None and sides == REGULAR_SIDES[self.shape]
            case f.Polygon(_, sides, nature, (), ()) if self.shape not in (None, *ROUND):
                own = self.nature or parse_nature(str(self.shape))
                return own is not None and sides == own.sides and own.implies(nature or own)
            case f.Asked(question, _, subject, claims):
                return question not in ("nature", "exists") and not subject and not claims
            case f.Linear():
                return True
        return isinstance(fact, f.Circle) and not fact.points and not fact.diameters and self.shape in ROUND

    def _named(self, fact: f.Fact, item: _Item) -> f.Parts | None:
        match fact:
            case f.Symbol(letter):
                if len(found := readings(fact, self.shape, self.facts)) > 1:
                    raise item.error("not-a-measure", why=two_readings((found[0],), (found[1],)).message)
                if not found:
                    raise item.error("unknown-letter", letter=letter)
                return found[0]
            case f.Length(_, value):
                ends = [sorted(each.segment) for each in self.facts if isinstance(each, f.Length)]
                corners = sorted({point for each in ends for point in each})
                is_triangle = len(corners) == 3 and sorted(ends) == [*map(list, combinations(corners, 2))]
                return f.Parts("side", values=(value,)) if is_triangle and self._are_all_sides(3) else None
            case f.Parts("", values=values):
                count = sum(len(each.values) for each in self.facts if isinstance(each, f.Parts) and not each.noun)
                if not self._are_all_sides(count):
                    raise item.error("unnamed")
                return f.Parts("side", values=values)
        return fact if isinstance(fact, f.Parts) else None

    def _are_all_sides(self, count: int) -> bool:
        """Whether so many lengths with no name can only be the sides that fix this shape."""
        is_equilateral = self.nature is Nature.EQUILATERAL_TRIANGLE
        return (count == 1 and is_equilateral) or (self.shape is not None and count in _SIDE_COUNTS.get(self.shape, ()))

    def _qualified(self, parts: f.Parts, item: _Item) -> tuple[MeasureName, frozenset[str]]:
        """Its name, and the adjectives that its shape must bear out."""
        name, qualities = MeasureName(parts.noun), parts.qualities
        if self.shape is ShapeName.RIGHT_TRIANGLE and name is MeasureName.SIDE and parts.count == 2:
            if not qualities and len(parts.values) == 2:
                raise item.error("which-sides")
            qualities -= {"shorter"}
        ranks = qualities & RANKS
        if "parallel" in qualities:
            name = MeasureName.BASE
        elif ranks and name is MeasureName.SIDE and self.shape is ShapeName.RECTANGLE:
            name = MeasureName.LENGTH if "longer" in ranks else MeasureName.WIDTH
        shapes = [_RANKED.get(name, ()) if each in ranks else _SHAPES_WITH.get(each, ()) for each in qualities]
        if any(self.shape not in (None, *each) for each in shapes) or len(ranks) * len(parts.values) > 1:
            raise item.error("not-of-this-shape", fact=worded((parts,)))
        return name, qualities

    def _copies(self, parts: f.Parts) -> int:
        """« Deux côtés de 5 cm » gives two. « Côtés = 5 » gives one, to which a special shape adds the others."""
        if len(parts.values) > 1 or not parts.plural:
            return 1
        if parts.count or parts.qualities or parts.noun == "diagonal":
            return parts.count or 2
        return _ALL_SIDES.get(self.shape, 1) if parts.every and parts.noun == "side" else 1


def _quantity(name: MeasureName, value: Value, item: _Item) -> Quantity:
    if name is MeasureName.AREA and not value.letter and not value.degrees:
        try:
            return _length(
                replace(value, quantity=parse_quantity(value.text, AREA, decimal_point=True), fault=None), item
            )
        except UnitError as error:
            raise _unread(item, error) from None
    if name is MeasureName.ANGLE and not value.letter and not value.quantity.unit and value.quantity.number > 0:
        return value.quantity
    return _length(value, item)


def _length(value: Value, item: _Item) -> Quantity:
    try:
        quantity = value.length()
    except CardgenError as error:
        raise _unread(item, error) from None
    if quantity.digits is not None:
        raise item.error("rounded-measure", "bad-number")
    if quantity.number <= 0:
        raise item.error("not-positive", "impossible-measures")
    # The unit in a column's heading does not reach a bare number in a sentence, so that one must have its own.
    if not quantity.unit and _SENTENCE.search(_WORDS_OF_NUMBERS.sub("", item.text)):
        raise item.error("bare-in-sentence", value=value.text)
    return quantity
