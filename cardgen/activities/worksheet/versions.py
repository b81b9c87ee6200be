"""Which figure each version asks about, in which order and which way up."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from cardgen.activities.dealing import Dealer, Stratum, excess, shared_answers, without
from cardgen.figures.card import Card, Question

_SHUFFLES_TRIED = 12
# A sheet of fewer questions has none to spare.
_FEWEST_FOR_REVERSALS, _FEWEST_FOR_MATCHING = (3, 6), 5


@dataclass
class Hand:
    """One version's cards: those asked directly, one whose area is to be matched, and those of the reversed tasks.

    Each of the last comes with whether its task is the harder one.
    """

    direct: list[Card] = field(default_factory=list)
    matching: list[Card] = field(default_factory=list)
    reversed: list[tuple[Card, bool]] = field(default_factory=list)

    @property
    def cards(self) -> list[Card]:
        return [*self.direct, *self.matching, *(card for card, _ in self.reversed)]


def deal(cards: Sequence[Card], count: int, versions: int, rng: Random) -> list[Hand]:
    """Hands of `count` different cards each, of which there must be as many. A task is in every hand or in none."""
    reversals = sum(count >= fewest for fewest in _FEWEST_FOR_REVERSALS)
    plans = [(reversals, True)] * (count >= _FEWEST_FOR_MATCHING) + [(reversals, False), (0, False)]
    attempts = (_Round(cards, count, versions).deal(*plan) for plan in plans)
    dealer, hands = next(filter(None, attempts))
    for position, hand in enumerate(hands):
        hand.direct = _ordered(hand, hands[:position], dealer, rng)
    return hands


def turns(hands: Sequence[Hand]) -> Iterator[dict[int, int]]:
    """For each hand, by card, how many times the card has been printed before."""
    seen: Counter[int] = Counter()
    for hand in hands:
        yield {card.index: seen[card.index] for card in hand.cards}
        seen.update(card.index for card in hand.cards)


def same_area(card: Card, other: Card) -> bool:
    return Question.AREA in card.answers and other.answers.get(Question.AREA) == card.answers[Question.AREA]


class _Round:
    """The tasks that few cards can serve choose first, and the direct questions share out the rest."""

    def __init__(self, cards: Sequence[Card], count: int, versions: int) -> None:
        self._dealer, self._count = Dealer(cards), count
        self._hands = [Hand() for _ in range(versions)]
        self._neighbours = [*zip(self._hands, [Hand(), *self._hands], strict=False)]

    def deal(self, reversals: int, matching: bool) -> tuple[Dealer, list[Hand]] | None:
        # The harder task has fewer cards to choose from, and gives way to a second easy one.
        for choices in [(True, False), (False,)][2 - reversals :]:
            any(self._deal_reversal(harder) for harder in choices)
        if matching and not self._deal_matching():
            return None
        strata = self._strata()
        is_dealt = all(self._deal_direct(hand, previous, strata) for hand, previous in self._neighbours)
        return (self._dealer, self._hands) if is_dealt else None

    def _deal_reversal(self, harder: bool) -> bool:
        chosen = self._one_each(self._able(lambda card: card.reversal(harder) is not None))
        for hand, card in zip(self._hands, chosen, strict=False):
            hand.reversed.insert(0, (card, harder))
        return bool(chosen)

    def _deal_matching(self) -> bool:
        areas = Counter(card.answers.get(Question.AREA) for card in self._dealer.cards)
        del areas[None]
        # Where all the figures have one area, there is nothing to look for.
        able = self._able(lambda card: areas[card.answers.get(Question.AREA)] > 1) if len(areas) > 1 else []
        chosen = self._one_each(able)
        for hand, card in zip(self._hands, chosen, strict=False):
            hand.matching.append(card)
        return bool(chosen)

    def _able(self, serves: Callable[[Card], bool]) -> list[Card]:
        """Cards of one family that can serve: of the first that has plenty, or else of the one that has most."""
        plenty = 2 * len(self._hands) + 2
        best: list[Card] = []
        for family in self._dealer.families(self._dealer.cards):
            if len(best) < min(plenty, len(family)):
                fresh_first = sorted(family, key=lambda card: self._dealer.uses[card.index])
                best = max(best, [*islice(filter(serves, fresh_first), plenty)], key=len)
        return best

    def _one_each(self, able: Sequence[Card]) -> list[Card]:
        """A card for each hand, or none at all if two neighbours would have to share one that they need not."""
        spare = len(self._dealer.cards) > self._count
        chosen: list[Card] = []
        for hand, previous in self._neighbours:
            beside = [*previous.cards, *chosen[-1:]]
            free = without(able, [*hand.cards, *(beside if spare else ())])
            if not free:
                self._dealer.uses.subtract(card.index for card in chosen)
                return []
            chosen.append(self._dealer.pick(free, hand.cards, beside))
        return chosen

    def _strata(self) -> list[Stratum]:
        """Of the cards that are still unused, if they are enough to go round or if all hands have used the same."""
        dealer, taken = self._dealer, len(self._hands[0].cards)
        count = self._count - taken
        unused = [card for card in dealer.cards if not dealer.uses[card.index]]
        are_enough = len(unused) >= count * len(self._hands) or len(dealer.cards) - len(unused) == taken
        return dealer.strata(unused if are_enough else dealer.cards, count, len(self._hands))

    def _deal_direct(self, hand: Hand, previous: Hand, strata: Sequence[Stratum]) -> bool:
        lots = [without(stratum, hand.cards) or without(self._family_of(stratum), hand.cards) for stratum in strata]
        for model in hand.matching:
            matches = [card for lot in lots for card in lot if same_area(model, card)]
            # One with another perimeter teaches more.
            matches.sort(key=lambda card: shared_answers(model, card))
            if not matches:
                return False
            best = self._dealer.ranked(matches, hand.cards, previous.cards)[0]
            position = next(position for position, lot in enumerate(lots) if any(card is best for card in lot))
            lots[position] = [best]
        lead = 0.0
        dealt: dict[int, Card] = {}
        for position in sorted(range(len(lots)), key=lambda position: len(lots[position])):
            held = [*hand.cards, *dealt.values()]
            lot = without(lots[position], held) or without(self._family_of(strata[position]), held)
            if not lot:
                return False
            dealt[position] = self._dealer.pick(lot, held, previous.cards, lead)
            lead += excess(dealt[position], strata[position])
        hand.direct = [dealt[position] for position in sorted(dealt)]
        return True

    def _family_of(self, stratum: Stratum) -> list[Card]:
        families = self._dealer.families(self._dealer.cards)
        return next(family for family in families if any(card is stratum[0] for card in family))


def _ordered(hand: Hand, earlier: Sequence[Hand], dealer: Dealer, rng: Random) -> list[Card]:
    """The first hand goes from easy to hard. The others keep to its levels, and within one to its easier half first.

    That leaves room to give neighbours different answers under the same number.
    """
    cards = sorted(hand.direct, key=lambda card: (dealer.level(card), card.effort))
    if not earlier:
        return cards
    bands: list[list[Card]] = []
    for level in sorted({dealer.level(card) for card in cards}):
        run = [card for card in cards if dealer.level(card) == level]
        bands += [run] if len(run) < 4 else [run[: len(run) // 2], run[len(run) // 2 :]]

    def copyable(order: Sequence[Card]) -> list[int]:
        return [sum(map(_likeness, order, neighbour.direct)) for neighbour in earlier[:-4:-1]]

    shuffles = ([card for band in bands for card in rng.sample(band, len(band))] for _ in range(_SHUFFLES_TRIED))
    return min([cards, *shuffles], key=copyable)


def _likeness(card: Card, other: Card) -> int:
    return shared_answers(card, other) + (card.index == other.index)
