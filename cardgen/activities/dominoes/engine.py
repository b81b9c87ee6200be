"""Dominoes as `cardgen.play` sees them: options, the deal, the players and the commentary."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from cardgen.activities.dominoes.ring import ring_order
from cardgen.activities.dominoes.state import BEFORE, Action, Halves, Lay, Round
from cardgen.activities.matching import answer_of, answerable, numbered
from cardgen.activities.questions import NOTHING_TO_ASK
from cardgen.cards.card import Card
from cardgen.errors import UsageError
from cardgen.parameters import Arguments, Parameter
from cardgen.play.match import SeatedRound
from cardgen.play.protocol import DealtRound, Finding, Flaw, Limit, Remedy
from cardgen.words import Catalog, Message

T = Catalog(__file__, "engine")

PLAYERS = range(1, 5)
ROUNDS_NAME = T("rounds")
PARAMETERS: tuple[Parameter, ...] = (
    Parameter("hand", int, T("hand-help"), bounds=(1, 10_000)),
    Parameter("rounds", int, T("rounds-help"), default=1, bounds=(1, 100)),
)

_USUAL_HAND = 5
_ENOUGH = 8


@dataclass(frozen=True)
class DominoDealer:
    """A domino is the position of its figure among the `cards`."""

    halves: Mapping[int, Halves]
    players: int
    hand: int
    rounds: int
    cards: Sequence[Card]

    def seat(self, rng: Random, first: int) -> DealtRound:
        state = self.deal(rng, first)
        return SeatedRound(
            state, self.seat_players(state, rng), partial(self.narrate, state), partial(self.describe, state)
        )

    def deal(self, rng: Random, first: int) -> Round:
        start, *rest = rng.sample([*self.halves], len(self.halves))
        hands = [rest[seat * self.hand : (seat + 1) * self.hand] for seat in range(self.players)]
        return Round(self.halves, hands, rest[self.players * self.hand :], start, first)

    def seat_players(self, state: Round, rng: Random) -> Callable[[], Action]:
        return lambda: rng.choice(state.legal_actions())

    def describe(self, state: Round) -> list[Message]:
        hands = ([self.cards[domino].id for domino in sorted(hand)] for hand in state.hands)
        dealt = [T("dealt", player=seat, ids=ids) for seat, ids in enumerate(hands, 1) if ids]
        return [*dealt, T("start", id=self.cards[state.line[0]].id, count=len(state.stock))]

    def narrate(self, state: Round, action: Action) -> Message:
        if not isinstance(action, Lay):
            return T(action, player=state.player + 1)
        laid, has = self.cards[action.domino], self.halves[action.domino].has
        if action.where == BEFORE:
            other, figure = self.cards[state.line[0]], laid
        else:
            other = figure = next(self.cards[each] for each in reversed(state.line) if self.halves[each].asks == has)
        return T(action.where, player=state.player + 1, id=laid.id, other=other.id, answer=answer_of(figure).spoken)


def hand_for(dominoes: int, players: int) -> int:
    """A pupil alone takes all but the first. At a table, one starts the line and some are left to draw."""
    return dominoes - 1 if players == 1 else max(1, min(_USUAL_HAND, (dominoes - 2) // players))


def set_table(cards: Sequence[Card], players: int, options: Arguments) -> DominoDealer:
    positions = [position for position, card in enumerate(cards) if card.answers]
    if not positions:
        raise UsageError(NOTHING_TO_ASK)
    count, asked = len(positions), answerable(cards)
    hand = options.whole("hand") or hand_for(count, players)
    if players * hand >= count:
        key = "hand-too-large" if count > players else "too-many-players"
        raise UsageError(T(key, count=count, hand=hand, players=players, most=(count - 1) // players))
    answers, order = numbered(asked), ring_order(asked)
    halves = {positions[each]: Halves(answers[order[at - 1]], answers[each]) for at, each in enumerate(order)}
    return DominoDealer(halves, players, hand, options.whole("rounds"), cards)


def playability(cards: Sequence[Card]) -> list[Finding]:
    """Any figures close into a ring, so nothing here is an error."""
    answers, findings = numbered(answerable(cards)), []
    if 0 < len(cards) < _ENOUGH:
        findings.append(Finding("warning", "few-dominoes", T("few-dominoes", count=len(cards), enough=_ENOUGH)))
    if len(answers) > 1 and len(set(answers)) == 1:
        findings.append(Finding("warning", "all-match", T("one-answer")))
    return findings


def limits(cards: Sequence[Card]) -> dict[Flaw, Limit]:
    return {}


def remedies(flaw: Flaw, cards: Sequence[Card], players: int, options: Arguments) -> list[Remedy]:
    if flaw is Flaw.UNFAIR and options.whole("rounds") % players:
        return [Remedy(T("in-rounds", rounds=players), {"rounds": players})]
    return []
