"""Reading and writing deck files, and diagnostics with their place. Knows nothing of drawing or any one game."""

from cardgen.decks.reading import from_data, parse_deck, read_deck, to_data
from cardgen.decks.writing import WRITABLE_SUFFIXES, dump_deck
from cardgen.decks.yaml_update import revised_deck, update_yaml

READABLE_SUFFIXES = (*WRITABLE_SUFFIXES, ".ods", ".xls", ".json")

__all__ = [
    "READABLE_SUFFIXES",
    "WRITABLE_SUFFIXES",
    "dump_deck",
    "from_data",
    "parse_deck",
    "read_deck",
    "revised_deck",
    "to_data",
    "update_yaml",
]
