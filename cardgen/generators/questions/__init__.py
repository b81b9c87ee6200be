"""Decks in which each card asks its own question."""

from cardgen.generators.questions.fresh import generate_like
from cardgen.generators.questions.order import PARAMETERS, TOPICS, generate

__all__ = ["PARAMETERS", "TOPICS", "generate", "generate_like"]
