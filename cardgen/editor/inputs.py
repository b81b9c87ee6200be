"""What a request says, checked before it is used."""

from typing import Any, TypeVar

from flask import abort, request

from cardgen.editor.drafts import EditedCard, EditedDeck
from cardgen.editor.opening import require_room
from cardgen.editor.versions import TabVersion
from cardgen.paper.symbols import SYMBOL_COUNT
from cardgen.parameters import Parameter

Value = TypeVar("Value")


def language() -> str:
    for tag, _ in request.accept_languages:
        if (lang := tag[:2].lower()) in ("fr", "en"):
            return lang
    return "en"


def given(name: str, kind: type[Value]) -> Value:
    return _member(request.get_json(), name, kind)


def given_game() -> str | None:
    """The game to play, if it is not the deck's own."""
    return given("game", str) if "game" in request.get_json() else None


def given_options(offered: list[Parameter]) -> dict[str, Any]:
    """The options that were filled in. Only those offered get through, and none of those is a path."""
    options = given("options", dict)
    if options.keys() - {parameter.name for parameter in offered}:
        abort(400)
    return {each.name: each.read(options[each.name]) for each in offered if options.get(each.name) not in (None, "")}


def given_tables() -> list[tuple[str, int]]:
    """The other decks of a mixed class, each with its number of tables."""
    tables = [(_member(each, "deck", str), _member(each, "count", int)) for each in given("tables", list)]
    if len(tables) > SYMBOL_COUNT or any(count < 1 for _, count in tables):
        abort(400)
    return tables


def given_version() -> TabVersion:
    """A request that does not say how many saves it knows of is taken to know of none."""
    deck, stamps = _given_deck(), given("stamps", list)
    saves = given("saves", int) if "saves" in request.get_json() else 0
    if not stamps or saves < 0:
        abort(400)
    return TabVersion(deck, [str(stamp) for stamp in stamps], saves)


def _given_deck() -> EditedDeck:
    """Only its frame is checked here: the values are for the deck reader to judge."""
    deck = given("deck", dict)
    settings, cards = _member(deck, "settings", dict), _member(deck, "cards", list)
    require_room(len(cards))
    if not all(map(_is_setting, settings.values())):
        abort(400)
    edited = EditedDeck(settings=settings, cards=[_card(card) for card in cards])
    if "source" in deck:
        edited["source"] = _member(deck, "source", str)
    return edited


def _is_setting(value: object) -> bool:
    """Text, or a list or a table of texts."""
    texts = [*value.values()] if isinstance(value, dict) else value if isinstance(value, list) else [value]
    return all(isinstance(text, str) for text in texts)


def _card(card: Any) -> EditedCard:
    key, fields = _member(card, "key", str), _member(card, "fields", dict)
    origin = None if card.get("origin") is None else _member(card, "origin", int)
    return EditedCard(key=key, origin=origin, fields=fields)


def _member(container: object, name: str, kind: type[Value]) -> Value:
    value = container.get(name) if isinstance(container, dict) else None
    return value if isinstance(value, kind) else abort(400)
