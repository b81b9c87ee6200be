"""Périmaire's printed pages: the answer key, the rules, the teacher's notes and the score sheet."""

from cardgen.games.perimaire.booklet.key import answers
from cardgen.games.perimaire.booklet.notes import teacher_notes
from cardgen.games.perimaire.booklet.rulebook import rules
from cardgen.games.perimaire.booklet.score_sheet import extras

__all__ = ["answers", "extras", "rules", "teacher_notes"]
