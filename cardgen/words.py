"""Sentences as data, worded in French or English only when someone reads them.

A catalogue is a TOML file beside the code that uses it, with both languages side by side:

    [too-few]
    en = "Only {count} {count:card|cards}: {ids:and}."
    fr = "Seulement {count} {count:carte|cartes} : {ids:and}."
    hint.en = "Add a card."
    hint.fr = "Ajoutez une carte."

Templates are typed with plain spaces and apostrophes; typography is applied to them, never to the values put in them.

What depends on the `Front` is data too. `{--each}` names an option, as does a `Flag` among the values.
`{aside:--each {count}}` is advice for the command line alone, which gets it in brackets, after a space.
"""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from string import Formatter
from typing import NamedTuple, NotRequired, TypedDict

LANGUAGES = ("fr", "en")
_CONJUNCTIONS = {"and": {"en": "and", "fr": "et"}, "or": {"en": "or", "fr": "ou"}}


class Flag(str):
    """An option, spelt as on the command line: `--card-size`."""

    @classmethod
    def of(cls, keyword: str) -> "Flag":
        return cls("--" + keyword.replace("_", "-"))

    @property
    def keyword(self) -> str:
        return self.removeprefix("--").replace("-", "_")


class Front(NamedTuple):
    """Where a sentence is read: what an option is called there, in a language, and whether asides are shown."""

    name_option: Callable[[Flag, str], str]
    asides: bool


COMMAND_LINE = Front(lambda flag, lang: str(flag), asides=True)


_Rule = TypedDict(
    "_Rule",
    {"level": str, "where": str, "within": str, "if": list[str], "then": list[str], "proof": str},
    total=False,
)


class Entry(_Rule):
    """A sentence in each language. One that states a rule or names a nature has more: see its catalogue."""

    en: str
    fr: str
    hint: NotRequired[dict[str, str]]
    aliases: NotRequired[list[str]]


def template_of(entry: Entry, lang: str) -> str:
    return entry["fr"] if lang == "fr" else entry["en"]


class Catalog:
    """The sentences of the file `name`.toml beside the module `beside`. Call it with a key to get a `Message`."""

    def __init__(self, beside: str, name: str = "texts") -> None:
        self.path = Path(beside).with_name(f"{name}.toml")

    @cached_property
    def entries(self) -> Mapping[str, Entry]:
        return _read(self.path)

    def template(self, key: str, lang: str) -> str:
        return template_of(self.entries[key], lang)

    def __call__(self, key: str, /, **values: object) -> "Message":
        return Message(self, key, values)


@cache
def _read(path: Path) -> Mapping[str, Entry]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


@dataclass(eq=False, slots=True)
class Message:
    """A sentence and its values, which may be text, numbers, other messages or lists of those."""

    catalog: Catalog = field(repr=False)
    key: str
    values: Mapping[str, object]
    _said: tuple[str, Front, str] | None = field(default=None, init=False, repr=False)

    def render(self, lang: str, front: Front = COMMAND_LINE) -> str:
        """The last wording is kept, since a step is worded to be checked, to be measured and to be printed."""
        said = self._said
        if said is None or said[0] != lang or said[1] is not front:
            said = self._said = lang, front, _fill(self.catalog.template(self.key, lang), self.values, lang, front)
        return said[2]

    def hint(self, lang: str, front: Front = COMMAND_LINE) -> str:
        """The way out that goes with this sentence, or an empty string."""
        return _fill(self.catalog.entries[self.key].get("hint", {}).get(lang, ""), self.values, lang, front)


Text = Message | str


def render(value: object, lang: str, spec: str = "", front: Front = COMMAND_LINE) -> str:
    """Word a value. `spec` is `one|many` on a count, `and`, `or` or `space` on a list, or `cap` for a capital.

    On a noun, `a` or `A` adds its indefinite article, which in French is « une » if its message says `feminine=True`.
    """
    if not spec and type(value) is str:
        return value
    if "|" in spec and isinstance(value, int | float):
        singular = abs(value) < 2 if lang == "fr" else value == 1
        return spec.split("|")[not singular]
    if isinstance(value, Message):
        text = value.render(lang, front)
    elif isinstance(value, Flag):
        text = front.name_option(value, lang)
    elif isinstance(value, float):
        text = f"{value:g}".replace(".", "," if lang == "fr" else ".")
    elif isinstance(value, (list, tuple)):
        text = _join([render(item, lang, front=front) for item in value], lang, spec)
    else:
        text = str(value)
    if spec in ("a", "A"):
        text = f"{_article(value, text, lang)} {text}"
    # π has no capital.
    return text[:1].upper() + text[1:] if spec in ("cap", "A") and text[:1] != "π" else text


def _article(noun: object, text: str, lang: str) -> str:
    if lang == "fr":
        return "une" if isinstance(noun, Message) and noun.values.get("feminine") else "un"
    return "an" if fold(text).startswith((*"aeiou",)) else "a"


def _join(items: list[str], lang: str, spec: str) -> str:
    if spec in _CONJUNCTIONS and len(items) > 1:
        return f"{', '.join(items[:-1])} {_CONJUNCTIONS[spec][lang]} {items[-1]}"
    return (" " if spec == "space" else ", ").join(items)


def _fill(template: str, values: Mapping[str, object], lang: str, front: Front) -> str:
    text = ""
    for literal, name, spec in _typeset(template, lang):
        text += literal
        if name == "aside":
            text += f" ({_fill(spec, values, lang, front)})" if front.asides else ""
        elif name:
            text += render(Flag(name) if name.startswith("--") else values[name], lang, spec, front)
    return text


@cache
def _typeset(template: str, lang: str) -> list[tuple[str, str | None, str]]:
    template = template.replace("'", "’")
    if lang == "fr":
        template = re.sub(r" (?=[:;!?»%])|(?<=«) ", "\u00a0", template)
    return [(literal, name, spec or "") for literal, name, spec, _ in Formatter().parse(template)]


def fold(text: str) -> str:
    """A name reduced to what tells it from others: no case, accents, spaces or punctuation."""
    return "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if char.isalnum())


def closest(text: str, names: Iterable[str]) -> str | None:
    """The name that `text` most likely misspells, for "did you mean"."""
    from difflib import get_close_matches

    by_fold = {fold(name): name for name in names}
    matches = get_close_matches(fold(text[:100]), by_fold, n=1, cutoff=0.7)
    return by_fold[matches[0]] if matches else None


def excerpt(text: str, length: int = 40) -> str:
    """Users' text, short and on one line, to be quoted in a message."""
    line = " ".join(text.split())
    return line if len(line) <= length else line[: length - 1] + "…"
