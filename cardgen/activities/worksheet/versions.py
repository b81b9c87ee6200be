"""Which figure each version asks about, in which order and which way up."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice, pairwise
from operator import is_
from random import Random

from cardgen.activities.dealing import Chooser, Stratum, excess, shared_answers, without
from cardgen.activities.questions import own_prompt
from cardgen.cards.card import Card
from cardgen.cards.reversals import reversal
from cardgen.geometry.figure import Topic

# A few versions are dealt many times over, and the best deal is kept.
_HANDS_TRIED, _SHUFFLES_TRIED = 24, 12
# A sheet of fewer questions has none to spare.
_FEWEST_FOR_REVERSALS, _FEWEST_FOR_MATCHING = (3, 6), 5


@dataclass
class Selection:
    """One version's cards: those asked directly, one whose area is to be matched, and those of the reversed tasks.

    Each of the last comes with whether its task is the harder one.
    """

    direct: list[Card] = field(default_factory=list)
    matching: list[Card] = field(default_factory=list)
    reversed: list[tuple[Card, bool]] = field(default_factory=list)

    @property
    def cards(self) -> list[Card]:
        return [*self.direct, *self.matching, *(card for card, _ in self.reversed)]

    @property
    def effort(self) -> int:
        return sum(card.effort for card in self.cards)

    def in_common(self, other: "Selection") -> int:
        return len(self.cards) - len(without(self.cards, other.cards))


def deal(cards: Sequence[Card], count: int, versions: int, rng: Random) -> list[Selection]:
    """Hands of `count` different cards each, of which there must be as many. A task is in every hand or in none."""
    dealer = Chooser(cards)
    reversals = sum(count >= fewest for fewest in _FEWEST_FOR_REVERSALS)
    plans = [(reversals, True)] * (count >= _FEWEST_FOR_MATCHING) + [(reversals, False), (0, False)]

    def attempt() -> list[Selection]:
        deals = (_Round(dealer.reshuffled(rng), count, versions).deal(*plan) for plan in plans)
        return next(filter(None, deals))

    hands = min((attempt() for _ in range(max(1, _HANDS_TRIED // max(2, versions)))), key=_faults)
    for position, hand in enumerate(hands):
        hand.direct = _ordered(hand, hands[:position], dealer, rng)
    return hands


def turns(hands: Sequence[Selection]) -> Iterator[dict[int, int]]:
    """For each hand, by card, how many times the card has been printed before."""
    seen: Counter[int] = Counter()
    for hand in hands:
        yield {card.index: seen[card.index] for card in hand.cards}
        seen.update(card.index for card in hand.cards)


def same_area(card: Card, other: Card) -> bool:
    return Topic.AREA in card.answers and other.answers.get(Topic.AREA) == card.answers[Topic.AREA]


def _faults(hands: Sequence[Selection]) -> tuple[int, ...]:
    """The gravest first: tasks left out, figures shared or used again, then uneven effort and repeated answers."""
    efforts = [hand.effort for hand in hands]
    repeats = sum(shared_answers(*pair) for hand in hands for pair in combinations(hand.direct, 2))
    return (
        len(hands[0].direct),
        sum(one.in_common(other) for one, other in pairwise(hands)),
        -len({card.index for hand in hands for card in hand.cards}),
        max(efforts) - min(efforts) + repeats,
    )


class _Round:
    """The tasks that few cards can serve choose first, and the direct questions share out the rest."""

    def __init__(self, dealer: Chooser, count: int, versions: int) -> None:
        self._dealer, self._count = dealer, count
        self._families = dealer.families(dealer.cards)
        self._hands = [Selection() for _ in range(versions)]

    def deal(self, reversals: int, matching: bool) -> list[Selection] | None:
        # The harder task has fewer cards to choose from, and gives way to a second easy one.
        if reversals > 1 and not self._deal_reversal(harder=True):
            self._deal_reversal(harder=False)
        if reversals:
            self._deal_reversal(harder=False)
        if matching and not self._deal_matching():
            return None
        strata = self._strata()
        usual = sum(hand.effort for hand in self._hands) / len(self._hands)
        is_dealt = all(self._deal_direct(seat, strata, hand.effort - usual) for seat, hand in enumerate(self._hands))
        return self._hands if is_dealt else None

    def _beside(self, seat: int) -> list[Card]:
        neighbours = (self._hands[each] for each in (seat - 1, seat + 1) if 0 <= each < len(self._hands))
        return [card for hand in neighbours for card in hand.cards]

    def _deal_reversal(self, harder: bool) -> bool:
        chosen = self._one_each(self._able(lambda card: reversal(card, harder) is not None))
        for hand, card in zip(self._hands, chosen, strict=False):
            hand.reversed.insert(0, (card, harder))
        return bool(chosen)

    def _deal_matching(self) -> bool:
        areas = Counter(card.answers.get(Topic.AREA) for card in self._dealer.cards if not own_prompt(card))
        del areas[None]
        # Where all the figures have one area, there is nothing to look for.
        able = (
            self._able(lambda card: not own_prompt(card) and areas[card.answers.get(Topic.AREA)] > 1)
            if len(areas) > 1
            else []
        )
        chosen = self._one_each(able)
        for hand, card in zip(self._hands, chosen, strict=False):
            hand.matching.append(card)
        return bool(chosen)

    def _able(self, serves: Callable[[Card], bool]) -> list[Card]:
        """Cards of one family that can serve: of the first that has plenty, or else of the one that has most."""
        fair_share = len(self._dealer.cards) // self._count
        plenty = 2 * min(len(self._hands) + 1, max(3, fair_share))
        best: list[Card] = []
        for family in self._families:
            if len(best) < min(plenty, len(family)):
                fresh_first = sorted(family, key=lambda card: self._dealer.uses[card.index])
                best = max(best, [*islice(filter(serves, fresh_first), plenty)], key=len)
        return best

    def _one_each(self, able: Sequence[Card]) -> list[Card]:
        """A card for each hand; or none at all, if a hand lacks one or could only copy its neighbour's needlessly."""
        has_spare_cards = len(self._dealer.cards) > self._count
        chosen: list[Card] = []
        for seat, hand in enumerate(self._hands):
            free = without(able, [*hand.cards, *(chosen[-1:] if has_spare_cards else ())])
            if not free:
                self._dealer.uses.subtract(card.index for card in chosen)
                return []
            chosen.append(self._dealer.pick(free, hand.cards, [*self._beside(seat), *chosen[-1:]]))
        return chosen

    def _strata(self) -> list[Stratum]:
        """Of the cards that are still unused, if they are enough to go round or if all hands have used the same."""
        dealer, taken = self._dealer, len(self._hands[0].cards)
        count = self._count - taken
        unused = [card for card in dealer.cards if not dealer.uses[card.index]]
        are_enough = len(unused) >= count * len(self._hands) or len(dealer.cards) - len(unused) == taken
        return dealer.strata(unused if are_enough else dealer.cards, count, len(self._hands), self._hands[0].cards)

    def _deal_direct(self, seat: int, strata: Sequence[Stratum], lead: float) -> bool:
        hand, beside, waiting = self._hands[seat], self._beside(seat), [*strata]
        for model in hand.matching:
            matches = [card for stratum in strata for card in without(stratum, hand.cards) if same_area(model, card)]
            if not matches:
                return False
            # One with another perimeter teaches more, and is preferred for having fewer answers in common.
            hand.direct.append(match := self._dealer.pick(matches, hand.cards, beside))
            lead += excess(match, waiting.pop(_holder(match, waiting)))
        for stratum in waiting:
            family = self._families[_holder(stratum[0], self._families)]
            # Rather a card of another stratum than one of a neighbour's.
            lots = (without(lot, [*hand.cards, *avoided]) for avoided in (beside, ()) for lot in (stratum, family))
            lot = next(filter(None, lots), None)
            if lot is None:
                return False
            hand.direct.append(card := self._dealer.pick(lot, hand.cards, beside, lead))
            lead += excess(card, stratum)
        return not hand.matching or sum(Topic.AREA in card.answers for card in hand.direct) > 1


def _holder(card: Card, lots: Sequence[Sequence[Card]]) -> int:
    return next(position for position, lot in enumerate(lots) if any(card is each for each in lot))


def _ordered(hand: Selection, earlier: Sequence[Selection], dealer: Chooser, rng: Random) -> list[Card]:
    """The first hand goes from easy to hard. The others have its level under each number, and the easier half first.

    That leaves room to give neighbours different answers under the same number.
    """
    cards = sorted(hand.direct, key=dealer.hardness)
    if not earlier:
        return cards
    levels = [dealer.level(card) for card in earlier[0].direct]
    runs = {level: [card for card in cards if dealer.level(card) == level] for level in levels}

    def order(arrange: Callable[[list[Card]], list[Card]]) -> list[Card]:
        waiting = {level: iter(arrange(run)) for level, run in runs.items()}
        return [next(waiting[level]) for level in levels]

    def shuffled(run: list[Card]) -> list[Card]:
        half = len(run) // 2 if len(run) > 3 else 0
        return [card for band in (run[:half], run[half:]) for card in rng.sample(band, len(band))]

    def copyable(order: Sequence[Card]) -> list[int]:
        is_repeat = any(all(map(is_, order, other.direct)) for other in earlier)
        return [is_repeat, *(sum(map(_likeness, order, neighbour.direct)) for neighbour in earlier[:-4:-1])]

    return min([order(list), *(order(shuffled) for _ in range(_SHUFFLES_TRIED))], key=copyable)


def _likeness(card: Card, other: Card) -> int:
    return shared_answers(card, other) + (card.index == other.index)
