"""Pik-poly's printed pages: the answer key, the rules and the teacher's notes."""

from cardgen.games.game import Edition
from cardgen.games.pikpoly.booklet.key import answers
from cardgen.games.pikpoly.booklet.notes import teacher_notes
from cardgen.games.pikpoly.booklet.rulebook import rules
from cardgen.games.pikpoly.card import PikpolyCard
from cardgen.paper.flow import Block

__all__ = ["answers", "extras", "rules", "teacher_notes"]


def extras(edition: Edition[PikpolyCard]) -> list[Block]:
    """A race needs no score sheet."""
    return []
