"""New decks of marked figures. They hold no coordinates, so the figures follow when a teacher edits the marks."""

import re
from collections.abc import Iterator
from itertools import combinations, cycle, islice
from random import Random

from cardgen.cards.marked.judged import SCALENE
from cardgen.cards.marked.notation.givens import parse_marks
from cardgen.cards.marked.recipes import Recipe, early_recipes, natures_at, recipes
from cardgen.cards.marked.scalene import prove_scalene
from cardgen.errors import CardgenError, UsageError
from cardgen.generators.levels import titled
from cardgen.generators.order import Demands, Generated, Order
from cardgen.geometry.levels import SCHOOL_YEARS, Level, level_code
from cardgen.geometry.natures import STANDARD_NATURES, Nature, nature_names, parse_nature
from cardgen.geometry.polygon.marks import VERTICES
from cardgen.geometry.units import Unit
from cardgen.parameters import Parameter
from cardgen.words import Catalog, Message, closest, excerpt, fold

T = Catalog(__file__, "order")

COLLEGE = "college"
"""No one year: the original game's natures, with reasons from every level."""
MOST_CARDS = 1000
"""There are enough sets of letters to tell so many cards apart."""

PARAMETERS: tuple[Parameter, ...] = (
    Parameter(
        "level", str, T("level-help"), choices=(*(level.code for level in SCHOOL_YEARS), COLLEGE), spelling=level_code
    ),
    Parameter("natures", str, T("natures-help")),
    Parameter("cards", int, T("cards-help"), default=24, bounds=(1, MOST_CARDS)),
    Parameter("drawing", str, T("drawing-help"), default="exact", choices=("exact", "freehand")),
)

# A recipe may come before one that is up to this many years harder.
_YEARS_MIXED = 1.5
# A to D are those of a card that shows none, and O is where diagonals cross.
_LETTERS = "EFGHIJKLMNPQRSTUVWXYZ"


def generate(order: Order) -> Generated:
    request, lang = order.arguments, order.lang
    random, count = Random(order.seed), request.whole("cards")
    year = None if request.text("level") in ("", COLLEGE) else Level.of(request.text("level"))
    level, usual = year or SCHOOL_YEARS[-1], natures_at(year) if year else STANDARD_NATURES
    chosen = request["natures"] is not None
    natures = _read_natures(request.text("natures")) if chosen else [each for each in Nature if each in usual]
    _refuse_impossible(natures, level, count, chosen, order.demands)
    notes = [T("early", nature=each.label, level=level.label) for each in natures if not recipes(each, level)]
    random.shuffle(natures)
    if left_out := natures[count:]:
        notes.append(T("natures-left-out", count=count, natures=[each.label for each in left_out]))
    letters = {sides: letterings_of(sides, random) for sides in VERTICES}
    supplies = {
        nature: _cards(nature, _varied(_usable(nature, level), bool(year), random), letters[nature.sides], random, lang)
        for nature in natures
    }
    track = [next(supplies[nature]) for nature in islice(cycle(natures), count)]
    random.shuffle(track)
    cards = [{"id": str(number), **fields} for number, fields in enumerate(track, 1)]
    title = titled(order.title, year.label if year else T(COLLEGE), lang)
    settings = {"title": title if request["level"] else order.title, "language": lang}
    settings["unit"] = Unit.CM.value
    if request["drawing"] == "freehand":
        settings["drawing"] = T("freehand").render(lang)
    return Generated(settings, cards, notes)


def _name(nature: Nature, marks: list[str]) -> Message:
    if nature is Nature.SCALENE_TRIANGLE and prove_scalene([mark for text in marks for mark in parse_marks(text, 3)]):
        return SCALENE
    return nature.label


def _usable(nature: Nature, level: Level) -> list[Recipe]:
    return recipes(nature, level) or early_recipes(nature)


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


def _refuse_impossible(natures: list[Nature], level: Level, count: int, chosen: bool, demands: Demands) -> None:
    if len(natures) < demands.fewest_answers:
        raise CardgenError(T("too-few-natures", least=demands.fewest_answers))
    least = max(demands.fewest_cards, len(natures) if chosen else 0)
    if count < least:
        raise CardgenError(
            T("too-few-cards" if least == demands.fewest_cards else "fewer-cards-than-natures", least=least)
        )
    for nature in natures:
        if not _usable(nature, level):
            enough = next(each for each in SCHOOL_YEARS if recipes(nature, each))
            raise CardgenError(T("beyond-level", nature=nature.label, level=level.label, enough=enough.code))


def _varied(choices: list[Recipe], hardest_first: bool, random: Random) -> list[list[str]]:
    """Every set of marks, with each recipe once before any comes back with other numbers.

    A deck has room for few recipes of a nature: `hardest_first` keeps it for those that the year has just taught.
    """
    ranked = [
        ((turn, _YEARS_MIXED * random.random() - hardest_first * recipe.level), marks)
        for recipe in choices
        for turn, marks in enumerate(random.sample(recipe.variants, len(recipe.variants)))
    ]
    return [marks for _, marks in sorted(ranked)]


def letterings_of(sides: int, random: Random) -> Iterator[str]:
    """No two of the same letters. Those that follow one another in the alphabet come first."""
    sets = ["".join(each) for each in combinations(_LETTERS, sides)]
    random.shuffle(sets)
    yield from sorted(sets, key=lambda letters: letters not in _LETTERS)


def _cards(
    nature: Nature, varied: list[list[str]], letterings: Iterator[str], random: Random, lang: str
) -> Iterator[dict[str, object]]:
    """Each set of marks starts from any vertex. One that has to come back does so with letters of its own."""
    usual = VERTICES[nature.sides]
    for rank, marks in enumerate(cycle(varied)):
        letters, shift = usual if rank < len(varied) else next(letterings), random.randrange(nature.sides)
        relettering = str.maketrans(usual, letters[shift:] + letters[:shift])
        fields = {
            "nature": _name(nature, marks).render(lang),
            "points": "" if letters == usual else letters,
            "marks": [_spelt(mark.translate(relettering), letters, lang) for mark in marks],
        }
        yield {name: value for name, value in fields.items() if value}


def _spelt(mark: str, letters: str, lang: str) -> str:
    given = parse_nature(mark) if mark.isalpha() else None
    return T("given", figure=letters, nature=given.named()).render(lang) if given else mark
