"""The exercises of `patterns.toml`, each with fresh numbers and letters."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from random import Random

from cardgen.decks.model import Value
from cardgen.generators.questions.numbers import DRAWS
from cardgen.generators.twins.letters import ALPHABET
from cardgen.generators.twins.numbers import typed_number
from cardgen.notation.relettering import point_names, relettered

Pattern = Mapping[str, str]

_UNITS = ("cm", "cm", "cm", "m")


@cache
def patterns() -> Mapping[str, Mapping[str, Pattern]]:
    """By topic, then by name."""
    return tomllib.loads(Path(__file__).with_name("patterns.toml").read_text(encoding="utf-8"))


def drawn(pattern: Pattern, random: Random, lang: str) -> dict[str, Value]:
    """The fields of a card, but for its answer."""
    numbers = {name: typed_number(value, lang) for name, value in DRAWS[pattern["numbers"]](random).items()}
    text = re.sub(r"\bu(?=[²;])", random.choice(_UNITS), (pattern.get(lang) or pattern["signs"]).format(**numbers))
    shape, _, sentences = _in_other_letters(text, random).rpartition(": ")
    *givens, ask = sentences.split("; ")
    return {"shape": shape, "measures": givens, "ask": ask} if shape else {"marks": givens, "ask": ask}


def _in_other_letters(text: str, random: Random) -> str:
    """The first three letters change places too, so that no vertex always has one role."""
    names = point_names(text)
    old = sorted({*"".join(names)})
    start = random.choice((0, random.randrange(len(ALPHABET) - len(old) + 1), random.randrange(len(old) + 3)))
    new = [*ALPHABET[start : start + len(old)]]
    if all(len(name) <= 3 for name in names):
        new[:3] = random.sample(new[:3], len(new[:3]))
    return relettered(text, dict(zip(old, new, strict=True)))
