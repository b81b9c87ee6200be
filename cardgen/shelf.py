"""Finding a deck: the shipped ones by name, any other by its path."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardgen.decks import read_deck
from cardgen.decks.model import Deck
from cardgen.decks.reading import from_yaml
from cardgen.decks.yaml_tree import YamlText
from cardgen.games import SCHEMAS
from cardgen.geometry.levels import Level
from cardgen.words import LANGUAGES, Catalog, Text, fold, render

T = Catalog(__file__)


class Shelved(NamedTuple):
    """A shipped deck, as its settings describe it. `game` is the id of its own game, and `cards` their number."""

    name: str
    level: Level
    chapter: Text
    title: Text
    game: str
    cards: int


def shipped_decks() -> dict[str, Path]:
    """The decks that come with cardgen, by name."""
    package = Path(__file__).parent
    # A wheel carries the folder inside the package; a checkout has it alongside.
    folder = package / "specs" if (package / "specs").is_dir() else package.parent / "specs"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"), key=lambda path: path.stem)}


def shelf() -> list[Shelved]:
    """The shipped decks, by year then chapter. No card is judged."""
    decks = map(_shelved, shipped_decks())
    return sorted(decks, key=lambda each: (each.level, fold(render(each.chapter, "fr"))))


@cache
def _shelved(name: str) -> Shelved:
    deck = open_deck(name)
    chapter, title = (
        T("in-each-language", **{lang: deck.wording(setting, lang) for lang in LANGUAGES})
        for setting in ("chapter", "title")
    )
    level = Level.named(deck.settings.text("level")) or Level.BEYOND
    return Shelved(name, level, chapter, title, deck.game or "", len(deck.cards))


def open_deck(name_or_path: str | os.PathLike[str]) -> Deck:
    shipped = shipped_decks().get(name_or_path) if isinstance(name_or_path, str) else None
    if shipped is None:
        return read_deck(Path(name_or_path), SCHEMAS)
    return replace(from_yaml(YamlText(shipped.read_text(encoding="utf-8")), shipped.stem, SCHEMAS), path=shipped)
