"""The theorems of the TOML files beside this one, applied in every possible way to a triangle or a quadrilateral."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

from cardgen.geometry.proofs.facts import TRIANGLES, TRIVIAL, Fact, parse_fact
from cardgen.geometry.proofs.symmetry import letterings
from cardgen.words import Catalog, Entry

_TRIANGLES, _QUADRILATERALS, _ANY_TRIANGLE, _LEMMAS = (
    Catalog(__file__, name) for name in ("triangles", "quadrilaterals", "any_triangle", "lemmas")
)
# In the order in which they are tried: the first that applies makes the plainest proof.
BOOKS = {3: (_TRIANGLES, _ANY_TRIANGLE), 4: (_QUADRILATERALS, _ANY_TRIANGLE, _LEMMAS)}


class Inference(NamedTuple):
    """One use of a theorem. `triangles` are those that its sentence names."""

    theorem: str
    premises: tuple[Fact, ...]
    conclusions: tuple[Fact, ...]
    triangles: tuple[str, ...] = ()


def book_of(theorem: str, sides: int) -> Catalog | None:
    return next((book for book in BOOKS[sides] if theorem in book.entries), None)


@cache
def theorem_names(sides: int) -> tuple[str, ...]:
    return tuple(name for book in BOOKS[sides] for name, entry in book.entries.items() if "if" in entry)


@cache
def uses(theorem: str, sides: int) -> tuple[Inference, ...]:
    """Every distinct way to letter a theorem."""
    entry = next(book.entries[theorem] for book in BOOKS[sides] if theorem in book.entries)
    return uses_of(theorem, entry, sides)


def uses_of(theorem: str, entry: Entry, sides: int) -> tuple[Inference, ...]:
    found: dict[tuple[frozenset[Fact], frozenset[Fact]], Inference] = {}
    for table, triangles in _namings("".join(entry["if"] + entry["then"]), sides):
        premises, conclusions = _facts(entry["if"], table, sides), _facts(entry["then"], table, sides)
        use = Inference(theorem, premises, conclusions, triangles)
        found.setdefault((frozenset(premises), frozenset(conclusions)), use)
    return tuple(found.values())


@cache
def recognitions(nature: str, sides: int) -> tuple[Inference, ...]:
    """Every use of a theorem that concludes with this nature."""
    books = BOOKS[sides]
    names = (name for book in books for name, entry in book.entries.items() if entry.get("then") == [nature])
    return tuple(use for name in names for use in uses(name, sides))


def _facts(texts: list[str], table: dict[int, int], sides: int) -> tuple[Fact, ...]:
    facts = {parse_fact(text.translate(table), sides): None for text in texts}
    facts.pop(TRIVIAL, None)
    return tuple(facts)


def _namings(statement: str, sides: int) -> Iterator[tuple[dict[int, int], tuple[str, ...]]]:
    """ABCD is the figure itself, XYZ any triangle in it, and UVW a second one."""
    if "U" in statement:
        for first, second in combinations(TRIANGLES[sides], 2):
            if ("O" in first) == ("O" in second):
                for xyz in spellings(first):
                    for uvw in spellings(second):
                        yield str.maketrans("XYZUVW", xyz + uvw), (xyz, uvw)
    elif "X" in statement:
        for triangle in TRIANGLES[sides]:
            for xyz in spellings(triangle):
                yield str.maketrans("XYZ", xyz), (triangle,)
    else:
        for lettering in letterings(sides):
            yield str.maketrans("ABCD"[:sides], lettering.letters), ()


def spellings(triangle: str) -> list[str]:
    return ["".join(order) for order in permutations(triangle)]
