"""The facts that a phrase states, by the kind of thing that its subject is."""

from collections.abc import Callable, Iterator
from itertools import product

from cardgen.notation import angles, lines, points, polygons
from cardgen.notation.facts import Facts, Symbol
from cardgen.notation.parts import MEASURE_NOUNS, parts
from cardgen.notation.phrases import SEGMENT_NOUNS, Meaning, Named, Phrase, Quality, Said, SenselessError, require
from cardgen.notation.vocabulary import FIGURE_NOUNS

_Kind = Callable[[Phrase, Meaning], Facts]

_GENERIC = frozenset(("", "figure", "quadrilateral", "point", "apex", *SEGMENT_NOUNS))


def meanings(phrase: Phrase) -> list[Facts]:
    """Several if its letters may name several things, as ABC does an angle and a triangle."""
    choices = [_meanings_as(role) for role in _roles(phrase)]
    return [sum(chosen, ()) for chosen in product(*choices)]


def _meaning(phrase: Phrase) -> Facts:
    """That of a phrase within another, which must leave no doubt."""
    first, *others = meanings(phrase)
    require(not others, phrase.at)
    return first


def _roles(phrase: Phrase) -> Iterator[Phrase]:
    """« O est le milieu de [AC] » says of O all that it would of « le milieu O de [AC] »."""
    role = subject = phrase._replace(qualities=())
    for rank, quality in enumerate(phrase.qualities):
        other = quality.phrase
        if _starts_another_nature(role, phrase.qualities[rank:]):
            yield role
            role = role._replace(qualities=())
        if quality.sense != "is" or other is None:
            role = role.having(quality)
            continue
        # Or « trapèze rectangle » would be a trapezoid that is a rectangle.
        is_first = all(each.sense == "aside" for each in phrase.qualities[:rank])
        require(other.article or (is_first and subject.noun in (*_GENERIC, other.noun)), other.at)
        require(subject.names or {subject.noun, other.noun} <= FIGURE_NOUNS, other.at)
        if role.noun or role.owner or any(each.sense not in ("aside", "all", "respective") for each in role.qualities):
            yield role
        role = other._replace(names=tuple(Named(each.name, other.noun, each.at) for each in subject.names))
        role = role._replace(number=0) if role.number == 1 else role
    yield role


def _starts_another_nature(role: Phrase, rest: tuple[Quality, ...]) -> bool:
    """As the second half of « isocèle en G et isocèle en H » does."""
    places = [
        each.phrase.names[0].points
        for each in (*role.qualities[-2:], *rest[1:2])
        if each.sense == "at" and each.phrase and each.phrase.names
    ]
    return bool(role.names) and rest[0].sense in ("isosceles", "rectangle", "right-angled") and len(set(places)) == 2


def _meanings_as(phrase: Phrase) -> list[Facts]:
    phrase = measured_thing(phrase)
    if symbol := _symbol(phrase):
        return [(symbol,)]
    if not phrase.names and phrase.noun in MEASURE_NOUNS and not angles.is_placed(phrase) and not _is_issued(phrase):
        return parts(phrase, _meaning)
    found, faults = [], []
    for meaning in _kinds(phrase):
        try:
            found.append(meaning(phrase, _meaning))
        except SenselessError as fault:
            faults.append(fault)
    if not found:
        raise max(faults, key=lambda fault: (bool(fault.key), fault.at), default=SenselessError(phrase.at))
    return found


def _is_issued(phrase: Phrase) -> bool:
    return phrase.noun == "height" and any(each.sense in ("from", "cross") for each in phrase.qualities)


def _kinds(phrase: Phrase) -> list[_Kind]:
    noun = phrase.noun
    if noun in FIGURE_NOUNS or not (noun or phrase.names):
        return [polygons.polygons]
    if noun == "angle" or any(each.name.hat for each in phrase.names):
        return [angles.angles]
    if noun:
        known: dict[str, _Kind] = {"circle": polygons.circle, **points.MEANINGS, **lines.MEANINGS}
        return [known[noun]] if noun in known else []
    by_size: dict[int, list[_Kind]] = {
        1: [points.points, angles.angles],
        2: [lines.segments],
        3: [polygons.polygons, angles.angles],
    }
    return by_size.get(len(phrase.names[0].points), [polygons.polygons])


def measured_thing(phrase: Phrase) -> Phrase:
    """« La longueur de [AB] » and « la mesure de l'angle A » stand for the segment and the angle."""
    owner = phrase.owner
    if phrase.noun not in ("length", "measure", "value") or (phrase.noun == "length" and not owner):
        return phrase
    if owner is None:
        require(phrase.names, phrase.at)
        return phrase.bare
    sizes = {len(each.points) for each in owner.names}
    is_figure = owner.noun in (*FIGURE_NOUNS, "circle") or (not owner.noun and max(sizes, default=0) > 3)
    if is_figure and phrase.noun == "length":
        return phrase
    require(not is_figure and not phrase.names, phrase.at)
    require(phrase.noun != "length" or (owner.noun != "angle" and sizes <= {2}), phrase.at)
    return owner.having(*phrase.qualities)


def _symbol(phrase: Phrase) -> Symbol | None:
    if phrase.noun or phrase.owner or len(phrase.names) != 1 or len(phrase.names[0].name.typed) != 1:
        return None
    name, said = phrase.names[0].name, Said(phrase)
    valued = said.take_one("values")
    said.take("sign")
    if name.hat or not valued or not valued.values or any(each.degrees for each in valued.values.typed):
        return None
    said.finish()
    require(not valued.values.parted, valued.at)
    return Symbol(name.typed, valued.values.each())
