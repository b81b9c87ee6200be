"""Pik-poly's printed pages: the answer key, the rules and the teacher's notes."""
