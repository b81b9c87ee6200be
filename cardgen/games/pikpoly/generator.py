"""New Pik-poly decks. They hold marks and no points, so that a teacher can edit them and the figures follow."""

import re
from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from random import Random
from typing import Any

from cardgen.decks import limits
from cardgen.errors import CardgenError, UsageError
from cardgen.games.game import Draft
from cardgen.games.pikpoly.engine import FEWEST_CARDS, FEWEST_NATURES
from cardgen.games.pikpoly.recipes import LEVELS, recipes
from cardgen.games.pikpoly.reshuffle import generate_like
from cardgen.games.pikpoly.schema import SCHEMA
from cardgen.geometry.marks import VERTICES
from cardgen.geometry.natures import Nature, nature_names, parse_nature
from cardgen.parameters import Parameter
from cardgen.words import Catalog, closest, excerpt, fold

__all__ = ["PARAMETERS", "generate", "generate_like"]

T = Catalog(__file__, "generator")

PARAMETERS: tuple[Parameter, ...] = (
    Parameter("level", str, T("level-help"), choices=tuple(LEVELS)),
    Parameter("natures", str, T("natures-help")),
    Parameter("cards", int, T("cards-help"), default=24, bounds=(1, limits.CARDS)),
)


def generate(request: Mapping[str, Any], seed: int, lang: str) -> Draft:
    random, level, count = Random(seed), request["level"] or "college", request["cards"]
    chosen = request["natures"] is not None
    natures = _read_natures(request["natures"]) if chosen else [each for each in Nature if each in LEVELS[level]]
    _refuse_impossible(natures, level, count, chosen)
    random.shuffle(natures)
    notes = (
        [T("natures-left-out", count=count, natures=[each.label for each in natures[count:]])]
        if natures[count:]
        else []
    )
    supplies = {nature: _varied_marks(nature, level, random) for nature in natures}
    track = [(nature, next(supplies[nature])) for nature in islice(cycle(natures), count)]
    random.shuffle(track)
    cards = [
        {"id": str(number), "nature": nature.label.render(lang), **({"marks": marks} if marks else {})}
        for number, (nature, marks) in enumerate(track, 1)
    ]
    title = f"{SCHEMA.title} {T(level).render(lang)}" if request["level"] else SCHEMA.title
    return Draft({"game": SCHEMA.game, "title": title, "language": lang, "cards": cards}, notes)


def _read_natures(text: str) -> list[Nature]:
    natures = []
    for name in filter(fold, re.split("[,;]", text)):
        nature = parse_nature(name)
        if nature is None:
            near, known = closest(name, nature_names()), [each.label for each in Nature]
            raise UsageError(
                T("misspelt-nature" if near else "no-such-nature", text=excerpt(name), near=near, known=known)
            )
        natures.append(nature)
    return list(dict.fromkeys(natures))


def _refuse_impossible(natures: list[Nature], level: str, count: int, chosen: bool) -> None:
    if len(natures) < FEWEST_NATURES:
        raise CardgenError(T("too-few-natures", least=FEWEST_NATURES))
    least = max(FEWEST_CARDS, len(natures) if chosen else 0)
    if count < least:
        raise CardgenError(T("too-few-cards" if least == FEWEST_CARDS else "fewer-cards-than-natures", least=least))
    for nature in natures:
        if not recipes(nature, level):
            enough = next(each for each in LEVELS if recipes(nature, each))
            raise CardgenError(T("beyond-level", nature=nature.label, level=T(level), enough=enough))


def _varied_marks(nature: Nature, level: str, random: Random) -> Iterator[list[str]]:
    """Every recipe once before any comes back, each lettered from any vertex."""
    choices, letters = recipes(nature, level), VERTICES[nature.sides]
    while True:
        for marks in random.sample(choices, len(choices)):
            shift = random.randrange(nature.sides)
            relettering = str.maketrans(letters, letters[shift:] + letters[:shift])
            yield [mark.translate(relettering) for mark in marks]
