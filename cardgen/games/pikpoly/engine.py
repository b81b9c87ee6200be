"""Pik-poly as `cardgen.play` sees it: options, the set-up, the commentary, and what makes a deck playable."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import lcm
from random import Random
from typing import TYPE_CHECKING, Any

from cardgen.games.pikpoly.players import Players
from cardgen.games.pikpoly.state import Race, start_places
from cardgen.geometry.natures import Nature
from cardgen.parameters import Parameter
from cardgen.play.protocol import Finding, Flaw, Remedy
from cardgen.words import Catalog, Message

if TYPE_CHECKING:
    from cardgen.games.pikpoly.card import PikpolyCard

T = Catalog(__file__, "engine")

PLAYERS = range(2, 5)
ROUNDS_NAME = T("games")
PARAMETERS: tuple[Parameter, ...] = (Parameter("recall", float, T("recall-help"), default=0.5, bounds=(0, 1)),)
FEWEST_CARDS = 8
FEWEST_NATURES = 2
EVEN_RING = lcm(*PLAYERS)


class Table:
    rounds = 1

    def __init__(self, cards: Sequence["PikpolyCard"], players: int, recall: float) -> None:
        self.cards = cards
        self.players = players
        self.recall = recall
        self.natures = _natures(cards)
        self.answers = list(dict.fromkeys(self.natures))

    def deal(self, rng: Random, first: int) -> Race:
        ring, answers = list(range(len(self.cards))), self.answers.copy()
        rng.shuffle(ring)
        rng.shuffle(answers)
        return Race(self.natures, ring, answers, start_places(len(ring), self.players), first)

    def seat_players(self, state: Race, rng: Random) -> Callable[[], int]:
        return Players(state, self.recall, rng).choose

    def describe(self, state: Race) -> list[Message]:
        ids = [self.cards[card].id for card in state.ring]
        pawns = [T("pawn", player=seat + 1, id=ids[place]) for seat, place in enumerate(state.pawns)]
        return [T("ring", ids=ids), *pawns]

    def narrate(self, state: Race, action: int) -> Message:
        card = self.cards[state.ring[state.target]]
        attempt = T("attempt", player=state.player + 1, id=card.id, nature=state.wanted.label)
        if state.answers[action] is not state.wanted:
            return T("miss", attempt=attempt, answer=state.answers[action].label)
        if not state.in_between:
            return T("advance", attempt=attempt)
        passed = [seat + 1 for seat in state.in_between]
        taken = sum(state.vertices[seat] for seat in state.in_between)
        return T("overtake", attempt=attempt, count=len(passed), passed=passed, taken=taken)


def set_table(cards: Sequence["PikpolyCard"], players: int, options: Mapping[str, Any]) -> Table:
    return Table(cards, players, options["recall"])


def remedies(flaw: Flaw, cards: Sequence["PikpolyCard"], players: int, options: Mapping[str, Any]) -> list[Remedy]:
    """A shorter ring brings the pawns closer together."""
    if flaw is Flaw.UNFAIR:
        return []
    sizes = [size for size in (EVEN_RING, 2 * EVEN_RING) if size < len(cards)]
    playable = [size for size in sizes if len(set(_natures(cards[:size]))) >= FEWEST_NATURES]
    return [Remedy(T("shorter-ring", count=size), keep=range(size)) for size in playable]


def playability(cards: Sequence["PikpolyCard"]) -> list[Finding]:
    count, natures = len(cards), Counter(_natures(cards))
    findings = []
    if count < FEWEST_CARDS:
        findings.append(Finding("error", "unplayable", T("too-few-cards", count=count, fewest=FEWEST_CARDS)))
    if 0 < len(natures) < FEWEST_NATURES:
        findings.append(Finding("error", "unplayable", T("one-nature", nature=next(iter(natures)).label)))
    if findings:
        return findings
    if uneven := [players for players in PLAYERS if count % players]:
        below = count - count % EVEN_RING
        sizes = [size for size in (below, below + EVEN_RING) if size]
        findings.append(Finding("warning", "uneven-ring", T("uneven-ring", count=count, players=uneven, sizes=sizes)))
    [(nature, most)] = natures.most_common(1)
    if 2 * most > count:
        message = T("dominant-nature", nature=nature.label, most=most, count=count)
        findings.append(Finding("warning", "dominant-nature", message))
    return findings


def _natures(cards: Sequence["PikpolyCard"]) -> list[Nature]:
    # A card with no proved nature has an error of its own; it should not make the deck look unplayable too.
    return [card.nature or card.declared for card in cards]
