"""What a phrase states of sides, angles and measures that no letter names."""

from cardgen.notation.facts import Facts, Parts
from cardgen.notation.phrases import Meaning, Phrase, Said, one_point, owner_facts, require
from cardgen.notation.values import Value, Values

_PAIRED = ("equal", "opposite", "adjacent", "pairwise")
_QUALITIES = {
    "side": (*_PAIRED, "parallel", "perpendicular", "leg", "upright", "slanted", "longer", "shorter"),
    "angle": (*_PAIRED, "right", "ninety", "supplementary"),
    "diagonal": ("equal", "perpendicular", "bisect", "cross", "longer", "shorter"),
    "base": ("longer", "shorter"),
    **dict.fromkeys(("radius", "diameter"), ("longer", "shorter")),
    **dict.fromkeys(("length", "width", "height", "hypotenuse", "dimensions", "area", "perimeter"), ()),
}
MEASURE_NOUNS = frozenset(_QUALITIES)
_DIMENSIONS = ("side", "length", "base")


def parts(phrase: Phrase, meaning: Meaning) -> list[Facts]:
    noun, said = phrase.noun, Said(phrase)
    said.open_measure("measure", *["length"] * (noun != "angle"))
    said.take("congruent", "sign", "mutual", "respective", "other", *["lengths"] * (noun != "angle"))
    qualities = said.take(*_QUALITIES[noun])
    for quality in qualities:
        require(quality.phrase is None, quality.at)
    senses = frozenset("right" if each.sense == "ninety" else each.sense for each in qualities)
    place = said.take_one("at") if senses & {"cross", "bisect", "perpendicular"} and noun == "diagonal" else None
    centre = one_point(place.phrase, place.at) if place else ""
    every = bool(said.take("all")) or phrase.article == "all" or (phrase.article == "the" and phrase.plural)
    is_one = phrase.article == "a" or (noun == "angle" and not phrase.plural and not every)
    count = phrase.number or int(is_one and noun in ("side", "angle", "diagonal"))
    plural = every or count > 1 or (phrase.plural and not count)
    if noun == "diagonal" and plural:
        require(count in (0, 2), phrase.at)
        count, every = 0, True
    valued = said.take_one("values")
    said.finish()
    require(valued or centre or senses - {"cross", "opposite", "adjacent", "pairwise"}, phrase.at)
    if valued and valued.values and "equal" in senses:
        require(len(valued.values.typed) == 1, valued.at)
        senses -= {"equal"}
    owner = owner_facts(phrase, meaning)
    choices = _choices(valued.values, noun, plural, valued.at) if valued and valued.values else [()]
    require(not count or all(len(values) in (0, 1, count) for values in choices), phrase.at)
    noun = noun.removesuffix("dimensions")
    return [(*owner, Parts(noun, count, plural, every, senses - {"cross"}, values, centre)) for values in choices]


def _choices(values: Values, noun: str, plural: bool, at: int) -> list[tuple[Value, ...]]:
    """« Côté = 4 × 4 cm » may be a product, or the figure's two dimensions."""
    if plural or noun == "dimensions" or len(values.typed) == 1:
        return [values.each()]
    if "TIMES" in values.parted and (product := values.one()):
        return [(product,), *[values.each()] * (noun in _DIMENSIONS)]
    # « Côté = 3, 5 » may be a decimal with a stray space.
    require(
        not values.parted or (values.parted == {"COMMA"} and (values.typed[2:] or values.typed[0].quantity.unit)), at
    )
    return [values.each()]
