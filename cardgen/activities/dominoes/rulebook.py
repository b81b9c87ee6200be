"""The rules, for pupils."""

from collections.abc import Iterator, Sequence

from cardgen.activities.dominoes.engine import PLAYERS, hand_for
from cardgen.activities.dominoes.examples import example, example_moves
from cardgen.activities.edition import Edition
from cardgen.activities.links import Link
from cardgen.activities.matching import numbered, topic_of
from cardgen.activities.pitfalls import in_two_units, rounding_alike
from cardgen.activities.rule_sides import TYPE, Rules, section
from cardgen.cards.card import Card
from cardgen.geometry.figure import Topic
from cardgen.paper.blocks import Paragraph, Steps
from cardgen.words import Catalog, Message

T = Catalog(__file__, "rulebook")


def rules(ring: Sequence[Link], edition: Edition) -> Rules:
    cards, look, moves = [link.asks for link in ring], edition.look, example_moves(ring)
    rows = [[example(key, move, look)] for key, move in moves.items()]
    turn = Steps([_deal(len(ring)), *map(T, ("start", "lay", "announce", "draw", "win"))], TYPE)
    below = [
        Paragraph(T("sentences", sentences=[*_sought(cards)]), TYPE, gap=3),
        *section(T("alone"), Paragraph(T("close-the-ring"), TYPE)),
        *(section(T("together"), turn) if len(ring) > PLAYERS[1] else []),
    ]
    rulings = [(T(f"if-{key}"), T(key)) for key in _rulings(cards)]
    players = T("players", most=min(PLAYERS[-1], len(ring) - 1)) if len(ring) > PLAYERS[1] else T("one-player")
    return Rules(players, T("goal"), rows, rulings, section(T("reminders"), *edition.guide().legend), below)


def _sought(cards: Sequence[Card]) -> Iterator[Message]:
    topics = {topic_of(card) for card in cards}
    key = "seek-" + "-".join(sorted(topics))
    yield T(key if key in T.entries else "seek")
    if Topic.NATURE in topics and len(topics) > 1:
        yield T("most-precise")
    if pair := in_two_units(cards):
        one, other = (each.written.plain if each.written else each.spoken for each in pair)
        yield T("two-units", one=one, other=other)
    if rounding_alike(cards):
        yield T("exact")


def _rulings(cards: Sequence[Card]) -> list[str]:
    """Only an answer that comes twice lets a ring close early."""
    return ["own-answer", "which-end", *["too-soon"] * (len(set(numbered(cards))) < len(cards)), "left-over", "unsure"]


def _deal(count: int) -> Message:
    hands = [hand_for(count, players) for players in PLAYERS[1:] if players < count] or [1]
    fewer = [T("fewer", hand=hand, players=players) for players, hand in enumerate(hands, 2) if hand != hands[0]]
    return T("deal", hand=hands[0], fewer=T("in-brackets", fewer=fewer) if fewer else "")
