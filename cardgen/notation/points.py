"""What a phrase states of points: where they lie, and what they are to a segment or a figure."""

from dataclasses import replace

from cardgen.notation.facts import (
    Aligned,
    Astride,
    Bisects,
    Centre,
    Crossing,
    EqualLengths,
    Facts,
    Midpoint,
    On,
    OnBisector,
    Parts,
    Perpendicular,
    Points,
)
from cardgen.notation.lines import cevian
from cardgen.notation.phrases import (
    POINT_NOUNS,
    SEGMENT_NOUNS,
    Meaning,
    Phrase,
    Said,
    extent_of,
    given,
    had_by,
    one_point,
    own_names,
    owner_facts,
    points_in,
    require,
    segments_in,
)
from cardgen.notation.polygons import circle_of, inside, through


def _own(phrase: Phrase) -> Points:
    return tuple(point for (point,) in own_names(phrase, 1, POINT_NOUNS | {phrase.noun}))


def points(phrase: Phrase, meaning: Meaning) -> Facts:
    own, said = _own(phrase), Said(phrase)
    require(own, phrase.at)
    facts = owner_facts(phrase, meaning) + had_by(phrase, said, meaning)
    said.take("all")
    for place in said.take_phrases("on"):
        facts += _on(own, place, meaning)
    for ends in said.take("equidistant"):
        others = points_in(ends.phrase, ends.at)
        require(len(others) > 1, ends.at)
        facts += tuple(EqualLengths(tuple((point, other) for other in others)) for point in own)
    for aligned in said.take("aligned"):
        require(len(own) > 2, aligned.at)
        facts += (Aligned(own, bool(said.take("in-order"))),)
    for sides in said.take("astride", "same-side"):
        require(len(own) == 2, sides.at)
        facts += tuple(Astride(own, line, sides.sense == "astride") for line in segments_in(sides.phrase, sides.at))
    facts += inside(own, said, meaning)
    said.finish()
    return facts


def _on(own: Points, place: Phrase, meaning: Meaning) -> Facts:
    if place.noun == "circle":
        return through(place, own, meaning)
    if place.noun == "perpendicular-bisector":
        require(not place.names and not place.qualities, place.at)
        segments = segments_in(place.owner, place.at)
        return tuple(OnBisector(point, ends) for point in own for ends in segments)
    require(not place.owner, place.at)
    return _segments(place._replace(qualities=Said(place).left), meaning)[1] + tuple(
        On(point, each.points, extent_of(each)) for point in own for each in place.names
    )


def _diagonals(phrase: Phrase, meaning: Meaning) -> Facts | None:
    """If it is « les diagonales » of some figure, what it states of that figure."""
    if phrase.noun != "diagonal" or phrase.names:
        return None
    require(phrase.plural and phrase.number in (0, 2) and not phrase.qualities, phrase.at)
    return owner_facts(phrase, meaning)


def _segments(phrase: Phrase, meaning: Meaning) -> tuple[list[Points], Facts]:
    """Named segments, with what their nouns and their figure state."""
    require(phrase.names and not phrase.qualities, phrase.at)
    if phrase.noun == "base":
        # It may be that of any triangle or trapezoid, so it is only a side.
        phrase = phrase.bare
    return own_names(phrase, 2, SEGMENT_NOUNS | {"hypotenuse"}), meaning(phrase)


def midpoint(phrase: Phrase, meaning: Meaning) -> Facts:
    own, said, owner = _own(phrase), Said(phrase), given(phrase.owner, phrase.at)
    said.take("same", *["respective"] * (len(own) > 1))
    said.finish()
    require(own, phrase.at)
    if (figure := _diagonals(owner, meaning)) is not None:
        require(len(own) == 1, phrase.at)
        return *figure, Parts("diagonal", 0, True, True, frozenset({"bisect"}), centre=own[0])
    segments, facts = _segments(owner, meaning)
    require(len(own) in (1, len(segments)), phrase.at)
    return *facts, *map(Midpoint, own * len(segments), segments)


def intersection(phrase: Phrase, meaning: Meaning) -> Facts:
    own, owner = _own(phrase), given(phrase.owner, phrase.at)
    Said(phrase).finish()
    require(len(own) == 1, phrase.at)
    if (figure := _diagonals(owner, meaning)) is not None:
        return *figure, Centre(own[0])
    segments, facts = _segments(owner, meaning)
    require(len(segments) == 2, owner.at)
    return *facts, Crossing(own[0], (*segments,), (*map(extent_of, owner.names),))


def centre(phrase: Phrase, meaning: Meaning) -> Facts:
    own, symmetry = _own(phrase), phrase.noun == "symmetry-centre"
    Said(phrase).finish()
    require(len(own) == 1 or (symmetry and not own), phrase.at)
    if phrase.owner and phrase.owner.noun == "circle" and not symmetry:
        found, others = circle_of(phrase.owner, meaning)
        require(not found.centre, phrase.at)
        return replace(found, centre=own[0]), *others
    return *owner_facts(phrase, meaning), Centre("".join(own), symmetry)


def mirror(phrase: Phrase, meaning: Meaning) -> Facts:
    """« C est le symétrique de A », or « A et C sont symétriques », about a point or a line."""
    own, said = _own(phrase), Said(phrase)
    others = points_in(phrase.owner, phrase.at) if phrase.owner else own[1:]
    require(len(own) == len(others) > 0 if phrase.owner else len(own) == 2, phrase.at)
    pairs = [*zip(others, own, strict=True)] if phrase.owner else [own]
    said.take(*["respective"] * (len(pairs) > 1))
    abouts = [*said.take_phrases("about")]
    said.finish()
    require(len(abouts) == 1 and len(abouts[0].names) == 1, phrase.at)
    (about,) = abouts
    if len(about.names[0].points) == 1:
        return tuple(Midpoint(one_point(about, about.at), ends, is_mirror=True) for ends in pairs)
    (axis,) = segments_in(about, about.at)
    return tuple(fact for ends in pairs for fact in (Perpendicular((axis, ends)), Bisects(axis, ends, is_mirror=True)))


def foot(phrase: Phrase, meaning: Meaning) -> Facts:
    """« H est le pied de la hauteur issue de A »."""
    owner, own = given(phrase.owner, phrase.at), _own(phrase)
    require(owner.noun == "height" and len(own) == 1 and not owner.names, phrase.at)
    return cevian(owner.having(*phrase.qualities), meaning, own)


def projection(phrase: Phrase, meaning: Meaning) -> Facts:
    """« H est le projeté orthogonal de A sur (BC) »."""
    own, said = _own(phrase), Said(phrase)
    named = [*filter(None, [phrase.owner]), *said.take_phrases("from"), *said.take_phrases("on")]
    said.finish()
    require(len(own) == 1 and len(named) == 2, phrase.at)
    point, (line, *others) = one_point(named[0], phrase.at), segments_in(named[1], phrase.at)
    require(not others, phrase.at)
    return On(own[0], line, "line"), Perpendicular(((point, own[0]), line))


MEANINGS = {
    "foot": foot,
    "projection": projection,
    "point": points,
    "apex": points,
    "midpoint": midpoint,
    "intersection": intersection,
    "centre": centre,
    "symmetry-centre": centre,
    "mirror": mirror,
}
