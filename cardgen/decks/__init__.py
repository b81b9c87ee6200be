"""Reading deck files, with placed diagnostics; `writing` saves them. Knows nothing of drawing or any one game."""

from cardgen.decks.reading import READABLE_SUFFIXES, WRITABLE_SUFFIXES, from_data, parse_deck, read_deck, to_data

__all__ = ["READABLE_SUFFIXES", "WRITABLE_SUFFIXES", "from_data", "parse_deck", "read_deck", "to_data"]
