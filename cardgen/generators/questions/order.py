"""A new deck on one topic."""

from collections.abc import Iterator, Mapping
from random import Random

from cardgen.cards.card import level_of
from cardgen.decks.model import Record
from cardgen.errors import UsageError
from cardgen.generators.order import Generated, Order
from cardgen.generators.questions.patterns import Pattern, drawn, patterns
from cardgen.generators.questions.trial import Tried, tried
from cardgen.geometry.levels import Level, level_code
from cardgen.parameters import Parameter
from cardgen.progress import track
from cardgen.words import Catalog

T = Catalog(__file__)

# The year that meets each first, and the year that a deck is for by default.
_YEARS: Mapping[str, tuple[Level, Level]] = {
    "angles": (Level.SIXIEME, Level.CINQUIEME),
    "parallels": (Level.CINQUIEME, Level.CINQUIEME),
    "pythagoras": (Level.QUATRIEME, Level.QUATRIEME),
    "midlines": (Level.QUATRIEME, Level.QUATRIEME),
    "thales": (Level.TROISIEME, Level.TROISIEME),
    "missing-side": (Level.CM2, Level.CINQUIEME),
}
TOPICS = (*_YEARS,)
MOST_CARDS, MOST_STEPS = 120, 3
_TRIES = 12

PARAMETERS: tuple[Parameter, ...] = (
    Parameter("topic", str, T("topic-help"), default=TOPICS[0], choices=TOPICS),
    Parameter(
        "level",
        str,
        T("level-help"),
        choices=tuple(each.code for each in Level if each < Level.BEYOND),
        spelling=level_code,
    ),
    Parameter("cards", int, T("cards-help"), default=24, bounds=(1, MOST_CARDS)),
)


def generate(order: Order) -> Generated:
    topic, count, lang = order.arguments.text("topic"), order.arguments.whole("cards"), order.lang
    first, usual = _YEARS[topic]
    level = Level.of(order.arguments.text("level") or usual.code)
    if level < first:
        raise UsageError(T("too-early", topic=T(topic), level=level.label, first=first.label, code=first.code))
    if count < order.demands.fewest_cards:
        raise UsageError(T("too-few", title=order.title, fewest=order.demands.fewest_cards))
    supply = _Supply(level, Random(order.seed), lang).cards([*patterns()[topic].values()])
    found = [card for _, card in zip(track(range(count), T("writing")), supply, strict=False)]
    if len(found) < count:
        raise UsageError(T("too-many", found=len(found)))
    # Each yes would otherwise come just before its no.
    Random(order.seed).shuffle(found)
    cards = [{"id": str(at), **each.fields} for at, each in enumerate(sorted(found, key=lambda each: each.steps), 1)]
    return Generated({"title": T("title", topic=T(topic), level=level.label).render(lang), "language": lang}, cards, [])


class _Supply:
    def __init__(self, level: Level, random: Random, lang: str) -> None:
        self._level, self._random, self._lang = level, random, lang
        self._taken: set[object] = set()

    def cards(self, usable: list[Pattern]) -> Iterator[Tried]:
        """Each pattern in turn, in pairs as the file has them: a leg comes with a hypotenuse, and a no with a yes."""
        while usable:
            pairs = [usable[at : at + 2] for at in range(0, len(usable), 2)]
            spent = []
            for pattern in (each for pair in self._random.sample(pairs, len(pairs)) for each in pair):
                if card := self._card(pattern):
                    yield card
                else:
                    spent.append(pattern)
            usable = [each for each in usable if each not in spent]

    def _card(self, pattern: Pattern) -> Tried | None:
        """No two have one value. Two that are answered by yes, or by no, differ by their numbers."""
        for _ in range(_TRIES):
            card = tried(drawn(pattern, self._random, self._lang), Record(), self._lang)
            if card is None or card.steps > MOST_STEPS:
                continue
            if (level_of(card.card) or Level.BEYOND) > self._level:
                return None
            if (mark := card.mark(pattern)) not in self._taken:
                self._taken.add(mark)
                return card
        return None
