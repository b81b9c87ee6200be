"""A deck with the marks of another, for a class that knows the cards by heart.

A constructed figure depends on its card's label. So labels are dealt again, and each goes to a card whose figure it
renews.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

from cardgen.cards.card import Card
from cardgen.cards.marked.card import MarkedCard, marked_among
from cardgen.cards.marked.sketcher import Sketcher
from cardgen.decks.model import Deck
from cardgen.generators.marked.order import letterings_of
from cardgen.generators.order import Generated
from cardgen.geometry.polygon.appearance import Profile, outline_of, picture_gap, profile
from cardgen.geometry.polygon.construction import is_rigid
from cardgen.geometry.polygon.examples import Corners
from cardgen.geometry.polygon.marks import VERTICES
from cardgen.words import Catalog, render

T = Catalog(__file__, "order")

_OTHER_SHAPE = 0.04
_OTHER_PICTURE = 0.12
_CARDS_TRIED = 8
_CARDS_DEALT = 480


@dataclass(frozen=True)
class _Pick:
    """A card under a new label. `staleness` counts what a pupil could still recognise, and need not."""

    card: MarkedCard
    points: Corners | None
    reused: bool
    staleness: int


def generate_like(deck: Deck, all_cards: Sequence[Card], seed: int) -> Generated:
    cards = marked_among(all_cards)
    random, memory = Random(seed), _Memory(cards)
    picks = memory.deal(random)
    for _ in range(_CARDS_DEALT // max(len(cards), 1)):
        if not _staleness(picks):
            break
        picks = min(picks, memory.deal(random), key=_staleness)
    language = deck.settings.text("language", "fr")
    fields = _each_once(deck, picks, language, random)
    records = [each | {"id": old.id} for old, each in zip(cards, fields, strict=True)]
    reused = sum(pick.reused for pick in picks)
    note = T("reused" if reused else "all-fresh", count=reused, total=len(picks))
    return Generated(dict(deck.settings.values), records, [note])


def _each_once(deck: Deck, picks: Sequence[_Pick], lang: str, random: Random) -> Iterator[dict[str, object]]:
    """A card that says what an earlier one does gets letters of its own, as in a new deck."""
    taken = {frozenset(pick.card.lettering.vertices) for pick in picks if pick.card.lettered}
    unused = {
        sides: (each for each in letterings_of(sides, random) if frozenset(each) not in taken) for sides in VERTICES
    }
    seen: set[Hashable] = set()
    for pick in picks:
        fields, said = _fields(deck, pick, lang), _said(pick)
        letters = next(unused[pick.card.sides], "") if said in seen else ""
        seen.add(said)
        yield _relettered(fields, pick.card, letters, lang) if letters else fields


def _said(pick: _Pick) -> Hashable:
    """The same for cards whose marks start from another vertex."""
    card = pick.card
    marks = frozenset(Counter((each.kind, each.value, len(each.subjects)) for each in card.marks).items())
    on_grid = _rounded(pick.points) if card.on_grid and pick.points else None
    return card.declared, marks, on_grid, card.lettered and frozenset(card.lettering.vertices)


def _relettered(fields: dict[str, object], card: MarkedCard, letters: str, lang: str) -> dict[str, object]:
    lettering, points = card.lettering._replace(vertices=letters, centre="O"), fields.get("points")
    fresh = {
        **fields,
        "nature": card.name_of(card.declared).render(lang),
        "points": dict(zip(letters, points.values(), strict=True)) if isinstance(points, dict) else letters,
        "marks": [
            render(mark.worded(lettering), lang) if mark.nature else mark.spelt(lettering) for mark in card.marks
        ],
        "property": "" if card.names_points else fields.get("property"),
    }
    return {name: value for name, value in fresh.items() if value}


def _fields(deck: Deck, pick: _Pick, lang: str) -> dict[str, object]:
    """The card as typed, less the coordinates that would pin its old figure, but with all else that they told."""
    card, record = pick.card, deck.cards[pick.card.index]
    fields: dict[str, object] = dict(record.values)
    if card.on_grid and pick.points:
        fields["points"] = {name: [round(x), round(y)] for name, (x, y) in card.lettering.points(pick.points).items()}
    elif record.points("points") and card.lettered:
        fields["points"] = card.lettering.outer(VERTICES[card.sides])
    elif record.points("points"):
        del fields["points"]
        fields.setdefault("nature", card.name_of(card.declared).render(lang))
    return fields


def _turned_on_grid(points: Corners, random: Random) -> Corners:
    """By quarter turns or a mirror, into another picture if there is one."""
    images = [
        {name: (along * (y if swapped else x), up * (x if swapped else y)) for name, (x, y) in points.items()}
        for swapped, along, up in product((False, True), (1, -1), (1, -1))
    ]
    random.shuffle(images)
    return max(images, key=lambda image: min(picture_gap(outline_of(image), outline_of(points)), _OTHER_PICTURE))


def _staleness(picks: list[_Pick]) -> int:
    return sum(pick.staleness for pick in picks)


class _Memory:
    """What the class has learnt: the old figures, and the answer to each label."""

    def __init__(self, cards: Sequence[MarkedCard]) -> None:
        self.cards = cards
        self.seen = Sketcher(nature for card in cards for nature in card.natures)
        self.shapes = {_rounded(card.points) for card in cards if card.points}
        for card in cards:
            if card.points:
                self.seen.hang(card.declared, card.points)

    def deal(self, random: Random) -> list[_Pick]:
        """A card for each label in turn, drawn just as checking the new deck will draw it."""
        sketcher, pile, picks = Sketcher(self.seen.natures), random.sample(self.cards, len(self.cards)), []
        # A very long deck has shown every shape in stock, so trying several cards would renew nothing.
        tries = _CARDS_TRIED if len(self.cards) <= _CARDS_DEALT else 1
        for old in self.cards:
            tried: list[_Pick] = []
            while pile and len(tried) < tries and (not tried or tried[-1].staleness):
                tried.append(self._try(old, pile.pop(), sketcher, random))
            best = min(tried, key=lambda pick: pick.staleness)
            for pick in tried:
                if pick is not best:
                    pile.insert(random.randint(0, len(pile)), pick.card)
            if best.points:
                sketcher.hang(best.card.declared, best.points)
            picks.append(best)
        return picks

    def _try(self, old: MarkedCard, card: MarkedCard, sketcher: Sketcher, random: Random) -> _Pick:
        same_answer = card.declared is old.declared
        if card.on_grid and card.points:
            return _Pick(card, _turned_on_grid(card.points, random), True, same_answer)
        if card.freehand:
            # A sketch is dealt by lot from its label and its nature, and its look tells nothing.
            return _Pick(card, None, same_answer, same_answer)
        points = sketcher.sketch(old.id, card.declared, card.marks)
        if points is None:
            return _Pick(card, None, True, same_answer)
        shape, picture = self.seen.galleries[card.declared].novelty(points)
        reused = shape < _OTHER_SHAPE or _rounded(points) in self.shapes
        needlessly = reused and not is_rigid(sketcher.brief(card.declared, card.marks))
        return _Pick(card, points, reused, same_answer + needlessly + 2 * (picture < _OTHER_PICTURE))


def _rounded(points: Corners) -> Profile:
    return tuple(round(number, 4) for number in profile(outline_of(points)))
