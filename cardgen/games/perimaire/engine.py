"""Périmaire as `cardgen.play` sees it: options, the deal, the players and the commentary."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any

from cardgen.errors import UsageError
from cardgen.games.perimaire.playability import FEWEST_CARDS, meeting_groups, playability
from cardgen.games.perimaire.state import Action, Mistake, Round
from cardgen.parameters import Parameter
from cardgen.play.protocol import Flaw, Remedy
from cardgen.play.tally import play_games
from cardgen.words import Catalog, Message

if TYPE_CHECKING:
    from cardgen.games.perimaire.card import PerimaireCard

__all__ = ["PARAMETERS", "PLAYERS", "ROUNDS_NAME", "blocking_rate", "playability", "remedies", "set_table"]

T = Catalog(__file__, "engine")

PLAYERS = range(2, 5)
ROUNDS_NAME = T("rounds")
PARAMETERS: tuple[Parameter, ...] = (
    Parameter("hand", int, T("hand-help"), bounds=(1, 10_000)),
    Parameter("mistakes", float, T("mistakes-help"), default=0.0, bounds=(0, 1)),
    Parameter("rounds", int, T("rounds-help"), default=1, bounds=(1, 100)),
)
SMALL_HAND = 5


@dataclass(frozen=True)
class Table:
    """Areas and perimeters are numbered, so that play compares integers. `cards` serves the commentary alone."""

    areas: list[int]
    perimeters: list[int]
    players: int
    hand: int | None = None
    mistakes: float = 0
    rounds: int = 1
    cards: Sequence["PerimaireCard"] = ()

    def deal(self, rng: Random, first: int) -> Round:
        cards = list(range(len(self.areas)))
        rng.shuffle(cards)
        size = self.hand or len(cards) // self.players
        hands = [cards[seat * size : (seat + 1) * size] for seat in range(self.players)]
        stock = cards[self.players * size :] if self.hand else []
        return Round(self.areas, self.perimeters, hands, stock, first)

    def seat_players(self, state: Round, rng: Random) -> Callable[[], Action]:
        random, rate = rng.random, self.mistakes

        def choose() -> Action:
            hand = state.hands[state.player]
            if rate and random() < rate and (wrong := state.wrong_cards()):
                return Mistake(hand.nth(wrong, rng.randrange(wrong.bit_count())), rng.choice(state.opponents()))
            cards = state.playable()
            return hand.nth(cards, int(random() * cards.bit_count())) if cards else state.fallback()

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
        if not state.pile:
            return T("lay-first", player=player, card=self._name(action))
        same_area, same_perimeter = state.shared_with_top(action)
        key = "lay-both" if same_area and same_perimeter else "lay-area" if same_area else "lay-perimeter"
        return T(key, player=player, card=self._name(action))

    def _name(self, position: int) -> Message:
        card = self.cards[position]
        return T("card", id=card.id, area=str(card.area), perimeter=str(card.perimeter))


def set_table(cards: Sequence["PerimaireCard"], players: int, options: Mapping[str, Any]) -> Table:
    if (options["hand"] or 0) > (most := len(cards) // players):
        raise UsageError(T("hand-too-large", hand=options["hand"], players=players, cards=len(cards), most=most))
    areas, perimeters = _numbered(card.area for card in cards), _numbered(card.perimeter for card in cards)
    return Table(areas, perimeters, players, cards=cards, **options)


def remedies(flaw: Flaw, cards: Sequence["PerimaireCard"], players: int, options: Mapping[str, Any]) -> list[Remedy]:
    if flaw is Flaw.UNFAIR:
        return [Remedy(T("in-rounds", rounds=players), {"rounds": players})] if options["rounds"] % players else []
    hand = min(SMALL_HAND, len(cards) // (2 * players))
    found = [Remedy(T("with-stock", hand=hand), {"hand": hand})] if hand > 1 and hand != options["hand"] else []
    largest = max(meeting_groups(cards), key=len)
    if FEWEST_CARDS <= len(largest) < len(cards):
        found.append(Remedy(T("largest-group", count=len(largest), id=cards[largest[0]].id), keep=largest))
    return found


def blocking_rate(values: Sequence[tuple[Hashable, Hashable]], players: int, games: int, seed: int) -> float:
    """The share of rounds that block, for cards given as (area, perimeter), with at least one for each player."""
    table = Table(_numbered(area for area, _ in values), _numbered(perimeter for _, perimeter in values), players)
    return play_games(table, len(values), range(games), seed).blocking().value


def _numbered(values: Iterable[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(value, len(numbers)) for value in values]
