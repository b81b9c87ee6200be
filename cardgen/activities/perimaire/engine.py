"""Périmaire as `cardgen.play` sees it: options, the deal, the players and the commentary."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from cardgen.activities.perimaire.material import FEWEST_CARDS
from cardgen.activities.perimaire.playability import meeting_groups, playability
from cardgen.activities.perimaire.state import Action, Mistake, Round
from cardgen.activities.perimaire.values import area_of, perimeter_of
from cardgen.cards.card import Card
from cardgen.errors import UsageError
from cardgen.parameters import Arguments, Parameter
from cardgen.play.match import SeatedRound
from cardgen.play.protocol import DealtRound, Flaw, Limit, Remedy
from cardgen.play.tally import play_games
from cardgen.words import Catalog, Message

__all__ = [
    "PARAMETERS",
    "PLAYERS",
    "ROUNDS_NAME",
    "SMALL_HAND",
    "blocking_rate",
    "limits",
    "playability",
    "remedies",
    "set_table",
]

T = Catalog(__file__, "engine")

PLAYERS = range(2, 5)
ROUNDS_NAME = T("rounds")
PARAMETERS: tuple[Parameter, ...] = (
    Parameter("hand", int, T("hand-help"), bounds=(1, 10_000)),
    Parameter("mistakes", float, T("mistakes-help"), default=0.0, bounds=(0, 1)),
    Parameter("rounds", int, T("rounds-help"), default=1, bounds=(1, 100)),
    Parameter("restart", bool, T("restart-help"), default=False),
)
SMALL_HAND = 5
# With fewer cards than this, a round is all luck.
_SMALLEST_HAND = 3


@dataclass(frozen=True)
class PerimaireDealer:
    """Areas and perimeters are numbered, so that play compares integers. `cards` serves the commentary alone."""

    areas: list[int]
    perimeters: list[int]
    players: int
    hand: int = 0
    mistakes: float = 0
    rounds: int = 1
    cards: Sequence[Card] = ()
    restart: bool = False

    def seat(self, rng: Random, first: int) -> DealtRound:
        state = self.deal(rng, first)
        return SeatedRound(
            state, self.seat_players(state, rng), partial(self.narrate, state), partial(self.describe, state)
        )

    def deal(self, rng: Random, first: int) -> Round:
        cards = list(range(len(self.areas)))
        rng.shuffle(cards)
        size = self.hand or len(cards) // self.players
        hands = [cards[seat * size : (seat + 1) * size] for seat in range(self.players)]
        stock = cards[self.players * size :] if self.hand else []
        return Round(self.areas, self.perimeters, hands, stock, first, self.restart)

    def seat_players(self, state: Round, rng: Random) -> Callable[[], Action]:
        random, rate = rng.random, self.mistakes

        def choose() -> Action:
            if rate and random() < rate and (wrong := state.wrong_cards()):
                return Mistake(rng.choice(wrong), rng.choice(state.opponents()))
            cards = state.playable()
            return cards[int(random() * len(cards))] if cards else state.fallback()

        return choose

    def describe(self, state: Round) -> list[Message]:
        lines = [
            T("dealt", player=seat + 1, ids=[self.cards[card].id for card in sorted(hand)])
            for seat, hand in enumerate(state.hands)
        ]
        if rest := len(self.cards) - sum(state.scores()):
            lines.append(T("stock" if state.stock else "set-aside", count=rest))
        return lines

    def narrate(self, state: Round, action: Action) -> Message:
        player = state.player + 1
        if isinstance(action, Mistake):
            return T("mistake", player=player, card=self._name(action.card), spotter=action.spotter + 1)
        if isinstance(action, str):
            return T(action, player=player)
        if state.offender is not None:
            return T("hand-over", player=player, card=self._name(action), offender=state.offender + 1)
        if state.is_opening():
            return T("lay-anew" if state.pile else "lay-first", player=player, card=self._name(action))
        same_area, same_perimeter = state.shared_with_top(action)
        key = "lay-both" if same_area and same_perimeter else "lay-area" if same_area else "lay-perimeter"
        card = self.cards[action]
        return T(
            key, player=player, card=self._name(action), area=area_of(card).text, perimeter=perimeter_of(card).text
        )

    def _name(self, position: int) -> Message:
        card = self.cards[position]
        return T("card", id=card.id, area=area_of(card).text, perimeter=perimeter_of(card).text)


def set_table(cards: Sequence[Card], players: int, options: Arguments) -> PerimaireDealer:
    hand = options.whole("hand")
    if hand > (most := len(cards) // players):
        raise UsageError(T("hand-too-large", hand=hand, players=players, cards=len(cards), most=most))
    areas, perimeters = _numbered(map(area_of, cards)), _numbered(map(perimeter_of, cards))
    mistakes, rounds, restart = options.number("mistakes"), options.whole("rounds"), options.switch("restart")
    return PerimaireDealer(areas, perimeters, players, hand, mistakes, rounds, cards, restart)


def limits(cards: Sequence[Card]) -> dict[Flaw, Limit]:
    return {}


def remedies(flaw: Flaw, cards: Sequence[Card], players: int, options: Arguments) -> list[Remedy]:
    if flaw is Flaw.UNFAIR:
        is_even = options.whole("rounds") % players == 0
        return [] if is_even else [Remedy(T("in-rounds", rounds=players), {"rounds": players})]
    if flaw is Flaw.ENDS_AT_ONCE:
        return [Remedy(T("in-teams"), teams=2, last_resort=True)] if players > 2 else []
    # The largest hand comes first, and each leaves a card a player to draw.
    hands = range(min(SMALL_HAND, len(cards) // players - 1), _SMALLEST_HAND - 1, -1)
    found = [
        Remedy(T("with-stock", hand=hand), {"hand": hand}, last_resort=hand < hands[0])
        for hand in hands
        if hand != options["hand"]
    ]
    largest = max(meeting_groups(cards), key=len)
    if FEWEST_CARDS <= len(largest) < len(cards):
        found.append(Remedy(T("largest-group", count=len(largest), id=cards[largest[0]].id), keep=largest))
    if flaw is Flaw.BLOCKS and not options["restart"]:
        found.append(Remedy(T("with-restart"), {"restart": True}, last_resort=True))
    return found


def blocking_rate(values: Sequence[tuple[Hashable, Hashable]], seed: int, players: int = 3, games: int = 200) -> float:
    """The share of rounds that block, for cards given as (area, perimeter), with at least one for each player."""
    areas, perimeters = map(_numbered, zip(*values, strict=True))
    dealer = PerimaireDealer(areas, perimeters, players)
    return play_games(dealer, len(values), range(games), seed).blocking().value


def _numbered(values: Iterable[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(value, len(numbers)) for value in values]
