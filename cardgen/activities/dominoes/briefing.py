"""Dominoes as they are told to a class."""

from cardgen.activities.dominoes.examples import example, example_moves
from cardgen.activities.dominoes.ring import ring_of
from cardgen.activities.edition import Briefing, Edition
from cardgen.words import Catalog

T = Catalog(__file__, "rulebook")


def briefing(edition: Edition) -> Briefing:
    moves = example_moves(ring_of(edition.played))
    examples = [[example(key, move, edition.look)] for key, move in moves.items()]
    shown = {link.asks.index: link.asks for move in moves.values() for link in move}
    return Briefing(T("goal"), [T(key) for key in ("lay", "announce", "draw", "win")], examples, [*shown.values()])
