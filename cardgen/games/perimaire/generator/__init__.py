"""Périmaire decks made to order: for a table of areas and perimeters, or like another deck."""

from cardgen.games.perimaire.generator.fresh import find_figure, generate_like
from cardgen.games.perimaire.generator.order import generate
from cardgen.games.perimaire.generator.request import PARAMETERS

__all__ = ["PARAMETERS", "find_figure", "generate", "generate_like"]
