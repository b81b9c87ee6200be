"""Finding a deck: the shipped ones by name, any other by its path."""

import os
from pathlib import Path

from cardgen.decks import read_deck
from cardgen.decks.model import Deck
from cardgen.games import SCHEMAS


def shipped_decks() -> dict[str, Path]:
    """The decks that come with cardgen, by name."""
    package = Path(__file__).parent
    # A wheel carries the folder inside the package; a checkout has it alongside.
    folder = package / "specs" if (package / "specs").is_dir() else package.parent / "specs"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"), key=lambda path: path.stem)}


def open_deck(name_or_path: str | os.PathLike[str]) -> Deck:
    shipped = shipped_decks().get(name_or_path) if isinstance(name_or_path, str) else None
    return read_deck(shipped or Path(name_or_path), SCHEMAS)
