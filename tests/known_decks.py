"""Every deck in the repository: the files, and the decks and cards that are written out in tests and in the manual."""

import ast
import csv
import re
import textwrap
from pathlib import Path

from cardgen.decks import READABLE_SUFFIXES

ROOT = Path(__file__).parent.parent
# For the tests that would be slow on the whole shelf: some decks of two games, then of all four.
PERIMAIRE_AND_PIKPOLY = (
    *("perimaire-3x3", "perimaire-4x4", "perimaire-5e", "perimaire-6e", "perimaire-diago"),
    *("pikpoly", "pikpoly-main-levee"),
)
SAMPLE = (*PERIMAIRE_AND_PIKPOLY, "figures-cm2", "hauteurs-5e")
_DECK = re.compile(r"\b(game|jeu)\b\s*[:,;\t]")
_CARDS = {
    "pikpoly": re.compile(r"(id: \w+, )?(marks|nature|points): .*"),
    "perimaire": re.compile(r"(id: \w+, )?(figure|outline|shape): .*"),
}


def known_decks():
    """By a name that says where each is, its file name and its bytes."""
    folders = (ROOT / "specs", ROOT / "cardgen", ROOT / "tests")
    files = (path for folder in folders for path in sorted(folder.rglob("*")) if path.suffix in READABLE_SUFFIXES)
    decks = {path.relative_to(ROOT).as_posix(): (path.name, path.read_bytes()) for path in files}
    places = {text: place for place, text in _written_out()}
    for text, place in places.items():
        suffix = "yaml" if re.search(r"\b(game|jeu)\b\s*:", text) else "csv"
        decks[f"{place}#{len(decks)}"] = (f"deck.{suffix}", text.encode(errors="replace"))
    return decks


def _written_out():
    for place, text in (*_in_tests(), *_in_docs()):
        if _DECK.search(text):
            yield place, textwrap.dedent(text)
        else:
            games = (game for game, card in _CARDS.items() if card.fullmatch(text))
            yield from ((place, f"game: {game}\ncards:\n  - {{{text}}}\n") for game in games)
    for row in csv.DictReader((ROOT / "tests/proofs/marks.csv").read_text(encoding="utf-8").splitlines()):
        nature = row["proves"].split()[0] if row["proves"] else "square"
        card = f"{{nature: {nature}, marks: [{row['marks'].replace(';', ',')}]}}"
        yield "tests/proofs/marks.csv", f"game: pikpoly\ncards:\n  - {card}\n"


def _in_tests():
    for path in sorted((ROOT / "tests").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield f"{path.relative_to(ROOT).as_posix()}:{node.lineno}", node.value


def _in_docs():
    for path in sorted((ROOT / "docs").glob("*.md")):
        for block, span in re.findall(
            r"```(?:yaml|csv).*\n((?s:.*?))```|`([^`\n]+)`", path.read_text(encoding="utf-8")
        ):
            yield f"docs/{path.name}", block or span
