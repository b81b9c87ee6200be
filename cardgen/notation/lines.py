"""What a phrase states of segments and lines."""

from collections.abc import Callable
from dataclasses import replace

from cardgen.notation.angles import angles_in
from cardgen.notation.facts import (
    AngleBisector,
    Axis,
    Bisects,
    Cevian,
    Crossing,
    Diagonal,
    EqualLengths,
    Facts,
    Length,
    Midpoint,
    On,
    OnBisector,
    Parallel,
    Perpendicular,
    Points,
    Segment,
)
from cardgen.notation.phrases import (
    SEGMENT_NOUNS,
    Meaning,
    Phrase,
    Quality,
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
    values_of,
)
from cardgen.notation.polygons import circle_of

_Group = tuple[Segment, ...]


def _own(phrase: Phrase) -> list[Segment]:
    return own_names(phrase, 2, SEGMENT_NOUNS | {phrase.noun})


def segments(phrase: Phrase, meaning: Meaning) -> Facts:
    require(phrase.names, phrase.at)
    diagonals = (Diagonal(each.points) for each in phrase.names if each.noun == "diagonal")
    return *owner_facts(phrase, meaning), *diagonals, *_qualities(phrase, meaning)


def _qualities(phrase: Phrase, meaning: Meaning) -> Facts:
    own, said = _own(phrase), Said(phrase)
    said.open_measure("length", "measure")
    facts = had_by(phrase, said, meaning)
    if len(own) > 1:
        said.take("all", "mutual")
    for position in said.take("adjacent", "opposite"):
        require(len(own) == 2 and set(own[0]).isdisjoint(own[1]) == (position.sense == "opposite"), position.at)
    lengths = values_of(said, len(own))
    facts += tuple(map(Length, own, lengths))
    if len(set(lengths)) == 1 and len(own) > 1:
        said.drop_bare("equal")
    facts += _relations(phrase, said, meaning)
    for place in said.take_phrases("through"):
        require(len(own) == 1, place.at)
        if place.noun == "midpoint" and not place.names and not place.qualities:
            facts += tuple(Bisects(own[0], other) for other in segments_in(place.owner, place.at))
        else:
            facts += tuple(On(point, own[0], "line") for point in points_in(place, place.at))
    said.take("lengths", "congruent", "sign")
    said.finish()
    return facts


def _relations(phrase: Phrase, said: Said, meaning: Meaning) -> Facts:
    own, relations = _own(phrase), said.take("equal", "parallel", "perpendicular", "cross", "bisect", "halves")
    named = (*phrase.names, *(name for each in relations if each.phrase for name in each.phrase.names))
    extents = {each.points: extent_of(each) for each in named}
    place = said.take_one("at") if relations else None
    point, facts = one_point(place.phrase, place.at) if place else "", Facts()
    other: Phrase | None = None
    meeting: dict[_Group, set[str]] = {}
    for relation in relations:
        # In « coupe [BD] en son milieu », the object is that of the words before.
        other = relation.phrase or (other if len(own) == 1 else None)
        if relation.sense == "halves" and other and all(len(each.points) != 2 for each in other.names):
            require(len(own) == 1, relation.at)
            facts += tuple(AngleBisector(own[0], angle) for angle in angles_in(other, relation.at))
            continue
        facts += meaning(other) if other and other.names and not other.qualities else ()
        for group in _groups(own, other, relation, said):
            facts += _related(relation.sense, group, point)
            if relation.sense not in ("equal", "parallel"):
                require(len(group) == 2, relation.at)
                meeting.setdefault(group, set()).add(relation.sense)
    require(not place or len(meeting) == 1, place.at if place else 0)
    for group, senses in meeting.items():
        is_own_end = set(group[0]) & set(group[1]) == {point}
        if "bisect" not in senses and not is_own_end and (point or senses == {"cross"}):
            facts += (Crossing(point, group, tuple(extents.get(each, "line") for each in group)),)
    return facts


def _groups(own: list[Segment], other: Phrase | None, relation: Quality, said: Said) -> list[_Group]:
    if other is None:
        require(len(own) > 1 and relation.sense != "halves", relation.at)
        return [(*own,)]
    require(other.names and not other.qualities, other.at)
    others = own_names(other, 2, SEGMENT_NOUNS)
    if len(own) == len(others) > 1:
        require(said.take("respective"), other.at)
        return [*zip(own, others, strict=True)]
    return [(first, second) for first in own for second in others]


def _related(sense: str, group: _Group, point: str) -> Facts:
    match sense:
        case "equal":
            return (EqualLengths(group),)
        case "parallel":
            return (Parallel(group),)
        case "perpendicular":
            return (Perpendicular(group),)
        case "halves":
            return (Midpoint(point, group[1]) if point else Bisects(group[0], group[-1]),)
        case "bisect" if point:
            return tuple(Midpoint(point, segment) for segment in group)
        case "bisect":
            return Bisects(group[-1], group[0]), Bisects(group[0], group[-1])
    return ()


def perpendicular_bisector(phrase: Phrase, meaning: Meaning) -> Facts:
    own, owner = _own(phrase), given(phrase.owner, phrase.at)
    require(len(own) < 2 and owner.names and not owner.qualities, phrase.at)
    halved = own_names(owner, 2, SEGMENT_NOUNS)
    if not own:
        said = Said(phrase)
        points = [point for each in said.take_phrases("through") for point in points_in(each, each.at)]
        cuts = _cuts(said)
        said.finish()
        return *cuts, *(OnBisector(point, ends) for point in (*points, *(on.point for on in cuts)) for ends in halved)
    facts = (fact for each in halved for fact in (Perpendicular((own[0], each)), Bisects(own[0], each)))
    return *meaning(owner), *facts, *_qualities(phrase, meaning)


def angle_bisector(phrase: Phrase, meaning: Meaning) -> Facts:
    own, said = _own(phrase), Said(phrase)
    if not own and (cuts := _cuts(said)):
        said.finish()
        angles = angles_in(phrase.owner, phrase.at)
        return *cuts, *(AngleBisector((each[len(each) // 2], cuts[0].point), each) for each in angles)
    require(len(own) == 1, phrase.at)
    return *(AngleBisector(own[0], each) for each in angles_in(phrase.owner, phrase.at)), *_qualities(phrase, meaning)


def _cuts(said: Said) -> tuple[On, ...]:
    """« Coupe [BC] en D », said of a line that has no name."""
    crossing = said.take_one("cross")
    return on_line(given(crossing.phrase, crossing.at), said.take_one("at")) if crossing else ()


def on_line(line: Phrase, place: Quality | None) -> tuple[On, ...]:
    require(place and len(segments_in(line, line.at)) == 1, line.at)
    assert place
    return (On(one_point(place.phrase, place.at), line.names[0].points, extent_of(line.names[0])),)


def cevian(phrase: Phrase, meaning: Meaning, foot: Points = ()) -> Facts:
    """« [AH] est la hauteur issue de A », « la médiane issue de A coupe [BC] en M »."""
    own, said = _own(phrase), Said(phrase)
    cuts, vertex, side = _cuts(said) if not own else (), "", Segment()
    for place in (*said.take_phrases("from"), *said.take_phrases("through")):
        if place.names and len(place.names[0].points) == 1:
            vertex = one_point(place, place.at)
        else:
            (side, *_) = segments_in(place, place.at)
    figure = owner_facts(phrase._replace(owner=phrase.owner or next(said.take_phrases("in"), None)), meaning)
    ends = own[0] if own else foot or tuple(on.point for on in cuts)
    require(len(own) < 2 and ends and (own or vertex or side), phrase.at)
    found = Cevian("height" if phrase.noun == "height" else "median", ends, vertex, side)
    return *figure, found, *cuts, *_qualities(phrase._replace(qualities=said.left, owner=None), meaning)


def axis(phrase: Phrase, meaning: Meaning) -> Facts:
    require(phrase.names, phrase.at)
    return *owner_facts(phrase, meaning), *map(Axis, _own(phrase)), *_qualities(phrase, meaning)


def diameter(phrase: Phrase, meaning: Meaning) -> Facts:
    """« Deux diamètres d'un cercle de centre O »: what follows the circle is said of it."""
    owner = given(phrase.owner, phrase.at)
    require(phrase.names, phrase.at)
    of_circle = [each for each in phrase.qualities if each.sense == "has"]
    found, others = circle_of(owner.having(*of_circle), meaning)
    rest = phrase._replace(qualities=tuple(each for each in phrase.qualities if each.sense != "has"))
    return replace(found, diameters=(*_own(phrase), *found.diameters)), *others, *_qualities(rest, meaning)


def facing_side(phrase: Phrase, meaning: Meaning) -> Facts:
    """« [BC] est l'hypoténuse de ABC » is « ABC a pour hypoténuse [BC] »."""
    had = Quality("has", phrase.at, phrase._replace(owner=None))
    is_plain = phrase.noun == "hypotenuse" and phrase.names and not phrase.qualities
    owner = phrase.owner or (Phrase(phrase.at, "triangle") if is_plain else None)
    return owner_facts(phrase._replace(owner=given(owner, phrase.at).having(had)), meaning)


_Kind = Callable[[Phrase, Meaning], Facts]
MEANINGS: dict[str, _Kind] = {
    **dict.fromkeys(SEGMENT_NOUNS, segments),
    "perpendicular-bisector": perpendicular_bisector,
    "angle-bisector": angle_bisector,
    "axis": axis,
    "height": cevian,
    "median": cevian,
    "diameter": diameter,
    "base": facing_side,
    "hypotenuse": facing_side,
}
