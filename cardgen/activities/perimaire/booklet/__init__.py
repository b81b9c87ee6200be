"""Périmaire's printed pages: the answer key, the rules, the teacher's notes and the score sheet."""
