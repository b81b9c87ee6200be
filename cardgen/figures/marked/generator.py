"""New decks of marked figures. They hold no points, so that a teacher can edit the marks and the figures follow."""

import re
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from cardgen.decks import limits
from cardgen.errors import CardgenError, UsageError
from cardgen.figures.kind import Commission, Demands, Generated
from cardgen.figures.marked.recipes import LEVELS, recipes
from cardgen.geometry.marks import VERTICES
from cardgen.geometry.natures import Nature, nature_names, parse_nature
from cardgen.parameters import Parameter
from cardgen.words import Catalog, closest, excerpt, fold

T = Catalog(__file__, "generator")

PARAMETERS: tuple[Parameter, ...] = (
    Parameter("level", str, T("level-help"), choices=tuple(LEVELS)),
    Parameter("natures", str, T("natures-help")),
    Parameter("cards", int, T("cards-help"), default=24, bounds=(1, limits.CARDS)),
)


def generate(commission: Commission) -> Generated:
    request, lang = commission.arguments, commission.lang
    random, level, count = Random(commission.seed), request.text("level") or "college", request.whole("cards")
    chosen = request["natures"] is not None
    natures = _read_natures(request.text("natures")) if chosen else [each for each in Nature if each in LEVELS[level]]
    _refuse_impossible(natures, level, count, chosen, commission.demands)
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
    title = f"{commission.title} {T(level).render(lang)}" if request["level"] else commission.title
    return Generated({"title": title, "language": lang}, cards, notes)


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


def _refuse_impossible(natures: list[Nature], level: str, count: int, chosen: bool, demands: Demands) -> None:
    if len(natures) < demands.fewest_answers:
        raise CardgenError(T("too-few-natures", least=demands.fewest_answers))
    least = max(demands.fewest_cards, len(natures) if chosen else 0)
    if count < least:
        raise CardgenError(
            T("too-few-cards" if least == demands.fewest_cards else "fewer-cards-than-natures", least=least)
        )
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
