"""The rules of `grammar.lark` that compare lengths, angles or measures, in signs or in words."""

from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from cardgen.notation import gathering
from cardgen.notation.angles import angles_in
from cardgen.notation.facts import AngleSize, Facts, Linear, Parallel, Points, Ratio, SumOfSquares
from cardgen.notation.gathering import Listed, Number, Word
from cardgen.notation.meanings import meanings, measured_thing
from cardgen.notation.parts import MEASURE_NOUNS
from cardgen.notation.phrases import SEGMENT_NOUNS, Phrase, Quality, Said, SenselessError, require, segments_in
from cardgen.notation.statements import Statement
from cardgen.notation.values import Value


class Sum(NamedTuple):
    """`times` is as it was typed, if the sum is one multiple."""

    addends: tuple[tuple[Fraction, Points | str | Value], ...]
    at: int
    times: Value | None = None


class Squares(NamedTuple):
    added: tuple[Points, ...]
    removed: tuple[Points, ...]
    at: int


class Comparison(NamedTuple):
    times: Fraction
    more: tuple[tuple[Fraction, Value], ...]


Term = Phrase | Listed | Sum | Squares


def _sum(part: Phrase | Listed | Number | Sum) -> Sum:
    if isinstance(part, Sum):
        return part
    if isinstance(part, Phrase):
        return Sum(((Fraction(1), _subject(part)),), part.at)
    value = part.value if isinstance(part, Number) else part.values.one()
    if value is None:
        raise SenselessError(part.at)
    return Sum(((Fraction(1), value),), part.at)


def _subject(phrase: Phrase) -> Points | str:
    """A segment, an angle, the noun of a measure, or a lone letter as it was typed."""
    phrase = measured_thing(phrase)
    Said(phrase).finish()
    require(len(phrase.names) < 2 and not phrase.owner and not phrase.number, phrase.at)
    if not phrase.names:
        require(phrase.noun in MEASURE_NOUNS - {"angle", "area", "dimensions"}, phrase.at)
        return phrase.noun
    name = phrase.names[0].name
    if len(name.points) == 2 and phrase.noun in ("", *SEGMENT_NOUNS):
        return name.points
    return (name.typed,) if len(name.typed) == 1 and not phrase.noun else angles_in(phrase, phrase.at)[0]


def added(first: Phrase | Number | Sum, *parts: Word | Phrase | Number | Sum) -> Sum:
    addends = _sum(first).addends
    for sign, part in zip(parts[::2], parts[1::2], strict=True):
        assert isinstance(sign, Word) and not isinstance(part, Word)
        addends += tuple((-times if sign.kind == "MINUS" else times, each) for times, each in _sum(part).addends)
    require(not all(isinstance(each, Value) for _, each in addends), first.at)
    return Sum(addends, first.at)


def multiple(*parts: Number | Word | Phrase) -> Sum:
    (number,), (head,) = (
        [each for each in parts if isinstance(each, Number)],
        [p for p in parts if isinstance(p, Phrase)],
    )
    value = number.value
    is_plain = not (value.quantity.unit or value.degrees or value.letter or value.quantity.digits is not None)
    require(is_plain and value.quantity.number and not head.article, head.at)
    if not value.quantity.number.is_rational:
        raise SenselessError(head.at, "irrational-ratio")
    times = value.quantity.number.fraction
    is_product = parts[0] is number
    return Sum(((times if is_product else 1 / times, _subject(head)),), number.at, value if is_product else None)


def listed_words(*parts: Number | Word) -> Comparison:
    """« 7 cm de plus que », « le double »."""
    assert isinstance(parts[-1], Word)
    factor = Fraction(parts[-1].sense)
    return (
        Comparison(Fraction(1), ((factor, parts[0].value),)) if isinstance(parts[0], Number) else Comparison(factor, ())
    )


def compared(subject: Phrase, *parts: Word | Comparison | Phrase) -> Statement:
    *verbs, comparison, other = parts
    assert isinstance(comparison, Comparison) and isinstance(other, Phrase)
    require(all(isinstance(verb, Word) and verb.sense.startswith(("measures", "equal")) for verb in verbs), other.at)
    larger = Sum(((comparison.times, _subject(other)), *comparison.more), other.at)
    return Statement((_linear(_sum(subject), larger),), subject.at)


def _linear(left: Sum, right: Sum) -> Linear:
    addends = (*left.addends, *((-times, each) for times, each in right.addends))
    terms = tuple((times, each) for times, each in addends if not isinstance(each, Value))
    if len({len(each) == 2 for _, each in terms if not isinstance(each, str)}) > 1:
        raise SenselessError(right.at, "length-equals-angle")
    require(terms, right.at)
    return Linear(terms, tuple((times, each) for times, each in addends if isinstance(each, Value)))


def squares(*words: Word) -> Squares:
    names = [
        segment for word in words if word.kind == "NAME" for segment in segments_in(gathering.named(word), word.at)
    ]
    cut = 1 if any(word.kind == "MINUS" for word in words) else len(names)
    return Squares((*names[:cut],), (*names[cut:],), words[0].at)


def equation(*parts: Term | Word) -> list[Facts]:
    terms = [part for part in parts if not isinstance(part, Word)]
    heads, values = [each for each in terms if isinstance(each, Phrase)], [t for t in terms if isinstance(t, Listed)]
    congruent = next((part for part in parts if isinstance(part, Word) and "congruent" in part.sense), None)
    # ≅ is also typed for "about".
    require(not (congruent and values), congruent.at if congruent else 0)
    if len(heads) + len(values) < len(terms):
        return [_calculated(terms)]
    require(heads and (len(heads) == 1 or all(head.names for head in heads)), terms[-1].at)
    if len({len(head.names[0].points) == 2 for head in heads if head.names}) > 1:
        raise SenselessError(terms[-1].at, "length-equals-angle")
    subject = heads[0]._replace(names=tuple(named for head in heads for named in head.names))
    if subject.names:
        # An equals sign is never between triangles.
        is_angle = not congruent and not subject.noun and len(subject.names[0].points) == 3
        subject = subject._replace(noun="angle") if is_angle else subject
        require(not any(head.qualities or head.number for head in heads[1:]), heads[-1].at)
    if not values:
        return meanings(subject.having(Quality("equal", terms[-1].at)))
    each = [meanings(subject.having(*gathering.valued(value))) for value in values]
    return each[0] if len(each) == 1 else [tuple(fact for choices in each for fact in choices[0])]


def _calculated(terms: list[Term]) -> Facts:
    match terms:
        case [Squares() as left, Squares() as right]:
            sides = sorted((left.added + right.removed, right.added + left.removed), key=len)
            require(len(sides[0]) == 1 and len(sides[1]) == 2, right.at)
            return (SumOfSquares(sides[1], sides[0][0]),)
    sums = [_sum(term) for term in terms if not isinstance(term, Squares)]
    require(len(sums) == len(terms), terms[-1].at)
    sizes = [each.addends[0][1] for each in sums if len(each.addends) == 1 and isinstance(each.addends[0][1], Value)]
    angles = [found for each in sums if (found := _plain_angles(each))]
    if sizes and len(sizes) + len(angles) == len(sums):
        return tuple(AngleSize(each, size) for each in angles for size in sizes)
    for one, other in (sums, sums[::-1]) if len(sums) == 2 else ():
        (times, whole), (_, part) = one.addends[0], other.addends[0]
        are_segments = isinstance(whole, tuple) and isinstance(part, tuple) and len(whole) == len(part) == 2
        if other.times and len(one.addends) == times == 1 and are_segments:
            assert isinstance(whole, tuple) and isinstance(part, tuple)
            return (Ratio(whole, other.times, part),)
    return tuple(_linear(*pair) for pair in pairwise(sums))


def _plain_angles(total: Sum) -> tuple[Points, ...]:
    """Those that it adds up, if it does no more than that."""
    angles = [each for times, each in total.addends if times == 1 and isinstance(each, tuple) and len(each) != 2]
    return tuple(tuple(map(str.upper, each)) for each in angles) if len(angles) == len(total.addends) else ()


def chain(*words: Word) -> Facts:
    for word in words[1::2]:
        require(word.sense == "parallel", word.at)
    return (Parallel(tuple(segments_in(gathering.named(word), word.at)[0] for word in words[::2])),)
