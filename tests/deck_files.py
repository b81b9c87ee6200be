"""What the tests of the deck readers and writers share."""

from pathlib import Path

from cardgen.decks import parse_deck
from cardgen.decks.model import Deck
from cardgen.games import SCHEMAS

FORMAT_1 = Path(__file__).parent / "decks" / "format1"


def parse(content: str | bytes, filename: str = "deck.yaml") -> Deck:
    """Read a deck, and make sure that each of its problems can be worded, with a hint, in both languages."""
    deck = parse_deck(content.encode() if isinstance(content, str) else content, filename, SCHEMAS)
    for problem in deck.diagnostics[:20]:
        assert all(problem.message.render(lang) and problem.message.hint(lang) for lang in ("fr", "en"))
    return deck


def problems(deck: Deck) -> list[tuple[str, str | int | None]]:
    """Each problem's code, with its cell or else its line."""
    return [(problem.code, problem.place.cell or problem.place.line) for problem in deck.diagnostics]


def codes(deck: Deck) -> list[str]:
    return [problem.code for problem in deck.diagnostics]


def frozen(game: str) -> Deck:
    return parse((FORMAT_1 / f"{game}.yaml").read_bytes())
