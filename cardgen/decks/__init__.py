"""Reading and writing deck files, and diagnostics with their place. Knows nothing of drawing or any one game."""

from cardgen.decks.reading import from_data, parse_deck, read_deck, to_data

__all__ = ["from_data", "parse_deck", "read_deck", "to_data"]
