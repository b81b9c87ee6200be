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

Pattern = Mapping[str, str]

_POINTS = re.compile(r"\b[A-Z]+\b")
_UNITS = ("cm", "cm", "cm", "m")


@cache
def patterns() -> Mapping[str, Mapping[str, Pattern]]:
    """By topic, then by name."""
    return tomllib.loads(Path(__file__).with_name("patterns.toml").read_text(encoding="utf-8"))


def drawn(pattern: Pattern, random: Random, lang: str) -> dict[str, Value]:
    """The fields of a card, but for its answer."""
    numbers = {name: typed_number(value, lang) for name, value in DRAWS[pattern["numbers"]](random).items()}
    text = re.sub(r"\bu(?=[²;])", random.choice(_UNITS), (pattern.get(lang) or pattern["signs"]).format(**numbers))
    shape, _, sentences = relettered([text], random)[0].rpartition(": ")
    *givens, ask = sentences.split("; ")
    return {"shape": shape, "measures": givens, "ask": ask} if shape else {"marks": givens, "ask": ask}


def relettered(texts: list[str], random: Random) -> list[str]:
    """The first three letters change places too, so that no vertex always has one role."""
    old = sorted({letter for text in texts for name in _POINTS.findall(text) for letter in name})
    start = random.choice((0, random.randrange(len(ALPHABET) - len(old) + 1), random.randrange(len(old) + 3)))
    new = [*ALPHABET[start : start + len(old)]]
    if not any(len(name) > 3 for text in texts for name in _POINTS.findall(text)):
        new[:3] = random.sample(new[:3], len(new[:3]))
    table = str.maketrans(dict(zip(old, new, strict=True)))
    return [_POINTS.sub(lambda name: name[0].translate(table), text) for text in texts]
