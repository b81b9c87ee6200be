"""Fields, games and languages by the names that people give them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from cardgen.decks import limits
from cardgen.decks.schema import CARDS, COMMON_SETTINGS, COPIES, ID, Field, Schema
from cardgen.words import closest, fold

_MAX_GUESSES = 500  # Guessing is slow, and a file with more distinct unknown keys is no deck.
_LANGUAGES = {
    "fr": ("fr", "fra", "fre", "francais", "french", "frfr", "frbe", "frca", "frch", "frlu"),
    "en": ("en", "eng", "english", "anglais", "enus", "engb", "enca", "enau"),
}


@lru_cache(maxsize=1024)
def _folded(text: str) -> str:
    return fold(text) or text.strip()


class Vocabulary:
    """Some fields, under all their spellings."""

    def __init__(self, fields: Iterable[Field]) -> None:
        self.fields = tuple(dict.fromkeys(fields))
        self._spelt = {name: field for field in self.fields for name in (*field.aliases, field.name, field.french)}
        self._by_fold = {_folded(name): field for name, field in self._spelt.items()}
        self._guesses: dict[str, str | None] = {}

    def find(self, key: str) -> Field | None:
        return self._by_fold.get(_folded(key[:100]))

    def guess(self, key: str) -> str | None:
        """The spelling that an unknown key most likely stands for."""
        if key not in self._guesses and len(self._guesses) < _MAX_GUESSES:
            self._guesses[key] = closest(key, self._spelt)
        return self._guesses.get(key)


def card_vocabulary(schemas: Iterable[Schema]) -> Vocabulary:
    return Vocabulary([ID, *(field for schema in schemas for field in schema.card_fields), COPIES])


def deck_vocabulary(schemas: Iterable[Schema]) -> Vocabulary:
    return Vocabulary([*COMMON_SETTINGS, *(field for schema in schemas for field in schema.settings), CARDS])


def games_of(schemas: Sequence[Schema]) -> dict[str, str]:
    return {game: title for schema in schemas for game, title in schema.games.items()}


def find_game(name: str, schemas: Sequence[Schema]) -> str | None:
    return next((game for game, title in games_of(schemas).items() if fold(name) in (fold(game), fold(title))), None)


def playing(game: str | None, schemas: Sequence[Schema]) -> list[Schema]:
    """Those that can play it, or all if it is unknown. Beside the one whose usual game it is, only one that `tells`."""
    able = [schema for schema in schemas if game in schema.games]
    usual = [schema for schema in able if is_usual(game, schema)]
    return usual + [each for each in able if each.tells and each not in usual] if usual else able or [*schemas]


def is_usual(game: str | None, schema: Schema) -> bool:
    return next(iter(schema.games)) == game


def told_family(values: Iterable[tuple[str, str]], schemas: Sequence[Schema]) -> Schema | None:
    """The one that some key and text of a card tell, if they do."""
    told = [(schema, schema.tells, Vocabulary(schema.card_fields)) for schema in schemas if schema.tells]
    for key, text in values if told else ():
        for schema, tells, names in told:
            if (field := names.find(key)) and tells(field.name, text[: limits.TEXT_LENGTH]):
                return schema
    return None


def infer_family(keys: Iterable[str], schemas: Sequence[Schema]) -> Schema | None:
    """Of those that need not be told, the only one, or the one that knows more of these card keys than any other."""
    distinct, schemas = set(keys), [schema for schema in schemas if not schema.tells] or schemas
    if len(schemas) == 1:
        return schemas[0]
    vocabularies = [Vocabulary(schema.card_fields) for schema in schemas]
    scores = [len({vocabulary.find(key) for key in distinct} - {None}) for vocabulary in vocabularies]
    best = max(scores, default=0)
    return schemas[scores.index(best)] if best and scores.count(best) == 1 else None


def find_language(name: str) -> str | None:
    return next((language for language, names in _LANGUAGES.items() if fold(name) in names), None)


def fields_of(family: str | None, schemas: Sequence[Schema]) -> tuple[tuple[Field, ...], tuple[Field, ...]]:
    """A family's settings and its cards' fields, in the order of writing; every family's if it is unknown."""
    chosen = [schema for schema in schemas if schema.family == family] or schemas
    return tuple(field for field in deck_vocabulary(chosen).fields if field is not CARDS), card_vocabulary(
        chosen
    ).fields
