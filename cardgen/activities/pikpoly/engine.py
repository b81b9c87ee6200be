"""Pik-poly as `cardgen.play` sees it: options, the set-up, the commentary, and what makes a deck playable."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from math import lcm
from random import Random

from cardgen.activities.matching import answerable
from cardgen.activities.pikpoly.face_down import count_face_down, decoys
from cardgen.activities.pikpoly.material import FEWEST_ANSWERS, FEWEST_CARDS, MOST_ANSWERS
from cardgen.activities.pikpoly.naming import Wording, answer_of, answers_in, ask_questions
from cardgen.activities.pikpoly.pace import FEWEST_TURNS, MOST_MINUTES, seconds_a_try
from cardgen.activities.pikpoly.players import Players
from cardgen.activities.pikpoly.state import Race, start_places
from cardgen.cards.card import Card
from cardgen.parameters import Arguments, Parameter
from cardgen.play.match import SeatedRound
from cardgen.play.protocol import DealtRound, Finding, Flaw, Limit, Remedy
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__, "engine")

PLAYERS = range(2, 5)
ROUNDS_NAME = T("games")
PARAMETERS: tuple[Parameter, ...] = (Parameter("recall", float, T("recall-help"), default=0.5, bounds=(0, 1)),)
EVEN_RING = lcm(*PLAYERS)
BLANK = Catalog(__file__, "faces")("blank")


class PikpolyDealer:
    rounds = 1

    def __init__(self, cards: Sequence[Card], players: int, recall: float) -> None:
        self.cards = cards
        self.players = players
        self.recall = recall
        self.rights = [answer_of(card).identity for card in cards]
        own = [*dict.fromkeys(self.rights)]
        # To the players one wrong card is like another, so only the commentary needs to know what each bears.
        self._decoys = [f"decoy {number}" for number in range(count_face_down(cards) - len(own))]
        self.answers = own + self._decoys

    @cached_property
    def names(self) -> dict[str, Text]:
        wrong = (decoy.spoken if decoy else BLANK for decoy in decoys(self.cards))
        own = {answer.identity: answer.spoken for answer in answers_in(self.cards)}
        return own | dict(zip(self._decoys, wrong, strict=True))

    def seat(self, rng: Random, first: int) -> DealtRound:
        state = self.deal(rng, first)
        return SeatedRound(
            state, self.seat_players(state, rng), partial(self.narrate, state), partial(self.describe, state)
        )

    def deal(self, rng: Random, first: int) -> Race:
        ring, answers = list(range(len(self.cards))), self.answers.copy()
        rng.shuffle(ring)
        rng.shuffle(answers)
        return Race(self.rights, ring, answers, start_places(len(ring), self.players), first)

    def seat_players(self, state: Race, rng: Random) -> Callable[[], int]:
        return Players(state, self.recall, rng).choose

    def describe(self, state: Race) -> list[Message]:
        ids = [self.cards[card].id for card in state.ring]
        pawns = [T("pawn", player=seat + 1, id=ids[place]) for seat, place in enumerate(state.pawns)]
        return [T("ring", ids=ids), *pawns]

    def narrate(self, state: Race, action: int) -> Message:
        card = self.cards[state.ring[state.target]]
        attempt = T("attempt", player=state.player + 1, id=card.id, nature=self.names[state.wanted])
        if state.answers[action] != state.wanted:
            return T("miss", attempt=attempt, answer=self.names[state.answers[action]])
        if not state.in_between:
            return T("advance", attempt=attempt)
        passed = [seat + 1 for seat in state.in_between]
        taken = sum(state.vertices[seat] for seat in state.in_between)
        return T("overtake", attempt=attempt, count=len(passed), passed=passed, taken=taken)


def set_table(cards: Sequence[Card], players: int, options: Arguments) -> PikpolyDealer:
    return PikpolyDealer(cards, players, options.number("recall"))


def limits(cards: Sequence[Card]) -> dict[Flaw, Limit]:
    """A game fits in a lesson, and gives everyone two turns even if nobody forgets a card."""
    ring = EVEN_RING * (1 if ask_questions(cards) else 2)
    drags = T("drags", players=PLAYERS[-1], count=len(cards), minutes=MOST_MINUTES, ring=ring)
    ends = T("ends-at-once", players=PLAYERS[-1], turns=FEWEST_TURNS)
    return {
        Flaw.DRAGS: Limit(60 * MOST_MINUTES / seconds_a_try(cards), drags),
        Flaw.ENDS_AT_ONCE: Limit(FEWEST_TURNS, ends, {"recall": 1}),
    }


def remedies(flaw: Flaw, cards: Sequence[Card], players: int, options: Arguments) -> list[Remedy]:
    """A shorter ring brings the pawns closer together."""
    if flaw is Flaw.UNFAIR:
        return []
    sizes = [size for size in (EVEN_RING, 2 * EVEN_RING) if size < len(cards)]
    playable = [size for size in sizes if len(answers_in(cards[:size])) >= FEWEST_ANSWERS]
    return [Remedy(T("shorter-ring", count=size), keep=range(size)) for size in playable]


def playability(cards: Sequence[Card]) -> list[Finding]:
    answered, say = answerable(cards), Wording(T, cards)
    count, answers = len(cards), Counter(map(answer_of, answered))
    findings = [
        Finding("error", "unplayable", T("two-questions"), card.index) for card in cards if len(card.answers) > 1
    ]
    if count < FEWEST_CARDS:
        findings.append(Finding("error", "unplayable", T("too-few-cards", count=count, fewest=FEWEST_CARDS)))
    if 0 < len(answers) < FEWEST_ANSWERS and len(answered) == count:
        findings.append(Finding("error", "unplayable", say("one-nature", nature=next(iter(answers)).spoken)))
    if len(answers) > MOST_ANSWERS:
        findings.append(Finding("error", "unplayable", T("too-many-answers", count=len(answers), most=MOST_ANSWERS)))
    if findings or not answers:
        return findings
    if uneven := [players for players in PLAYERS if count % players]:
        below = count - count % EVEN_RING
        sizes = [size for size in (below, below + EVEN_RING) if size]
        findings.append(Finding("warning", "uneven-ring", T("uneven-ring", count=count, players=uneven, sizes=sizes)))
    [(nature, most)] = answers.most_common(1)
    if 2 * most > count:
        message = say("dominant-nature", nature=nature.spoken, most=most, count=count)
        findings.append(Finding("warning", "dominant-nature", message))
    return findings
