"""A deck's natures: as its cards declare them, and under the names that its teacher uses."""

from collections.abc import Iterable
from functools import lru_cache

from cardgen.figures.marked.notation.descriptions import Description, read_description
from cardgen.figures.marked.notation.renamed import Names
from cardgen.figures.marked.notation.shorthand import shorthand
from cardgen.geometry.natures import Nature, parse_named_nature
from cardgen.words import LANGUAGES, Catalog, fold, template_of

T = Catalog(__file__, "names")

_LONGEST = 120


@lru_cache(maxsize=1024)
def read_nature(text: str, sides: int | None = None) -> Description | None:
    """« losange », « rectangle en A », or a whole answer: « RST est un triangle isocèle de base [ST] »."""
    if named := parse_named_nature(text, sides):
        return Description(named.nature, vertices=named.vertices)
    described = read_description(shorthand(text)) if len(text) <= _LONGEST else None
    if not described or not described.nature or described.bases or text.strip() == described.figure:
        return None
    count = len(described.vertices)
    fits = not count or (described.nature.has_special_vertex and count <= described.nature.sides - 2)
    return described if fits and len(set(described.figure)) == len(described.figure) else None


def names_typed(declared: Iterable[tuple[Nature, str]]) -> Names:
    """The natures that a deck calls by another name than cardgen's. Its first card of a nature decides."""
    first: dict[Nature, str] = {}
    for nature, text in declared:
        first.setdefault(nature, fold(text if read_nature(text) else f"triangle {text}"))
    return {
        nature: T(key)
        for key, entry in T.entries.items()
        for nature in [Nature(key.partition("/")[0])]
        for lang in LANGUAGES
        if template_of(entry, lang) != nature.label.render(lang)
        and fold(template_of(entry, lang)) in first.get(nature, "")
    }
